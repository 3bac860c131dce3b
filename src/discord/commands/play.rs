//! `/guess`, `/hint`, `/board` and `/end`, and the board's buttons that do the same.

use std::sync::Arc;

use serenity::all::InputTextStyle;

use super::command::Command;
use super::define;
use crate::discord::buttons::{Button, field};
use crate::discord::call::{Call, Response};
use crate::discord::markup::{channel_link, escape_clue};
use crate::discord::painter::Need;
use crate::discord::reply::Reply;
use crate::discord::start::start;
use crate::discord::{clues, names, threads};
use crate::game::fairness::Unranked;
use crate::game::{Clue, HintWish, Miss, Mode, Status, View};
use crate::host::{LiveGame, Result, Verdict};
use crate::locale::{Argument, Phrase, phrase, shorten};
use crate::puzzle::{Direction, Kind};

pub const GUESS: Command = Command::new(
    "guess",
    |command| {
        command.add_option(
            define::text("answer", "option-answer")
                .max_length(200)
                .required(true),
        )
    },
    |call| Box::pin(async { guess(call, &game_here(call).await?, 0).await }),
);
pub const HINT: Command = Command::new(
    "hint",
    |command| command.add_option(define::text("clue", "option-clue").max_length(20)),
    |call| Box::pin(async { hint(call, &game_here(call).await?, 0).await }),
);
pub const BOARD: Command = Command::new(
    "board",
    |command| command,
    |call| Box::pin(bring_board_down(call)),
);
pub const END: Command = Command::new(
    "end",
    |command| command,
    |call| Box::pin(end_shared_game(call)),
);

/// The channel's shared game, or else the member's own. The refusal says where to find one.
async fn game_here(call: &Call) -> Result<Arc<LiveGame>> {
    if let Some(game) = call.host().current_game(&call.actor).await? {
        return Ok(game);
    }
    if call.host().has_daily_waiting(&call.actor).await? {
        return Err(phrase!("daily-not-begun").into());
    }
    match threads::with_a_game(&call.bot, &call.actor.place).await {
        Some(thread) => Err(phrase!("game-elsewhere", channel = channel_link(thread)).into()),
        None => Err(phrase!("no-game").into()),
    }
}

pub fn answer_form(call: &Call, game: &LiveGame, page: usize) -> Response {
    let label = match game.kind() {
        Kind::Crossword => phrase!("form-answer"),
        Kind::WordSearch => phrase!("form-find"),
    };
    let answer = field(call.locale, "answer", InputTextStyle::Paragraph, &label).max_length(2000);
    let title = call.locale.plain(&phrase!("button-answer"));
    Response::Form(Button::GuessOn(game.id(), page).form(call.actor.request, &title, vec![answer]))
}

pub async fn guess(call: &Call, game: &Arc<LiveGame>, page: usize) -> Result<Response> {
    let typed = call.options.text("answer").unwrap_or_default();
    let mut verdicts = call.host().answer(&call.actor, game, typed).await?;
    // The hits first, since a long reply is cut short.
    verdicts.sort_by_key(|(_, verdict)| matches!(verdict, Verdict::Missed(_)));
    let lines: Vec<String> = verdicts
        .into_iter()
        .map(|(text, verdict)| call.say(&in_words(text, verdict)))
        .collect();
    // Solved clues move to the end, and a page of nothing else is no place to play on.
    let (pages, open) = later_pages(call, game, page).await?;
    let has_open_clue = |clues: &Vec<usize>| clues.iter().any(|clue| open.contains(clue));
    let page = pages.iter().rposition(has_open_clue).unwrap_or(0).min(page);
    respond(call, game, page, lines.join("\n")).await
}

fn in_words(text: &str, verdict: Verdict) -> Phrase {
    let guess = shorten(text, 40);
    match verdict {
        Verdict::Solved { points, unranked } => match unranked {
            None => phrase!("guess-right", guess = guess, points = points),
            Some(Unranked::Supplied | Unranked::Seen) => {
                phrase!("guess-unranked", guess = guess, points = points)
            }
            Some(Unranked::Scored) => {
                phrase!("guess-scored-before", guess = guess, points = points)
            }
        },
        Verdict::CoolingDown => phrase!("guess-cooling", guess = guess),
        Verdict::Recalled => phrase!("guess-recalled", guess = guess),
        Verdict::Missed(Miss::Wrong) => phrase!("guess-wrong", guess = guess),
        Verdict::Missed(Miss::Synonym) => phrase!("guess-synonym", guess = guess),
        Verdict::Missed(Miss::AlreadySolved) => phrase!("guess-taken", guess = guess),
        Verdict::Missed(Miss::NeedsPlace) => phrase!("guess-needs-place", guess = guess),
        Verdict::Missed(Miss::WrongPlace) => phrase!("guess-wrong-place", guess = guess),
    }
}

