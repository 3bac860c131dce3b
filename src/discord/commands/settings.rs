//! `/settings`: changes what is given, for the server or for one channel, and shows everything.

use serenity::all::{CommandOptionType, CreateCommand, Permissions};

use super::command::{Command, Reach};
use super::define;
use super::settings_view::{self, AUTOMATIC, STARTERS, STRICTNESS};
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::ids::is_everyone;
use crate::discord::reply::Reply;
use crate::host::{ChannelSettings, Result, Settings};
use crate::id::ChannelId;
use crate::locale::{Locale, phrase, shorten};
use crate::vocabulary::{Clues, CueKind};

const FOR_A_CHANNEL: [&str; 5] = ["channel", "language", "clues", "strictness", "cooldown"];

pub const COMMAND: Command = Command {
    reach: Reach::Servers,
    ..Command::new("settings", define, |call| Box::pin(run(call)))
};

fn define(command: CreateCommand) -> CreateCommand {
    let interface = define::choices("interface", "option-interface", &[(AUTOMATIC, ())]);
    command
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(vec![
            define::suggested("language", "option-default-language"),
            define::suggested("clues", "option-clues"),
            Locale::all().fold(interface, |option, locale| {
                option.add_string_choice(locale.label("locale-name"), locale.tag())
            }),
            define::choices("strictness", "option-strictness", &STRICTNESS),
            define::number("cooldown", "option-cooldown", 0, 3600),
            define::channel("option-settings-channel"),
            define::suggested("timezone", "option-server-timezone"),
            define::flag("threads", "option-threads"),
            define::choices("starters", "option-starters", &STARTERS),
            define::option(CommandOptionType::Role, "role", "option-starter-role"),
            define::text("block", "option-block").max_length(1000),
            define::suggested("unblock", "option-unblock"),
        ])
}

async fn run(call: &Call) -> Result<Response> {
    if let Some(channel) = call.options.main_channel("channel") {
        if call
            .options
            .names()
            .any(|name| !FOR_A_CHANNEL.contains(&name))
        {
            return Err(phrase!("settings-not-for-channel").into());
        }
        return in_channel(call, channel, |own| change_own(call, own)).await;
    }
    let settings = call
        .host()
        .change_settings(&call.as_granted(), |settings| change(call, settings))
        .await?;
    let locale = settings
        .interface
        .as_deref()
        .map_or(call.locale, Locale::or_english);
    let reply = Reply::text(settings_view::of_server(
        &call.host().lexicon,
        &settings,
        locale,
    ));
    match settings.interface {
        Some(_) => Ok(reply.into()),
        None => Ok(call.offering_language(reply)),
    }
}

async fn in_channel(
    call: &Call,
    channel: ChannelId,
    change: impl FnOnce(&mut ChannelSettings) -> Result<()>,
) -> Result<Response> {
    let change = |settings: &mut Settings| change(settings.channels.entry(channel).or_default());
    let settings = call
        .host()
        .change_settings(&call.as_granted(), change)
        .await?;
    let mut reply = Reply::text(settings_view::of_channel(
        &call.host().lexicon,
        &settings,
        channel,
        call.locale,
    ));
    if settings.channels.contains_key(&channel) {
        reply.buttons.push(call.button(
            Button::UseServerSettings(channel),
            &phrase!("button-server-settings"),
        ));
    }
    Ok(reply.into())
}

/// For the button, which only the private reply to `/settings` has.
pub async fn use_servers_settings(call: &Call, channel: ChannelId) -> Result<Response> {
    let clear = |own: &mut ChannelSettings| {
        *own = ChannelSettings::default();
        Ok(())
    };
    in_channel(call, channel, clear).await
}

pub async fn use_own_language(call: &Call) -> Result<Response> {
    let change = |settings: &mut Settings| {
        settings.interface = Some(call.locale.tag().to_owned());
        Ok(())
    };
    call.host().change_settings(&call.actor, change).await?;
    call.tell(&phrase!("language-set"))
}

/// `Some(None)` for an option that clears its setting.
fn given<'a>(call: &'a Call, name: &str) -> Option<Option<&'a str>> {
    let text = call.options.text(name)?;
    Some(Some(text).filter(|text| *text != AUTOMATIC))
}

/// What a channel and a server both have.
fn change_own(call: &Call, own: &mut ChannelSettings) -> Result<()> {
    let lexicon = &call.host().lexicon;
    if let Some(name) = given(call, "language") {
        let language = lexicon.languages.find_given(name)?;
        own.language = language.map(|language| language.tag.clone());
    }
    if let Some(name) = given(call, "clues") {
        let stored = |name| match CueKind::find(lexicon, name) {
            Some(kind) => Ok(kind.name().to_owned()),
            None => Clues::find(lexicon, name).map(|clues| clues.tag().to_owned()),
        };
        own.clues = name.map(stored).transpose()?;
    }
    own.strictness = call
        .options
        .choice("strictness", &STRICTNESS)
        .or(own.strictness);
    let cool_down = call
        .options
        .number("cooldown")
        .map(|seconds| seconds as i64);
    own.cool_down = cool_down.or(own.cool_down);
    Ok(())
}

fn change(call: &Call, settings: &mut Settings) -> Result<()> {
    let options = &call.options;
    let mut own = ChannelSettings {
        language: settings.language.take(),
        clues: settings.clues.take(),
        ..ChannelSettings::default()
    };
    change_own(call, &mut own)?;
    settings.language = own.language;
    settings.clues = own.clues;
    settings.strictness = own.strictness.unwrap_or(settings.strictness);
    settings.cool_down = own.cool_down.unwrap_or(settings.cool_down);
    if let Some(tag) = given(call, "interface") {
        settings.interface = tag.map(str::to_owned);
    }
    if let Some(zone) = given(call, "timezone") {
        settings.timezone = zone.map(str::to_owned);
    }
    settings.threads = options.flag("threads").unwrap_or(settings.threads);
    if let Some(restricted) = options.choice("starters", &STARTERS) {
        settings.restricted = restricted;
        settings.starter_role = None;
    }
    if let Some(role) = options.role("role") {
        settings.restricted = !is_everyone(role, call.actor.place.server);
        settings.starter_role = settings.restricted.then_some(role);
    }
    let words = |name: &str| {
        options
            .text(name)
            .unwrap_or_default()
            .split([',', ';', '、', '،'])
            .map(|word| word.trim().to_lowercase())
            .filter(|word| !word.is_empty())
    };
    settings
        .blocked
        .extend(words("block").map(|word| shorten(&word, 60)));
    settings
        .blocked
        .retain(|word| words("unblock").all(|freed| freed != *word));
    Ok(())
}
