//! What the gateway tells the bot.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use serenity::all::{
    ChannelId, ConnectionStage, Context, Event, EventHandler, Guild, GuildId, Interaction, Message,
    MessageId, RawEventHandler, Ready, ShardStageUpdateEvent, UnavailableGuild,
};

use super::bot::Bot;
use super::ids::request_id;
use super::interactions::Interactions;
use super::painter::{Need, Painter};
use super::request::send;
use crate::game::Miss;
use crate::host::{Actor, LiveGame, Place, Result, Verdict, lock};
use crate::id::ServerId;

pub struct Handler {
    bot: Arc<Bot>,
    painter: Arc<Painter>,
    interactions: Arc<Interactions>,
    shards: usize,
    shards_up: Mutex<HashSet<u32>>,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn message(&self, _: Context, message: Message) {
        let bot = &self.bot;
        if message.author.bot || bot.stopping.is_cancelled() {
            return;
        }
        let Some(game) = bot.host.game_in(message.channel_id.into()) else {
            return;
        };
        bot.host.metrics.messages.fetch_add(1, Relaxed);
        self.painter.note_message(&game);
        if let Err(error) = bot.tasks.track_future(guess(bot, &game, &message)).await {
            bot.host.log_fault("judge a guess", &error);
        }
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        if !self.bot.stopping.is_cancelled() {
            self.bot.spawn(
                "handle an interaction",
                self.interactions.clone().handle(interaction),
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
        self.restore_board(channel, vec![message]);
    }

    async fn message_delete_bulk(
        &self,
        _: Context,
        channel: ChannelId,
        messages: Vec<MessageId>,
        _: Option<GuildId>,
    ) {
        self.restore_board(channel, messages);
    }

    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(
            shard = context.shard_id.0,
            servers = ready.guilds.len(),
            "connected to Discord"
        );
        self.note_shard(context.shard_id.0, ConnectionStage::Connected);
        let (shard, total) = ready
            .shard
            .map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
        let present: HashSet<ServerId> = ready.guilds.iter().map(|guild| guild.id.into()).collect();
        let has_left = move |server: ServerId| {
            let is_ours = (server.0 >> 22) % i64::from(total) == i64::from(shard);
            is_ours && !present.contains(&server)
        };
        let host = self.bot.host.clone();
        // No event tells of a removal that happened while the bot was away.
        self.bot
            .spawn("check for servers that have left", async move {
                host.note_departures(has_left).await
            });
    }

    async fn shard_stage_update(&self, _: Context, event: ShardStageUpdateEvent) {
        self.note_shard(event.shard_id.0, event.new);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        let host = self.bot.host.clone();
        let server = guild.id.into();
        self.bot.spawn(
            "note a server",
            async move { host.note_joined(server).await },
        );
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // Unavailable means an outage, not a removal.
        if !guild.unavailable {
            let host = self.bot.host.clone();
            self.bot.spawn("note a removal", async move {
                host.note_removed(guild.id.into()).await
            });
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
                .host
                .log_fault("read an event from Discord", &unknown.kind);
        }
    }
}

impl Handler {
    pub fn new(bot: Arc<Bot>, painter: Arc<Painter>, shards: usize) -> Self {
        let interactions = Arc::new(Interactions::new(bot.clone(), painter.clone()));
        Self {
            bot,
            painter,
            interactions,
            shards,
            shards_up: Mutex::default(),
        }
    }

    fn note_shard(&self, shard: u32, stage: ConnectionStage) {
        let mut up = lock(&self.shards_up);
        if stage == ConnectionStage::Connected {
            up.insert(shard);
        } else {
            up.remove(&shard);
        }
        self.bot
            .host
            .metrics
            .shards_down
            .store(self.shards as i64 - up.len() as i64, Relaxed);
    }

    fn restore_board(&self, channel: ChannelId, deleted: Vec<MessageId>) {
        let Some(game) = self.bot.host.game_in(channel.into()) else {
            return;
        };
        let host = self.bot.host.clone();
        let painter = self.painter.clone();
        self.bot.spawn("restore a board", async move {
            let board = host.posting(&game).await?.message;
            if board.is_some_and(|board| deleted.contains(&board.to_discord())) {
                painter.paint(&game, Need::Redraw).await??;
            }
            Ok(())
        });
    }
}

/// Chatter and misses get no reply.
async fn guess(bot: &Bot, game: &Arc<LiveGame>, message: &Message) -> Result<()> {
    // Without the message content intent, only a message that mentions the bot has any text.
    let text = message
        .content
        .replace(&format!("<@{}>", bot.application), "");
    let place = Place::new(game.server(), game.channel());
    let actor = Actor::new(request_id(message.id), message.author.id.into(), place);
    let reaction = match bot.host.guess(&actor, game, &text).await? {
        Verdict::Solved { .. } | Verdict::CoolingDown => '✅',
        Verdict::Recalled => '🔎',
        Verdict::Missed(Miss::Synonym) => '🔁',
        Verdict::Missed(_) => return Ok(()),
    };
    Ok(send(|| {
        message
            .channel_id
            .create_reaction(&bot.http, message.id, reaction)
    })
    .await?)
}
