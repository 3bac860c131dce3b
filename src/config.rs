//! The operator's settings, and the languages that lie beside them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::language::{Folder, Languages};
use crate::vocabulary::{Lexicon, wiktextract};

/// A fault that stops the program from starting. It names the file or the setting.
#[derive(Debug, thiserror::Error)]
#[error("{subject}: {problem}")]
pub struct SetupError {
    subject: String,
    problem: String,
}

impl SetupError {
    pub fn new(subject: impl std::fmt::Display, problem: impl std::fmt::Display) -> Self {
        Self {
            subject: subject.to_string(),
            problem: problem.to_string(),
        }
    }

    pub fn in_file<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> Self {
        move |problem| Self::new(path.display(), problem)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// Where to serve `/health` and `/metrics`.
    pub monitor: Option<Monitor>,
    pub json_logs: bool,
    /// Absent, the one process takes as many shards as Discord asks for.
    pub shards: Option<Shards>,
    /// Puzzles that may be generated at once.
    pub generators: Option<std::num::NonZeroUsize>,
    #[serde(skip)]
    folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "a port, or an address such as \"0.0.0.0:9090\"")]
pub enum Monitor {
    LoopbackPort(u16),
    Address(SocketAddr),
}

/// The range of Discord's shards that one process serves.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub const ALL: Self = Self {
        first: 0,
        last: 0,
        total: 1,
    };
}

impl Config {
    pub fn load(path: Option<&Path>) -> Result<Self, SetupError> {
        let Some(path) = path else {
            return Ok(Self::default());
        };
        let config: Self = toml::from_str(&read_text(path)?).map_err(SetupError::in_file(path))?;
        if config
            .shards
            .is_some_and(|shards| shards.first > shards.last || shards.last >= shards.total)
        {
            return Err(SetupError::new(
                path.display(),
                "shards needs first <= last < total",
            ));
        }
        Ok(Self {
            folder: path.parent().map(Path::to_owned),
            ..config
        })
    }

    /// The built-in languages, with `languages/<tag>/` and `alphabets.json` from beside the file.
    pub fn lexicon(&self) -> Result<Lexicon, SetupError> {
        let mut languages = Languages::built_in();
        if let Some(folder) = &self.folder {
            for path in entries(&folder.join("languages"))?
                .iter()
                .filter(|path| path.is_dir())
            {
                add_language(&mut languages, path)?;
            }
            let alphabets = folder.join("alphabets.json");
            if alphabets.exists() {
                languages
                    .add_alphabets(&read_text(&alphabets)?)
                    .map_err(SetupError::in_file(&alphabets))?;
            }
        }
        Ok(Lexicon::new(languages))
    }
}

fn add_language(languages: &mut Languages, path: &Path) -> Result<(), SetupError> {
    let tag = path.file_name().unwrap_or_default().to_string_lossy();
    let optional = |name: &str| {
        Some(path.join(name))
            .filter(|path| path.exists())
            .map(|path| read_text(&path))
            .transpose()
    };
    let mut folder = Folder {
        rules: optional("language.toml")?,
        blocked: optional("blocked.txt")?,
        words: Vec::new(),
        romanisation: optional("latin.txt")?
            .map(|rules| rules.parse())
            .transpose()
            .map_err(SetupError::in_file(&path.join("latin.txt")))?,
    };
    for file in entries(path)? {
        match file.extension().and_then(|ending| ending.to_str()) {
            Some("tsv") => folder.words.push(read_text(&file)?),
            Some("jsonl") => {
                let (language, mut converter) =
                    (languages.get(&tag), wiktextract::Converter::default());
                for (index, line) in
                    BufReader::new(fs::File::open(&file).map_err(SetupError::in_file(&file))?)
                        .lines()
                        .enumerate()
                {
                    let line = line.map_err(SetupError::in_file(&file))?;
                    let at_line = |error| {
                        SetupError::new(format!("{}, line {}", file.display(), index + 1), error)
                    };
                    converter
                        .read_line(&language, line.trim_start_matches('\u{FEFF}'))
                        .map_err(at_line)?;
                }
                folder.words.push(converter.into_table());
            }
            _ => {}
        }
    }
    let has_rules = folder.rules.is_some() || folder.romanisation.is_some();
    if !has_rules && folder.words.is_empty() && folder.blocked.is_none() {
        return Ok(());
    }
    languages
        .add_folder(&tag, folder)
        .map_err(SetupError::in_file(&path.join("language.toml")))
}

/// Sorted, so that every start reads them in one order. A missing folder is an empty one.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, SetupError> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let paths = fs::read_dir(folder).and_then(|entries| {
        entries
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<_>>>()
    });
    let mut paths = paths.map_err(SetupError::in_file(folder))?;
    paths.sort();
    Ok(paths)
}

/// A text file in whichever encoding it was saved in, with Unix line ends.
pub fn read_text(path: &Path) -> Result<String, SetupError> {
    let bytes = fs::read(path).map_err(SetupError::in_file(path))?;
    let text = crate::wordlist::decode(&bytes, None).map_err(SetupError::in_file(path))?;
    if text.contains('\r') {
        return Ok(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    // A constructor's dictionary is megabytes, and copying it costs as much as filling a small grid.
    if text.as_bytes() == bytes {
        return String::from_utf8(bytes).map_err(SetupError::in_file(path));
    }
    Ok(text.into_owned())
}
