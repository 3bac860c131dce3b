//! Makes a job a practice: the words that are due, and then new ones in the order of their lessons.

use super::{Job, Source};
use crate::locale::Phrase;
use crate::text::Word;
use crate::vocabulary::{Lexicon, Syllabus, Term};

const USUAL_WORDS: usize = 15;

/// Which built-in words top a practice up. A deck's always come in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewWords {
    Any,
    FollowTheCourse,
}

impl Job {
    /// Gives how many of the words that are `due` go in.
    pub fn practise(
        &mut self,
        lexicon: &Lexicon,
        due: Vec<Word>,
        new_words: NewWords,
    ) -> Result<usize, Phrase> {
        let wanted = self.recipe.count.unwrap_or(USUAL_WORDS);
        if let Some(lesson) = &mut self.lesson {
            lesson.is_whole = false;
        }
        // Cut afresh, since a word may have been met in lower case or in jamo.
        let recut = due
            .into_iter()
            .filter_map(|word| word.recut(&self.language).ok());
        self.review = recut.take(wanted).collect();
        let reviewed = self.review.len();
        let room = wanted - reviewed;
        let next = match (&self.source, new_words) {
            (Source::Deck(words), _) => self.next_in_deck(words, room),
            (Source::Vocabulary, NewWords::FollowTheCourse) => {
                self.next_in_course(lexicon, room)?
            }
            (Source::Vocabulary, NewWords::Any) | (Source::List(_), _) => Vec::new(),
        };
        self.review.extend(next);
        Ok(reviewed)
    }

    fn next_in_deck(&self, words: &[Word], count: usize) -> Vec<Word> {
        let reviewed: Vec<String> = self
            .review
            .iter()
            .map(|word| word.key(&self.language))
            .collect();
        let is_new = |word: &&Word| {
            let key = word.key(&self.language);
            !self.used.contains(&key) && !reviewed.contains(&key)
        };
        let in_order = Syllabus::of_list(words)
            .in_order()
            .map(|index| &words[index]);
        in_order.filter(is_new).take(count).cloned().collect()
    }

    fn next_in_course(&self, lexicon: &Lexicon, count: usize) -> Result<Vec<Word>, Phrase> {
        let vocabulary = lexicon.vocabulary(&self.language);
        let is_new = |term: &Term| {
            let word = term.word(&self.language);
            word.is_some_and(|word| !self.used.contains(&word.key(&self.language)))
        };
        let in_order = Syllabus::of_course(&vocabulary)
            .in_order()
            .map(|index| vocabulary.terms[index]);
        self.clued(
            lexicon,
            &in_order.filter(is_new).take(count).collect::<Vec<_>>(),
        )
    }
}
