//! The Answer button with its form, and the verdict on what was typed.

use std::sync::Arc;

use serenity::all::{CreateInputText, InputTextStyle};

use super::play::{open_clues, respond};
use crate::discord::board::Focus;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::clues;
use crate::discord::markup::countdown;
use crate::game::fairness::Unranked;
use crate::game::{Clue, Miss, View};
use crate::host::{Judged, LiveGame, Result, Verdict};
use crate::limits::SECONDS_A_WRONG_GUESS;
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::puzzle::Kind;
use crate::text::Slip;

/// The form's boxes. The first has the name of the command's option.
const BOXES: [&str; 5] = ["answer", "answer-2", "answer-3", "answer-4", "answer-5"];
const LABEL_CHARACTERS: usize = 45;
const PLACEHOLDER_CHARACTERS: usize = 100;

/// A box for each of the page's first open clues.
pub async fn form(call: &Call, game: &LiveGame, page: usize) -> Result<Response> {
    let view = call.host().view(game).await?;
    if view.ending.is_some() {
        return Err(phrase!("game-over").into());
    }
    let mut pages = open_clues(call, game, &view).await?;
    let first_page = page.min(pages.len() - 1);
    pages.rotate_left(first_page);
    let mut open: Vec<&Clue> = pages
        .iter()
        .flatten()
        .map(|&clue| &view.clues[clue])
        .collect();
    open.sort_by_key(|clue| clue.is_bonus);
    let boxes = open
        .into_iter()
        .zip(BOXES)
        .map(|(clue, name)| input(&view, clue, name, call.locale));
    let title = call.locale.plain(&phrase!("form-answer"));
    let button = Button::GuessOn(game.id(), page);
    Ok(Response::Form(button.form(
        call.actor.request,
        &title,
        boxes.collect(),
    )))
}

/// A clue that is too long for its label goes on in the placeholder.
pub(super) fn input(view: &View, clue: &Clue, name: &str, locale: Locale) -> CreateInputText {
    let question = clue.answer.as_ref().unwrap_or(&clue.text);
    let label = format!("{} {question}", clues::name(view, clue));
    let shown = shorten(&label, LABEL_CHARACTERS);
    let mut placeholder = match view.kind {
        Kind::Crossword => clues::pattern(&view.cells_of(clue)),
        Kind::WordSearch => locale.plain(&phrase!("form-find")),
    };
    if shown != label {
        let rest = &label[shown.trim_end_matches('…').len()..];
        placeholder = format!("{placeholder} …{rest}");
    }
    CreateInputText::new(InputTextStyle::Short, shown, name)
        .placeholder(shorten(&placeholder, PLACEHOLDER_CHARACTERS))
        .max_length(2000)
        .required(false)
}

pub async fn guess(call: &Call, game: &Arc<LiveGame>, page: usize) -> Result<Response> {
    let typed: Vec<&str> = BOXES
        .iter()
        .filter_map(|name| call.options.text(name))
        .collect();
    let mut judged = call
        .host()
        .answer(&call.actor, game, &typed.join("\n"))
        .await?;
    // The hits first, since a long reply is cut short.
    judged.sort_by_key(|one| one.verdict.rank());
    let mut lines: Vec<String> = judged.iter().map(|one| call.say(&in_words(one))).collect();
    if lines.is_empty() {
        lines.push(call.say(&phrase!("guess-empty")));
    }
    respond(call, game, Focus::OpenPage(page), lines.join("\n")).await
}

pub(super) fn in_words(judged: &Judged) -> Phrase {
    let guess = shorten(&judged.text, 60);
    let id = match judged.verdict {
        Verdict::Solved {
            points,
            unranked,
            rests_until,
        } => {
            let id = match unranked {
                None => "guess-right",
                Some(Unranked::Supplied | Unranked::Seen) => "guess-unranked",
                Some(Unranked::Late) => "guess-late",
                Some(Unranked::Scored) => "guess-scored-before",
            };
            let rest = rests_until.map(|until| phrase!("guess-rest", time = countdown(until)));
            return phrase!(id, guess = guess, points = points).with_details(rest);
        }
        Verdict::Missed(Miss::CoolingDown { until }) => {
            return phrase!("guess-cooling", guess = guess, time = countdown(until));
        }
        Verdict::OverLimit => return phrase!("guess-over-limit", seconds = SECONDS_A_WRONG_GUESS),
        Verdict::Recalled => "guess-recalled",
        Verdict::Missed(Miss::Wrong) => "guess-wrong",
        Verdict::Missed(Miss::NeedsScript) => "guess-needs-script",
        Verdict::Missed(Miss::Close(Slip::Article)) => "guess-close-article",
        Verdict::Missed(Miss::Close(Slip::Tone)) => "guess-close-tone",
        Verdict::Missed(Miss::Close(Slip::Mark)) => "guess-close-mark",
        Verdict::Missed(Miss::Close(Slip::Cell)) => "guess-close-cell",
        Verdict::Missed(Miss::Close(Slip::Letter)) => "guess-close-letter",
        Verdict::Missed(Miss::Synonym) => "guess-synonym",
        Verdict::Missed(Miss::IsClue) => "guess-is-clue",
        Verdict::Missed(Miss::JustTaken(_)) => "guess-just-taken",
        Verdict::Missed(Miss::AlreadySolved(_)) | Verdict::Repeated => "guess-taken",
        Verdict::Missed(Miss::NeedsPlace(_)) => "guess-needs-place",
        Verdict::Missed(Miss::WrongPlace) => "guess-wrong-place",
    };
    phrase!(id, guess = guess)
}
