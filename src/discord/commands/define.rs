//! Builds commands and options with their descriptions in every language that Discord has.
//!
//! A command is described by the message `command-NAME`, a choice by `choice-VALUE`, and an option
//! by the message that is given. Names stay in English, so that instructions work for everyone.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext,
};

use super::command::Reach;
use crate::locale::Locale;

/// Discord's locales that we have a translation for. It has no bare `es`, `pt` or `zh`.
const DISCORD_LOCALES: [&str; 11] = [
    "es-ES", "es-419", "fr", "de", "pt-BR", "ru", "ko", "ja", "zh-CN", "zh-TW", "hi",
];

fn english(id: &str) -> String {
    Locale::english().label(id)
}

fn translations(id: &str) -> impl Iterator<Item = (&'static str, String)> {
    DISCORD_LOCALES
        .into_iter()
        .filter_map(move |tag| Some((tag, Locale::find(tag)?.label(id))))
}

pub fn command(name: &str, reach: Reach) -> CreateCommand {
    let id = format!("command-{name}");
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    if reach == Reach::Everywhere {
        installs.push(InstallationContext::User);
        contexts.extend([
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ]);
    }
    let command = CreateCommand::new(name)
        .description(english(&id))
        .integration_types(installs)
        .contexts(contexts);
    translations(&id).fold(command, |command, (tag, text)| {
        command.description_localized(tag, text)
    })
}

pub fn option(kind: Kind, name: &str, id: &str) -> CreateCommandOption {
    translations(id).fold(
        CreateCommandOption::new(kind, name, english(id)),
        |option, (tag, text)| option.description_localized(tag, text),
    )
}

pub fn subcommand(
    name: &str,
    id: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    option(Kind::SubCommand, name, id).set_sub_options(options)
}

pub fn text(name: &str, id: &str) -> CreateCommandOption {
    option(Kind::String, name, id)
}

pub fn suggested(name: &str, id: &str) -> CreateCommandOption {
    text(name, id).max_length(100).set_autocomplete(true)
}

pub fn flag(name: &str, id: &str) -> CreateCommandOption {
    option(Kind::Boolean, name, id)
}

pub fn number(name: &str, id: &str, least: usize, most: usize) -> CreateCommandOption {
    option(Kind::Integer, name, id)
        .min_int_value(least as u64)
        .max_int_value(most as u64)
}

pub fn choices<T>(name: &str, id: &str, values: &[(&str, T)]) -> CreateCommandOption {
    values.iter().fold(text(name, id), |option, (value, _)| {
        let id = format!("choice-{value}");
        option.add_string_choice_localized(english(&id), *value, translations(&id))
    })
}

pub fn language() -> CreateCommandOption {
    suggested("language", "option-language")
}

/// A channel in which games are played.
pub fn channel(id: &str) -> CreateCommandOption {
    let kinds = [
        ChannelType::Text,
        ChannelType::News,
        ChannelType::Voice,
        ChannelType::Stage,
        ChannelType::Forum,
    ];
    option(Kind::Channel, "channel", id).channel_types(kinds.into())
}

pub fn lesson() -> CreateCommandOption {
    suggested("lesson", "option-lesson")
}

pub fn level() -> CreateCommandOption {
    choices("level", "option-level", &crate::vocabulary::Level::NAMES)
}

pub fn count() -> CreateCommandOption {
    number("count", "option-count", 2, crate::limits::PUZZLE_WORDS)
}

/// The ways to bring a list.
pub fn list() -> [CreateCommandOption; 2] {
    [
        text("words", "option-words"),
        option(Kind::Attachment, "file", "option-file"),
    ]
}

pub fn encoding() -> CreateCommandOption {
    choices(
        "encoding",
        "option-encoding",
        &crate::wordlist::Encoding::NAMES,
    )
}
