//! A game as a front end may show it, and the record of what a channel was last shown.

use super::{Actor, Host, LiveGame, Occasion, Posting, Result};
use crate::game::fairness::Ranking;
use crate::game::{Game, MatchView, Mode, View};
use crate::id::{DailyId, GameId, ServerId};
use crate::puzzle::Kind;

pub struct Board {
    pub game: GameId,
    pub server: ServerId,
    pub mode: Mode,
    pub view: View,
    /// How many moves it shows.
    pub moves: usize,
    pub occasion: Option<Occasion>,
    /// The game is over, with its solution still held back.
    pub is_withheld: bool,
    pub ranking: Ranking,
    pub offers: Vec<Offer>,
    pub of_match: Option<MatchView>,
}

/// What a player can do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Answer,
    Spell,
    Hint,
    Reveal,
    GiveUp,
    Solution(DailyId),
    Share,
    NextLesson,
    PlayAgain,
    PractiseMisses,
}

impl Host {
    /// The board that a whole channel sees.
    pub async fn public_board(&self, game: &LiveGame) -> Result<Board> {
        self.board(game, self.snapshot(game).await?, None).await
    }

    /// The board for one member. Answers that it reveals count as shown to them.
    pub async fn private_board(&self, actor: &Actor, game: &LiveGame) -> Result<Board> {
        let state = self.snapshot(game).await?;
        if game.shows_solution(&state, self.clock.now()) {
            self.note_solution_shown(actor.member, &state).await?;
        }
        self.board(game, state, Some(actor)).await
    }

    /// What anyone in the game may see of it, without the cost of a whole board.
    pub async fn view(&self, game: &LiveGame) -> Result<View> {
        let state = self.snapshot(game).await?;
        self.draw(move || state.view()).await
    }

    async fn board(&self, game: &LiveGame, state: Game, viewer: Option<&Actor>) -> Result<Board> {
        let record = &game.record;
        let is_revealed = game.is_revealed(&state, self.clock.now());
        let mut offers = offers(&state, record.daily, is_revealed);
        if is_revealed && record.daily.is_none() && self.next_lesson(game).await?.is_some() {
            offers.insert(0, Offer::NextLesson);
        }
        if self.shareable(game).await?.is_some() {
            offers.insert(0, Offer::Share);
        }
        let shows_solution = game.shows_solution(&state, self.clock.now());
        let is_match = game.mode() == Mode::Match;
        Ok(Board {
            of_match: is_match.then(|| state.match_view(record.started_at)),
            game: record.id,
            server: record.server,
            mode: game.mode(),
            moves: state.moves().len(),
            occasion: game.occasion(),
            is_withheld: state.ending().is_some() && !is_revealed,
            ranking: self.ranking(game, &state, viewer).await?,
            offers,
            view: self
                .draw(move || {
                    if shows_solution {
                        state.solution()
                    } else {
                        state.view()
                    }
                })
                .await?,
        })
    }

    /// The tag of the language that a game's public board is in.
    pub async fn board_locale(&self, game: &LiveGame) -> Result<String> {
        let settings = self.settings(game.server()).await?;
        Ok(settings
            .interface
            .as_ref()
            .unwrap_or(&game.record.locale)
            .clone())
    }

    pub async fn posting(&self, game: &LiveGame) -> Result<Posting> {
        Ok(self.store.posting(game.id()).await?)
    }

    /// Until a board is noted as current, it is announced again from time to time.
    pub async fn note_posting(&self, game: &LiveGame, posting: Posting) -> Result<()> {
        Ok(self.store.save_posting(game.id(), posting).await?)
    }
}

fn offers(state: &Game, daily: Option<DailyId>, is_revealed: bool) -> Vec<Offer> {
    if state.ending().is_none() {
        let mut offers = match state.puzzle.kind {
            Kind::Crossword => vec![Offer::Answer, Offer::Spell, Offer::Hint],
            Kind::WordSearch => vec![Offer::Answer, Offer::Hint],
        };
        match state.rules.mode {
            Mode::Shared => {}
            // What it offers goes by its phase.
            Mode::Match => offers.clear(),
            Mode::Solo | Mode::Direct => offers.extend([Offer::Reveal, Offer::GiveUp]),
        }
        return offers;
    }
    if !is_revealed {
        return Vec::from_iter(daily.map(Offer::Solution));
    }
    match state.misses().is_empty() {
        true => vec![Offer::PlayAgain],
        false => vec![Offer::PlayAgain, Offer::PractiseMisses],
    }
}
