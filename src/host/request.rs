//! What a member asks for, and keeping it while they answer a question. All of this is stored as JSON.

use serde::{Deserialize, Serialize};

use super::decks::Addition;
use super::{Actor, Host, Result};
use crate::compose::Recipe;
use crate::game::MatchRules;
use crate::id::{GameId, RequestId};
use crate::limits::{MEGABYTE, PENDING_MEGABYTES};
use crate::locale::phrase;
use crate::puzzle::{Kind, Puzzle};
use crate::store::Draft;
use crate::text::Word;
use crate::wordlist::{Encoding, Sheet};

/// A request for a puzzle. Each game keeps one, for Play again.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct GameRequest {
    pub recipe: Recipe,
    pub language: Option<String>,
    pub origin: Origin,
    /// The answer to the question that the first release asked of a list.
    pub column: Option<usize>,
    /// Which way to read the list, from 0.
    pub way: Option<usize>,
    pub encoding: Option<Encoding>,
    /// Start from the words that the players are forgetting.
    pub is_practice: bool,
    /// The misses of an earlier game, which must go in.
    pub review: Vec<Word>,
    /// In the request that a game keeps, the lesson after its own.
    pub next_lesson: Option<String>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub of_match: Option<MatchRules>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Vocabulary,
    Deck(String),
    /// The member's own list, not yet read.
    Sheet(Box<Sheet>),
    /// The words of an earlier game, which everyone has now seen.
    Seen(Vec<Word>),
    /// What a class missed. Unlike those, they stay out while another puzzle has them open.
    Misses(Vec<Word>),
    /// Someone's finished puzzle, to be hosted as it is.
    Imported(Box<Puzzle>),
}

/// Another grid for the same words. A button's id holds it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remake {
    /// With the tag of the language's variant.
    InLetters(String),
    WordSearch,
}

impl Remake {
    pub fn apply(self, request: &mut GameRequest) {
        match self {
            Self::InLetters(tag) => request.language = Some(tag),
            Self::WordSearch => {
                request.recipe.kind = Kind::WordSearch;
                // It was the most that a crossword might take.
                request.recipe.size = None;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Placement {
    Channel,
    Thread,
    Solo,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Game(Placement),
    Deck { name: String, replaces: bool },
}

/// A request that may have to wait on the member's next press.
#[derive(Clone, Deserialize, Serialize)]
pub struct PendingRequest {
    pub goal: Goal,
    #[serde(rename = "order")]
    pub request: GameRequest,
    /// The list as it was typed, for the form in which the member can mend it.
    #[serde(default)]
    pub typed: String,
    /// What came of it, which must be taken back before its list is read another way.
    #[serde(default)]
    pub done: Option<Done>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Done {
    Game(GameId),
    Deck(Addition),
}

impl PendingRequest {
    pub fn new(goal: Goal, request: GameRequest) -> Self {
        Self {
            goal,
            request,
            typed: String::new(),
            done: None,
        }
    }
}

impl Host {
    /// A member has one at a time in each server.
    pub async fn keep_pending(
        &self,
        actor: &Actor,
        id: RequestId,
        pending: &PendingRequest,
    ) -> Result<()> {
        let pending = pending.clone();
        let draft = match pending.request.origin {
            Origin::Sheet(_) | Origin::Imported(_) => {
                let pack = move || Draft::new(&pending);
                self.workers.pack(actor.member, pack).await??
            }
            // These are small, and a form cannot wait for a worker.
            Origin::Vocabulary | Origin::Deck(_) | Origin::Seen(_) | Origin::Misses(_) => {
                Draft::new(&pending)?
            }
        };
        if draft.bytes() > PENDING_MEGABYTES * MEGABYTE {
            return Err(phrase!("list-too-big-to-keep", limit = PENDING_MEGABYTES).into());
        }
        let now = self.clock.now();
        Ok(self
            .store
            .save_draft(id, actor.place.server, actor.member, draft, now)
            .await?)
    }

    pub async fn pending(&self, actor: &Actor, id: RequestId) -> Result<PendingRequest> {
        let found = self
            .store
            .draft(id, actor.place.server, actor.member)
            .await?;
        Ok(found.ok_or_else(|| phrase!("draft-gone"))?)
    }

    /// It can be taken once, so a double tap cannot start two games.
    pub async fn take_pending(&self, actor: &Actor, id: RequestId) -> Result<PendingRequest> {
        let found = self
            .store
            .take_draft(id, actor.place.server, actor.member)
            .await?;
        Ok(found.ok_or_else(|| phrase!("draft-gone"))?)
    }
}
