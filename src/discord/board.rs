//! The board: the clues as text, the grid as a picture, and the buttons.
//!
//! It has no embed, since a member who has link previews off would see none.

use serenity::all::{CreateAttachment, CreateButton};

use super::bot::Bot;
use super::buttons::Button;
use super::clues::{self, Page};
use super::markup::{escape, fitting, length, say, small};
use super::match_board::{self, MatchBoard};
use super::names;
use super::reply::{CONTENT_CHARACTERS, Reply};
use crate::game::fairness::Ranking;
use crate::game::schedule;
use crate::game::{Ending, MatchView, Mode, Status, View};
use crate::host::{Board, Names, Occasion, Offer, Result};
use crate::id::GameId;
use crate::limits::CLUE_CHARACTERS;
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::puzzle::Kind;
use crate::render;

const STANDINGS_CHARACTERS: usize = 400;

/// Who is looking, and at what.
pub struct Viewer {
    pub locale: Locale,
    pub focus: Focus,
    /// On what they just did, as markup.
    pub remark: String,
}

/// Which page of clues to show.
#[derive(Clone, Copy)]
pub enum Focus {
    Page(usize),
    /// This page or an earlier one, since solved clues move to the end and are no place to play on.
    OpenPage(usize),
    Clue(usize),
}

impl Focus {
    fn page(self, view: &View, pages: &[Page]) -> usize {
        let has_open_clue = |page: &Page| {
            page.clues
                .iter()
                .any(|&clue| view.clues[clue].status == Status::Open)
        };
        match self {
            Self::Page(page) => page.min(pages.len() - 1),
            Self::OpenPage(page) => pages.iter().rposition(has_open_clue).unwrap_or(0).min(page),
            Self::Clue(clue) => pages
                .iter()
                .position(|page| page.clues.contains(&clue))
                .unwrap_or(0),
        }
    }
}

impl Viewer {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale,
            focus: Focus::Page(0),
            remark: String::new(),
        }
    }
}

pub async fn draw(bot: &Bot, mut board: Board, viewer: Viewer) -> Result<Reply> {
    let locale = viewer.locale;
    if let Some(state) = board.of_match.take() {
        return draw_match(bot, board, state, locale).await;
    }
    let names = names::of(bot, board.server, &board.view.players).await?;
    let how = match board.mode {
        Mode::Shared | Mode::Match => bot.how_to_answer(),
        Mode::Solo => phrase!("how-to-play-solo"),
        // Discord gives the text of direct messages without the intent.
        Mode::Direct => phrase!("how-to-type"),
    };
    // A member may have a daily and a practice open at once.
    if let (Mode::Solo, Some(occasion)) = (board.mode, board.occasion) {
        board.view.title = locale.plain(&occasion_title(occasion, &board.view, locale));
    }
    let compose = move || {
        let pages = clues::pages(&board.view, &names, locale);
        let page = viewer.focus.page(&board.view, &pages);
        let mut content = clue_text(
            &board.view,
            &pages,
            page,
            ranking_notice(board.ranking),
            locale,
        );
        add_footer(
            &mut content,
            &board.view,
            &names,
            Some(advice(&board, how)),
            &viewer,
        );
        let mut buttons: Vec<CreateButton> = board
            .offers
            .iter()
            .map(|&offer| button(board.game, page, offer, locale))
            .collect();
        buttons.extend(more_clues(
            |next| Button::Page(board.game, next),
            page,
            &pages,
            locale,
        ));
        Reply {
            content,
            buttons,
            files: vec![picture(&board.view, locale, "board.png")],
            ..Reply::default()
        }
    };
    bot.host.draw(compose).await
}

async fn draw_match(bot: &Bot, board: Board, state: MatchView, locale: Locale) -> Result<Reply> {
    let names = names::of(bot, board.server, &match_board::members_shown(&state)).await?;
    let compose = move || {
        let mut reply = MatchBoard {
            game: board.game,
            view: &board.view,
            state: &state,
            names: &names,
            notice: ranking_notice(board.ranking),
            locale,
        }
        .reply();
        let offers = board.offers.iter();
        reply
            .buttons
            .extend(offers.map(|&offer| button(board.game, 0, offer, locale)));
        reply.files.push(picture(&board.view, locale, "board.png"));
        reply
    };
    bot.host.draw(compose).await
}

