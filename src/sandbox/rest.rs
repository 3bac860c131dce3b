//! The part of Discord's REST API that the bot uses, with the rules that it could break.

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::handle::Sandbox;
use super::model::{BOT, Channel, Id, Message};
use super::protocol::{Answer, Body, MALFORMED, Refusal, TOKEN, UNKNOWN_MESSAGE, refusal};
use super::servers::server_json;
use super::world::World;

#[derive(Deserialize)]
struct Listing {
    after: Option<Id>,
    limit: Option<usize>,
}

pub fn routes() -> Router<Sandbox> {
    Router::new().route("/api/v10/{*path}", any(serve))
}

async fn serve(
    State(sandbox): State<Sandbox>,
    Path(path): Path<String>,
    Query(listing): Query<Listing>,
    request: Request,
) -> Response {
    let is_authorised = request
        .headers()
        .get(header::AUTHORIZATION)
        .is_some_and(|token| *token == format!("Bot {TOKEN}"));
    let method = request.method().to_string();
    let body = read_body(request).await.unwrap_or_default();
    let segments: Vec<&str> = path.split('/').collect();
    let route = |world: &mut World| {
        if is_authorised {
            world.route(&method, &segments, &listing, &body)
        } else {
            Err(refusal(401, 0))
        }
    };
    match sandbox.change(|world| world.serve_or_fail(&format!("{method} {path}"), route)) {
        Ok(Some(json)) => Json(json).into_response(),
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Err(Refusal { status, code }) => {
            let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST);
            let mut error =
                json!({ "code": code, "message": status.canonical_reason().unwrap_or_default() });
            if code == MALFORMED.code {
                let fault = json!({ "code": "BASE_TYPE_INVALID", "message": "It breaks a rule." });
                error["errors"] = json!({ "content": { "_errors": [fault] } });
            }
            (status, Json(error)).into_response()
        }
    }
}

async fn read_body(request: Request) -> Option<Body> {
    if !request
        .headers()
        .get(header::CONTENT_TYPE)?
        .as_bytes()
        .starts_with(b"multipart/")
    {
        return Some(Body {
            json: serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?).ok()?,
            files: Vec::new(),
        });
    }
    let (mut parts, mut body) = (
        Multipart::from_request(request, &()).await.ok()?,
        Body::default(),
    );
    while let Some(part) = parts.next_field().await.ok()? {
        match part.file_name().map(str::to_owned) {
            Some(name) => body.files.push((name, part.bytes().await.ok()?)),
            None => body.json = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
        }
    }
    Some(body)
}

impl World {
    /// Serves a call, unless it is one that a test wants to fail.
    fn serve_or_fail(&mut self, call: &str, serve: impl FnOnce(&mut Self) -> Answer) -> Answer {
        let answer = match self.testing.strike(call) {
            Some((refusal, true)) => serve(self).and(Err(refusal)),
            Some((refusal, false)) => Err(refusal),
            None => serve(self),
        };
        self.testing.note_call(call, &answer);
        answer
    }

