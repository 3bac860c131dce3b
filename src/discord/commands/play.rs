//! `/guess`, `/hint`, `/board` and `/end`, and the board's buttons that do the same.

use std::sync::Arc;

use serenity::all::InputTextStyle;

use super::{Call, Command, Response, define};
use crate::discord::buttons::{Button, field};
use crate::discord::painter::{self, Need};
use crate::discord::{board, permissions};
use crate::game::{Action, Game, Miss};
use crate::host::{Result, Table};
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Direction, Kind};

pub const GUESS: Command = Command::new(
    "guess",
    |command| command.add_option(define::text("answer", "option-answer").max_length(200).required(true)),
    |call| Box::pin(async { guess(call, call.table_here().await?).await }),
);
pub const HINT: Command = Command::new(
    "hint",
    |command| command.add_option(define::text("clue", "option-clue").max_length(20)),
    |call| Box::pin(async { hint(call, call.table_here().await?).await }),
);
pub const BOARD: Command = Command::new("board", |command| command, |call| Box::pin(bring_board_down(call)));
pub const END: Command = Command::new("end", |command| command, |call| Box::pin(end_shared_game(call)));

pub fn answer_form(call: &Call, table: &Table) -> Response {
    let label =
        if table.record.puzzle.kind == Kind::WordSearch { phrase!("form-find") } else { phrase!("form-answer") };
    let answer = field(call.locale, "answer", InputTextStyle::Paragraph, &label).max_length(2000);
    Button::Guess(table.record.id).form(call.locale, &phrase!("button-answer"), vec![answer])
}

/// The form takes an answer on each line, which saves a solo player a form for every word.
pub async fn guess(call: &Call, table: Arc<Table>) -> Result<Response> {
    /// More than any puzzle has answers.
    const LINES: usize = 200;
    if table.snapshot().await.ending().is_some() {
        return Err(phrase!("game-over").into());
    }
    let typed = call.options.text("answer").unwrap_or_default();
    let mut verdicts = Vec::new();
    for (line, text) in (0..).zip(typed.lines().map(str::trim).filter(|text| !text.is_empty()).take(LINES)) {
        // Each line is an event of its own. Real ids never have the sign bit.
        let event = if line == 0 { call.id } else { (call.id ^ (line << 17)) | i64::MIN };
        let guess = crate::locale::shorten(text, 40);
        verdicts.push(match call.host().guess(&table, event, call.member, text).await? {
            Ok(played) if matches!(played.made.action, Action::Recall { .. }) => {
                phrase!("guess-recalled", guess = guess)
            }
            Ok(played) if played.made.points == 0 => phrase!("guess-cooling", guess = guess),
            Ok(played) if played.is_ranked => phrase!("guess-right", guess = guess, points = played.made.points),
            Ok(played) => phrase!("guess-unranked", guess = guess, points = played.made.points),
            Err(Miss::Wrong) => phrase!("guess-wrong", guess = guess),
            Err(Miss::Synonym) => phrase!("guess-synonym", guess = guess),
            Err(Miss::AlreadySolved) => phrase!("guess-taken", guess = guess),
            Err(Miss::NeedsPlace) => phrase!("guess-needs-place", guess = guess),
        });
    }
    let mut verdicts = verdicts.into_iter();
    let first = verdicts.next().ok_or_else(|| phrase!("guess-wrong", guess = typed))?;
    announce(call, &table, &first.with_details(verdicts)).await
}

pub async fn hint(call: &Call, table: Arc<Table>) -> Result<Response> {
    let played = call.host().hint(&table, call.id, call.member, call.options.text("clue")).await?;
    let (Action::Hint { answer, .. } | Action::Initials { answer }) = played.made.action else {
        return Err(phrase!("hint-nothing-left").into());
    };
    let game = table.snapshot().await;
    let number = game.language.numeral(game.puzzle.number(answer));
    let given = match (game.puzzle.kind, game.puzzle.answers[answer].direction) {
        (Kind::WordSearch, _) => {
            phrase!("hint-marked", number = number, square = game.puzzle.answers[answer].start.to_string())
        }
        (Kind::Crossword, Direction::Across) => phrase!("hint-across", number = number),
        (Kind::Crossword, _) => phrase!("hint-down", number = number),
    };
    let left = table
        .record
        .owner
        .is_none()
        .then(|| phrase!("hints-left", count = Game::HINTS.saturating_sub(game.hints_taken(call.member))));
    announce(call, &table, &given.with_details(left)).await
}

/// Never a solo game: a moderator who came a moment too late would give up their own daily.
async fn end_shared_game(call: &Call) -> Result<Response> {
    let table = call.table_here().await?;
    if table.record.owner.is_some() { Err(phrase!("solo-ends-by-button").into()) } else { end(call, table).await }
}

pub async fn end(call: &Call, table: Arc<Table>) -> Result<Response> {
    if table.record.starter != call.member && !call.is_moderator() {
        return Err(phrase!("may-not-end").into());
    }
    call.host().give_up(&table, call.id, call.member).await?;
    announce(call, &table, &phrase!("ended")).await
}

/// Updates the channel's board, and a private one if that is where the member is playing.
async fn announce(call: &Call, table: &Arc<Table>, verdict: &Phrase) -> Result<Response> {
    painter::request(&call.bot, table);
    if call.is_on_private_message || table.record.owner.is_some() {
        return Ok(board::private(call, table, 0, Some(call.say(verdict))).await?.into());
    }
    call.tell(verdict)
}

async fn bring_board_down(call: &Call) -> Result<Response> {
    let table = call.table_here().await?;
    if table.record.owner.is_some() {
        return Ok(board::private(call, &table, 0, None).await?.into());
    }
    call.check_bot_may(permissions::for_boards(call.in_thread))?;
    painter::paint_now(&call.bot, &table, Need::Repost).await?.map_err(|failure| failure.explanation())?;
    call.tell(&phrase!("board-moved"))
}
