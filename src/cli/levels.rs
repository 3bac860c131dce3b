//! `levels`: a static site of numbered puzzles, which grow harder or follow lessons.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::make::{Shared, Work};
use super::site::{NewLevel, Site};
use super::{Outcome, remark};
use crate::compose::{Composed, Job, Source, compose};
use crate::locale::{Locale, Phrase, phrase};
use crate::puzzle::Kind;
use crate::puzzle::symmetric::Style;
use crate::render::{html, kind_name};
use crate::vocabulary::{Level, Lexicon};

/// Seeds to try for a level before deciding that the words have no new puzzle left in them.
const ATTEMPTS: u64 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many levels the folder should hold, counting those that it has. With --lesson, each is a lesson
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

/// How each level is made from its number.
struct Course<'a> {
    lexicon: &'a Lexicon,
    job: &'a Job,
    title: &'a str,
    /// If the levels follow lessons, one for each from `first_new` on.
    lessons: Option<Vec<Lesson>>,
    first_new: usize,
}

struct Lesson {
    choice: String,
    label: String,
}

pub fn run(lexicon: &Lexicon, arguments: &Arguments) -> Outcome {
    let kind = if arguments.wordsearch {
        Kind::WordSearch
    } else {
        Kind::Crossword
    };
    let Work::Make(job) = arguments.source.work(lexicon, kind, None, &[])? else {
        return Err(phrase!("file-is-a-puzzle").into());
    };
    let wanted = usize::from(arguments.count);
    let mut site = Site::open(&arguments.out, wanted)?;
    check_matches(lexicon, &site, &job)?;
    let old = site.index.levels.len();
    let clues = job.recipe.meanings.as_ref().or(job.recipe.clues.as_ref());
    let clues = clues.and_then(|name| lexicon.languages.find(name).ok());
    let locale = clues.map_or(Locale::english(), |language| {
        Locale::or_english(&language.tag)
    });
    match &job.recipe.title {
        Some(title) => site.index.title.clone_from(title),
        None if old == 0 => site.index.title = job.language.label(locale),
        None => {}
    }
    let mut lessons = lessons(lexicon, &job, locale)?;
    if let Some(lessons) = &mut lessons {
        lessons.retain(|lesson| !site.has_lesson(&lesson.label));
    }
    let course = Course {
        lexicon,
        job: &job,
        title: &site.index.title,
        lessons,
        first_new: old + 1,
    };
    let seen = site.index.levels.iter().map(|level| level.id.clone());
    let (levels, failure) = course.make_levels(old + 1..=wanted, seen.collect());
    site.add(&levels, &job.language)?;
    if levels.is_empty() && old > 0 && job.recipe.title.is_some() {
        site.write_index(&job.language, locale)?;
    }
    if failure.is_none() || !levels.is_empty() {
        let folder = arguments.out.display();
        remark(format_args!(
            "Added {} levels to the {old} in {folder}.",
            levels.len()
        ));
    }
    failure.map_or(Ok(()), |failure| Err(failure.into()))
}

/// A site is of one language and one kind of puzzle.
fn check_matches(lexicon: &Lexicon, site: &Site, job: &Job) -> Outcome {
    let Some(last) = site.last_puzzle(lexicon)? else {
        return Ok(());
    };
    if last.kind == job.recipe.kind && last.language == job.language.tag {
        return Ok(());
    }
    let language = lexicon.languages.get(&last.language);
    Err(format!(
        "That folder holds levels of another sort ({} · {}). Ask for the same, or choose another folder.",
        kind_name(last.kind),
        language.label(Locale::english())
    )
    .into())
}

