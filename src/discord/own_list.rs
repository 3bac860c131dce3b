//! A member's own list: typed in an option, pasted into a form, or attached.

use serenity::all::{Attachment, CreateInputText, InputTextStyle};

use super::buttons::{Button, field};
use super::call::{Call, Response};
use super::draft::{Goal, PendingRequest};
use super::reply::length;
use crate::host::{Error, Origin, Result};
use crate::locale::{phrase, shorten};
use crate::render::kind_name;
use crate::store::Id;
use crate::upload::{self, Upload};
use crate::wordlist::Sheet;

const FORM_CHARACTERS: u16 = 4000;
const LANGUAGE_CHARACTERS: u16 = 100;

pub fn check_one_source(call: &Call) -> Result<()> {
    let sources = ["words", "file", "deck", "topic"]
        .into_iter()
        .filter(|name| call.options.has(name));
    if sources.count() > 1 {
        Err(phrase!("one-source").into())
    } else {
        Ok(())
    }
}

/// The form for a list, filled in with what the draft has. Its fields have the names of the options.
pub fn form(call: &Call, on_submit: Button, draft: &PendingRequest) -> Response {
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
    let title = match &draft.goal {
        Goal::Game(_) => call.locale.plain(&kind_name(draft.order.recipe.kind)),
        Goal::Deck { name, .. } => name.clone(),
    };
    let named = draft.order.language.as_deref().unwrap_or_default();
    on_submit.form(
        &title,
        vec![filled(words, &draft.typed), filled(language, named)],
    )
}

/// Carries out the draft with the language and the list that the call brings, if it brings one.
pub async fn submit(call: &Call, mut draft: PendingRequest) -> Result<Response> {
    (draft.order.language, draft.order.column, draft.typed) =
        (call.options.owned("language"), None, typed(call));
    let attempt = async |mut draft: PendingRequest| {
        call.admit()?;
        draft.order.origin = read(call).await?.unwrap_or(draft.order.origin);
        draft.carry_out(call).await
    };
    match attempt(draft.clone()).await {
        Err(error) if !draft.typed.is_empty() => draft.keep(call, call.id, error).await,
        outcome => outcome,
    }
}

/// The list that the call brings as text, if a form could hold it.
pub fn typed(call: &Call) -> String {
    call.options
        .owned("words")
        .filter(|typed| length(typed) <= FORM_CHARACTERS.into())
        .unwrap_or_default()
}

pub async fn edit(call: &Call, draft: Id) -> Result<Response> {
    Ok(form(
        call,
        Button::Submit(draft),
        &PendingRequest::find(call, draft).await?,
    ))
}

/// What the member typed in `words` or attached as `file`.
async fn read(call: &Call) -> Result<Option<Origin>> {
    let upload = match call.options.attachment("file") {
        Some(file) => open(call, file).await?,
        None if !call.options.has("words") => return Ok(None),
        None => Upload::List(Sheet::from_text(
            call.options.text("words").unwrap_or_default(),
        )?),
    };
    match upload {
        Upload::List(sheet) if sheet.settings.words_path.is_some() => {
            Err(phrase!("file-names-a-path").into())
        }
        Upload::List(sheet) => Ok(Some(Origin::Sheet(sheet.into()))),
        Upload::Puzzle(puzzle) => Ok(Some(Origin::Imported(puzzle.into()))),
    }
}

async fn open(call: &Call, file: &Attachment) -> Result<Upload> {
    upload::check_size(file.size as usize)?;
    let lexicon = call.host().lexicon.clone();
    let language = lexicon
        .languages
        .find_given(call.options.text("language"))?;
    let turn = call.host().workers.turn(call.server).await?;
    let _permit = turn.upload_permit().await?;
    let failed = |_| Error::from(phrase!("download-failed"));
    let mut response = call
        .bot
        .downloads
        .get(&file.url)
        .send()
        .await
        .and_then(reqwest::Response::error_for_status)
        .map_err(failed)?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        upload::check_size(bytes.len() + chunk.len())?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(turn
        .run(move || upload::open(&bytes, &lexicon, language.as_deref()))
        .await??)
}
