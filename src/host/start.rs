//! Who may start a game, and where it goes.

use std::sync::Arc;

use super::lists::Read;
use super::prepare::{Draw, required_words};
use super::secrets::Audience;
use super::{
    Actor, GameRequest, Host, LiveGame, Place, Placement, Prepared, Remake, Result, Venue, ranking,
};
use crate::compose::Recipe;
use crate::game::fairness::Ranking;
use crate::game::{DAY, Game, Mode};
use crate::id::{ChannelId, GameId, MemberId};
use crate::locale::{Locale, Phrase, phrase};
use crate::render;
use crate::store::GameRecord;

pub enum Start {
    /// A shared game's first board is the caller's to post, so that it can tell the member how that went.
    Started(Started),
    /// The member has an unfinished practice, and this is it.
    Resumed(Arc<LiveGame>),
    /// Open a thread with this title, and call [`Host::start_in_thread`].
    NeedsThread {
        title: String,
        prepared: Box<Prepared>,
    },
    /// The channel has a game. This one could go in a thread.
    ChannelBusy,
}

pub struct Started {
    pub game: Arc<LiveGame>,
    pub words: usize,
    pub bridges: usize,
    /// The member brought the words.
    pub is_supplier: bool,
    /// For the member who started it.
    pub ranking: Ranking,
    pub notes: Vec<Phrase>,
    /// If the words are the member's own list.
    pub read: Option<Read>,
    pub remakes: Vec<Remake>,
}

impl Host {
    /// Lets a front end refuse a shared game before any list is typed.
    pub async fn check_may_start(&self, actor: &Actor) -> Result<()> {
        let settings = self.settings(actor.place.server).await?;
        if settings.restricted && !actor.may_lead(&settings) {
            return Err(phrase!("may-not-start").into());
        }
        actor.place.check_can_post()
    }

    pub async fn start(
        &self,
        actor: &Actor,
        request: &GameRequest,
        placement: Placement,
    ) -> Result<Start> {
        let place = &actor.place;
        if request.of_match.is_some() {
            actor.check_in_server()?;
        }
        let placement = self.settle(place, placement).await?;
        if let Some(open) = self.practice_to_resume(actor, request, placement).await? {
            return Ok(Start::Resumed(open));
        }
        self.admit(actor)?;
        let audience = match placement {
            Placement::Solo => Audience::Member,
            Placement::Channel => {
                self.check_may_start(actor).await?;
                if self.game_in(place.channel).is_some() {
                    return busy(place);
                }
                Audience::Channel
            }
            Placement::Thread => {
                self.check_may_start(actor).await?;
                if let Some(reason) = &place.cannot_open_thread {
                    return Err(reason.clone().into());
                }
                Audience::Channel
            }
        };
        let prepared = self
            .prepare(actor, request, Draw::at_random(audience))
            .await?;
        match placement {
            Placement::Solo => self.begin(actor, Some(actor.member), prepared).await,
            Placement::Channel => self.begin(actor, None, prepared).await,
            Placement::Thread => {
                let state = self.new_game(&prepared.puzzle);
                let locale = Locale::or_english(&place.locale);
                let title = self
                    .draw(move || render::title(&state.view(), locale))
                    .await?;
                Ok(Start::NeedsThread {
                    title,
                    prepared: prepared.into(),
                })
            }
        }
    }

    /// A private board is lost when Discord is closed, so asking again brings it back.
    async fn practice_to_resume(
        &self,
        actor: &Actor,
        request: &GameRequest,
        placement: Placement,
    ) -> Result<Option<Arc<LiveGame>>> {
        if !request.is_practice {
            return Ok(None);
        }
        let place = &actor.place;
        let mut open = None;
        if place.venue == Venue::DirectMessages {
            open = self.game_in(place.channel);
        } else if placement == Placement::Solo
            && let Some(id) = self
                .store
                .open_solo_practice(place.server, actor.member)
                .await?
        {
            open = Some(self.reopen(actor, id).await?);
        }
        // A newcomer who got the wrong language need not finish its puzzle first.
        if let Some(game) = &open
            && let Some(named) = self
                .lexicon
                .languages
                .find_given(request.language.as_deref())?
            && named.base_tag() != game.record.language
            && self.withdraw(game).await?
        {
            return Ok(None);
        }
        Ok(open)
    }

    pub async fn start_in_thread(
        &self,
        actor: &Actor,
        prepared: Prepared,
        thread: ChannelId,
    ) -> Result<Start> {
        let mut actor = actor.clone();
        actor.place.parent = Some(actor.place.channel);
        actor.place.channel = thread;
        self.begin(&actor, None, prepared).await
    }

    /// A server may want every game in a thread, and outside one there is no choice.
    async fn settle(&self, place: &Place, asked: Placement) -> Result<Placement> {
        match place.venue {
            Venue::DirectMessages => return Ok(Placement::Channel),
            Venue::Elsewhere => return Ok(Placement::Solo),
            Venue::Server => {}
        }
        let wants_threads = self.settings(place.server).await?.threads;
        if asked == Placement::Channel && wants_threads && place.can_have_threads {
            return Ok(Placement::Thread);
        }
        Ok(asked)
    }

