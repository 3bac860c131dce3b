//! The games that are in memory, and finding the one that a member means. Open shared games stay,
//! awake or asleep, so that chatter costs no query; any other is loaded while something holds it.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};

use tokio::sync::Mutex;

use super::sleep::State;
use super::{Actor, GameRequest, Host, Occasion, Result, lock, ranking};
use crate::game::{Ending, Game, Mode, RACE_SECONDS, Rules, Sieve, Time, matches};
use crate::id::{ChannelId, GameId, MemberId, ServerId};
use crate::locale::phrase;
use crate::puzzle::{Kind, Puzzle};
use crate::store::{GameRecord, SavedGame};

/// A front end's handle on a game.
pub struct LiveGame {
    pub(super) record: GameRecord,
    pub(super) state: Mutex<State>,
    pub(super) sieve: Sieve,
}

impl LiveGame {
    pub fn id(&self) -> GameId {
        self.record.id
    }

    pub fn server(&self) -> ServerId {
        self.record.server
    }

    pub fn channel(&self) -> ChannelId {
        self.record.channel
    }

    pub fn kind(&self) -> Kind {
        self.sieve.kind
    }

    pub fn mode(&self) -> Mode {
        self.sieve.rules.mode
    }

    /// The daily or the homework that it belongs to.
    pub fn occasion(&self) -> Option<Occasion> {
        let record = &self.record;
        record.daily.map(|_| match record.is_homework {
            true => Occasion::Homework {
                due_at: record.secret_until,
            },
            false => Occasion::Daily(record.day),
        })
    }

    pub fn started_at(&self) -> Time {
        self.record.started_at
    }

    /// When its last move was made, or else when it started.
    pub async fn moved_at(&self) -> Time {
        self.state
            .lock()
            .await
            .moved_at()
            .unwrap_or(self.started_at())
    }

    pub async fn is_over(&self) -> bool {
        self.state.lock().await.is_over()
    }

    pub async fn move_count(&self) -> usize {
        self.state.lock().await.move_count()
    }

    /// A match that ends early keeps its unasked words for another time.
    pub(super) fn shows_solution(&self, state: &Game, now: Time) -> bool {
        self.mode() != Mode::Match && self.is_revealed(state, now)
    }

    /// Whether the game is over and its solution may be shown.
    pub(super) fn is_revealed(&self, state: &Game, now: Time) -> bool {
        match state.ending() {
            None => false,
            Some(Ending::Solved) => true,
            Some(Ending::GivenUp | Ending::TimedOut) => now >= self.record.secret_until,
        }
    }
}

#[derive(Default)]
pub(super) struct LiveGames {
    open_by_channel: HashMap<ChannelId, Arc<LiveGame>>,
    open_by_server: HashMap<ServerId, Vec<Arc<LiveGame>>>,
    /// Shared games that are over, and when they ended, while the race for their last word lasts.
    just_ended: HashMap<ChannelId, (Arc<LiveGame>, Time)>,
    pub by_id: HashMap<GameId, Weak<LiveGame>>,
    /// Open shared games, in the order in which they woke.
    pub awake: VecDeque<GameId>,
}

impl LiveGames {
    pub fn prune(&mut self, now: Time) {
        self.just_ended
            .retain(|_, (_, at)| now - *at <= RACE_SECONDS);
        self.open_by_server.retain(|_, games| !games.is_empty());
        self.by_id.retain(|_, game| game.strong_count() > 0);
    }
}

impl Host {
    /// The open shared game that a channel's messages are guesses in.
    pub fn game_in(&self, channel: ChannelId) -> Option<Arc<LiveGame>> {
        lock(&self.games).open_by_channel.get(&channel).cloned()
    }

    /// A shared game whose last word was taken a moment ago, so that a runner-up can still be told.
    pub fn game_just_ended_in(&self, channel: ChannelId) -> Option<Arc<LiveGame>> {
        let (game, at) = lock(&self.games).just_ended.get(&channel).cloned()?;
        (self.clock.now() - at <= RACE_SECONDS).then_some(game)
    }

    pub(super) fn note_just_ended(&self, game: &Arc<LiveGame>) {
        let ended = (game.clone(), self.clock.now());
        lock(&self.games).just_ended.insert(game.channel(), ended);
    }

    /// The channel's open shared game, or else the member's own unfinished one.
    pub async fn current_game(&self, actor: &Actor) -> Result<Option<Arc<LiveGame>>> {
        let place = &actor.place;
        if let Some(shared) = self.game_in(place.channel) {
            return Ok(Some(shared));
        }
        match self
            .store
            .current_solo_game(place.server, place.channel, actor.member)
            .await?
        {
            Some(id) => self.load(id).await,
            None => Ok(None),
        }
    }

    /// A game by an id that came from a user, if it is theirs to see.
    pub async fn game(&self, actor: &Actor, id: GameId) -> Result<Arc<LiveGame>> {
        let is_theirs = |game: &Arc<LiveGame>| {
            game.server() == actor.place.server
                && game.record.owner.is_none_or(|owner| owner == actor.member)
        };
        let found = self.load(id).await?.filter(is_theirs);
        Ok(found.ok_or_else(|| phrase!("game-gone"))?)
    }

