//! Ruin and recreate under simulated annealing.
//!
//! Each step lifts a few words, keeps the largest piece that remains, and puts every missing word
//! back at its best crossing. The score rewards words and crossings, and charges for bridges, for
//! area and for a lopsided box.

use super::Layout;
use super::board::{Board, Bounds, FRAME, Place};
use super::problem::{Problem, Tuning};
use crate::puzzle::{Dice, Direction, Position, Seat, Size};

/// The crossings that a word still to be placed is hoped to bring.
const HOPED_CROSSINGS: f32 = 1.1;

type Snapshot = Vec<(usize, Place)>;

pub fn solve(problem: &Problem, dice: &mut Dice) -> Layout {
    if problem.wanted == 0 {
        return Layout::default();
    }
    let mut search = Search {
        problem,
        board: Board::new(&problem.words, problem.symbols),
        dice,
        tries: 0,
        marks: vec![0; problem.words.len()],
        mark: 0,
        scratch: Vec::new(),
        missing: Vec::new(),
    };
    let (mut best, mut best_rank) = (Snapshot::new(), (0, f32::MIN));
    let (mut kept, mut kept_score) = (Snapshot::new(), f32::MIN);
    let (tries, Tuning { first_heat, last_heat, .. }) = (problem.tries + 1, &problem.tuning);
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
    layout(problem, &best)
}

fn layout(problem: &Problem, placed: &Snapshot) -> Layout {
    let bounds =
        placed.iter().fold(Bounds::EMPTY, |bounds, &(word, place)| bounds.with(place, problem.words[word].len()));
    let seat = |&(word, place): &(usize, Place)| {
        let (row, column, direction) = match place.view {
            0 => (place.line, place.start, Direction::Across),
            _ => (place.start, place.line, Direction::Down),
        };
        let start = Position { row: usize::from(row - bounds.0[0].0), column: usize::from(column - bounds.0[1].0) };
        Seat { word: problem.labels[word], start, direction, length: problem.words[word].len() }
    };
    let [height, width] = bounds.sides();
    Layout { seats: placed.iter().map(seat).collect(), size: Size { width, height } }
}

