//! What buttons and forms do. Everything that one needs is in its id, so it outlives a restart.

use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use super::call::{Call, Response};
use super::commands::{self, play};
use super::draft::{self, PendingRequest};
use super::{board, daily, own_list, start};
use crate::host::Result;
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::puzzle::Kind;
use crate::store::Id;
use crate::wordlist::Encoding;

/// Messages keep their buttons for ever, so a variant's name and fields must never change.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    Answer(Id),
    /// The form that `Answer` opens.
    Guess(Id),
    Hint(Id),
    Page(Id, usize),
    GiveUp(Id),
    /// Giving up, confirmed.
    End(Id),
    Again(Id),
    Misses(Id),
    Play(Id),
    Solution(Id),
    Thread(Id),
    Column(Id, usize),
    /// The form for a new puzzle's list.
    Paste(Kind, Option<Encoding>),
    /// Opens the form for a draft's list, which is `Submit`.
    Edit(Id),
    Submit(Id),
    DeckPage(Id, usize),
    DeckRemove(Id),
    Forget,
}

impl Button {
    pub fn id(self) -> String {
        serde_json::to_string(&self).unwrap_or_default()
    }

    pub fn labelled(self, locale: Locale, label: &Phrase) -> CreateButton {
        let style = match self {
            Self::Answer(_)
            | Self::Again(_)
            | Self::Play(_)
            | Self::Thread(_)
            | Self::Column(..)
            | Self::Edit(_) => ButtonStyle::Primary,
            Self::End(_) | Self::DeckRemove(_) | Self::Forget => ButtonStyle::Danger,
            _ => ButtonStyle::Secondary,
        };
        CreateButton::new(self.id())
            .label(shorten(&locale.plain(label), 80))
            .style(style)
    }

    pub fn form(self, title: &str, fields: Vec<CreateInputText>) -> Response {
        let form = CreateModal::new(self.id(), shorten(title, 45));
        Response::Form(
            form.components(fields.into_iter().map(CreateActionRow::InputText).collect()),
        )
    }
}

pub fn field(locale: Locale, name: &str, style: InputTextStyle, label: &Phrase) -> CreateInputText {
    CreateInputText::new(style, shorten(&locale.plain(label), 45), name)
}

pub async fn press(call: &Call, id: &str) -> Result<Response> {
    match serde_json::from_str(id).map_err(|_| phrase!("game-gone"))? {
        Button::Answer(game) => Ok(play::answer_form(call, &*call.table(game).await?)),
        Button::Guess(game) => play::guess(call, call.table(game).await?).await,
        Button::Hint(game) => play::hint(call, call.table(game).await?).await,
        Button::GiveUp(game) => play::give_up(call, call.table(game).await?).await,
        Button::End(game) => play::end(call, call.table(game).await?).await,
        Button::Page(game, page) => Ok(board::private(call, &call.table(game).await?, page, None)
            .await?
            .into()),
        Button::Again(game) => start::again(call, &*call.table(game).await?, false).await,
        Button::Misses(game) => start::again(call, &*call.table(game).await?, true).await,
        Button::Play(id) => daily::play(call, id).await,
        Button::Solution(id) => daily::solution(call, id).await,
        Button::Thread(id) => draft::resume(call, id, None).await,
        Button::Column(id, column) => draft::resume(call, id, Some(column)).await,
        Button::Paste(kind, encoding) => {
            own_list::submit(call, commands::puzzle::draft(call, kind, encoding)).await
        }
        Button::Edit(id) => own_list::edit(call, id).await,
        Button::Submit(id) => own_list::submit(call, PendingRequest::take(call, id).await?).await,
        Button::DeckPage(deck, page) => commands::deck::page(call, deck, page).await,
        Button::DeckRemove(deck) => commands::deck::confirm_removal(call, deck).await,
        Button::Forget => commands::forget::confirm(call).await,
    }
}
