//! Words as a CSV file that spreadsheets, Anki and our own reader all open.

use crate::text::Word;

/// The mark at the start makes Excel read UTF-8, and the lines after it tell Anki the columns.
pub fn to_csv(words: &[Word]) -> csv::Result<Vec<u8>> {
    // A spreadsheet would run a cell that starts like a formula, and shows one after `'` as text.
    let inert = |text: &str| {
        if text
            .trim_start()
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        {
            format!("'{text}")
        } else {
            text.to_owned()
        }
    };
    let header = "\u{FEFF}#separator:comma\r\n#html:false\r\n#columns:word,clue,reading\r\n";
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(header.as_bytes().to_vec());
    for word in words {
        let mut spellings = word.spellings().collect::<Vec<_>>().join("/");
        if !word.article.is_empty() {
            spellings = format!("({}) {spellings}", word.article);
        }
        writer.write_record([inert(&spellings), inert(&word.clue), inert(&word.reading)])?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}
