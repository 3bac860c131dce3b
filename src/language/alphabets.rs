//! Reads wordsearch_generator's `alphabets.json`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

use super::{Case, Language};

#[derive(Deserialize)]
struct Alphabet {
    ranges: Vec<Vec<u32>>,
    #[serde(default)]
    upper_ranges: Vec<Vec<u32>>,
}

pub fn read(json: &str) -> Result<Vec<Language>, serde_json::Error> {
    let file: BTreeMap<String, Value> = serde_json::from_str(json)?;
    let mut languages = Vec::new();
    for (name, value) in file
        .iter()
        .filter(|(_, value)| value.get("ranges").is_some())
    {
        let alphabet = Alphabet::deserialize(value)?;
        let (lower, upper) = (
            characters(&alphabet.ranges),
            characters(&alphabet.upper_ranges),
        );
        let has_capitals = !upper.is_empty() && upper != lower;
        let aliases = file
            .get("alphabet_aliases")
            .and_then(|aliases| aliases.get(name));
        languages.push(Language {
            aliases: aliases
                .map(Vec::deserialize)
                .transpose()?
                .unwrap_or_default(),
            case: if has_capitals {
                Case::Upper
            } else {
                Case::None
            },
            alphabet: if has_capitals { upper } else { lower },
            ..Language::unknown(name)
        });
    }
    Ok(languages)
}

/// Two values are a range; any other count is just those code points.
fn characters(ranges: &[Vec<u32>]) -> BTreeSet<char> {
    let points = |range: &Vec<u32>| match range[..] {
        [first, last] => (first..=last.min(char::MAX.into())).collect(),
        _ => range.clone(),
    };
    ranges
        .iter()
        .flat_map(points)
        .filter_map(char::from_u32)
        .collect()
}
