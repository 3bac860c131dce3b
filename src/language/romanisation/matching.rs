//! Walks a word and a guess side by side, along every rule that fits both.

use super::{Letter, Romanisation, Step};

/// How far a guess is from a word's usual spelling. Less is closer.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Distance {
    /// Letters that are wrong, missing or extra.
    pub slips: usize,
    /// Spellings that are right, but not the usual ones.
    pub liberties: usize,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// In bytes.
    in_word: usize,
    in_guess: usize,
    distance: Distance,
}

struct Walk<'a> {
    rules: &'a Romanisation,
    word: &'a str,
    guess: &'a [Letter],
    most_slips: usize,
}

impl Romanisation {
    /// `None` if the guess cannot spell the [prepared](Self::prepare) word with this few slips.
    pub fn distance(&self, word: &str, guess: &[Letter], most_slips: usize) -> Option<Distance> {
        let walk = Walk {
            rules: self,
            word,
            guess,
            most_slips,
        };
        let whole_word = self.tables.len().checked_sub(1)?;
        let mut places = vec![Place::default()];
        for (index, character) in word.char_indices() {
            let here: Vec<Place> = places.extract_if(.., |at| at.in_word == index).collect();
            for at in here {
                if character.is_ascii() {
                    walk.copy(character, at, &mut places);
                } else {
                    walk.enter(whole_word, at, &mut places);
                }
            }
            places.retain(|at| at.in_word > index);
        }
        let with_leftovers = |at: Place| Distance {
            slips: at.distance.slips + guess.len() - at.in_guess,
            ..at.distance
        };
        let closest = places.into_iter().map(with_leftovers).min();
        closest.filter(|distance| distance.slips <= most_slips)
    }
}

impl Walk<'_> {
    /// A Latin letter in the word stands for itself, and a space for nothing.
    fn copy(&self, character: char, mut at: Place, reached: &mut Vec<Place>) {
        at.in_word += 1;
        self.spell(&Letter::all_in(&character.to_string()), at, &[], reached);
    }

    fn enter(&self, table: usize, at: Place, reached: &mut Vec<Place>) {
        let table = &self.rules.tables[table];
        let next = self.word[at.in_word..].chars().next();
        let indexed = next.and_then(|next| table.by_first_character.get(&next));
        for rule in indexed.into_iter().flatten().chain(&table.others) {
            self.follow(rule, at, reached);
        }
    }

    fn follow(&self, steps: &[Step], mut at: Place, reached: &mut Vec<Place>) {
        let Some((step, rest)) = steps.split_first() else {
            return keep_closest(reached, at);
        };
        let (before, after) = self.word.split_at(at.in_word);
        match step {
            Step::Written(text) if after.starts_with(text) => {
                at.in_word += text.len();
                self.follow(rest, at, reached);
            }
            Step::WordStart if before.is_empty() || before.ends_with(' ') => {
                self.follow(rest, at, reached);
            }
            Step::WordEnd if after.is_empty() || after.starts_with(' ') => {
                self.follow(rest, at, reached);
            }
            Step::Written(_) | Step::WordStart | Step::WordEnd => {}
            Step::Spelt(alternatives) => {
                for (rank, letters) in alternatives.iter().enumerate() {
                    let mut at = at;
                    at.distance.liberties += usize::from(rank > 0);
                    self.spell(letters, at, rest, reached);
                }
            }
            Step::Table(table) => {
                let mut ends = Vec::new();
                self.enter(*table, at, &mut ends);
                for end in ends {
                    self.follow(rest, end, reached);
                }
            }
        }
    }

    /// Finds these letters next in the guess, and then follows the rest of their rule.
    fn spell(&self, letters: &[Letter], at: Place, rest: &[Step], reached: &mut Vec<Place>) {
        let Some((letter, later)) = letters.split_first() else {
            return self.follow(rest, at, reached);
        };
        let typed = self.guess.get(at.in_guess);
        if typed.is_some_and(|&typed| letter.accepts(typed)) {
            return self.spell(later, at.past_a_letter(), rest, reached);
        }
        // A wrong first letter rules out most words at once, which keeps chat cheap.
        if at.distance.slips == self.most_slips || at.in_guess == 0 {
            return;
        }
        let mut slipped = at;
        slipped.distance.slips += 1;
        self.spell(later, slipped, rest, reached);
        if typed.is_some() {
            self.spell(later, slipped.past_a_letter(), rest, reached);
            self.spell(letters, slipped.past_a_letter(), rest, reached);
        }
    }
}

impl Place {
    fn past_a_letter(self) -> Self {
        Self {
            in_guess: self.in_guess + 1,
            ..self
        }
    }
}

fn keep_closest(places: &mut Vec<Place>, new: Place) {
    let is_same = |old: &&mut Place| old.in_word == new.in_word && old.in_guess == new.in_guess;
    match places.iter_mut().find(is_same) {
        Some(old) => old.distance = old.distance.min(new.distance),
        None => places.push(new),
    }
}
