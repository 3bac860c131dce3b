//! Lays out a grid, for the screen or for paper.

use std::collections::BTreeSet;

use super::palette::{self, DUSK, INK, MIST, NIGHT, PRINTED_BLOCK, PRINTED_SHADE, RING, WHITE};
use super::scene::{Point, Scene, Shape, point};
use crate::game::{Clue, Ring, Square, Tone, View};
use crate::puzzle::{Direction, Kind, Position};
use crate::typeset::{self, Ink};

/// About twice the width of a phone's picture, so that it is sharp there.
const BOARD_PIXELS: f32 = 760.0;
const LARGEST_CELL_PIXELS: f32 = 104.0;
/// The room for a word search's row and column labels, in cells.
const LABELS: f32 = 0.7;
const PRINTED_LINE: f32 = 0.8;
/// Discord's desktop client shrinks a picture to fit this box.
const SHOWN_WIDTH: f32 = 550.0;
const SHOWN_HEIGHT: f32 = 350.0;
/// The smallest type that can be read there, in its pixels.
const LEGIBLE: f32 = 11.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Screen,
    Paper,
}

pub fn board(view: &View) -> Scene {
    const MARGIN: f32 = 14.0;
    let cell = cell_height(view, Medium::Screen, BOARD_PIXELS, BOARD_PIXELS)
        .clamp(36.0, LARGEST_CELL_PIXELS)
        .floor();
    let grid = draw(view, Medium::Screen, cell);
    let mut scene = Scene::new(grid.width + 2.0 * MARGIN, grid.height + 2.0 * MARGIN);
    scene.fill(Point::default(), scene.width, scene.height, 0.0, NIGHT);
    scene.place(point(MARGIN, MARGIN), grid);
    scene
}

/// Cells are wider than they are tall where the script's are.
fn aspect(view: &View) -> f32 {
    (view.lettering.right / 1.45).clamp(1.0, 1.35)
}

fn has_labels(view: &View, medium: Medium) -> bool {
    match view.kind {
        Kind::Crossword => false,
        Kind::WordSearch => medium == Medium::Screen,
    }
}

/// The tallest cell with which the grid fits a box.
pub fn cell_height(view: &View, medium: Medium, width: f32, height: f32) -> f32 {
    let labels = if has_labels(view, medium) {
        LABELS
    } else {
        0.0
    };
    (width / (view.size.width as f32 * aspect(view) + labels))
        .min(height / (view.size.height as f32 + labels))
}

pub fn draw(view: &View, medium: Medium, height: f32) -> Scene {
    let width = (height * aspect(view)).floor().max(height);
    let labels = if has_labels(view, medium) {
        (height * LABELS).round()
    } else {
        0.0
    };
    let scene = Scene::new(
        width * view.size.width as f32 + labels,
        height * view.size.height as f32 + labels,
    );
    let origin = point(if view.right_to_left { 0.0 } else { labels }, labels);
    let mut painter = Painter {
        view,
        medium,
        width,
        height,
        origin,
        scene,
    };
    match view.kind {
        Kind::Crossword => painter.tiles(),
        Kind::WordSearch => painter.field(),
    }
    view.squares
        .iter()
        .for_each(|(&position, square)| painter.contents(position, square));
    painter.scene
}

/// The empty squares that reach the edge. The others, if left blank, would look like cells.
fn outside(view: &View) -> BTreeSet<Position> {
    let neighbours = |at: Position| {
        [
            Direction::Across,
            Direction::Down,
            Direction::Back,
            Direction::Up,
        ]
        .map(|way| at.moved(way, 1))
    };
    let mut reached: Vec<Position> = view
        .size
        .positions()
        .filter(|&at| neighbours(at).iter().any(|&next| !view.size.holds(next)))
        .collect();
    let mut outside = BTreeSet::new();
    while let Some(at) = reached.pop() {
        if view.size.holds(at) && !view.squares.contains_key(&at) && outside.insert(at) {
            reached.extend(neighbours(at));
        }
    }
    outside
}

struct Painter<'a> {
    view: &'a View,
    medium: Medium,
    width: f32,
    height: f32,
    origin: Point,
    scene: Scene,
}

