//! Takes each of the gateway's events to whatever deals with it.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::from_str;

use super::bot::Bot;
use super::chat::Chat;
use super::interactions::Interactions;
use super::painter::{Need, Painter};
use super::payloads::{DeletedChannel, DeletedMessages, Installs, Ready, Server};
use crate::id::ServerId;

pub struct Events {
    bot: Arc<Bot>,
    painter: Arc<Painter>,
    chat: Arc<Chat>,
    interactions: Arc<Interactions>,
    total_shards: u32,
}

impl Events {
    pub fn new(bot: Arc<Bot>, painter: Arc<Painter>, total_shards: u32) -> Self {
        Self {
            chat: Arc::new(Chat::new(bot.clone(), painter.clone())),
            interactions: Arc::new(Interactions::new(bot.clone(), painter.clone())),
            bot,
            painter,
            total_shards,
        }
    }

    /// Returns at once, leaving anything slow to a task.
    pub fn deliver(&self, shard: u32, name: &str, json: &str) {
        // The parser's own error might quote a member's message.
        if self.read(shard, name, json).is_err() {
            self.bot.host.log_fault("read an event from Discord", &name);
        }
    }

    fn read(&self, shard: u32, name: &str, json: &str) -> serde_json::Result<()> {
        match name {
            "MESSAGE_CREATE" => self.chat.said(from_str(json)?),
            // One that only adds a link's preview may come without its text.
            "MESSAGE_UPDATE" => from_str(json).map_or((), |message| self.chat.edited(message)),
            "INTERACTION_CREATE" => {
                let venue = from_str::<Installs>(json)?.venue();
                let handling = self.interactions.clone().handle(from_str(json)?, venue);
                self.bot.spawn("handle an interaction", handling);
            }
            "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => self.restore_board(from_str(json)?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => self.channel_deleted(from_str(json)?),
            "READY" => {
                self.find_departures(shard, from_str(json)?);
                if shard == 0 {
                    self.chat.read_missed_direct_messages();
                }
            }
            "GUILD_CREATE" => self.server_arrived(from_str(json)?),
            "GUILD_DELETE" => self.server_left(from_str(json)?),
            _ => {}
        }
        Ok(())
    }

    /// No event tells of a removal that happened while the bot was away.
    fn find_departures(&self, shard: u32, ready: Ready) {
        let total = i64::from(self.total_shards);
        let present: HashSet<ServerId> =
            ready.guilds.iter().map(|server| server.id.into()).collect();
        let has_left = move |server: ServerId| {
            let is_ours = (server.0 >> 22) % total == i64::from(shard);
            is_ours && !present.contains(&server)
        };
        let host = self.bot.host.clone();
        self.bot
            .spawn("check for servers that have left", async move {
                host.note_departures(has_left).await
            });
    }

    /// On joining, at the start of each session, and after the server's own outage.
    fn server_arrived(&self, server: Server) {
        self.chat.read_what_was_missed(&server);
        let host = self.bot.host.clone();
        let server = server.id.into();
        self.bot.spawn(
            "note a server",
            async move { host.note_joined(server).await },
        );
    }

    fn server_left(&self, server: Server) {
        if !server.unavailable {
            let host = self.bot.host.clone();
            self.bot.spawn("note a removal", async move {
                host.note_removed(server.id.into()).await
            });
        }
    }

    fn channel_deleted(&self, channel: DeletedChannel) {
        let Some(server) = channel.guild_id else {
            return;
        };
        let host = self.bot.host.clone();
        self.bot.spawn("note a deleted channel", async move {
            host.note_channel_gone(server.into(), channel.id.into())
                .await
        });
    }

    fn restore_board(&self, deleted: DeletedMessages) {
        let Some(game) = self.bot.host.game_in(deleted.channel_id.into()) else {
            return;
        };
        let host = self.bot.host.clone();
        let painter = self.painter.clone();
        self.bot.spawn("restore a board", async move {
            let board = host.posting(&game).await?.message;
            if board.is_some_and(|board| deleted.includes(board.to_discord())) {
                painter.paint(&game, Need::Redraw).await??;
            }
            Ok(())
        });
    }
}
