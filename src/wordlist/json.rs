//! wordsearch_generator's JSON files.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Row, Shape, Sheet};
use crate::limits::JSON_VALUES;
use crate::locale::{Phrase, phrase, shorten};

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
    /// The sheet that was read, of a workbook with several.
    pub chosen_sheet: Option<String>,
    delimiter: String,
}

pub fn looks_like(text: impl Iterator<Item = char>) -> bool {
    let mut start = text.filter(|c| !c.is_whitespace());
    matches!(
        (start.next(), start.next()),
        (Some('{'), Some('"' | '}' | '/')) | (Some('['), Some('"' | '[' | '{'))
    )
}

/// An object of one field takes some 700 bytes, so values are counted before any is built.
pub fn parse_json(text: &str) -> Result<Value, Phrase> {
    if count_values(text) > JSON_VALUES {
        return Err(phrase!("file-too-many-values", limit = JSON_VALUES));
    }
    serde_json::from_str(text).map_err(|error| phrase!("file-bad-json", reason = error.to_string()))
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

pub fn read(text: &str) -> Result<Sheet, Phrase> {
    // Parsed JSON takes many times the memory of its text; a full deck needs far less than this.
    const MEGABYTES: usize = 8;
    if text.len() > MEGABYTES * crate::limits::MEGABYTE {
        return Err(phrase!("file-too-big", limit = MEGABYTES));
    }
    let file = parse_json(text)?;
    let string = |name: &str| file[name].as_str().map(str::to_owned);
    let number = |value: &Value| {
        value
            .as_f64()
            .or_else(|| value.as_str()?.trim().parse().ok())
            .map(|number| number as usize)
    };
    let side = number(&file["size"]);
    let settings = FileOptions {
        language: string("language").filter(|name| !name.trim().is_empty()),
        title: string("title").map(|title| shorten(&super::tidy(&title), 100)),
        size: side
            .zip(side)
            .or_else(|| number(&file["size"][0]).zip(number(&file["size"][1]))),
        count: number(&file["random_subset"]).filter(|&count| count > 0),
        lower_case: file["case"]
            .as_str()
            .is_some_and(|case| case.eq_ignore_ascii_case("lower")),
        words_path: string("words"),
        chosen_sheet: None,
        delimiter: string("words_delim")
            .filter(|delimiter| !delimiter.is_empty())
            .unwrap_or_else(|| ":".into()),
    };
    let entries = file
        .as_array()
        .or(file["words"].as_array())
        .map_or(&[][..], Vec::as_slice);
    let rows = entries.iter().enumerate().map(|(index, entry)| Row {
        line: index + 1,
        fields: fields(entry, &settings),
    });
    let sheet = Sheet::new(rows, Shape::Inline)?;
    Ok(Sheet { settings, ..sheet })
}

fn fields(entry: &Value, settings: &FileOptions) -> Vec<String> {
    let text = |value: &Value| {
        value.as_str().map_or_else(
            || {
                if value.is_null() {
                    String::new()
                } else {
                    value.to_string()
                }
            },
            str::to_owned,
        )
    };
    match entry {
        Value::Array(pair) => pair.iter().take(2).map(text).collect(),
        Value::Object(_) if entry["word"].is_string() => {
            vec![text(&entry["word"]), text(&entry["clue"])]
        }
        _ => text(entry)
            .splitn(2, &settings.delimiter)
            .map(str::to_owned)
            .collect(),
    }
}

impl Sheet {
    /// Takes the words from the file that `words_path` names.
    pub fn with_words_file(self, text: &str) -> Result<Self, Phrase> {
        let rows = text.lines().enumerate().map(|(index, line)| Row {
            line: index + 1,
            fields: fields(&line.into(), &self.settings),
        });
        let sheet = Self::new(rows, Shape::Inline)?;
        Ok(Self {
            settings: FileOptions {
                words_path: None,
                ..self.settings
            },
            ..sheet
        })
    }
}
