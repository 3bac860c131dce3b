//! `crossword` and `wordsearch`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::RangedU64ValueParser;

use super::list::{Input, Reading, check_is_spared};
use super::{Outcome, one_of, print, remark};
use crate::compose::{self, Job, Recipe, Source};
use crate::config::{SetupError, read_text};
use crate::language::Language;
use crate::limits::VERSIONS;
use crate::locale::{Locale, phrase};
use crate::puzzle::symmetric::Style;
use crate::puzzle::{Kind, Puzzle, Size, UnverifiedPuzzle};
use crate::render::{self, ExportOptions, Format, Paper};
use crate::vocabulary::{Level, Lexicon};

pub const CROSSWORD_ONLY: [&str; 4] = ["style", "bridges", "pattern", "dictionary"];
pub const WORD_SEARCH_ONLY: [&str; 1] = ["show"];

/// Keeps the other kind's options out of a command's help.
pub fn hiding(names: &[&str]) -> impl FnMut(clap::Arg) -> clap::Arg {
    |option| {
        let is_foreign = names.contains(&option.get_id().as_str());
        option.hide(is_foreign)
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Shared,
    /// How many words to use
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// A grid to fill, of # and . (whole, or its top half)
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    /// The words to fill with: WORD or WORD;score on each line
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// Show the answers; in a PDF, on a page of their own
    #[arg(long)]
    key: bool,
    /// List the answers above the clues, in a PNG or a PDF
    #[arg(long)]
    word_bank: bool,
    /// How many different grids of the same words a PDF should hold
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..=VERSIONS as u64))]
    versions: usize,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", value_parser = one_of(&Paper::NAMES))]
    paper: Paper,
    /// Write a .png, .pdf, .html, .ipuz, .puz or .txt file; may be repeated
    #[arg(long, short, value_name = "FILE", value_parser = output)]
    output: Vec<(PathBuf, Format)>,
}

/// The options that `levels` takes too.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("words").args(["list", "language"]).required(true).multiple(true))]
pub struct Shared {
    /// A word list, or - for standard input; without it, the built-in words of --language
    list: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// A lesson of the list, or of the built-in course: a number, a range such as 1-7, or a name
    #[arg(long, conflicts_with = "topic")]
    lesson: Option<String>,
    /// The language of built-in clues, or "pictures", "sentences" or "readings" [default: English]
    #[arg(long, value_name = "LANGUAGE")]
    clues: Option<String>,
    /// The language of the meanings beside sentences and readings [default: English]
    #[arg(long, value_name = "LANGUAGE", requires = "clues")]
    meanings: Option<String>,
    /// A topic of the built-in vocabulary, such as animals
    #[arg(long, conflicts_with = "list")]
    topic: Option<String>,
    /// A crossword's shape
    #[arg(long, default_value = "freeform", value_parser = one_of(&Style::NAMES))]
    style: Style,
    /// How hard the built-in words are, and how many directions a word search uses
    #[arg(long, value_parser = one_of(&Level::NAMES))]
    level: Option<Level>,
    /// N or WxH; for a free-form crossword, the most that it may take
    #[arg(long)]
    size: Option<Size>,
    /// The same input and seed give the same puzzle [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most built-in words that may be added to connect a list; 0 for none
    #[arg(long, value_name = "N")]
    bridges: Option<usize>,
    /// The case of the grid's letters
    #[arg(long, value_parser = ["upper", "lower"])]
    case: Option<String>,
    /// What a word search lists
    #[arg(long, default_value = "clues", value_parser = ["clues", "words"])]
    show: String,
    /// The heading of the puzzle
    #[arg(long)]
    title: Option<String>,
}

pub enum Work {
    Make(Box<Job>),
    Convert(Box<Puzzle>),
}

impl Arguments {
    /// Names each option that some output cannot honour.
    fn remark_on_outputs(&self) {
        use Format::{Pdf, Png, Text};
        let options: [(&str, bool, &[Format]); 4] = [
            ("key", self.key, &[Text, Png, Pdf]),
            ("word-bank", self.word_bank, &[Png, Pdf]),
            ("paper", self.paper != Paper::A4, &[Pdf]),
            ("versions", self.versions > 1, &[Pdf]),
        ];
        let screen = [(PathBuf::from("standard output"), Text)];
        let outputs = if self.output.is_empty() {
            &screen
        } else {
            &self.output[..]
        };
        for (name, _, formats) in options.iter().filter(|(_, is_given, _)| *is_given) {
            for (path, _) in outputs
                .iter()
                .filter(|(_, format)| !formats.contains(format))
            {
                remark(format_args!(
                    "--{name} does not apply to {}.",
                    path.display()
                ));
            }
        }
    }

    /// The other kind's options that were given.
    fn ignored(&self, kind: Kind) -> impl Iterator<Item = &'static str> {
        let Self {
            source,
            pattern,
            dictionary,
            ..
        } = self;
        let given = [
            source.style != Style::Freeform,
            source.bridges.is_some(),
            pattern.is_some(),
            dictionary.is_some(),
        ];
        let foreign: Vec<_> = match kind {
            Kind::Crossword => WORD_SEARCH_ONLY
                .into_iter()
                .zip([source.show == "words"])
                .collect(),
            Kind::WordSearch => CROSSWORD_ONLY.into_iter().zip(given).collect(),
        };
        foreign
            .into_iter()
            .filter_map(|(name, is_given)| is_given.then_some(name))
    }
}

