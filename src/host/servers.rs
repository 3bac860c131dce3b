//! Servers: their settings, and whether the bot is still in them.

use std::sync::Arc;

use super::{Actor, ChannelSettings, Host, Place, Result, Settings, lock};
use crate::game::schedule::Timetable;
use crate::game::{DAY, Time};
use crate::id::{ChannelId, ServerId};
use crate::limits::BLOCKED_WORDS;
use crate::locale::phrase;

impl Host {
    pub async fn settings(&self, server: ServerId) -> Result<Arc<Settings>> {
        if let Some(settings) = lock(&self.settings).get(&server) {
            return Ok(settings.clone());
        }
        let loaded = Arc::new(self.store.settings(server).await?);
        Ok(lock(&self.settings).entry(server).or_insert(loaded).clone())
    }

    /// With what the channel has of its own.
    pub(super) async fn settings_at(&self, place: &Place) -> Result<Arc<Settings>> {
        Ok(self
            .settings(place.server)
            .await?
            .in_channel(place.main_channel()))
    }

    /// Gives the settings as they then are. A game that is open keeps the rules that it began with.
    pub async fn change_settings(
        &self,
        actor: &Actor,
        change: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result<Arc<Settings>> {
        actor.check_manages_server()?;
        self.update_settings(actor.place.server, change).await
    }

    async fn update_settings(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result<Arc<Settings>> {
        let _one_at_a_time = self.changing_settings.lock().await;
        let old = self.settings(server).await?;
        let mut new = Settings::clone(&old);
        change(&mut new)?;
        new.channels
            .retain(|_, own| *own != ChannelSettings::default());
        if let Some(zone) = &mut new.timezone {
            *zone = Timetable::in_zone(zone)?.zone().to_owned();
        }
        new.blocked.sort();
        new.blocked.dedup();
        if new.blocked.len() > BLOCKED_WORDS {
            return Err(phrase!("too-many-blocked", limit = BLOCKED_WORDS).into());
        }
        if new == *old {
            return Ok(old);
        }
        self.store.save_settings(server, &new).await?;
        let new = Arc::new(new);
        lock(&self.settings).insert(server, new.clone());
        Ok(new)
    }

    pub async fn note_joined(&self, server: ServerId) -> Result<()> {
        let _one_at_a_time = self.noting_servers.lock().await;
        Ok(self.store.note_joined(server).await?)
    }

    /// The server's data is deleted after a while, unless the bot comes back.
    pub async fn note_removed(&self, server: ServerId) -> Result<()> {
        let _one_at_a_time = self.noting_servers.lock().await;
        Ok(self.store.note_removed(server, self.clock.now()).await?)
    }

    /// Notes the removals that happened while the bot was away.
    pub async fn note_departures(&self, has_left: impl Fn(ServerId) -> bool) -> Result<()> {
        for server in self.store.present_servers().await? {
            if has_left(server) {
                self.note_removed(server).await?;
            }
        }
        Ok(())
    }

    /// Stops a deleted channel's daily, drops its settings, and ends its game.
    pub async fn note_channel_gone(&self, server: ServerId, channel: ChannelId) -> Result<()> {
        if self.store.schedule(channel).await?.is_some() {
            self.store.delete_schedule(server, channel).await?;
        }
        let drop_own = |settings: &mut Settings| {
            settings.channels.remove(&channel);
            Ok(())
        };
        self.update_settings(server, drop_own).await?;
        match self.game_in(channel) {
            Some(game) => self.abandon(&game).await,
            None => Ok(()),
        }
    }

    /// How many sessions with Discord the process with this first shard has begun within a day.
    pub async fn count_sessions(&self, shard: u32) -> Result<usize> {
        Ok(self.recent_sessions(shard).await?.len())
    }

    pub async fn note_session(&self, shard: u32) -> Result<()> {
        let mut starts = self.recent_sessions(shard).await?;
        starts.push(self.clock.now());
        let json = serde_json::json!(starts).to_string();
        Ok(self
            .store
            .set_value(&format!("starts-{shard}"), &json)
            .await?)
    }

    async fn recent_sessions(&self, shard: u32) -> Result<Vec<Time>> {
        let json = self
            .store
            .value_or(&format!("starts-{shard}"), "[]")
            .await?;
        let mut starts: Vec<Time> = serde_json::from_str(&json).unwrap_or_default();
        let now = self.clock.now();
        starts.retain(|&start| (now - start).abs() < DAY);
        Ok(starts)
    }
}
