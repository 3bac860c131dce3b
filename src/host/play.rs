//! Moves. Each takes the game's lock, is judged, committed and applied, and gives the lock back
//! before anyone is told. So a point that was acknowledged is on disk, and no lock waits on the network.

use std::sync::Arc;
use std::time::Instant;

use super::{Actor, Change, Host, LiveGame, Result, ranking};
use crate::game::fairness::{Unranked, why_unranked};
use crate::game::{Action, Ending, Game, HintWish, Mode, Move, Time, View};
use crate::id::{MemberId, RequestId};
use crate::locale::{Phrase, phrase};
use crate::store::{Commit, GameRecord, Participation, Recorded, Sighting, Witness};

pub struct Hint {
    pub view: View,
    /// An index into the view's clues.
    pub clue: usize,
    /// `None` if there is no limit.
    pub hints_left: Option<usize>,
}

/// A move that is safely stored.
pub(super) struct Played {
    pub made: Move,
    pub unranked: Option<Unranked>,
}

/// What came of trying a move. `R` is the judge's refusal.
pub(super) enum Attempt<R> {
    Played(Played),
    Refused(R),
    /// This request has made its move already.
    Repeated,
}

impl Host {
    pub async fn hint(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        wish: HintWish<'_>,
    ) -> Result<Hint> {
        self.help(actor, game, |state, now| {
            state.hint(actor.member, wish, now)
        })
        .await
    }

    /// Gives one word up, for no points.
    pub async fn reveal(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        wish: HintWish<'_>,
    ) -> Result<Hint> {
        self.help(actor, game, |state, now| {
            state.reveal(actor.member, wish, now)
        })
        .await
    }

    async fn help(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        choose: impl Fn(&Game, Time) -> std::result::Result<Move, Phrase>,
    ) -> Result<Hint> {
        let played = self.play(Some(actor), game, choose).await?.or_refusal()?;
        let state = self.snapshot(game).await?;
        Ok(Hint {
            clue: played.made.action.answer().unwrap_or_default(),
            hints_left: state.hints_left(actor.member),
            view: self.draw(move || state.view()).await?,
        })
    }

    /// Ends a game and, unless it is an open daily's, shows its solution.
    pub async fn give_up(&self, actor: &Actor, game: &Arc<LiveGame>) -> Result<()> {
        if !actor.may_act_for(game.record.starter) {
            return Err(phrase!("may-not-end").into());
        }
        let end = |state: &Game, at| match state.ending() {
            Some(_) => Err(phrase!("game-over")),
            None => Ok(Move::for_no_points(actor.member, at, Action::GiveUp)),
        };
        self.play(Some(actor), game, end).await?.or_refusal()?;
        let state = self.snapshot(game).await?;
        if game.shows_solution(&state, self.clock.now()) {
            self.note_solution_shown(actor.member, &state).await?;
        }
        Ok(())
    }

    /// Ends a game that nobody can go on with, such as one whose channel is gone.
    pub async fn abandon(&self, game: &Arc<LiveGame>) -> Result<()> {
        self.time_out(game, 0).await
    }

    /// Ends the game if it has had no move for this long.
    pub(super) async fn time_out(&self, game: &Arc<LiveGame>, idle: Time) -> Result<()> {
        let end = |state: &Game, at: Time| {
            let moved_at = state.moved_at().unwrap_or(game.started_at());
            if state.ending().is_some() || at - moved_at < idle {
                return Err(());
            }
            Ok(Move::for_no_points(MemberId::NOBODY, at, Action::TimeOut))
        };
        self.play(None, game, end).await?;
        Ok(())
    }

    /// The clock plays with no actor.
    pub(super) async fn play<R>(
        &self,
        actor: Option<&Actor>,
        game: &Arc<LiveGame>,
        judge: impl Fn(&Game, Time) -> std::result::Result<Move, R>,
    ) -> Result<Attempt<R>> {
        let mut state = self.lock_game(game).await?;
        loop {
            let now = self.clock.now();
            // The timer may not have come to it yet.
            if actor.is_some()
                && game.record.is_homework
                && now >= game.record.secret_until
                && state.ending().is_none()
            {
                let time_out = Move::for_no_points(MemberId::NOBODY, now, Action::TimeOut);
                self.commit(None, game, &mut state, time_out).await?;
            }
            let made = match judge(&state, now) {
                Ok(made) => made,
                Err(refusal) => return Ok(Attempt::Refused(refusal)),
            };
            if let Some(played) = self.commit(actor, game, &mut state, made).await? {
                self.moved(game, &state);
                return Ok(Attempt::Played(played));
            }
            // The database is ahead of memory if an earlier commit went through unconfirmed.
            let saved = self.store.game(game.id()).await?;
            let stored = saved.map(|saved| saved.moves).unwrap_or_default();
            if stored.len() <= state.moves().len() {
                return Ok(Attempt::Repeated);
            }
            *state = state.replayed(stored);
            self.moved(game, &state);
        }
    }