    fn route(&mut self, method: &str, path: &[&str], listing: &Listing, body: &Body) -> Answer {
        let id = |text: &str| text.parse::<Id>().unwrap_or_default();
        match (method, path) {
            ("GET", ["gateway", ..]) => {
                let limit = json!({ "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 });
                Ok(Some(
                    json!({ "url": self.gateway_url(), "shards": 1, "session_start_limit": limit }),
                ))
            }
            ("GET", ["oauth2", "applications", "@me"]) => Ok(Some(self.application_json())),
            ("GET", ["applications", _, "commands"]) => Ok(Some(json!(self.commands))),
            ("PUT", ["applications", _, "commands"]) => self.replace_commands(body),
            ("POST", ["users", "@me", "channels"]) => self.open_direct_messages(body),
            ("GET", ["guilds", server]) => Ok(Some(server_json(id(server)))),
            ("GET", ["guilds", _, "members", user]) => Ok(Some(self.member_json(id(user)))),
            ("POST", ["interactions", interaction, _, "callback"]) => {
                self.acknowledge(id(interaction), body)
            }
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
                self.edit_original(id(token), body)
            }
            ("POST", ["webhooks", _, token]) => self.follow_up(id(token), body),
            (_, ["channels", channel, rest @ ..]) => {
                let (channel, message) =
                    (id(channel), rest.get(1).map_or(0, |message| id(message)));
                self.check(channel, Permissions::VIEW_CHANNEL)?;
                match (method, rest) {
                    ("GET", []) => Ok(self.channel_json(channel)),
                    ("GET", ["messages"]) => Ok(Some(self.history(channel, listing))),
                    ("POST", ["messages"]) => self.create_message(channel, body),
                    ("PATCH", ["messages", _]) => self.edit_message(channel, message, body),
                    ("DELETE", ["messages", _]) => self
                        .delete_message(channel, message)
                        .map(|()| None)
                        .ok_or(UNKNOWN_MESSAGE),
                    ("PUT", ["messages", _, "reactions", emoji, "@me"]) => {
                        self.react(channel, message, emoji)
                    }
                    ("POST", ["messages", _, "threads"]) => {
                        self.create_thread(channel, message, body)
                    }
                    _ => Err(MALFORMED),
                }
            }
            _ => Err(MALFORMED),
        }
    }

    fn check(&self, channel: Id, needed: Permissions) -> Result<&Channel, Refusal> {
        let channel = self.channels.get(&channel).ok_or(refusal(404, 10003))?;
        if channel.is_foreign {
            Err(refusal(403, 50001))
        } else if channel.denied.intersects(needed) {
            Err(refusal(403, 50013))
        } else {
            Ok(channel)
        }
    }

    fn history(&self, channel: Id, listing: &Listing) -> Value {
        let Ok(channel) = self.check(channel, Permissions::READ_MESSAGE_HISTORY) else {
            return json!([]);
        };
        let public = channel
            .messages
            .values()
            .filter(|message| message.only_for.is_none() && Some(message.id) > listing.after);
        let (limit, json) = (listing.limit.unwrap_or(50), |message| {
            self.message_for_bot(message)
        });
        if listing.after.is_some() {
            public.take(limit).map(json).collect()
        } else {
            public.rev().take(limit).map(json).collect()
        }
    }

    fn create_message(&mut self, channel: Id, body: &Body) -> Answer {
        const NONCE_SECONDS: Id = 120;
        self.check_takes_messages(channel)?;
        let (id, nonce) = (
            self.new_id(),
            body.json["nonce"].as_str().map(str::to_owned),
        );
        let is_repeat = |old: &&Message| {
            nonce.is_some() && old.nonce == nonce && ((id - old.id) >> 22) < NONCE_SECONDS * 1000
        };
        match self
            .check(
                channel,
                Permissions::SEND_MESSAGES | Permissions::ATTACH_FILES,
            )?
            .messages
            .values()
            .find(is_repeat)
        {
            Some(earlier) => Ok(Some(self.message_json(earlier))),
            None => self
                .write(
                    Message {
                        id,
                        channel,
                        author: BOT,
                        nonce,
                        ..Message::default()
                    },
                    &body.json,
                    body,
                )
                .map(Some),
        }
    }

    fn edit_message(&mut self, channel: Id, message: Id, body: &Body) -> Answer {
        let channel = self.check(channel, Permissions::ATTACH_FILES)?;
        let message = channel.messages.get(&message).ok_or(UNKNOWN_MESSAGE)?;
        if channel.is_archived {
            Err(refusal(400, 50083))
        } else {
            self.write(message.clone(), &body.json, body).map(Some)
        }
    }

    fn react(&mut self, channel: Id, message: Id, emoji: &str) -> Answer {
        self.check(
            channel,
            Permissions::ADD_REACTIONS | Permissions::READ_MESSAGE_HISTORY,
        )?;
        let found = self
            .channels
            .get_mut(&channel)
            .and_then(|channel| channel.messages.get_mut(&message))
            .ok_or(UNKNOWN_MESSAGE)?;
        if found.reactions.iter().all(|own| own != emoji) {
            found.reactions.push(emoji.to_owned());
            self.testing.note_reaction(message, emoji);
        }
        Ok(None)
    }

    /// A thread has the id of the message that it starts from.
    fn create_thread(&mut self, parent: Id, id: Id, body: &Body) -> Answer {
        let &Channel {
            server,
            denied,
            is_voice,
            ..
        } = self.check(parent, Permissions::CREATE_PUBLIC_THREADS)?;
        if is_voice {
            return Err(refusal(400, 50024));
        }
        if self.channels.contains_key(&id) {
            return Err(refusal(400, 160_004));
        }
        let name = body.json["name"]
            .as_str()
            .filter(|name| name.chars().count() <= 100)
            .ok_or(MALFORMED)?
            .to_owned();
        self.channels.insert(
            id,
            Channel {
                name,
                server,
                denied,
                parent: Some(parent),
                ..Channel::default()
            },
        );
        Ok(self.channel_json(id))
    }
}
