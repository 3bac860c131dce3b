//! The games that are in memory. Open shared games stay, so that chatter costs no query; any
//! other is loaded while something holds it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize};
use std::sync::{Arc, Weak};

use tokio::sync::Mutex;
use tokio::time::Instant;

use super::{GameRequest, Host, Result, lock};
use crate::game::{Ending, Game, MemberId, Time, View};
use crate::locale::phrase;
use crate::store::{GameRecord, Id, Posting, SavedGame};

pub struct LiveGame {
    pub record: GameRecord,
    pub(super) game: Mutex<Game>,
    /// Held while the board is sent, which keeps its edits in order. Moves never take it.
    pub board: Mutex<Board>,
    /// The board's message, readable without that lock.
    pub message: AtomicI64,
    pub is_repaint_waiting: AtomicBool,
    /// How many messages have pushed the board up the channel.
    pub messages_since_board: AtomicUsize,
}

pub struct Board {
    pub posting: Posting,
    pub painted_at: Option<Instant>,
}

#[derive(Default)]
pub(super) struct LiveGames {
    open_by_channel: HashMap<Id, Arc<LiveGame>>,
    by_id: HashMap<Id, Weak<LiveGame>>,
}

impl LiveGames {
    pub fn prune(&mut self) {
        self.by_id.retain(|_, table| table.strong_count() > 0);
    }
}

impl LiveGame {
    pub async fn snapshot(&self) -> Game {
        self.game.lock().await.clone()
    }

    pub async fn is_over(&self) -> bool {
        self.game.lock().await.ending().is_some()
    }

    /// Whether the game is over with its solution still held back.
    pub fn is_withheld(&self, game: &Game, now: Time) -> bool {
        game.ending().is_some_and(|ending| ending != Ending::Solved)
            && now < self.record.secret_until
    }

    pub fn view(&self, game: &Game, now: Time) -> View {
        game.view(game.ending().is_some() && !self.is_withheld(game, now))
    }
}

impl Host {
    /// The open shared game that a channel's guesses and commands mean.
    pub fn table_in(&self, channel: Id) -> Option<Arc<LiveGame>> {
        lock(&self.tables).open_by_channel.get(&channel).cloned()
    }

    /// That game, or else the member's own unfinished one.
    pub async fn table_for(
        &self,
        server: Id,
        channel: Id,
        member: MemberId,
    ) -> Result<Option<Arc<LiveGame>>> {
        if let Some(shared) = self.table_in(channel) {
            return Ok(Some(shared));
        }
        let Some(id) = self
            .store
            .current_solo_game(server, channel, member)
            .await?
        else {
            return Ok(None);
        };
        self.load(id).await
    }

    /// The channels of the server's open shared games, the newest first.
    pub fn channels_in_play(&self, server: Id) -> Vec<Id> {
        let tables = lock(&self.tables);
        let own = tables
            .open_by_channel
            .values()
            .filter(|table| table.record.server == server);
        let mut started: Vec<(Time, Id)> = own
            .map(|table| (table.record.started_at, table.record.channel))
            .collect();
        started.sort_unstable();
        started
            .into_iter()
            .rev()
            .map(|(_, channel)| channel)
            .collect()
    }

    pub fn open_games(&self) -> usize {
        lock(&self.tables).open_by_channel.len()
    }

    /// A game by an id that came from a user, if it is theirs to see.
    pub async fn table(&self, server: Id, member: MemberId, id: Id) -> Result<Arc<LiveGame>> {
        let is_theirs = |table: &Arc<LiveGame>| {
            table.record.server == server && table.record.owner.is_none_or(|owner| owner == member)
        };
        Ok(self
            .load(id)
            .await?
            .filter(is_theirs)
            .ok_or_else(|| phrase!("game-gone"))?)
    }

    pub async fn load(&self, id: Id) -> Result<Option<Arc<LiveGame>>> {
        if let Some(table) = lock(&self.tables).by_id.get(&id).and_then(Weak::upgrade) {
            return Ok(Some(table));
        }
        Ok(self.store.game(id).await?.map(|saved| self.seat(saved)))
    }

    /// Stores a new game. `None` if its place is taken.
    pub(super) async fn open(
        &self,
        record: GameRecord,
        rematch: &GameRequest,
    ) -> Result<Option<Arc<LiveGame>>> {
        if !self.store.insert_game(&record, rematch).await? {
            // The game in the way may be one whose commit was never confirmed to this process.
            if let Some(open) = self
                .store
                .latest_game(record.server, record.channel, None)
                .await?
            {
                self.load(open).await?;
            }
            return Ok(None);
        }
        Ok(Some(self.seat(SavedGame {
            record,
            moves: Vec::new(),
            posting: Posting::default(),
        })))
    }

    /// Takes back a game that nobody could see.
    pub async fn withdraw(&self, table: &LiveGame) -> Result<()> {
        let game = table.game.lock().await;
        if game.moves().is_empty() {
            self.store.delete_unplayed_game(table.record.id).await?;
            self.close(table);
        }
        Ok(())
    }

    pub(super) fn close(&self, table: &LiveGame) {
        let mut tables = lock(&self.tables);
        if tables
            .open_by_channel
            .get(&table.record.channel)
            .is_some_and(|open| open.record.id == table.record.id)
        {
            tables.open_by_channel.remove(&table.record.channel);
        }
    }

    fn seat(
        &self,
        SavedGame {
            record,
            moves,
            posting,
        }: SavedGame,
    ) -> Arc<LiveGame> {
        let game = Game::new(
            record.puzzle.clone(),
            self.lexicon.languages.get(&record.puzzle.language),
        )
        .replayed(moves);
        let mut tables = lock(&self.tables);
        if let Some(loaded_meanwhile) = tables.by_id.get(&record.id).and_then(Weak::upgrade) {
            return loaded_meanwhile;
        }
        let is_open_and_shared = game.ending().is_none() && record.owner.is_none();
        let table = Arc::new(LiveGame {
            record,
            game: Mutex::new(game),
            board: Mutex::new(Board {
                posting,
                painted_at: None,
            }),
            message: posting.message.unwrap_or(0).into(),
            is_repaint_waiting: false.into(),
            messages_since_board: 0.into(),
        });
        tables.by_id.insert(table.record.id, Arc::downgrade(&table));
        if is_open_and_shared {
            tables
                .open_by_channel
                .insert(table.record.channel, table.clone());
        }
        table
    }

    /// Gives the shared games that the member had played in.
    pub(super) async fn erase_from_tables(&self, member: MemberId) -> Vec<Arc<LiveGame>> {
        let tables: Vec<Arc<LiveGame>> = lock(&self.tables)
            .open_by_channel
            .values()
            .cloned()
            .collect();
        let mut changed = Vec::new();
        for table in tables {
            let mut game = table.game.lock().await;
            if game.players().contains(&member) {
                *game = game.without(member);
                changed.push(table.clone());
            }
        }
        changed
    }
}
