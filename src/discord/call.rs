//! One use of a command, a button or a form: who made it, where, and with what.

use std::sync::Arc;

use serenity::all::{CreateButton, CreateModal, Permissions};

use super::board::{self, Focus, Viewer};
use super::bot::Bot;
use super::buttons::Button;
use super::markup::say;
use super::options::Options;
use super::painter::Painter;
use super::reply::{Reply, report};
use crate::host::{Actor, Authority, Host, LiveGame, Result};
use crate::locale::{Locale, Phrase, phrase};

pub struct Call {
    pub bot: Arc<Bot>,
    pub painter: Arc<Painter>,
    pub actor: Actor,
    /// The bot's own, in this channel.
    pub bot_permissions: Permissions,
    /// For what only this member reads.
    pub locale: Locale,
    /// It came from a button on a private message, which the answer then replaces.
    pub is_on_private_message: bool,
    pub options: Options,
}

pub enum Response {
    Message(Box<Reply>),
    Form(CreateModal),
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self::Message(reply.into())
    }
}

impl Call {
    pub fn host(&self) -> &Host {
        &self.bot.host
    }

    pub fn public_locale(&self) -> Locale {
        Locale::or_english(&self.actor.place.locale)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        say(self.locale, phrase)
    }

    pub fn reply(&self, phrase: &Phrase) -> Reply {
        Reply::text(self.say(phrase))
    }

    /// A list can bring thousands of notes, so they are worded off the async threads.
    pub async fn long_report(&self, headline: Phrase, notes: Vec<Phrase>) -> Result<Reply> {
        let locale = self.locale;
        self.host()
            .draw(move || report(locale, &headline, notes))
            .await
    }

    pub fn button(&self, button: Button, label: &Phrase) -> CreateButton {
        button.labelled(self.locale, label)
    }

    /// The commonest answer: one sentence.
    pub fn tell(&self, phrase: &Phrase) -> Result<Response> {
        Ok(self.reply(phrase).into())
    }

    /// The board for this member's eyes, under a remark on what they just did.
    pub async fn show_board(
        &self,
        game: &LiveGame,
        page: usize,
        remark: String,
    ) -> Result<Response> {
        self.show_board_at(game, Focus::Page(page), remark).await
    }

    pub async fn show_board_at(
        &self,
        game: &LiveGame,
        focus: Focus,
        remark: String,
    ) -> Result<Response> {
        let board = self.host().private_board(&self.actor, game).await?;
        let viewer = Viewer {
            locale: self.locale,
            focus,
            remark,
        };
        Ok(board::draw(&self.bot, board, viewer).await?.into())
    }

    /// Only a Community server tells its language, and every other seems English. So a manager who
    /// reads another is offered it for the server.
    pub fn offering_language(&self, reply: Reply) -> Response {
        let english = Locale::english().tag();
        let is_foreign = self.public_locale().tag() == english && self.locale.tag() != english;
        if !is_foreign || self.actor.authority < Authority::Manager {
            return reply.into();
        }
        reply
            .with_button(self.button(Button::UseMyLanguage, &phrase!("button-use-language")))
            .into()
    }

    /// Discord passes on a managers' command only from members who may use it, and a server can
    /// grant one to any role.
    pub fn as_granted(&self) -> Actor {
        Actor {
            authority: Authority::Manager,
            ..self.actor.clone()
        }
    }
}