    /// The server's open shared games, the newest first.
    pub fn games_in_play(&self, server: ServerId) -> Vec<Arc<LiveGame>> {
        let mut games = lock(&self.games)
            .open_by_server
            .get(&server)
            .cloned()
            .unwrap_or_default();
        games.sort_by_key(|game| std::cmp::Reverse((game.record.started_at, game.channel())));
        games
    }

    /// The open games of a mode that holds a channel.
    pub fn open_games(&self, mode: Mode) -> Vec<Arc<LiveGame>> {
        let games = lock(&self.games);
        let open = games.open_by_channel.values();
        open.filter(|game| game.mode() == mode).cloned().collect()
    }

    pub(super) fn count_open_games(&self) -> usize {
        lock(&self.games).open_by_channel.len()
    }

    pub(super) async fn resume_games(&self) -> Result<()> {
        for id in self.store.open_shared_games().await? {
            // One damaged game must not keep every other server waiting.
            if let Err(error) = self.load(id).await {
                tracing::error!(game = id.0, %error, "could not resume a game");
            }
        }
        Ok(())
    }

    pub(super) async fn load(&self, id: GameId) -> Result<Option<Arc<LiveGame>>> {
        if let Some(game) = lock(&self.games).by_id.get(&id).and_then(Weak::upgrade) {
            return Ok(Some(game));
        }
        let Some(saved) = self.store.game(id).await? else {
            return Ok(None);
        };
        let rules = match saved.rules {
            Some(rules) => rules,
            None => self.rules_for(&saved.record).await?,
        };
        let state = self.restore(&saved, rules);
        Ok(Some(self.keep_in_memory(saved.record, state)))
    }

    pub(super) fn restore(&self, saved: &SavedGame, rules: Rules) -> Game {
        let game = self.new_game(&saved.puzzle).with_rules(rules);
        game.replayed(saved.moves.iter().copied())
    }

    pub(super) fn new_game(&self, puzzle: &Arc<Puzzle>) -> Game {
        Game::new(puzzle.clone(), self.lexicon.languages.get(&puzzle.language))
    }

    /// The rules that a game gets from its server's settings as they are now.
    async fn rules_for(&self, record: &GameRecord) -> Result<Rules> {
        let settings = self
            .settings(record.server)
            .await?
            .in_channel(record.main_channel());
        let mode = match record.owner {
            Some(_) => Mode::Solo,
            None if record.server.is_home() => Mode::Direct,
            None => Mode::Shared,
        };
        Ok(Rules::new(mode, settings.strictness, settings.cool_down))
    }

    /// Stores a new game. `None` if its place is taken.
    pub(super) async fn create_game(
        &self,
        record: GameRecord,
        puzzle: &Arc<Puzzle>,
        rematch: &GameRequest,
    ) -> Result<Option<Arc<LiveGame>>> {
        let usual = self.rules_for(&record).await?;
        let rules = match rematch.of_match {
            Some(of_match) => matches::rules(usual.strictness, of_match),
            None => Rules {
                is_practice: rematch.is_practice,
                ..usual
            },
        };
        let state = self.new_game(puzzle).with_rules(rules);
        let sightings = ranking::sightings(&record, &state, &[record.starter], false);
        if self
            .store
            .insert_game(&record, puzzle, rules, rematch, &sightings)
            .await?
        {
            return Ok(Some(self.keep_in_memory(record, state)));
        }
        // The game in the way may be one whose commit was never confirmed to this process.
        if let Some(open) = self
            .store
            .latest_game(record.server, record.channel, None)
            .await?
        {
            self.load(open).await?;
        }
        Ok(None)
    }

    /// Frees the channel of a game that is over.
    pub(super) fn release_channel(&self, game: &LiveGame) {
        let mut games = lock(&self.games);
        if let Some(in_server) = games.open_by_server.get_mut(&game.server()) {
            in_server.retain(|open| open.id() != game.id());
        }
        let open = &mut games.open_by_channel;
        if open
            .get(&game.channel())
            .is_some_and(|open| open.id() == game.id())
        {
            open.remove(&game.channel());
        }
    }

    fn keep_in_memory(&self, record: GameRecord, state: Game) -> Arc<LiveGame> {
        let mut games = lock(&self.games);
        if let Some(loaded_meanwhile) = games.by_id.get(&record.id).and_then(Weak::upgrade) {
            return loaded_meanwhile;
        }
        let holds_channel = match state.rules.mode {
            Mode::Shared | Mode::Direct | Mode::Match => state.ending().is_none(),
            Mode::Solo => false,
        };
        let game = Arc::new(LiveGame {
            record,
            sieve: state.sieve(),
            state: Mutex::new(State::Awake(state)),
        });
        games.by_id.insert(game.id(), Arc::downgrade(&game));
        if holds_channel {
            games.open_by_channel.insert(game.channel(), game.clone());
            games
                .open_by_server
                .entry(game.server())
                .or_default()
                .push(game.clone());
            drop(games);
            self.note_awake(game.id());
        }
        game
    }

    /// Makes a member's moves nobody's in the open shared games, and gives those that changed.
    pub(super) async fn erase_from_games(&self, member: MemberId) -> Vec<Arc<LiveGame>> {
        let mut changed = Vec::new();
        let open: Vec<Arc<LiveGame>> = lock(&self.games)
            .open_by_channel
            .values()
            .cloned()
            .collect();
        for game in open {
            if game.state.lock().await.erase(member) {
                changed.push(game.clone());
            }
        }
        changed
    }
}
