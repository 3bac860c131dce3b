//! The chat page, and the routes by which it acts as the players.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use rust_embed::Embed;
use serde::Deserialize;
use serde_json::{Value, json};

use super::handle::Sandbox;
use super::interaction::Kind;
use super::model::{BOT, File, Id, Message, PLAYERS, ROLE, id_of};
use super::world::World;
use crate::game::DAY;

#[derive(Embed)]
#[folder = "src/sandbox/page"]
struct Page;

const LONG_POLL: Duration = Duration::from_secs(25);
/// Discord allows three seconds. A bot that shares a busy machine with its tests gets longer.
const PATIENCE: Duration = Duration::from_secs(15);
const UPLOADS_KEPT: usize = 4;

type Outcome = Result<Json<Value>, (StatusCode, String)>;

#[derive(Deserialize)]
struct Parameters {
    user: Option<Id>,
    after: Option<u64>,
    name: Option<String>,
}

pub fn routes() -> Router<Sandbox> {
    Router::new()
        .route(
            "/",
            get(async || asset(Path("index.html".to_owned())).await),
        )
        .route("/page/files/{name}", get(asset))
        .route("/files/{id}", get(file))
        .route("/page/state", get(state))
        .route("/page/say", post(say))
        .route("/page/next-day", post(next_day))
        .route("/page/upload", post(upload))
        .route("/page/command", post(command))
        .route("/page/click", post(click))
        .route("/page/submit", post(submit))
}

async fn asset(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        _ => "text/javascript",
    };
    Ok((
        [(header::CONTENT_TYPE, kind)],
        Page::get(&name).ok_or(StatusCode::NOT_FOUND)?.data,
    ))
}

async fn file(
    State(sandbox): State<Sandbox>,
    Path(id): Path<Id>,
) -> Result<impl IntoResponse, StatusCode> {
    let world = sandbox.world();
    let attached = world
        .channels
        .values()
        .flat_map(|channel| channel.messages.values())
        .flat_map(|message| &message.files);
    let file = world
        .uploads
        .values()
        .chain(attached)
        .find(|file| file.id == id)
        .ok_or(StatusCode::NOT_FOUND)?;
    Ok((
        [(
            header::CONTENT_TYPE,
            if file.bytes.starts_with(b"\x89PNG") {
                "image/png"
            } else {
                "application/octet-stream"
            },
        )],
        file.bytes.clone(),
    ))
}

async fn state(State(sandbox): State<Sandbox>, Query(asked): Query<Parameters>) -> Json<Value> {
    let mut versions = sandbox.watch();
    tokio::time::timeout(
        LONG_POLL,
        versions.wait_for(|&version| Some(version) != asked.after),
    )
    .await
    .ok();
    let version = *versions.borrow();
    let (mut world, user) = (sandbox.world(), asked.user.unwrap_or(PLAYERS[0].0));
    world.direct_channel(user);
    let channels = || {
        let all = world.channels.iter();
        all.filter(|(_, channel)| channel.recipient.is_none_or(|recipient| recipient == user))
    };
    let visible = channels()
        .flat_map(|(_, channel)| channel.messages.values())
        .filter(|message| message.only_for.is_none_or(|owner| owner == user));
    let with_reactions = |message: &Message| {
        let mut json = world.message_json(message);
        json["reactions"] = message
            .reactions
            .iter()
            .map(|emoji| json!({ "emoji": { "name": emoji }, "count": 1 }))
            .collect();
        json
    };
    Json(json!({
        "version": version,
        "now": world.clock.now(),
        "ready": world.sessions.iter().any(|session| session.is_connected()),
        "bot": { "id": BOT.to_string(), "name": "Crossglot" },
        "players": PLAYERS.map(|(id, name, locale, moderator)| json!({ "id": id.to_string(), "name": name, "locale": locale, "moderator": moderator })),
        "roles": [{ "id": ROLE.to_string(), "name": "Solvers" }],
        "channels": channels().filter_map(|(&id, _)| world.channel_json(id)).collect::<Vec<_>>(),
        "commands": world.commands.iter().filter(|command| command["handler"].is_null()).collect::<Vec<_>>(),
        "examples": examples(),
        "messages": visible.map(with_reactions).collect::<Vec<_>>(),
    }))
}

fn examples() -> Value {
    let burmese = "မြန်မာ:a country; ရန်ကုန်:its largest city; ဖုန်း:you call with it; ပန်းသီး:a red fruit";
    json!([
        { "label": "An easy English crossword", "name": "crossword", "options": { "language": "en", "topic": "animals" } },
        { "label": "A first Korean lesson", "name": "crossword", "options": { "language": "ko", "lesson": "1" } },
        { "label": "A match, one clue at a time", "name": "match", "options": { "language": "es", "topic": "animals", "count": 6, "answers": "choose" } },
        { "label": "Your own Burmese words", "name": "crossword", "options": { "language": "my", "words": burmese } },
        { "label": "An Arabic word search", "name": "wordsearch", "options": { "language": "ar", "count": 8 } },
        { "label": "A newspaper grid", "name": "crossword", "options": { "language": "en", "style": "british" } },
        { "label": "Homework", "name": "homework set", "options": { "due": "3d", "language": "es", "lesson": "1" } },
        { "label": "A daily mini", "name": "daily set", "options": { "language": "en", "time": "00:00", "timezone": "UTC", "style": "mini" } },
    ])
}

