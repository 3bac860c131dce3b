//! Dailies. A schedule claims each date with a puzzle; that is posted once, and then played as
//! private copies or as one shared game.

mod claim;
mod copies;
mod post;
mod results;
mod schedules;

pub use copies::Solution;
pub use post::{DailyPost, Delivery, PostFailure, Prospect};
pub use results::{Card, DailyResults, Player};
pub use schedules::{DailySet, DailyStatus, LastDaily};

use super::{DailyConfig, GameRequest, Host, Origin, Result};
use crate::game::schedule::Day;
use crate::game::{Time, View};
use crate::id::{ChannelId, DailyId, MemberId, RoleId, ServerId};
use crate::locale::phrase;
use crate::store::{Daily, Edition};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Daily(Day),
    Homework { due_at: Time },
}

/// What a daily's post says about it.
pub struct DailySummary {
    pub id: DailyId,
    pub channel: ChannelId,
    pub occasion: Occasion,
    pub is_closed: bool,
    pub is_together: bool,
    pub pinged_role: Option<RoleId>,
    pub locale: String,
    pub server: ServerId,
    pub edition: Edition,
    /// Those who played the daily of the recap, the best first.
    pub last_players: Vec<MemberId>,
    /// The empty grid.
    pub view: View,
}

impl Host {
    pub(super) async fn summary(&self, daily: &Daily) -> Result<DailySummary> {
        let state = self.new_game(puzzle_of(daily)?);
        let mut last_players = Vec::new();
        if let Some(recap) = &daily.edition.recap {
            let players = self.store.players_of(recap.daily).await?;
            last_players.extend(players.iter().map(|player| player.member));
        }
        Ok(DailySummary {
            edition: daily.edition.clone(),
            last_players,
            id: daily.id,
            channel: daily.channel,
            server: daily.server,
            occasion: match daily.setter {
                Some(_) => Occasion::Homework {
                    due_at: daily.closes_at,
                },
                None => Occasion::Daily(daily.day),
            },
            is_closed: self.clock.now() >= daily.closes_at,
            is_together: daily.config.together,
            pinged_role: daily.config.role,
            locale: daily.config.locale.clone(),
            view: self.draw(move || state.view()).await?,
        })
    }
}

pub(super) fn puzzle_of(daily: &Daily) -> Result<&std::sync::Arc<crate::puzzle::Puzzle>> {
    Ok(daily.puzzle.as_ref().ok_or_else(|| phrase!("game-gone"))?)
}

pub(super) fn request_of(config: &DailyConfig) -> GameRequest {
    GameRequest {
        recipe: config.recipe.clone(),
        language: Some(config.language.clone()).filter(|tag| !tag.is_empty()),
        origin: config.deck.clone().map_or(Origin::Vocabulary, Origin::Deck),
        ..GameRequest::default()
    }
}