impl Shared {
    pub fn work(
        &self,
        lexicon: &Lexicon,
        kind: Kind,
        count: Option<usize>,
        outputs: &[&Path],
    ) -> Outcome<Work> {
        let mut recipe = Recipe {
            kind,
            count,
            style: self.style,
            level: self.level,
            size: self.size,
            topic: self.topic.clone(),
            lesson: self.lesson.clone(),
            clues: self.clues.clone(),
            meanings: self.meanings.clone(),
            bridges: self.bridges,
            lower_case: false,
            lists_words: self.show == "words",
            title: self
                .title
                .as_deref()
                .map(|title| crate::locale::shorten(title, 100)),
        };
        let (language, source) = match self
            .list
            .as_deref()
            .map(|path| self.reading.read(lexicon, path, outputs))
            .transpose()?
        {
            Some(Input::Puzzle(puzzle)) if puzzle.kind == kind => {
                let mut parts = UnverifiedPuzzle::from(puzzle);
                parts.title = recipe.title.unwrap_or(parts.title);
                return Ok(Work::Convert(Box::new(parts.try_into()?)));
            }
            Some(Input::Puzzle(puzzle)) => (
                lexicon.languages.get(&puzzle.language),
                Source::List(
                    puzzle
                        .answers
                        .iter()
                        .map(|answer| answer.word.clone())
                        .collect(),
                ),
            ),
            Some(Input::List(list, settings)) => {
                recipe.adopt(&settings);
                (list.language, Source::List(list.words))
            }
            None => (
                self.reading
                    .language(lexicon)?
                    .unwrap_or_else(|| lexicon.languages.get("en")),
                Source::Vocabulary,
            ),
        };
        recipe.lower_case = self
            .case
            .as_ref()
            .map_or(recipe.lower_case, |case| case == "lower");
        Ok(Work::Make(
            Job {
                language,
                recipe,
                source,
                seed: self.seed.unwrap_or_else(rand::random),
                ..Job::default()
            }
            .into(),
        ))
    }
}

pub fn run(lexicon: &Lexicon, kind: Kind, arguments: &Arguments) -> Outcome {
    arguments.ignored(kind).for_each(|name| {
        remark(format_args!(
            "--{name} does not apply to this kind of puzzle."
        ))
    });
    arguments.remark_on_outputs();
    let (job, puzzle) = make(lexicon, kind, arguments)?;
    let (puzzle, language) = (Arc::new(puzzle), &job.language);
    let locale = Locale::or_english(
        arguments
            .source
            .clues
            .as_ref()
            .map_or("en", |_| &puzzle.clue_language),
    );
    let finish = ExportOptions {
        key: arguments.key,
        word_bank: arguments.word_bank,
        paper: arguments.paper,
        locale,
    };
    let export = |format| match format {
        Format::Pdf => {
            let versions = compose::versions(lexicon, &job, puzzle.clone(), arguments.versions)?;
            render::worksheets(&versions, language, finish)
        }
        _ => render::export(&puzzle, language, format, finish),
    };
    if arguments.output.is_empty() {
        return print(export(Format::Text)?);
    }
    // Everything is rendered first, so that a refusal leaves no half-written set.
    let files: Vec<Vec<u8>> = arguments
        .output
        .iter()
        .map(|(_, format)| export(*format))
        .collect::<Result<_, _>>()?;
    for ((path, _), bytes) in arguments.output.iter().zip(files) {
        std::fs::write(path, bytes).map_err(SetupError::in_file(path))?;
    }
    Ok(())
}

fn make(lexicon: &Lexicon, kind: Kind, arguments: &Arguments) -> Outcome<(Job, Puzzle)> {
    let outputs: Vec<&Path> = arguments
        .output
        .iter()
        .map(|(path, _)| path.as_path())
        .collect();
    let read = |path: &Option<PathBuf>| -> Outcome<Option<String>> {
        let Some(path) = path else { return Ok(None) };
        check_is_spared(path, &outputs)?;
        Ok(Some(read_text(path)?))
    };
    match arguments
        .source
        .work(lexicon, kind, arguments.count, &outputs)?
    {
        Work::Convert(puzzle) => {
            compose::undrawable_clues(&puzzle).for_each(remark);
            let job = Job {
                language: lexicon.languages.get(&puzzle.language),
                seed: arguments.source.seed.unwrap_or_else(rand::random),
                ..Job::default()
            };
            Ok((job, *puzzle))
        }
        Work::Make(mut job) => {
            job.pattern = read(&arguments.pattern)?
                .map(|text| text.parse())
                .transpose()?;
            job.dictionary = read(&arguments.dictionary)?;
            let made = compose::compose(lexicon, &job)?;
            made.notes.iter().for_each(remark);
            if made.is_scattered {
                suggest_another_grid(&job.language);
            }
            Ok((*job, made.puzzle))
        }
    }
}

fn suggest_another_grid(language: &Language) {
    remark(phrase!("note-scattered"));
    match &language.in_letters {
        Some(tag) => remark(format_args!(
            "Try --language {tag}, or the wordsearch command."
        )),
        None => remark("Try the wordsearch command."),
    }
}

fn output(name: &str) -> Result<(PathBuf, Format), &'static str> {
    let format = match name
        .rsplit('.')
        .next()
        .unwrap_or_default()
        .to_lowercase()
        .as_str()
    {
        "png" => Format::Png,
        "pdf" => Format::Pdf,
        "html" | "htm" => Format::Html,
        "ipuz" => Format::Ipuz,
        "puz" => Format::Puz,
        "txt" => Format::Text,
        _ => return Err("the name must end in .png, .pdf, .html, .ipuz, .puz or .txt"),
    };
    Ok((name.into(), format))
}
