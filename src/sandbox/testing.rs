//! The faults that a test has asked for, and what it has been watching.

use std::collections::HashMap;
use std::time::Instant;

use serde::Deserialize;
use serde_json::{Value, json};

use super::model::Id;
use super::protocol::{Answer, MALFORMED, Refusal};
use super::session::Session;

#[derive(Default)]
pub struct Testing {
    pub repeats_events: bool,
    /// As when the message content intent is off in the developer portal.
    pub withholds_content: bool,
    pub interactions_endpoint: Option<String>,
    pub members: HashMap<Id, Member>,
    /// The next connection stops at this point, and stays open.
    pub stall: Option<Stall>,
    /// The connection that next hears from the bot does the same.
    pub goes_silent: bool,
    pub heartbeat_milliseconds: Option<u64>,
    /// The close code that every identify gets.
    pub identify_refusal: Option<u16>,
    identifies: usize,
    pub resumes: usize,
    is_watching: bool,
    /// A stopping bot's sockets stay open, or it would reconnect and displace its successor.
    pub retired: Vec<Session>,
    pub fault: Option<Fault>,
    /// Each call since the last report, with its status.
    calls: Vec<(String, u16)>,
    violations: Vec<String>,
    pub said_at: HashMap<Id, Instant>,
    /// Each reaction's message, the microseconds that it took, and its emoji.
    reactions: Vec<(String, Option<u128>, String)>,
    /// The same for the reply to each timed press, with its text. A deferral has none.
    replies: Vec<(String, u128, Value)>,
}

/// How a member differs from the usual.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Member {
    pub nickname: Option<String>,
    pub locale: Option<String>,
    /// Commands that an admin has granted to one of their roles.
    pub granted: Vec<String>,
    pub roles: Vec<String>,
    pub refuses_direct_messages: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Stall {
    Handshake,
    Session,
}

#[derive(Deserialize)]
pub struct Fault {
    #[serde(flatten)]
    refusal: Refusal,
    /// Only calls whose method and path hold this count.
    #[serde(default)]
    matching: String,
    /// How many of them to let through first, and how many to fail then.
    #[serde(default)]
    skip: usize,
    times: usize,
    /// The call takes effect, and only its reply is lost.
    #[serde(default)]
    applied: bool,
}

impl Fault {
    fn strike(&mut self, call: &str) -> Option<(Refusal, bool)> {
        if !call.contains(&self.matching) {
            return None;
        }
        if self.skip > 0 {
            self.skip -= 1;
            return None;
        }
        self.times = self.times.checked_sub(1)?;
        Some((self.refusal, self.applied))
    }
}

impl Testing {
    pub fn member(&self, user: Id) -> Member {
        self.members.get(&user).cloned().unwrap_or_default()
    }

    /// Counts an identify, and gives the code that it is refused with.
    pub fn refuse_identify(&mut self, wants_content: bool) -> Option<u16> {
        self.identifies += 1;
        if wants_content && self.withholds_content {
            return Some(4014);
        }
        self.identify_refusal
    }

    /// The refusal for this call, if a test wants it to fail, and whether the call takes effect first.
    pub fn strike(&mut self, call: &str) -> Option<(Refusal, bool)> {
        self.fault.as_mut()?.strike(call)
    }

    pub fn note_call(&mut self, call: &str, answer: &Answer) {
        if answer
            .as_ref()
            .is_err_and(|refusal| refusal.code == MALFORMED.code)
        {
            tracing::warn!(call, "the bot broke one of Discord's rules");
            self.violations.push(call.to_owned());
        }
        if self.is_watching {
            let status = answer
                .as_ref()
                .map_or_else(|refusal| refusal.status, |_| 200);
            self.calls.push((call.to_owned(), status));
        }
    }

    /// What has happened since the last report.
    pub fn report(&mut self) -> Value {
        self.is_watching = true;
        json!({
            "calls": std::mem::take(&mut self.calls),
            "reactions": std::mem::take(&mut self.reactions),
            "replies": std::mem::take(&mut self.replies),
            "violations": self.violations,
            "identifies": self.identifies,
            "resumes": self.resumes,
        })
    }

    pub fn note_reply(&mut self, interaction: Id, text: &Value) {
        if let Some(pressed) = self.said_at.remove(&interaction) {
            let took = pressed.elapsed().as_micros();
            self.replies
                .push((interaction.to_string(), took, text.clone()));
        }
    }

    pub fn note_reaction(&mut self, message: Id, emoji: &str) {
        let took = self
            .said_at
            .remove(&message)
            .map(|said| said.elapsed().as_micros());
        self.reactions.extend(
            self.is_watching
                .then(|| (message.to_string(), took, emoji.to_owned())),
        );
    }
}
