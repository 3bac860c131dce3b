//! The Spell panel: one clue, its pattern, and tiles to tap.

use std::sync::Arc;

use serenity::all::CreateButton;

use super::play::in_sight;
use super::{answer, hint};
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::clues;
use crate::discord::markup::length;
use crate::discord::reply::{BUTTONS_IN_ROW, CONTENT_CHARACTERS, Reply};
use crate::discord::tiles::Tiles;
use crate::game::{HintWish, Mode, Panel, Spelt, Status, View};
use crate::host::{LiveGame, Result, SpellWish, Spelling};
use crate::limits::TRIES_WITH_TILES;
use crate::locale::{Phrase, phrase, shorten};

/// A page of clues to choose from leaves a row for the button that turns it.
const CLUES_A_PAGE: usize = 4 * BUTTONS_IN_ROW;

pub async fn open(call: &Call, game: &LiveGame, page: usize) -> Result<Response> {
    let first = in_sight(call, game, page).await?.first().copied();
    begin(call, game, SpellWish::From(first.unwrap_or(0))).await
}

pub async fn begin(call: &Call, game: &LiveGame, wish: SpellWish) -> Result<Response> {
    let spelling = call.host().begin_spelling(&call.actor, game, wish).await?;
    show(call, game, spelling, None).await
}

pub async fn tap(call: &Call, game: &Arc<LiveGame>, spelt: Spelt) -> Result<Response> {
    let spelling = call.host().spell(&call.actor, game, spelt).await?;
    let remark = spelling
        .judged
        .as_ref()
        .map(|judged| match spelling.odd_cell {
            Some(cell) => phrase!("tiles-close", guess = &judged.text, cell = cell + 1),
            None => answer::in_words(judged),
        });
    show(call, game, spelling, remark).await
}

pub async fn reveal(call: &Call, game: &Arc<LiveGame>, clue: usize) -> Result<Response> {
    let (host, actor) = (call.host(), &call.actor);
    let revealed = host.reveal(actor, game, HintWish::Only(clue)).await?;
    let spelling = host
        .begin_spelling(actor, game, SpellWish::From(clue))
        .await?;
    show(call, game, spelling, Some(hint::describe_reveal(&revealed))).await
}

/// The panel, or the board once there is nothing left to spell.
async fn show(
    call: &Call,
    game: &LiveGame,
    spelling: Spelling,
    remark: Option<Phrase>,
) -> Result<Response> {
    let remark = remark.map(|remark| call.say(&remark));
    let Some(panel) = spelling.panel else {
        return call.show_board(game, 0, remark.unwrap_or_default()).await;
    };
    let view = &spelling.view;
    let tiles = Tiles {
        view,
        panel: &panel,
        remark,
        advice: advice(&panel, game.mode()),
    };
    let id = game.id();
    let mut reply = tiles.reply(
        call,
        |spelt| Button::Tile(id, spelt),
        |spelt| Button::Undo(id, spelt),
    );
    reply.last_row.extend(controls(call, game, view, &panel));
    Ok(reply.into())
}

fn advice(panel: &Panel, mode: Mode) -> Phrase {
    match (panel.tries_left, mode) {
        (0, Mode::Shared | Mode::Match) => phrase!("tiles-spent"),
        (0, Mode::Solo | Mode::Direct) => phrase!("tiles-spent-solo"),
        (TRIES_WITH_TILES, _) => phrase!("tiles-how"),
        (count, _) => phrase!("tiles-tries", count = count),
    }
}

fn controls(call: &Call, game: &LiveGame, view: &View, panel: &Panel) -> Vec<CreateButton> {
    let (id, clue) = (game.id(), panel.spelt.answer);
    let mut buttons = Vec::new();
    if open_clues(view).nth(1).is_some() {
        buttons.push(call.button(
            Button::SpellFrom(id, clue + 1),
            &phrase!("button-next-clue"),
        ));
        buttons.push(call.button(Button::SpellClues(id, 0), &phrase!("button-choose-clue")));
    }
    match game.mode() {
        Mode::Solo | Mode::Direct => {
            buttons.push(call.button(Button::Reveal(id, clue), &phrase!("button-reveal")))
        }
        Mode::Shared | Mode::Match => {}
    }
    buttons.push(call.button(Button::Page(id, 0), &phrase!("button-board")));
    buttons
}

fn open_clues(view: &View) -> impl Iterator<Item = usize> {
    (0..view.clues.len()).filter(|&clue| view.clues[clue].status == Status::Open)
}

/// The open clues, each with a button that bears its number.
pub async fn choose_clue(call: &Call, game: &LiveGame, page: usize) -> Result<Response> {
    let view = call.host().view(game).await?;
    let open: Vec<usize> = open_clues(&view).collect();
    if view.ending.is_some() || open.is_empty() {
        return call.show_board(game, 0, String::new()).await;
    }
    let pages: Vec<&[usize]> = open.chunks(CLUES_A_PAGE).collect();
    let page = page % pages.len();
    let lines = |room: usize| -> String {
        let line = |&index: &usize| {
            let mut clue = view.clues[index].clone();
            clue.text = shorten(&clue.text, room);
            clues::open_line(&view, &clue) + "\n"
        };
        pages[page].iter().map(line).collect()
    };
    let content = [300, 70, 25]
        .into_iter()
        .map(lines)
        .find(|text| length(text) <= CONTENT_CHARACTERS);
    let choice = |&clue: &usize| {
        Button::Spell(game.id(), clue).with_text(&clues::name(&view, &view.clues[clue]))
    };
    let more = call.button(
        Button::SpellClues(game.id(), page + 1),
        &phrase!("button-more-clues"),
    );
    Ok(Reply {
        content: content.unwrap_or_else(|| lines(1)),
        buttons: pages[page].iter().map(choice).collect(),
        last_row: Vec::from_iter((pages.len() > 1).then_some(more)),
        ..Reply::default()
    }
    .into())
}
