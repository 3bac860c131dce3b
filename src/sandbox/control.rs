//! What tests and benchmarks can do to the sandbox that no player could: move the clock, break
//! calls, and watch. These routes exist only with `--control`, and are no public interface.

use std::time::Instant;

use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::handle::Sandbox;
use super::interaction::Kind;
use super::model::{Channel, Id, SERVER};
use super::testing::{Fault, Member, Stall};
use super::world::World;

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
    /// Puts a channel in a server that has not added the bot.
    MakeForeign {
        channel: Id,
    },
    MakeVoice {
        channel: Id,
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
    Edit {
        message: Id,
        text: String,
    },
    SetMember {
        user: Id,
        #[serde(flatten)]
        member: Member,
    },
    EnableActivities,
    SetEndpoint {
        url: String,
    },
    Fail(Fault),
    Stall {
        at: Stall,
    },
    GoSilent,
    SetHeartbeat {
        milliseconds: u64,
    },
    RefuseIdentifies {
        code: u16,
    },
    /// Cuts the socket and ends its session, so that nothing is replayed.
    ForgetSessions,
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
    /// Presses a button, and times the reply without waiting for it.
    Press {
        user: Id,
        channel: Id,
        message: Id,
        custom_id: String,
    },
    /// Gives what has happened since the last report. Nothing is kept before the first.
    Report,
    /// Gives the number of connected shards.
    Connected,
}

impl World {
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
            Control::MakeForeign { channel } => self.channels.get_mut(&channel)?.is_foreign = true,
            Control::MakeVoice { channel } => self.channels.get_mut(&channel)?.is_voice = true,
            Control::DeleteChannel { channel } => self.delete_channel(channel)?,
            Control::Edit { message, text } => self.edit_as_author(message, text)?,
            Control::SetMember { user, member } => drop(self.testing.members.insert(user, member)),
            Control::EnableActivities => self.enable_activities(),
            Control::SetEndpoint { url } => self.testing.interactions_endpoint = Some(url),
            Control::Stall { at } => self.testing.stall = Some(at),
            Control::GoSilent => self.testing.goes_silent = true,
            Control::SetHeartbeat { milliseconds } => {
                self.testing.heartbeat_milliseconds = Some(milliseconds)
            }
            Control::RefuseIdentifies { code } => self.testing.identify_refusal = Some(code),
            Control::ForgetSessions => self.sessions.clear(),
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
            Control::Fail(fault) => self.testing.fault = Some(fault),
            Control::CutSocket => self
                .sessions
                .iter_mut()
                .for_each(|session| session.socket = None),
            Control::RestartBot => self.testing.retired = std::mem::take(&mut self.sessions),
            Control::RepeatEvents => self.testing.repeats_events = true,
            Control::WithholdContent => self.testing.withholds_content = true,
            Control::Say { timed, said } => {
                let (now, id) = (Instant::now(), self.say(&said));
                if timed {
                    self.testing.said_at.insert(id, now);
                }
                return Some(id.to_string().into());
            }
            Control::Press {
                user,
                channel,
                message,
                custom_id,
            } => {
                let now = Instant::now();
                let data = json!({ "custom_id": custom_id, "component_type": 2 });
                let id = self.interact(Kind::Button, user, channel, Some(message), &data)?;
                self.testing.said_at.insert(id, now);
            }
            Control::Report => return Some(self.testing.report()),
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
            sandbox.request_restart();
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
