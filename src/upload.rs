//! Opens any file that a user brings, by its content and never by its name.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use regex::Regex;
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{ConnectOptions, Connection};

use crate::language::Language;
use crate::limits::{FILE_MEGABYTES, MEGABYTE};
use crate::locale::{Phrase, phrase};
use crate::puzzle::Puzzle;
use crate::render::{import, ipuz, puz};
use crate::text::pattern;
use crate::vocabulary::Lexicon;
use crate::wordlist::AnkiNote;
use crate::wordlist::archive::{self, damaged};
use crate::wordlist::{Sheet, decode};

/// How the files of Office 97-2003 begin.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub enum Upload {
    List(Sheet),
    Puzzle(Puzzle),
}

pub fn check_size(bytes: usize) -> Result<(), Phrase> {
    if bytes > FILE_MEGABYTES * MEGABYTE {
        Err(phrase!("file-too-big", limit = FILE_MEGABYTES))
    } else {
        Ok(())
    }
}

/// Blocks while it works, so async code must call it on a thread of its own.
pub fn open(
    bytes: &[u8],
    lexicon: &Lexicon,
    language: Option<&Language>,
) -> Result<Upload, Phrase> {
    check_size(bytes.len())?;
    if puz::looks_like(bytes) {
        return import::finish(puz::read(bytes)?, lexicon, language).map(Upload::Puzzle);
    }
    if archive::is_zip(bytes) {
        return open_zip(bytes).map(Upload::List);
    }
    if bytes.starts_with(COMPOUND_FILE) {
        return Sheet::from_xls(bytes)
            .map(Upload::List)
            .map_err(naming_format(bytes));
    }
    let text = decode(bytes, language).map_err(naming_format(bytes))?;
    if ipuz::looks_like(&text) {
        return import::finish(ipuz::read(&text)?, lexicon, language).map(Upload::Puzzle);
    }
    check_text_format(&text)?;
    Sheet::from_text(&text).map(Upload::List)
}

/// Only for a file that is known to be no list: one that begins `BMW` has a picture's signature.
fn naming_format(bytes: &[u8]) -> impl Fn(Phrase) -> Phrase {
    move |refusal| match infer::get(bytes).filter(|_| refusal.id == "file-not-a-list") {
        Some(format) => phrase!("file-other-format", format = format.extension()),
        None => refusal,
    }
}

/// Text in these formats would read as a list of nonsense.
fn check_text_format(text: &str) -> Result<(), Phrase> {
    static XD_CLUE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*[AD]\d{1,3}\. .* ~ \S"));
    let text = text.trim_start();
    let opening = &text[..text.floor_char_boundary(20_000)];
    let starts = |signs: &[&str]| {
        signs.iter().any(|sign| {
            opening
                .get(..sign.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(sign))
        })
    };
    let (id, format) = if starts(&["<ACROSS PUZZLE"]) {
        ("puzzle-other-format", "Across Lite text")
    } else if starts(&["<"]) && opening.contains("<crossword-compiler") {
        ("puzzle-other-format", "jpz")
    } else if XD_CLUE.find_iter(opening).nth(1).is_some() {
        ("puzzle-other-format", "xd")
    } else if starts(&["<!doctype html", "<html", "<table", "<meta"]) {
        ("file-other-format", "HTML")
    } else if starts(&["<?xml"]) {
        ("file-other-format", "XML")
    } else if starts(&["{\\rtf"]) {
        ("file-other-format", "RTF")
    } else {
        return Ok(());
    };
    Err(phrase!(id, format = format))
}

fn open_zip(bytes: &[u8]) -> Result<Sheet, Phrase> {
    let mut collection = tempfile::NamedTempFile::new().map_err(damaged)?;
    if !archive::unpack_anki_collection(bytes, &mut collection)? {
        let opening = archive::opening(bytes)?;
        if opening.starts_with("application/vnd.oasis.opendocument.spreadsheet") {
            return Sheet::from_ods(bytes);
        }
        if opening.contains("<crossword-compiler") {
            check_text_format(&opening)?;
        }
        return Sheet::from_xlsx(bytes).map_err(naming_format(bytes));
    }
    // A runtime cannot start on a thread that another has entered, as a library user's may be.
    let read = || {
        tokio::runtime::Builder::new_current_thread()
            .enable_time()
            .build()?
            .block_on(anki_notes(collection.path()))
    };
    let notes = std::thread::scope(|scope| scope.spawn(read).join())
        .map_err(|_| phrase!("file-not-a-list"))?;
    Sheet::from_anki_notes(notes.map_err(damaged)?)
}

