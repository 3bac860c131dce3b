//! Puts each missing word back at its best crossing, or across a bridge.

use super::{Bounds, FRAME, Place, Search};

/// The crossings that a word still to be placed is hoped to bring.
const HOPED_CROSSINGS: f32 = 1.1;

impl Search<'_> {
    /// Gives up early once the score is unlikely to reach `floor`, as in most steps it is.
    pub(super) fn recreate(&mut self, floor: f32) {
        let objective = self.objective;
        let length_bias =
            self.dice.below(2) * 16 * usize::from(objective.wanted == objective.members);
        let mut missing = std::mem::take(&mut self.missing);
        let absent = (0..objective.members).filter(|&word| self.board.place_of(word).is_none());
        missing.clear();
        missing.extend(absent.map(|word| {
            (
                self.dice.below(64) + length_bias * objective.words[word].len(),
                word,
            )
        }));
        missing.sort_unstable_by(|a, b| b.cmp(a));
        self.tries += 1 + missing.len() / 16;
        if self.board.placed.is_empty() {
            self.start_with(missing.remove(0).1);
        }
        let mut room = objective.wanted - self.members_placed();
        let mut bounds = self.board.bounds();
        let noise = if self.dice.one_in(2) { 0.2 } else { 1.0 };
        let mut hope = self.rewards() + room as f32 * (objective.best_reward + HOPED_CROSSINGS);
        while room > 0 {
            let before = room;
            missing.retain(|&(_, word)| {
                let is_placed = room > 0 && self.insert(word, &mut bounds, noise);
                if is_placed {
                    hope -= objective.best_reward + HOPED_CROSSINGS - objective.rewards[word];
                    let is_hopeless =
                        hope + (self.board.crossings as f32) - objective.box_cost(bounds) < floor;
                    room = if is_hopeless { 0 } else { room - 1 };
                }
                !is_placed
            });
            if room == before {
                let bridges = self.board.placed.len() - (objective.wanted - room);
                let may_bridge = bridges < objective.most_bridges;
                let Some(index) = missing
                    .iter()
                    .position(|&(_, word)| may_bridge && self.bridge_to(word, &mut bounds))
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
        let length = self.objective.words[word].len();
        let fits = |view: usize| length <= self.objective.largest[view ^ 1];
        let view = if fits(0) && fits(1) && length > 1 {
            self.dice.below(2)
        } else {
            usize::from(!fits(0))
        };
        self.board.put(
            word,
            Place {
                view: view as u8,
                line: (FRAME / 2) as u8,
                start: ((FRAME - length) / 2) as u8,
            },
        );
    }

    /// Puts a word at its best crossing, if it has one.
    fn insert(&mut self, word: usize, bounds: &mut Bounds, noise: f32) -> bool {
        if !self.board.can_reach(word) {
            return false;
        }
        self.tries += 1;
        let (objective, dice) = (self.objective, &mut *self.dice);
        let length = objective.words[word].len();
        let (mut best, mut best_score) = (None, f32::MIN);
        self.board.each_place(word, *bounds, |place, crossings| {
            let grown = bounds.with(place, length);
            let [height, width] = grown.sides();
            let merit = crossings as f32 - objective.box_cost(grown);
            if merit + noise > best_score
                && height <= objective.largest[0]
                && width <= objective.largest[1]
            {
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
        let links = &self.objective.links[word];
        // The best bridges come first, so the scan is likelier to start near the front.
        let reach = self.dice.below(links.len()) + 1;
        let (front, back) = links.split_at(self.dice.below(reach));
        let mut attempts = 0;
        for (scanned, &(bridge, shared)) in back.iter().chain(front).enumerate() {
            let bridge = usize::from(bridge);
            self.tries += usize::from(scanned % 32 == 31);
            let mut others = self.objective.words[bridge]
                .iter()
                .enumerate()
                .filter(|(at, _)| *at != usize::from(shared));
            if !others.any(|(_, &symbol)| self.board.offers(symbol))
                || self.board.place_of(bridge).is_some()
            {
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
}
