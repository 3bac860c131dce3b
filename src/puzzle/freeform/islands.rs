//! Packs pieces that do not cross into one small box, without letting them touch.

use super::{Layout, Problem};
use crate::limits::CROSSWORD_SIDE;
use crate::puzzle::{Position, Seat, Size};

/// Room for the largest grid on either side of the first piece.
const CANVAS: usize = 3 * CROSSWORD_SIDE + 2;
const ORIGIN: usize = CROSSWORD_SIDE + 1;

/// A piece that finds no room inside the problem's largest size is left out.
pub fn pack(main: Layout, islands: Vec<Layout>, problem: &Problem<'_>) -> Layout {
    // The cells that are taken or next to a taken one.
    let mut barred = [0_u128; CANVAS];
    let (mut first, mut end) = (
        Position {
            row: ORIGIN,
            column: ORIGIN,
        },
        Position {
            row: ORIGIN,
            column: ORIGIN,
        },
    );
    let mut seats = Vec::new();
    let mut pieces = islands;
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.size.area()));
    for piece in std::iter::once(main)
        .chain(pieces)
        .filter(|piece| !piece.seats.is_empty())
    {
        let turned = piece.transposed();
        let shapes: Vec<(Vec<u128>, Layout)> = [piece, turned]
            .into_iter()
            .map(|piece| (rows(&piece), piece))
            .collect();
        let options = shapes.iter().flat_map(|(rows, piece)| {
            let corners = (first.row.saturating_sub(piece.size.height + 1).max(1)..=end.row + 1)
                .flat_map(move |row| {
                    (first.column.saturating_sub(piece.size.width + 1).max(1)..=end.column + 1)
                        .map(move |column| Position { row, column })
                });
            corners.map(move |corner| (rows, piece, corner))
        });
        let cost = |&(rows, piece, corner): &(&Vec<u128>, &Layout, Position)| {
            let (from, to) = grown((first, end), corner, piece.size);
            let (height, width) = (to.row - from.row, to.column - from.column);
            let is_free = || {
                rows.iter()
                    .zip(&barred[corner.row..])
                    .all(|(row, barred)| row << corner.column & barred == 0)
            };
            let off_centre = corner.row.abs_diff((from.row + to.row) / 2)
                + corner.column.abs_diff((from.column + to.column) / 2);
            let fits = height <= problem.largest.height && width <= problem.largest.width;
            (fits && is_free()).then(|| {
                (
                    2 * height * width + height.abs_diff(width).pow(2),
                    off_centre,
                )
            })
        };
        let Some((_, (rows, piece, corner))) = options
            .filter_map(|option| Some((cost(&option)?, option)))
            .min_by_key(|(cost, _)| *cost)
        else {
            continue;
        };
        for (offset, row) in rows.iter().enumerate() {
            let (at, row) = (corner.row + offset, row << corner.column);
            barred[at - 1] |= row;
            barred[at] |= row | row << 1 | row >> 1;
            barred[at + 1] |= row;
        }
        (first, end) = grown((first, end), corner, piece.size);
        let shifted = |start: Position| Position {
            row: start.row + corner.row,
            column: start.column + corner.column,
        };
        seats.extend(piece.seats.iter().map(|seat| Seat {
            start: shifted(seat.start),
            ..*seat
        }));
    }
    for seat in &mut seats {
        seat.start = Position {
            row: seat.start.row - first.row,
            column: seat.start.column - first.column,
        };
    }
    Layout {
        seats,
        size: Size {
            width: end.column - first.column,
            height: end.row - first.row,
        },
    }
}

fn grown((first, end): (Position, Position), corner: Position, size: Size) -> (Position, Position) {
    let from = Position {
        row: first.row.min(corner.row),
        column: first.column.min(corner.column),
    };
    (
        from,
        Position {
            row: end.row.max(corner.row + size.height),
            column: end.column.max(corner.column + size.width),
        },
    )
}

fn rows(piece: &Layout) -> Vec<u128> {
    let mut rows = vec![0; piece.size.height];
    for cell in piece.seats.iter().flat_map(|seat| seat.positions()) {
        rows[cell.row] |= 1 << cell.column;
    }
    rows
}