struct Search<'a> {
    problem: &'a Problem,
    board: Board<'a>,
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
        self.board.placed.iter().filter(|(word, _)| *word < self.problem.members).count()
    }

    fn rewards(&self) -> f32 {
        self.board.placed.iter().map(|&(word, _)| self.problem.rewards[word]).sum()
    }

    fn score(&self) -> f32 {
        self.rewards() + self.board.crossings as f32 - self.problem.box_cost(self.board.bounds())
    }

    fn ruin(&mut self) {
        if self.board.placed.is_empty() {
            return;
        }
        if self.problem.wanted < self.problem.members.max(12) && self.dice.one_in(300) {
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
        let edge = |bounds: Bounds| if is_first { bounds.0[view].0 } else { bounds.0[view].1 };
        let (line, words) = (edge(self.board.bounds()), &self.problem.words);
        let touches = |&&(word, place): &&(usize, Place)| edge(Bounds::EMPTY.with(place, words[word].len())) == line;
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
            let distance = |(_, cell): &(usize, [u8; 2])| cell[0].abs_diff(centre[0]) + cell[1].abs_diff(centre[1]);
            if let Some((word, _)) = (0..rivals).map(|_| self.any_cell()).min_by_key(distance) {
                self.rip(word);
            }
        }
    }

    fn any_cell(&mut self) -> (usize, [u8; 2]) {
        let (word, place) = self.board.placed[self.dice.below(self.board.placed.len())];
        let along = place.start + self.dice.below(self.problem.words[word].len()) as u8;
        (word, if place.view == 0 { [place.line, along] } else { [along, place.line] })
    }

    /// Lifts a word. Two words that crossed it side by side would now touch, so one goes too.
    fn rip(&mut self, word: usize) {
        let Some(place) = self.board.place_of(word) else { return };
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
                for crosser in
                    self.board.place_of(word).into_iter().flat_map(|place| self.board.crossers(word, place)).flatten()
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

    fn lift_unless_marked(&mut self, mark: u32) {
        for index in (0..self.board.placed.len()).rev() {
            let (word, _) = self.board.placed[index];
            if self.marks[word] != mark {
                self.board.lift(word);
            }
        }
    }

    fn drop_idle_bridges(&mut self) {
        let members = self.problem.members;
        let is_idle = |board: &Board<'_>, &(word, place): &(usize, Place)| {
            word >= members && board.crossers(word, place).flatten().count() < 2
        };
        while let Some(&(word, _)) = self.board.placed.iter().find(|placed| is_idle(&self.board, placed)) {
            self.board.lift(word);
        }
    }

    /// Gives up early once the score is unlikely to reach `floor`, as in most steps it is.
    fn recreate(&mut self, floor: f32) {
        let problem = self.problem;
        let length_bias = self.dice.below(2) * 16 * usize::from(problem.wanted == problem.members);
        let mut missing = std::mem::take(&mut self.missing);
        let absent = (0..problem.members).filter(|&word| self.board.place_of(word).is_none());
        missing.clear();
        missing.extend(absent.map(|word| (self.dice.below(64) + length_bias * problem.words[word].len(), word)));
        missing.sort_unstable_by(|a, b| b.cmp(a));
        self.tries += 1 + missing.len() / 16;
        if self.board.placed.is_empty() {
            self.start_with(missing.remove(0).1);
        }
        let mut room = problem.wanted - self.members_placed();
        let mut bounds = self.board.bounds();
        let noise = if self.dice.one_in(2) { 0.2 } else { 1.0 };
        let mut hope = self.rewards() + room as f32 * (problem.best_reward + HOPED_CROSSINGS);
        while room > 0 {
            let before = room;
            missing.retain(|&(_, word)| {
                let is_placed = room > 0 && self.insert(word, &mut bounds, noise);
                if is_placed {
                    hope -= problem.best_reward + HOPED_CROSSINGS - problem.rewards[word];
                    let is_hopeless = hope + (self.board.crossings as f32) - problem.box_cost(bounds) < floor;
                    room = if is_hopeless { 0 } else { room - 1 };
                }
                !is_placed
            });
            if room == before {
                let bridges = self.board.placed.len() - (problem.wanted - room);
                let may_bridge = bridges < problem.most_bridges;
                let Some(index) = missing.iter().position(|&(_, word)| may_bridge && self.bridge_to(word, &mut bounds))
                else {
                    break;
                };
                missing.remove(index);
                room -= 1;
            }
        }
        self.missing = missing;
    }

    fn start_with(&mut self, word: usize) {
        let length = self.problem.words[word].len();
        let fits = |view: usize| length <= self.problem.largest[view ^ 1];
        let view = if fits(0) && fits(1) && length > 1 { self.dice.below(2) } else { usize::from(!fits(0)) };
        self.board.put(word, Place { view: view as u8, line: (FRAME / 2) as u8, start: ((FRAME - length) / 2) as u8 });
    }

    /// Puts a word at its best crossing, if it has one.
    fn insert(&mut self, word: usize, bounds: &mut Bounds, noise: f32) -> bool {
        if !self.board.can_reach(word) {
            return false;
        }
        self.tries += 1;
        let (problem, dice) = (self.problem, &mut *self.dice);
        let length = problem.words[word].len();
        let (mut best, mut best_score) = (None, f32::MIN);
        self.board.each_place(word, *bounds, |place, crossings| {
            let grown = bounds.with(place, length);
            let [height, width] = grown.sides();
            let merit = crossings as f32 - problem.box_cost(grown);
            if merit + noise > best_score && height <= problem.largest[0] && width <= problem.largest[1] {
                let score = merit + noise * dice.unit();
                if score > best_score {
                    (best, best_score) = (Some(place), score);
                }
            }
        });
        let Some(place) = best else { return false };
        self.board.put(word, place);
        *bounds = bounds.with(place, length);
        true
    }

    /// Places a bridge and then the word across it.
    fn bridge_to(&mut self, word: usize, bounds: &mut Bounds) -> bool {
        const ATTEMPTS: usize = 3;
        let links = &self.problem.links[word];
        // The best bridges come first, so the scan is likelier to start near the front.
        let reach = self.dice.below(links.len()) + 1;
        let (front, back) = links.split_at(self.dice.below(reach));
        let mut attempts = 0;
        for (scanned, &(bridge, shared)) in back.iter().chain(front).enumerate() {
            let bridge = usize::from(bridge);
            self.tries += usize::from(scanned % 32 == 31);
            let mut others = self.problem.words[bridge].iter().enumerate().filter(|(at, _)| *at != usize::from(shared));
            if !others.any(|(_, &symbol)| self.board.offers(symbol)) || self.board.place_of(bridge).is_some() {
                continue;
            }
            let mut grown = *bounds;
            if self.insert(bridge, &mut grown, 3.0) {
                if self.insert(word, &mut grown, 1.0) {
                    *bounds = grown;
                    return true;
                }
                self.board.lift(bridge);
            }
            attempts += 1;
            if attempts == ATTEMPTS {
                break;
            }
        }
        false
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.mark += 1;
        for &(word, _) in snapshot.iter().filter(|&&(word, place)| self.board.place_of(word) == Some(place)) {
            self.marks[word] = self.mark;
        }
        self.lift_unless_marked(self.mark);
        for &(word, place) in snapshot.iter().filter(|(word, _)| self.marks[*word] != self.mark) {
            self.board.put(word, place);
        }
    }

    /// The piece wanders as words come and go, and the frame's edge would stop it growing.
    fn recentre(&mut self) {
        let shifts = self.board.bounds().0.map(|(first, last)| (FRAME as i8 - 1 - first as i8 - last as i8) / 2);
        if shifts.iter().any(|shift| shift.abs() > 2) {
            let moved = |&(word, Place { view, line, start }): &(usize, Place)| {
                let (beside, along) = (shifts[usize::from(view)], shifts[usize::from(view ^ 1)]);
                (word, Place { view, line: line.wrapping_add_signed(beside), start: start.wrapping_add_signed(along) })
            };
            self.restore(&self.board.placed.iter().map(moved).collect());
        }
    }
}
