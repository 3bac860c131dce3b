//! The websocket that carries events to the bot: hello, heartbeats, identify and resume.

use std::collections::BTreeMap;
use std::future::pending;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request, Response};
use tokio_tungstenite::tungstenite::http::StatusCode;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::handle::Sandbox;
use super::model::{BOT, Id, id_of, user_json};
use super::servers::server_json;
use super::session::Session;
use super::testing::Stall;
use super::world::World;

const HEARTBEAT_MILLISECONDS: u64 = 41_250;

impl World {
    fn identify(&mut self, shard: [u64; 2], socket: UnboundedSender<String>) {
        let mut session = Session::new(self.new_id(), shard, socket);
        let mut servers: BTreeMap<Id, Value> = BTreeMap::new();
        for (&id, channel) in self
            .channels
            .iter()
            .filter(|(_, channel)| channel.recipient.is_none() && !channel.is_foreign)
            .filter(|(_, channel)| session.serves(channel.server))
        {
            let server = servers
                .entry(channel.server)
                .or_insert_with(|| server_json(channel.server));
            let list = if channel.parent.is_some() {
                "threads"
            } else {
                "channels"
            };
            if let Some(list) = server[list].as_array_mut() {
                list.extend(self.channel_json(id));
            }
        }
        let unavailable = |server: &Id| json!({ "id": server.to_string(), "unavailable": true });
        let ready = json!({
            "v": 10,
            "user": user_json(BOT),
            "session_id": session.id.to_string(),
            "resume_gateway_url": self.gateway_url(),
            "shard": shard,
            "guilds": servers.keys().map(unavailable).collect::<Vec<_>>(),
        });
        session.send("READY", &ready);
        for server in servers.values() {
            session.send("GUILD_CREATE", server);
        }
        self.sessions.retain(|old| old.shard != shard);
        self.sessions.push(session);
    }

    fn resume(&mut self, request: &Value, socket: UnboundedSender<String>) -> Option<()> {
        let session = self
            .sessions
            .iter_mut()
            .find(|session| session.id == id_of(&request["session_id"]))?;
        session.resume(request["seq"].as_u64(), socket);
        self.testing.resumes += 1;
        Some(())
    }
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
    let stall = sandbox.world().testing.stall.take();
    if stall == Some(Stall::Handshake) {
        return pending().await;
    }
    let mut socket = tokio_tungstenite::accept_hdr_async(stream, refuse_browsers)
        .await
        .ok()?;
    let interval = sandbox
        .world()
        .testing
        .heartbeat_milliseconds
        .unwrap_or(HEARTBEAT_MILLISECONDS);
    send(
        &mut socket,
        json!({ "op": 10, "d": { "heartbeat_interval": interval } }),
    )
    .await?;
    if stall == Some(Stall::Session) {
        return pending().await;
    }
    let (sender, mut events) = unbounded_channel::<String>();
    // It passes to the session, which cuts the socket by dropping it.
    let mut sender = Some(sender);
    loop {
        let received = tokio::select! {
            event = events.recv() => {
                socket.send(Message::Text(event?)).await.ok()?;
                continue;
            }
            received = socket.next() => received?.ok()?,
        };
        if std::mem::take(&mut sandbox.world().testing.goes_silent) {
            return pending().await;
        }
        let request: Value = serde_json::from_slice(&received.into_data()).unwrap_or_default();
        let data = &request["d"];
        match request["op"].as_u64() {
            Some(1) => send(&mut socket, json!({ "op": 11 })).await?,
            Some(2) => {
                let refusal = sandbox.world().testing.refuse_identify(wants_content(data));
                if let Some(code) = refusal {
                    let frame = CloseFrame {
                        code: code.into(),
                        reason: "".into(),
                    };
                    return socket.close(Some(frame)).await.ok();
                }
                let shard = serde_json::from_value(data["shard"].clone()).unwrap_or([0, 1]);
                let sender = sender.take()?;
                sandbox.change(|world| world.identify(shard, sender));
            }
            Some(6) => {
                let offered = sender.clone()?;
                match sandbox.change(|world| world.resume(data, offered)) {
                    Some(()) => sender = None,
                    None => send(&mut socket, json!({ "op": 9, "d": false })).await?,
                }
            }
            _ => {}
        }
    }
}

fn wants_content(identify: &Value) -> bool {
    let intents = identify["intents"].as_u64().unwrap_or(0);
    GatewayIntents::from_bits_truncate(intents).message_content()
}

async fn send(socket: &mut WebSocketStream<TcpStream>, frame: Value) -> Option<()> {
    socket.send(Message::Text(frame.to_string())).await.ok()
}
