//! The one judge of how to read a list.

use std::sync::Arc;

use super::column::Column;
use super::notation::headword;
use super::outline::Outline;
use super::{Encoding, Hints};
use crate::language::{Language, Role};
use crate::vocabulary::Lexicon;

pub struct Judge<'a> {
    pub lexicon: &'a Lexicon,
    pub hints: &'a Hints,
}

impl Judge<'_> {
    /// The language of a list with these answers.
    pub fn language_of(&self, answers: &Column<'_>) -> Arc<Language> {
        let headed = answers
            .heading
            .language
            .as_ref()
            .filter(|language| answers.in_script_of(language) > 0.5);
        let by_script = || {
            self.lexicon
                .languages
                .for_script(answers.script, self.hints.usual_language.as_ref())
        };
        self.hints
            .language
            .as_ref()
            .or(headed)
            .cloned()
            .unwrap_or_else(by_script)
    }

    /// The evidence that this column holds the answers. A point is about one good reason.
    pub fn answers(&self, outline: &Outline, answers: &Column<'_>, columns: &[Column<'_>]) -> f32 {
        let language = self.language_of(answers);
        let entries = outline.rows.len() as f32;
        let skipped = outline.doubtful_rows as f32;
        let explained =
            (entries * answers.wordlike(&language) + 0.6 * skipped) / (entries + skipped);
        let is_grammar =
            answers.labels > 0.7 || answers.share(|text| language.articles.is_article(text)) > 0.7;
        let trust = self.trust(answers);
        let known = if trust > 0.0 {
            answers.known_in(&self.lexicon.vocabulary(&language))
        } else {
            0.0
        };
        let foreign = if trust > 0.0 {
            self.foreign(answers, &language)
        } else {
            0.0
        };
        weigh([
            (6.0, explained),
            (-4.0, answers.repeats),
            (-2.0, f32::from(is_grammar)),
            (-2.0, answers.phonetic),
            (if columns.len() > 2 { -2.0 } else { 0.0 }, answers.numbers),
            // A separator in the first column shows that the lines were cut at the wrong sign.
            (
                -1.5,
                columns
                    .first()
                    .filter(|_| columns.len() > 2)
                    .map_or(0.0, |first| first.unsplit),
            ),
            (1.0, self.script(answers)),
            (3.0, self.header_of_answers(answers)),
            (
                if is_english(&language) { 0.6 } else { 1.5 } * trust,
                (2.0 * known).min(1.0),
            ),
            (-1.5 * trust, (foreign - known).max(0.0)),
            (
                -1.5,
                if is_english(&language) && trust > 0.0 {
                    describing(answers)
                } else {
                    0.0
                },
            ),
            (-0.15, answers.index.min(3) as f32),
        ])
    }

    /// The evidence that this column holds their clues.
    pub fn clues(&self, answers: &Column<'_>, clues: &Column<'_>, columns: usize) -> f32 {
        let language = self.language_of(answers);
        let vocabulary = self.lexicon.vocabulary(&language);
        let trust = self.trust(answers);
        let english = self.english(clues, &language);
        let is_in_other_script = clues.script.is_some() && clues.in_script_of(&language) < 0.5;
        let is_foreign_list = !is_english(&language) && !is_in_other_script;
        let own = if is_foreign_list && trust > 0.0 {
            (clues.known_in(&vocabulary) - english).max(0.0)
        } else {
            0.0
        };
        let gloss = if trust > 0.0 {
            clues.glosses(answers, &vocabulary)
        } else {
            0.0
        };
        // A loan word is its own reading, and a Chinese meaning may be as long as a Korean word.
        let readings =
            if clues.script != Some("Hani") && clues.readings_of(answers, &language) > 0.6 {
                1.0 - english
            } else {
                0.0
            };
        let echoes = clues
            .examples_of(answers)
            .max(clues.forms_of(answers) * (1.0 - gloss));
        let is_before = clues.index < answers.index && clues.script.is_some();
        let fields = weigh([
            (1.4, 1.0),
            (if is_english(&language) { 0.6 } else { 3.0 } * trust, gloss),
            (
                1.0 * trust,
                if trust > 0.0 {
                    self.foreign(clues, &language)
                } else {
                    0.0
                },
            ),
            (0.8, f32::from(is_in_other_script)),
            (-0.5, own),
            (-1.5, clues.unsplit),
            (-2.0, clues.repeats),
            (-3.5, clues.bookkeeping),
            (if columns > 2 { -2.5 } else { -0.4 }, clues.numbers),
            (
                if columns > 2 { -3.5 } else { -1.0 },
                f32::from(clues.labels > 0.7),
            ),
            (-3.5, f32::max(readings, f32::from(clues.phonetic > 0.5))),
            (-1.0, echoes * (1.0 - clues.unsplit)),
            (2.5, header_of_clues(clues, &language)),
            (-0.05, clues.index.abs_diff(answers.index) as f32),
        ]);
        weigh([(clues.filled, fields), (-0.8, f32::from(is_before))])
    }

    /// The evidence that there are no clues. The second of two columns is seldom anything else.
    pub fn no_clues(&self, columns: &[Column<'_>]) -> f32 {
        match columns {
            [first, second] => -first.filled.min(second.filled),
            _ => 0.0,
        }
    }

    /// Whether even the best way may be wrong, as it is in a list whose layout none of ours fits.
    pub fn is_poor(&self, outline: &Outline, answers: &Column<'_>) -> bool {
        let is_unnamed = !answers.heading.is_known();
        let has_signs = |text: &str| headword(text).contains(|c| "@#+*<>=;{}[]\\".contains(c));
        answers.share(has_signs) > 0.4
            || outline.doubtful_rows > 4 + outline.rows.len() / 2
            || (is_unnamed
                && (answers.repeats > 0.3 || answers.wordlike(&self.language_of(answers)) < 0.5))
    }

    /// How far the vocabulary counts. With no language named, English words may as well be a foreign list's clues.
    fn trust(&self, answers: &Column<'_>) -> f32 {
        match (&self.hints.language, &self.hints.usual_language) {
            (Some(_), _) => 1.0,
            (None, None)
                if answers.script == Some("Latn") && answers.heading.language.is_none() =>
            {
                0.0
            }
            (None, _) => 0.5,
        }
    }

    /// Words of the language that the meanings are likely in: English, or for an English list any other.
    fn foreign(&self, column: &Column<'_>, language: &Arc<Language>) -> f32 {
        if !is_english(language) {
            return self.english(column, language);
        }
        if column.script != Some("Latn")
            || column.known_in(&self.lexicon.vocabulary(language)) > 0.5
        {
            return 0.0;
        }
        let others = self
            .lexicon
            .languages
            .all()
            .filter(|other| other.scripts == ["Latn"] && other.tag != "en");
        others
            .map(|other| column.written_in(other))
            .fold(0.0, f32::max)
    }

    /// Of a column in a list that is not English.
    pub fn english(&self, column: &Column<'_>, language: &Language) -> f32 {
        if is_english(language) || column.script != Some("Latn") {
            return 0.0;
        }
        column.written_in(&self.lexicon.languages.get("en"))
    }

    fn script(&self, answers: &Column<'_>) -> f32 {
        let is_not_latin = answers.script.is_some_and(|script| script != "Latn");
        let usual = self
            .hints
            .usual_language
            .as_ref()
            .map_or(0.0, |usual| answers.in_script_of(usual));
        match &self.hints.language {
            // Preeti is Nepali in Latin letters.
            Some(_) if self.hints.encoding == Some(Encoding::Preeti) => 0.0,
            Some(language) if answers.script.is_none() && !language.scripts.is_empty() => -3.0,
            Some(language) => 7.0 * (answers.in_script_of(language) - 1.0),
            None if answers.script.is_none() => -1.0,
            None => weigh([(1.2, f32::from(is_not_latin)), (2.5, usual)]),
        }
    }

    fn header_of_answers(&self, answers: &Column<'_>) -> f32 {
        let heading = &answers.heading;
        let is_own = |wanted: &Option<Arc<Language>>| {
            Some(wanted.as_ref()?.base_tag() == heading.language.as_ref()?.base_tag())
        };
        let says_english = heading
            .language
            .as_ref()
            .is_some_and(|language| language.tag == "en");
        match (heading.role, is_own(&self.hints.language)) {
            (None | Some(Role::Answer | Role::Clue), Some(true)) => 1.0,
            (_, Some(false)) => -1.0,
            (None | Some(Role::Answer), None)
                if is_own(&self.hints.usual_language) == Some(true) =>
            {
                1.0
            }
            (None, None) if says_english => -0.3,
            (None, None) if heading.language.is_none() => 0.0,
            (None | Some(Role::Answer), None) => 0.7,
            // A list of phrases may call them so, and kana may be the only spelling.
            (Some(Role::Example | Role::Variant), _) => -0.2,
            (Some(Role::Reading), _) if answers.script == Some("Kana") => 0.0,
            (Some(Role::Clue), _) => -0.7,
            (Some(_), _) => -1.0,
        }
    }
}

