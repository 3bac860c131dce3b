//! Discord's markup, in which users' text stays text.

use icu_properties::CodePointSetData;
use icu_properties::props::ExtendedPictographic;
use unicode_segmentation::UnicodeSegmentation;

use crate::game::Time;
use crate::id::ChannelId;
use crate::locale::{Argument, Locale, Phrase, phrase};
use crate::text::without_bidi_controls;
use crate::typeset::{is_emoji, is_right_to_left};

pub fn say(locale: Locale, phrase: &Phrase) -> String {
    if !is_right_to_left(&locale.label("locale-name")) {
        return locale.format(phrase, escape);
    }
    // Discord sets every line left to right. So each is isolated, and within it each date, name and command.
    let text = locale
        .format(phrase, |text| format!("\u{2068}{}\u{2069}", escape(text)))
        .replace(" /", " \u{200E}/")
        .replace("`/", "\u{200E}`/");
    let isolated = |line: &str| {
        if line.is_empty() {
            String::new()
        } else {
            format!("\u{2067}{line}\u{2069}")
        }
    };
    text.lines().map(isolated).collect::<Vec<_>>().join("\n")
}

/// Right-to-left text is isolated, or it would drag the numbers around it out of order.
pub fn escape(text: &str) -> String {
    let text = &without_bidi_controls(text);
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let is_markup = match character {
            ':' => starts_link_or_emoji(&text[index + 1..]),
            '#' | '>' | '-' => index == 0,
            _ => "\\*_~`|[<".contains(character),
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(if character == '\n' { ' ' } else { character });
        if character == '.' && is_dot_of_invite(text, index) {
            escaped.push('\u{200B}');
        }
    }
    if is_right_to_left(text) {
        format!("\u{2068}{escaped}\u{2069}")
    } else {
        escaped
    }
}

/// Discord makes an invite of `discord.gg/name` with no `https://` before it, whatever is escaped.
fn is_dot_of_invite(text: &str, dot: usize) -> bool {
    let (before, after) = (&text.as_bytes()[..dot], &text[dot + 1..]);
    let ends_with = |name: &&str| {
        before[before.len().saturating_sub(name.len())..].eq_ignore_ascii_case(name.as_bytes())
    };
    ["discord", "discordapp"].iter().any(ends_with) && after.starts_with(char::is_alphabetic)
}

/// Whether a colon before this text would make it a link, or an emoji such as `:smile:`.
fn starts_link_or_emoji(rest: &str) -> bool {
    let after_name =
        rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_+-".contains(c));
    rest.starts_with("//") || (after_name.len() < rest.len() && after_name.starts_with(':'))
}

/// Hovering on an emoji shows its English name, which is often the answer. In code it shows none.
pub fn escape_clue(clue: &str) -> String {
    let is_picture = |cluster: &&str| {
        is_emoji(cluster) || (!cluster.is_ascii() && cluster.chars().any(is_pictograph))
    };
    let escaped = escape(clue);
    let clusters: Vec<&str> = escaped.graphemes(true).collect();
    let mut marked_up = String::new();
    for run in clusters.chunk_by(|a, b| is_picture(a) == is_picture(b)) {
        let quote = if is_picture(&run[0]) { "`" } else { "" };
        marked_up.extend([quote, &run.concat(), quote]);
    }
    marked_up
}

/// Discord draws these as emoji even where Unicode would have plain signs.
fn is_pictograph(character: char) -> bool {
    CodePointSetData::new::<ExtendedPictographic>().contains(character)
}

/// In small grey type.
pub fn small(markup: &str) -> String {
    let lines: Vec<String> = markup.lines().map(|line| format!("-# {line}")).collect();
    lines.join("\n")
}

pub fn channel_link(channel: ChannelId) -> Argument {
    Argument::Markup(format!("<#{channel}>"))
}

/// Shown in each reader's own time zone.
pub fn timestamp(moment: Time) -> Argument {
    Argument::Markup(format!("<t:{moment}:f> (<t:{moment}:R>)"))
}

/// Such as "in 20 seconds", which Discord counts down.
pub fn countdown(moment: Time) -> Argument {
    Argument::Markup(format!("<t:{moment}:R>"))
}

/// As many whole lines as fit in `room`, and then a count of the rest.
pub fn fitting(locale: Locale, lines: &[String], room: usize) -> String {
    const ROOM_FOR_COUNT: usize = 60;
    if lines.iter().map(|line| length(line) + 1).sum::<usize>() <= room {
        return lines.join("\n");
    }
    let mut used = 0;
    let fits = |line: &&String| {
        used += length(line) + 1;
        used + ROOM_FOR_COUNT <= room
    };
    let shown = lines.iter().take_while(fits).count();
    let more = (shown < lines.len())
        .then(|| say(locale, &phrase!("note-more", count = lines.len() - shown)));
    lines[..shown]
        .iter()
        .cloned()
        .chain(more)
        .collect::<Vec<_>>()
        .join("\n")
}

/// In UTF-16, the stricter of the ways that Discord might count.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// For the first three places, counted from 1.
pub fn medal(place: usize) -> Option<&'static str> {
    ["🥇", "🥈", "🥉"].get(place.checked_sub(1)?).copied()
}
