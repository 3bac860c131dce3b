//! What the readers of spreadsheets share.

use std::collections::BTreeMap;

use calamine::{Data, SheetVisible};

use crate::language::main_script;
use crate::limits::{CLUE_CHARACTERS, LIST_MEGABYTES, MEGABYTE, WORKBOOK_SHEETS};
use crate::locale::{Phrase, phrase, shorten};
use crate::wordlist::table::{COLUMNS, ROWS, Row, Style, Table, tidy};
use crate::wordlist::{too_many_words, too_much_text};

/// Takes cells one by one: a whole range would take memory for every empty cell up to a far-off one.
#[derive(Default)]
pub struct Workbook {
    pub tables: Vec<Table>,
    /// Of the sheet that is being read.
    rows: BTreeMap<usize, Vec<String>>,
    bytes: usize,
    sheets: usize,
}

impl Workbook {
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Phrase> {
        if column >= COLUMNS {
            return Ok(());
        }
        // One string can be repeated in every cell, so the file's size does not bound the text.
        let text: String = text.chars().take(CLUE_CHARACTERS + 1).collect();
        self.bytes += text.len();
        if !text.trim().is_empty() {
            let fields = self.rows.entry(row).or_default();
            let added = (column + 1).saturating_sub(fields.len());
            self.bytes += added * 8;
            fields.resize(fields.len() + added, String::new());
            fields[column] = text;
        }
        if self.bytes > LIST_MEGABYTES * MEGABYTE {
            Err(too_much_text())
        } else if self.rows.len() > ROWS {
            Err(too_many_words())
        } else {
            Ok(())
        }
    }

    pub fn end_sheet(&mut self, name: &str) -> Result<(), Phrase> {
        self.sheets += 1;
        check_sheets(self.sheets)?;
        let rows = std::mem::take(&mut self.rows).into_iter();
        let rows = rows.map(|(row, fields)| Row::new(row.saturating_add(1), fields));
        let table = Table::new(rows, Style::Grid)?;
        if !table.rows.is_empty() {
            self.tables.push(Table {
                name: shorten(&tidy(name), 60),
                ..table
            });
        }
        Ok(())
    }
}

fn check_sheets(count: usize) -> Result<(), Phrase> {
    if count > WORKBOOK_SHEETS {
        return Err(phrase!("file-too-many-sheets", limit = WORKBOOK_SHEETS));
    }
    Ok(())
}

pub fn visible(sheets: &[calamine::Sheet]) -> Result<Vec<String>, Phrase> {
    let names: Vec<String> = sheets
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    check_sheets(names.len())?;
    Ok(names)
}

/// Sheets whose columns are alike may be the lessons of one list.
pub fn alike(tables: &[Table]) -> Vec<Vec<&Table>> {
    let mut groups: BTreeMap<_, Vec<&Table>> = BTreeMap::new();
    for table in tables {
        let rows = &table.rows[table.rows.len() / 2..];
        let script = |column| main_script(rows.iter().take(20).map(|row| row.field(column)));
        let scripts: Vec<_> = (0..COLUMNS).map(script).collect();
        groups.entry(scripts).or_default().push(table);
    }
    groups
        .into_values()
        .filter(|group| group.len() > 1)
        .collect()
}

/// The first `most` rows of them all.
pub fn join(sheets: &[&Table], most: usize) -> Result<Table, Phrase> {
    let rows = sheets.iter().flat_map(|sheet| {
        sheet.rows.iter().map(|row| Row {
            lesson: sheet.name.clone(),
            ..row.clone()
        })
    });
    Table::new(rows.take(most), Style::Grid)
}

/// A date or a time is stored as a count of days, which nobody typed.
pub fn as_text(value: Data) -> String {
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
