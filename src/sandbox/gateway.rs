//! The websocket that carries events to the bot: hello, heartbeats, identify and resume.

use std::collections::BTreeSet;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request, Response};
use tokio_tungstenite::tungstenite::http::StatusCode;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::handle::Sandbox;
use super::model::{BOT, Id, id_of, user_json};
use super::session::Session;
use super::world::World;

impl World {
    fn identify(&mut self, shard: [u64; 2], socket: UnboundedSender<String>) {
        let mut session = Session::new(self.new_id(), shard, socket);
        let servers: BTreeSet<Id> = self
            .channels
            .values()
            .map(|channel| channel.server)
            .filter(|&server| session.serves(server))
            .collect();
        let ready = json!({
            "v": 10, "user": user_json(BOT), "session_id": session.id.to_string(), "resume_gateway_url": self.gateway_url(), "shard": shard,
            "guilds": servers.iter().map(|server| json!({ "id": server.to_string(), "unavailable": true })).collect::<Vec<_>>(),
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.send("READY", &ready);
        servers
            .into_iter()
            .for_each(|server| session.send("GUILD_CREATE", &server_json(server)));
        self.sessions.retain(|old| old.shard != shard);
        self.sessions.push(session);
    }

    fn resume(&mut self, request: &Value, socket: UnboundedSender<String>) -> Option<()> {
        let session = self
            .sessions
            .iter_mut()
            .find(|session| session.id == id_of(&request["session_id"]))?;
        session.resume(request["seq"].as_u64(), socket);
        Some(())
    }
}

fn server_json(id: Id) -> Value {
    let mut server = json!({
        "id": id.to_string(), "name": "Sandbox", "owner_id": "1", "preferred_locale": "en-US", "large": false,
        "joined_at": "2020-01-01T00:00:00Z", "premium_progress_bar_enabled": false,
    });
    let zeros = "verification_level default_message_notifications explicit_content_filter mfa_level nsfw_level member_count premium_tier system_channel_flags";
    let lists = "roles emojis features stickers voice_states presences stage_instances guild_scheduled_events members channels threads";
    zeros.split(' ').for_each(|field| server[field] = 0.into());
    lists.split(' ').for_each(|field| server[field] = json!([]));
    server
}

pub async fn serve(listener: TcpListener, sandbox: Sandbox) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(converse(sandbox.clone(), stream));
    }
}

/// Any web page can open a websocket to loopback, and only a browser names an origin.
fn refuse_browsers(request: &Request, response: Response) -> Result<Response, ErrorResponse> {
    if !request.headers().contains_key("origin") {
        return Ok(response);
    }
    let mut refusal = ErrorResponse::new(None);
    *refusal.status_mut() = StatusCode::FORBIDDEN;
    Err(refusal)
}

async fn converse(sandbox: Sandbox, stream: TcpStream) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut socket = tokio_tungstenite::accept_hdr_async(stream, refuse_browsers)
        .await
        .ok()?;
    let (sender, mut events) = unbounded_channel::<String>();
    let mut sender = Some(sender);
    let mut frame = Some(json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }).to_string());
    loop {
        if let Some(text) = frame {
            socket.send(Message::Text(text)).await.ok()?;
        }
        let received = tokio::select! {
            event = events.recv() => {
                frame = Some(event?);
                continue;
            }
            received = socket.next() => received?.ok()?,
        };
        let request: Value = serde_json::from_slice(&received.into_data()).unwrap_or_default();
        let data = &request["d"];
        let wants_content =
            GatewayIntents::from_bits_truncate(data["intents"].as_u64().unwrap_or(0))
                .message_content();
        frame = match request["op"].as_u64() {
            Some(1) => Some(json!({ "op": 11 }).to_string()),
            Some(2) if wants_content && sandbox.world().testing.withholds_content => {
                return socket
                    .send(Message::Close(Some(CloseFrame {
                        code: 4014.into(),
                        reason: "Disallowed intent(s).".into(),
                    })))
                    .await
                    .ok();
            }
            Some(2) => {
                let (shard, sender) = (
                    serde_json::from_value(data["shard"].clone()).unwrap_or([0, 1]),
                    sender.take()?,
                );
                sandbox.change(|world| world.identify(shard, sender));
                None
            }
            Some(6) => {
                let offered = sender.clone()?;
                let is_resumed = sandbox
                    .change(|world| world.resume(data, offered))
                    .is_some();
                sender.take_if(|_| is_resumed);
                (!is_resumed).then(|| json!({ "op": 9, "d": false }).to_string())
            }
            _ => None,
        };
    }
}
