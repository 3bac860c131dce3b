//! What a table's layout shows, whatever the language of its header.

use super::Row;

/// Rows in which a header is looked for.
pub const TOP_ROWS: usize = 8;

/// Digits of any script, bare or as a list sets them: `3`, `(၃)`, `3.`. An empty field passes too.
pub fn is_number(text: &str) -> bool {
    text.chars().all(|c| c.is_numeric() || ".,-/:()（）．、။".contains(c))
}

/// The column that numbers the rows. Beside only one other column, numbers may be the lesson itself.
pub fn numbering(rows: &[Row]) -> Option<usize> {
    let full: Vec<&Row> = rows.iter().filter(|row| row.filled() > 2).collect();
    let column = full.last()?.fields.iter().position(|field| !field.is_empty())?;
    let numbered =
        full.iter().map(|row| row.field(column)).filter(|field| !field.is_empty() && is_number(field)).count();
    (numbered >= 2 && numbered * 3 >= full.len() * 2).then_some(column)
}

/// The full row just above the first number, which is a header even if none of its words is known.
pub fn row_above_numbers(rows: &[Row], column: usize) -> Option<usize> {
    let is_numbered = |row: &Row| !row.field(column).is_empty() && is_number(row.field(column));
    let first = rows.iter().take(TOP_ROWS + 1).position(|row| is_numbered(row) && row.filled() > 2)?;
    rows[..first].iter().rposition(|row| row.filled() > 2 && !row.field(column).is_empty())
}

/// A list that is set in blocks side by side, each under the same header, as one block.
pub fn unstacked(rows: &[Row]) -> Option<Vec<Row>> {
    let repeats = |row: &Row| {
        let start = row.fields.iter().position(|field| !field.is_empty())?;
        let names = &row.fields[start..=row.fields.iter().rposition(|field| !field.is_empty())?];
        let is_period = |&width: &usize| names[width..] == names[..names.len() - width] && names[0] != names[1];
        (2..names.len().saturating_sub(1)).find(is_period).map(|width| (start, width, names.len().div_ceil(width)))
    };
    let (header, (start, width, blocks)) =
        rows.iter().take(TOP_ROWS).enumerate().find_map(|(index, row)| Some((index, repeats(row)?)))?;
    let part = |row: &Row, block: usize| Row {
        line: row.line,
        fields: row.fields.iter().skip(start + block * width).take(width).cloned().collect(),
    };
    let body = (0..blocks).flat_map(|block| rows[header + 1..].iter().map(move |row| part(row, block)));
    Some(
        rows[..header]
            .iter()
            .cloned()
            .chain([part(&rows[header], 0)])
            .chain(body)
            .filter(|row| row.filled() > 0)
            .collect(),
    )
}
