//! Messages in a game's channel as guesses: when they are sent, when they are edited, and afterwards
//! if the bot was away.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::{Mutex, Semaphore};

use super::bot::Bot;
use super::ids::{first_message_at, request_id};
use super::markup::say;
use super::painter::Painter;
use super::payloads::{ChatMessage, Server};
use super::reply::Reply;
use super::request::Failure;
use crate::game::{Miss, Mode, Time};
use crate::host::{Actor, LiveGame, Place, Result, Verdict};
use crate::id::MessageId;
use crate::locale::{Locale, phrase};

/// Messages from this long before a game's last move may still have been waiting when the bot stopped.
const OVERLAP: Time = 60;
/// Leaves most of Discord's rate limit to the games that are being played.
const HISTORIES_AT_ONCE: usize = 2;

const LANES: usize = 61;

pub struct Chat {
    bot: Arc<Bot>,
    painter: Arc<Painter>,
    histories: Semaphore,
    /// Discord takes about four reactions a second in a channel. The lesser ones go one at a time,
    /// in the lane of their channel, so that a crowd of 👍 cannot hold up the next ✅.
    lanes: [Mutex<()>; LANES],
}

impl Chat {
    pub fn new(bot: Arc<Bot>, painter: Arc<Painter>) -> Self {
        Self {
            bot,
            painter,
            histories: Semaphore::new(HISTORIES_AT_ONCE),
            lanes: std::array::from_fn(|_| Mutex::default()),
        }
    }

    pub fn said(self: &Arc<Self>, message: ChatMessage) {
        let host = &self.bot.host;
        let channel = message.channel_id.into();
        if message.author.id == self.bot.api.own_user().to_discord() {
            return;
        }
        if let Some(game) = host.game_in(channel) {
            host.metrics.messages.fetch_add(1, Relaxed);
            self.painter.note_message(&game);
            self.judge_soon(game, message);
        } else if let Some(game) = host.game_just_ended_in(channel) {
            self.judge_soon(game, message);
        }
    }

    /// A message scores once, however often it is edited. One from before the game is no guess in it.
    pub fn edited(self: &Arc<Self>, message: ChatMessage) {
        if let Some(game) = self.bot.host.game_in(message.channel_id.into())
            && MessageId::from(message.id) >= first_message_at(game.started_at())
        {
            self.judge_soon(game, message);
        }
    }

    fn judge_soon(self: &Arc<Self>, game: Arc<LiveGame>, message: ChatMessage) {
        let chat = self.clone();
        self.bot.spawn_in_order(
            "judge a guess",
            async move { chat.judge(&game, &message).await },
        );
    }

    /// Discord replays nothing to a new session, so each open game's last hundred messages are read.
    pub fn read_what_was_missed(self: &Arc<Self>, server: &Server) {
        for game in self.bot.host.games_in_play(server.id.into()) {
            // What was typed in a match would not have scored.
            if game.mode() == Mode::Match {
                continue;
            }
            let mut channels = server.channels.iter().chain(&server.threads);
            let listed = channels.find(|channel| channel.id == game.channel().to_discord());
            let newest = listed.map(|channel| channel.last_message_id.map(MessageId::from));
            self.read_soon(game, newest);
        }
    }

    pub fn read_missed_direct_messages(self: &Arc<Self>) {
        for game in self.bot.host.open_games(Mode::Direct) {
            self.read_soon(game, None);
        }
    }

    /// `newest` is the channel's last message, where Discord has said what that is.
    fn read_soon(self: &Arc<Self>, game: Arc<LiveGame>, newest: Option<Option<MessageId>>) {
        let chat = self.clone();
        self.bot.spawn("read what was missed", async move {
            let since = first_message_at(game.started_at().max(game.moved_at().await - OVERLAP));
            if newest.is_some_and(|newest| newest < Some(since)) {
                return Ok(());
            }
            chat.read_history(&game, since).await
        });
    }

    async fn read_history(&self, game: &Arc<LiveGame>, since: MessageId) -> Result<()> {
        let Some(_turn) = self
            .bot
            .stopping
            .run_until_cancelled(self.histories.acquire())
            .await
        else {
            return Ok(());
        };
        let messages = match self.bot.api.history(game.channel(), None).await {
            Ok(messages) => messages,
            Err(Failure::Refused { .. }) => return Ok(()),
            Err(outage) => return Err(outage.into()),
        };
        for message in messages
            .iter()
            .filter(|message| MessageId::from(message.id) >= since)
        {
            // A tick that fails must not keep the later answers from scoring.
            if let Err(error) = self.judge(game, message).await {
                self.bot.host.log_fault("judge a missed guess", &error);
            }
        }
        Ok(())
    }

    /// In the channel, since nobody gets a direct message that they did not ask for.
    async fn tell_how_to_answer(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        text: &str,
    ) -> Result<()> {
        let host = &self.bot.host;
        if host.note_blurt(actor, game, text).await? {
            let locale = Locale::or_english(&host.board_locale(game).await?);
            let tip = say(locale, &phrase!("match-not-in-chat", name = &actor.name));
            let nonce = format!("t{:x}", actor.request.0);
            self.bot
                .api
                .post(game.channel(), &Reply::text(tip), &nonce)
                .await?;
        }
        Ok(())
    }

    /// Chatter and plain wrong answers get no reply.
    async fn judge(&self, game: &Arc<LiveGame>, message: &ChatMessage) -> Result<()> {
        let bot = &self.bot;
        if message.author.bot {
            return Ok(());
        }
        // Without the message content intent, only a message that mentions the bot has any text.
        let text = message
            .content
            .replace(&format!("<@{}>", bot.api.own_user()), "");
        let place = Place::new(game.server(), game.channel());
        let mut actor = Actor::new(request_id(message.id), message.author.id.into(), place);
        actor.name = message.author_name().to_owned();
        if game.mode() == Mode::Match {
            return self.tell_how_to_answer(&actor, game, &text).await;
        }
        let reactions: &[char] = match bot.host.guess(&actor, game, &text).await? {
            Verdict::Solved {
                rests_until: None, ..
            } => &['✅'],
            Verdict::Solved { .. } => &['✅', '⏳'],
            Verdict::Recalled => &['🔎'],
            Verdict::Missed(Miss::JustTaken(_)) => &['👍'],
            Verdict::Missed(Miss::Close(_)) => &['🤏'],
            Verdict::Missed(Miss::Synonym) => &['🔁'],
            Verdict::Missed(_) | Verdict::Repeated | Verdict::OverLimit => &[],
        };
        let _turn = match reactions {
            [] | ['✅', ..] => None,
            _ => Some(self.lanes[game.channel().0 as usize % LANES].lock().await),
        };
        for &reaction in reactions {
            bot.api
                .react(game.channel(), message.id.into(), reaction)
                .await?;
        }
        Ok(())
    }
}
