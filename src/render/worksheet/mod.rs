//! A title, the grid and the clues in columns: on pages of paper, or as one picture. In points.

use std::collections::BTreeSet;

use super::grid::{self, Medium};
use super::palette::{INK, SOFT_INK};
use super::scene::{Point, Scene, point};
use super::{ExportOptions, clue_line, heading, title};
use crate::game::{Clue, View};
use crate::limits::WORKSHEET_PAGES;
use crate::locale::{Locale, Phrase, phrase};
use crate::puzzle::Kind;
use crate::typeset::{self, Line};

const MARGIN: f32 = 42.0;
const GUTTER: f32 = 18.0;
const NUMBER_WIDTH: f32 = 22.0;
const HEADING_HEIGHT: f32 = 27.0;
/// A puzzle with no more clues than this has room for larger type and wider columns.
const FEW_CLUES: usize = 20;

/// What a column holds below its heading, on the shorter paper.
const COLUMN_HEIGHT: f32 = 680.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    pub(crate) const NAMES: [(&str, Self); 2] = [("a4", Self::A4), ("letter", Self::Letter)];
}

/// One clue, with any heading above it so that the two are never parted.
#[derive(Clone)]
struct Block {
    scene: Scene,
    has_heading: bool,
    /// An index into the view's clues.
    clue: usize,
}

struct Worksheet<'a> {
    view: &'a View,
    locale: Locale,
    width: f32,
    columns: usize,
    text_size: f32,
    /// Whether the clues run from right to left, which the grid need not.
    mirrored: bool,
}

pub fn picture(view: &View, bank: &[String], locale: Locale) -> Result<Scene, Phrase> {
    let sheet = Worksheet::new(view, locale, 560.0);
    let (mut scene, blocks) = (sheet.top(bank, None, 500.0), sheet.blocks()?);
    check_length(scene.height)?;
    let bottom = scene.height + sheet.balanced_height(&blocks);
    sheet.flow(&mut scene, &blocks, bottom);
    scene.height = bottom + MARGIN;
    sheet.credit(&mut scene);
    Ok(scene)
}

fn check_length(height: f32) -> Result<(), Phrase> {
    if height > WORKSHEET_PAGES as f32 * COLUMN_HEIGHT {
        return Err(phrase!("print-too-long", limit = WORKSHEET_PAGES));
    }
    Ok(())
}

/// Shrinks the grid, within reason, to keep the clues on its page.
pub fn pages(
    view: &View,
    bank: &[String],
    options: ExportOptions,
    subtitle: Option<&str>,
) -> Result<Vec<Scene>, Phrase> {
    let (width, height) = match options.paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let sheet = Worksheet::new(view, options.locale, width);
    let mut blocks = sheet.blocks()?;
    let spare = height
        - MARGIN
        - sheet.balanced_height(&blocks)
        - sheet.top(bank, subtitle, 0.0).height
        - 2.0;
    let smallest = (view.size.height as f32 * 19.0).min(500.0);
    let mut page = sheet.top(
        bank,
        subtitle,
        if spare < smallest {
            smallest.max(420.0)
        } else {
            spare.min(500.0)
        },
    );
    let mut pages = Vec::new();
    loop {
        let bottom = (page.height + sheet.balanced_height(&blocks)).min(height - MARGIN);
        let placed = sheet.flow(&mut page, &blocks, bottom);
        blocks.drain(..placed);
        page.height = height;
        sheet.credit(&mut page);
        pages.push(std::mem::replace(&mut page, Scene::new(width, MARGIN)));
        let Some(first) = blocks.first_mut() else {
            return Ok(pages);
        };
        *first = sheet.block(first.clue, true);
    }
}

