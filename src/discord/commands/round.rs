//! Answering a match's round in private: by a form, with tiles, or by a choice.

use std::sync::Arc;

use super::answer;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::markup::small;
use crate::discord::match_board;
use crate::discord::reply::Reply;
use crate::discord::tiles::Tiles;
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
    let remark = tiles.marked.map(|marked| in_words(call, &marked, ""));
    let Some(panel) = tiles.panel else {
        let verdict = remark.unwrap_or_else(|| call.say(&phrase!("match-round-over")));
        return Ok(Reply::text(verdict).into());
    };
    let tiles = Tiles {
        view: &tiles.view,
        panel: &panel,
        remark,
        advice: phrase!("tiles-how"),
    };
    let id = game.id();
    let reply = tiles.reply(
        call,
        |spelt| Button::RoundTile(id, spelt),
        |spelt| Button::RoundUndo(id, spelt),
    );
    Ok(reply.into())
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
    let score = marked
        .score
        .map(|score| match_board::own_score(score, call.locale));
    lines.extend(score.as_deref().map(small));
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
