//! Only the games that woke last are whole in memory. The other open ones sleep: each keeps
//! enough to ignore chatter, and is read again when a message may be a guess.

use std::sync::Weak;

use tokio::sync::{MappedMutexGuard, MutexGuard};

use super::{Host, LiveGame, Result, lock};
use crate::game::{Game, Mode, Time};
use crate::id::{GameId, MemberId};
use crate::locale::phrase;

/// Each takes some 50 KB.
pub(super) const MOST_AWAKE: usize = 500;

pub(super) enum State {
    Awake(Game),
    Asleep(Sleeper),
}

pub(super) struct Sleeper {
    moves: usize,
    moved_at: Option<Time>,
    players: Vec<MemberId>,
}

/// A game, whole and locked.
pub(super) type Awake<'a> = MappedMutexGuard<'a, Game>;

impl State {
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Awake(game) if game.ending().is_some())
    }

    pub fn move_count(&self) -> usize {
        match self {
            Self::Awake(game) => game.moves().len(),
            Self::Asleep(sleeper) => sleeper.moves,
        }
    }

    pub fn moved_at(&self) -> Option<Time> {
        match self {
            Self::Awake(game) => game.moved_at(),
            Self::Asleep(sleeper) => sleeper.moved_at,
        }
    }

    /// Makes a member's moves nobody's, and says whether they had any.
    pub fn erase(&mut self, member: MemberId) -> bool {
        match self {
            Self::Awake(game) if game.players().contains(&member) => *game = game.without(member),
            Self::Asleep(sleeper) if sleeper.players.contains(&member) => {
                sleeper.players.retain(|&player| player != member)
            }
            Self::Awake(_) | Self::Asleep(_) => return false,
        }
        true
    }

    fn fall_asleep(&mut self) {
        if let Self::Awake(game) = &*self
            && game.ending().is_none()
            // The timer looks at a match several times a second.
            && game.rules.mode != Mode::Match
        {
            *self = Self::Asleep(Sleeper {
                moves: self.move_count(),
                moved_at: self.moved_at(),
                players: game.players(),
            });
        }
    }
}

impl Host {
    pub(super) async fn snapshot(&self, game: &LiveGame) -> Result<Game> {
        Ok(self.lock_game(game).await?.clone())
    }

    pub(super) async fn lock_game<'a>(&self, game: &'a LiveGame) -> Result<Awake<'a>> {
        let mut state = game.state.lock().await;
        if let State::Asleep(_) = &*state {
            let saved = self.store.game(game.id()).await?;
            let saved = saved.ok_or_else(|| phrase!("game-gone"))?;
            *state = State::Awake(self.restore(&saved, game.sieve.rules));
            // Its last move may have been committed, and never confirmed.
            if state.is_over() {
                self.release_channel(game);
            }
            self.note_awake(game.id());
        }
        let awake = MutexGuard::try_map(state, |state| match state {
            State::Awake(game) => Some(game),
            State::Asleep(_) => None,
        });
        Ok(awake.map_err(|_| phrase!("game-gone"))?)
    }

    /// Makes room by putting to sleep the game that has been awake longest, unless it is in use.
    pub(super) fn note_awake(&self, id: GameId) {
        let mut games = lock(&self.games);
        games.awake.push_back(id);
        for _ in MOST_AWAKE..games.awake.len() {
            let oldest = games.awake.pop_front();
            let Some(game) = oldest
                .and_then(|id| games.by_id.get(&id))
                .and_then(Weak::upgrade)
            else {
                continue;
            };
            match game.state.try_lock() {
                Ok(mut state) => state.fall_asleep(),
                Err(_) => games.awake.push_back(game.id()),
            }
        }
    }
}