/// A puzzle with all its answers, and no game. `turn` makes the button for a page.
pub fn solution(
    view: &View,
    names: &Names,
    viewer: &Viewer,
    turn: impl Fn(usize) -> Button,
) -> Reply {
    let locale = viewer.locale;
    let pages = clues::pages(view, names, locale);
    let page = viewer.focus.page(view, &pages);
    let mut content = format!(
        "**{}**\n{}",
        escape(&render::title(view, locale)),
        pages[page].text
    );
    if pages.len() > 1 {
        content = format!(
            "{content}\n{}",
            small(&say(locale, &page_number(page, pages.len())))
        );
    }
    add_footer(&mut content, view, names, None, viewer);
    Reply {
        content,
        buttons: Vec::from_iter(more_clues(turn, page, &pages, locale)),
        files: vec![picture(view, locale, "board.png")],
        ..Reply::default()
    }
}

fn clue_text(
    view: &View,
    pages: &[Page],
    page: usize,
    notice: Option<Phrase>,
    locale: Locale,
) -> String {
    let mut status = say(locale, &progress(view));
    if pages.len() > 1 {
        status = format!(
            "{status} · {}",
            say(locale, &page_number(page, pages.len()))
        );
    }
    let mut lines = vec![
        format!("**{}**", escape(&render::title(view, locale))),
        status,
    ];
    lines.extend(notice.map(|notice| small(&say(locale, &notice))));
    format!("{}\n\n{}", lines.join("\n"), pages[page].text)
}