impl Painter<'_> {
    fn corner(&self, position: Position) -> Point {
        let column = if self.view.right_to_left {
            self.view.size.width - 1 - position.column
        } else {
            position.column
        };
        point(
            self.origin.x + column as f32 * self.width,
            self.origin.y + position.row as f32 * self.height,
        )
    }

    fn centre(&self, position: Position) -> Point {
        let corner = self.corner(position);
        point(corner.x + self.width / 2.0, corner.y + self.height / 2.0)
    }

    /// The cell's box, drawn in by `inset` on each side.
    fn tile(&mut self, position: Position, inset: f32, radius: f32, colour: palette::Colour) {
        let corner = self.corner(position);
        self.scene.fill(
            point(corner.x + inset, corner.y + inset),
            self.width - 2.0 * inset,
            self.height - 2.0 * inset,
            radius,
            colour,
        );
    }

    fn tiles(&mut self) {
        let view = self.view;
        let tone = |position: Position| view.squares.get(&position).map(|square| square.tone);
        if self.medium == Medium::Screen {
            let gap = (self.height / 44.0).round().max(1.0);
            for position in view.size.positions() {
                let colour = view.squares.get(&position).map_or(DUSK, palette::of_square);
                self.tile(position, gap, self.height * 0.09, colour);
            }
            return;
        }
        // A symmetric grid needs its blocks to be read as one; a free-form grid saves the ink.
        let twin = |position: Position| Position {
            row: view.size.height - 1 - position.row,
            column: view.size.width - 1 - position.column,
        };
        let has_blocks = view.squares.len() * 3 > view.size.area() * 2 - view.size.area() / 5
            && view
                .squares
                .keys()
                .all(|&position| tone(twin(position)).is_some());
        let outside = if has_blocks {
            BTreeSet::new()
        } else {
            outside(view)
        };
        let drawn = || {
            view.size
                .positions()
                .filter(|position| !outside.contains(position))
        };
        // In black and white, a pale block would pass for a shaded cell.
        let has_shading = view.squares.values().any(|square| square.is_shaded);
        let block = if has_shading {
            palette::SOFT_INK
        } else {
            PRINTED_BLOCK
        };
        drawn()
            .filter(|&position| tone(position).is_none())
            .for_each(|position| self.tile(position, 0.0, 0.0, block));
        for (&position, _) in view.squares.iter().filter(|(_, square)| square.is_shaded) {
            self.tile(position, 0.0, 0.0, PRINTED_SHADE);
        }
        let frame = Shape::Frame {
            width: self.width,
            height: self.height,
            thickness: PRINTED_LINE,
        };
        view.squares
            .keys()
            .for_each(|&position| self.scene.add(self.corner(position), frame.clone(), INK));
        if has_blocks {
            self.frame_all();
        }
    }

    fn frame_all(&mut self) {
        self.scene.add(
            self.origin,
            Shape::Frame {
                width: self.scene.width,
                height: self.scene.height,
                thickness: PRINTED_LINE,
            },
            INK,
        );
    }

    fn field(&mut self) {
        let (view, origin) = (self.view, self.origin);
        let (width, height) = (
            self.width * view.size.width as f32,
            self.height * view.size.height as f32,
        );
        if self.medium == Medium::Paper {
            self.frame_all();
        } else {
            self.scene.fill(origin, width, height, 0.0, WHITE);
            // Bands lead the eye from a square to its labels.
            for position in view
                .size
                .positions()
                .filter(|position| position.row % 2 == 1 || position.column % 2 == 1)
            {
                let is_darker = position.row % 2 == 1 && position.column % 2 == 1;
                self.tile(
                    position,
                    0.0,
                    0.0,
                    if is_darker {
                        [0xE9, 0xEC, 0xF5]
                    } else {
                        [0xF4, 0xF6, 0xFA]
                    },
                );
            }
            self.labels();
        }
        let hinted = view
            .squares
            .iter()
            .filter(|(_, square)| square.tone == Tone::Hinted);
        let marks = hinted.map(|(&at, _)| Ring {
            from: at,
            to: at,
            tone: Tone::Hinted,
        });
        let rings: Vec<_> = marks.chain(view.rings.iter().copied()).collect();
        for edge in [None, Some(self.height * 0.045)] {
            for ring in rings
                .iter()
                .filter(|ring| edge.is_some() || ring.tone != Tone::Revealed)
            {
                let (from, shape) = self.ring(ring, edge);
                self.scene.add(
                    from,
                    shape,
                    if edge.is_some() {
                        palette::strong(ring.tone)
                    } else {
                        palette::pale(ring.tone)
                    },
                );
            }
        }
    }

    /// It encloses an ellipse in each cell, so it is as wide as the cells are across its line.
    fn ring(&self, ring: &Ring, edge: Option<f32>) -> (Point, Shape) {
        let extra = self.width - self.height;
        let (wide, tall) = (
            0.43 * self.height + 0.6 * extra,
            0.43 * self.height + 0.1 * extra,
        );
        let (from, to) = (self.centre(ring.from), self.centre(ring.to));
        let (sin, cos) = (to.y - from.y).atan2(to.x - from.x).sin_cos();
        let radius = (wide * sin).hypot(tall * cos);
        let beyond = ((wide * cos).hypot(tall * sin) - radius).max(-0.2 * extra);
        let start = point(from.x - beyond * cos, from.y - beyond * sin);
        let reach = point(to.x + beyond * cos - start.x, to.y + beyond * sin - start.y);
        (
            start,
            Shape::Capsule {
                reach,
                radius,
                edge,
            },
        )
    }

    fn labels(&mut self) {
        let size = self
            .legible_size()
            .clamp(0.44 * self.height, 0.56 * self.height);
        let x = if self.view.right_to_left {
            self.scene.width - self.origin.y * 0.42
        } else {
            self.origin.y * 0.42
        };
        for column in 0..self.view.size.width {
            let at = point(
                self.centre(Position { row: 0, column }).x,
                self.origin.y * 0.66,
            );
            self.scene.write(
                at,
                0.5,
                typeset::cell(&Position::column_label(column).to_string(), "en").0,
                size,
                MIST,
            );
        }
        for row in 0..self.view.size.height {
            let at = point(x, self.centre(Position { row, column: 0 }).y + size * 0.36);
            self.scene.write(
                at,
                0.5,
                typeset::cell(&(row + 1).to_string(), "en").0,
                size,
                MIST,
            );
        }
    }

    /// The size of type that can still be read once Discord has shrunk the board.
    fn legible_size(&self) -> f32 {
        LEGIBLE * (self.scene.width / SHOWN_WIDTH).max(self.scene.height / SHOWN_HEIGHT)
    }

    fn number_size(&self, position: Position, square: &Square) -> f32 {
        let usual = self.height
            * match self.medium {
                Medium::Screen => 0.3,
                Medium::Paper => 0.27,
            };
        let starts_here = |clue: &&Clue| clue.squares.first() == Some(&position);
        let is_needed = self.medium == Medium::Screen
            && self
                .view
                .clues
                .iter()
                .filter(starts_here)
                .any(|clue| clue.answer.is_none());
        // A number gives way to the letter that arrives beside it.
        match (is_needed, square.text.is_some()) {
            (true, false) => self.legible_size().clamp(usual, 0.6 * self.height),
            (true, true) => self.legible_size().clamp(0.82 * usual, 0.42 * self.height),
            (false, false) => usual,
            (false, true) => 0.82 * usual,
        }
    }

    /// Gives the foot of the number if that is large enough to be in a letter's way.
    fn number(&mut self, position: Position, square: &Square) -> Option<f32> {
        let view = self.view;
        let corner = self.corner(position);
        let (line, ink) = typeset::cell(&view.language.numeral(square.number?), &view.language.tag);
        let margin = self.height * 0.07;
        let widest = (self.width - 2.0 * margin) / ink.right.max(0.1);
        let size = self.number_size(position, square).min(widest);
        let (x, anchor) = if view.right_to_left {
            (corner.x + self.width - margin, 1.0)
        } else {
            (corner.x + margin, 0.0)
        };
        let baseline = corner.y + margin + size * ink.top.max(0.72);
        self.scene
            .write(point(x, baseline), anchor, line, size, INK);
        (size > 0.3 * self.height).then_some(baseline)
    }

    fn contents(&mut self, position: Position, square: &Square) {
        let view = self.view;
        let corner = self.corner(position);
        if square.is_circled {
            let circle = Shape::Capsule {
                reach: point(self.width - self.height, 0.0),
                radius: self.height * 0.45,
                edge: Some(self.height * 0.025),
            };
            self.scene.add(
                point(corner.x + self.height / 2.0, corner.y + self.height / 2.0),
                circle,
                RING,
            );
        }
        let number_foot = self.number(position, square);
        let Some(text) = &square.text else { return };
        let (line, ink) = typeset::cell(text, &view.language.tag);
        let (top, bottom, room) = match view.kind {
            Kind::Crossword => (0.22, 0.92, 0.78),
            Kind::WordSearch => (0.14, 0.86, 0.68),
        };
        let top = number_foot.unwrap_or(corner.y + top * self.height);
        let bottom = corner.y + bottom * self.height;
        let room = self.width * room;
        let fitting = |ink: &Ink| {
            (room / (ink.right - ink.left).max(0.1))
                .min((bottom - top) / (ink.top - ink.bottom).max(0.1))
        };
        let usual = fitting(&view.lettering).min(self.height * 0.62);
        let size = usual.min(fitting(&ink) * 1.12);
        // One baseline for the grid, moved only where the ink would leave its cell.
        let shared = (top + bottom + (view.lettering.top + view.lettering.bottom) * usual) / 2.0;
        let slack = self.height * 0.04;
        let baseline = shared
            .min(bottom + slack + ink.bottom * size)
            .max(top - slack + ink.top * size);
        let at = point(
            corner.x + (self.width - (ink.left + ink.right) * size) / 2.0,
            baseline,
        );
        self.scene.add(at, Shape::Text { line, size }, INK);
    }
}
