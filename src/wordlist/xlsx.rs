//! Excel workbooks.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx};

use super::archive::{self, damaged};
use super::{COLUMNS, ROWS, Row, Shape, Sheet};
use crate::locale::{Phrase, phrase};

/// Reads the visible sheet with the most rows, since a cover or a page of notes may come first.
pub fn read(bytes: &[u8]) -> Result<Sheet, Phrase> {
    const SHEETS: usize = 20;
    let largest_part = archive::check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| phrase!("file-not-a-list"))?;
    let visible = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible
        .take(SHEETS)
        .map(|sheet| sheet.name.clone())
        .collect();
    // Every sheet may name the same part.
    if largest_part * (names.len() as u64) > 2 * archive::CAP {
        return Err(archive::unpacks_too_big());
    }
    let (mut best, mut filled) = ((Vec::new(), String::new()), 0);
    for name in names {
        let rows = rows(&mut workbook, &name)?;
        filled += usize::from(!rows.is_empty());
        if rows.len() > best.0.len() {
            best = (rows, name);
        }
    }
    let mut sheet = Sheet::new(best.0, Shape::Table)?;
    sheet.settings.chosen_sheet = (filled > 1).then_some(best.1);
    Ok(sheet)
}

/// Cell by cell: a whole range would take memory for every empty cell up to a far-off one.
fn rows(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, Phrase> {
    // A shared string can be repeated in every cell, so the unpacked size does not bound the text.
    const FIELD_CHARACTERS: usize = crate::limits::CLUE_CHARACTERS + 1;
    let Ok(mut cells) = workbook.worksheet_cells_reader(name) else {
        return Ok(Vec::new());
    };
    let mut rows: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    let mut room = crate::limits::LIST_MEGABYTES * crate::limits::MEGABYTE;
    while let Some(cell) = cells
        .next_cell()
        .map_err(damaged)?
        .filter(|_| rows.len() <= ROWS)
    {
        let (row, column) = cell.get_position();
        if column as usize >= COLUMNS {
            continue;
        }
        let cut = |text: &str| text.chars().take(FIELD_CHARACTERS).collect::<String>();
        let text = match cell.get_value() {
            DataRef::SharedString(text) => cut(text),
            value => cut(&as_text(value.clone().into())),
        };
        room = room
            .checked_sub(text.len())
            .ok_or_else(super::too_much_text)?;
        if !text.trim().is_empty() {
            let fields = rows.entry(row).or_default();
            fields.resize(fields.len().max(column as usize + 1), String::new());
            fields[column as usize] = text;
        }
    }
    Ok(rows
        .into_iter()
        .map(|(row, fields)| Row {
            line: row as usize + 1,
            fields,
        })
        .collect())
}

/// A date or a time is stored as a count of days, which nobody typed.
fn as_text(value: Data) -> String {
    let Data::DateTime(moment) = value else {
        return value.to_string();
    };
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    if moment.as_f64() < 1.0 {
        format!("{hour}:{minute:02}")
    } else {
        format!("{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use calamine::{ExcelDateTime, ExcelDateTimeType};

    use super::*;

    #[test]
    fn dates_and_times_read_as_they_were_shown() {
        let shown = |days| {
            as_text(Data::DateTime(ExcelDateTime::new(
                days,
                ExcelDateTimeType::DateTime,
                false,
            )))
        };
        assert_eq!([45651.0, 13.0 / 24.0].map(shown), ["2024-12-25", "13:00"]);
    }
}
