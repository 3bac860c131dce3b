//! Cuts a message into answers, and tells them from chatter. It needs only the words' keys, so an
//! idle game need not be in memory.

use std::sync::Arc;

use super::kind::{crossword, word_search};
use super::{Game, Miss, Rules};
use crate::language::{Language, main_script};
use crate::limits::{ANSWERS_IN_CHAT, ANSWERS_IN_FORM, SPELLING_CHARACTERS};
use crate::puzzle::Kind;
use crate::text::{Fit, Guess, Keys, Medium, Strictness, is_latin};

const COMMAS: [char; 7] = [',', ';', '，', '、', '،', '၊', '；'];
/// Of an answer with no comma before the next, counting its clue's number or its place.
const MOST_WORDS: usize = 4;
/// In chat, this many words that fit no answer are a sentence and no guess.
const SENTENCE_WORDS: usize = 3;

#[derive(Clone)]
pub struct Sieve {
    pub rules: Rules,
    pub kind: Kind,
    language: Arc<Language>,
    keys: Arc<[Keys]>,
}

#[derive(Debug, PartialEq)]
pub struct Part {
    pub text: String,
    /// False only for text that the game would judge plain wrong.
    pub may_count: bool,
}

impl Game {
    pub fn sieve(&self) -> Sieve {
        Sieve {
            rules: self.rules,
            kind: self.puzzle.kind,
            language: self.language.clone(),
            keys: self.keys.clone(),
        }
    }
}

impl Sieve {
    /// Answers stand on lines or between commas. Spaces part them only where every word belongs to one.
    pub fn parts(&self, message: &str, medium: Medium) -> Vec<Part> {
        let most = match medium {
            Medium::Chat => ANSWERS_IN_CHAT,
            Medium::Form => ANSWERS_IN_FORM,
        };
        let message = message.replace("||", " ");
        let lines = message
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty());
        let pieces = lines.flat_map(|line| {
            let is_one = !line.contains(COMMAS)
                || self.fit(line, medium).is_some_and(Fit::is_right)
                || line
                    .split(COMMAS)
                    .take(most)
                    .any(|piece| self.is_sentence(piece.trim(), medium));
            line.split(move |c| !is_one && COMMAS.contains(&c))
        });
        let pieces = pieces.map(str::trim).filter(|piece| !piece.is_empty());
        pieces
            .flat_map(|piece| self.parts_of_piece(piece, medium))
            .take(most)
            .collect()
    }

    /// Whether a chat message is near one of the words, or is a word or two in their own script.
    pub fn is_guess(&self, message: &str) -> bool {
        let is_foreign = |script| script != "Latn" && self.language.uses_script(script);
        let is_guess = |part: &Part| {
            let text = part.text.as_str();
            part.may_count || (!is_wordy(text) && main_script([text]).is_some_and(is_foreign))
        };
        self.parts(message, Medium::Chat).iter().any(is_guess)
    }

    /// Why a part that cannot count is no answer. `None` for talk, which is no guess at all.
    pub fn miss(&self, part: &Part, medium: Medium) -> Option<Miss> {
        let is_romanised = self.language.scripts != ["Latn"] && is_latin(&part.text);
        if medium == Medium::Chat && is_wordy(&part.text) {
            None
        } else if is_romanised && self.rules.strictness != Strictness::Lenient {
            Some(Miss::NeedsScript)
        } else {
            Some(Miss::Wrong)
        }
    }

    fn is_sentence(&self, piece: &str, medium: Medium) -> bool {
        medium == Medium::Chat
            && is_wordy(piece)
            && !self
                .parts_of_piece(piece, medium)
                .iter()
                .any(|part| part.may_count)
    }

    fn parts_of_piece(&self, piece: &str, medium: Medium) -> Vec<Part> {
        let fit = self.fit(piece, medium);
        if !fit.is_some_and(Fit::is_right)
            && let Some(parts) = self.run_of_answers(piece, medium)
        {
            return parts;
        }
        let has_ends = match self.kind {
            Kind::Crossword => false,
            Kind::WordSearch => word_search::ends_in(piece).is_some(),
        };
        vec![Part {
            text: piece.to_owned(),
            may_count: fit.is_some() || has_ends,
        }]
    }

    fn run_of_answers(&self, piece: &str, medium: Medium) -> Option<Vec<Part>> {
        let words: Vec<&str> = piece.split_whitespace().collect();
        let mut rest = words.as_slice();
        let mut parts = Vec::new();
        while !rest.is_empty() {
            let longest = rest.len().min(MOST_WORDS).min(words.len() - 1);
            let is_answer = |&count: &usize| {
                self.fit(&rest[..count].join(" "), medium)
                    .is_some_and(Fit::is_right)
            };
            let answer = rest.split_off(..(1..=longest).rev().find(is_answer)?)?;
            parts.push(Part {
                text: answer.join(" "),
                may_count: true,
            });
            // The same few answers over and over are no run.
            if parts.len() > self.keys.len() {
                return None;
            }
        }
        Some(parts)
    }

    /// The best that the text fits any answer, open or not.
    fn fit(&self, text: &str, medium: Medium) -> Option<Fit> {
        if text.len() > 4 * SPELLING_CHARACTERS {
            return None;
        }
        let fit_of = |name: &str| {
            let guess = Guess::new(&self.language, name, self.rules.strictness, medium)?;
            self.keys.iter().filter_map(|keys| keys.fit(&guess)).min()
        };
        match self.kind {
            Kind::Crossword => crossword::readings(text)
                .filter_map(|(name, _)| fit_of(name))
                .min(),
            Kind::WordSearch => {
                let fit_of_find = |(name, squares): &(String, Vec<_>)| match squares.len() {
                    2 if !name.contains(char::is_alphanumeric) => Some(Fit::Typed),
                    _ => fit_of(name),
                };
                word_search::readings(text)
                    .iter()
                    .filter_map(fit_of_find)
                    .min()
            }
        }
    }
}

fn is_wordy(text: &str) -> bool {
    text.split_whitespace().nth(SENTENCE_WORDS - 1).is_some()
}
