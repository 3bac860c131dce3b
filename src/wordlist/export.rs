//! Words as a CSV file that spreadsheets, Anki and our own reader all open.

use super::table::FORMULA_SIGNS;
use crate::language::Language;
use crate::text::Word;

/// The lines at the start tell Anki the columns.
pub fn to_csv(language: &Language, words: &[Word]) -> csv::Result<Vec<u8>> {
    let preamble = format!(
        "#separator:comma\r\n#html:false\r\n#language:{}\r\n#columns:{}\r\n",
        language.tag, "word,clue,reading,example,lesson,article,gender,plural,pos"
    );
    let row = |word: &Word| {
        let spellings = [&[as_cut(language, word)], &word.alternatives[..]].concat();
        let fields = [
            &spellings.join("/"),
            &word.clue,
            &word.reading,
            &word.example,
            &word.lesson,
            &word.article,
            &word.gender,
            &word.plural,
            &word.part,
        ];
        fields.map(String::clone).to_vec()
    };
    spreadsheet(&preamble, words.iter().map(row))
}

/// CSV in which text stays text. The mark at the start makes Excel read UTF-8.
pub fn spreadsheet(
    preamble: &str,
    rows: impl Iterator<Item = Vec<String>>,
) -> csv::Result<Vec<u8>> {
    // A spreadsheet would run a cell that starts like a formula, and shows one after `'` as text.
    let inert = |text: String| match text.trim_start().starts_with(FORMULA_SIGNS) {
        true => format!("'{text}"),
        false => text,
    };
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(format!("\u{FEFF}{preamble}").into_bytes());
    for row in rows {
        writer.write_record(row.into_iter().map(inert))?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

/// The spelling with the bars that its author cut it by, which are not stored.
fn as_cut(language: &Language, word: &Word) -> String {
    let spelling = &word.spelling;
    let with_bar = |(at, _)| format!("{}|{}", &spelling[..at], &spelling[at..]);
    let gives_cells = |text: &String| {
        Word::new(language, text, &word.reading).is_ok_and(|own| {
            own.spelling == *spelling && own.with_bare_cells(language).cells == word.cells
        })
    };
    let mut ways = [spelling.clone(), word.cells.join("|")]
        .into_iter()
        .chain(spelling.char_indices().skip(1).map(with_bar));
    ways.find(gives_cells).unwrap_or_else(|| spelling.clone())
}
