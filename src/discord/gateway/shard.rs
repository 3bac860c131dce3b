//! One shard's connection, from its handshake until it is lost.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::all::GatewayIntents;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::identifies::Identifies;
use super::socket::{Frame, Loss, PATIENCE, Socket, op};
use crate::discord::bot::Bot;

/// What a process's shards share.
pub struct Gateway<'a> {
    pub bot: &'a Bot,
    pub url: &'a str,
    pub total_shards: u32,
    pub identifies: Mutex<Identifies>,
    /// Takes a shard's number, and an event's name and JSON. It must not block.
    pub deliver: &'a (dyn Fn(u32, &str, &str) + Sync),
}

pub struct Shard<'a> {
    gateway: &'a Gateway<'a>,
    pub number: u32,
    pub session: Option<Session>,
    sequence: Option<u64>,
    pub up_since: Option<Instant>,
}

#[derive(Deserialize)]
pub struct Session {
    session_id: String,
    /// `None` once it has failed, and then the usual address is tried.
    pub resume_gateway_url: Option<String>,
}

impl<'a> Shard<'a> {
    pub fn new(gateway: &'a Gateway<'a>, number: u32) -> Self {
        Self {
            gateway,
            number,
            session: None,
            sequence: None,
            up_since: None,
        }
    }

    /// Returns `Ok` only when the bot is stopping.
    pub async fn run(&mut self) -> Result<(), Loss> {
        let stopping = &self.gateway.bot.stopping;
        let Some(opened) = stopping.run_until_cancelled(self.open()).await else {
            return Ok(());
        };
        let (mut socket, interval) = opened?;
        if let Some(loss) = stopping
            .run_until_cancelled(self.listen(&mut socket, interval))
            .await
        {
            return loss;
        }
        socket.close().await;
        Ok(())
    }

    async fn open(&mut self) -> Result<(Socket, Duration), Loss> {
        let Gateway { bot, url, .. } = *self.gateway;
        let token = bot.api.token();
        if let Some(session) = &self.session {
            let url = session.resume_gateway_url.as_deref().unwrap_or(url);
            let (mut socket, interval) = Socket::open(&bot.api.web, url).await?;
            let resume =
                json!({ "token": token, "session_id": session.session_id, "seq": self.sequence });
            socket.send(op::RESUME, resume).await?;
            return Ok((socket, interval));
        }
        let mut identifies = self.gateway.identifies.lock().await;
        identifies.wait().await;
        let (mut socket, interval) = Socket::open(&bot.api.web, url).await?;
        identifies.note(&bot.host).await;
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(
            GatewayIntents::MESSAGE_CONTENT,
            bot.reads_messages.load(Relaxed),
        );
        let identify = json!({
            "token": token,
            "intents": intents.bits(),
            "shard": [self.number, self.gateway.total_shards],
            "properties": { "os": std::env::consts::OS, "browser": "crossglot", "device": "crossglot" },
        });
        self.sequence = None;
        socket.send(op::IDENTIFY, identify).await?;
        Ok((socket, interval))
    }

    async fn listen(&mut self, socket: &mut Socket, interval: Duration) -> Result<(), Loss> {
        let mut beat_at = Instant::now() + interval.mul_f32(rand::random());
        // When Discord's silence means that the connection is dead.
        let mut answer_by = Some(Instant::now() + PATIENCE);
        loop {
            tokio::select! {
                biased;
                () = sleep_until(beat_at) => {
                    socket.send(op::HEARTBEAT, json!(self.sequence)).await?;
                    beat_at = Instant::now() + interval;
                    answer_by.get_or_insert(Instant::now() + PATIENCE.min(2 * interval));
                }
                frame = socket.receive() => {
                    let frame = frame?;
                    self.handle(&frame, socket).await?;
                    if self.up_since.is_some() {
                        answer_by = None;
                    } else if frame.op == op::DISPATCH {
                        // A resume first replays all that was missed.
                        answer_by = Some(Instant::now() + PATIENCE);
                    }
                }
                () = sleep_until(answer_by.unwrap_or(beat_at)), if answer_by.is_some() => {
                    return Err(Loss::broken("Discord stopped answering"));
                }
            }
        }
    }

    async fn handle(&mut self, frame: &Frame, socket: &mut Socket) -> Result<(), Loss> {
        match frame.op {
            op::DISPATCH => self.dispatch(frame),
            op::HEARTBEAT => socket.send(op::HEARTBEAT, json!(self.sequence)).await?,
            op::RECONNECT => return Err(Loss::Reconnect),
            op::INVALID_SESSION if frame.data() == "true" => return Err(Loss::Reconnect),
            op::INVALID_SESSION => return Err(Loss::SessionEnded),
            _ => {}
        }
        Ok(())
    }

    fn dispatch(&mut self, frame: &Frame) {
        let event = frame.event.as_deref().unwrap_or_default();
        self.sequence = frame.sequence.max(self.sequence);
        if event == "READY" {
            self.session = serde_json::from_str(frame.data()).ok();
        }
        if matches!(event, "READY" | "RESUMED") && self.up_since.is_none() {
            tracing::info!(
                shard = self.number,
                resumed = event == "RESUMED",
                "connected to Discord"
            );
            self.up_since = Some(Instant::now());
            self.gateway
                .bot
                .host
                .metrics
                .shards_down
                .fetch_sub(1, Relaxed);
        }
        (self.gateway.deliver)(self.number, event, frame.data());
    }
}
