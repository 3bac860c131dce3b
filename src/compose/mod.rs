//! From what a user asked for to a verified puzzle: choose the words, clue them, and hand them to
//! the right generator.

mod admit;
mod bridges;
mod choices;
mod choose;
mod cue;
mod daily;
mod freeform;
mod lesson;
mod practice;
mod symmetric;
mod variety;
mod versions;
mod wordsearch;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use admit::{admit, can_be_drawn};
pub use choices::with_choices;
pub use daily::{FEWEST_DAILY_WORDS, History, Sequel, Series, next_in_series};
pub use practice::NewWords;
pub use versions::versions;

use crate::language::Language;
use crate::limits;
use crate::locale::{Phrase, phrase};
use crate::puzzle::symmetric::{Pattern, Style};
use crate::puzzle::{Answer, Dice, Grid, Kind, Puzzle, Seat, Size, UnverifiedPuzzle};
use crate::text::{self, Word};
use crate::vocabulary::{Cluer, Clues, CueKind, Level, Lexicon, Term, Vocabulary};
use crate::wordlist::{FileOptions, abridged};

/// The options of a puzzle, apart from its language and its words.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Recipe {
    pub kind: Kind,
    pub style: Style,
    pub level: Option<Level>,
    pub count: Option<usize>,
    pub size: Option<Size>,
    pub topic: Option<String>,
    /// A number, a range or a name.
    pub lesson: Option<String>,
    /// A language, `pictures`, `sentences` or `readings`.
    pub clues: Option<String>,
    /// The language of the meanings beside sentences and readings.
    pub meanings: Option<String>,
    pub bridges: Option<usize>,
    pub lower_case: bool,
    pub lists_words: bool,
    pub title: Option<String>,
}

impl Recipe {
    /// Takes a file's own settings wherever the user gave none.
    pub fn adopt(&mut self, settings: &FileOptions) {
        let size = match self.kind {
            Kind::Crossword => None,
            Kind::WordSearch => settings.size,
        };
        self.size = self
            .size
            .or(size.map(|(width, height)| Size { width, height }));
        self.count = self.count.or(settings.count);
        self.title = self.title.take().or_else(|| settings.title.clone());
        self.lower_case |= settings.lower_case;
    }

    fn cue(&self, lexicon: &Lexicon) -> Option<CueKind> {
        CueKind::find(lexicon, self.clues.as_deref()?)
    }

    fn clues(&self, lexicon: &Lexicon) -> Result<Clues, Phrase> {
        let name = match self.cue(lexicon) {
            Some(_) => &self.meanings,
            None => &self.clues,
        };
        name.as_deref()
            .map_or(Ok(Clues::English), |name| Clues::find(lexicon, name))
    }

    fn check(&self) -> Result<(), Phrase> {
        let most = match self.kind {
            Kind::Crossword => limits::CROSSWORD_SIDE,
            Kind::WordSearch => limits::WORD_SEARCH_SIDE,
        };
        if self
            .size
            .is_some_and(|size| size.longer_side() > most || size.width.min(size.height) < 3)
        {
            return Err(phrase!("size-out-of-range", least = 3_usize, most = most));
        }
        if self
            .count
            .is_some_and(|count| !(2..=limits::PUZZLE_WORDS).contains(&count))
        {
            return Err(phrase!("count-out-of-range", most = limits::PUZZLE_WORDS));
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default)]
pub enum Source {
    /// Used whole, if a puzzle can hold it.
    List(Vec<Word>),
    /// A few of its words are drawn.
    Deck(Vec<Word>),
    #[default]
    Vocabulary,
}

#[derive(Clone, Default)]
pub struct Job {
    pub language: Arc<Language>,
    pub recipe: Recipe,
    pub source: Source,
    pub seed: u64,
    /// Words that a server does not want from the vocabulary or in filler.
    pub blocked: Vec<String>,
    /// Keys of words that must not be drawn from the deck or the vocabulary.
    pub used: BTreeSet<String>,
    /// Words to practise. They all go in, and the deck or the vocabulary only tops them up.
    pub review: Vec<Word>,
    pub pattern: Option<Pattern>,
    /// A constructor's own fill: `WORD` or `WORD;score` on each line.
    pub dictionary: Option<String>,
    /// How long a free-form search goes on, where 1 is the most.
    pub effort: Option<f32>,
    /// For the title of a lesson.
    pub deck_name: Option<String>,
    /// Set by [`Job::narrowed`].
    pub lesson: Option<lesson::Lesson>,
}

impl Job {
    fn cluer(&self, lexicon: &Lexicon, vocabulary: Arc<Vocabulary>, clues: &Clues) -> Cluer {
        Cluer::new(lexicon, vocabulary, clues).at(self.recipe.level.unwrap_or_default())
    }

