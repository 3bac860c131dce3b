//! What a column's name says, and whether a row is a row of names.

use std::sync::Arc;

use super::table::{Row, is_number, share};
use crate::language::{Glossary, Language, Role, main_script};
use crate::text::{is_mark, zawgyi};

#[derive(Clone, Default)]
pub struct Heading {
    pub role: Option<Role>,
    pub language: Option<Arc<Language>>,
    /// It has no unknown word, which might change its sense.
    pub is_whole: bool,
}

impl Heading {
    pub fn new(name: &str, glossary: &Glossary) -> Self {
        let words = if name.len() > 90 {
            Vec::new()
        } else {
            words(name)
        };
        if ["#", "№", "nº", "n°"].contains(&name.to_lowercase().as_str()) {
            return Self {
                role: Some(Role::Other),
                language: None,
                is_whole: true,
            };
        }
        if words.is_empty() || words.len() > 4 {
            return Self::default();
        }
        // Within a longer name, `de` or `it` is just a word, unless it is a key such as `word_de`.
        let may_be_tag = words.len() == 1 || !name.contains(' ') || name.contains('(');
        let language_of = |word: &String| {
            let language = glossary.language(word)?;
            (glossary.role(word).is_none() && (word.len() > 3 || may_be_tag)).then_some(language)
        };
        let roles: Vec<Role> = words
            .iter()
            .filter_map(|word| glossary.role(word))
            .collect();
        let role = match roles[..] {
            [Role::Answer, Role::Lesson] => Some(Role::Answer),
            _ => roles.iter().copied().min(),
        };
        let language = words
            .iter()
            .find_map(language_of)
            .or_else(|| glossary.language(name).filter(|_| words.len() > 1));
        let known = roles.len() + usize::from(language.is_some());
        // `the front part` is a clue, but `Meaning in class` and `Atomic number` are names.
        let is_led = glossary.role(&words[0]).is_some() || language.is_some();
        if known == 1 && (words.len() > 3 || (words.len() == 3 && !is_led)) {
            return Self::default();
        }
        Self {
            role: glossary.role(&words.concat()).or(role),
            is_whole: known >= words.len(),
            language: language.cloned(),
        }
    }

    pub fn is_known(&self) -> bool {
        self.role.is_some() || self.language.is_some()
    }

    /// It names one side of a card.
    fn is_side(&self) -> bool {
        matches!(self.role, Some(Role::Answer | Role::Clue)) || self.language.is_some()
    }

    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let tag = |heading: &Self| {
            heading
                .language
                .as_ref()
                .map(|language| language.tag.clone())
        };
        self.is_known() && self.role == other.role && tag(self) == tag(other)
    }
}

/// Of `meaning_2` or `partOfSpeech`, in lower case.
fn words(name: &str) -> Vec<String> {
    let name = if zawgyi::is_surely_zawgyi(name) {
        zawgyi::convert(name)
    } else {
        name.to_owned()
    };
    let mut spaced = String::new();
    for character in name.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let words = spaced.split(|c: char| !c.is_alphabetic() && !is_mark(c));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

pub fn headings(names: &[String], glossary: &Glossary) -> Vec<Heading> {
    names
        .iter()
        .map(|name| Heading::new(name, glossary))
        .collect()
}

/// One known name is not enough: `word: a unit of language` is an entry.
pub fn is_header(row: &Row, below: &[Row], glossary: &Glossary) -> bool {
    let below: Vec<&Row> = below
        .iter()
        .filter(|row| row.filled().count() > 1)
        .take(20)
        .collect();
    if below.is_empty() {
        let name = row.text();
        let is_plural = name.ends_with('s') || name.eq_ignore_ascii_case("word");
        return is_plural && glossary.role(&name) == Some(Role::Answer);
    }
    let (mut known, mut odd) = (Vec::new(), 0);
    for (column, name) in row
        .fields
        .iter()
        .enumerate()
        .filter(|(_, name)| !name.is_empty())
    {
        let fields = || {
            below
                .iter()
                .map(|row| row.field(column))
                .filter(|field| !field.is_empty())
        };
        if share(fields(), |field| field == name) > 0.3 {
            continue;
        }
        let heading = Heading::new(name, glossary);
        let is_latin = |text: &str| main_script([text]) == Some("Latn");
        let is_above_numbers = heading.is_known() && share(fields(), is_number) > 0.8;
        let is_above_other_script = is_latin(name)
            && name.len() > 1
            && share(fields(), |field| {
                main_script([field]).is_some() && !is_latin(field)
            }) > 0.9;
        let is_above_nothing = heading.is_known() && fields().next().is_none();
        odd += usize::from(is_above_nothing || is_above_numbers || is_above_other_script);
        if heading.is_known() {
            known.push(heading);
        }
    }
    let is_wide = row.filled().count() > 2;
    match &known[..] {
        [] => odd > 1,
        [_] if row.filled().count() == 1 => false,
        [only] => odd > 0 && (is_wide || (only.is_whole && only.is_side())),
        // 단어,word and Korean,한국어 are entries of a list about language.
        [first, second] if !is_wide => {
            (first.is_side() || second.is_side())
                && (first.is_whole || second.is_whole)
                && !first.says_the_same_as(second)
        }
        many => {
            odd > 0
                || many.iter().filter(|heading| heading.is_whole).count() * 2
                    >= row.filled().count()
                || many
                    .iter()
                    .filter(|heading| heading.is_whole && heading.is_side())
                    .count()
                    > 1
        }
    }
}

/// The full row above rows 1 and 2, which is a header even if none of its words is known.
pub fn row_above_numbers(rows: &[Row], column: usize) -> Option<usize> {
    let number = |row: &Row| -> String {
        crate::text::ascii_digits(row.field(column))
            .matches(char::is_numeric)
            .collect()
    };
    let is_full = |row: &Row| row.filled().count() > 2 && !row.field(column).is_empty();
    let full = rows.iter().enumerate().filter(|(_, row)| is_full(row));
    let numbers: Vec<(usize, String)> = full
        .take(3)
        .map(|(index, row)| (index, number(row)))
        .collect();
    match &numbers[..] {
        [(index, above), (_, first), (_, second)]
            if above.is_empty() && first == "1" && second == "2" =>
        {
            Some(*index)
        }
        _ => None,
    }
}
