//! Opens any file that a user brings, by its content and never by its name.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::language::Language;
use crate::limits::{FILE_MEGABYTES, MEGABYTE};
use crate::locale::{Phrase, phrase};
use crate::puzzle::Puzzle;
use crate::render::{import, ipuz, puz};
use crate::vocabulary::Lexicon;
use crate::wordlist::archive::{self, damaged};
use crate::wordlist::{Sheet, decode};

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
    let text = decode(bytes, language)?;
    if ipuz::looks_like(&text) {
        return import::finish(ipuz::read(&text)?, lexicon, language).map(Upload::Puzzle);
    }
    Sheet::from_text(&text).map(Upload::List)
}

fn open_zip(bytes: &[u8]) -> Result<Sheet, Phrase> {
    let mut collection = tempfile::NamedTempFile::new().map_err(damaged)?;
    if !archive::unpack_anki_collection(bytes, &mut collection)? {
        return Sheet::from_xlsx(bytes);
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

async fn anki_notes(path: &Path) -> Result<Vec<String>, sqlx::Error> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .read_only(true)
        .immutable(true)
        .pragma("trusted_schema", "OFF");
    let mut database = options
        .collation("unicase", |a, b| a.to_lowercase().cmp(&b.to_lowercase()))
        .connect()
        .await?;
    // A view or a computed column could make this query run for ever, or give without end.
    sqlx::query("SELECT 1 FROM pragma_table_list('notes') AS t, pragma_table_xinfo('notes') AS c WHERE t.type = 'table' AND c.name = 'flds' AND c.hidden = 0 AND c.dflt_value IS NULL")
        .fetch_one(&mut database)
        .await?;
    let notes = sqlx::query_scalar("SELECT flds FROM notes ORDER BY rowid LIMIT $1")
        .bind(Sheet::TOO_MANY_ROWS as i64)
        .fetch_all(&mut database)
        .await?;
    database.close().await?;
    Ok(notes)
}
