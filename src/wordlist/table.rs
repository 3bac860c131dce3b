//! What a table's layout shows, whatever the language of its header.

use super::Row;
use crate::text::ascii_digits;

/// Rows in which a header is looked for.
pub const TOP_ROWS: usize = 8;

/// Digits of any script, bare or as a list sets them: `3`, `(၃)`, `3.`. An empty field passes too.
pub fn is_number(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_numeric() || ".,-/:()（）．、။".contains(c))
}

/// The column that numbers the rows. Beside only one other column, numbers may be the lesson itself.
pub fn numbering(rows: &[Row]) -> Option<usize> {
    let full: Vec<&Row> = rows.iter().filter(|row| row.filled() > 2).collect();
    let column = full
        .last()?
        .fields
        .iter()
        .position(|field| !field.is_empty())?;
    let numbered = full
        .iter()
        .map(|row| row.field(column))
        .filter(|field| !field.is_empty() && is_number(field))
        .count();
    (numbered >= 2 && numbered * 3 >= full.len() * 2).then_some(column)
}

/// The full row above rows 1 and 2, which is a header even if none of its words is known.
pub fn row_above_numbers(rows: &[Row], column: usize) -> Option<usize> {
    let full = rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.filled() > 2 && !row.field(column).is_empty());
    let numbers: Vec<(usize, String)> = full
        .take(TOP_ROWS)
        .map(|(index, row)| {
            (
                index,
                ascii_digits(row.field(column))
                    .matches(char::is_numeric)
                    .collect(),
            )
        })
        .collect();
    numbers
        .windows(3)
        .find(|rows| rows[1].1 == "1" && rows[2].1 == "2" && rows[0].1 != "0")
        .map(|rows| rows[0].0)
}

/// A row such as `Total, 12 words`.
pub fn is_total(row: &Row) -> bool {
    const TOTALS: &str =
        "total totals sum summe gesamt итого всего 합계 合計 合计 总计 कुल المجموع စုစုပေါင်း รวม";
    let mut filled = row.fields.iter().filter(|field| !field.is_empty());
    let name = filled
        .next()
        .map(|name| name.trim_end_matches(':').to_lowercase())
        .unwrap_or_default();
    TOTALS.split(' ').any(|known| known == name)
        && filled
            .next()
            .is_some_and(|count| count.starts_with(char::is_numeric))
}

/// A list that is set in blocks side by side, each under the same header, as one block.
pub fn unstacked(rows: &[Row]) -> Option<Vec<Row>> {
    let repeats = |row: &Row| {
        let start = row.fields.iter().position(|field| !field.is_empty())?;
        let names = &row.fields[start..=row.fields.iter().rposition(|field| !field.is_empty())?];
        let is_period =
            |&width: &usize| names[width..] == names[..names.len() - width] && names[0] != names[1];
        (2..names.len().saturating_sub(1))
            .find(is_period)
            .map(|width| (start, width, names.len().div_ceil(width)))
    };
    let (header, (start, width, blocks)) = rows
        .iter()
        .take(TOP_ROWS)
        .enumerate()
        .find_map(|(index, row)| Some((index, repeats(row)?)))?;
    let part = |row: &Row, block: usize| Row {
        line: row.line,
        fields: row
            .fields
            .iter()
            .skip(start + block * width)
            .take(width)
            .cloned()
            .collect(),
    };
    let body =
        (0..blocks).flat_map(|block| rows[header + 1..].iter().map(move |row| part(row, block)));
    Some(
        rows[..=header]
            .iter()
            .map(|row| part(row, 0))
            .chain(body)
            .filter(|row| row.filled() > 0)
            .collect(),
    )
}
