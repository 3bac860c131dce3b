//! A title, the grid and the clues in columns: on pages of paper, or as one picture. In points.

use super::grid::{self, Medium};
use super::palette::{INK, SOFT_INK};
use super::scene::{Scene, point};
use super::{Finish, clue_line, heading, title};
use crate::game::View;
use crate::locale::{Locale, Phrase, phrase};
use crate::typeset::{self, Line};

const MARGIN: f32 = 42.0;
const GUTTER: f32 = 18.0;
const NUMBER_WIDTH: f32 = 22.0;
const TEXT_SIZE: f32 = 10.5;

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
struct Block {
    scene: Scene,
    has_heading: bool,
}

struct Sheet<'a> {
    view: &'a View,
    locale: Locale,
    width: f32,
    columns: usize,
    /// Whether the clues run from right to left, which the grid need not.
    mirrored: bool,
}

pub fn picture(view: &View, bank: &[String], locale: Locale) -> Scene {
    let sheet = Sheet::new(view, locale, 560.0);
    let (mut scene, blocks) = (sheet.top(bank, None, 500.0), sheet.blocks());
    let bottom = scene.height + sheet.balanced_height(&blocks);
    sheet.flow(&mut scene, &blocks, bottom);
    scene.height = bottom + MARGIN;
    sheet.credit(&mut scene);
    scene
}

/// Shrinks the grid, within reason, to keep the clues on its page.
pub fn pages(view: &View, bank: &[String], finish: Finish, subtitle: Option<Phrase>) -> Vec<Scene> {
    let (width, height) = match finish.paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let sheet = Sheet::new(view, finish.locale, width);
    let blocks = sheet.blocks();
    let spare = height - MARGIN - sheet.balanced_height(&blocks) - sheet.top(bank, subtitle.as_ref(), 0.0).height - 2.0;
    let smallest = (view.size.height as f32 * 19.0).min(500.0);
    let mut page =
        sheet.top(bank, subtitle.as_ref(), if spare < smallest { smallest.max(420.0) } else { spare.min(500.0) });
    let (mut pages, mut rest) = (Vec::new(), &blocks[..]);
    loop {
        let bottom = (page.height + sheet.balanced_height(rest)).min(height - MARGIN);
        rest = &rest[sheet.flow(&mut page, rest, bottom)..];
        page.height = height;
        sheet.credit(&mut page);
        pages.push(std::mem::replace(&mut page, Scene::new(width, MARGIN)));
        if rest.is_empty() {
            return pages;
        }
    }
}

impl<'a> Sheet<'a> {
    fn new(view: &'a View, locale: Locale, width: f32) -> Self {
        let lines: Vec<String> = view.clues.iter().map(|clue| clue_line(clue, locale)).collect();
        let mirrored = lines.iter().filter(|line| typeset::is_right_to_left(line)).count() * 2 > lines.len();
        Self {
            view,
            locale,
            width,
            columns: if lines.len() > 20 || view.kind == crate::puzzle::Kind::WordSearch { 3 } else { 2 },
            mirrored,
        }
    }

    fn column_width(&self) -> f32 {
        (self.width - 2.0 * MARGIN + GUTTER) / self.columns as f32 - GUTTER
    }

    /// The title, the grid and the word bank, in a scene that ends where the clues begin.
    fn top(&self, bank: &[String], subtitle: Option<&Phrase>, grid_height: f32) -> Scene {
        let (room, tag) = (self.width - 2.0 * MARGIN, &self.view.language.tag);
        let mut scene = Scene::new(self.width, MARGIN - 10.0);
        let centred = |scene: &mut Scene, text: &str, size: f32, colour| {
            for line in typeset::paragraph(text, tag, room / size) {
                let (above, below) = leading(&line, size);
                scene.write(point(self.width / 2.0, scene.height + above), 0.5, line, size, colour);
                scene.height += above + below;
            }
        };
        centred(&mut scene, &title(self.view, self.locale), 19.0, INK);
        subtitle.iter().for_each(|subtitle| centred(&mut scene, &self.locale.plain(subtitle), 12.0, SOFT_INK));
        let cell = grid::cell_height(self.view, Medium::Paper, room, grid_height).min(42.0);
        let grid = grid::draw(self.view, Medium::Paper, cell);
        let top = scene.height + 14.0;
        scene.height = top + grid.height + 14.0;
        scene.place(point((self.width - grid.width) / 2.0, top), grid);
        if !bank.is_empty() {
            let words: Vec<String> = bank.iter().map(|word| word.replace(' ', "\u{A0}")).collect();
            centred(&mut scene, &words.join("\u{A0} ·  "), 11.5, INK);
            scene.height += 8.0;
        }
        scene
    }