async fn anki_notes(path: &Path) -> Result<Vec<AnkiNote>, sqlx::Error> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .read_only(true)
        .immutable(true)
        .pragma("trusted_schema", "OFF");
    let mut database = options
        .collation("unicase", |a, b| a.to_lowercase().cmp(&b.to_lowercase()))
        .connect()
        .await?;
    let select = if has_plain_columns(&mut database, "notes", &["id", "flds", "tags"]).await? {
        "SELECT id, flds, COALESCE(tags, '') FROM notes ORDER BY rowid LIMIT $1"
    } else if has_plain_columns(&mut database, "notes", &["flds"]).await? {
        "SELECT 0, flds, '' FROM notes ORDER BY rowid LIMIT $1"
    } else {
        return Err(sqlx::Error::RowNotFound);
    };
    let rows: Vec<(i64, String, String)> = sqlx::query_as(select)
        .bind(Sheet::TOO_MANY_ROWS as i64)
        .fetch_all(&mut database)
        .await?;
    // Lessons are a courtesy, so a package whose decks cannot be read still gives its words.
    let decks = anki_decks(&mut database).await.unwrap_or_default();
    database.close().await?;
    let note = |(id, fields, tags)| AnkiNote {
        fields,
        tags,
        deck: decks.get(&id).cloned().unwrap_or_default(),
    };
    Ok(rows.into_iter().map(note).collect())
}

/// By each note's id, the name of a deck that has one of its cards.
async fn anki_decks(
    database: &mut SqliteConnection,
) -> Result<HashMap<i64, Arc<str>>, sqlx::Error> {
    /// Ten cards for each note that a list may have.
    const ROWS: i64 = 10 * Sheet::TOO_MANY_ROWS as i64;
    let select_names = if has_plain_columns(database, "decks", &["id", "name"]).await? {
        "SELECT id, substr(name, -200) FROM decks LIMIT $1"
    } else if has_plain_columns(database, "col", &["decks"]).await? {
        "SELECT CAST(key AS INTEGER), COALESCE(substr(value ->> 'name', -200), '')
         FROM json_each((SELECT decks FROM col WHERE json_valid(decks) LIMIT 1)) WHERE type = 'object' LIMIT $1"
    } else {
        return Ok(HashMap::new());
    };
    if !has_plain_columns(database, "cards", &["nid", "did"]).await? {
        return Ok(HashMap::new());
    }
    let names: Vec<(i64, String)> = sqlx::query_as(select_names)
        .bind(ROWS)
        .fetch_all(&mut *database)
        .await?;
    let names: HashMap<i64, Arc<str>> = names
        .into_iter()
        .map(|(id, name)| (id, name.into()))
        .collect();
    let cards: Vec<(i64, i64)> = sqlx::query_as("SELECT nid, did FROM cards LIMIT $1")
        .bind(ROWS)
        .fetch_all(database)
        .await?;
    let named = |(note, deck)| Some((note, names.get(&deck)?.clone()));
    Ok(cards.into_iter().filter_map(named).collect())
}

/// A view or a computed column could make a query run for ever, or give without end.
async fn has_plain_columns(
    database: &mut SqliteConnection,
    table: &str,
    columns: &[&str],
) -> Result<bool, sqlx::Error> {
    let sql = "SELECT c.name FROM pragma_table_list($1) AS t, pragma_table_xinfo($1) AS c
               WHERE t.type = 'table' AND c.hidden = 0 AND c.dflt_value IS NULL";
    let plain: Vec<String> = sqlx::query_scalar(sql)
        .bind(table)
        .fetch_all(database)
        .await?;
    Ok(columns
        .iter()
        .all(|column| plain.iter().any(|own| own == column)))
}
