//! JSON and JSON Lines, and the options of wordsearch_generator's files.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::node::Node;
use super::yaml;
use crate::limits::{JSON_VALUES, MEGABYTE};
use crate::locale::{Phrase, phrase, shorten};
use crate::wordlist::table::tidy;

/// What a file says about its puzzle besides the words. The user's own options come first.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct FileOptions {
    pub language: Option<String>,
    pub title: Option<String>,
    pub size: Option<(usize, usize)>,
    pub count: Option<usize>,
    pub lower_case: bool,
    /// The path of the words, which only the command line may follow.
    pub words_path: Option<String>,
    delimiter: String,
}

impl FileOptions {
    pub(super) fn in_language(language: Option<String>) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// A `word:clue` string as its fields.
    pub(in crate::wordlist) fn split(&self, entry: &str) -> Vec<String> {
        let delimiter = if self.delimiter.is_empty() {
            ":"
        } else {
            &self.delimiter
        };
        entry.splitn(2, delimiter).map(str::to_owned).collect()
    }
}

pub fn looks_like(text: impl Iterator<Item = char>) -> bool {
    let mut start = text.filter(|c| !c.is_whitespace());
    matches!(
        (start.next(), start.next()),
        (Some('{'), Some('"' | '}' | '/')) | (Some('['), Some('"' | '[' | '{'))
    )
}

pub fn parse_json(text: &str) -> Result<Value, Phrase> {
    check_values(text)?;
    serde_json::from_str(text).map_err(invalid)
}

/// Several values, one after another, are a list of them.
pub fn parse(text: &str) -> Result<Node, Phrase> {
    // Parsed JSON takes many times the memory of its text; a full deck needs far less than this.
    const MEGABYTES: usize = 8;
    if text.len() > MEGABYTES * MEGABYTE {
        return Err(phrase!("file-too-big", limit = MEGABYTES));
    }
    check_values(text)?;
    let values = serde_json::Deserializer::from_str(text)
        .into_iter()
        .take(JSON_VALUES + 1);
    let mut values: Vec<Node> = match values.collect() {
        Ok(values) => values,
        // Records as JavaScript writes them, with bare keys or a last comma, are valid YAML.
        Err(error) => return yaml::parse(text).ok_or_else(|| invalid(error)),
    };
    match values.len() {
        1 => Ok(values.remove(0)),
        count if count > JSON_VALUES => Err(too_many_values()),
        _ => Ok(Node::List(values)),
    }
}

fn invalid(error: serde_json::Error) -> Phrase {
    phrase!("file-bad-json", reason = error.to_string())
}

fn too_many_values() -> Phrase {
    phrase!("file-too-many-values", limit = JSON_VALUES)
}

/// An object of one field takes some 700 bytes, so values are counted before any is built.
fn check_values(text: &str) -> Result<(), Phrase> {
    if count_values(text) > JSON_VALUES {
        return Err(too_many_values());
    }
    Ok(())
}

/// Each value but the outermost follows a bracket or a comma that is not in a string.
fn count_values(text: &str) -> usize {
    let (mut count, mut is_in_string) = (0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => drop(bytes.next()),
            b'[' | b'{' | b',' if !is_in_string => count += 1,
            _ => {}
        }
    }
    count
}

pub fn options(text: &str) -> Result<FileOptions, Phrase> {
    let file = parse(text)?;
    let string = |name: &str| {
        let text = file.get(name)?.text()?;
        (!text.is_empty()).then(|| text.to_owned())
    };
    let number = |value: &Node| Some(value.text()?.trim().parse::<f64>().ok()? as usize);
    let size = |size: &Node| match size {
        Node::List(sides) => number(sides.first()?).zip(number(sides.get(1)?)),
        side => number(side).zip(number(side)),
    };
    // In a plain map of words to meanings, `language` and `title` are words like any other.
    let is_plain =
        file.get("words").is_none() && file.children().all(|(_, value)| value.text().is_some());
    if is_plain {
        return Ok(FileOptions::default());
    }
    Ok(FileOptions {
        language: string("language").filter(|name| !name.trim().is_empty()),
        title: string("title").map(|title| shorten(&tidy(&title), 100)),
        size: file.get("size").and_then(size),
        count: file
            .get("random_subset")
            .and_then(number)
            .filter(|&count| count > 0),
        lower_case: string("case").is_some_and(|case| case.eq_ignore_ascii_case("lower")),
        words_path: string("words"),
        delimiter: string("words_delim").unwrap_or_default(),
    })
}
