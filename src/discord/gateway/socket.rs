//! Opens the websocket, and carries frames on it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, StatusCode, Upgraded, header};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

/// For any answer that Discord owes: its greeting, a session, or a heartbeat's acknowledgement.
pub const PATIENCE: Duration = Duration::from_secs(15);

pub mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
}

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
pub enum Loss {
    #[error("{0}")]
    Broken(String),
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended the session")]
    SessionEnded,
}

impl Loss {
    pub fn broken(reason: impl std::fmt::Display) -> Self {
        Self::Broken(reason.to_string())
    }
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: u8,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    #[serde(rename = "d")]
    data: Option<Box<RawValue>>,
}

impl Frame {
    /// As JSON.
    pub fn data(&self) -> &str {
        self.data.as_deref().map_or("null", RawValue::get)
    }
}

pub struct Socket(WebSocketStream<Upgraded>);

impl Socket {
    /// Gives the socket once Discord has greeted it, with the interval of its heartbeats.
    pub async fn open(client: &Client, url: &str) -> Result<(Self, Duration), Loss> {
        let opening = async {
            let mut socket = Self::connect(client, url).await?;
            let interval = socket.greeting().await?;
            Ok((socket, interval))
        };
        let opened = tokio::time::timeout(PATIENCE, opening).await;
        opened.map_err(|_| Loss::broken("the handshake timed out"))?
    }

    /// Through the HTTP client, so that it takes the same proxy and certificates as every other request.
    async fn connect(client: &Client, url: &str) -> Result<Self, Loss> {
        let response = client
            .get(url.replacen("ws", "http", 1))
            .query(&[("v", "10"), ("encoding", "json")])
            .header(header::CONNECTION, "Upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key())
            .send()
            .await
            .map_err(Loss::broken)?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(Loss::broken(format!(
                "the handshake got status {}",
                response.status()
            )));
        }
        let stream = response.upgrade().await.map_err(Loss::broken)?;
        // The event for a large server is one very long frame.
        let config = WebSocketConfig {
            max_frame_size: None,
            ..WebSocketConfig::default()
        };
        Ok(Self(
            WebSocketStream::from_raw_socket(stream, Role::Client, Some(config)).await,
        ))
    }

    async fn greeting(&mut self) -> Result<Duration, Loss> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: u64,
        }
        let frame = self.receive().await?;
        if frame.op != op::HELLO {
            return Err(Loss::broken("Discord sent no greeting"));
        }
        let hello: Hello = serde_json::from_str(frame.data()).map_err(Loss::broken)?;
        Ok(Duration::from_millis(hello.heartbeat_interval))
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), Loss> {
        let text = json!({ "op": op, "d": data }).to_string();
        self.0.send(Message::Text(text)).await.map_err(Loss::broken)
    }

    pub async fn receive(&mut self) -> Result<Frame, Loss> {
        loop {
            match self.0.next().await.transpose().map_err(Loss::broken)? {
                // The parser's own error might quote a member's message.
                Some(Message::Text(text)) => {
                    return serde_json::from_str(&text)
                        .map_err(|_| Loss::broken("a frame was malformed"));
                }
                Some(Message::Close(Some(frame))) => return Err(Loss::Closed(frame.code.into())),
                Some(Message::Close(None)) | None => return Err(Loss::broken("it was closed")),
                Some(_) => {}
            }
        }
    }

    /// Ends the session too, so that the bot shows as offline at once. Dropping a socket leaves its session open.
    pub async fn close(mut self) {
        let frame = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        tokio::time::timeout(Duration::from_secs(2), self.0.close(Some(frame)))
            .await
            .ok();
    }
}

/// Whether the gateway greets a connection. It starts no session, so a running bot is not disturbed.
pub async fn probe(client: &Client, url: &str) -> Result<(), Loss> {
    let (socket, _) = Socket::open(client, url).await?;
    socket.close().await;
    Ok(())
}
