//! What tests and benchmarks can do to the sandbox that no player could: move the clock, break
//! calls, and watch. These routes exist only with `--control`, and are no public interface.

use std::collections::HashMap;
use std::time::Instant;

use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::Sandbox;
use super::rest::{Answer, MALFORMED, Refusal};
use super::world::{Channel, Id, SERVER, World};

#[derive(Default)]
pub struct Trials {
    pub repeats_events: bool,
    /// As when the message content intent is off in the developer portal.
    pub withholds_content: bool,
    is_watching: bool,
    /// A stopping bot's sockets stay open, or it would reconnect and displace its successor.
    retired: Vec<super::gateway::Session>,
    fault: Option<Fault>,
    /// Each call since the last report, with its status.
    calls: Vec<(String, u16)>,
    violations: Vec<String>,
    said_at: HashMap<Id, Instant>,
    /// Each reaction's message, and the microseconds that it took.
    reactions: Vec<(String, Option<u128>)>,
}

#[derive(Deserialize)]
struct Fault {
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

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum Control {
    SetClock {
        to: i64,
    },
    AddChannel {
        channel: Id,
        server: Id,
    },
    DeleteChannel {
        channel: Id,
    },
    DeleteMessage {
        channel: Id,
        message: Id,
    },
    Archive {
        channel: Id,
    },
    Deny {
        channel: Id,
        permissions: Permissions,
    },
    RemoveBot {
        server: Id,
        outage: bool,
    },
    Dispatch {
        event: String,
        data: Value,
    },
    Fail(Fault),
    CutSocket,
    RestartBot,
    RepeatEvents,
    WithholdContent,
    /// Says something, timing any reaction to it if `timed`.
    Say {
        #[serde(default)]
        timed: bool,
        #[serde(flatten)]
        said: Value,
    },
    /// Gives what has happened since the last report. Nothing is kept before the first.
    Report,
    /// Gives the number of connected shards.
    Connected,
}

impl Fault {
    /// The refusal for this call, if it is due, and whether the call takes effect first.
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

impl Trials {
    pub fn note_reaction(&mut self, message: Id) {
        let took = self
            .said_at
            .remove(&message)
            .map(|said| said.elapsed().as_micros());
        self.reactions
            .extend(self.is_watching.then(|| (message.to_string(), took)));
    }
}

impl World {
    /// Serves a call, unless it is the one that a test wants to fail.
    pub fn under_trial(&mut self, call: &str, serve: impl FnOnce(&mut Self) -> Answer) -> Answer {
        let answer = match self
            .trials
            .fault
            .as_mut()
            .and_then(|fault| fault.strike(call))
        {
            Some((refusal, true)) => serve(self).and(Err(refusal)),
            Some((refusal, false)) => Err(refusal),
            None => serve(self),
        };
        if answer
            .as_ref()
            .is_err_and(|refusal| refusal.code == MALFORMED.code)
        {
            tracing::warn!(call, "the bot broke one of Discord's rules");
            self.trials.violations.push(call.to_owned());
        }
        let status = answer
            .as_ref()
            .map_or_else(|refusal| refusal.status, |_| 200);
        self.trials
            .calls
            .extend(self.trials.is_watching.then(|| (call.to_owned(), status)));
        answer
    }

    fn control(&mut self, control: Control) -> Option<Value> {
        match control {
            Control::SetClock { to } => self.clock.set(to),
            Control::AddChannel { channel, server } => drop(self.channels.insert(
                channel,
                Channel {
                    name: channel.to_string(),
                    server,
                    ..Channel::default()
                },
            )),
            Control::DeleteChannel { channel } => drop(self.channels.remove(&channel)),
            Control::DeleteMessage { channel, message } => self.delete_message(channel, message)?,
            Control::Archive { channel } => self.channels.get_mut(&channel)?.is_archived = true,
            Control::Deny {
                channel,
                permissions,
            } => self.channels.get_mut(&channel)?.denied = permissions,
            Control::RemoveBot { server, outage } => self.dispatch(
                server,
                "GUILD_DELETE",
                &json!({ "id": server.to_string(), "unavailable": outage }),
            ),
            Control::Dispatch { event, data } => self.dispatch(SERVER, &event, &data),
            Control::Fail(fault) => self.trials.fault = Some(fault),
            Control::CutSocket => self
                .sessions
                .iter_mut()
                .for_each(|session| session.socket = None),
            Control::RestartBot => self.trials.retired = std::mem::take(&mut self.sessions),
            Control::RepeatEvents => self.trials.repeats_events = true,
            Control::WithholdContent => self.trials.withholds_content = true,
            Control::Say { timed, said } => {
                let (now, id) = (Instant::now(), self.say(&said));
                self.trials.said_at.extend(timed.then_some((id, now)));
                return Some(id.to_string().into());
            }
            Control::Report => {
                let trials = &mut self.trials;
                trials.is_watching = true;
                let (calls, reactions) = (
                    std::mem::take(&mut trials.calls),
                    std::mem::take(&mut trials.reactions),
                );
                return Some(
                    json!({ "calls": calls, "reactions": reactions, "violations": trials.violations}),
                );
            }
            Control::Connected => {
                return Some(
                    self.sessions
                        .iter()
                        .filter(|session| session.is_connected())
                        .count()
                        .into(),
                );
            }
        }
        None
    }
}

pub fn routes() -> Router<Sandbox> {
    async fn control(
        State(sandbox): State<Sandbox>,
        Json(controls): Json<Vec<Control>>,
    ) -> Json<Vec<Option<Value>>> {
        if controls
            .iter()
            .any(|control| matches!(control, Control::RestartBot))
        {
            sandbox.0.restart.notify_one();
        }
        Json(sandbox.change(|world| {
            controls
                .into_iter()
                .map(|control| world.control(control))
                .collect()
        }))
    }
    Router::new().route("/control", post(control))
}
