//! The words that each slot can still take, kept arc consistent with the letters of its crossings.
//!
//! A slot's candidates are a sparse bitset: only the blocks of 64 that still hold a word. A change
//! writes a new list on top of an arena, so going back is a truncation.

use super::dictionary::Shelf;
use super::{Pattern, Problem};
use crate::puzzle::Seat;

/// Up to this many candidates, reading their letters is cheaper than asking each letter's mask.
const FEW: usize = 48;

pub struct Slot<'a> {
    pub seat: Seat,
    pub shelf: &'a Shelf,
    pub crossings: Vec<Crossing>,
}

#[derive(Clone, Copy)]
pub struct Crossing {
    pub position: usize,
    /// Shared by the two slots that meet here.
    pub id: usize,
    pub other: usize,
    pub other_position: usize,
    /// Its place among the other slot's crossings.
    other_index: usize,
}

#[derive(Clone, Copy)]
struct Block {
    index: usize,
    bits: u64,
}

#[derive(Clone, Copy, Default)]
struct Domain {
    start: usize,
    end: usize,
    count: usize,
}

/// What must be restored to undo a choice.
#[derive(Clone, Default)]
pub struct State {
    domains: Vec<Domain>,
    /// The letters that each crossing can still hold.
    letters: Vec<u128>,
    arena_end: usize,
}

pub struct Network<'a> {
    problem: &'a Problem<'a>,
    pub slots: Vec<Slot<'a>>,
    /// How often each crossing has caused a dead end.
    pub weights: Vec<f32>,
    pub steps: u64,
    state: State,
    arena: Vec<Block>,
    /// For each slot and crossing, the letters that have been ruled out and not yet acted on.
    pending: Vec<Vec<u128>>,
    queue: Vec<usize>,
}

pub struct DeadEnd;

