//! Spelling with tiles.

use std::sync::Arc;

use super::play::Attempt;
use super::{Actor, Host, Judged, LiveGame, Result, Verdict};
use crate::game::memory::Grade;
use crate::game::{Action, Game, Miss, Mode, Panel, Spelt, View};
use crate::locale::phrase;
use crate::puzzle::{Dice, Kind};

/// Which word a member wants to spell.
#[derive(Clone, Copy)]
pub enum SpellWish {
    /// The first from this one on that is worth spelling.
    From(usize),
    /// This one, if it is open.
    Clue(usize),
}

pub struct Spelling {
    /// On the word whose last cell was just laid, or that closed meanwhile.
    pub judged: Option<Judged>,
    /// The one cell of that word that was wrong, from 0.
    pub odd_cell: Option<usize>,
    /// `None` once the game is over.
    pub panel: Option<Panel>,
    pub view: View,
}

impl Host {
    pub async fn begin_spelling(
        &self,
        actor: &Actor,
        game: &LiveGame,
        wish: SpellWish,
    ) -> Result<Spelling> {
        let state = self.spellable(game).await?;
        let spelt = match wish {
            SpellWish::From(from) => state.begin_spelling(actor.member, from),
            SpellWish::Clue(clue) => state
                .spelling_of(clue)
                .or_else(|| state.begin_spelling(actor.member, clue)),
        };
        self.show_tiles(actor, game, state, spelt).await
    }

    /// Shows the tiles after a tap. With the last cell laid, it judges the word and goes on to the next.
    pub async fn spell(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        spelt: Spelt,
    ) -> Result<Spelling> {
        let state = self.spellable(game).await?;
        let answer = spelt.answer;
        let word = &state
            .puzzle
            .answers
            .get(answer)
            .ok_or_else(|| phrase!("game-gone"))?
            .word;
        let is_solved = !state.open_answers().any(|open| open == answer);
        if state.ending().is_some() && !is_solved {
            return Err(phrase!("game-over").into());
        }
        if spelt.is_complete() {
            return self.judge_spelt(actor, game, state, spelt).await;
        }
        if state.can_spell(&spelt) {
            return self.show_tiles(actor, game, state, Some(spelt)).await;
        }
        let judged = is_solved.then(|| Judged {
            text: word.display(),
            verdict: Verdict::Missed(Miss::AlreadySolved(answer)),
        });
        let next = self
            .begin_spelling(actor, game, SpellWish::Clue(answer))
            .await?;
        Ok(Spelling { judged, ..next })
    }

    async fn judge_spelt(
        &self,
        actor: &Actor,
        game: &Arc<LiveGame>,
        state: Game,
        spelt: Spelt,
    ) -> Result<Spelling> {
        let seed = self.tile_seed(game);
        let (dealer, laid) = (state.clone(), spelt.clone());
        let cells = self.draw(move || dealer.spelt_cells(&laid, seed)).await?;
        let cells = cells.ok_or_else(|| phrase!("game-gone"))?;
        let judge = |state: &Game, now| state.judge_tiles(actor.member, &spelt, &cells, now);
        let mut attempt = self.play(Some(actor), game, judge).await?;
        let mut odd_cell = None;
        if matches!(&attempt, Attempt::Played(played) if matches!(played.made.action, Action::Misspell { .. }))
        {
            let miss;
            (miss, odd_cell) = state.how_misspelt(&spelt, &cells);
            attempt = Attempt::Refused(miss);
        }
        let laid = match attempt {
            Attempt::Refused(Miss::AlreadySolved(answer))
                if !state.open_answers().any(|open| open == answer) =>
            {
                state.puzzle.answers[answer].word.display()
            }
            _ => cells.concat(),
        };
        let judged = self
            .conclude(actor, game, attempt, laid, Grade::Hinted)
            .await?;
        let next = self
            .begin_spelling(actor, game, SpellWish::Clue(spelt.answer))
            .await?;
        Ok(Spelling {
            judged: Some(judged),
            odd_cell,
            ..next
        })
    }

    async fn spellable(&self, game: &LiveGame) -> Result<Game> {
        match game.kind() {
            Kind::Crossword if game.mode() != Mode::Match => self.snapshot(game).await,
            Kind::Crossword | Kind::WordSearch => Err(phrase!("game-gone").into()),
        }
    }

    async fn show_tiles(
        &self,
        actor: &Actor,
        game: &LiveGame,
        state: Game,
        spelt: Option<Spelt>,
    ) -> Result<Spelling> {
        let (member, seed) = (actor.member, self.tile_seed(game));
        self.draw(move || Spelling {
            judged: None,
            odd_cell: None,
            panel: spelt.map(|spelt| state.panel(member, &spelt, seed)),
            view: state.view(),
        })
        .await
    }

    /// Everyone gets the same tiles for a word, in every copy of a daily too, so comparing them tells nothing.
    pub(super) fn tile_seed(&self, game: &LiveGame) -> u64 {
        let puzzle = game.record.daily.map_or(game.id().0, |daily| daily.0);
        Dice::new(self.secret ^ puzzle.cast_unsigned()).seed()
    }
}
