//! What a bracket beside a word holds.

use super::grammar::is_ending;
use super::{ALTERNATIVES, Entry};
use crate::language::{Label, Phonetic, main_script};
use crate::text::is_label;
use crate::wordlist::notation::{self, Bracket};

impl Entry<'_> {
    /// A bracket is a reading, another spelling, an article, a plural, or a remark that goes into the clue.
    pub(super) fn take_brackets(&mut self) {
        let written = self.word.spelling.clone();
        let bare = notation::without_brackets(&written);
        if let ("", [only]) = (bare.as_str(), &notation::brackets(&written)[..]) {
            only.text.clone_into(&mut self.word.spelling);
        }
        if bare.is_empty() || bare == written {
            return;
        }
        self.word.spelling = bare;
        let has_clue = !self.word.clue.is_empty();
        for bracket in notation::brackets(&written).iter().take(ALTERNATIVES) {
            let text = bracket.text;
            let is_reading = written[bracket.whole.clone()].starts_with('/')
                || notation::is_phonetic(text)
                || self.is_respelling(&written[bracket.whole.clone()])
                || if has_clue {
                    self.could_spell(text)
                } else {
                    self.surely_spells(text)
                };
            let (label, rest) = text.split_once(' ').unwrap_or_default();
            if self.is_han_spelling(text) {
                self.take_variant(text);
            } else if is_reading && self.word.reading.is_empty() {
                self.word.reading = text.to_owned();
            } else if self.is_article(bracket) {
                self.word.article = text.to_owned();
            } else if is_ending(text) {
                self.take_ending(text);
            } else if self.language.grammar_label(label) == Some(Label::Plural)
                && !is_label(self.language, rest)
            {
                self.word.plural = rest.to_owned();
            } else if !text.is_empty() {
                let is_labelled = self.take_labels(text);
                self.word.clue = match self.word.clue.as_str() {
                    "" if is_labelled && text.len() < 5 => String::new(),
                    "" => text.to_owned(),
                    clue => format!("{clue} ({text})"),
                };
                self.take_optional_part(&written, bracket, is_labelled);
            }
        }
    }

    /// After the word, `(to)` and `(a)` are more likely prepositions.
    fn is_article(&self, bracket: &Bracket<'_>) -> bool {
        let may_follow = bracket.text.len() > 1 && self.language.base_tag() != "en";
        self.language.articles.is_article(bracket.text) && (bracket.whole.start == 0 || may_follow)
    }

    /// Korean dictionaries show a sound in Hangul: `국물[궁물]`.
    fn is_respelling(&self, bracket: &str) -> bool {
        self.language.phonetic == Some(Phonetic::Hangul)
            && bracket.starts_with('[')
            && bracket.len() == self.first_form().len() + 2
            && main_script([bracket]) == Some("Hang")
            && !is_label(self.language, bracket.trim_matches(['[', ']']))
    }

    /// `sich freuen` is right for `(sich) freuen`, and `colour` for `colo(u)r`.
    fn take_optional_part(&mut self, written: &str, bracket: &Bracket<'_>, is_label: bool) {
        let (before, text, after) = (
            &written[..bracket.whole.start],
            bracket.text,
            &written[bracket.whole.end..],
        );
        let is_inside_word = !before.is_empty() && !before.ends_with(' ');
        let is_part = main_script([text]) == main_script([self.word.spelling.as_str()])
            && !text.contains(['.', ',', '/', ';']);
        if is_part && (is_inside_word || !is_label) {
            self.word
                .alternatives
                .push(notation::without_brackets(&format!(
                    "{before}{text}{after}"
                )));
        }
    }
}
