//! OpenDocument spreadsheets. They are streamed, because one cell may say that it repeats a billion times.

use std::collections::HashSet;
use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};

use super::archive::{self, damaged};
use super::workbook::Workbook;
use crate::limits::WORKBOOK_SHEETS;
use crate::locale::Phrase;
use crate::wordlist::table::{COLUMNS, Table};

#[derive(Default)]
struct Place {
    /// The name of the last style. A sheet is hidden by its style.
    style: String,
    hidden_styles: HashSet<String>,
    sheet: String,
    row: usize,
    row_repeats: usize,
    /// The row's cells so far.
    cells: Vec<String>,
    cell_repeats: usize,
    text: String,
}

pub fn read(bytes: &[u8]) -> Result<Vec<Table>, Phrase> {
    archive::check_unpacked_size(bytes)?;
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let content = zip.by_name("content.xml").map_err(damaged)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut workbook, mut place) = (Workbook::default(), Place::default());
    let (mut buffer, mut skipped) = (Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if place.is_hidden(&tag) => {
                reader
                    .read_to_end_into(tag.name(), &mut skipped)
                    .map_err(damaged)?;
            }
            Event::Start(tag) => place.open(&tag),
            Event::End(tag) => place.close(tag.name().0, &mut workbook)?,
            Event::Text(text) => place.text.push_str(&text.xml10_content()),
            Event::GeneralRef(name) => {
                place.text += &html_escape::decode_html_entities(&format!("&{};", &*name));
            }
            Event::Eof => return Ok(workbook.tables),
            _ => {}
        }
    }
}

impl Place {
    /// A comment, or a hidden sheet.
    fn is_hidden(&self, tag: &BytesStart<'_>) -> bool {
        match tag.name().0 {
            "office:annotation" => true,
            "table:table" => matches!(
                tag.try_get_attribute("table:style-name"),
                Ok(Some(style)) if self.hidden_styles.contains(&*style.value)
            ),
            _ => false,
        }
    }

    fn open(&mut self, tag: &BytesStart<'_>) {
        let attribute = |name| Some(tag.try_get_attribute(name).ok()??.value);
        let repeats = |name| {
            attribute(name)
                .and_then(|count| count.parse().ok())
                .unwrap_or(1)
        };
        match tag.name().0 {
            "style:style" => self.style = attribute("style:name").unwrap_or_default().into_owned(),
            // The cap keeps a file of nothing but styles from filling the memory.
            "style:table-properties"
                if attribute("table:display").as_deref() == Some("false")
                    && self.hidden_styles.len() < WORKBOOK_SHEETS =>
            {
                self.hidden_styles.insert(std::mem::take(&mut self.style));
            }
            "table:table" => {
                let name = attribute("table:name").unwrap_or_default();
                self.sheet = html_escape::decode_html_entities(&name).into_owned();
                self.row = 0;
            }
            "table:table-row" => self.row_repeats = repeats("table:number-rows-repeated"),
            "table:table-cell" | "table:covered-table-cell" => {
                self.cell_repeats = repeats("table:number-columns-repeated");
                self.text.clear();
            }
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.text.push(' '),
            _ => {}
        }
    }

    fn close(&mut self, name: &str, workbook: &mut Workbook) -> Result<(), Phrase> {
        match name {
            "table:table" => workbook.end_sheet(&self.sheet)?,
            "table:table-row" => {
                // A row that repeats would only repeat its entry.
                for (column, text) in self.cells.drain(..).enumerate() {
                    workbook.put(self.row, column, &text)?;
                }
                self.row = self.row.saturating_add(self.row_repeats);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let text = crate::wordlist::table::tidy(&std::mem::take(&mut self.text));
                let room = COLUMNS - self.cells.len();
                self.cells
                    .extend(std::iter::repeat_n(text, self.cell_repeats.min(room)));
            }
            _ => {}
        }
        Ok(())
    }
}
