//! Moves. Each takes the game's lock, is judged, committed and applied, and gives the lock back
//! before anyone is told. So a point that was acknowledged is on disk, and no lock waits on the network.

use std::sync::Arc;
use std::time::Instant;

use super::sleep::Awake;
use super::{Actor, Change, Host, LiveGame, Result, ranking};
use crate::game::fairness::{Unranked, why_unranked};
use crate::game::{Action, Game, HintWish, Miss, Mode, Move, Time, View};
use crate::id::{MemberId, RequestId};
use crate::locale::phrase;
use crate::store::{Commit, Recorded, Sighting, Witness};

/// The request id of a time-out, which no message caused.
const CLOCK_REQUEST: RequestId = RequestId(-1);
/// More than any puzzle has answers.
const MOST_ANSWERS: i64 = 200;
const COMMAS: [char; 6] = [',', ';', '，', '、', '،', '၊'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Solved {
        points: i64,
        unranked: Option<Unranked>,
    },
    /// Right, but for no points during a cool-down.
    CoolingDown,
    /// A word search's word was named, and is still to be found.
    Recalled,
    Missed(Miss),
}

pub struct Hint {
    pub view: View,
    /// An index into the view's clues.
    pub clue: usize,
    /// `None` if there is no limit.
    pub hints_left: Option<usize>,
}

/// A move that is safely stored.
struct Played {
    made: Move,
    unranked: Option<Unranked>,
}

/// What came of trying a move. `R` is the judge's refusal.
enum Attempt<R> {
    Played(Played),
    Refused(R),
    /// This request has made its move already.
    Repeated,
}

impl Host {
    /// Judges one message. Chatter costs no query.
    pub async fn guess(&self, actor: &Actor, game: &Arc<LiveGame>, text: &str) -> Result<Verdict> {
        let judge = |state: &Game, now| state.judge(actor.member, text, now);
        let state = game.state.lock().await;
        if state.rules_out(text) {
            return Ok(Verdict::Missed(Miss::Wrong));
        }
        let state = self.wake(game, state).await?;
        Ok(
            match self.play_locked(Some(actor), game, state, judge).await? {
                Attempt::Played(Played { made, unranked }) => match made.action {
                    Action::Recall { .. } => Verdict::Recalled,
                    _ if made.points == 0 => Verdict::CoolingDown,
                    _ => Verdict::Solved {
                        points: made.points,
                        unranked,
                    },
                },
                Attempt::Refused(miss) => Verdict::Missed(miss),
                Attempt::Repeated => Verdict::Missed(Miss::AlreadySolved),
            },
        )
    }