impl<'a> Network<'a> {
    pub fn new(problem: &'a Problem<'a>, pattern: &Pattern, ceiling: u8) -> Self {
        let slot = |seat: Seat| Slot {
            seat,
            shelf: problem.dictionary.shelf(seat.length),
            crossings: Vec::new(),
        };
        let mut slots: Vec<Slot<'a>> = pattern.slots().into_iter().map(slot).collect();
        let mut first_holder = vec![None; pattern.size.area()];
        let mut letters = Vec::new();
        for index in 0..slots.len() {
            for (position, square) in slots[index].seat.positions().enumerate() {
                let Some((other, other_position)) =
                    first_holder[pattern.size.index(square)].replace((index, position))
                else {
                    continue;
                };
                let (id, own_index, other_index) = (
                    letters.len(),
                    slots[index].crossings.len(),
                    slots[other].crossings.len(),
                );
                slots[index].crossings.push(Crossing {
                    position,
                    id,
                    other,
                    other_position,
                    other_index,
                });
                slots[other].crossings.push(Crossing {
                    position: other_position,
                    id,
                    other: index,
                    other_position: position,
                    other_index: own_index,
                });
                letters.push(slots[index].shelf.all_letters());
            }
        }
        let mut arena = Vec::new();
        let domain = |slot: &Slot<'_>| {
            let (start, count) = (
                arena.len(),
                problem.dictionary.supply(slot.seat.length, ceiling),
            );
            arena.extend((0..count.div_ceil(64)).map(|index| Block {
                index,
                bits: u64::MAX >> (64 * (index + 1)).saturating_sub(count),
            }));
            Domain {
                start,
                end: arena.len(),
                count,
            }
        };
        let domains = slots.iter().map(domain).collect();
        Self {
            problem,
            weights: vec![1.0; letters.len()],
            steps: 0,
            state: State {
                domains,
                letters,
                arena_end: 0,
            },
            arena,
            pending: slots
                .iter()
                .map(|slot| vec![0; slot.crossings.len()])
                .collect(),
            queue: (0..slots.len()).collect(),
            slots,
        }
    }

    pub fn count(&self, slot: usize) -> usize {
        self.state.domains[slot].count
    }

    fn blocks(&self, slot: usize) -> &[Block] {
        &self.arena[self.state.domains[slot].start..self.state.domains[slot].end]
    }

    /// Indices on the slot's shelf, the cheapest first.
    pub fn candidates(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.blocks(slot)
            .iter()
            .flat_map(|block| ones(block.bits.into()).map(|bit| block.index * 64 + bit))
    }

    /// The word of a slot that has only one left.
    pub fn settled_word(&self, slot: usize) -> Option<usize> {
        self.candidates(slot)
            .next()
            .filter(|_| self.count(slot) == 1)
            .map(|index| self.slots[slot].shelf.word(index))
    }

    /// How many of a slot's candidates have this letter at this position.
    pub fn support(&self, slot: usize, position: usize, letter: usize) -> u32 {
        let mask = self.slots[slot].shelf.mask(position, letter);
        self.blocks(slot)
            .iter()
            .map(|block| (block.bits & mask[block.index]).count_ones())
            .sum()
    }

    pub fn save(&self, into: &mut State) {
        into.domains.clone_from(&self.state.domains);
        into.letters.clone_from(&self.state.letters);
        into.arena_end = self.arena.len();
    }

    pub fn restore(&mut self, saved: &State) {
        self.state.domains.clone_from(&saved.domains);
        self.state.letters.clone_from(&saved.letters);
        self.arena.truncate(saved.arena_end);
        self.steps += saved.letters.len() as u64;
    }

    pub fn choose(&mut self, slot: usize, index: usize) -> Result<(), DeadEnd> {
        self.narrow(slot, |block| {
            if block == index / 64 {
                1 << (index % 64)
            } else {
                0
            }
        });
        self.settle()
    }

    pub fn rule_out(&mut self, slot: usize, index: usize) -> Result<(), DeadEnd> {
        self.narrow(slot, |block| {
            if block == index / 64 {
                !(1 << (index % 64))
            } else {
                u64::MAX
            }
        });
        self.settle()
    }

    /// Revises slots until nothing changes, those with the fewest candidates first.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        while let Some(next) =
            (0..self.queue.len()).min_by_key(|&place| self.count(self.queue[place]))
        {
            self.steps += self.queue.len() as u64 + 20;
            let slot = self.queue.swap_remove(next);
            if self.revise(slot).is_err() {
                for slot in self.queue.drain(..).chain([slot]) {
                    self.pending[slot].fill(0);
                }
                return Err(DeadEnd);
            }
        }
        Ok(())
    }

    fn narrow(&mut self, slot: usize, keep: impl Fn(usize) -> u64) {
        self.copy_to_top(slot);
        self.filter_top(slot, keep);
        self.enqueue(slot);
    }

    fn enqueue(&mut self, slot: usize) {
        if !self.queue.contains(&slot) {
            self.queue.push(slot);
        }
    }

    fn copy_to_top(&mut self, slot: usize) {
        let (domain, start) = (&mut self.state.domains[slot], self.arena.len());
        self.arena.extend_from_within(domain.start..domain.end);
        (domain.start, domain.end) = (start, self.arena.len());
    }

    fn filter_top(&mut self, slot: usize, keep: impl Fn(usize) -> u64) {
        let domain = &mut self.state.domains[slot];
        let blocks = &mut self.arena[domain.start..];
        let (mut kept, mut count) = (0, 0);
        for at in 0..blocks.len() {
            let block = Block {
                index: blocks[at].index,
                bits: blocks[at].bits & keep(blocks[at].index),
            };
            blocks[kept] = block;
            kept += usize::from(block.bits != 0);
            count += block.bits.count_ones() as usize;
        }
        self.steps += blocks.len() as u64;
        (domain.end, domain.count) = (domain.start + kept, count);
        self.arena.truncate(domain.end);
    }

    fn revise(&mut self, slot: usize) -> Result<(), DeadEnd> {
        if self.pending[slot].iter().any(|&removed| removed != 0) {
            self.drop_words_with_lost_letters(slot)?;
        }
        match self.count(slot) {
            0 => return Err(DeadEnd),
            1 => self.forbid_repeats(slot)?,
            _ => {}
        }
        let mut supported = [0_u128; crate::limits::WORD_CELLS];
        self.supported_letters(slot, &mut supported);
        for index in 0..self.slots[slot].crossings.len() {
            let crossing = self.slots[slot].crossings[index];
            let lost = self.state.letters[crossing.id] & !supported[crossing.position];
            if lost != 0 {
                self.state.letters[crossing.id] &= !lost;
                self.pending[crossing.other][crossing.other_index] |= lost;
                self.enqueue(crossing.other);
            }
        }
        Ok(())
    }

    fn drop_words_with_lost_letters(&mut self, slot: usize) -> Result<(), DeadEnd> {
        self.copy_to_top(slot);
        let shelf = self.slots[slot].shelf;
        for index in 0..self.slots[slot].crossings.len() {
            let (crossing, lost) = (
                self.slots[slot].crossings[index],
                std::mem::take(&mut self.pending[slot][index]),
            );
            if lost == 0 {
                continue;
            }
            // Whichever of the kept and the lost letters are fewer say what survives.
            let kept = self.state.letters[crossing.id];
            let (letters, invert) = if kept.count_ones() <= lost.count_ones() {
                (kept, 0)
            } else {
                (lost, u64::MAX)
            };
            let mut masks: [&[u64]; 64] = [&[]; 64];
            let used = ones(letters)
                .zip(&mut masks)
                .map(|(letter, mask)| *mask = shelf.mask(crossing.position, letter))
                .count();
            self.steps += (self.blocks(slot).len() * used + 30) as u64;
            self.filter_top(slot, |block| {
                masks[..used].iter().fold(0, |any, mask| any | mask[block]) ^ invert
            });
            if self.count(slot) == 0 {
                self.weights[crossing.id] += 1.0;
                return Err(DeadEnd);
            }
        }
        Ok(())
    }

    fn supported_letters(&mut self, slot: usize, supported: &mut [u128]) {
        let Slot {
            shelf,
            crossings,
            seat,
        } = &self.slots[slot];
        let mut steps = 0;
        if self.count(slot) <= FEW {
            steps = self.count(slot) * seat.length;
            for index in self.candidates(slot) {
                shelf
                    .letters(index)
                    .iter()
                    .zip(&mut *supported)
                    .for_each(|(letter, set)| *set |= 1 << letter);
            }
        } else {
            let blocks = self.blocks(slot);
            for crossing in crossings {
                for letter in ones(self.state.letters[crossing.id]) {
                    let mask = shelf.mask(crossing.position, letter);
                    let found = blocks
                        .iter()
                        .position(|block| block.bits & mask[block.index] != 0);
                    supported[crossing.position] |= u128::from(found.is_some()) << letter;
                    steps += 4 + found.unwrap_or(blocks.len());
                }
            }
        }
        self.steps += steps as u64;
    }

    /// A settled word may not stand twice, nor beside a word that clashes with it.
    fn forbid_repeats(&mut self, slot: usize) -> Result<(), DeadEnd> {
        let Some(word) = self.settled_word(slot) else {
            return Ok(());
        };
        self.steps += self.slots.len() as u64;
        let repeats = |rival: usize| {
            self.problem.dictionary.are_spelt_alike(word, rival)
                || (self.problem.clash)(word, rival)
        };
        let mut settled =
            (0..self.slots.len()).filter(|&other| other != slot && self.count(other) == 1);
        if settled.any(|other| self.settled_word(other).is_some_and(repeats)) {
            self.slots[slot]
                .crossings
                .iter()
                .for_each(|crossing| self.weights[crossing.id] += 0.25);
            return Err(DeadEnd);
        }
        let Block { index, bits } = self.blocks(slot)[0];
        for other in 0..self.slots.len() {
            // In a long list one word more changes nothing, and is caught above if it is chosen.
            let is_rival = other != slot
                && self.slots[other].seat.length == self.slots[slot].seat.length
                && self.count(other) <= FEW;
            if is_rival
                && self
                    .blocks(other)
                    .iter()
                    .any(|block| block.index == index && block.bits & bits != 0)
            {
                self.narrow(other, |block| if block == index { !bits } else { u64::MAX });
            }
        }
        Ok(())
    }
}

fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(bit)
    })
}
