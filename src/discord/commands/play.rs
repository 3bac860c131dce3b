//! `/guess`, `/hint`, `/board` and `/end`, and the board's buttons that do the same.

use std::sync::Arc;

use serenity::all::InputTextStyle;

use super::{Call, Command, Response, define};
use crate::discord::buttons::{Button, field};
use crate::discord::painter::{self, Need};
use crate::discord::reply::{Reply, channel_link};
use crate::discord::{board, permissions, threads};
use crate::game::{Action, Game, Miss};
use crate::host::{LiveGame, Played, Result};
use crate::locale::{Phrase, phrase, shorten};
use crate::puzzle::{Direction, Kind};
use crate::store::{Daily, Id};

pub const GUESS: Command = Command::new(
    "guess",
    |command| {
        command.add_option(
            define::text("answer", "option-answer")
                .max_length(200)
                .required(true),
        )
    },
    |call| Box::pin(async { guess(call, table_here(call).await?).await }),
);
pub const HINT: Command = Command::new(
    "hint",
    |command| command.add_option(define::text("clue", "option-clue").max_length(20)),
    |call| Box::pin(async { hint(call, table_here(call).await?).await }),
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
async fn table_here(call: &Call) -> Result<Arc<LiveGame>> {
    let host = call.host();
    if let Some(table) = host
        .table_for(call.server, call.channel, call.member)
        .await?
    {
        return Ok(table);
    }
    let is_open = |daily: &Daily| {
        !daily.plan.together && daily.message.is_some() && host.clock.now() < daily.closes_at
    };
    if let Some(daily) = host
        .store
        .latest_daily(call.server, call.channel)
        .await?
        .filter(is_open)
        && host
            .store
            .copy_of_daily(daily.id, call.member)
            .await?
            .is_none()
    {
        return Err(phrase!("daily-not-begun").into());
    }
    let thread = threads::with_a_game(&call.bot, call.server, call.channel)
        .await
        .map(channel_link);
    Err(thread
        .map_or(phrase!("no-game"), |thread| {
            phrase!("game-elsewhere", channel = thread)
        })
        .into())
}

pub fn answer_form(call: &Call, table: &LiveGame) -> Response {
    let label = if table.record.puzzle.kind == Kind::WordSearch {
        phrase!("form-find")
    } else {
        phrase!("form-answer")
    };
    let answer = field(call.locale, "answer", InputTextStyle::Paragraph, &label).max_length(2000);
    Button::Guess(table.record.id).form(&call.locale.plain(&phrase!("button-answer")), vec![answer])
}

/// Takes several answers, on lines or parted by commas, which saves a solo player a form for every word.
pub async fn guess(call: &Call, table: Arc<LiveGame>) -> Result<Response> {
    /// More than any puzzle has answers.
    const MOST: Id = 200;
    const PARTINGS: [char; 6] = [',', ';', '，', '、', '،', '၊'];
    let typed = call.options.text("answer").unwrap_or_default();
    let mut waiting: Vec<&str> = typed.lines().rev().collect();
    let mut verdicts = Vec::new();
    for turn in 0..MOST {
        let Some(text) = std::iter::from_fn(|| waiting.pop())
            .map(str::trim)
            .find(|text| !text.is_empty())
        else {
            break;
        };
        // Each is an event of its own. Real ids never have the sign bit.
        let event = if turn == 0 {
            call.id
        } else {
            (call.id ^ (turn << 17)) | i64::MIN
        };
        match call.host().guess(&table, event, call.member, text).await? {
            // The last answers of a full grid are often completed by those before them.
            Err(_) if table.is_over().await => break,
            Err(Miss::Wrong) if text.contains(PARTINGS) => waiting.extend(text.rsplit(PARTINGS)),
            outcome => verdicts.push((outcome.is_err(), verdict(text, outcome))),
        }
    }
    let is_over = table.is_over().await;
    // The hits first, since a long reply is cut short.
    verdicts.sort_by_key(|(is_miss, _)| *is_miss);
    let mut verdicts = verdicts.into_iter().map(|(_, verdict)| verdict);
    let first = verdicts.next().ok_or_else(|| {
        if is_over {
            phrase!("game-over")
        } else {
            verdict(typed, Err(Miss::Wrong))
        }
    })?;
    announce(call, &table, &first.with_details(verdicts)).await
}

fn verdict(text: &str, outcome: std::result::Result<Played, Miss>) -> Phrase {
    let guess = shorten(text, 40);
    match outcome {
        Ok(played) if matches!(played.made.action, Action::Recall { .. }) => {
            phrase!("guess-recalled", guess = guess)
        }
        Ok(played) if played.made.points == 0 => phrase!("guess-cooling", guess = guess),
        Ok(played) if played.is_ranked => {
            phrase!("guess-right", guess = guess, points = played.made.points)
        }
        Ok(played) => phrase!("guess-unranked", guess = guess, points = played.made.points),
        Err(Miss::Wrong) => phrase!("guess-wrong", guess = guess),
        Err(Miss::Synonym) => phrase!("guess-synonym", guess = guess),
        Err(Miss::AlreadySolved) => phrase!("guess-taken", guess = guess),
        Err(Miss::NeedsPlace) => phrase!("guess-needs-place", guess = guess),
        Err(Miss::WrongPlace) => phrase!("guess-wrong-place", guess = guess),
    }
}

pub async fn hint(call: &Call, table: Arc<LiveGame>) -> Result<Response> {
    let played = call
        .host()
        .hint(&table, call.id, call.member, call.options.text("clue"))
        .await?;
    let (Action::Hint { answer, .. } | Action::Initials { answer }) = played.made.action else {
        return Err(phrase!("hint-nothing-left").into());
    };
    let game = table.snapshot().await;
    let number = game.language.numeral(game.puzzle.number(answer));
    let given = match (game.puzzle.kind, game.puzzle.answers[answer].direction) {
        (Kind::WordSearch, _) => {
            phrase!(
                "hint-marked",
                number = number,
                square = game.puzzle.answers[answer].start.to_string()
            )
        }
        (Kind::Crossword, Direction::Across) => phrase!("hint-across", number = number),
        (Kind::Crossword, _) => phrase!("hint-down", number = number),
    };
    let left = table.record.owner.is_none().then(|| {
        phrase!(
            "hints-left",
            count = Game::HINTS.saturating_sub(game.hints_taken(call.member))
        )
    });
    let so_far = (game.puzzle.kind == Kind::Crossword).then(|| so_far(&game, answer));
    announce(call, &table, &given.with_details(so_far).with_details(left)).await
}

/// The clue and what shows of its answer, since the board may be far up the channel.
fn so_far(game: &Game, answer: usize) -> Phrase {
    let view = game.view(false);
    let shown = |position| {
        view.squares
            .get(&position)
            .and_then(|square| square.text.as_deref())
            .unwrap_or("▢")
    };
    let cells: Vec<&str> = game.puzzle.answers[answer].positions().map(shown).collect();
    phrase!(
        "hint-so-far",
        clue = &view.clues[answer].text,
        cells = cells.join(" ")
    )
}

/// A daily cannot be begun again, so a slip of the thumb must not end it.
pub async fn give_up(call: &Call, table: Arc<LiveGame>) -> Result<Response> {
    if table.record.daily.is_none() || table.is_over().await {
        return end(call, table).await;
    }
    let buttons = vec![
        Button::Page(table.record.id, 0).labelled(call.locale, &phrase!("button-keep-playing")),
        Button::End(table.record.id).labelled(call.locale, &phrase!("button-give-up")),
    ];
    Ok(Reply {
        buttons,
        ..call.reply(&phrase!("give-up-confirm"))
    }
    .into())
}

/// Never a solo game: a moderator who came a moment too late would give up their own daily.
async fn end_shared_game(call: &Call) -> Result<Response> {
    let table = table_here(call).await?;
    if table.record.owner.is_some() {
        Err(phrase!("solo-ends-by-button").into())
    } else {
        end(call, table).await
    }
}

pub async fn end(call: &Call, table: Arc<LiveGame>) -> Result<Response> {
    if table.record.starter != call.member && !call.is_moderator() {
        return Err(phrase!("may-not-end").into());
    }
    call.host().give_up(&table, call.id, call.member).await?;
    announce(call, &table, &phrase!("ended")).await
}

/// Updates the channel's board, and a private one if that is where the member is playing.
async fn announce(call: &Call, table: &Arc<LiveGame>, verdict: &Phrase) -> Result<Response> {
    painter::request(&call.bot, table);
    if call.is_on_private_message || table.record.owner.is_some() {
        return Ok(board::private(call, table, 0, Some(call.say(verdict)))
            .await?
            .into());
    }
    call.tell(verdict)
}

async fn bring_board_down(call: &Call) -> Result<Response> {
    let table = table_here(call).await?;
    if table.record.owner.is_some() {
        return Ok(board::private(call, &table, 0, None).await?.into());
    }
    call.check_bot_may(permissions::for_boards(call.in_thread))?;
    painter::paint_now(&call.bot, &table, Need::Repost)
        .await?
        .map_err(|failure| failure.explanation())?;
    call.tell(&phrase!("board-moved"))
}
