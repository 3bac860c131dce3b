//! Lifts a few words, and whatever no longer holds together without them.

use super::{Bounds, Place, Search, Snapshot};
use crate::puzzle::freeform::board::Bitboard;

impl Search<'_> {
    pub(super) fn ruin(&mut self) {
        if self.board.placed.is_empty() {
            return;
        }
        if self.objective.wanted < self.objective.members.max(12) && self.dice.one_in(300) {
            // A small piece may have grown from the wrong word.
            self.restore(&Snapshot::new());
        } else if self.dice.one_in(4) {
            self.shave_an_edge();
        } else {
            self.lift_neighbours();
        }
        self.keep_largest_piece();
        self.drop_idle_bridges();
    }

    fn shave_an_edge(&mut self) {
        let (view, is_first) = (self.dice.below(2), self.dice.one_in(2));
        let edge = |bounds: Bounds| {
            if is_first {
                bounds.0[view].0
            } else {
                bounds.0[view].1
            }
        };
        let (line, words) = (edge(self.board.bounds()), &self.objective.words);
        let touches = |&&(word, place): &&(usize, Place)| {
            edge(Bounds::EMPTY.with(place, words[word].len())) == line
        };
        while let Some(&(word, _)) = self.board.placed.iter().find(touches) {
            self.rip(word);
        }
    }

    /// Lifts a few words: near one spot, or now and then anywhere.
    fn lift_neighbours(&mut self) {
        let (most, rivals) = if self.dice.one_in(3) { (3, 1) } else { (6, 6) };
        let (_, centre) = self.any_cell();
        for _ in 0..=self.dice.below(most) {
            if self.board.placed.is_empty() {
                return;
            }
            let distance = |(_, cell): &(usize, [u8; 2])| {
                cell[0].abs_diff(centre[0]) + cell[1].abs_diff(centre[1])
            };
            if let Some((word, _)) = (0..rivals).map(|_| self.any_cell()).min_by_key(distance) {
                self.rip(word);
            }
        }
    }

    fn any_cell(&mut self) -> (usize, [u8; 2]) {
        let (word, place) = self.board.placed[self.dice.below(self.board.placed.len())];
        let along = place.start + self.dice.below(self.objective.words[word].len()) as u8;
        (
            word,
            if place.view == 0 {
                [place.line, along]
            } else {
                [along, place.line]
            },
        )
    }

    /// Lifts a word. Two words that crossed it side by side would now touch, so one goes too.
    fn rip(&mut self, word: usize) {
        let Some(place) = self.board.place_of(word) else {
            return;
        };
        self.board.lift(word);
        loop {
            let mut previous = None;
            let pair = self
                .board
                .crossers(word, place)
                .find_map(|crosser| std::mem::replace(&mut previous, crosser).zip(crosser));
            let Some((first, second)) = pair else { return };
            let loser = if self.dice.one_in(2) { first } else { second };
            self.rip(loser);
        }
    }

    fn keep_largest_piece(&mut self) {
        let fresh = self.mark + 1;
        let mut largest = (0, 0);
        for &(first, _) in &self.board.placed {
            if self.marks[first] >= fresh {
                continue;
            }
            self.mark += 1;
            self.marks[first] = self.mark;
            self.scratch.push(first);
            let mut size = 0;
            while let Some(word) = self.scratch.pop() {
                size += 1;
                for crosser in self
                    .board
                    .place_of(word)
                    .into_iter()
                    .flat_map(|place| self.board.crossers(word, place))
                    .flatten()
                {
                    if std::mem::replace(&mut self.marks[crosser], self.mark) != self.mark {
                        self.scratch.push(crosser);
                    }
                }
            }
            largest = largest.max((size, self.mark));
        }
        self.lift_unless_marked(largest.1);
    }

    fn drop_idle_bridges(&mut self) {
        let members = self.objective.members;
        let is_idle = |board: &Bitboard<'_>, &(word, place): &(usize, Place)| {
            word >= members && board.crossers(word, place).flatten().count() < 2
        };
        while let Some(&(word, _)) = self
            .board
            .placed
            .iter()
            .find(|placed| is_idle(&self.board, placed))
        {
            self.board.lift(word);
        }
    }
}
