//! What the gateway tells the bot.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};

use serenity::all::{
    ChannelId, ConnectionStage, Context, Event, EventHandler, Guild, GuildId, Interaction, Message,
    MessageId, RawEventHandler, Ready, ShardStageUpdateEvent, UnavailableGuild,
};

use super::request::send;
use super::{Bot, interactions, painter, stored};
use crate::game::{Action, MemberId, Miss};
use crate::host::{LiveGame, Result, lock};

pub struct Handler {
    pub bot: Arc<Bot>,
    pub shards: usize,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn message(&self, _: Context, message: Message) {
        let Some(table) = self
            .bot
            .host
            .table_in(stored(message.channel_id))
            .filter(|_| !self.bot.stopping.is_cancelled())
        else {
            return;
        };
        if message.author.bot {
            return;
        }
        self.bot.host.metrics.messages.fetch_add(1, Relaxed);
        table.messages_since_board.fetch_add(1, SeqCst);
        if let Err(error) = self
            .bot
            .tasks
            .track_future(guess(&self.bot, &table, &message))
            .await
        {
            self.bot.log_fault("judge a guess", &error);
        }
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        if !self.bot.stopping.is_cancelled() {
            self.bot.spawn(
                "handle an interaction",
                interactions::handle(self.bot.clone(), interaction),
            );
        }
    }

    async fn message_delete(
        &self,
        _: Context,
        channel: ChannelId,
        message: MessageId,
        _: Option<GuildId>,
    ) {
        self.restore_board(channel, &[message]);
    }

    async fn message_delete_bulk(
        &self,
        _: Context,
        channel: ChannelId,
        messages: Vec<MessageId>,
        _: Option<GuildId>,
    ) {
        self.restore_board(channel, &messages);
    }

    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(
            shard = context.shard_id.0,
            servers = ready.guilds.len(),
            "connected to Discord"
        );
        self.note_shard(context.shard_id.0, true);
        let host = self.bot.host.clone();
        // No event tells of a removal that happened while the bot was away.
        self.bot
            .spawn("check for servers that have left", async move {
                let (shard, total) = ready
                    .shard
                    .map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
                let present: std::collections::HashSet<_> =
                    ready.guilds.iter().map(|guild| stored(guild.id)).collect();
                for server in host.store.present_servers().await? {
                    if (server >> 22) % i64::from(total) == i64::from(shard)
                        && !present.contains(&server)
                    {
                        host.store.note_removed(server, host.clock.now()).await?;
                    }
                }
                Ok(())
            });
    }

    async fn shard_stage_update(&self, _: Context, event: ShardStageUpdateEvent) {
        self.note_shard(event.shard_id.0, event.new == ConnectionStage::Connected);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.note_server(guild.id, true);
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // Unavailable means an outage, not a removal.
        if !guild.unavailable {
            self.note_server(guild.id, false);
        }
    }
}

/// Serenity drops an event that it cannot parse, which would leave the bot deaf with no word of why.
pub struct Unreadable(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Unreadable {
    async fn raw_event(&self, _: Context, event: Event) {
        const NEEDED: [&str; 5] = [
            "READY",
            "GUILD_CREATE",
            "GUILD_DELETE",
            "MESSAGE_CREATE",
            "INTERACTION_CREATE",
        ];
        if let Event::Unknown(unknown) = event
            && NEEDED.contains(&unknown.kind.as_str())
        {
            self.0
                .log_fault("read an event from Discord", &unknown.kind);
        }
    }
}

impl Handler {
    fn note_server(&self, server: GuildId, is_present: bool) {
        let (bot, server) = (self.bot.clone(), stored(server));
        self.bot.spawn("note a server", async move {
            let (_turn, store) = (bot.noting_servers.lock().await, &bot.host.store);
            Ok(if is_present {
                store.note_joined(server).await
            } else {
                store.note_removed(server, bot.host.clock.now()).await
            }?)
        });
    }

    fn note_shard(&self, shard: u32, is_up: bool) {
        let mut up = lock(&self.bot.shards_up);
        if is_up {
            up.insert(shard)
        } else {
            up.remove(&shard)
        };
        self.bot
            .host
            .metrics
            .shards_down
            .store(self.shards as i64 - up.len() as i64, Relaxed);
    }

    fn restore_board(&self, channel: ChannelId, deleted: &[MessageId]) {
        let is_board = |table: &Arc<LiveGame>| {
            deleted
                .iter()
                .any(|&message| stored(message) == table.message.load(SeqCst))
        };
        if let Some(table) = self.bot.host.table_in(stored(channel)).filter(is_board) {
            painter::redraw(&self.bot, table);
        }
    }
}

/// Chatter and misses get no reply and cost no write.
async fn guess(bot: &Arc<Bot>, table: &Arc<LiveGame>, message: &Message) -> Result<()> {
    // Without the message content intent, only a message that mentions the bot has any text.
    let text = message
        .content
        .replace(&format!("<@{}>", bot.application), "");
    let reaction = match bot
        .host
        .guess(
            table,
            stored(message.id),
            MemberId(stored(message.author.id)),
            &text,
        )
        .await?
    {
        Ok(played) => {
            painter::request(bot, table);
            if matches!(played.made.action, Action::Recall { .. }) {
                '🔎'
            } else {
                '✅'
            }
        }
        Err(Miss::Synonym) => '🔁',
        Err(_) => return Ok(()),
    };
    Ok(send(|| {
        message
            .channel_id
            .create_reaction(&bot.http, message.id, reaction)
    })
    .await?)
}
