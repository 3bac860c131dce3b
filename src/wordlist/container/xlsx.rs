//! Excel workbooks.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};

use super::archive::{self, damaged};
use super::workbook::{Workbook, as_text, visible};
use crate::locale::{Phrase, phrase};
use crate::wordlist::table::Table;

/// The visible sheets that hold anything.
pub fn read(bytes: &[u8]) -> Result<Vec<Table>, Phrase> {
    let largest_part = archive::check_unpacked_size(bytes)?;
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(|_| phrase!("file-not-a-list"))?;
    let names = visible(file.sheets_metadata())?;
    // Every sheet may name the same part.
    if largest_part * (names.len() as u64) > 2 * archive::CAP {
        return Err(archive::unpacks_too_big());
    }
    let mut workbook = Workbook::default();
    for name in names {
        let Ok(mut cells) = file.worksheet_cells_reader(&name) else {
            continue;
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let mut put = |text: &str| workbook.put(row as usize, column as usize, text);
            match cell.get_value() {
                DataRef::SharedString(text) => put(text)?,
                value => put(&as_text(value.clone().into()))?,
            }
        }
        workbook.end_sheet(&name)?;
    }
    Ok(workbook.tables)
}
