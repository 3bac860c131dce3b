//! Excel 97-2003 workbooks.

use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsOptions};

use super::archive::{self, damaged};
use super::workbook::{Workbook, as_text, visible};
use crate::locale::{Phrase, phrase};
use crate::wordlist::table::{COLUMNS, ROWS, Table};

// Kinds of record.
const END: u16 = 0x0A;
const CONTINUATION: u16 = 0x3C;
const SHEET: u16 = 0x85;
const SHARED_STRINGS: u16 = 0xFC;
const SHARED_STRING_CELL: u16 = 0xFD;

pub fn read(bytes: &[u8]) -> Result<Vec<Table>, Phrase> {
    check_unpacked_size(&workbook_stream(bytes).map_err(|_| phrase!("file-not-a-list"))?)?;
    let mut options = XlsOptions::default();
    options.max_cells = 2 * COLUMNS * ROWS;
    // The library panics on some damaged records.
    let opened = std::panic::catch_unwind(|| Xls::new_with_options(Cursor::new(bytes), options));
    let mut file = opened.map_err(|_| damaged("xls"))?.map_err(damaged)?;
    let names = visible(file.sheets_metadata())?;
    let mut workbook = Workbook::default();
    for name in names {
        let range = file.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            workbook.put(
                top as usize + row,
                left as usize + column,
                &as_text(value.clone()),
            )?;
        }
        workbook.end_sheet(&name)?;
    }
    Ok(workbook.tables)
}

fn workbook_stream(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let part = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))?;
    let mut stream = Vec::new();
    part.take(bytes.len() as u64).read_to_end(&mut stream)?;
    Ok(stream)
}

/// The library copies a shared string into every cell that names it, so a small file could fill the memory.
fn check_unpacked_size(stream: &[u8]) -> Result<(), Phrase> {
    let number =
        |data: &[u8], at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
    let globals: Vec<(u16, &[u8])> = records(stream).collect();
    let table = globals
        .iter()
        .rposition(|(kind, _)| *kind == SHARED_STRINGS);
    let lengths = table.map_or_else(Vec::new, |start| {
        let more = globals[start + 1..]
            .iter()
            .take_while(|(kind, _)| *kind == CONTINUATION);
        string_lengths(globals[start].1, more.map(|(_, data)| *data))
    });
    let sheets = globals.iter().filter(|(kind, _)| *kind == SHEET);
    let mut size = 0;
    for (kind, data) in sheets
        .filter_map(|(_, data)| stream.get(number(data, 0)?..))
        .flat_map(records)
    {
        let named = number(data, 6).filter(|_| kind == SHARED_STRING_CELL);
        // A cell of a few bytes takes some fifty in memory.
        size += 8 * (data.len() + 4)
            + named
                .and_then(|index| lengths.get(index))
                .map_or(0, |length| 3 * length);
        if size as u64 > archive::CAP {
            return Err(archive::unpacks_too_big());
        }
    }
    Ok(())
}

/// Each record's kind and data, up to the end of its part.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let &[a, b, low, high] = stream.split_off(..4)? else {
            return None;
        };
        let data = stream.split_off(..usize::from(u16::from_le_bytes([low, high])))?;
        Some((u16::from_le_bytes([a, b]), data)).filter(|(kind, _)| *kind != END)
    })
}

/// In characters. A string has a length, flags, the sizes of its formatting, its text and that formatting.
fn string_lengths<'a>(first: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut part = first.get(8..).unwrap_or_default();
    let take = |part: &mut &[u8], bytes: usize| {
        Some(
            part.split_off(..bytes)?
                .iter()
                .rfold(0, |sum, &byte| sum << 8 | usize::from(byte)),
        )
    };
    let next = || {
        while part.is_empty() {
            part = more.next()?;
        }
        let (length, mut flags) = (take(&mut part, 2)?, take(&mut part, 1)?);
        let runs = take(&mut part, if flags & 8 == 0 { 0 } else { 2 })?;
        let mut formatting = 4 * runs + take(&mut part, if flags & 4 == 0 { 0 } else { 4 })?;
        let mut left = length;
        // Text that runs on to the next record has its flags again.
        while left << (flags & 1) > part.len() {
            left -= part.len() >> (flags & 1);
            part = more.next()?;
            flags = take(&mut part, 1)?;
        }
        part = &part[left << (flags & 1)..];
        while formatting > part.len() {
            formatting -= part.len();
            part = more.next()?;
        }
        part = &part[formatting..];
        Some(length)
    };
    std::iter::from_fn(next).collect()
}
