//! Turns Wiktextract's JSON lines into the rows of a `words.tsv`.

use serde::Deserialize;

use super::gives_away;
use crate::language::Language;

const WORD_CLASSES: [&str; 5] = ["noun", "verb", "adj", "adv", "num"];
/// One such sense rules the whole word out.
const INDECENT: [&str; 6] = [
    "vulgar",
    "offensive",
    "derogatory",
    "slur",
    "ethnic",
    "pejorative",
];
const UNFAIR: [&str; 8] = [
    "obsolete",
    "archaic",
    "rare",
    "dated",
    "form-of",
    "alt-of",
    "abbreviation",
    "misspelling",
];
const LONGEST_CLUE: usize = 80;

#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    word: String,
    #[serde(default)]
    pos: String,
    lang_code: Option<String>,
    #[serde(default)]
    senses: Vec<Sense>,
}

#[derive(Deserialize)]
struct Sense {
    #[serde(default)]
    glosses: Vec<String>,
    #[serde(default)]
    tags: Vec<String>,
}

/// Collects a dictionary line by line, since the files run to gigabytes.
#[derive(Default)]
pub struct Converter {
    rows: Vec<(String, String)>,
    indecent: std::collections::BTreeSet<String>,
}

impl Converter {
    pub fn read_line(&mut self, language: &Language, line: &str) -> Result<(), serde_json::Error> {
        if line.trim().is_empty() {
            return Ok(());
        }
        let entry: Entry = serde_json::from_str(line)?;
        let tagged = |sense: &Sense, tags: &[&str]| {
            sense.tags.iter().any(|tag| tags.contains(&tag.as_str()))
        };
        if entry
            .lang_code
            .is_some_and(|code| Some(code.as_str()) != language.base_tag().split('-').next())
        {
            return Ok(());
        }
        if entry.senses.iter().any(|sense| tagged(sense, &INDECENT)) {
            self.indecent.insert(entry.word);
        } else if WORD_CLASSES.contains(&entry.pos.as_str()) {
            let mut glosses = entry
                .senses
                .iter()
                .filter(|sense| !tagged(sense, &UNFAIR))
                .filter_map(|sense| sense.glosses.last());
            let is_fair = |gloss: &&String| {
                gloss.chars().count() <= LONGEST_CLUE && !gives_away(language, gloss, &entry.word)
            };
            self.rows.extend(
                glosses
                    .find(is_fair)
                    .map(|gloss| (entry.word.clone(), gloss.clone())),
            );
        }
        Ok(())
    }

    pub fn into_table(self) -> String {
        let field = |text: &str| text.replace(char::is_control, " ");
        let decent = self
            .rows
            .iter()
            .filter(|(word, _)| !self.indecent.contains(word));
        let rows = decent.map(|(word, clue)| {
            format!(
                "{}\twiktionary\t{}\n",
                field(word),
                field(clue.trim_end_matches('.'))
            )
        });
        std::iter::once("word\tsource\tclue\n".to_owned())
            .chain(rows)
            .collect()
    }
}
