//! Typed answers, from chat and from forms.

use std::sync::Arc;

use super::play::{Attempt, Played};
use super::{Actor, Host, LiveGame, Result};
use crate::game::fairness::Unranked;
use crate::game::memory::Grade;
use crate::game::{Action, Game, Miss, Mode, Part, Time};
use crate::id::RequestId;
use crate::locale::phrase;
use crate::store::Reviewed;
use crate::text::Medium;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Solved {
        points: i64,
        unranked: Option<Unranked>,
        /// When the member may answer again, if a cool-down is set.
        rests_until: Option<Time>,
    },
    /// A word search's word was named, and is still to be found.
    Recalled,
    Missed(Miss),
    /// This request has been judged already.
    Repeated,
    /// It was not judged, since the member has made too many wrong guesses.
    OverLimit,
}

#[derive(Debug)]
pub struct Judged {
    /// The true spelling of a right answer, or else what was typed.
    pub text: String,
    pub verdict: Verdict,
}

impl Verdict {
    /// Less is more worth telling.
    pub fn rank(self) -> u8 {
        match self {
            Self::Solved { .. } => 0,
            Self::Recalled => 1,
            Self::Missed(Miss::JustTaken(_)) => 2,
            Self::Missed(Miss::CoolingDown { .. }) | Self::OverLimit => 3,
            Self::Missed(Miss::Close(_) | Miss::Synonym) => 4,
            Self::Missed(Miss::Wrong) => 6,
            Self::Missed(_) | Self::Repeated => 5,
        }
    }
}

impl Host {
    /// Judges a chat message, and gives the best that came of it. Chatter costs no query, and no lock.
    pub async fn guess(&self, actor: &Actor, game: &Arc<LiveGame>, text: &str) -> Result<Verdict> {
        if !self.may_guess(actor, game) {
            return Ok(Verdict::OverLimit);
        }
        let parts = game.sieve.parts(text, Medium::Chat);
        let judged = self.judge_parts(actor, game, parts, Medium::Chat).await?;
        let best = judged
            .iter()
            .map(|one| one.verdict)
            .min_by_key(|verdict| verdict.rank());
        Ok(best.unwrap_or(Verdict::Missed(Miss::Wrong)))
    }

    /// Judges what was typed in private, which may be many answers.
    pub async fn answer(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        typed: &str,
    ) -> Result<Vec<Judged>> {
        if !self.may_guess(actor, game) {
            let text = String::new();
            return Ok(vec![Judged {
                text,
                verdict: Verdict::OverLimit,
            }]);
        }
        let (sieve, typed) = (game.sieve.clone(), typed.to_owned());
        let parts = self.draw(move || sieve.parts(&typed, Medium::Form)).await?;
        let judged = self.judge_parts(actor, game, parts, Medium::Form).await?;
        if judged.is_empty() && game.is_over().await {
            return Err(phrase!("game-over").into());
        }
        Ok(judged)
    }

    async fn judge_parts(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        parts: Vec<Part>,
        medium: Medium,
    ) -> Result<Vec<Judged>> {
        // Only a button's id that was made up could lead here.
        if game.mode() == Mode::Match {
            return Err(phrase!("game-gone").into());
        }
        let mut all = Vec::new();
        for (turn, part) in parts.into_iter().enumerate() {
            if !self.may_guess(actor, game) {
                all.push(Judged {
                    text: part.text,
                    verdict: Verdict::OverLimit,
                });
                break;
            }
            let actor = Actor {
                request: sub_request(actor.request, turn as i64),
                ..actor.clone()
            };
            // In private a member is told of a cool-down, whatever they typed.
            let judged = if part.may_count
                || (medium == Medium::Form && game.sieve.rules.cool_down > 0)
            {
                let judge = |state: &Game, now| state.judge(actor.member, &part.text, medium, now);
                let attempt = self.play(Some(&actor), game, judge).await?;
                self.conclude(&actor, game, attempt, part.text, Grade::Unaided)
                    .await?
            } else {
                let Some(miss) = game.sieve.miss(&part, medium) else {
                    continue;
                };
                Judged {
                    text: part.text,
                    verdict: Verdict::Missed(miss),
                }
            };
            match judged.verdict {
                Verdict::Missed(Miss::CoolingDown { .. }) => {
                    all.push(judged);
                    break;
                }
                // The last answers of a full grid are often completed by those before them.
                Verdict::Missed(Miss::Wrong) if medium == Medium::Form && game.is_over().await => {
                    break;
                }
                Verdict::Missed(miss) if miss.is_wrong() => self.note_wrong_guess(&actor, game),
                _ => {}
            }
            all.push(judged);
        }
        Ok(all)
    }

    /// Gives the verdict, and counts a lost race as the member's recall, with a grade of at most `best`.
    pub(super) async fn conclude(
        &self,
        actor: &Actor,
        game: &LiveGame,
        attempt: Attempt<Miss>,
        typed: String,
        best: Grade,
    ) -> Result<Judged> {
        let (answer, verdict) = match attempt {
            Attempt::Played(Played { made, unranked }) => {
                let verdict = match made.action {
                    Action::Recall { .. } => Verdict::Recalled,
                    _ => Verdict::Solved {
                        points: made.points,
                        unranked,
                        rests_until: game.sieve.rules.cool_down_after(&made),
                    },
                };
                (made.action.answer(), verdict)
            }
            Attempt::Refused(miss @ Miss::JustTaken(answer)) => {
                self.note_runner_up(actor, game, answer, best).await?;
                (Some(answer), Verdict::Missed(miss))
            }
            Attempt::Refused(miss) => (None, Verdict::Missed(miss)),
            Attempt::Repeated => (None, Verdict::Repeated),
        };
        let text = match answer {
            Some(answer) => self.lock_game(game).await?.puzzle.answers[answer]
                .word
                .display(),
            None => typed,
        };
        Ok(Judged { text, verdict })
    }

    async fn note_runner_up(
        &self,
        actor: &Actor,
        game: &LiveGame,
        answer: usize,
        best: Grade,
    ) -> Result<()> {
        let state = self.snapshot(game).await?;
        let Some((mut review, won_at)) = state.review_of_runner_up(actor.member, answer) else {
            return Ok(());
        };
        review.grade = review.grade.min(best);
        let evidence = self
            .evidence(game, &state, Some(actor), [state.key(answer)].into())
            .await?;
        let reviewed = Reviewed {
            record: &game.record,
            game: &state,
            review,
            at: self.clock.now(),
            is_supplier: evidence.is_supplier,
            unless_since: Some(won_at),
        };
        Ok(self.store.record_review(&reviewed).await?)
    }
}

/// Each answer of a message is a request of its own. Real ids never have the sign bit.
pub(super) fn sub_request(request: RequestId, turn: i64) -> RequestId {
    if turn == 0 {
        request
    } else {
        RequestId((request.0 ^ (turn << 17)) | i64::MIN)
    }
}
