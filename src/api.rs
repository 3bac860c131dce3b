//! The library's public face: read a list, make a puzzle, render it.

use std::sync::{Arc, LazyLock};

use crate::compose::{Job, Recipe, Source, compose};
use crate::language::{Language, Languages};
use crate::locale::{Phrase, phrase};
use crate::puzzle::symmetric::Style;
use crate::puzzle::{self, Kind, Size};
use crate::render::Format;
use crate::render::{self, ExportOptions};
use crate::upload::{self, Upload};
use crate::vocabulary::Level;
use crate::vocabulary::Lexicon;
use crate::wordlist::Hints;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(Languages::built_in()));

/// A refusal. Its text, in English, names the cause and the remedy.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(Phrase);

/// The words that a puzzle is made from.
#[derive(Clone, Debug)]
pub struct Words {
    language: Arc<Language>,
    source: Source,
    notes: Vec<Phrase>,
}

impl Words {
    /// Reads a list in any supported format: text, CSV, TSV, a spreadsheet, Anki, JSON or YAML.
    ///
    /// `language` is a tag or a name; without one, the script decides. A list that could be read in
    /// several ways is read in the likeliest, and the puzzle's [notes](Puzzle::notes) say so.
    pub fn read(bytes: &[u8], language: Option<&str>) -> Result<Self, Error> {
        let language = LEXICON.languages.find_given(language).map_err(Error)?;
        let Upload::List(sheet) =
            upload::open(bytes, &LEXICON, language.as_deref()).map_err(Error)?
        else {
            return Err(Error(phrase!("file-is-a-puzzle")));
        };
        let hints = Hints {
            language,
            ..Hints::default()
        };
        let mut list = sheet.read(&LEXICON, &hints).map_err(Error)?;
        list.notes.extend(list.doubt());
        Ok(Self {
            language: list.language,
            source: Source::List(list.words),
            notes: list.notes,
        })
    }

    /// The built-in vocabulary of a language.
    pub fn built_in(language: &str) -> Result<Self, Error> {
        Ok(Self {
            language: LEXICON.languages.find(language).map_err(Error)?,
            source: Source::Vocabulary,
            notes: Vec::new(),
        })
    }
}

/// How to make a puzzle. The same words and options always give the same one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Another seed gives another puzzle.
    pub seed: u64,
    /// A crossword's shape.
    pub style: Style,
    /// How hard the built-in words are, and how many directions a word search uses.
    pub level: Option<Level>,
    /// How many words to use.
    pub count: Option<usize>,
    /// Width and height; for a free-form crossword, the most that it may take.
    pub size: Option<(usize, usize)>,
    /// A topic of the built-in vocabulary, such as `animals`.
    pub topic: Option<String>,
    /// A lesson of the list, or of the built-in course: a number, a range such as `1-7`, or a name.
    pub lesson: Option<String>,
    /// The language of built-in clues, `pictures`, `sentences` or `readings`. English by default.
    pub clues: Option<String>,
    /// The most built-in words that may be added to connect a list.
    pub bridges: Option<usize>,
}

/// A verified crossword or word search.
#[derive(Clone, Debug)]
pub struct Puzzle {
    puzzle: Arc<puzzle::Puzzle>,
    language: Arc<Language>,
    notes: Vec<String>,
}

impl Puzzle {
    /// Makes a crossword.
    pub fn crossword(words: &Words, options: &Options) -> Result<Self, Error> {
        Self::make(Kind::Crossword, words, options)
    }

    /// Makes a word search.
    pub fn word_search(words: &Words, options: &Options) -> Result<Self, Error> {
        Self::make(Kind::WordSearch, words, options)
    }

    /// What the maker should know, such as which rows or words were left out and why.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The puzzle, unsolved, as the bytes of a file.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, Error> {
        render::export(
            &self.puzzle,
            &self.language,
            format,
            ExportOptions::default(),
        )
        .map_err(Error)
    }

    /// The puzzle with its answers: filled in, or in a PDF on a page of their own.
    pub fn render_with_key(&self, format: Format) -> Result<Vec<u8>, Error> {
        render::export(
            &self.puzzle,
            &self.language,
            format,
            ExportOptions {
                key: true,
                ..ExportOptions::default()
            },
        )
        .map_err(Error)
    }

    fn make(kind: Kind, words: &Words, options: &Options) -> Result<Self, Error> {
        let Options {
            seed,
            style,
            level,
            count,
            size,
            topic,
            lesson,
            clues,
            bridges,
        } = options.clone();
        let size = size.map(|(width, height)| Size { width, height });
        let recipe = Recipe {
            kind,
            style,
            level,
            count,
            size,
            topic,
            lesson,
            clues,
            bridges,
            ..Recipe::default()
        };
        let job = Job {
            language: words.language.clone(),
            recipe,
            source: words.source.clone(),
            seed,
            ..Job::default()
        };
        let made = compose(&LEXICON, &job).map_err(Error)?;
        let notes = words
            .notes
            .iter()
            .chain(&made.notes)
            .map(Phrase::to_string)
            .collect();
        Ok(Self {
            puzzle: Arc::new(made.puzzle),
            language: job.language,
            notes,
        })
    }
}
