//! Dailies. A schedule claims each date with a puzzle; that is posted once, and then played as
//! private copies or as one shared game.

mod claim;
mod copies;
mod post;
mod schedules;

pub use copies::Solution;
pub use post::{DailyPost, DailyResults, Delivery, PostFailure, Prospect};
pub use schedules::{DailySet, DailyStatus, LastDaily};

use super::{DailyConfig, GameRequest, Host, Origin, Result};
use crate::game::View;
use crate::game::schedule::Day;
use crate::id::{ChannelId, DailyId, RoleId, ServerId};
use crate::locale::phrase;
use crate::store::Daily;

/// What a daily's post says about it.
pub struct DailySummary {
    pub id: DailyId,
    pub channel: ChannelId,
    pub day: Day,
    pub is_together: bool,
    pub pinged_role: Option<RoleId>,
    pub locale: String,
    pub server: ServerId,
    /// The empty grid.
    pub view: View,
}

impl Host {
    async fn summary(&self, daily: &Daily) -> Result<DailySummary> {
        let state = self.new_game(puzzle_of(daily)?);
        Ok(DailySummary {
            id: daily.id,
            channel: daily.channel,
            server: daily.server,
            day: daily.day,
            is_together: daily.config.together,
            pinged_role: daily.config.role,
            locale: daily.config.locale.clone(),
            view: self.draw(move || state.view()).await?,
        })
    }
}

fn puzzle_of(daily: &Daily) -> Result<&std::sync::Arc<crate::puzzle::Puzzle>> {
    Ok(daily.puzzle.as_ref().ok_or_else(|| phrase!("game-gone"))?)
}

fn request_of(config: &DailyConfig) -> GameRequest {
    GameRequest {
        recipe: config.recipe.clone(),
        language: Some(config.language.clone()),
        origin: config.deck.clone().map_or(Origin::Vocabulary, Origin::Deck),
        ..GameRequest::default()
    }
}