    /// Whether every word of the source is meant to go in.
    fn is_whole(&self) -> bool {
        match &self.lesson {
            Some(lesson) => lesson.is_whole,
            None => matches!(self.source, Source::List(_)),
        }
    }
}

pub struct Composed {
    pub puzzle: Puzzle,
    /// They may name answers, so they are for someone who knows the words already.
    pub notes: Vec<Phrase>,
    /// What anyone may be told.
    pub public_notes: Vec<Phrase>,
    /// Over a third of a list's words cross none of the rest, so another kind of grid would suit it.
    pub is_scattered: bool,
    /// What to give `lesson` for the one that follows.
    pub next_lesson: Option<String>,
}

/// What every step of making one puzzle needs.
struct Composer<'a> {
    lexicon: &'a Lexicon,
    job: &'a Job,
    clues: Clues,
    cue: Option<CueKind>,
    dice: Dice,
    notes: Vec<Phrase>,
    public_notes: Vec<Phrase>,
    /// The terms that were used, for the credit.
    borrowed: Vec<Term>,
    /// The words of a user's own that took their clues from spare terms.
    unread: Vec<String>,
    /// Stands in for the vocabulary, once it is known which few words need clues.
    excerpt: Option<Arc<Vocabulary>>,
}

pub fn compose(lexicon: &Lexicon, job: &Job) -> Result<Composed, Phrase> {
    let recipe = &job.recipe;
    recipe.check()?;
    if recipe.lesson.is_some() {
        return compose(lexicon, &job.clone().narrowed(lexicon)?);
    }
    let mut composer = Composer::new(lexicon, job)?;
    let arrangement = match recipe.kind {
        Kind::WordSearch => wordsearch::make(&mut composer),
        Kind::Crossword
            if recipe.style == Style::Freeform
                && job.pattern.is_none()
                && job.dictionary.is_none() =>
        {
            freeform::make(&mut composer)
        }
        Kind::Crossword => symmetric::make(&mut composer),
    };
    let (mut grid, mut answers) = arrangement.map_err(|refusal| match job.source {
        Source::List(_) => refusal.with_details(abridged(std::mem::take(&mut composer.notes))),
        _ => refusal,
    })?;
    let is_freeform = match recipe.kind {
        Kind::Crossword => recipe.style == Style::Freeform,
        Kind::WordSearch => false,
    };
    if is_freeform && matches!(job.source, Source::List(_)) {
        composer
            .notes
            .extend(admit::telling_clues(&job.language, &answers));
    }
    composer.note_unread_clues(&answers);
    if let Some(kind) = composer.cue {
        let remark = cue::add(&job.language, kind, &mut answers);
        composer.tell_everyone(remark);
    }
    if recipe.lower_case {
        let cells = grid
            .iter_mut()
            .flatten()
            .flatten()
            .chain(answers.iter_mut().flat_map(|answer| &mut answer.word.cells));
        cells.for_each(|cell| *cell = text::lower_case(&job.language, cell));
    }
    let is_used = |term: &Term| {
        answers
            .iter()
            .any(|answer| answer.word.spelling.to_lowercase() == term.spelling.to_lowercase())
    };
    let unverified = UnverifiedPuzzle {
        kind: recipe.kind,
        language: job.language.tag.clone(),
        clue_language: composer.clues.tag().to_owned(),
        title: recipe.title.clone().unwrap_or_default(),
        credit: Vocabulary::credit(
            &job.language,
            composer.borrowed.iter().copied().filter(is_used),
        ),
        lists_words: recipe.lists_words,
        grid,
        answers,
        ..UnverifiedPuzzle::default()
    };
    let puzzle = Puzzle::try_from(unverified)?;
    composer.notes.extend(undrawable_clues(&puzzle));
    let required = puzzle.required().count();
    Ok(Composed {
        next_lesson: job.lesson.as_ref().and_then(|lesson| lesson.next.clone()),
        is_scattered: is_freeform
            && !matches!(job.source, Source::Vocabulary)
            && 3 * puzzle.words_apart() > required,
        puzzle,
        notes: composer.notes,
        public_notes: composer.public_notes,
    })
}