/// In an English list both sides are English, and the words often rarer than their clues. So the vocabulary tells less.
fn is_english(language: &Language) -> bool {
    language.base_tag() == "en"
}

/// The share of English fields that begin as a definition does: `a city`.
fn describing(column: &Column<'_>) -> f32 {
    let is_article = |word: &str| ["a", "an"].contains(&word.to_lowercase().as_str());
    column.share(|text| {
        text.split_once(' ')
            .is_some_and(|(first, _)| is_article(first))
    })
}

fn header_of_clues(clues: &Column<'_>, language: &Language) -> f32 {
    let heading = &clues.heading;
    let is_foreign = heading
        .language
        .as_ref()
        .map(|own| own.base_tag() != language.base_tag());
    match (heading.role, is_foreign) {
        (Some(Role::Clue), _) if heading.is_whole => 1.0,
        (Some(Role::Clue), _) => 0.6,
        (None | Some(Role::Answer), Some(true)) => 0.9,
        (None, None) => 0.0,
        (None | Some(Role::Answer), _) => -0.3,
        (Some(Role::Example | Role::Other), _) => -0.6,
        (Some(_), _) => -1.0,
    }
}

fn weigh<const N: usize>(evidence: [(f32, f32); N]) -> f32 {
    evidence.iter().map(|(weight, share)| weight * share).sum()
}
