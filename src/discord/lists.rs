//! How a member's own list arrives: typed in an option, pasted into a form, or attached.

use serenity::all::{Attachment, CreateInputText, InputTextStyle};

use super::buttons::{Button, field};
use super::call::{Call, Response};
use super::markup::length;
use crate::host::{Error, Goal, Origin, PendingRequest, Result};
use crate::locale::{phrase, shorten};
use crate::render::kind_name;
use crate::upload::check_size;

const FORM_CHARACTERS: u16 = 4000;
const LANGUAGE_CHARACTERS: u16 = 100;

pub fn check_one_source(call: &Call) -> Result<()> {
    let sources = ["words", "file", "deck", "topic"]
        .into_iter()
        .filter(|name| call.options.has(name));
    if sources.count() > 1 {
        return Err(phrase!("one-source").into());
    }
    check_lesson_or_topic(call)
}

pub fn check_lesson_or_topic(call: &Call) -> Result<()> {
    if call.options.has("lesson") && call.options.has("topic") {
        return Err(phrase!("lesson-or-topic").into());
    }
    Ok(())
}

/// The form for a list, filled in with what the request has. Its fields have the names of the options.
pub fn form(call: &Call, on_submit: Button, pending: &PendingRequest) -> Response {
    let filled = |field: CreateInputText, text: &str| {
        if text.is_empty() {
            field
        } else {
            field.value(text)
        }
    };
    let words = field(
        call.locale,
        "words",
        InputTextStyle::Paragraph,
        &phrase!("form-words"),
    )
    .placeholder(shorten(
        &call.locale.plain(&phrase!("form-words-example")),
        100,
    ))
    .max_length(FORM_CHARACTERS);
    let language = field(
        call.locale,
        "language",
        InputTextStyle::Short,
        &phrase!("form-language"),
    )
    .max_length(LANGUAGE_CHARACTERS)
    .required(false);
    let title = match &pending.goal {
        Goal::Game(_) => call.locale.plain(&kind_name(pending.request.recipe.kind)),
        Goal::Deck { name, .. } => name.clone(),
    };
    let named = pending.request.language.as_deref().unwrap_or_default();
    let fields = vec![filled(words, &pending.typed), filled(language, named)];
    Response::Form(on_submit.form(call.actor.request, &title, fields))
}

/// The list that the call brings as text, if a form could hold it.
pub fn typed(call: &Call) -> String {
    let typed = call.options.owned("words");
    typed
        .filter(|typed| length(typed) <= FORM_CHARACTERS.into())
        .unwrap_or_default()
}

/// What the member attached as `file` or typed in `words`.
pub async fn read(call: &Call) -> Result<Option<Origin>> {
    let Call { actor, options, .. } = call;
    if let Some(file) = options.attachment("file") {
        check_size(file.size as usize)?;
        let reading = call
            .host()
            .read_file(actor, options.text("language"), download(call, file));
        return reading.await.map(Some);
    }
    if options.has("words") {
        return call
            .host()
            .read_typed(actor, options.text("words").unwrap_or_default())
            .map(Some);
    }
    Ok(None)
}

async fn download(call: &Call, file: &Attachment) -> Result<Vec<u8>> {
    let failed = |_| Error::from(phrase!("download-failed"));
    let response = call
        .bot
        .api
        .web
        .get(&file.url)
        .send()
        .await
        .map_err(failed)?;
    let mut response = response.error_for_status().map_err(failed)?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        check_size(bytes.len() + chunk.len())?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
