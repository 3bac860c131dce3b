//! One shard's connection to the gateway, which outlives its socket.

use std::collections::VecDeque;

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::model::Id;

/// Events that are kept for a resume.
const BACKLOG: usize = 500;

pub struct Session {
    pub id: Id,
    /// Its number, and how many there are.
    pub shard: [u64; 2],
    sequence: u64,
    backlog: VecDeque<(u64, String)>,
    /// Dropping it cuts the socket.
    pub socket: Option<UnboundedSender<String>>,
}

impl Session {
    pub fn new(id: Id, shard: [u64; 2], socket: UnboundedSender<String>) -> Self {
        Self {
            id,
            shard,
            sequence: 0,
            backlog: VecDeque::new(),
            socket: Some(socket),
        }
    }

    /// Sends again what came after `seen`, on a new socket.
    pub fn resume(&mut self, seen: Option<u64>, socket: UnboundedSender<String>) {
        for (sequence, frame) in self.backlog.iter().rev() {
            if Some(*sequence) > seen {
                socket.send(frame.clone()).ok();
            }
        }
        self.socket = Some(socket);
        self.send("RESUMED", &json!({}));
    }

    pub fn serves(&self, server: Id) -> bool {
        (server >> 22) % self.shard[1].max(1) == self.shard[0]
    }

    pub fn is_connected(&self) -> bool {
        self.socket
            .as_ref()
            .is_some_and(|socket| !socket.is_closed())
    }

    pub fn send(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let frame = format!(
            r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#,
            self.sequence
        );
        self.socket
            .iter()
            .for_each(|socket| drop(socket.send(frame.clone())));
        self.backlog.truncate(BACKLOG);
        self.backlog.push_front((self.sequence, frame));
    }
}
