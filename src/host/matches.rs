//! Matches: joining, starting, private answers, and the clock that opens and closes rounds.

use std::sync::Arc;

use super::answer::sub_request;
use super::play::Attempt;
use super::{Actor, Host, LiveGame, Result};
use crate::game::fairness::Unranked;
use crate::game::matches::{Refusal, Score, Try};
use crate::game::{Game, Miss, Mode, Panel, Spelt, View};
use crate::limits::SPELLING_CHARACTERS;
use crate::locale::{Phrase, phrase, shorten};

/// What a member is told of a try. It never holds the word, since their screen may be shared.
#[derive(Debug, PartialEq)]
pub enum Mark {
    Right {
        points: i64,
        unranked: Option<Unranked>,
    },
    Wrong {
        miss: Miss,
        tries_left: usize,
    },
}

pub struct Marked {
    pub mark: Mark,
    pub score: Option<Score>,
}

/// A member's tiles for a round.
pub struct RoundTiles {
    /// For the word whose last cell was just laid.
    pub marked: Option<Marked>,
    /// `None` once they are right, or out of tries.
    pub panel: Option<Panel>,
    pub view: View,
}

pub struct OwnResult {
    pub score: Score,
    /// Indices into the view's clues.
    pub misses: Vec<usize>,
    pub view: View,
}

impl Host {
    /// Joining twice is no fault.
    pub async fn join_match(&self, actor: &Actor, game: &Arc<LiveGame>) -> Result<Score> {
        // The same request may go on to answer.
        let joiner = Actor {
            request: sub_request(actor.request, 1),
            ..actor.clone()
        };
        let join = |state: &Game, now| state.join(actor.member, now).ok_or(());
        self.play(Some(&joiner), as_match(game)?, join).await?;
        let state = self.lock_game(game).await?;
        match (state.score_of(actor.member), state.ending()) {
            (Some(score), None) => Ok(score),
            _ => Err(phrase!("game-over").into()),
        }
    }

    pub async fn start_match(&self, actor: &Actor, game: &Arc<LiveGame>) -> Result<()> {
        if !actor.may_act_for(game.record.starter) {
            return Err(phrase!("match-may-not-start").into());
        }
        let start = |state: &Game, now| {
            state
                .start_match(now)
                .ok_or_else(|| phrase!("already-done"))
        };
        self.play(Some(actor), as_match(game)?, start)
            .await?
            .or_refusal()?;
        Ok(())
    }

    /// The word of the open round, for an answer that does not say which it is for.
    pub async fn asked_answer(&self, game: &LiveGame) -> Result<usize> {
        let asked = self.lock_game(game).await?.asked_answer();
        Ok(asked.ok_or_else(|| phrase!("match-no-round"))?)
    }

    /// For a member who is about to answer. It joins them, so that the round waits for them.
    pub async fn enter_round(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        answer: usize,
    ) -> Result<View> {
        self.admit_to_round(actor, game, answer).await?;
        self.view(game).await
    }

    async fn admit_to_round(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        answer: usize,
    ) -> Result<()> {
        let state = self.lock_game(as_match(game)?).await?;
        let now = self.clock.now();
        state
            .check_may_try(actor.member, answer, now)
            .map_err(in_words)?;
        let has_joined = state.score_of(actor.member).is_some();
        drop(state);
        if !has_joined {
            self.join_match(actor, game).await?;
        }
        Ok(())
    }

    pub async fn type_in_round(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        answer: usize,
        text: &str,
    ) -> Result<Marked> {
        let text = shorten(text.trim(), SPELLING_CHARACTERS);
        if text.is_empty() {
            return Err(phrase!("guess-empty").into());
        }
        self.try_in_round(actor, game, answer, Try::Typed(&text))
            .await
    }

    pub async fn choose_in_round(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        answer: usize,
        choice: usize,
    ) -> Result<Marked> {
        self.try_in_round(actor, game, answer, Try::Choice(choice))
            .await
    }

