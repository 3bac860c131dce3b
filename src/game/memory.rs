//! What each member remembers, by FSRS, and which words are most worth practising.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState};

use super::{Action, DAY, Game, Move, Time};
use crate::id::MemberId;

/// A word is due once the chance of recalling it has fallen to this.
const RETENTION: f32 = 0.9;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Missed,
    Hinted,
    Unaided,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    pub member: MemberId,
    pub answer: usize,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub stability: f32,
    pub difficulty: f32,
    pub reviewed_at: Time,
    pub was_missed: bool,
}

impl Memory {
    pub fn after(before: Option<Self>, grade: Grade, now: Time) -> Option<Self> {
        // Rounded, so that a daily solved a little earlier than yesterday's is still a day later.
        let days = before.map_or(0, |memory| {
            (now - memory.reviewed_at + DAY / 2).max(0) / DAY
        });
        let next = MODEL
            .next_states(before.map(Self::state), RETENTION, days.try_into().ok()?)
            .ok()?;
        let MemoryState {
            stability,
            difficulty,
        } = match grade {
            Grade::Missed => next.again.memory,
            Grade::Hinted => next.hard.memory,
            Grade::Unaided => next.good.memory,
        };
        Some(Self {
            stability,
            difficulty,
            reviewed_at: now,
            was_missed: grade == Grade::Missed,
        })
    }

    /// The chance of recalling the word now.
    pub fn recall(self, now: Time) -> f32 {
        let days = (now - self.reviewed_at).max(0) as f32 / DAY as f32;
        fsrs::current_retrievability(self.state(), days, FSRS6_DEFAULT_DECAY)
    }

    /// A word that was just missed is due at once, although the model says that it was just seen.
    fn chance_forgotten(self, now: Time) -> f32 {
        (1.0 - self.recall(now)).max(if self.was_missed { 0.2 } else { 0.0 })
    }

    fn state(self) -> MemoryState {
        MemoryState {
            stability: self.stability,
            difficulty: self.difficulty,
        }
    }
}

/// The words that someone is due to review, those that most players have likely forgotten first.
pub fn due<T>(words: impl IntoIterator<Item = (T, Vec<Memory>)>, now: Time) -> Vec<T> {
    let need = |memories: &[Memory]| -> f32 {
        memories
            .iter()
            .map(|memory| memory.chance_forgotten(now))
            .filter(|&chance| chance >= 1.0 - RETENTION)
            .sum()
    };
    let mut words: Vec<(f32, T)> = words
        .into_iter()
        .map(|(word, memories)| (need(&memories), word))
        .filter(|(need, _)| *need > 0.0)
        .collect();
    words.sort_by(|a, b| b.0.total_cmp(&a.0));
    words.into_iter().map(|(_, word)| word).collect()
}

impl Game {
    /// What a move that is about to be applied shows of someone's memory. Watching another member
    /// answer shows nothing, and nor does a bridge, a time-out or finding a word that was listed.
    pub fn reviews(&self, played: &Move) -> Vec<Review> {
        let is_tested =
            |answer: usize| !self.puzzle.answers[answer].bonus && !self.is_listed(answer);
        match played.action {
            Action::Solve { answer } | Action::Recall { answer } if is_tested(answer) => {
                let grade = match self.progress[answer].hinted_for {
                    Some(_) => Grade::Hinted,
                    None => Grade::Unaided,
                };
                vec![Review {
                    member: played.member,
                    answer,
                    grade,
                }]
            }
            Action::GiveUp => {
                let members = self.who_missed(played.member);
                let mut reviews = Vec::new();
                for answer in self.misses().filter(|&answer| is_tested(answer)) {
                    let missed = |&member| Review {
                        member,
                        answer,
                        grade: Grade::Missed,
                    };
                    reviews.extend(members.iter().map(missed));
                }
                reviews
            }
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Dice;

    const WORDS: usize = 400;
    const PER_PUZZLE: usize = 15;

    /// Four learners with a forgetting curve of their own, unlike the model's: exponential, with a
    /// half-life that grows most from a recall that was difficult. Gives the words that each is
    /// expected to know a week after 60 daily puzzles.
    fn words_retained(seed: u64, scheduled: bool) -> f32 {
        let mut dice = Dice::new(seed);
        let mut half_lives = vec![[None::<(f32, i64)>; 4]; WORDS];
        let mut memories = vec![[None::<Memory>; 4]; WORDS];
        let chance = |state: Option<(f32, i64)>, day: i64| {
            state.map_or(0.0, |(half_life, last)| {
                0.5_f32.powf((day - last) as f32 / half_life)
            })
        };
        for day in 0..60 {
            let mut chosen: Vec<usize> = (0..WORDS).collect();
            dice.shuffle(&mut chosen);
            if scheduled {
                chosen.retain(|&word| memories[word][0].is_none());
                let seen = memories
                    .iter()
                    .map(|group| group.iter().flatten().copied().collect())
                    .enumerate();
                chosen.splice(0..0, due(seen, day * DAY));
            }
            for (word, learner) in chosen
                .into_iter()
                .take(PER_PUZZLE)
                .flat_map(|word| (0..4).map(move |learner| (word, learner)))
            {
                let (state, first) = (half_lives[word][learner], 1.5 + learner as f32);
                let recalls = dice.unit() < chance(state, day);
                let old = state.map_or(first, |(half_life, _)| half_life);
                half_lives[word][learner] = Some((
                    if recalls {
                        old * (2.0 + 3.0 * (1.0 - chance(state, day)))
                    } else {
                        first.max(old / 2.0)
                    },
                    day,
                ));
                memories[word][learner] = Memory::after(
                    memories[word][learner],
                    if recalls {
                        Grade::Unaided
                    } else {
                        Grade::Missed
                    },
                    day * DAY,
                );
            }
        }
        half_lives
            .iter()
            .flatten()
            .map(|&state| chance(state, 67))
            .sum::<f32>()
            / 4.0
    }

    #[test]
    fn scheduled_practice_retains_more_words_than_random_choice() {
        for seed in 0..5 {
            let (scheduled, random) = (words_retained(seed, true), words_retained(seed, false));
            println!("seed {seed}: {scheduled:.0} words retained, against {random:.0} at random");
            assert!(scheduled > 1.5 * random);
        }
    }

    #[test]
    fn a_miss_is_due_at_once_and_a_solve_only_later() {
        let reviewed = |grade| vec![Memory::after(None, grade, 0).unwrap()];
        let words = || {
            [
                ("solved", reviewed(Grade::Unaided)),
                ("hinted", reviewed(Grade::Hinted)),
                ("missed", reviewed(Grade::Missed)),
            ]
        };
        assert_eq!(due(words(), 60), ["missed"]);
        assert_eq!(due(words(), 10 * DAY), ["missed", "hinted", "solved"]);
    }
}