    /// Stores a move with all that follows from it, and then applies it. `None` if the database refuses it.
    async fn commit(
        &self,
        actor: Option<&Actor>,
        game: &LiveGame,
        state: &mut Game,
        made: Move,
    ) -> Result<Option<Played>> {
        let record = &game.record;
        let mut after = state.clone();
        after.apply(made);
        let mut commit = Commit {
            record,
            request: actor.map_or(clock_request(state), |actor| actor.request),
            played: made,
            name: actor
                .and_then(Actor::known_name)
                .filter(|_| is_name_needed(game, &made)),
            after: &after,
            ranked_points: 0,
            reviews: state.reviews(&made, &after),
            suppliers: Vec::from_iter(record.supplier),
            sightings: sightings_after(game, &after, &made),
            participation: participation(record, &after, &made),
        };
        let mut unranked = None;
        let mut is_late = made.at >= record.secret_until;
        if made.points > 0
            && let Some(answer) = made.action.answer()
        {
            let word = state.key(answer);
            let evidence = self
                .evidence(game, state, actor, [word.clone()].into())
                .await?;
            if evidence.is_supplier {
                commit.suppliers.push(made.member);
            }
            unranked = why_unranked(&word, &evidence, made.at);
            // The record in memory does not know if the schedule has moved.
            is_late = unranked == Some(Unranked::Late);
            if record.server.is_home() {
                // A home has no leaderboard to keep fair, and its points must not bar a server's.
                unranked = None;
                commit.ranked_points = made.points;
            } else if record.is_homework {
                // The leaderboard would show the class how far each pupil came.
                unranked = None;
            } else if unranked.is_none() {
                commit.ranked_points = made.points;
                note_scored(&mut commit.sightings, made.member, word);
            }
        }
        if is_late {
            commit.participation = None;
        }
        let started = Instant::now();
        let recorded = self.store.record_move(&commit).await;
        self.metrics.note_write(&recorded);
        if recorded? == Recorded::Conflict {
            return Ok(None);
        }
        self.metrics.note_move(started.elapsed());
        if record.daily.is_some() && (commit.participation.is_some() || after.ending().is_some()) {
            self.alarms.results.ring();
        }
        *state = after;
        Ok(Some(Played { made, unranked }))
    }

    fn moved(&self, game: &Arc<LiveGame>, state: &Game) {
        if state.ending().is_some() {
            self.release_channel(game);
        }
        match game.mode() {
            Mode::Shared | Mode::Direct => {
                if state.ending() == Some(Ending::Solved) {
                    self.note_just_ended(game);
                }
                self.announce(Change::Moved(game.clone()));
            }
            Mode::Match if state.is_last_move_public() => {
                self.announce(Change::Moved(game.clone()))
            }
            Mode::Match => {}
            // Its one board is the reply to the move.
            Mode::Solo => {}
        }
    }
}

impl Attempt<Phrase> {
    pub(super) fn or_refusal(self) -> Result<Played> {
        match self {
            Self::Played(played) => Ok(played),
            Self::Refused(refusal) => Err(refusal.into()),
            Self::Repeated => Err(phrase!("already-done").into()),
        }
    }
}

/// A match takes each name once, to keep its answers quick.
fn is_name_needed(game: &LiveGame, made: &Move) -> bool {
    game.mode() != Mode::Match || matches!(made.action, Action::Join { .. })
}

/// No message caused the clock's moves, so each takes an id that no message can have.
/// Those nearer to zero are taken by the moves of forgotten members.
fn clock_request(state: &Game) -> RequestId {
    RequestId(-(1 << 32) - state.moves().len() as i64)
}

/// Any solved word of a daily keeps a streak. Of a homework, only a finish is counted.
fn participation(record: &GameRecord, after: &Game, made: &Move) -> Option<Participation> {
    if record.daily.is_none() || !record.is_ranked {
        None
    } else if after.is_finish(made) {
        Some(Participation::Finished)
    } else {
        (made.action.is_solve() && !record.is_homework).then_some(Participation::Played)
    }
}

/// Whoever moves has seen the board, and at the end of a shared game so has everyone who took part.
fn sightings_after(game: &LiveGame, after: &Game, made: &Move) -> Vec<Sighting> {
    let mut members = vec![made.member];
    match game.mode() {
        // What a member sees in a match, its whole channel sees.
        Mode::Match if !after.is_last_move_public() => return Vec::new(),
        Mode::Shared | Mode::Match if after.ending().is_some() => {
            members.extend(after.players());
            members.sort();
            members.dedup();
        }
        Mode::Shared | Mode::Solo | Mode::Direct | Mode::Match => {}
    }
    ranking::sightings(
        &game.record,
        after,
        &members,
        game.shows_solution(after, made.at),
    )
}

fn note_scored(sightings: &mut Vec<Sighting>, member: MemberId, word: String) {
    let witness = Witness::Member(member);
    match sightings
        .iter_mut()
        .find(|sighting| sighting.witness == witness)
    {
        Some(own) => own.scored = Some(word),
        None => sightings.push(Sighting {
            witness,
            shown: Vec::new(),
            scored: Some(word),
        }),
    }
}
