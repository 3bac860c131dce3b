//! `levels`: a static site of numbered puzzles.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::make::{Shared, Work};
use super::{Outcome, remark};
use crate::compose::{Job, Source, compose};
use crate::config::{SetupError, read_text};
use crate::locale::{Locale, phrase};
use crate::puzzle::symmetric::Style;
use crate::puzzle::{Kind, Puzzle};
use crate::render::{html, ipuz};
use crate::vocabulary::{Level, Lexicon};

/// Seeds to try for a level before deciding that the words have no new puzzle left in them.
const ATTEMPTS: u64 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many levels the folder should hold; those that it has already stay as they are
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=9999))]
    count: u16,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Make word searches instead of crosswords
    #[arg(long)]
    wordsearch: bool,
    #[command(flatten)]
    source: Shared,
}

#[derive(Default, Deserialize, Serialize)]
struct Index {
    title: String,
    levels: Vec<Listing>,
}

#[derive(Deserialize, Serialize)]
struct Listing {
    number: usize,
    id: String,
    file: String,
    page: String,
    level: Level,
    words: usize,
}

pub fn run(lexicon: &Lexicon, arguments: &Arguments) -> Outcome {
    let kind = if arguments.wordsearch {
        Kind::WordSearch
    } else {
        Kind::Crossword
    };
    let Work::Make(job) = arguments.source.work(lexicon, kind, None)? else {
        return Err(phrase!("file-is-a-puzzle").into());
    };
    let (folder, last) = (&arguments.out, usize::from(arguments.count));
    let index_path = folder.join("index.json");
    let mut index = Index {
        title: job
            .recipe
            .title
            .clone()
            .unwrap_or_else(|| job.language.label(Locale::english())),
        levels: Vec::new(),
    };
    if index_path.exists() {
        index = serde_json::from_str(&read_text(&index_path)?)
            .map_err(SetupError::in_file(&index_path))?;
    }
    let numbers = index.levels.len() + 1..=last;
    let progress = indicatif::ProgressBar::new(numbers.clone().count() as u64);
    let make = |number: usize, attempt: u64| {
        compose(lexicon, &job_for(&job, &index.title, number, attempt)).map(|made| made.puzzle)
    };
    let first_tries: Vec<Puzzle> = numbers
        .clone()
        .into_par_iter()
        .map(|number| make(number, 0).inspect(|_| progress.inc(1)))
        .collect::<Result<_, _>>()?;
    progress.finish_and_clear();

    std::fs::create_dir_all(folder).map_err(SetupError::in_file(folder))?;
    let mut seen: BTreeSet<String> = index.levels.iter().map(|level| level.id.clone()).collect();
    let mut added = Vec::new();
    for (number, first_try) in numbers.zip(first_tries) {
        let mut tries = std::iter::once(first_try)
            .chain((1..ATTEMPTS).filter_map(|attempt| make(number, attempt).ok()));
        let puzzle = tries.find(|puzzle| seen.insert(html::fingerprint(puzzle)));
        let puzzle = Arc::new(puzzle.ok_or_else(|| {
            format!("These words give no new puzzle for level {number}. Add words, or ask for fewer levels.")
        })?);
        let page = |number: usize| format!("{number:03}.html");
        let listing = Listing {
            number,
            id: html::fingerprint(&puzzle),
            file: format!("{number:03}.ipuz"),
            page: page(number),
            level: level_of(&job, number),
            words: puzzle.answers.len(),
        };
        let links = html::Links {
            next: (number < last).then(|| page(number + 1)),
            home: Some("index.html".into()),
        };
        write(&folder.join(&listing.file), &ipuz::write(&puzzle))?;
        write(
            &folder.join(&listing.page),
            &html::player(&puzzle, &job.language, &links),
        )?;
        added.push(listing);
    }
    remark(format_args!(
        "Added {} levels to the {} in {}.",
        added.len(),
        index.levels.len(),
        folder.display()
    ));
    index.levels.extend(added);
    write(
        &folder.join("index.html"),
        &html::level_index(&serde_json::to_value(&index)?, &index.title),
    )?;
    write(&index_path, &serde_json::to_string_pretty(&index)?)
}

/// Difficulty depends on the number alone, so that levels added later carry on from the old ones.
fn level_of(job: &Job, number: usize) -> Level {
    job.recipe.level.unwrap_or(match number {
        ..=15 => Level::Easy,
        16..=50 => Level::Medium,
        _ => Level::Hard,
    })
}

fn job_for(base: &Job, title: &str, number: usize, attempt: u64) -> Job {
    let mut job = Job {
        seed: base
            .seed
            .wrapping_mul(1_000_003)
            .wrapping_add(number as u64 * ATTEMPTS + attempt),
        ..base.clone()
    };
    if let Source::List(words) = job.source {
        job.source = Source::Deck(words);
    }
    job.recipe.level = Some(level_of(base, number));
    job.recipe.title = Some(format!("{title} · {number}"));
    if job.recipe.style == Style::Freeform {
        job.recipe.count = Some((4 + number).min(9 + number / 4).min(30));
    }
    job
}

/// By way of a neighbour, so that an interruption cannot leave half a file.
fn write(path: &Path, text: &str) -> Outcome {
    let partial = path.with_extension("partial");
    Ok(std::fs::write(&partial, text)
        .and_then(|()| std::fs::rename(&partial, path))
        .map_err(SetupError::in_file(path))?)
}
