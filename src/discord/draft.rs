//! A request that can be stored while the bot waits on the member's next press.

use serde::{Deserialize, Serialize};

use super::buttons::Button;
use super::call::{Call, Response};
use super::commands::deck;
use super::reply::Reply;
use super::start::{Place, start};
use crate::host::{Error, GameRequest, Result};
use crate::locale::phrase;
use crate::store::Id;

#[derive(Clone, Deserialize, Serialize)]
pub struct PendingRequest {
    pub goal: Goal,
    pub order: GameRequest,
    /// The list as it was typed, for the form in which the member can mend it.
    #[serde(default)]
    pub typed: String,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Game(Place),
    Deck { name: String, replaces: bool },
}

impl PendingRequest {
    pub fn new(goal: Goal, order: GameRequest) -> Self {
        Self {
            goal,
            order,
            typed: String::new(),
        }
    }

    pub async fn save(&self, call: &Call, id: Id) -> Result<()> {
        Ok(call
            .host()
            .store
            .save_draft(id, call.server, call.member, self, call.host().clock.now())
            .await?)
    }

    pub async fn find(call: &Call, id: Id) -> Result<Self> {
        Ok(call
            .host()
            .store
            .draft(id, call.server, call.member)
            .await?
            .ok_or_else(|| phrase!("draft-gone"))?)
    }

    pub async fn take(call: &Call, id: Id) -> Result<Self> {
        Ok(call
            .host()
            .store
            .take_draft(id, call.server, call.member)
            .await?
            .ok_or_else(|| phrase!("draft-gone"))?)
    }

    /// Stores it after a failure, so that its buttons go on working. Discord forgets what was typed,
    /// so the refusal of a typed list offers it back.
    pub async fn keep(&self, call: &Call, id: Id, error: Error) -> Result<Response> {
        self.save(call, id).await?;
        let refusal = match error {
            _ if self.typed.is_empty() => return Err(error),
            Error::Refused(refusal) => refusal,
            Error::Busy => phrase!("busy"),
            fault => return Err(fault),
        };
        Ok(call
            .reply(&refusal)
            .with_button(Button::Edit(id).labelled(call.locale, &phrase!("button-edit")))
            .into())
    }

    /// Does what was asked, unless a question comes first.
    pub async fn carry_out(&self, call: &Call) -> Result<Response> {
        let outcome = match &self.goal {
            Goal::Game(place) => start(call, &self.order, *place).await,
            Goal::Deck { name, replaces } => deck::add(call, &self.order, name, *replaces).await,
        };
        let Err(Error::Ambiguous(columns)) = outcome else {
            return outcome;
        };
        self.save(call, call.id).await?;
        let button = |(column, sample): (usize, String)| {
            let label = phrase!("button-column", column = column + 1, sample = sample);
            Button::Column(call.id, column).labelled(call.locale, &label)
        };
        Ok(Reply {
            buttons: columns.into_iter().map(button).collect(),
            ..call.reply(&phrase!("which-column"))
        }
        .into())
    }
}

/// Carries on with a draft, now that its question is answered.
pub async fn resume(call: &Call, id: Id, column: Option<usize>) -> Result<Response> {
    let mut draft = PendingRequest::take(call, id).await?;
    draft.order.column = column.or(draft.order.column);
    match draft.carry_out(call).await {
        Err(error) => draft.keep(call, id, error).await,
        answer => answer,
    }
}