    /// Stores the game under the id of its request, so that a repeat starts no second one.
    async fn begin(
        &self,
        actor: &Actor,
        owner: Option<MemberId>,
        prepared: Prepared,
    ) -> Result<Start> {
        let Prepared {
            puzzle, supplier, ..
        } = &prepared;
        let place = &actor.place;
        let now = self.clock.now();
        let language = self.lexicon.languages.get(&puzzle.language);
        let words = required_words(puzzle);
        let is_supplier = *supplier == Some(actor.member);
        // A list is known to its author wherever its words turn up. A deck was noted when it was saved.
        if is_supplier && prepared.deck.is_none() {
            self.note_shown(actor.member, &language, &ranking::keys(&language, &words))
                .await?;
        }
        let record = GameRecord {
            id: GameId(actor.request.0),
            server: place.server,
            channel: place.channel,
            parent: place.parent,
            owner,
            starter: actor.member,
            supplier: *supplier,
            is_ranked: prepared.is_ranked,
            daily: None,
            is_homework: false,
            deck: prepared.deck.as_ref().map(|deck| deck.id),
            day: now.div_euclid(DAY),
            language: language.base_tag().to_owned(),
            locale: place.locale.clone(),
            secret_until: 0,
            started_at: now,
        };
        let Some(game) = self.create_game(record, puzzle, &prepared.rematch).await? else {
            return busy(place);
        };
        let bridges = puzzle.answers.len() - words.len();
        let mut notes = prepared.notes;
        // Only here, where the reply can offer the other grids.
        if !prepared.remakes.is_empty() {
            notes.push(phrase!("note-scattered"));
        }
        Ok(Start::Started(Started {
            words: words.len(),
            bridges,
            is_supplier,
            ranking: self
                .ranking(&game, &self.snapshot(&game).await?, Some(actor))
                .await?,
            notes,
            read: prepared.read,
            remakes: prepared.remakes,
            game,
        }))
    }

    /// Opening a solo game again starts its idle day afresh.
    pub(super) async fn reopen(&self, actor: &Actor, id: GameId) -> Result<Arc<LiveGame>> {
        self.store.note_reopened(id, self.clock.now()).await?;
        self.game(actor, id).await
    }

    /// Takes back a game that nobody has played in. False if someone has.
    pub async fn withdraw(&self, game: &LiveGame) -> Result<bool> {
        let state = game.state.lock().await;
        let is_unplayed = state.move_count() == 0;
        if is_unplayed {
            self.store.delete_unplayed_game(game.id()).await?;
            self.release_channel(game);
        }
        Ok(is_unplayed)
    }

    /// The request for another game like a finished one.
    pub async fn rematch(&self, game: &LiveGame) -> Result<(GameRequest, Placement)> {
        let (_, request, placement) = self.finished(game).await?;
        Ok((request, placement))
    }

    /// The request for the lesson that follows a finished game's.
    pub async fn rematch_of_next_lesson(
        &self,
        game: &LiveGame,
    ) -> Result<(GameRequest, Placement)> {
        let (_, mut request, placement) = self.finished(game).await?;
        request.recipe.lesson = Some(
            request
                .next_lesson
                .take()
                .ok_or_else(|| phrase!("game-gone"))?,
        );
        Ok((request, placement))
    }

    pub(super) async fn next_lesson(&self, game: &LiveGame) -> Result<Option<String>> {
        Ok(self
            .store
            .rematch::<GameRequest>(game.id())
            .await?
            .next_lesson)
    }

    /// The request for a game around a finished one's unsolved words.
    pub async fn rematch_of_misses(&self, game: &LiveGame) -> Result<(GameRequest, Placement)> {
        let (state, mut request, placement) = self.finished(game).await?;
        let word = |answer: usize| state.puzzle.answers[answer].word.clone();
        request.review = state.misses().into_iter().map(word).collect();
        request.recipe = Recipe {
            count: Some(request.review.len().clamp(6, 30)),
            clues: request.recipe.clues,
            meanings: request.recipe.meanings,
            topic: request.recipe.topic,
            ..Recipe::default()
        };
        request.is_practice = false;
        request.of_match = None;
        Ok((request, placement))
    }

    async fn finished(&self, game: &LiveGame) -> Result<(Game, GameRequest, Placement)> {
        let state = self.snapshot(game).await?;
        if !game.is_revealed(&state, self.clock.now()) {
            return Err(phrase!("solution-withheld").into());
        }
        let placement = match game.mode() {
            Mode::Shared | Mode::Direct | Mode::Match => Placement::Channel,
            Mode::Solo => Placement::Solo,
        };
        Ok((state, self.store.rematch(game.id()).await?, placement))
    }
}

fn busy(place: &Place) -> Result<Start> {
    if place.is_thread() {
        return Err(phrase!("thread-has-game").into());
    }
    if !place.can_have_threads {
        return Err(phrase!("voice-chat-has-game").into());
    }
    Ok(Start::ChannelBusy)
}
