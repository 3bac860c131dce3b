//! `/settings`: changes what is given, and shows everything.

use serenity::all::{CommandOptionType, CreateCommand, Permissions};

use super::command::Command;
use super::define;
use crate::discord::call::{Call, Response};
use crate::discord::ids::is_everyone;
use crate::discord::markup::{escape, fitting, say};
use crate::discord::options::name_of;
use crate::discord::reply::Reply;
use crate::host::{Result, Settings};
use crate::locale::{Locale, phrase, shorten};
use crate::text::Strictness;
use crate::vocabulary::{Clues, CueKind};

const STRICTNESS: [(&str, Strictness); 3] = [
    ("lenient", Strictness::Lenient),
    ("script", Strictness::Script),
    ("exact", Strictness::Exact),
];
const STARTERS: [(&str, bool); 2] = [("everyone", false), ("moderators", true)];
/// Puts a setting back to having no value.
const AUTOMATIC: &str = "auto";

pub const COMMAND: Command = Command::new("settings", define, |call| Box::pin(run(call)));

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
            define::flag("threads", "option-threads"),
            define::choices("starters", "option-starters", &STARTERS),
            define::option(CommandOptionType::Role, "role", "option-starter-role"),
            define::text("block", "option-block").max_length(1000),
            define::suggested("unblock", "option-unblock"),
        ])
}

async fn run(call: &Call) -> Result<Response> {
    let settings = call
        .host()
        .change_settings(&call.as_granted(), |settings| change(call, settings))
        .await?;
    let locale = settings
        .interface
        .as_deref()
        .map_or(call.locale, Locale::or_english);
    let reply = Reply::text(describe(call, &settings, locale));
    match settings.interface {
        Some(_) => Ok(reply.into()),
        None => Ok(call.offering_language(reply)),
    }
}

pub async fn use_own_language(call: &Call) -> Result<Response> {
    let change = |settings: &mut Settings| {
        settings.interface = Some(call.locale.tag().to_owned());
        Ok(())
    };
    call.host().change_settings(&call.actor, change).await?;
    call.tell(&phrase!("language-set"))
}

fn change(call: &Call, settings: &mut Settings) -> Result<()> {
    let options = &call.options;
    let lexicon = &call.host().lexicon;
    let given = |name: &str| {
        options
            .text(name)
            .map(|text| Some(text).filter(|text| *text != AUTOMATIC))
    };
    if let Some(name) = given("language") {
        settings.language = lexicon
            .languages
            .find_given(name)?
            .map(|language| language.tag.clone());
    }
    if let Some(name) = given("clues") {
        let stored = |name| match CueKind::find(lexicon, name) {
            Some(kind) => Ok(kind.name().to_owned()),
            None => Clues::find(lexicon, name).map(|clues| clues.tag().to_owned()),
        };
        settings.clues = name.map(stored).transpose()?;
    }
    if let Some(tag) = given("interface") {
        settings.interface = tag.map(str::to_owned);
    }
    settings.strictness = options
        .choice("strictness", &STRICTNESS)
        .unwrap_or(settings.strictness);
    settings.cool_down = options
        .number("cooldown")
        .map_or(settings.cool_down, |seconds| seconds as i64);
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

fn describe(call: &Call, settings: &Settings, locale: Locale) -> String {
    let choice = |value: &str| locale.label(&format!("choice-{value}"));
    let language = |tag: &Option<String>| match tag.as_deref() {
        None => choice(AUTOMATIC),
        Some(Clues::PICTURES) => choice(Clues::PICTURES),
        Some(tag) => match CueKind::find(&call.host().lexicon, tag) {
            Some(kind) => kind.label(locale),
            None => call.host().lexicon.languages.get(tag).label(locale),
        },
    };
    let role = settings
        .starter_role
        .map(|role| format!(", <@&{role}>"))
        .unwrap_or_default();
    let blocked: Vec<String> = settings
        .blocked
        .iter()
        .map(|word| format!("||{}||", escape(word)))
        .collect();
    let blocked = if blocked.is_empty() {
        "–".to_owned()
    } else {
        fitting(locale, &blocked, 700).replace('\n', ", ")
    };
    let rows = [
        (
            "language",
            "option-default-language",
            language(&settings.language),
        ),
        ("clues", "option-clues", language(&settings.clues)),
        (
            "interface",
            "option-interface",
            language(&settings.interface),
        ),
        (
            "strictness",
            "option-strictness",
            choice(name_of(&STRICTNESS, settings.strictness)),
        ),
        (
            "cooldown",
            "option-cooldown",
            say(locale, &phrase!("seconds", seconds = settings.cool_down)),
        ),
        (
            "threads",
            "option-threads",
            say(
                locale,
                &if settings.threads {
                    phrase!("on")
                } else {
                    phrase!("off")
                },
            ),
        ),
        (
            "starters",
            "option-starters",
            choice(name_of(&STARTERS, settings.restricted)) + &role,
        ),
        ("block", "option-block", blocked),
    ];
    let lines = rows.map(|(option, meaning, value)| {
        format!("\n`{option}` {value}\n-# {}", locale.label(meaning))
    });
    say(locale, &phrase!("settings-heading")) + &lines.concat()
}
