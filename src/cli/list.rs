//! Reads the list or the puzzle that a command names.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::{Outcome, one_of, remark};
use crate::config::{SetupError, read_text};
use crate::language::Language;
use crate::limits::{FILE_MEGABYTES, MEGABYTE};
use crate::puzzle::Puzzle;
use crate::upload::{self, Upload};
use crate::vocabulary::Lexicon;
use crate::wordlist::{Encoding, FileOptions, Hints, WordList};

#[derive(clap::Args)]
pub struct Reading {
    /// The words' language, by tag or name; without it, the script decides
    #[arg(long, short)]
    language: Option<String>,
    /// The column of a table that holds the answers, from 1
    #[arg(long, value_name = "N")]
    column: Option<std::num::NonZeroUsize>,
    /// The column that holds the clues, from 1
    #[arg(long, value_name = "N")]
    clue_column: Option<std::num::NonZeroUsize>,
    /// The sheet of a workbook to read
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Which of the numbered ways to read a doubtful list
    #[arg(long, value_name = "N")]
    way: Option<std::num::NonZeroUsize>,
    /// Overrule the detection of Zawgyi, or convert Nepali typed in Preeti
    #[arg(long, value_parser = one_of(&Encoding::NAMES))]
    encoding: Option<Encoding>,
}

pub enum Input {
    List(WordList, FileOptions),
    Puzzle(Puzzle),
}

impl Reading {
    pub fn language(&self, lexicon: &Lexicon) -> Outcome<Option<Arc<Language>>> {
        Ok(lexicon.languages.find_given(self.language.as_deref())?)
    }

    /// Reads a file, or standard input for `-`, and remarks on what it met. It must be none of the `outputs`.
    pub fn read(&self, lexicon: &Lexicon, path: &Path, outputs: &[&Path]) -> Outcome<Input> {
        check_is_spared(path, outputs)?;
        let language = self.language(lexicon)?;
        let mut sheet = match upload::open(
            &bytes(path).map_err(SetupError::in_file(path))?,
            lexicon,
            language.as_deref(),
        )? {
            Upload::Puzzle(puzzle) => return Ok(Input::Puzzle(puzzle)),
            Upload::List(sheet) => sheet,
        };
        if let Some(words) = sheet.settings.words_path.clone() {
            let words = beside(path, words);
            check_is_spared(&words, outputs)?;
            sheet = sheet.with_words_file(&read_text(&words)?)?;
        }
        let hints = Hints {
            language,
            usual_language: None,
            column: self.column.map(|column| column.get() - 1),
            clue_column: self.clue_column.map(|column| column.get() - 1),
            sheet: self.sheet.clone(),
            way: self.way.map(|way| way.get() - 1),
            encoding: self.encoding,
        };
        let list = sheet.read(lexicon, &hints)?;
        list.notes.iter().for_each(remark);
        if let Some(doubt) = list.doubt() {
            remark(format!("{doubt}\nPass --way N to take another."));
        }
        Ok(Input::List(list, sheet.settings))
    }
}

/// Refuses an output that is this input under any name.
pub fn check_is_spared(input: &Path, outputs: &[&Path]) -> Outcome {
    let read = match input {
        _ if input == "-" => Handle::stdin(),
        _ if input.is_file() => Handle::from_path(input),
        // Opening a pipe to compare it would use it up.
        _ => return Ok(()),
    };
    let Ok(read) = read else { return Ok(()) };
    let is_same = |output: &&&Path| {
        output.is_file() && Handle::from_path(output).is_ok_and(|own| own == read)
    };
    match outputs.iter().find(is_same) {
        Some(output) => Err(format!(
            "{} is read by this command, so writing it would destroy it. Choose another name.",
            output.display()
        )
        .into()),
        None => Ok(()),
    }
}

/// One byte past the limit is enough to refuse a file by.
fn bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(std::io::stdin())
    } else {
        Box::new(std::fs::File::open(path)?)
    };
    let mut bytes = Vec::new();
    source
        .take((FILE_MEGABYTES * MEGABYTE + 1) as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A path inside a file is relative to the working folder, or else to that file.
fn beside(file: &Path, path: String) -> PathBuf {
    let sibling = file.parent().unwrap_or(file).join(&path);
    if !Path::new(&path).exists() && sibling.exists() {
        sibling
    } else {
        path.into()
    }
}
