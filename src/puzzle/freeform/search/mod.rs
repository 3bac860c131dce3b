//! Ruin and recreate under simulated annealing.
//!
//! Each step lifts a few words, keeps the largest piece that remains, and puts every missing word
//! back at its best crossing. The score rewards words and crossings, and charges for bridges, for
//! area and for a lopsided box.

mod recreate;
mod ruin;

use super::Layout;
use super::board::{Bitboard, Bounds, FRAME, Place};
use super::objective::{Objective, Tuning};
use crate::puzzle::{Dice, Direction, Position, Seat, Size};

type Snapshot = Vec<(usize, Place)>;

pub fn solve(objective: &Objective, dice: &mut Dice) -> Layout {
    if objective.wanted == 0 {
        return Layout::default();
    }
    let mut search = Search {
        objective,
        board: Bitboard::new(&objective.words, objective.symbols),
        dice,
        tries: 0,
        marks: vec![0; objective.words.len()],
        mark: 0,
        scratch: Vec::new(),
        missing: Vec::new(),
    };
    let (mut best, mut best_rank) = (Snapshot::new(), (0, f32::MIN));
    let (mut kept, mut kept_score) = (Snapshot::new(), f32::MIN);
    let (
        tries,
        Tuning {
            first_heat,
            last_heat,
            ..
        },
    ) = (objective.tries + 1, &objective.tuning);
    while search.tries < tries {
        let heat = first_heat + (last_heat - first_heat) * search.tries as f32 / tries as f32;
        let floor = kept_score - search.dice.tolerance(heat);
        search.ruin();
        search.recreate(floor);
        let rank = (search.members_placed(), search.score());
        if rank > best_rank {
            best_rank = rank;
            best.clone_from(&search.board.placed);
        }
        if rank.1 > floor {
            search.recentre();
            kept_score = rank.1;
            kept.clone_from(&search.board.placed);
        } else {
            search.restore(&kept);
        }
    }
    layout(objective, &best)
}

fn layout(objective: &Objective, placed: &Snapshot) -> Layout {
    let bounds = placed.iter().fold(Bounds::EMPTY, |bounds, &(word, place)| {
        bounds.with(place, objective.words[word].len())
    });
    let seat = |&(word, place): &(usize, Place)| {
        let (row, column, direction) = match place.view {
            0 => (place.line, place.start, Direction::Across),
            _ => (place.start, place.line, Direction::Down),
        };
        let start = Position {
            row: usize::from(row - bounds.0[0].0),
            column: usize::from(column - bounds.0[1].0),
        };
        Seat {
            word: objective.labels[word],
            start,
            direction,
            length: objective.words[word].len(),
        }
    };
    let [height, width] = bounds.sides();
    Layout {
        seats: placed.iter().map(seat).collect(),
        size: Size { width, height },
    }
}

struct Search<'a> {
    objective: &'a Objective,
    board: Bitboard<'a>,
    dice: &'a mut Dice,
    /// The measure of work: how often a place has been sought for a word.
    tries: usize,
    /// A word is marked when its entry equals a fresh value of `mark`, so nothing needs clearing.
    marks: Vec<u32>,
    mark: u32,
    scratch: Vec<usize>,
    missing: Vec<(usize, usize)>,
}

impl Search<'_> {
    fn members_placed(&self) -> usize {
        self.board
            .placed
            .iter()
            .filter(|(word, _)| *word < self.objective.members)
            .count()
    }

    fn rewards(&self) -> f32 {
        self.board
            .placed
            .iter()
            .map(|&(word, _)| self.objective.rewards[word])
            .sum()
    }

    fn score(&self) -> f32 {
        self.rewards() + self.board.crossings as f32 - self.objective.box_cost(self.board.bounds())
    }

    fn lift_unless_marked(&mut self, mark: u32) {
        for index in (0..self.board.placed.len()).rev() {
            let (word, _) = self.board.placed[index];
            if self.marks[word] != mark {
                self.board.lift(word);
            }
        }
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.mark += 1;
        for &(word, _) in snapshot
            .iter()
            .filter(|&&(word, place)| self.board.place_of(word) == Some(place))
        {
            self.marks[word] = self.mark;
        }
        self.lift_unless_marked(self.mark);
        for &(word, place) in snapshot
            .iter()
            .filter(|(word, _)| self.marks[*word] != self.mark)
        {
            self.board.put(word, place);
        }
    }

    /// The piece wanders as words come and go, and the frame's edge would stop it growing.
    fn recentre(&mut self) {
        let shifts = self
            .board
            .bounds()
            .0
            .map(|(first, last)| (FRAME as i8 - 1 - first as i8 - last as i8) / 2);
        if shifts.iter().any(|shift| shift.abs() > 2) {
            let moved = |&(word, Place { view, line, start }): &(usize, Place)| {
                let (beside, along) = (shifts[usize::from(view)], shifts[usize::from(view ^ 1)]);
                (
                    word,
                    Place {
                        view,
                        line: line.wrapping_add_signed(beside),
                        start: start.wrapping_add_signed(along),
                    },
                )
            };
            self.restore(&self.board.placed.iter().map(moved).collect());
        }
    }
}
