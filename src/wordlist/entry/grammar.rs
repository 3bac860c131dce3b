//! A word's article, gender, plural and part of speech.

use std::sync::LazyLock;

use regex::Regex;

use super::Entry;
use crate::language::Label;
use crate::text::{Word, pattern};
use crate::wordlist::notation;

/// `el/la estudiante`: two articles before one noun.
static TWO_ARTICLES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\p{Latin}{1,3}) ?/ ?(\p{Latin}{1,3}) ([^/,]+)"));

/// `alto/a` and `el/la profesor/a`: a word with its feminine ending.
static FEMININE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(\p{Latin}{1,3}) ?/ ?(\p{Latin}{1,3}) )?(\p{Latin}{2,}?)(o|or) ?/ ?-?a$")
});

impl Entry<'_> {
    /// False if the text is not all labels.
    pub(super) fn take_labels(&mut self, text: &str) -> bool {
        let label = |word: &str| {
            self.language
                .grammar_label(word)
                .or_else(|| crate::language::BUILT_IN.glossary().label(word))
        };
        let labels = notation::labels(text, label).unwrap_or_default();
        for label in &labels {
            let (field, value) = match label {
                Label::Masculine => (&mut self.word.gender, "m"),
                Label::Feminine => (&mut self.word.gender, "f"),
                Label::Neuter => (&mut self.word.gender, "n"),
                Label::Part => (&mut self.word.part, text.trim_matches(['.', '(', ')'])),
                Label::Plural | Label::Remark | Label::Placeholder => continue,
            };
            if field.is_empty() {
                value.clone_into(field);
            }
        }
        // `m/f` says more than either.
        if labels.contains(&Label::Masculine) && labels.contains(&Label::Feminine) {
            self.word.gender = "m/f".to_owned();
        }
        !labels.is_empty()
    }

    /// `escalier m.` and `borrow v.` Without its dot a label must be a gender's, since `art` is a word too.
    pub(super) fn take_trailing_labels(&mut self) {
        while let Some((rest, last)) = self.word.spelling.rsplit_once(' ') {
            let labels = notation::labels(last, |word| self.language.grammar_label(word))
                .unwrap_or_default();
            let is_gender = labels.first().is_some_and(|label| label.is_of_noun());
            let is_marked = (last.ends_with('.') && !notation::is_sentence(&self.word.spelling))
                || (is_gender && last.len() <= 3);
            if labels.is_empty()
                || labels.contains(&Label::Placeholder)
                || !is_marked
                || !last.starts_with(char::is_lowercase)
            {
                return;
            }
            let (rest, last) = (
                rest.trim_end_matches([',', ' ']).to_owned(),
                last.to_owned(),
            );
            self.take_labels(&last);
            self.word.spelling = rest;
        }
    }

    /// Takes a further form that is no answer by itself. False for one that is.
    pub(super) fn take_grammar(&mut self, form: &str, word: &Word, follows_comma: bool) -> bool {
        let (language, articles) = (self.language, &self.language.articles);
        let is_long = word.cells.len() > 2;
        let first_word = form.split(' ').next().unwrap_or(form);
        // `der Hund, die Hunde`, but not `der Lehrer, die Lehrerin`.
        let is_plural = language.capital_nouns
            && follows_comma
            && articles.split(&word.spelling).is_some()
            && !form.ends_with("in");
        if articles.is_article(form) && !articles.is_article(&word.spelling) {
            self.word.article = form.to_owned();
        } else if is_long
            && form.len() <= 4
            && language.own_label(form).is_some_and(Label::is_of_noun)
        {
            self.take_labels(form);
        } else if is_ending(form) || is_plural {
            self.take_ending(form);
        } else {
            // What `grand/e` and `attendre qn/qc` leave.
            let is_letter = is_long && matches!(form.as_bytes(), [b'a'..=b'z']);
            return is_letter || language.grammar_label(first_word) == Some(Label::Placeholder);
        }
        true
    }

    pub(super) fn take_ending(&mut self, ending: &str) {
        if self.language.capital_nouns && self.word.plural.is_empty() {
            self.word.plural = ending.to_owned();
        }
    }

    /// `el/la estudiante` as `el estudiante/la estudiante`, and `alto/a` as `alto/alta`.
    pub(super) fn with_each_gender(&self) -> String {
        let spelling = &self.word.spelling;
        if let Some(found) = FEMININE.captures(spelling) {
            let feminine = if &found[4] == "o" { "a" } else { "ora" };
            let article = |group| {
                found
                    .get(group)
                    .map_or(String::new(), |article| format!("{} ", article.as_str()))
            };
            let stem = &found[3];
            return format!(
                "{}{stem}{}/{}{stem}{feminine}",
                article(1),
                &found[4],
                article(2)
            );
        }
        match TWO_ARTICLES.captures(spelling) {
            Some(found) if self.language.articles.is_article(&found[1]) => {
                TWO_ARTICLES.replace(spelling, "$1 $3/$2 $3").into_owned()
            }
            _ => spelling.clone(),
        }
    }
}

/// As in `die Lampe, -n` or `der Apfel, ¨-`.
pub(super) fn is_ending(form: &str) -> bool {
    form.starts_with(['-', '–', '¨']) || form.starts_with("\"-")
}