/// In the top margin, so that it takes no room from the puzzle.
pub fn add_line_for_name(page: &mut Scene, locale: Locale) {
    let (size, length, gap, baseline) = (9.0, 130.0, 5.0, MARGIN - 12.0);
    let label = locale.plain(&phrase!("sheet-name"));
    let (start, label_at, alignment) = if typeset::is_right_to_left(&label) {
        (MARGIN, MARGIN + length + gap, 0.0)
    } else {
        let start = page.width - MARGIN - length;
        (start, start - gap, 1.0)
    };
    let label = typeset::line(&label, locale.tag());
    page.write(point(label_at, baseline), alignment, label, size, SOFT_INK);
    page.fill(point(start, baseline + 1.0), length, 0.4, 0.0, SOFT_INK);
}

impl<'a> Worksheet<'a> {
    fn new(view: &'a View, locale: Locale, width: f32) -> Self {
        let count = view.clues.len();
        Self {
            view,
            locale,
            width,
            columns: match view.kind {
                Kind::Crossword if count <= FEW_CLUES => 2,
                Kind::Crossword | Kind::WordSearch => 3,
            },
            text_size: if count > FEW_CLUES { 10.5 } else { 12.0 },
            mirrored: is_mirrored(view),
        }
    }

    fn column_width(&self) -> f32 {
        (self.width - 2.0 * MARGIN + GUTTER) / self.columns as f32 - GUTTER
    }

    /// The title, the grid and the word bank, in a scene that ends where the clues begin.
    fn top(&self, bank: &[String], subtitle: Option<&str>, grid_height: f32) -> Scene {
        let (room, tag) = (self.width - 2.0 * MARGIN, &self.view.language.tag);
        let mut scene = Scene::new(self.width, MARGIN - 10.0);
        let centred = |scene: &mut Scene, text: &str, size: f32, colour| {
            for line in typeset::paragraph(text, tag, room / size) {
                let (above, below) = leading(&line, size);
                scene.write(
                    point(self.width / 2.0, scene.height + above),
                    0.5,
                    line,
                    size,
                    colour,
                );
                scene.height += above + below;
            }
        };
        centred(&mut scene, &title(self.view, self.locale), 19.0, INK);
        if let Some(subtitle) = subtitle {
            centred(&mut scene, subtitle, 12.0, SOFT_INK);
        }
        if !self.view.notes.is_empty() {
            centred(&mut scene, &self.view.notes, 10.5, SOFT_INK);
        }
        let cell = grid::cell_height(self.view, Medium::Paper, room, grid_height).min(42.0);
        let grid = grid::draw(self.view, Medium::Paper, cell);
        let top = scene.height + 14.0;
        scene.height = top + grid.height + 14.0;
        scene.place(point((self.width - grid.width) / 2.0, top), grid);
        if !bank.is_empty() {
            let words: Vec<String> = bank
                .iter()
                .map(|word| word.replace(' ', "\u{A0}"))
                .collect();
            centred(&mut scene, &words.join("\u{A0} ·  "), 11.5, INK);
            scene.height += 8.0;
        }
        scene
    }

    /// Each fits a column, so every new page takes at least one.
    fn blocks(&self) -> Result<Vec<Block>, Phrase> {
        let mut total = 0.0;
        let clues = &self.view.clues;
        let block = |(index, clue): (usize, &Clue)| {
            let has_heading = index == 0 || clues[index - 1].direction != clue.direction;
            let block = self.block(index, has_heading);
            let heading_to_come = if has_heading { 0.0 } else { HEADING_HEIGHT };
            if block.scene.height + heading_to_come > COLUMN_HEIGHT {
                let list = self.locale.plain(&heading(clue.direction));
                let number = format!("{} ({list})", self.view.language.numeral(clue.number));
                return Err(phrase!("print-clue-too-tall", number = number));
            }
            total += block.scene.height;
            check_length(total / self.columns as f32)?;
            Ok(block)
        };
        clues.iter().enumerate().map(block).collect()
    }