/// Fills the room that the clues leave, giving it to the remark first. The remark still goes last,
/// which is nearest to the buttons, where the member is looking.
fn add_footer(
    content: &mut String,
    view: &View,
    names: &Names,
    advice: Option<Phrase>,
    viewer: &Viewer,
) {
    let locale = viewer.locale;
    let remark_lines: Vec<String> = viewer.remark.lines().map(str::to_owned).collect();
    let mut room = CONTENT_CHARACTERS.saturating_sub(length(content) + 2);
    let remark = fitting(locale, &remark_lines, room);
    room = room.saturating_sub(length(&remark));
    let mut parts = Vec::new();
    if !view.notes.is_empty() {
        parts.push(format!(
            "\n📝 {}",
            escape(&shorten(&view.notes, CLUE_CHARACTERS))
        ));
    }
    if !view.standings.is_empty() {
        let heading = say(locale, &phrase!("board-standings"));
        let limit = room
            .saturating_sub(length(&heading) + 7)
            .min(STANDINGS_CHARACTERS);
        parts.push(format!(
            "\n**{heading}**\n{}",
            fitting(locale, &standings(view, names, locale), limit)
        ));
    }
    let credit = (!view.credit.is_empty()).then(|| phrase!("credit", sources = &view.credit));
    parts.extend(
        advice
            .iter()
            .chain(&credit)
            .map(|line| small(&say(locale, line))),
    );
    for part in parts {
        if let Some(left) = room.checked_sub(length(&part) + 1) {
            room = left;
            content.extend(["\n", &part]);
        }
    }
    if !remark.is_empty() {
        content.extend(["\n\n", &remark]);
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

pub fn occasion_title(occasion: Occasion, view: &View, locale: Locale) -> Phrase {
    let title = render::title(view, locale);
    match occasion {
        Occasion::Daily(day) => phrase!(
            "daily-heading",
            date = schedule::date(day).to_string(),
            title = title
        ),
        Occasion::Homework { .. } => phrase!("homework-heading", title = title),
    }
}

/// Buttons for the pages before and after this one, going round.
pub fn page_buttons(
    turn: impl Fn(usize) -> Button,
    page: usize,
    pages: usize,
    locale: Locale,
) -> Vec<CreateButton> {
    let mut neighbours = vec![(page + pages - 1) % pages, (page + 1) % pages];
    neighbours.dedup();
    neighbours.retain(|&other| other != page);
    let button = |other| turn(other).labelled(locale, &phrase!("button-page", page = other + 1));
    neighbours.into_iter().map(button).collect()
}

pub fn ranking_notice(ranking: Ranking) -> Option<Phrase> {
    match ranking {
        Ranking::Full => None,
        Ranking::Partial => Some(phrase!("board-partly-unranked")),
        Ranking::None => Some(phrase!("board-unranked")),
    }
}

pub fn page_number(page: usize, pages: usize) -> Phrase {
    phrase!("page-number", page = page + 1, pages = pages)
}

fn standings(view: &View, names: &Names, locale: Locale) -> Vec<String> {
    let line = |&(member, points)| {
        format!(
            "{} · **{points}**",
            clues::player(view, names, member, locale)
        )
    };
    view.standings.iter().map(line).collect()
}

pub fn progress(view: &View) -> Phrase {
    let solved = view
        .required()
        .filter(|clue| !matches!(clue.status, Status::Open | Status::Revealed))
        .count();
    let total = view.required().count();
    match view.ending {
        None => phrase!("board-progress", solved = solved, total = total),
        Some(Ending::Solved) if solved == total => phrase!("board-solved", total = total),
        Some(Ending::Solved) => phrase!("board-finished", solved = solved, total = total),
        Some(Ending::GivenUp) => phrase!("board-ended", solved = solved, total = total),
        Some(Ending::TimedOut) => phrase!("board-timed-out", solved = solved, total = total),
    }
}

fn advice(board: &Board, how: Phrase) -> Phrase {
    if board.is_withheld {
        return match board.occasion {
            Some(Occasion::Homework { .. }) => phrase!("homework-solution-withheld"),
            Some(Occasion::Daily(_)) | None => phrase!("solution-withheld"),
        };
    }
    if board.view.ending.is_some() {
        return phrase!("how-to-go-on");
    }
    let has_bonus = board.view.clues.iter().any(|clue| clue.is_bonus);
    match board.view.kind {
        Kind::WordSearch => how.with_details([phrase!("how-to-find")]),
        Kind::Crossword => {
            let bonus = has_bonus.then(|| phrase!("how-bonus-works"));
            how.with_details(how_without_keyboard(&board.view).into_iter().chain(bonus))
        }
    }
}

/// Only where the script is not the Latin one.
fn how_without_keyboard(view: &View) -> Option<Phrase> {
    if view.gives_readings {
        return Some(phrase!("how-readings-work"));
    }
    let has_latin_cells = view
        .language
        .scripts
        .last()
        .is_some_and(|script| script == "Latn");
    (!has_latin_cells).then(|| phrase!("how-to-spell"))
}

fn button(game: GameId, page: usize, offer: Offer, locale: Locale) -> CreateButton {
    let (button, label) = match offer {
        Offer::Answer => (Button::AnswerOn(game, page), phrase!("button-answer")),
        Offer::Spell => (Button::SpellOn(game, page), phrase!("button-spell")),
        Offer::Reveal => (Button::RevealOn(game, page), phrase!("button-reveal")),
        Offer::Hint => (Button::HintOn(game, page), phrase!("button-hint")),
        Offer::GiveUp => (Button::GiveUp(game), phrase!("button-give-up")),
        Offer::Solution(daily) => (Button::Solution(daily), phrase!("button-solution")),
        Offer::Share => (Button::Share(game), phrase!("button-share")),
        Offer::NextLesson => (Button::NextLesson(game), phrase!("button-next-lesson")),
        Offer::PlayAgain => (Button::Again(game), phrase!("button-again")),
        Offer::PractiseMisses => (Button::Misses(game), phrase!("button-misses")),
    };
    button.labelled(locale, &label)
}

/// From the last page it leads back to the first.
fn more_clues(
    turn: impl Fn(usize) -> Button,
    page: usize,
    pages: &[Page],
    locale: Locale,
) -> Option<CreateButton> {
    let next = (page + 1) % pages.len();
    (next != page).then(|| turn(next).labelled(locale, &phrase!("button-more-clues")))
}
