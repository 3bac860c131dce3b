//! The rules, tried on a real database with no front end.

mod answering;
mod dailies;
mod decks;
mod fair_points;
mod games;
mod limits;
mod members;
mod practice;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering};

use super::*;
use crate::game::fairness::{Ranking, Unranked};
use crate::game::{DAY, HintWish, Time};
use crate::id::{ChannelId, DailyId, MemberId, MessageId, RequestId};

const MANAGER: MemberId = MemberId(1);
const MODERATOR: MemberId = MemberId(2);
const ONE: MemberId = MemberId(3);
const TWO: MemberId = MemberId(4);
const SERVER: ServerId = ServerId(200);
const GENERAL: ChannelId = ChannelId(301);
const STUDY: ChannelId = ChannelId(302);
/// Noon on Friday, 1 January 2027.
const START: Time = 1_798_804_800;
const WORDS: &str = "star:It twinkles; arrow:Shot from a bow; tower:Tall building";
const ANSWERS: [&str; 3] = ["star", "arrow", "tower"];

static LEXICON: LazyLock<Arc<Lexicon>> =
    LazyLock::new(|| Arc::new(Config::default().lexicon().unwrap()));

struct Server {
    host: Arc<Host>,
    changes: tokio::sync::Mutex<Changes>,
    requests: AtomicI64,
    folder: tempfile::TempDir,
}

impl std::ops::Deref for Server {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

/// The id of the sentence that something was refused with.
#[track_caller]
fn refusal<T>(outcome: Result<T>) -> &'static str {
    match outcome {
        Err(Error::Refused(phrase)) => phrase.id,
        Err(other) => panic!("failed with {other}"),
        Ok(_) => panic!("it was not refused"),
    }
}

#[track_caller]
fn started(outcome: Result<Start>) -> Arc<LiveGame> {
    match outcome.unwrap() {
        Start::Started(started) => started.game,
        _ => panic!("no game started"),
    }
}

fn from_deck(name: &str) -> GameRequest {
    GameRequest {
        origin: Origin::Deck(name.into()),
        ..GameRequest::default()
    }
}

fn practice_of(deck: &str) -> GameRequest {
    GameRequest {
        is_practice: true,
        ..from_deck(deck)
    }
}

fn puzzle(game: &LiveGame) -> Arc<crate::puzzle::Puzzle> {
    match &*game.state.try_lock().unwrap() {
        sleep::State::Awake(game) => game.puzzle.clone(),
        sleep::State::Asleep(_) => panic!("it is asleep"),
    }
}

fn answers(game: &LiveGame) -> Vec<String> {
    let words = prepare::required_words(&puzzle(game));
    words.into_iter().map(|word| word.spelling).collect()
}

impl Server {
    async fn new() -> Self {
        let clock = Clock::default();
        clock.set(START);
        Self::open(tempfile::tempdir().unwrap(), clock, 1000).await
    }

    async fn open(folder: tempfile::TempDir, clock: Clock, first_request: i64) -> Self {
        let url = format!("sqlite://{}", folder.path().join("bot.db").display());
        let config = Config::default();
        let (host, changes) = Host::open(&url, &config, LEXICON.clone(), clock)
            .await
            .unwrap();
        Self {
            host,
            changes: changes.into(),
            requests: first_request.into(),
            folder,
        }
    }

    async fn restarted(self) -> Self {
        self.close().await;
        Self::open(
            self.folder,
            self.host.clock.clone(),
            self.requests.into_inner(),
        )
        .await
    }

    /// With the deck "sky", which the manager added two days ago.
    async fn with_deck() -> Self {
        let server = Self::new().await;
        server.wait(-2 * DAY);
        server.add_deck(MANAGER, "sky", WORDS).await.unwrap();
        server.wait(2 * DAY);
        server
    }

    /// A member making a new request in the general channel.
    fn member(&self, member: MemberId) -> Actor {
        self.member_in(member, GENERAL)
    }

    fn member_in(&self, member: MemberId, channel: ChannelId) -> Actor {
        let request = RequestId(self.requests.fetch_add(1, Ordering::Relaxed));
        let authority = match member {
            MANAGER => Authority::Manager,
            MODERATOR => Authority::Moderator,
            _ => Authority::Member,
        };
        Actor {
            authority,
            ..Actor::new(request, member, Place::new(SERVER, channel))
        }
    }

    fn wait(&self, seconds: Time) {
        self.clock.set(self.clock.now() + seconds);
    }

