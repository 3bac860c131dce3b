//! What each member remembers, by FSRS, and which words are most worth practising.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState};

use super::{Action, DAY, Game, Mode, Move, Time};
use crate::id::MemberId;
use crate::limits::TRIES_WITH_TILES;

/// A word is due once the chance of recalling it has fallen to this.
const RETENTION: f32 = 0.9;

/// A word is known only while the chance of recalling it is at least this.
const KNOWN: f32 = 0.8;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// The worst first.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Grade {
    Missed,
    /// Crossings completed the word, so it was read but never asked for.
    Seen,
    /// With a hint, or with tiles.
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
            Grade::Seen => before?.state(),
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

    /// One sight of a word is not enough: only a recall on a later day makes it more stable than that.
    pub fn is_known(self, now: Time) -> bool {
        let first_sight = Self::after(None, Grade::Unaided, now);
        let is_settled = first_sight.is_some_and(|first| self.stability > first.stability * 1.1);
        is_settled && !self.was_missed && self.recall(now) >= KNOWN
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
    pub fn reviews(&self, played: &Move, after: &Game) -> Vec<Review> {
        if self.rules.mode == Mode::Match {
            return self.reviews_in_match(played);
        }
        let Move { member, action, .. } = *played;
        let mut reviews = Vec::new();
        let mut add = |members: &[MemberId], answer: usize, grade: Grade| {
            if !self.puzzle.answers[answer].bonus && !self.is_listed(answer) {
                reviews.extend(members.iter().map(|&member| Review {
                    member,
                    answer,
                    grade,
                }));
            }
        };
        match action {
            Action::Solve { answer } | Action::Recall { answer } => {
                add(&[member], answer, self.grade(member, answer))
            }
            Action::Spell { answer } => add(&[member], answer, Grade::Hinted),
            Action::Reveal { answer } => add(&[member], answer, Grade::Missed),
            Action::Misspell { answer }
                if after.misspellings(member, answer) == TRIES_WITH_TILES =>
            {
                add(&[member], answer, Grade::Missed)
            }
            Action::GiveUp => {
                for answer in self.open_answers() {
                    add(&self.who_missed(member), answer, Grade::Missed);
                }
            }
            Action::Misspell { .. }
            | Action::Hint { .. }
            | Action::Initials { .. }
            | Action::Join { .. }
            | Action::OpenRound { .. }
            | Action::Miss { .. }
            | Action::CloseRound { .. }
            | Action::Blurt
            | Action::TimeOut => {}
        }
        for answer in self.open_answers() {
            if after.progress[answer].is_closed && action.answer() != Some(answer) {
                add(&after.who_missed(member), answer, Grade::Seen);
            }
        }
        reviews
    }

    /// The recall of a member who [just lost the race](super::Miss::JustTaken) for a word, and when it was won.
    pub fn review_of_runner_up(&self, member: MemberId, answer: usize) -> Option<(Review, Time)> {
        let taken = self.progress[answer].taken?;
        let grade = self.grade(member, answer);
        let is_tested = taken.was_hidden && !self.puzzle.answers[answer].bonus;
        is_tested.then_some((
            Review {
                member,
                answer,
                grade,
            },
            taken.at,
        ))
    }

    fn grade(&self, member: MemberId, answer: usize) -> Grade {
        if self.progress[answer].hinted_for.is_some() || self.misspellings(member, answer) > 0 {
            Grade::Hinted
        } else {
            Grade::Unaided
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

    fn after_each(grades: &[(Grade, Time)]) -> Option<Memory> {
        grades.iter().fold(None, |memory, &(grade, day)| {
            Memory::after(memory, grade, day * DAY)
        })
    }

    #[test]
    fn a_word_is_known_only_after_a_recall_on_a_later_day() {
        use Grade::{Hinted, Missed, Seen, Unaided};
        let cases: [(&[(Grade, Time)], bool); 6] = [
            (&[(Unaided, 1)], false),
            (&[(Unaided, 1), (Unaided, 1), (Unaided, 1)], false),
            (&[(Unaided, 0), (Seen, 1)], false),
            (&[(Unaided, 0), (Missed, 1)], false),
            (&[(Unaided, 0), (Unaided, 1)], true),
            (&[(Hinted, 0), (Hinted, 1)], true),
        ];
        for (grades, is_known) in cases {
            assert_eq!(
                after_each(grades).unwrap().is_known(DAY),
                is_known,
                "{grades:?}"
            );
        }
    }

    #[test]
    fn seeing_a_word_clears_a_miss_and_starts_no_memory() {
        let seen = after_each(&[(Grade::Missed, 0), (Grade::Seen, 1)]).unwrap();
        assert!(due([((), vec![seen])], DAY).is_empty());
        assert_eq!(after_each(&[(Grade::Seen, 0)]), None);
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
