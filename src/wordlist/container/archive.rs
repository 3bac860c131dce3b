//! Zip files, which are spreadsheets or Anki packages, unpacked under a cap.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::limits::{FILE_MEGABYTES, MEGABYTE, UNPACKED_MEGABYTES};
use crate::locale::{Phrase, phrase};

pub(super) const CAP: u64 = (UNPACKED_MEGABYTES * MEGABYTE) as u64;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The first bytes of the first part, which for many formats tell what the file is.
pub fn opening(bytes: &[u8]) -> Result<String, Phrase> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let index = zip.index_for_name("mimetype").unwrap_or(0);
    let mut opening = Vec::new();
    let part = zip.by_index(index).map_err(damaged)?;
    part.take(1000).read_to_end(&mut opening).map_err(damaged)?;
    Ok(String::from_utf8_lossy(&opening).into_owned())
}

/// Writes out the SQLite file inside an Anki package. False if this zip is not one.
pub fn unpack_anki_collection(bytes: &[u8], out: &mut impl io::Write) -> Result<bool, Phrase> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // Where a newer collection exists, the oldest is a decoy that says "please update".
    let names = [
        "collection.anki21b",
        "collection.anki21",
        "collection.anki2",
    ];
    let Some(name) = names
        .into_iter()
        .find(|name| zip.index_for_name(name).is_some())
    else {
        return Ok(false);
    };
    let file = zip.by_name(name).map_err(damaged)?;
    if name.ends_with('b') {
        copy_within(
            ruzstd::decoding::StreamingDecoder::new(file).map_err(damaged)?,
            out,
            CAP,
        )?;
    } else {
        copy_within(file, out, CAP)?;
    }
    Ok(true)
}

/// Unpacks everything once without keeping it, because the declared sizes may lie.
/// Gives the size of the largest part.
pub(super) fn check_unpacked_size(bytes: &[u8]) -> Result<u64, Phrase> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut left, mut largest) = (CAP, 0);
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).map_err(damaged)?;
        let size = copy_within(&mut part, &mut io::sink(), left)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        // Sheets are streamed. The other parts that are read stay in memory, at a few times their size.
        let is_kept =
            !name.contains("worksheets") && (name.ends_with(".xml") || name.ends_with(".rels"));
        if is_kept && size > (FILE_MEGABYTES * MEGABYTE) as u64 {
            return Err(phrase!("file-too-big", limit = FILE_MEGABYTES));
        }
        left -= size;
        largest = largest.max(size);
    }
    Ok(largest)
}

pub(super) fn unpacks_too_big() -> Phrase {
    phrase!("file-unpacks-too-big", limit = UNPACKED_MEGABYTES)
}

fn copy_within(from: impl Read, to: &mut impl io::Write, cap: u64) -> Result<u64, Phrase> {
    match io::copy(&mut from.take(cap + 1), to).map_err(damaged)? {
        size if size > cap => Err(unpacks_too_big()),
        size => Ok(size),
    }
}

pub fn damaged(error: impl std::fmt::Display) -> Phrase {
    phrase!(
        "file-damaged",
        reason = crate::locale::shorten(&error.to_string(), 120)
    )
}