/// Warnings for the clues that pictures cannot show whole.
pub fn undrawable_clues(puzzle: &Puzzle) -> impl Iterator<Item = Phrase> {
    puzzle.answers.iter().filter_map(|answer| {
        let clue = answer.clue();
        let character = crate::typeset::first_uncovered(&clue)?;
        Some(phrase!(
            "note-clue-undrawable",
            word = &answer.word.spelling,
            character = admit::describe(character)
        ))
    })
}

impl<'a> Composer<'a> {
    fn new(lexicon: &'a Lexicon, job: &'a Job) -> Result<Self, Phrase> {
        Ok(Self {
            lexicon,
            job,
            clues: job.recipe.clues(lexicon)?,
            cue: job.recipe.cue(lexicon),
            dice: Dice::new(job.seed),
            notes: Vec::new(),
            public_notes: Vec::new(),
            borrowed: job
                .lesson
                .iter()
                .flat_map(|lesson| lesson.terms.clone())
                .collect(),
            unread: Vec::new(),
            excerpt: None,
        })
    }

    fn vocabulary(&self) -> Arc<Vocabulary> {
        let whole = || self.lexicon.vocabulary(&self.job.language);
        self.excerpt.clone().unwrap_or_else(whole)
    }

    fn cluer(&self) -> Cluer {
        self.job.cluer(self.lexicon, self.vocabulary(), &self.clues)
    }

    fn tell_everyone(&mut self, note: Option<Phrase>) {
        self.notes.extend(note.clone());
        self.public_notes.extend(note);
    }

    fn clued(&mut self, term: &Term) -> Option<Word> {
        self.borrowed.push(*term);
        self.cluer().word(term)
    }

    /// For each term, whether it is blocked, an inflection of a blocked word, or already used.
    fn barred_terms(&self) -> Vec<bool> {
        let vocabulary = self.vocabulary();
        let blocked: BTreeSet<String> = self
            .job
            .blocked
            .iter()
            .map(|word| text::key(&self.job.language, word))
            .collect();
        let lemmas: BTreeSet<&str> = blocked
            .iter()
            .filter_map(|key| vocabulary.index_of(key))
            .map(|index| vocabulary.terms[index].spelling)
            .collect();
        let mut barred: Vec<bool> = vocabulary
            .terms
            .iter()
            .map(|term| lemmas.contains(term.spelling) || lemmas.contains(term.stem))
            .collect();
        if !self.job.used.is_empty() || !self.job.blocked.is_empty() {
            // Two terms can share a key, as papa and papá do, and the index knows only the first.
            for (term, barred) in vocabulary.terms.iter().zip(&mut barred) {
                let key = text::key(&self.job.language, term.key_form(&self.job.language));
                *barred |= blocked.contains(&key) || self.job.used.contains(&key);
            }
        }
        barred
    }

    /// Names the words of a list that were meant to be in the puzzle and are not.
    fn note_missing(&mut self, words: &[Word], wanted: usize, seats: &[Seat], size: Size) {
        if words.len() > wanted {
            return;
        }
        let missing = words
            .iter()
            .enumerate()
            .filter(|(index, _)| seats.iter().all(|seat| seat.word != *index));
        let count = missing.clone().count();
        if count > 0 && self.job.lesson.is_some() {
            self.public_notes.push(phrase!(
                "note-no-room-count",
                count = count,
                size = size.to_string()
            ));
        }
        self.notes.extend(missing.map(|(_, word)| {
            phrase!(
                "note-no-room",
                word = &word.spelling,
                size = size.to_string()
            )
        }));
    }
}

type Arrangement = Result<(Grid, Vec<Answer>), Phrase>;

fn answer(word: Word, seat: &Seat) -> Answer {
    Answer {
        word,
        start: seat.start,
        direction: seat.direction,
        bonus: false,
        cue: None,
        choices: None,
    }
}

#[cfg(test)]
mod tests;