    fn block(&self, index: usize, has_heading: bool) -> Block {
        let clue = &self.view.clues[index];
        let mut scene = Scene::new(self.column_width(), 0.0);
        if has_heading {
            let line = typeset::line(
                &self.locale.plain(&heading(clue.direction)),
                self.locale.tag(),
            );
            self.write(&mut scene, point(0.0, 17.0), line, self.text_size + 2.0);
            scene.fill(point(0.0, 23.0), scene.width, 0.6, 0.0, SOFT_INK);
            scene.height = HEADING_HEIGHT;
        }
        self.add_clue(&mut scene, clue);
        Block {
            scene,
            has_heading,
            clue: index,
        }
    }

    fn add_clue(&self, block: &mut Scene, clue: &Clue) {
        let (view, size) = (self.view, self.text_size);
        // Han shapes follow the clues' language if it has them, and otherwise the puzzle's.
        let has_han = ["zh", "ja", "ko"]
            .iter()
            .any(|han| view.clue_language.starts_with(han));
        let tag = if has_han {
            &view.clue_language
        } else {
            &view.language.tag
        };
        let (whole, picture_size) = (clue_line(clue, self.locale), size * 1.5);
        let picture = Some(typeset::line(&clue.text, tag))
            .filter(|line| matches!(&line.runs[..], [only] if only.face.is_emoji() && only.glyphs.len() <= 2));
        let text = picture
            .as_ref()
            .and_then(|_| whole.strip_prefix(&clue.text))
            .unwrap_or(&whole);
        let indent = NUMBER_WIDTH
            + picture
                .as_ref()
                .map_or(0.0, |line| line.width() * picture_size);
        block.height += if picture.is_some() {
            picture_size - size
        } else {
            0.0
        };
        let room = (block.width - indent) / size;
        let parts = by_direction(text, clue.answer.as_deref());
        let lines = parts
            .into_iter()
            .flat_map(|part| typeset::paragraph(part, tag, room));
        for (row, line) in lines.enumerate() {
            let (above, below) = leading(&line, size);
            let baseline = block.height + above;
            if row == 0 {
                let number = typeset::line(&view.language.numeral(clue.number), &view.language.tag);
                let (x, anchor) = (NUMBER_WIDTH - 6.0, f32::from(!self.mirrored));
                block.write(
                    point(if self.mirrored { block.width - x } else { x }, baseline),
                    anchor,
                    number,
                    size,
                    SOFT_INK,
                );
                picture.iter().for_each(|line| {
                    self.write(
                        block,
                        point(NUMBER_WIDTH, baseline),
                        line.clone(),
                        picture_size,
                    )
                });
            }
            self.write(block, point(indent, baseline), line, size);
            block.height += above + below;
        }
        block.height += 2.5;
    }

    /// Writes from a point that is measured from the side on which the clues start.
    fn write(&self, block: &mut Scene, at: Point, line: Line, size: f32) {
        let x = if self.mirrored {
            block.width - at.x
        } else {
            at.x
        };
        block.write(point(x, at.y), f32::from(self.mirrored), line, size, INK);
    }

    /// The least height at which the columns hold all the blocks, or a little more if that gives
    /// each direction a column of its own.
    fn balanced_height(&self, blocks: &[Block]) -> f32 {
        const SPARE_LINES: f32 = 4.0;
        let height = |blocks: &[Block]| blocks.iter().map(|block| block.scene.height).sum::<f32>();
        let total = height(blocks);
        let holds_all = |&height: &f32| self.slots(blocks, height).count() == blocks.len();
        let least = (0..)
            .map(|extra| total / self.columns as f32 + extra as f32)
            .find(holds_all)
            .unwrap_or(total);
        let first = height(
            &blocks[..blocks
                .iter()
                .rposition(|block| block.has_heading)
                .unwrap_or(0)],
        );
        let is_worth_it = self.columns == 2 && first < least + SPARE_LINES * 1.5 * self.text_size;
        least.max(if is_worth_it { first } else { 0.0 }) + 0.1
    }

