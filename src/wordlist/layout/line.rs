//! A line of plain text, without its bullet and its markup.

use std::sync::LazyLock;

use regex::Regex;

use super::Separator;
use crate::text::pattern;
use crate::wordlist::table::{COLUMNS, FIELD_BYTES, Look, Row};

static BULLET: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:\(?\d{1,5}(?:\\?[.)]\s+|[)）．、။]\s*)|\(?\p{L}[.)]\s+|[-*+–>]\s+(?:\[[ xX]\]\s+)?",
        r"|[•·▪●◦■□○・①-⑳\u{F020}-\u{F0FF}]\s*)|^(\d{1,4}\.)\p{L}"
    ))
});
/// The time and the sender, as chat programs copy them.
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^\[?(?:[\d./-]{3,10},?\s)?\d{1,2}:\d\d(?::\d\d)?(?:\s?[APap][Mm])?(?:,\s[\d./-]{3,10})?(?:\]|\s-)\s[^:]{1,40}:\s",
    )
});
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\*\*(\S[^*]*)\*\*|\B\*([^\s*][^*]*)\*\B|`([^`]+)`|\b_([^\s_][^_]*)_\b|\[([^\]]*)\]\(https?:[^)]*\)",
    )
});

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:<!--|</?(?:details|summary|hr|img|br|center)\b|</?div[^>]*>$|!\[|\{%)")
});
/// A word in bold or in code, with its meaning straight after it.
static SET_OFF: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\*\*[^*]+\*\*|`[^`]+`) +(\p{L})"));

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
    pub look: Look,
}

impl Line {
    pub fn new(number: usize, raw: &str) -> Self {
        let raw = &raw[..raw.floor_char_boundary(COLUMNS * FIELD_BYTES)];
        let mut look = Look {
            indent: raw.len() - raw.trim_start().len(),
            ..Look::default()
        };
        let mut text = raw.trim();
        // Each pattern takes a millisecond to compile, which most lists can be spared.
        if !text.starts_with(char::is_alphabetic)
            && let Some(stamp) = STAMP.find(text)
        {
            text = &text[stamp.end()..];
        }
        if text.starts_with(['<', '!', '{']) && MARKUP.is_match(text) {
            (look.is_heading, look.is_aside) = (true, true);
        } else if is_heading(text) {
            look.is_heading = true;
            text = text.trim_matches(['#', '/', ' ']);
        } else if let Some(definition) = text.strip_prefix(": ") {
            look.indent += 1;
            text = definition;
        } else if let Some(bullet) = BULLET.captures(text) {
            look.has_bullet = true;
            text = &text[bullet.get(1).unwrap_or(bullet.get_match()).end()..];
        }
        let is_unparted = !look.is_heading
            && text.starts_with(['*', '`'])
            && SET_OFF.is_match(text)
            && !Separator::is_plain_in(text);
        let text = if is_unparted {
            SET_OFF.replace(text, "$1 = $2")
        } else {
            text.into()
        };
        // A star or two in the clue of a plain line is the writer's own text.
        let is_markdown =
            look.has_bullet || look.is_heading || text.starts_with(['*', '_', '`', '[', '|']);
        let mut text = match is_markdown {
            true => EMPHASIS.replace_all(&text, "$1$2$3$4$5").into_owned(),
            false => text.into_owned(),
        };
        if let Some(label) = text.strip_suffix([':', '：']) {
            look.ends_in_colon = true;
            text.truncate(label.len());
        }
        Self { number, text, look }
    }

    /// A heading stays whole, and so does a line that ends in a colon and has no other.
    pub fn into_row(self, split: impl Fn(&str) -> Vec<String>) -> Row {
        let is_whole = self.look.is_heading
            || (self.look.ends_in_colon && !Separator::Typed.is_in(&self.text));
        let fields = if is_whole {
            vec![self.text]
        } else {
            split(&self.text)
        };
        Row {
            look: self.look,
            ..Row::new(self.number, fields)
        }
    }
}

/// The lines with words in them, cut at each `parting`. The entries of a lone line are numbered as lines.
pub fn parted<'a>(
    text: &'a str,
    parting: Option<&'a Separator>,
) -> impl Iterator<Item = Line> + 'a {
    let is_one_line = super::is_one_line(text);
    let front_matter = front_matter(text);
    let lines = text.lines().zip(1..).filter(|(line, _)| !is_rule(line));
    lines.flat_map(move |(line, number)| {
        let pieces: Box<dyn Iterator<Item = &str>> = match parting {
            Some(parting) if is_one_line || !is_heading(line) => parting.pieces(line),
            _ => Box::new(std::iter::once(line)),
        };
        let pieces = pieces.zip(1..).filter(|(piece, _)| !is_rule(piece));
        pieces.map(move |(piece, place)| {
            let mut line = Line::new(if is_one_line { place } else { number }, piece);
            line.look.is_aside |= number <= front_matter;
            line.look.is_heading |= line.look.is_aside;
            line
        })
    })
}

/// The lines between two `---` at the top of a Markdown page. A list may be ruled so too, but it has no `title` or `tags`.
fn front_matter(text: &str) -> usize {
    let mut lines = text.lines().take(20);
    if lines.next() != Some("---") {
        return 0;
    }
    let is_key = |line: &str| {
        ["title:", "tags:", "layout:", "date:"]
            .iter()
            .any(|key| line.starts_with(key))
    };
    let end = lines
        .clone()
        .position(|line| line == "---")
        .filter(|&end| lines.take(end).any(is_key));
    end.map_or(0, |end| end + 2)
}

/// `#태그` is a word, and `#,word,clue` a header.
pub fn is_heading(line: &str) -> bool {
    ["# ", "##", "//"].iter().any(|sign| line.starts_with(sign)) && !line.starts_with("# |")
        || (line.starts_with('#') && line.contains(" #"))
}

/// An empty line, or one that is drawn across the page.
fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || "-=_*|:+~—─━│┼═".contains(c))
}
