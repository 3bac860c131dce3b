//! The board: the grid as a picture, the clues as text, and the buttons.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serenity::all::{CreateAttachment, CreateEmbed, CreateEmbedFooter};

use super::buttons::Button;
use super::call::Call;
use super::reply::{BRAND_COLOUR, Reply, escape, fitting, length, mention, say};
use super::{Bot, daily};
use crate::game::{Clue, Ending, Game, MemberId, Status, View};
use crate::host::{LiveGame, Result};
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::puzzle::{Direction, Kind};
use crate::render::{self, PLAYER_EMOJI};

/// An embed's description holds 4096, and all its parts together 6000.
const PAGE_CHARACTERS: usize = 4000;
/// With more open clues than this, a phone cannot scroll between a clue and the grid in comfort.
const PAGE_CLUES: usize = 42;

/// Who is looking, and at what.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub locale: Locale,
    pub page: usize,
    pub is_private: bool,
}

/// The board for one member's eyes, under a remark on what they just did.
pub async fn private(
    call: &Call,
    table: &Arc<LiveGame>,
    page: usize,
    remark: Option<String>,
) -> Result<Reply> {
    let mut reply = draw(
        &call.bot,
        table,
        table.snapshot().await,
        Viewer {
            locale: call.locale,
            page,
            is_private: true,
        },
    )
    .await?;
    reply
        .content
        .extend(remark.map(|remark| format!("\n{remark}")));
    Ok(reply)
}

pub async fn draw(bot: &Bot, table: &Arc<LiveGame>, game: Game, angle: Viewer) -> Result<Reply> {
    let (table, now, can_type) = (
        table.clone(),
        bot.host.clock.now(),
        bot.reads_messages.load(Ordering::Relaxed),
    );
    let how = match table.record.owner {
        Some(_) => phrase!("how-to-play-solo"),
        None if can_type => phrase!("how-to-type"),
        None => phrase!("how-to-press"),
    };
    let compose = move || {
        let (mut view, is_withheld) = (table.view(&game, now), table.is_withheld(&game, now));
        // A member may have a daily and a practice open at once.
        if table.record.daily.is_some() && table.record.owner.is_some() {
            view.title = angle
                .locale
                .plain(&daily::title(table.record.day, &view, angle.locale));
        }
        let (mut reply, pages) = of_view(&view, angle, Some(advice(&view, how, is_withheld)));
        reply.buttons = buttons(&table, &game, angle, pages, is_withheld);
        reply
    };
    bot.host.workers.draw(compose).await
}

/// The board without its buttons, and how many pages of clues it has.
pub fn of_view(
    view: &View,
    Viewer { locale, page, .. }: Viewer,
    advice: Option<Phrase>,
) -> (Reply, usize) {
    let pages = pages(view, locale);
    let mut embed = CreateEmbed::new()
        .colour(BRAND_COLOUR)
        .description(&pages[page % pages.len()]);
    let standings: Vec<String> = view
        .standings
        .iter()
        .map(|&(member, points)| {
            format!(
                "{} {} · **{points}**",
                colour(view, member),
                mention(locale, member)
            )
        })
        .collect();
    if !standings.is_empty() {
        embed = embed.field(
            locale.plain(&phrase!("board-standings")),
            fitting(locale, &standings, 700),
            false,
        );
    }
    let credit = (!view.credit.is_empty()).then(|| phrase!("credit", sources = &view.credit));
    let footer: Vec<String> = advice
        .iter()
        .chain(&credit)
        .map(|line| locale.plain(line))
        .collect();
    if !footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(footer.join("\n")));
    }
    let content = format!(
        "**{}**\n{}",
        escape(&render::title(view, locale)),
        say(locale, &progress(view))
    );
    (
        Reply {
            content,
            embed: Some(embed),
            file: Some(picture(view, locale, "board.png")),
            ..Reply::default()
        },
        pages.len(),
    )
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

fn progress(view: &View) -> Phrase {
    let required = || view.clues.iter().filter(|clue| !clue.is_bonus);
    let (solved, total) = (
        required()
            .filter(|clue| clue.status != Status::Open)
            .count(),
        required().count(),
    );
    match view.ending {
        None => phrase!("board-progress", solved = solved, total = total),
        Some(Ending::Solved) => phrase!("board-solved", total = total),
        Some(Ending::GivenUp) => phrase!("board-ended", solved = solved, total = total),
        Some(Ending::TimedOut) => phrase!("board-timed-out", solved = solved, total = total),
    }
}

