//! A server's or a channel's settings as text.

use std::sync::Arc;

use crate::discord::markup::{channel_link, escape, fitting, say};
use crate::host::Settings;
use crate::id::ChannelId;
use crate::locale::{Argument, Locale, name_of, phrase};
use crate::text::Strictness;
use crate::vocabulary::{Clues, CueKind, Lexicon};

pub const STRICTNESS: [(&str, Strictness); 3] = [
    ("lenient", Strictness::Lenient),
    ("script", Strictness::Script),
    ("exact", Strictness::Exact),
];
pub const STARTERS: [(&str, bool); 2] = [("everyone", false), ("moderators", true)];
/// Puts a setting back to having no value.
pub const AUTOMATIC: &str = "auto";
const LIST_CHARACTERS: usize = 300;

/// An option, the message that says what it means, and its value as markup.
type Row = (&'static str, &'static str, String);

pub fn of_server(lexicon: &Lexicon, settings: &Settings, locale: Locale) -> String {
    let role = settings.starter_role.map(|role| format!(", <@&{role}>"));
    let starters =
        locale.choice(name_of(&STARTERS, settings.restricted)) + &role.unwrap_or_default();
    let threads = if settings.threads {
        phrase!("on")
    } else {
        phrase!("off")
    };
    let zone = settings
        .timezone
        .as_deref()
        .map_or_else(|| locale.choice(AUTOMATIC), escape);
    let blocked = settings
        .blocked
        .iter()
        .map(|word| format!("||{}||", escape(word)));
    let mut rows = Vec::from(shared_rows(lexicon, settings, locale));
    rows.extend([
        (
            "interface",
            "option-interface",
            language(lexicon, &settings.interface, locale),
        ),
        ("timezone", "option-server-timezone", zone),
        ("threads", "option-threads", say(locale, &threads)),
        ("starters", "option-starters", starters),
        ("block", "option-block", list(blocked, locale)),
    ]);
    let mut text = say(locale, &phrase!("settings-heading")) + &lines(&rows, locale);
    if !settings.channels.is_empty() {
        let channels = list(
            settings
                .channels
                .keys()
                .map(|channel| format!("<#{channel}>")),
            locale,
        );
        let channels = phrase!(
            "settings-own-channels",
            channels = Argument::Markup(channels)
        );
        text = format!("{text}\n{}", say(locale, &channels));
    }
    text
}

pub fn of_channel(
    lexicon: &Lexicon,
    settings: &Arc<Settings>,
    channel: ChannelId,
    locale: Locale,
) -> String {
    let own = settings.channels.get(&channel).cloned().unwrap_or_default();
    let is_own = [
        own.language.is_some(),
        own.clues.is_some(),
        own.strictness.is_some(),
        own.cool_down.is_some(),
    ];
    let mut rows = shared_rows(lexicon, &settings.in_channel(channel), locale);
    for ((_, _, value), is_own) in rows.iter_mut().zip(is_own) {
        if is_own {
            value.push_str(" 📌");
        }
    }
    let heading = phrase!("settings-channel-heading", channel = channel_link(channel));
    say(locale, &heading) + &lines(&rows, locale)
}

fn shared_rows(lexicon: &Lexicon, settings: &Settings, locale: Locale) -> [Row; 4] {
    let strictness = locale.choice(name_of(&STRICTNESS, settings.strictness));
    let cool_down = say(locale, &phrase!("seconds", seconds = settings.cool_down));
    [
        (
            "language",
            "option-default-language",
            language(lexicon, &settings.language, locale),
        ),
        (
            "clues",
            "option-clues",
            language(lexicon, &settings.clues, locale),
        ),
        ("strictness", "option-strictness", strictness),
        ("cooldown", "option-cooldown", cool_down),
    ]
}

fn lines(rows: &[Row], locale: Locale) -> String {
    let line = |(option, meaning, value): &Row| {
        format!("\n`{option}` {value}\n-# {}", locale.label(meaning))
    };
    rows.iter().map(line).collect()
}

fn language(lexicon: &Lexicon, tag: &Option<String>, locale: Locale) -> String {
    match tag.as_deref() {
        None => locale.choice(AUTOMATIC),
        Some(Clues::PICTURES) => locale.choice(Clues::PICTURES),
        Some(tag) => match CueKind::find(lexicon, tag) {
            Some(kind) => kind.label(locale),
            None => lexicon.languages.get(tag).label(locale),
        },
    }
}

fn list(items: impl Iterator<Item = String>, locale: Locale) -> String {
    match items.collect::<Vec<_>>().as_slice() {
        [] => "–".to_owned(),
        items => fitting(locale, items, LIST_CHARACTERS).replace('\n', ", "),
    }
}
