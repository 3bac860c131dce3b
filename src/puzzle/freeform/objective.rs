//! What a search is asked, and what it is rewarded and charged for.

use rustc_hash::FxHashMap;

use super::board::Bounds;
use super::{Bridge, Problem};
use crate::vocabulary::Symbol;

/// What differs between scripts. Scores are in crossings. These values and the constants below
/// were tuned on lists of 20 and 40 words in ten languages.
pub struct Tuning {
    word_reward: f32,
    pub first_heat: f32,
    pub last_heat: f32,
    /// The work for a list of 20 words or more. Doubling it gains about one per cent.
    tries: f32,
}

/// Every word will cross, so the search is for a tight box.
const ALPHABETIC: Tuning = Tuning {
    word_reward: 4.5,
    first_heat: 1.0,
    last_heat: 0.4,
    tries: 115_000.0,
};
/// Words share few cells, so one more is worth a bridge and a good deal of room. Most tries fail at once.
const SYLLABIC: Tuning = Tuning {
    word_reward: 7.0,
    first_heat: 3.0,
    last_heat: 0.7,
    tries: 150_000.0,
};
const LARGEST_ALPHABET: usize = 40;
/// For as many squares as an average word has. More packs tighter, at the price of crossings.
const AREA_COST: f32 = 0.49;
/// Less packs tighter, in boxes that suit a phone worse.
const LOPSIDED_COST: f32 = 0.2;
const BRIDGE_COST: f32 = 3.0;
/// Bounds the search's tables, which index words by `u16`.
const BRIDGES_CONSIDERED: usize = 20_000;

/// The words in a small alphabet of their own: the members first, then the bridges.
pub struct Objective {
    pub words: Vec<Vec<u16>>,
    /// Each word's index for the caller.
    pub labels: Vec<usize>,
    pub rewards: Vec<f32>,
    pub best_reward: f32,
    pub members: usize,
    /// For each member, the bridges that share a cell with it, and where in the bridge.
    pub links: Vec<Vec<(u16, u8)>>,
    pub symbols: usize,
    pub wanted: usize,
    pub most_bridges: usize,
    pub largest: [usize; 2],
    area_cost: f32,
    pub tries: usize,
    pub tuning: Tuning,
}

impl Objective {
    pub fn new(
        problem: &Problem<'_>,
        members: &[usize],
        bridges: &[Bridge<'_>],
        most_bridges: usize,
    ) -> Self {
        let bridges = &bridges[..bridges.len().min(BRIDGES_CONSIDERED)];
        let mut alphabet: FxHashMap<Symbol, u16> = FxHashMap::default();
        let mut intern = |symbol: &Symbol| {
            let next = alphabet.len() as u16;
            *alphabet.entry(*symbol).or_insert(next)
        };
        let spellings = members
            .iter()
            .map(|&word| problem.words[word])
            .chain(bridges.iter().map(|bridge| bridge.symbols));
        let words: Vec<Vec<u16>> = spellings
            .map(|symbols| symbols.iter().map(&mut intern).collect())
            .collect();
        let (own, extra) = words.split_at(members.len());
        let links = |word: &Vec<u16>| {
            let shared = extra
                .iter()
                .zip(members.len()..)
                .flat_map(|(bridge, index)| {
                    (0..bridge.len())
                        .filter(move |&at| word.contains(&bridge[at]))
                        .map(move |at| (index as u16, at as u8))
                });
            shared.take(600).collect()
        };
        let area_cost =
            AREA_COST * own.len() as f32 / own.iter().map(Vec::len).sum::<usize>().max(1) as f32;
        let tuning = if alphabet.len() > LARGEST_ALPHABET {
            SYLLABIC
        } else {
            ALPHABETIC
        };
        let effort = if bridges.is_empty() {
            problem.effort
        } else {
            3.0 * problem.effort
        };
        let is_choice = f32::from(problem.wanted < members.len());
        // A long word earns back the room that it takes, or a choice would fall on the shortest.
        let rewards = own.iter().map(|word| {
            tuning.word_reward + is_choice * (1.6 * area_cost * word.len() as f32 - 1.0)
        });
        let wanted = problem.wanted.min(members.len());
        Self {
            labels: members
                .iter()
                .copied()
                .chain((problem.words.len()..).take(bridges.len()))
                .collect(),
            best_reward: rewards.clone().fold(0.0, f32::max),
            rewards: rewards
                .chain(bridges.iter().map(|bridge| -BRIDGE_COST - bridge.cost))
                .collect(),
            members: members.len(),
            links: own.iter().map(links).collect(),
            symbols: alphabet.len(),
            wanted,
            most_bridges,
            largest: [problem.largest.height, problem.largest.width],
            area_cost,
            tries: (tuning.tries
                * effort
                * ((wanted + most_bridges) as f32 / 20.0).min(1.0).powi(3))
                as usize,
            tuning,
            words,
        }
    }

    pub fn box_cost(&self, bounds: Bounds) -> f32 {
        let [height, width] = bounds.sides().map(|side| side as f32);
        self.area_cost * (height * width + LOPSIDED_COST * (height - width) * (height - width))
    }
}
