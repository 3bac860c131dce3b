//! Answers an interaction once, and in time.
//!
//! Discord allows three seconds for the first response, its upload included. An answer that has no
//! file and is ready within one second is that response; otherwise the interaction is deferred and the answer edited in.

use std::time::Duration;

use serenity::all::{
    Builder, CreateAutocompleteResponse, CreateInteractionResponse as First,
    CreateInteractionResponseMessage, Interaction, InteractionId,
};

use super::bot::Bot;
use super::call::{Call, Response};
use super::reply::Reply;
use super::request::{Failure, code, send, send_unread};
use crate::host::{Error, Result};
use crate::locale::phrase;
use crate::wordlist::Preview;

const PATIENCE: Duration = Duration::from_secs(1);
const MOST_SUGGESTIONS: usize = 25;

/// Who sees the answer. It is fixed by the first response.
#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Private,
    Public,
    /// In place of the private message whose button was pressed.
    Replacing,
}

pub struct Responder<'a> {
    bot: &'a Bot,
    id: InteractionId,
    token: &'a str,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, interaction: &'a Interaction) -> Self {
        Self {
            bot,
            id: interaction.id(),
            token: interaction.token(),
        }
    }

    /// Each suggestion is what is shown and what is sent.
    pub async fn suggest(&self, suggestions: Vec<(String, String)>) -> Result<()> {
        let mut choices = CreateAutocompleteResponse::new();
        for (name, value) in suggestions.into_iter().take(MOST_SUGGESTIONS) {
            choices = choices.add_string_choice(name, value);
        }
        self.first(First::Autocomplete(choices)).await
    }

    pub async fn answer(
        &self,
        call: &Call,
        visibility: Visibility,
        work: impl Future<Output = Result<Response>>,
    ) -> Result<()> {
        let mut work = std::pin::pin!(work);
        if let Ok(outcome) = tokio::time::timeout(PATIENCE, &mut work).await {
            if matches!(&outcome, Ok(Response::Message(reply)) if !reply.files.is_empty()) {
                self.defer(visibility).await?;
                return self.answer_late(call, visibility, outcome).await;
            }
            return self.answer_at_once(call, visibility, outcome).await;
        }
        // The work goes on meanwhile, and to its end: it may hold a game's lock.
        let (deferred, outcome) = tokio::join!(self.defer(visibility), work);
        deferred?;
        self.answer_late(call, visibility, outcome).await
    }

    async fn answer_at_once(
        &self,
        call: &Call,
        visibility: Visibility,
        outcome: Result<Response>,
    ) -> Result<()> {
        let response = match outcome {
            Ok(Response::Form(form)) => First::Modal(form),
            Ok(Response::Message(reply)) => match visibility {
                Visibility::Private => First::Message(reply.as_response().ephemeral(true)),
                Visibility::Public => First::Message(reply.as_response()),
                Visibility::Replacing => First::UpdateMessage(reply.as_response()),
            },
            Err(error) => First::Message(apology(call, error).as_response().ephemeral(true)),
        };
        self.first(response).await
    }

    async fn defer(&self, visibility: Visibility) -> Result<()> {
        let loading = CreateInteractionResponseMessage::new();
        let deferral = match visibility {
            Visibility::Private => First::Defer(loading.ephemeral(true)),
            Visibility::Public => First::Defer(loading),
            Visibility::Replacing => First::Acknowledge,
        };
        self.first(deferral).await
    }

    async fn answer_late(
        &self,
        call: &Call,
        visibility: Visibility,
        outcome: Result<Response>,
    ) -> Result<()> {
        let http = &self.bot.api.interactions;
        let apology = match outcome {
            Ok(Response::Message(reply)) => return self.edit_in(&reply).await,
            // A form can only be the first response.
            Ok(Response::Form(_)) => apology(call, Error::Busy),
            Err(error) => apology(call, error),
        };
        if visibility != Visibility::Replacing {
            return self.edit_in(&apology).await;
        }
        // The message whose button was pressed stays as it is.
        send_unread(|| {
            apology
                .as_private_follow_up()
                .execute(http, (None, self.token))
        })
        .await?;
        Ok(())
    }

    async fn edit_in(&self, reply: &Reply) -> Result<()> {
        send_unread(|| {
            reply
                .as_response_edit()
                .execute(&self.bot.api.interactions, self.token)
        })
        .await?;
        Ok(())
    }

    async fn first(&self, response: First) -> Result<()> {
        match send(|| {
            response
                .clone()
                .execute(&self.bot.api.interactions, (self.id, self.token))
        })
        .await
        {
            // An earlier try got through, and only its reply was lost.
            Ok(())
            | Err(Failure::Refused {
                code: code::ALREADY_ACKNOWLEDGED,
                ..
            }) => Ok(()),
            Err(failure) => Err(failure.into()),
        }
    }
}

fn apology(call: &Call, error: Error) -> Reply {
    call.reply(&match error {
        Error::Refused(refusal) => refusal,
        Error::Ambiguous(ways) => phrase!("which-way").with_details(Preview::numbered(&ways)),
        Error::Busy => phrase!("busy"),
        Error::Fault(fault) => {
            call.host().log_fault("answer an interaction", &fault);
            phrase!("fault")
        }
    })
}
