//! Homework: a daily that a member sets, and that closes when it is due. Its post and its copies are a daily's.

mod report;

pub use report::HomeworkReport;

use super::prepare::{Draw, required_words};
use super::secrets::Audience;
use super::{Actor, DailyConfig, Host, Result, daily};
use crate::game::schedule::{self, Timetable};
use crate::game::{Time, due};
use crate::id::{DailyId, ServerId};
use crate::limits::OPEN_HOMEWORKS;
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::store::{Daily, Edition};

pub struct HomeworkSet {
    pub words: usize,
    pub due_at: Time,
    pub notes: Vec<Phrase>,
}

impl Host {
    /// Of `config`, the words and the role count. An empty language is the channel's usual one.
    pub async fn set_homework(
        &self,
        actor: &Actor,
        mut config: DailyConfig,
        due: &str,
    ) -> Result<HomeworkSet> {
        let place = &actor.place;
        if !actor.may_lead(&*self.settings(place.server).await?) {
            return Err(phrase!("may-not-set-homework").into());
        }
        place.check_can_post()?;
        let now = self.clock.now();
        let zone = self.zone_of(place.server).await?;
        config.zone = zone.clone().unwrap_or_else(|| "UTC".into());
        let due_at = due::deadline(due, &config.zone, now)?;
        let open = self.store.open_dailies(place.server, now).await?;
        if open.iter().filter(|daily| daily.is_homework()).count() >= OPEN_HOMEWORKS {
            return Err(phrase!("too-much-homework", limit = OPEN_HOMEWORKS).into());
        }
        self.admit(actor)?;
        if let (Some(deck), None) = (&config.deck, &config.recipe.lesson) {
            config.recipe.title = Some(self.deck_named(actor, deck).await?.name);
        }
        let draw = Draw::at_random(Audience::Class);
        let mut prepared = self
            .prepare(actor, &daily::request_of(&config), draw)
            .await?;
        if zone.is_none() {
            prepared.notes.push(phrase!("homework-in-utc"));
        }
        config.language.clone_from(&prepared.puzzle.language);
        config.locale.clone_from(&place.locale);
        config.parent = place.parent;
        let words = required_words(&prepared.puzzle).len();
        let homework = Daily {
            id: DailyId(actor.request.0),
            server: place.server,
            channel: place.channel,
            day: self.clock.today(),
            config,
            edition: Edition::default(),
            deck: prepared.deck.map(|deck| deck.id),
            supplier: prepared.supplier,
            setter: Some(actor.member),
            puzzle: Some(prepared.puzzle),
            claimed_at: now,
            closes_at: due_at,
            attempts: 0,
            message: None,
            failure: None,
        };
        self.store.insert_homework(&homework).await?;
        self.alarms.schedules.ring();
        self.alarms.results.ring();
        Ok(HomeworkSet {
            words,
            due_at,
            notes: prepared.notes,
        })
    }

    /// Closing cannot be undone, so of several that are open in the channel, one must be named.
    pub async fn close_homework(&self, actor: &Actor, named: Option<&str>) -> Result<()> {
        let now = self.clock.now();
        let mut open = self.store.open_dailies(actor.place.server, now).await?;
        open.retain(Daily::is_homework);
        let place = &actor.place;
        let channel = match open
            .iter()
            .any(|homework| homework.channel == place.channel)
        {
            true => place.channel,
            false => place.main_channel(),
        };
        open.retain(|homework| homework.channel == channel);
        let id = match (named, open.as_slice()) {
            (None, [only]) => only.id,
            (None, [_, _, ..]) => return Err(phrase!("homework-which").into()),
            _ => self.find_homework(actor, named).await?,
        };
        let homework = self.own_homework(actor, id).await?;
        if now >= homework.closes_at {
            return Err(phrase!("homework-already-closed").into());
        }
        self.store.shorten_homework(&homework, now).await?;
        self.end_copies(id).await
    }