/// `None` without `--lesson`, and for an exam's level, which is drawn from as a deck is.
fn lessons(lexicon: &Lexicon, job: &Job, locale: Locale) -> Result<Option<Vec<Lesson>>, Phrase> {
    let Some(first) = &job.recipe.lesson else {
        return Ok(None);
    };
    let syllabus = job.syllabus(lexicon)?;
    let lessons = syllabus
        .onwards(first)?
        .into_iter()
        .map(|place| &syllabus.lessons[place]);
    let lessons = lessons
        .filter(|lesson| !lesson.is_exam)
        .map(|lesson| Lesson {
            choice: lesson.choice(),
            label: lesson.label(locale),
        });
    Ok(Some(Vec::from_iter(lessons)).filter(|lessons| !lessons.is_empty()))
}

impl Course<'_> {
    /// As many as can be made in a row, and why there are no more.
    fn make_levels(
        &self,
        numbers: RangeInclusive<usize>,
        mut seen: BTreeSet<String>,
    ) -> (Vec<NewLevel>, Option<String>) {
        let progress = indicatif::ProgressBar::new(numbers.clone().count() as u64);
        let first_try = |number| {
            // A few words that were drawn may fail where others would not.
            let made = self.make(number, 0).or_else(|_| self.make(number, 1));
            progress.inc(1);
            made
        };
        let first_tries: Vec<_> = numbers.clone().into_par_iter().map(first_try).collect();
        progress.finish_and_clear();
        let mut levels = Vec::new();
        for (number, first_try) in numbers.zip(first_tries) {
            let first_try = match first_try {
                Ok(made) => made,
                Err(reason) => return (levels, Some(reason)),
            };
            let retries = (1..ATTEMPTS).filter_map(|attempt| self.make(number, attempt).ok());
            let mut tries = std::iter::once(first_try).chain(retries);
            let Some(made) = tries.find(|made| seen.insert(html::fingerprint(&made.puzzle))) else {
                let reason = format!(
                    "These words give no new puzzle for level {number}. Add words, or ask for fewer levels."
                );
                return (levels, Some(reason));
            };
            let lesson = self.lesson_of(number);
            // A lesson is meant to go in whole, so what was left out matters.
            if lesson.is_some() {
                made.notes.iter().for_each(remark);
            }
            levels.push(NewLevel {
                puzzle: Arc::new(made.puzzle),
                level: self.level_of(number),
                lesson: lesson.map(|lesson| lesson.label.clone()),
            });
        }
        (levels, None)
    }

    fn make(&self, number: usize, attempt: u64) -> Result<Composed, String> {
        let mut job = self.job.clone();
        job.seed = job
            .seed
            .wrapping_mul(1_000_003)
            .wrapping_add(number as u64 * ATTEMPTS + attempt);
        job.recipe.level = Some(self.level_of(number));
        let title = self.title;
        if self.lessons.is_none() {
            if let Source::List(words) = job.source {
                job.source = Source::Deck(words);
            }
            job.recipe.title = Some(format!("{title} · {number}"));
            let has_own_count = match job.recipe.kind {
                Kind::Crossword => job.recipe.style != Style::Freeform,
                Kind::WordSearch => false,
            };
            if !has_own_count {
                job.recipe.count = Some((4 + number).min(9 + number / 4).min(30));
            }
        } else {
            let lesson = self.lesson_of(number);
            let lesson =
                lesson.ok_or_else(|| format!("There is no lesson left for level {number}."))?;
            job.recipe.lesson = Some(lesson.choice.clone());
            job.recipe.title = Some(format!("{title} · {}", lesson.label));
        }
        compose(self.lexicon, &job).map_err(|refusal| refusal.to_string())
    }

    fn lesson_of(&self, number: usize) -> Option<&Lesson> {
        self.lessons.as_ref()?.get(number - self.first_new)
    }

    /// It depends on the number alone, so that levels added later carry on from the old ones.
    fn level_of(&self, number: usize) -> Level {
        self.job.recipe.level.unwrap_or(match number {
            _ if self.lessons.is_some() => Level::Easy,
            ..=15 => Level::Easy,
            16..=50 => Level::Medium,
            _ => Level::Hard,
        })
    }
}