    /// The column and the offset of each block that fits.
    fn slots(&self, blocks: &[Block], height: f32) -> impl Iterator<Item = (usize, f32)> {
        // A list with one heading runs on below it in every column.
        let has_one_heading = blocks.iter().rposition(|block| block.has_heading) == Some(0);
        let column_top = if has_one_heading { HEADING_HEIGHT } else { 0.0 };
        blocks.iter().scan(
            (0, 0.0),
            move |(column, used),
                  Block {
                      scene: block,
                      has_heading,
                      ..
                  }| {
                // With two columns, the second direction has the second.
                let starts_column =
                    *has_heading && self.columns == 2 && *column == 0 && *used > 0.0;
                if starts_column || *used + block.height > height {
                    (*column, *used) = (*column + 1, column_top);
                }
                *used += block.height;
                (*column < self.columns && *used <= height)
                    .then_some((*column, *used - block.height))
            },
        )
    }

    /// Sets blocks below what the page holds, down to `bottom`, and says how many.
    fn flow(&self, page: &mut Scene, blocks: &[Block], bottom: f32) -> usize {
        let top = page.height;
        let place = |((column, offset), block): ((usize, f32), &Block)| {
            let column = if self.mirrored {
                self.columns - 1 - column
            } else {
                column
            };
            page.place(
                point(
                    MARGIN + column as f32 * (self.column_width() + GUTTER),
                    top + offset,
                ),
                block.scene.clone(),
            );
        };
        self.slots(blocks, bottom - top)
            .zip(blocks)
            .map(place)
            .count()
    }

    fn credit(&self, page: &mut Scene) {
        if !self.view.credit.is_empty() {
            let line = typeset::line(
                &self
                    .locale
                    .plain(&phrase!("credit", sources = &self.view.credit)),
                self.locale.tag(),
            );
            page.write(
                point(self.width / 2.0, page.height - 22.0),
                0.5,
                line,
                7.0,
                SOFT_INK,
            );
        }
    }
}

/// By what the sheet and its key both show: the clues, or if those have no letters, the grid.
fn is_mirrored(view: &View) -> bool {
    // A solved sentence has its gap filled, so it is the meaning after it that counts.
    let meanings = view
        .clues
        .iter()
        .filter_map(|clue| clue.text.rsplit(" · ").next());
    let (right, left): (Vec<&str>, Vec<&str>) = meanings
        .filter(|meaning| meaning.contains(char::is_alphabetic))
        .partition(|meaning| typeset::is_right_to_left(meaning));
    match right.len() + left.len() {
        0 => view.right_to_left,
        _ => right.len() > left.len(),
    }
}

/// A cue, a meaning and an answer that run different ways would be shuffled where a line wraps.
/// So each then has lines of its own.
fn by_direction<'a>(line: &'a str, answer: Option<&str>) -> Vec<&'a str> {
    let answer_at = answer.and_then(|answer| line.rfind(&format!(": {answer}")));
    let (clue, answer) = line.split_at(answer_at.map_or(line.len(), |at| at + 2));
    let (cue, meaning) = clue.split_once(" · ").unwrap_or(("", clue));
    let mut parts = vec![cue, meaning, answer];
    parts.retain(|part| !part.is_empty());
    let lettered = parts
        .iter()
        .filter(|part| part.contains(char::is_alphabetic));
    let ways: BTreeSet<bool> = lettered
        .map(|part| typeset::is_right_to_left(part))
        .collect();
    if ways.len() > 1 { parts } else { vec![line] }
}

/// The room that a line needs above and below its baseline. Stacked scripts need more, but never
/// so much that a clue of piled-up marks could outgrow a page.
fn leading(line: &Line, size: f32) -> (f32, f32) {
    let ink = line.ink();
    (
        (ink.top + 0.15).clamp(1.0, 1.5) * size,
        (0.1 - ink.bottom).clamp(0.34, 0.9) * size,
    )
}

#[cfg(test)]
mod tests;
