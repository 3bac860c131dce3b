//! A set of replacements, applied in one pass with the longest match first.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Replacements {
    by_first_character: BTreeMap<char, Vec<(String, String)>>,
    changes_ascii: bool,
}

impl Replacements {
    /// Reads `from=to` pairs that are parted by white space.
    pub fn parse(pairs: &str) -> Self {
        pairs
            .split_whitespace()
            .filter_map(|pair| pair.rsplit_once('='))
            .collect()
    }

    pub fn apply(&self, text: &str) -> String {
        let mut result = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let mut rules = self.by_first_character.get(&first).into_iter().flatten();
            let (from, to) = match rules.find(|(from, _)| rest.starts_with(from.as_str())) {
                Some((from, to)) => (from.as_str(), to.as_str()),
                None => (&rest[..first.len_utf8()], &rest[..first.len_utf8()]),
            };
            result.push_str(to);
            rest = &rest[from.len()..];
        }
        result
    }

    pub fn pairs(&self) -> impl Iterator<Item = &(String, String)> {
        self.by_first_character.values().flatten()
    }

    pub fn leaves_ascii_alone(&self) -> bool {
        !self.changes_ascii
    }
}

impl<T: Into<String>> FromIterator<(T, T)> for Replacements {
    fn from_iter<I: IntoIterator<Item = (T, T)>>(pairs: I) -> Self {
        let mut table = Self::default();
        for (from, to) in pairs {
            let from: String = from.into();
            if let Some(first) = from.chars().next() {
                table.changes_ascii |= first.is_ascii();
                let rules = table.by_first_character.entry(first).or_default();
                rules.push((from, to.into()));
                rules.sort_by_key(|(from, _)| std::cmp::Reverse(from.len()));
            }
        }
        table
    }
}

impl From<BTreeMap<String, String>> for Replacements {
    fn from(pairs: BTreeMap<String, String>) -> Self {
        pairs.into_iter().collect()
    }
}