async fn say(State(sandbox): State<Sandbox>, Json(said): Json<Value>) -> Json<Value> {
    Json(json!({ "id": sandbox.change(|world| world.say(&said)).to_string() }))
}

/// Lets a visitor see tomorrow's daily, a streak and a review without waiting for them.
async fn next_day(State(sandbox): State<Sandbox>) -> Json<Value> {
    Json(json!(
        sandbox.change(|world| world.clock.set(world.clock.now() + DAY))
    ))
}

async fn upload(
    State(sandbox): State<Sandbox>,
    Query(asked): Query<Parameters>,
    bytes: Bytes,
) -> Json<Value> {
    let mut world = sandbox.world();
    let id = world.new_id();
    if world.uploads.len() >= UPLOADS_KEPT {
        world.uploads.pop_first();
    }
    world.uploads.insert(
        id,
        File {
            id,
            name: asked.name.unwrap_or_default(),
            description: Value::Null,
            bytes,
        },
    );
    Json(json!({ "id": id.to_string() }))
}

async fn command(State(sandbox): State<Sandbox>, Json(asked): Json<Value>) -> Outcome {
    let focused = asked["focused"].as_str();
    let data = sandbox.world().command_data(
        asked["name"].as_str().unwrap_or_default(),
        &asked["options"],
        focused,
    );
    let data = data.map_err(|reason| (StatusCode::BAD_REQUEST, reason))?;
    if focused.is_some() {
        return interact(&sandbox, Kind::Autocomplete, &asked, data).await;
    }
    let refuse = |world: &mut World| {
        world.refuse_command(
            id_of(&asked["user"]),
            id_of(&asked["channel"]),
            &data["name"],
        )
    };
    match sandbox.change(refuse) {
        Some(notice) => Ok(Json(
            json!({ "modal": null, "choices": [], "message": notice.to_string() }),
        )),
        None => interact(&sandbox, Kind::Command, &asked, data).await,
    }
}

async fn click(State(sandbox): State<Sandbox>, Json(asked): Json<Value>) -> Outcome {
    interact(
        &sandbox,
        Kind::Button,
        &asked,
        json!({ "custom_id": asked["custom_id"], "component_type": 2 }),
    )
    .await
}

async fn submit(State(sandbox): State<Sandbox>, Json(asked): Json<Value>) -> Outcome {
    let row = |(name, value): (&String, &Value)| json!({ "type": 1, "components": [{ "type": 4, "custom_id": name, "value": value }] });
    let rows: Vec<Value> = asked["values"]
        .as_object()
        .into_iter()
        .flatten()
        .map(row)
        .collect();
    interact(
        &sandbox,
        Kind::Form,
        &asked,
        json!({ "custom_id": asked["custom_id"], "components": rows }),
    )
    .await
}

/// Answers once the bot has.
async fn interact(sandbox: &Sandbox, kind: Kind, asked: &Value, data: Value) -> Outcome {
    let mut versions = sandbox.watch();
    let send = |world: &mut World| {
        let mut message = Some(id_of(&asked["message"])).filter(|&id| id != 0);
        // A form outlives the message that opened it.
        message.take_if(|&mut id| matches!(kind, Kind::Form) && world.find_message(id).is_none());
        let channel = message
            .and_then(|id| world.find_message(id))
            .map_or(id_of(&asked["channel"]), |message| message.channel);
        world.interact(kind, id_of(&asked["user"]), channel, message, &data)
    };
    let id = send(&mut sandbox.world()).ok_or((
        StatusCode::NOT_FOUND,
        "That channel or message is gone.".to_owned(),
    ))?;
    let answered = async {
        loop {
            if let Some(response) = sandbox
                .world()
                .interactions
                .get(&id)
                .and_then(|interaction| interaction.response.clone())
            {
                return Some(response);
            }
            versions.changed().await.ok()?;
        }
    };
    let response = tokio::time::timeout(PATIENCE, answered)
        .await
        .ok()
        .flatten()
        .ok_or((
            StatusCode::REQUEST_TIMEOUT,
            "The bot did not respond.".to_owned(),
        ))?;
    let (data, message) = (
        &response["data"],
        sandbox
            .world()
            .original(id)
            .ok()
            .map(|message| message.id.to_string()),
    );
    let choices = data["choices"].as_array().cloned().unwrap_or_default();
    Ok(Json(
        json!({ "modal": (response["type"] == 9).then_some(data), "choices": choices, "message": message, "is_deferred": response["type"] == 6 }),
    ))
}