    /// Gives the time at which the next is due.
    pub(super) async fn close_due_homework(&self) -> Result<Option<Time>> {
        let now = self.clock.now();
        for id in self.store.homework_to_close(now).await? {
            self.end_copies(id).await?;
        }
        Ok(self.store.next_closing(now).await?)
    }

    async fn end_copies(&self, id: DailyId) -> Result<()> {
        for copy in self.store.copies_of(id).await? {
            match self.load(copy).await {
                Ok(Some(game)) => self.abandon(&game).await?,
                Ok(None) => {}
                // One damaged copy must not hold up the class. It takes no more moves in any case.
                Err(error) => self.log_fault("load a homework's copy", &error),
            }
        }
        self.store.note_homework_closed(id).await?;
        self.alarms.results.ring();
        Ok(())
    }

    /// The one with this id or these last words of a label, or else the channel's latest.
    pub async fn find_homework(&self, actor: &Actor, named: Option<&str>) -> Result<DailyId> {
        let recent = self.store.recent_homework(actor.place.server).await?;
        let Some(name) = named else {
            let in_channel = |channel| recent.iter().find(|homework| homework.channel == channel);
            let latest =
                in_channel(actor.place.channel).or_else(|| in_channel(actor.place.main_channel()));
            return Ok(latest.ok_or_else(|| phrase!("homework-none-here"))?.id);
        };
        // Discord sometimes sends a suggestion's label in place of its value.
        let wanted = name.trim().to_lowercase();
        let is_named = |homework: &&Daily| {
            let label = label(homework).to_lowercase();
            homework.id.to_string() == name
                || label == wanted
                || label.ends_with(&format!(" {wanted}"))
        };
        let found = recent.iter().find(is_named);
        Ok(found
            .ok_or_else(|| phrase!("unknown-homework", name = shorten(name, 60)))?
            .id)
    }

    /// Pairs of a label and a choice, for the homework whose reports the member may see.
    pub async fn suggest_homework(&self, actor: &Actor) -> Result<Vec<(String, String)>> {
        let mut recent = self.store.recent_homework(actor.place.server).await?;
        recent.retain(|homework| may_follow(actor, homework));
        let pair = |homework: &Daily| (label(homework), homework.id.to_string());
        Ok(recent.iter().map(pair).collect())
    }

    pub async fn suggest_due(&self, actor: &Actor) -> Result<Vec<(String, String)>> {
        let zone = self.zone_of(actor.place.server).await?;
        let locale = Locale::or_english(&actor.locale);
        Ok(due::suggestions(
            zone.as_deref().unwrap_or("UTC"),
            self.clock.now(),
            locale,
        )?)
    }

    /// The server's own time zone, or else that of one of its dailies.
    pub(super) async fn zone_of(&self, server: ServerId) -> Result<Option<String>> {
        if let Some(zone) = &self.settings(server).await?.timezone {
            return Ok(Some(zone.clone()));
        }
        let schedule = self.store.schedules(server).await?.into_iter().next();
        Ok(schedule.map(|schedule| schedule.config.zone))
    }

    async fn own_homework(&self, actor: &Actor, id: DailyId) -> Result<Daily> {
        let found = self.store.daily(actor.place.server, id).await?;
        let homework = found
            .filter(Daily::is_homework)
            .ok_or_else(|| phrase!("game-gone"))?;
        if !may_follow(actor, &homework) {
            return Err(phrase!("homework-not-yours").into());
        }
        Ok(homework)
    }
}

fn may_follow(actor: &Actor, homework: &Daily) -> bool {
    homework.setter == Some(actor.member) || actor.is_moderator()
}

/// The date on which it is due, and its words.
fn label(homework: &Daily) -> String {
    let config = &homework.config;
    let due_day = Timetable::in_zone(&config.zone)
        .map_or(homework.day, |zone| zone.day_at(homework.closes_at));
    let title = homework.puzzle.as_ref().map_or("", |puzzle| &puzzle.title);
    let words = match title {
        "" => config.deck.as_deref().unwrap_or(&config.language),
        title => title,
    };
    shorten(&format!("{} · {words}", schedule::date(due_day)), 100)
}