    fn blocks(&self) -> Vec<Block> {
        let (view, width) = (self.view, self.column_width());
        let from_start = |x: f32| if self.mirrored { width - x } else { x };
        let start = f32::from(self.mirrored);
        let block = |(index, clue): (usize, &crate::game::Clue)| {
            let mut block = Scene::new(width, 0.0);
            let has_heading = index == 0 || view.clues[index - 1].direction != clue.direction;
            if has_heading {
                let line = typeset::line(&self.locale.plain(&heading(clue.direction)), self.locale.tag());
                block.write(point(from_start(0.0), 17.0), start, line, 12.5, INK);
                block.fill(point(0.0, 23.0), width, 0.6, 0.0, SOFT_INK);
                block.height = 27.0;
            }
            let text = clue_line(clue, self.locale);
            // Han shapes follow the clues' language if it has them, and otherwise the puzzle's.
            let tag = if ["zh", "ja", "ko"].iter().any(|han| view.clue_language.starts_with(han)) {
                &view.clue_language
            } else {
                &view.language.tag
            };
            let size = if crate::language::main_script([clue.text.as_str()]).is_none() && clue.answer.is_none() {
                TEXT_SIZE * 1.4
            } else {
                TEXT_SIZE
            };
            for (row, line) in typeset::paragraph(&text, tag, (width - NUMBER_WIDTH) / size).into_iter().enumerate() {
                let (above, below) = leading(&line, size);
                if row == 0 {
                    let number = typeset::line(&view.language.numeral(clue.number), &view.language.tag);
                    block.write(
                        point(from_start(NUMBER_WIDTH - 6.0), block.height + above),
                        1.0 - start,
                        number,
                        TEXT_SIZE,
                        SOFT_INK,
                    );
                }
                block.write(point(from_start(NUMBER_WIDTH), block.height + above), start, line, size, INK);
                block.height += above + below;
            }
            block.height += 2.5;
            Block { scene: block, has_heading }
        };
        view.clues.iter().enumerate().map(block).collect()
    }

    /// The least height at which the columns hold all the blocks.
    fn balanced_height(&self, blocks: &[Block]) -> f32 {
        let total: f32 = blocks.iter().map(|block| block.scene.height).sum();
        let holds_all = |&height: &f32| self.slots(blocks, height).count() == blocks.len();
        (0..).map(|extra| total / self.columns as f32 + extra as f32).find(holds_all).unwrap_or(total) + 0.1
    }

    /// The column and the offset of each block that fits.
    fn slots(&self, blocks: &[Block], height: f32) -> impl Iterator<Item = (usize, f32)> {
        blocks.iter().scan((0, 0.0), move |(column, used), Block { scene: block, has_heading }| {
            // With two columns, the second direction has the second.
            let starts_column = *has_heading && self.columns == 2 && *column == 0 && *used > 0.0;
            if starts_column || *used + block.height > height {
                (*column, *used) = (*column + 1, 0.0);
            }
            *used += block.height;
            (*column < self.columns && *used <= height).then_some((*column, *used - block.height))
        })
    }

    /// Sets blocks below what the page holds, down to `bottom`, and says how many.
    fn flow(&self, page: &mut Scene, blocks: &[Block], bottom: f32) -> usize {
        let top = page.height;
        let place = |((column, offset), block): ((usize, f32), &Block)| {
            let column = if self.mirrored { self.columns - 1 - column } else { column };
            page.place(
                point(MARGIN + column as f32 * (self.column_width() + GUTTER), top + offset),
                block.scene.clone(),
            );
        };
        self.slots(blocks, bottom - top).zip(blocks).map(place).count()
    }

    fn credit(&self, page: &mut Scene) {
        if !self.view.credit.is_empty() {
            let line =
                typeset::line(&self.locale.plain(&phrase!("credit", sources = &self.view.credit)), self.locale.tag());
            page.write(point(self.width / 2.0, page.height - 22.0), 0.5, line, 7.0, SOFT_INK);
        }
    }
}

/// The room that a line needs above and below its baseline. Stacked scripts need more, but never
/// so much that a clue of piled-up marks could outgrow a page.
fn leading(line: &Line, size: f32) -> (f32, f32) {
    let ink = line.ink();
    ((ink.top + 0.15).clamp(1.0, 1.5) * size, (0.1 - ink.bottom).clamp(0.34, 0.9) * size)
}
