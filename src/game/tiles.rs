//! Spelling a crossword's word by tapping cells, for a player with no keyboard for its script.
//!
//! Nothing is kept between taps. A [`Spelt`] goes out in each button and comes back, and the tiles
//! are dealt again from a secret seed, so they are the same each time and after a restart.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::kind::crossword;
use super::{Action, Game, Miss, Move, Time};
use crate::id::MemberId;
use crate::limits::TRIES_WITH_TILES;
use crate::puzzle::Dice;
use crate::text::{self, Slip};
use crate::typeset;

/// Tiles come in rows of this many, with a row more than the hidden cells need.
const ROW: usize = 5;
/// A longer word is spelt in stages, so that a row of Discord's five is left for other buttons.
const STAGE: usize = 3 * ROW;

/// How far a player has come with one word. It holds nothing that the board does not show.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(from = "(usize, u32, String)", into = "(usize, u32, String)")]
pub struct Spelt {
    pub answer: usize,
    /// A bit for each cell that was hidden at the start, so that others' solves do not move the tiles.
    hidden: u32,
    /// A letter for each tile that was tapped: `a` is the first tile.
    taps: String,
}

/// What a player sees while spelling.
#[derive(Debug)]
pub struct Panel {
    pub spelt: Spelt,
    /// The word's cells, as far as they are shown or laid.
    pub cells: Vec<Option<String>>,
    /// Empty once the player has no tries left.
    pub tiles: Vec<String>,
    pub tries_left: usize,
}

impl Spelt {
    pub fn with_tap(&self, tile: usize) -> Self {
        let mut next = self.clone();
        next.taps.extend(('a'..='z').nth(tile));
        next
    }

    /// `None` if nothing is laid.
    pub fn undone(&self) -> Option<Self> {
        let mut before = self.clone();
        before.taps.pop().map(|_| before)
    }

    pub fn is_complete(&self) -> bool {
        self.taps.len() >= self.hidden.count_ones() as usize
    }

    fn hides(&self, cell: usize) -> bool {
        self.hidden
            .checked_shr(cell as u32)
            .is_some_and(|bits| bits & 1 == 1)
    }
}

impl From<(usize, u32, String)> for Spelt {
    fn from((answer, hidden, taps): (usize, u32, String)) -> Self {
        Self {
            answer,
            hidden,
            taps,
        }
    }
}

impl From<Spelt> for (usize, u32, String) {
    fn from(spelt: Spelt) -> Self {
        (spelt.answer, spelt.hidden, spelt.taps)
    }
}

impl Game {
    /// A start on this clue or else the next open one. Words with no tries left, and bonus words, come last.
    pub fn begin_spelling(&self, member: MemberId, from: usize) -> Option<Spelt> {
        let is_spent = |answer| self.misspellings(member, answer) >= TRIES_WITH_TILES;
        let answer = self.open_answers().min_by_key(|&answer| {
            (
                is_spent(answer),
                self.puzzle.answers[answer].bonus,
                answer < from,
            )
        })?;
        self.spelling_of(answer)
    }

    /// `None` if the word is not open.
    pub fn spelling_of(&self, answer: usize) -> Option<Spelt> {
        if self.ending.is_some() || self.progress.get(answer)?.is_closed {
            return None;
        }
        let positions = self.puzzle.answers[answer].positions().zip(0..u32::BITS);
        let hidden = positions.filter(|(position, _)| !self.shown.contains_key(position));
        Some(Spelt {
            answer,
            hidden: hidden.map(|(_, cell)| 1 << cell).sum(),
            taps: String::new(),
        })
    }

    /// Whether this is a start that the game could have given, on a word that is still open.
    pub fn can_spell(&self, spelt: &Spelt) -> bool {
        let now = self.spelling_of(spelt.answer);
        now.is_some_and(|now| now.hidden & !spelt.hidden == 0)
    }

    /// `spelt` must pass [`Self::can_spell`].
    pub fn panel(&self, member: MemberId, spelt: &Spelt, seed: u64) -> Panel {
        let tries_left = TRIES_WITH_TILES.saturating_sub(self.misspellings(member, spelt.answer));
        let mut stages = self.deal(spelt, seed);
        let cells = self.laid(spelt, &stages);
        let stage = spelt.taps.len() / STAGE;
        let tiles = stages.get_mut(stage).filter(|_| tries_left > 0);
        Panel {
            spelt: spelt.clone(),
            cells,
            tiles: tiles.map(std::mem::take).unwrap_or_default(),
            tries_left,
        }
    }

    /// Every tile for an open word at once, for a page that has room for them.
    pub fn all_tiles(&self, answer: usize, seed: u64) -> Vec<String> {
        let stages = self
            .spelling_of(answer)
            .map(|spelt| self.deal(&spelt, seed));
        let mut tiles = stages.unwrap_or_default().concat();
        let mut seen = BTreeSet::new();
        tiles.retain(|tile| seen.insert(tile.clone()));
        tiles
    }

    /// The cells that a complete [`Spelt`] makes. `None` if it is no word of this game.
    pub fn spelt_cells(&self, spelt: &Spelt, seed: u64) -> Option<Vec<String>> {
        self.puzzle.answers.get(spelt.answer)?;
        self.laid(spelt, &self.deal(spelt, seed))
            .into_iter()
            .collect()
    }

