//! The board: the grid as a picture, the clues as text, and the buttons.

use serenity::all::{CreateAttachment, CreateButton, CreateEmbed, CreateEmbedFooter};

use super::bot::Bot;
use super::buttons::Button;
use super::clues;
use super::markup::{escape, fitting, mention, say};
use super::reply::{BRAND_COLOUR, Reply};
use crate::game::fairness::Ranking;
use crate::game::schedule::{self, Day};
use crate::game::{Ending, Mode, Status, View};
use crate::host::{Board, Offer, Result};
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::puzzle::Kind;
use crate::render;

/// Who is looking, and at which page of clues.
#[derive(Clone, Copy)]
pub struct Viewer {
    locale: Locale,
    page: usize,
    is_private: bool,
}

impl Viewer {
    pub fn channel(locale: Locale) -> Self {
        Self {
            locale,
            page: 0,
            is_private: false,
        }
    }

    pub fn member(locale: Locale, page: usize) -> Self {
        Self {
            locale,
            page,
            is_private: true,
        }
    }
}

pub async fn draw(bot: &Bot, board: Board, viewer: Viewer) -> Result<Reply> {
    let how = match board.mode {
        Mode::Shared => bot.how_to_answer(),
        Mode::Solo => phrase!("how-to-play-solo"),
    };
    bot.host.draw(move || compose(board, viewer, how)).await
}

fn compose(mut board: Board, viewer: Viewer, how: Phrase) -> Reply {
    let locale = viewer.locale;
    // A member may have a daily and a practice open at once.
    if let (Mode::Solo, Some(day)) = (board.mode, board.daily) {
        board.view.title = locale.plain(&daily_title(day, &board.view, locale));
    }
    let pages = clues::pages(&board.view, locale);
    let page = viewer.page % pages.len();
    let mut reply = message(&board.view, locale, &pages[page], Some(advice(&board, how)));
    if let Some(notice) = ranking_notice(board.ranking) {
        reply.content = format!("{}\n-# {}", reply.content, say(locale, &notice));
    }
    reply.buttons = board
        .offers
        .iter()
        .map(|&offer| button(&board, offer, locale))
        .collect();
    if pages.len() > 1 {
        let next = (page + 1) % pages.len();
        let label = if viewer.is_private {
            phrase!("button-page", page = next + 1, pages = pages.len())
        } else {
            phrase!("button-more-clues")
        };
        reply
            .buttons
            .push(Button::Page(board.game, next).labelled(locale, &label));
    }
    reply
}

/// A grid with one page of its clues, and no buttons.
pub fn message(view: &View, locale: Locale, clues: &str, advice: Option<Phrase>) -> Reply {
    let mut embed = CreateEmbed::new().colour(BRAND_COLOUR).description(clues);
    if !view.standings.is_empty() {
        embed = embed.field(
            locale.plain(&phrase!("board-standings")),
            standings(view, locale),
            false,
        );
    }
    let mut footer = Vec::from_iter(advice);
    if !view.credit.is_empty() {
        footer.push(phrase!("credit", sources = &view.credit));
    }
    if !footer.is_empty() {
        let lines: Vec<String> = footer.iter().map(|line| locale.plain(line)).collect();
        embed = embed.footer(CreateEmbedFooter::new(lines.join("\n")));
    }
    let title = escape(&render::title(view, locale));
    Reply {
        content: format!("**{title}**\n{}", say(locale, &progress(view))),
        embed: Some(embed),
        file: Some(picture(view, locale, "board.png")),
        ..Reply::default()
    }
}

pub fn picture(view: &View, locale: Locale, name: &str) -> CreateAttachment {
    let alt = phrase!(
        "board-alt",
        title = render::title(view, locale),
        size = view.size.to_string(),
        progress = progress(view)
    );
    CreateAttachment::bytes(render::board(view), name)
        .description(shorten(&locale.plain(&alt), 1000))
}

pub fn daily_title(day: Day, view: &View, locale: Locale) -> Phrase {
    phrase!(
        "daily-heading",
        date = schedule::date(day).to_string(),
        title = render::title(view, locale)
    )
}

pub fn ranking_notice(ranking: Ranking) -> Option<Phrase> {
    match ranking {
        Ranking::Full => None,
        Ranking::Partial => Some(phrase!("board-partly-unranked")),
        Ranking::None => Some(phrase!("board-unranked")),
    }
}

fn standings(view: &View, locale: Locale) -> String {
    let line = |&(member, points)| {
        format!(
            "{} {} · **{points}**",
            clues::colour(view, member),
            mention(locale, member)
        )
    };
    let lines: Vec<String> = view.standings.iter().map(line).collect();
    fitting(locale, &lines, 700)
}

fn progress(view: &View) -> Phrase {
    let required = || view.clues.iter().filter(|clue| !clue.is_bonus);
    let solved = required()
        .filter(|clue| clue.status != Status::Open)
        .count();
    let total = required().count();
    match view.ending {
        None => phrase!("board-progress", solved = solved, total = total),
        Some(Ending::Solved) => phrase!("board-solved", total = total),
        Some(Ending::GivenUp) => phrase!("board-ended", solved = solved, total = total),
        Some(Ending::TimedOut) => phrase!("board-timed-out", solved = solved, total = total),
    }
}

fn advice(board: &Board, how: Phrase) -> Phrase {
    if board.is_withheld {
        return phrase!("solution-withheld");
    }
    if board.view.ending.is_some() {
        return phrase!("how-to-go-on");
    }
    let has_bonus = board.view.clues.iter().any(|clue| clue.is_bonus);
    match board.view.kind {
        Kind::WordSearch => how.with_details([phrase!("how-to-find")]),
        Kind::Crossword if has_bonus => how.with_details([phrase!("how-bonus-works")]),
        Kind::Crossword => how,
    }
}

fn button(board: &Board, offer: Offer, locale: Locale) -> CreateButton {
    let (button, label) = match offer {
        Offer::Answer => (Button::Answer(board.game), phrase!("button-answer")),
        Offer::Hint => (Button::Hint(board.game), phrase!("button-hint")),
        Offer::GiveUp => (Button::GiveUp(board.game), phrase!("button-give-up")),
        Offer::Solution(daily) => (Button::Solution(daily), phrase!("button-solution")),
        Offer::PlayAgain => (Button::Again(board.game), phrase!("button-again")),
        Offer::PractiseMisses => (Button::Misses(board.game), phrase!("button-misses")),
    };
    button.labelled(locale, &label)
}