    /// Shows the tiles, from the start or after a tap. With the last cell laid, it judges the word.
    pub async fn spell_in_round(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        answer: usize,
        mut spelt: Option<Spelt>,
    ) -> Result<RoundTiles> {
        self.admit_to_round(actor, game, answer).await?;
        let (member, seed) = (actor.member, self.tile_seed(game));
        let state = self.snapshot(game).await?;
        spelt.take_if(|spelt| spelt.answer != answer || !state.can_spell(spelt));
        let mut marked = None;
        if let Some(laid) = spelt.take_if(|spelt| spelt.is_complete()) {
            let copy = laid.clone();
            let cells = self.draw(move || state.spelt_cells(&copy, seed)).await?;
            let cells = cells.ok_or_else(|| phrase!("game-gone"))?;
            marked = Some(
                self.try_in_round(actor, game, answer, Try::Tiles(&laid, &cells))
                    .await?,
            );
        }
        let state = self.snapshot(game).await?;
        let spelt = spelt.or_else(|| state.spelling_of(answer));
        let spelt = spelt.filter(|_| state.tries_left(member) > 0);
        self.draw(move || RoundTiles {
            marked,
            panel: spelt.map(|spelt| state.panel(member, &spelt, seed)),
            view: state.view(),
        })
        .await
    }

    async fn try_in_round(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        answer: usize,
        tried: Try<'_>,
    ) -> Result<Marked> {
        self.admit_to_round(actor, game, answer).await?;
        let judge = |state: &Game, now| state.judge_try(actor.member, answer, tried, now);
        let attempt = self.play(Some(actor), game, judge).await?;
        let state = self.lock_game(game).await?;
        let wrong = |miss| Mark::Wrong {
            miss,
            tries_left: state.tries_left(actor.member),
        };
        let mark = match attempt {
            Attempt::Played(played) if played.made.action.is_solve() => Mark::Right {
                points: played.made.points,
                unranked: played.unranked,
            },
            Attempt::Played(_) => {
                wrong(state.check_try(answer, tried).err().unwrap_or(Miss::Wrong))
            }
            Attempt::Refused(Refusal::Harmless(miss)) => wrong(miss),
            Attempt::Refused(refusal) => return Err(in_words(refusal).into()),
            Attempt::Repeated => return Err(phrase!("already-done").into()),
        };
        Ok(Marked {
            mark,
            score: state.score_of(actor.member),
        })
    }

    /// Whether to tell a member, for the first time, that chat does not score. Wrong guesses are
    /// told too where they can be known for guesses, so that the telling confirms little.
    pub async fn note_blurt(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        text: &str,
    ) -> Result<bool> {
        if !game.sieve.is_guess(text) {
            return Ok(false);
        }
        let blurt = |state: &Game, now| state.blurt(actor.member, now).ok_or(());
        let attempt = self.play(Some(actor), as_match(game)?, blurt).await?;
        Ok(matches!(attempt, Attempt::Played(_)))
    }

    pub async fn own_result(&self, actor: &Actor, game: &Arc<LiveGame>) -> Result<OwnResult> {
        let state = self.snapshot(as_match(game)?).await?;
        let score = state.score_of(actor.member);
        Ok(OwnResult {
            score: score.ok_or_else(|| phrase!("match-not-joined"))?,
            misses: state.missed_by(actor.member),
            view: self.draw(move || state.view()).await?,
        })
    }

    /// Opens or closes the match's round, or ends it, if that is due.
    pub(super) async fn turn_match(&self, game: &Arc<LiveGame>) -> Result<()> {
        let turn = |state: &Game, now| state.turn(game.started_at(), now).ok_or(());
        self.play(None, game, turn).await?;
        Ok(())
    }
}

/// A button's id names its game, and could name any.
fn as_match(game: &Arc<LiveGame>) -> Result<&Arc<LiveGame>> {
    match game.mode() {
        Mode::Match => Ok(game),
        Mode::Shared | Mode::Solo | Mode::Direct => Err(phrase!("game-gone").into()),
    }
}

fn in_words(refusal: Refusal) -> Phrase {
    phrase!(match refusal {
        Refusal::NotAsked => "match-round-over",
        Refusal::AlreadyRight => "match-already-right",
        Refusal::NoTriesLeft => "match-no-tries",
        Refusal::MustChoose | Refusal::Harmless(_) => "match-how-to-choose",
    })
}
