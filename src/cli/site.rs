//! The folder that `levels` writes: its index and its pages. It never overwrites what is not its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Outcome;
use crate::config::{SetupError, read_text};
use crate::language::Language;
use crate::locale::{Locale, name_of, phrase};
use crate::puzzle::Puzzle;
use crate::render::{html, ipuz};
use crate::upload::{self, Upload};
use crate::vocabulary::{Level, Lexicon};

pub struct Site {
    folder: PathBuf,
    pub index: Index,
}

#[derive(Default, Deserialize, Serialize)]
pub struct Index {
    pub title: String,
    pub levels: Vec<Listing>,
}

#[derive(Deserialize, Serialize)]
pub struct Listing {
    number: usize,
    pub id: String,
    file: String,
    page: String,
    level: Level,
    /// Bonus words aside.
    words: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<String>,
}

pub struct NewLevel {
    pub puzzle: Arc<Puzzle>,
    pub level: Level,
    pub lesson: Option<String>,
}

impl Site {
    /// Refuses a folder in which levels up to `last` would overwrite someone's files.
    pub fn open(folder: &Path, last: usize) -> Outcome<Self> {
        let mut site = Self {
            folder: folder.to_owned(),
            index: Index::default(),
        };
        let (json, page) = (folder.join("index.json"), folder.join("index.html"));
        if json.exists() {
            site.index =
                serde_json::from_str(&read_text(&json)?).map_err(SetupError::in_file(&json))?;
        }
        let numbers = site.index.levels.len() + 1..=last;
        let mut written: Vec<PathBuf> = numbers
            .flat_map(|number| [page_name(number), file_name(number)])
            .map(|name| folder.join(name))
            .collect();
        if !read_text(&page).is_ok_and(|page| html::is_level_index(&page)) {
            written.push(page);
        }
        match written.iter().find(|path| path.exists()) {
            Some(path) => Err(format!(
                "{} is not part of this site of levels, and would be overwritten. Move it, or choose another folder.",
                path.display()
            )
            .into()),
            None => Ok(site),
        }
    }

    pub fn has_lesson(&self, label: &str) -> bool {
        let mut levels = self.index.levels.iter();
        levels.any(|level| level.lesson.as_deref() == Some(label))
    }

    pub fn last_puzzle(&self, lexicon: &Lexicon) -> Outcome<Option<Puzzle>> {
        let Some(last) = self.index.levels.last() else {
            return Ok(None);
        };
        let text = read_text(&self.folder.join(file_name(last.number)))?;
        Ok(match upload::open(text.as_bytes(), lexicon, None)? {
            Upload::Puzzle(puzzle) => Some(puzzle),
            Upload::List(_) => None,
        })
    }

    /// The old last level is linked to the new ones once they exist.
    pub fn add(&mut self, levels: &[NewLevel], language: &Arc<Language>) -> Outcome {
        let Some(first) = levels.first() else {
            return Ok(());
        };
        let old = self.index.levels.len();
        let last = old + levels.len();
        let page_of = |(index, new): (usize, &NewLevel)| {
            let number = old + index + 1;
            let links = html::Links {
                next: (number < last).then(|| page_name(number + 1)),
                home: Some("index.html".into()),
            };
            html::player(&new.puzzle, language, &links)
        };
        let pages: Vec<String> = levels.par_iter().enumerate().map(page_of).collect();
        std::fs::create_dir_all(&self.folder).map_err(SetupError::in_file(&self.folder))?;
        for ((new, page), number) in levels.iter().zip(pages).zip(old + 1..) {
            write(
                &self.folder.join(file_name(number)),
                &ipuz::write(&new.puzzle),
            )?;
            write(&self.folder.join(page_name(number)), &page)?;
            self.index.levels.push(Listing {
                number,
                id: html::fingerprint(&new.puzzle),
                file: file_name(number),
                page: page_name(number),
                level: new.level,
                words: new.puzzle.required().count(),
                lesson: new.lesson.clone(),
            });
        }
        self.write_index(language, html::locale_of(&first.puzzle))?;
        let old_last = self.folder.join(page_name(old));
        if old > 0 && old_last.exists() {
            write(
                &old_last,
                &html::with_next_level(&read_text(&old_last)?, &page_name(old + 1)),
            )?;
        }
        Ok(())
    }

    pub fn write_index(&self, language: &Language, locale: Locale) -> Outcome {
        let Index { title, levels } = &self.index;
        write(
            &self.folder.join("index.json"),
            &serde_json::to_string_pretty(&self.index)?,
        )?;
        let tiles = levels.iter().map(|listing| listing.tile(locale)).collect();
        write(
            &self.folder.join("index.html"),
            &html::level_index(title, tiles, language, locale),
        )
    }
}

impl Listing {
    fn tile(&self, locale: Locale) -> Value {
        let difficulty = locale.choice(name_of(&Level::NAMES, self.level));
        json!({
            "number": self.number,
            "id": self.id,
            "page": self.page,
            "level": self.level,
            "name": self.lesson.as_ref().unwrap_or(&difficulty),
            "size": locale.plain(&phrase!("page-word-count", count = self.words)),
            "play": locale.plain(&phrase!("page-play-level", number = self.number)),
        })
    }
}

fn page_name(number: usize) -> String {
    format!("{number:03}.html")
}

fn file_name(number: usize) -> String {
    format!("{number:03}.ipuz")
}

/// By way of a neighbour, so that an interruption cannot leave half a file.
fn write(path: &Path, text: &str) -> Outcome {
    let partial = path.with_extension("partial");
    Ok(std::fs::write(&partial, text)
        .and_then(|()| std::fs::rename(&partial, path))
        .map_err(SetupError::in_file(path))?)
}
