//! What the columns beside the answers and the clues hold.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::column::Column;
use super::notation::{self, headword};
use super::score::Judge;
use super::survey::names_a_lesson;
use super::table::Row;
use crate::language::{Label, Language, Role, main_script};

#[derive(Clone)]
pub struct Roles {
    pub language: Arc<Language>,
    columns: BTreeMap<Role, usize>,
    /// Columns of text that were left unread with no header to say that they should be.
    pub unused: Vec<usize>,
    /// With either of these, a row that is the wrong way round shows.
    pub scripts_differ: bool,
    pub has_english_clues: bool,
}

impl Roles {
    pub fn new(
        judge: &Judge<'_>,
        columns: &[Column<'_>],
        answers: &Column<'_>,
        clues: Option<&Column<'_>>,
    ) -> Self {
        let language = judge.language_of(answers);
        let mut roles = Self {
            columns: [(Role::Answer, answers.index)].into(),
            unused: Vec::new(),

            scripts_differ: clues.is_some_and(|clues| clues.in_script_of(&language) < 0.7),
            has_english_clues: clues.is_some_and(|clues| judge.english(clues, &language) > 0.4),
            language,
        };
        roles
            .columns
            .extend(clues.map(|clues| (Role::Clue, clues.index)));
        let mut others: Vec<&Column<'_>> = columns
            .iter()
            .filter(|column| !roles.columns.values().any(|&taken| taken == column.index))
            .collect();
        // Of two readings, kana fills the grid. Of two examples, one is the other's translation.
        others.sort_by_key(|column| {
            column.in_script_of(&roles.language) < 0.5
                || judge.english(column, &roles.language) > 0.7
        });
        for column in others {
            match role_of(judge, column, answers, &roles.language) {
                Some(Role::Other) => {}
                Some(role) if roles.column(role).is_none() => {
                    roles.columns.insert(role, column.index);
                }
                _ => roles.unused.push(column.index),
            }
        }
        roles.unused.sort_unstable();
        roles
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns.get(&role).copied()
    }

    pub fn field<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.column(role).map_or("", |column| row.field(column))
    }
}

fn role_of(
    judge: &Judge<'_>,
    column: &Column<'_>,
    answers: &Column<'_>,
    language: &Language,
) -> Option<Role> {
    let glossary = judge.lexicon.languages.glossary();
    let is_gender = |text: &str| {
        let labels = notation::labels(text, |word| {
            language.own_label(word).or_else(|| glossary.label(word))
        });
        labels.is_some_and(|labels| {
            matches!(
                labels[0],
                Label::Masculine | Label::Feminine | Label::Neuter
            )
        })
    };
    let is_han_spelling = |answer: &str, text: &str| {
        let has_han = text
            .chars()
            .any(|c| crate::language::script_of(c) == Some("Hani"));
        let is_as_long =
            main_script([answer]) != Some("Kana") && answer.chars().count() == text.chars().count();
        has_han
            && (is_as_long
                || crate::text::could_spell(language, &headword(text), answer) == Some(true))
    };
    let is_english = judge.english(column, language) > 0.6;
    let role = match column.heading.role {
        _ if column.share(|text| language.articles.is_article(text)) > 0.7 => Role::Article,
        None | Some(Role::Part | Role::Gender) if column.share(is_gender) > 0.7 => Role::Gender,
        Some(Role::Other | Role::Total) => Role::Other,
        Some(role) if !matches!(role, Role::Answer | Role::Clue) => role,
        _ if column.numbers + column.bookkeeping > 0.7 => Role::Other,
        _ if column.labels > 0.7 => Role::Part,
        _ if column.share(|text| names_a_lesson(text, glossary)) > 0.7 => Role::Lesson,
        _ if answers.script != Some("Latn")
            && column.share_beside(answers, is_han_spelling) > 0.7 =>
        {
            Role::Variant
        }
        _ if column.phonetic > 0.5
            || (column.readings_of(answers, language) > 0.6 && !is_english) =>
        {
            Role::Reading
        }
        _ if column.share(|text| text.starts_with(['-', '¨'])) > 0.5 && language.capital_nouns => {
            Role::Plural
        }
        _ if column.examples_of(answers) > 0.4 => Role::Example,
        _ => return None,
    };
    Some(role)
}
