//! Fills one pattern: backtracking over an arc-consistent [`Network`], with restarts.
//!
//! The next slot is the one with the fewest candidates relative to how often its crossings have
//! failed. Its word is a cheap one that leaves the crossing slots the most options. The failure
//! counts outlive a restart, so each run starts with what the last found hardest.

use super::propagate::{Network, State};
use super::{Failure, Pattern, Problem};
use crate::puzzle::{Dice, Seat};

/// Dead ends before the first restart. It grows, so that a long enough search is complete.
const FIRST_PATIENCE: f32 = 60.0;
const PATIENCE_GROWTH: f32 = 1.15;
/// How many of a slot's cheapest words are compared. More chooses better, and more slowly.
const SHORTLIST: usize = 300;
/// The share of the failure counts that survives a restart.
const MEMORY: f32 = 0.7;
/// How much a word's cost weighs against the logarithm of the options that it leaves.
const COST_WEIGHT: f32 = 0.25;

pub struct Filler<'a> {
    network: Network<'a>,
    /// The state before any choice, or `None` if the pattern fails at once.
    root: Option<State>,
    /// Each choice in force, with the state before it. Kept beyond `depth` for their buffers.
    trail: Vec<(State, usize, usize)>,
}

impl<'a> Filler<'a> {
    pub fn new(problem: &'a Problem<'a>, pattern: &Pattern, ceiling: u8) -> Self {
        let mut network = Network::new(problem, pattern, ceiling);
        let mut root = State::default();
        let is_alive = network.settle().is_ok();
        network.save(&mut root);
        Self {
            network,
            root: is_alive.then_some(root),
            trail: Vec::new(),
        }
    }

    pub fn steps(&self) -> u64 {
        self.network.steps
    }

    /// Fills the pattern around the pinned (slot, word) pairs. The seats come in slot order.
    pub fn solve(
        &mut self,
        pins: &[(usize, usize)],
        steps: u64,
        dice: &mut Dice,
    ) -> Result<Vec<Seat>, Failure> {
        let limit = self.steps() + steps;
        let mut patience = FIRST_PATIENCE;
        while self.steps() < limit {
            self.start(pins).ok_or(Failure::Impossible)?;
            match self.run(patience as usize, limit, dice) {
                Err(Failure::GaveUp) => patience *= PATIENCE_GROWTH,
                outcome => return outcome,
            }
            self.network
                .weights
                .iter_mut()
                .for_each(|weight| *weight = 1.0 + (*weight - 1.0) * MEMORY);
        }
        Err(Failure::GaveUp)
    }

    fn start(&mut self, pins: &[(usize, usize)]) -> Option<()> {
        self.network.restore(self.root.as_ref()?);
        for &(slot, word) in pins {
            let shelf = self.network.slots[slot].shelf;
            let index = self
                .network
                .candidates(slot)
                .find(|&index| shelf.word(index) == word)?;
            self.network.choose(slot, index).ok()?;
        }
        Some(())
    }

    /// Searches until the grid is full or it has met `patience` dead ends.
    fn run(
        &mut self,
        mut patience: usize,
        limit: u64,
        dice: &mut Dice,
    ) -> Result<Vec<Seat>, Failure> {
        let mut depth = 0;
        while let Some(slot) = self.next_slot(dice) {
            let index = self.best_word(slot, dice);
            if depth == self.trail.len() {
                self.trail.push(Default::default());
            }
            self.network.save(&mut self.trail[depth].0);
            (self.trail[depth].1, self.trail[depth].2) = (slot, index);
            depth += 1;
            let mut outcome = self.network.choose(slot, index);
            while outcome.is_err() {
                depth = depth.checked_sub(1).ok_or(Failure::Impossible)?;
                patience = patience
                    .checked_sub(1)
                    .filter(|_| self.steps() < limit)
                    .ok_or(Failure::GaveUp)?;
                let (state, slot, index) = &self.trail[depth];
                self.network.restore(state);
                outcome = self.network.rule_out(*slot, *index);
            }
        }
        let seats = self.network.slots.iter().enumerate().map(|(index, slot)| {
            Some(Seat {
                word: self.network.settled_word(index)?,
                ..slot.seat
            })
        });
        seats.collect::<Option<_>>().ok_or(Failure::Impossible)
    }

    fn next_slot(&mut self, dice: &mut Dice) -> Option<usize> {
        let network = &self.network;
        let mut best = (f32::MAX, None);
        for (index, slot) in network
            .slots
            .iter()
            .enumerate()
            .filter(|(index, _)| network.count(*index) > 1)
        {
            let open = slot
                .crossings
                .iter()
                .filter(|crossing| network.count(crossing.other) > 1);
            let weight: f32 = open.map(|crossing| network.weights[crossing.id]).sum();
            let ease = network.count(index) as f32 / (weight + 0.01) * (1.0 + 0.2 * dice.unit());
            if ease < best.0 {
                best = (ease, Some(index));
            }
        }
        self.network.steps += 2 * self.network.weights.len() as u64;
        best.1
    }

    fn best_word(&mut self, slot: usize, dice: &mut Dice) -> usize {
        let network = &self.network;
        let own = &network.slots[slot];
        let open: Vec<_> = own
            .crossings
            .iter()
            .filter(|crossing| network.count(crossing.other) > 1)
            .collect();
        // The logarithm of the options that each letter leaves at each crossing, once it is needed.
        let mut options = vec![[f32::NAN; 128]; open.len()];
        let (mut best, mut steps) = ((f32::MIN, 0), 0);
        for index in network.candidates(slot).take(SHORTLIST) {
            let mut merit = dice.unit() - COST_WEIGHT * f32::from(own.shelf.words[index].cost);
            for (crossing, options) in open.iter().zip(&mut options) {
                let letter = usize::from(own.shelf.letters(index)[crossing.position]);
                if options[letter].is_nan() {
                    options[letter] =
                        libm::logf(
                            network.support(crossing.other, crossing.other_position, letter) as f32,
                        );
                    steps += 10
                        + network
                            .count(crossing.other)
                            .min(own.shelf.words.len() / 64);
                }
                merit += options[letter];
            }
            steps += 2 + open.len();
            if merit > best.0 {
                best = (merit, index);
            }
        }
        self.network.steps += steps as u64;
        best.1
    }
}
