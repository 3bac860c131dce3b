//! `/crossword` and `/wordsearch`.

use serenity::all::{CreateCommand, CreateCommandOption};

use super::command::Command;
use super::define;
use crate::compose::Recipe;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::{lists, pending};
use crate::host::{GameRequest, Goal, Origin, PendingRequest, Placement, Result};
use crate::limits::{CROSSWORD_SIDE, WORD_SEARCH_SIDE};
use crate::puzzle::symmetric::Style;
use crate::puzzle::{Kind, Size};
use crate::vocabulary::Level;
use crate::wordlist::Encoding;

const SHOW: [(&str, bool); 2] = [("clues", false), ("words", true)];
const CASE: [(&str, bool); 2] = [("upper", false), ("lower", true)];

pub const CROSSWORD: Command = Command::new("crossword", define_crossword, |call| {
    Box::pin(run(call, Kind::Crossword))
});
pub const WORD_SEARCH: Command = Command::new("wordsearch", define_word_search, |call| {
    Box::pin(run(call, Kind::WordSearch))
});

fn define_crossword(command: CreateCommand) -> CreateCommand {
    let style = define::choices("style", "option-style", &Style::NAMES);
    with_options(command, CROSSWORD_SIDE, [style, bridges()])
}

fn define_word_search(command: CreateCommand) -> CreateCommand {
    with_options(command, WORD_SEARCH_SIDE, [show(), height()])
}

pub(super) fn bridges() -> CreateCommandOption {
    define::number("bridges", "option-bridges", 0, 30)
}

pub(super) fn height() -> CreateCommandOption {
    define::number("height", "option-height", 3, WORD_SEARCH_SIDE)
}

pub(super) fn case() -> CreateCommandOption {
    define::choices("case", "option-case", &CASE)
}

pub(super) fn show() -> CreateCommandOption {
    define::choices("show", "option-show", &SHOW)
}

fn with_options(
    command: CreateCommand,
    longest_side: usize,
    [first, second]: [CreateCommandOption; 2],
) -> CreateCommand {
    let [words, file] = define::list();
    command.set_options(vec![
        define::language(),
        define::lesson(),
        words,
        file,
        define::suggested("deck", "option-deck"),
        define::suggested("topic", "option-topic"),
        first,
        define::level(),
        define::count(),
        define::number("size", "option-size", 3, longest_side),
        second,
        define::suggested("clues", "option-clues"),
        case(),
        define::encoding(),
    ])
}

/// The options that `/daily set` shares.
pub(super) fn recipe(call: &Call, kind: Kind) -> Recipe {
    let options = &call.options;
    let height = options.number("height");
    Recipe {
        kind,
        style: options.choice("style", &Style::NAMES).unwrap_or_default(),
        level: options.choice("level", &Level::NAMES),
        count: options.number("count"),
        size: options.number("size").or(height).map(|width| Size {
            width,
            height: height.unwrap_or(width),
        }),
        topic: options.owned("topic"),
        lesson: options.owned("lesson"),
        clues: options.owned("clues"),
        meanings: None,
        bridges: options.number("bridges"),
        lower_case: options.choice("case", &CASE).unwrap_or_default(),
        lists_words: options.choice("show", &SHOW).unwrap_or_default(),
        title: None,
    }
}

async fn run(call: &Call, kind: Kind) -> Result<Response> {
    let encoding = call.options.choice("encoding", &Encoding::NAMES);
    call.host().check_may_start(&call.actor).await?;
    lists::check_one_source(call)?;
    let request = request(call, kind, encoding);
    if call.options.names().all(|name| name == "encoding") {
        return Ok(lists::form(call, Button::Paste(kind, encoding), &request));
    }
    pending::submit(call, request).await
}

pub fn request(call: &Call, kind: Kind, encoding: Option<Encoding>) -> PendingRequest {
    let request = GameRequest {
        recipe: recipe(call, kind),
        origin: call
            .options
            .owned("deck")
            .map_or(Origin::Vocabulary, Origin::Deck),
        encoding,
        ..GameRequest::default()
    };
    PendingRequest::new(Goal::Game(Placement::Channel), request)
}
