//! Answering a match's round in private: by a form, with tiles, or by a choice.

use std::sync::Arc;

use super::answer;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::markup::{escape, small};
use crate::discord::reply::Reply;
use crate::discord::{clues, match_board};
use crate::game::{Miss, Spelt};
use crate::host::{Judged, LiveGame, Mark, Marked, Result, Verdict};
use crate::locale::{Phrase, phrase};

pub async fn form(call: &Call, game: &Arc<LiveGame>, clue: usize) -> Result<Response> {
    let view = call.host().enter_round(&call.actor, game, clue).await?;
    let input = answer::input(&view, &view.clues[clue], "answer", call.locale).required(true);
    let title = call.locale.plain(&phrase!("button-answer"));
    let button = Button::RoundGuess(game.id(), clue);
    Ok(Response::Form(button.form(
        call.actor.request,
        &title,
        vec![input],
    )))
}

pub async fn guess(call: &Call, game: &Arc<LiveGame>, clue: usize) -> Result<Response> {
    let typed = call.options.text("answer").unwrap_or_default();
    let marked = call
        .host()
        .type_in_round(&call.actor, game, clue, typed)
        .await?;
    let mut reply = Reply::text(in_words(call, &marked, typed));
    if matches!(
        marked.mark,
        Mark::Wrong {
            tries_left: 1..,
            ..
        }
    ) {
        reply.buttons = match_board::answer_buttons(game.id(), clue, call.locale);
    }
    Ok(reply.into())
}

pub async fn choose(
    call: &Call,
    game: &Arc<LiveGame>,
    clue: usize,
    choice: usize,
) -> Result<Response> {
    let marked = call
        .host()
        .choose_in_round(&call.actor, game, clue, choice)
        .await?;
    Ok(Reply::text(in_words(call, &marked, "")).into())
}

pub async fn spell(
    call: &Call,
    game: &Arc<LiveGame>,
    clue: usize,
    spelt: Option<Spelt>,
) -> Result<Response> {
    let tiles = call
        .host()
        .spell_in_round(&call.actor, game, clue, spelt)
        .await?;
    let mut lines = Vec::from_iter(tiles.marked.map(|marked| in_words(call, &marked, "")));
    let Some(panel) = tiles.panel else {
        lines.resize_with(1, || call.say(&phrase!("match-round-over")));
        return Ok(Reply::text(lines.concat()).into());
    };
    lines.push(clues::open_line(&tiles.view, &tiles.view.clues[clue]));
    lines.push(format!("## {}", escape(&clues::pattern(&panel.cells))));
    lines.push(small(&call.say(&phrase!("tiles-how"))));
    let tile = |(index, cell): (usize, &String)| {
        Button::RoundTile(game.id(), panel.spelt.with_tap(index)).with_text(cell)
    };
    let before = panel.spelt.undone();
    let undo = Button::RoundUndo(
        game.id(),
        before.clone().unwrap_or_else(|| panel.spelt.clone()),
    );
    Ok(Reply {
        content: lines.join("\n"),
        buttons: panel.tiles.iter().enumerate().map(tile).collect(),
        last_row: vec![
            call.button(undo, &phrase!("button-undo"))
                .disabled(before.is_none()),
        ],
        ..Reply::default()
    }
    .into())
}

fn in_words(call: &Call, marked: &Marked, typed: &str) -> String {
    let mut lines = Vec::new();
    match marked.mark {
        Mark::Right { points, unranked } => {
            lines.push(call.say(&phrase!("match-right", points = points)));
            if unranked.is_some() {
                lines.push(small(&call.say(&phrase!("match-unranked"))));
            }
        }
        Mark::Wrong { miss, tries_left } => {
            lines.push(call.say(&what_was_wrong(miss, typed)));
            lines.push(call.say(&match tries_left {
                0 => phrase!("match-no-tries"),
                count => phrase!("match-tries", count = count),
            }));
        }
    }
    let place = marked
        .place
        .map(|place| match_board::own_place(place, call.locale));
    lines.extend(place.as_deref().map(small));
    lines.join("\n")
}

fn what_was_wrong(miss: Miss, typed: &str) -> Phrase {
    if miss == Miss::Wrong || typed.is_empty() {
        return phrase!("match-wrong");
    }
    answer::in_words(&Judged {
        text: typed.to_owned(),
        verdict: Verdict::Missed(miss),
    })
}