fn advice(view: &View, how: Phrase, is_withheld: bool) -> Phrase {
    match view.ending {
        Some(_) if is_withheld => phrase!("solution-withheld"),
        Some(_) => phrase!("how-to-go-on"),
        None if view.kind == Kind::WordSearch => how.with_details([phrase!("how-to-find")]),
        None if view.clues.iter().any(|clue| clue.is_bonus) => {
            how.with_details([phrase!("how-bonus-works")])
        }
        None => how,
    }
}

fn buttons(
    table: &LiveGame,
    game: &Game,
    Viewer {
        locale,
        page,
        is_private,
    }: Viewer,
    pages: usize,
    is_withheld: bool,
) -> Vec<serenity::all::CreateButton> {
    let (id, is_solo) = (table.record.id, table.record.owner.is_some());
    let mut buttons = Vec::new();
    if game.ending().is_none() {
        buttons.extend([
            (Button::Answer(id), phrase!("button-answer")),
            (Button::Hint(id), phrase!("button-hint")),
        ]);
        buttons.extend(is_solo.then(|| (Button::GiveUp(id), phrase!("button-give-up"))));
    } else if is_withheld {
        buttons.extend(
            table
                .record
                .daily
                .map(|daily| (Button::Solution(daily), phrase!("button-solution"))),
        );
    } else {
        buttons.push((Button::Again(id), phrase!("button-again")));
        buttons.extend(
            game.misses()
                .next()
                .map(|_| (Button::Misses(id), phrase!("button-misses"))),
        );
    }
    if pages > 1 {
        let next = (page + 1) % pages;
        let label = if is_private {
            phrase!("button-page", page = next + 1, pages = pages)
        } else {
            phrase!("button-more-clues")
        };
        buttons.push((Button::Page(id, next), label));
    }
    buttons
        .iter()
        .map(|(button, label)| button.labelled(locale, label))
        .collect()
}

/// Unsolved clues first. A heading is repeated at the top of each page that its clues run on to.
fn pages(view: &View, locale: Locale) -> Vec<String> {
    let is_set_aside = |clue: &Clue| view.ending.is_none() && clue.status != Status::Open;
    let (solved, listed): (Vec<&Clue>, Vec<&Clue>) =
        view.clues.iter().partition(|clue| is_set_aside(clue));
    let open = listed.iter().filter(|clue| clue.answer.is_none()).count();
    let clues_a_page = if open > PAGE_CLUES {
        open.div_ceil(open.div_ceil(PAGE_CLUES))
    } else {
        usize::MAX
    };
    let (mut pages, mut heading, mut clues) = (vec![String::new()], String::new(), 0);
    for clue in listed.into_iter().chain(solved) {
        let title = format!(
            "**{}**\n",
            say(
                locale,
                &if is_set_aside(clue) {
                    phrase!("heading-solved")
                } else {
                    render::heading(clue.direction)
                }
            )
        );
        let line = line(view, clue, locale, is_set_aside(clue));
        if pages
            .last()
            .is_some_and(|page| length(page) + length(&title) + length(&line) + 2 > PAGE_CHARACTERS)
            || clues == clues_a_page
        {
            pages.push(String::new());
            (heading, clues) = (String::new(), 0);
        }
        let last = pages.len() - 1;
        if heading != title {
            pages[last].extend([if heading.is_empty() { "" } else { "\n" }, &title]);
            heading = title;
        }
        pages[last].extend([&line, "\n"]);
        clues += 1;
    }
    pages
}

fn line(view: &View, clue: &Clue, locale: Locale, with_arrow: bool) -> String {
    let arrow = match clue.direction.filter(|_| with_arrow) {
        Some(Direction::Across) if view.right_to_left => "←",
        Some(Direction::Across) => "→",
        Some(_) => "↓",
        None => "",
    };
    let mut parts = vec![format!("**{}{arrow}**", view.language.numeral(clue.number))];
    parts.extend(clue.is_bonus.then(|| "✦".to_owned()));
    match &clue.answer {
        Some(answer) if clue.text.is_empty() => parts.push(escape(answer)),
        Some(answer) => parts.push(format!("**{}** · {}", escape(answer), escape(&clue.text))),
        None => parts.push(format!(
            "{} ({})",
            escape(&clue.text),
            escape(&clue.lengths)
        )),
    }
    match (clue.status, clue.hinted_for) {
        (Status::SolvedBy(member), _) => {
            parts.extend([colour(view, member).to_owned(), mention(locale, member)])
        }
        (Status::Open, Some(member)) if view.ending.is_none() => {
            parts.extend(["💡".to_owned(), mention(locale, member)])
        }
        _ => {}
    }
    parts.join(" ")
}

fn colour(view: &View, member: MemberId) -> &'static str {
    PLAYER_EMOJI[view
        .players
        .iter()
        .position(|&player| player == member)
        .unwrap_or(0)
        % PLAYER_EMOJI.len()]
}