pub async fn hint(call: &Call, game: &Arc<LiveGame>, page: usize) -> Result<Response> {
    let (pages, _) = later_pages(call, game, page).await?;
    let in_sight = pages.get(page).cloned().unwrap_or_default();
    let wish = match call.options.text("clue") {
        Some(name) => HintWish::Named(name),
        None if in_sight.is_empty() => HintWish::Any,
        None => HintWish::Among(&in_sight),
    };
    let hint = call.host().hint(&call.actor, game, wish).await?;
    let left = hint
        .hints_left
        .map(|count| phrase!("hints-left", count = count));
    let given = describe_hint(&hint.view, &hint.view.clues[hint.clue]).with_details(left);
    let page = pages.iter().position(|clues| clues.contains(&hint.clue));
    respond(call, game, page.unwrap_or(0), call.say(&given)).await
}

/// The clues of each page, and those that are open. A member on the first page needs neither.
async fn later_pages(
    call: &Call,
    game: &LiveGame,
    page: usize,
) -> Result<(Vec<Vec<usize>>, Vec<usize>)> {
    if page == 0 {
        return Ok(Default::default());
    }
    let view = call.host().private_board(&call.actor, game).await?.view;
    let names = names::of(&call.bot, game.server(), &view.players).await?;
    let pages = clues::pages(&view, &names, call.locale);
    let open = (0..view.clues.len()).filter(|&clue| view.clues[clue].status == Status::Open);
    Ok((
        pages.into_iter().map(|page| page.clues).collect(),
        open.collect(),
    ))
}

/// With the clue and what shows of its answer, since the board may be far up the channel.
fn describe_hint(view: &View, clue: &Clue) -> Phrase {
    let number = view.language.numeral(clue.number);
    let pointer = match clue.direction {
        Some(Direction::Across) => phrase!("hint-across", number = number),
        Some(_) => phrase!("hint-down", number = number),
        None => {
            let square: String = clue.squares.iter().map(ToString::to_string).collect();
            return phrase!("hint-marked", number = number, square = square);
        }
    };
    let shown = |position| {
        view.squares
            .get(position)
            .and_then(|square| square.text.as_deref())
    };
    let cells: Vec<&str> = clue
        .squares
        .iter()
        .map(|position| shown(position).unwrap_or("▢"))
        .collect();
    pointer.with_details([phrase!(
        "hint-so-far",
        clue = Argument::Markup(escape_clue(&clue.text)),
        cells = cells.join(" ")
    )])
}

/// A daily cannot be begun again, so a slip of the thumb must not end it.
pub async fn give_up(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    if !game.is_daily() || game.is_over().await {
        return end(call, game).await;
    }
    let question = call
        .reply(&phrase!("give-up-confirm"))
        .with_button(call.button(Button::Page(game.id(), 0), &phrase!("button-keep-playing")))
        .with_button(call.button(Button::End(game.id()), &phrase!("button-give-up")));
    Ok(question.into())
}

/// Never a solo game: a moderator who came a moment too late would give up their own daily.
async fn end_shared_game(call: &Call) -> Result<Response> {
    let game = game_here(call).await?;
    match game.mode() {
        Mode::Shared => end(call, &game).await,
        Mode::Solo => Err(phrase!("solo-ends-by-button").into()),
    }
}

pub async fn end(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    call.host().give_up(&call.actor, game).await?;
    respond(call, game, 0, call.say(&phrase!("ended"))).await
}

/// Gives the remark under a private board, if that is where the member is playing.
async fn respond(call: &Call, game: &LiveGame, page: usize, remark: String) -> Result<Response> {
    match game.mode() {
        Mode::Shared if !call.is_on_private_message => Ok(Reply::text(remark).into()),
        Mode::Shared | Mode::Solo => call.show_board(game, page, remark).await,
    }
}

async fn bring_board_down(call: &Call) -> Result<Response> {
    let game = game_here(call).await?;
    match game.mode() {
        Mode::Solo => call.show_board(&game, 0, String::new()).await,
        Mode::Shared => {
            if let Some(reason) = &call.actor.place.cannot_post {
                return Err(reason.clone().into());
            }
            let sent = call.painter.paint(&game, Need::Repost).await?;
            sent.map_err(|failure| failure.explanation())?;
            call.tell(&phrase!("board-moved"))
        }
    }
}

pub async fn again(call: &Call, game: &LiveGame) -> Result<Response> {
    let (request, placement) = call.host().rematch(game).await?;
    start(call, &request, placement).await
}

pub async fn practise_misses(call: &Call, game: &LiveGame) -> Result<Response> {
    let (request, placement) = call.host().rematch_of_misses(game).await?;
    start(call, &request, placement).await
}