    fn list(&self, actor: &Actor, words: &str) -> Result<GameRequest> {
        let origin = self.read_typed(actor, words)?;
        Ok(GameRequest {
            origin,
            language: Some("en".into()),
            ..GameRequest::default()
        })
    }

    async fn start_list(&self, actor: &Actor) -> Result<Start> {
        self.start(actor, &self.list(actor, WORDS)?, Placement::Channel)
            .await
    }

    /// A shared game of the deck, which the moderator starts.
    async fn start_shared(&self, channel: ChannelId) -> Arc<LiveGame> {
        let actor = self.member_in(MODERATOR, channel);
        started(
            self.start(&actor, &from_deck("sky"), Placement::Channel)
                .await,
        )
    }

    async fn practise_alone(&self, member: MemberId) -> Result<Start> {
        self.start(&self.member(member), &practice_of("sky"), Placement::Solo)
            .await
    }

    async fn add_deck(
        &self,
        member: MemberId,
        name: &str,
        words: &str,
    ) -> Result<crate::host::decks::Added> {
        let actor = self.member(member);
        self.add_to_deck(&actor, name, &self.list(&actor, words)?, false, None)
            .await
    }

    async fn sky(&self) -> Deck {
        self.deck_named(&self.member(ONE), "sky").await.unwrap()
    }

    async fn configure(&self, change: impl FnOnce(&mut Settings)) {
        let change = |settings: &mut Settings| {
            change(settings);
            Ok(())
        };
        self.change_settings(&self.member(MANAGER), change)
            .await
            .unwrap();
    }

    /// Solves a word in the game's own channel, and gives the reason why that was unranked.
    async fn solve(&self, member: MemberId, game: &Arc<LiveGame>, word: &str) -> Option<Unranked> {
        let actor = self.member_in(member, game.channel());
        match self.guess(&actor, game, word).await.unwrap() {
            Verdict::Solved { unranked, .. } => unranked,
            other => panic!("{word} was {other:?}"),
        }
    }

    async fn solve_all(&self, member: MemberId, game: &Arc<LiveGame>) {
        self.answer(&self.member(member), game, &answers(game).join("\n"))
            .await
            .unwrap();
        assert!(game.is_over().await);
    }

    async fn end(&self, member: MemberId, game: &Arc<LiveGame>) {
        self.give_up(&self.member(member), game).await.unwrap();
    }

    async fn points(&self, member: MemberId) -> i64 {
        self.stats(&self.member(member), member)
            .await
            .unwrap()
            .points
    }

    async fn set_daily_of(&self, deck: Option<&str>) -> Result<DailySet> {
        self.set_daily(&self.member(MANAGER), GENERAL, daily_config(deck), None)
            .await
    }

    /// Does the timer's work for the general channel, with a front end whose post succeeds.
    async fn post_due_daily(&self) -> DailyId {
        self.claim_daily(GENERAL).await.unwrap();
        let front_end = async {
            let (post, answer) = self.next_daily().await;
            let message = Some(MessageId(post.daily.id.0));
            answer
                .send(Delivery {
                    message,
                    failure: None,
                })
                .ok();
            post.daily.id
        };
        let (posted, id) = tokio::join!(self.post_daily(GENERAL), front_end);
        posted.unwrap();
        id
    }

    async fn next_change(&self) -> Change {
        let next = async { self.changes.lock().await.recv().await.unwrap() };
        tokio::time::timeout(std::time::Duration::from_secs(90), next)
            .await
            .expect("a change")
    }

    async fn next_daily(&self) -> (Box<DailyPost>, tokio::sync::oneshot::Sender<Delivery>) {
        loop {
            if let Change::DailyDue(post, answer) = self.next_change().await {
                return (post, answer);
            }
        }
    }

    /// Today's daily of the deck, posted.
    async fn daily_of_deck(&self) -> DailyId {
        self.set_daily_of(Some("sky")).await.unwrap();
        self.post_due_daily().await
    }

    async fn copy(&self, member: MemberId, daily: DailyId) -> Arc<LiveGame> {
        self.play_daily(&self.member(member), daily).await.unwrap()
    }

    fn start_timer(&self) -> tokio_util::sync::DropGuard {
        let stopping = tokio_util::sync::CancellationToken::new();
        tokio::spawn(self.host.clone().keep_time(stopping.clone()));
        stopping.drop_guard()
    }
}

fn daily_config(deck: Option<&str>) -> DailyConfig {
    let mut config = DailyConfig {
        time: "08:00".into(),
        zone: "UTC".into(),
        language: "es".into(),
        deck: deck.map(str::to_owned),
        ..DailyConfig::default()
    };
    config.recipe.count = Some(6);
    config
}