    /// Judges several answers, on lines or parted by commas, which saves a solo player a form for every word.
    pub async fn answer<'a>(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        typed: &'a str,
    ) -> Result<Vec<(&'a str, Verdict)>> {
        let mut waiting: Vec<&str> = typed.lines().rev().collect();
        let mut verdicts = Vec::new();
        let mut turn = 0;
        while let Some(text) = waiting.pop().map(str::trim)
            && turn < MOST_ANSWERS
        {
            if text.is_empty() {
                continue;
            }
            let part = Actor {
                request: part_of(actor.request, turn),
                ..actor.clone()
            };
            match self.guess(&part, game, text).await? {
                // The last answers of a full grid are often completed by those before them.
                Verdict::Missed(_) if game.is_over().await => break,
                Verdict::Missed(Miss::Wrong) if text.contains(COMMAS) => {
                    waiting.extend(text.rsplit(COMMAS))
                }
                verdict => verdicts.push((text, verdict)),
            }
            turn += 1;
        }
        if verdicts.is_empty() {
            if game.is_over().await {
                return Err(phrase!("game-over").into());
            }
            verdicts.push((typed, Verdict::Missed(Miss::Wrong)));
        }
        Ok(verdicts)
    }

    pub async fn hint(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        wish: HintWish<'_>,
    ) -> Result<Hint> {
        let choose = |state: &Game, now| state.hint(actor.member, wish, now);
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
        if game.record.starter != actor.member && !actor.is_moderator() {
            return Err(phrase!("may-not-end").into());
        }
        let end = |state: &Game, at| match state.ending() {
            Some(_) => Err(phrase!("game-over")),
            None => Ok(Move {
                member: actor.member,
                at,
                action: Action::GiveUp,
                points: 0,
            }),
        };
        self.play(Some(actor), game, end).await?.or_refusal()?;
        let state = self.snapshot(game).await?;
        if game.is_revealed(&state, self.clock.now()) {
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
            Ok(Move {
                member: MemberId::NOBODY,
                at,
                action: Action::TimeOut,
                points: 0,
            })
        };
        self.play(None, game, end).await?;
        Ok(())
    }

    /// The clock plays with no actor.
    async fn play<R>(
        &self,
        actor: Option<&Actor>,
        game: &Arc<LiveGame>,
        judge: impl Fn(&Game, Time) -> std::result::Result<Move, R>,
    ) -> Result<Attempt<R>> {
        let state = self.lock_game(game).await?;
        self.play_locked(actor, game, state, judge).await
    }

    async fn play_locked<R>(
        &self,
        actor: Option<&Actor>,
        game: &Arc<LiveGame>,
        mut state: Awake<'_>,
        judge: impl Fn(&Game, Time) -> std::result::Result<Move, R>,
    ) -> Result<Attempt<R>> {
        loop {
            let made = match judge(&state, self.clock.now()) {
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
            request: actor.map_or(CLOCK_REQUEST, |actor| actor.request),
            played: made,
            name: actor.and_then(Actor::known_name),
            after: &after,
            ranked_points: 0,
            reviews: state.reviews(&made),
            suppliers: Vec::from_iter(record.supplier),
            sightings: sightings_after(game, &after, &made),
            finishes_daily: record.daily.is_some() && record.is_ranked && after.is_finish(&made),
        };
        let mut unranked = None;
        if let Some(answer) = made.action.answer().filter(|_| made.points > 0) {
            let word = state.key(answer);
            let evidence = self
                .evidence(game, state, actor, [word.clone()].into())
                .await?;
            if evidence.is_supplier {
                commit.suppliers.push(made.member);
            }
            unranked = why_unranked(&word, &evidence, made.at);
            if unranked.is_none() {
                commit.ranked_points = made.points;
                note_scored(&mut commit.sightings, made.member, word);
            }
        }
        let started = Instant::now();
        let recorded = self.store.record_move(&commit).await;
        self.metrics.note_write(&recorded);
        if recorded? == Recorded::Conflict {
            return Ok(None);
        }
        self.metrics.note_move(started.elapsed());
        if commit.finishes_daily {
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
            Mode::Shared => self.announce(Change::Moved(game.clone())),
            // Its one board is the reply to the move.
            Mode::Solo => {}
        }
    }
}

impl Attempt<crate::locale::Phrase> {
    fn or_refusal(self) -> Result<Played> {
        match self {
            Self::Played(played) => Ok(played),
            Self::Refused(refusal) => Err(refusal.into()),
            Self::Repeated => Err(phrase!("already-done").into()),
        }
    }
}

/// Each answer of a form is a request of its own. Real ids never have the sign bit.
fn part_of(request: RequestId, turn: i64) -> RequestId {
    if turn == 0 {
        request
    } else {
        RequestId((request.0 ^ (turn << 17)) | i64::MIN)
    }
}

/// Whoever moves has seen the board, and at the end of a shared game so has everyone who took part.
fn sightings_after(game: &LiveGame, after: &Game, made: &Move) -> Vec<Sighting> {
    let mut members = vec![made.member];
    match game.mode() {
        Mode::Shared if after.ending().is_some() => {
            members.extend(after.players());
            members.sort();
            members.dedup();
        }
        Mode::Shared | Mode::Solo => {}
    }
    ranking::sightings(
        &game.record,
        after,
        &members,
        game.is_revealed(after, made.at),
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