    /// A wrong try is a move too, and each halves the points, so trying every order does not pay.
    pub fn judge_tiles(
        &self,
        member: MemberId,
        spelt: &Spelt,
        cells: &[String],
        at: Time,
    ) -> Result<Move, Miss> {
        let answer = spelt.answer;
        let is_right = self
            .puzzle
            .answers
            .get(answer)
            .ok_or(Miss::Wrong)?
            .word
            .cells
            == cells;
        self.check_cool_down(member, at)?;
        if is_right && self.was_in_race(member, answer, at) {
            return Err(Miss::JustTaken(answer));
        }
        if !self.can_spell(spelt) {
            return Err(Miss::AlreadySolved(answer));
        }
        let tries = self.misspellings(member, answer);
        if tries >= TRIES_WITH_TILES {
            return Err(Miss::Wrong);
        }
        if !is_right {
            return Ok(Move::for_no_points(member, at, Action::Misspell { answer }));
        }
        let worth = crossword::worth(self, member, answer);
        // Only a first try is rounded up, or a lone cell would be worth a point however often it was tried.
        let points = if tries == 0 {
            worth.div_ceil(2)
        } else {
            worth / 2
        };
        Ok(Move {
            member,
            at,
            action: Action::Spell { answer },
            points: points as i64,
        })
    }

    /// Why these cells are not the answer. With one cell hidden, every try would be close.
    pub fn how_misspelt(&self, spelt: &Spelt, cells: &[String]) -> (Miss, Option<usize>) {
        let odd = text::odd_cell(&self.puzzle.answers[spelt.answer].word.cells, cells);
        match odd.filter(|_| spelt.hidden.count_ones() > 1) {
            Some(cell) => (Miss::Close(Slip::Cell), Some(cell)),
            None => (Miss::Wrong, None),
        }
    }

    pub(super) fn misspellings(&self, member: MemberId, answer: usize) -> usize {
        self.count_moves(member, |action| {
            action == Action::Misspell { answer } || action == Action::Miss { answer }
        })
    }

    fn laid(&self, spelt: &Spelt, stages: &[Vec<String>]) -> Vec<Option<String>> {
        let mut taps = spelt.taps.bytes().enumerate().map(|(index, tap)| {
            let tile = usize::from(tap.checked_sub(b'a')?);
            stages.get(index / STAGE)?.get(tile).cloned()
        });
        let cells = self.puzzle.answers[spelt.answer]
            .word
            .cells
            .iter()
            .enumerate();
        let lay = |(index, cell): (usize, &String)| {
            if spelt.hides(index) {
                taps.next().flatten()
            } else {
                Some(cell.clone())
            }
        };
        cells.map(lay).collect()
    }

    fn deal(&self, spelt: &Spelt, seed: u64) -> Vec<Vec<String>> {
        let cells = self.puzzle.answers[spelt.answer]
            .word
            .cells
            .iter()
            .enumerate();
        let hidden: Vec<&String> = cells
            .filter(|(index, _)| spelt.hides(*index))
            .map(|(_, cell)| cell)
            .collect();
        let seed = seed ^ ((spelt.answer as u64) << 32);
        hidden
            .chunks(STAGE)
            .map(|stage| self.tiles_for(stage, seed))
            .collect()
    }

    /// Each cell once, since a tile may be tapped twice. Their number depends only on the word's length.
    fn tiles_for(&self, hidden: &[&String], seed: u64) -> Vec<String> {
        let count = hidden.len().next_multiple_of(ROW) + ROW;
        let mut dice = Dice::new(seed);
        let mut tiles: Vec<String> = hidden.iter().map(|&cell| cell.clone()).collect();
        tiles.sort();
        tiles.dedup();
        // Every true cell gets one look-alike before any gets two.
        let mut families: Vec<Vec<String>> = tiles
            .iter()
            .map(|cell| self.lookalikes(cell, seed))
            .collect();
        dice.shuffle(&mut families);
        let ranks = 0..families.iter().map(Vec::len).max().unwrap_or(0);
        let lookalikes = ranks.flat_map(|rank| {
            families
                .iter()
                .filter_map(move |family| family.get(rank).cloned())
        });
        // Strangers bring a look-alike too, or every tile that has one would be a true cell or its twin.
        let mut strangers = text::usual_cells(&self.language, hidden[0]);
        strangers
            .iter_mut()
            .for_each(|cells| Dice::new(seed).shuffle(cells));
        let strangers = strangers.into_iter().flatten().flat_map(|cell| {
            let twin = self.lookalikes(&cell, seed).into_iter().next();
            [Some(cell), twin].into_iter().flatten()
        });
        let key = |cell: &str| text::key(&self.language, cell);
        for decoy in lookalikes.chain(strangers) {
            if tiles.len() == count {
                break;
            }
            let is_new = tiles.iter().all(|tile| key(tile) != key(&decoy));
            if is_new && typeset::first_uncovered(&decoy).is_none() {
                tiles.push(decoy);
            }
        }
        // Sorted first, so that the order owes nothing to which tiles are true.
        tiles.sort();
        dice.shuffle(&mut tiles);
        tiles
    }

    /// The same for a cell however many others are hidden, so that comparing two deals tells little.
    fn lookalikes(&self, cell: &str, seed: u64) -> Vec<String> {
        let mut dice = Dice::new(
            cell.bytes()
                .fold(seed, |seed, byte| seed.rotate_left(8) ^ u64::from(byte)),
        );
        let mut cells = text::lookalikes_of(&self.language, cell, |bound| dice.below(bound));
        dice.shuffle(&mut cells);
        cells
    }
}
