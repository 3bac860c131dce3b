//! `/crossword` and `/wordsearch`.

use serenity::all::{Attachment, CreateCommand, CreateCommandOption, CreateInputText, InputTextStyle};

use super::{Call, Command, Response, define};
use crate::compose::Recipe;
use crate::discord::buttons::{Button, field};
use crate::discord::start::{self, Place};
use crate::host::{Error, Order, Origin, Result};
use crate::limits;
use crate::locale::{phrase, shorten};
use crate::puzzle::symmetric::Style;
use crate::puzzle::{Kind, Size};
use crate::upload::{self, Upload};
use crate::vocabulary::Level;
use crate::wordlist::{Encoding, Sheet};

const SHOW: [(&str, bool); 2] = [("clues", false), ("words", true)];
const CASE: [(&str, bool); 2] = [("upper", false), ("lower", true)];

pub const CROSSWORD: Command = Command::new(
    "crossword",
    |command| {
        with_options(
            command,
            [
                define::choices("style", "option-style", &Style::NAMES),
                define::number("bridges", "option-bridges", 0, 30),
            ],
        )
    },
    |call| Box::pin(run(call, Kind::Crossword)),
);
pub const WORD_SEARCH: Command = Command::new(
    "wordsearch",
    |command| {
        with_options(
            command,
            [
                define::choices("show", "option-show", &SHOW),
                define::number("height", "option-height", 3, limits::WORD_SEARCH_SIDE),
            ],
        )
    },
    |call| Box::pin(run(call, Kind::WordSearch)),
);

fn with_options(command: CreateCommand, [first, second]: [CreateCommandOption; 2]) -> CreateCommand {
    let [words, file] = define::list();
    command.set_options(vec![
        define::language(),
        words,
        file,
        define::suggested("deck", "option-deck"),
        define::suggested("topic", "option-topic"),
        first,
        define::level(),
        define::count(),
        define::number("size", "option-size", 3, limits::CROSSWORD_SIDE),
        second,
        define::suggested("clues", "option-clues"),
        define::choices("case", "option-case", &CASE),
        define::encoding(),
    ])
}

/// The options that `/daily set` shares.
pub(super) fn recipe(call: &Call, kind: Kind) -> Recipe {
    let (options, height) = (&call.options, call.options.number("height"));
    Recipe {
        kind,
        style: options.choice("style", &Style::NAMES).unwrap_or_default(),
        level: options.choice("level", &Level::NAMES),
        count: options.number("count"),
        size: options.number("size").or(height).map(|width| Size { width, height: height.unwrap_or(width) }),
        topic: options.owned("topic"),
        clues: options.owned("clues"),
        bridges: options.number("bridges"),
        lower_case: options.choice("case", &CASE).unwrap_or_default(),
        lists_words: options.choice("show", &SHOW).unwrap_or_default(),
        title: None,
    }
}

async fn run(call: &Call, kind: Kind) -> Result<Response> {
    let encoding = call.options.choice("encoding", &Encoding::NAMES);
    start::check_may_start(call)?;
    if call.options.names().all(|name| name == "encoding") {
        let language = field(call.locale, "language", InputTextStyle::Short, &phrase!("form-language"))
            .max_length(60)
            .required(false);
        return Ok(Button::Paste(kind, encoding).form(
            call.locale,
            &crate::render::kind_name(kind),
            vec![words_field(call), language],
        ));
    }
    if call.options.names().filter(|name| ["words", "file", "deck", "topic"].contains(name)).count() > 1 {
        return Err(phrase!("one-source").into());
    }
    pasted(call, kind, encoding).await
}

/// Starts from the command's options or the form's fields, which have the same names.
pub async fn pasted(call: &Call, kind: Kind, encoding: Option<Encoding>) -> Result<Response> {
    call.host().workshop.admit(call.member, call.host().clock.now())?;
    let origin = own_list(call).await?.or_else(|| call.options.owned("deck").map(Origin::Deck)).unwrap_or_default();
    let order = Order {
        recipe: recipe(call, kind),
        language: call.options.owned("language"),
        origin,
        encoding,
        ..Order::default()
    };
    start::start(call, order, Place::Channel).await
}

pub(super) fn words_field(call: &Call) -> CreateInputText {
    let example = shorten(&call.locale.plain(&phrase!("form-words-example")), 100);
    field(call.locale, "words", InputTextStyle::Paragraph, &phrase!("form-words")).placeholder(example).max_length(4000)
}

/// What the member typed in `words` or attached as `file`.
pub(super) async fn own_list(call: &Call) -> Result<Option<Origin>> {
    let upload = match call.options.attachment("file") {
        Some(file) => open(call, file).await?,
        None if call.options.names().all(|name| name != "words") => return Ok(None),
        None => Upload::List(Sheet::from_text(call.options.text("words").unwrap_or_default())?),
    };
    match upload {
        Upload::List(sheet) if sheet.settings.words_path.is_some() => Err(phrase!("file-names-a-path").into()),
        Upload::List(sheet) => Ok(Some(Origin::Sheet(sheet.into()))),
        Upload::Puzzle(puzzle) => Ok(Some(Origin::Finished(puzzle.into()))),
    }
}

async fn open(call: &Call, file: &Attachment) -> Result<Upload> {
    upload::check_size(file.size as usize)?;
    let lexicon = call.host().lexicon.clone();
    let language = call.options.text("language").map(|name| lexicon.languages.find(name)).transpose()?;
    let turn = call.host().workshop.turn(call.server).await?;
    let _permit = turn.upload_permit().await?;
    let failed = |_| Error::from(phrase!("download-failed"));
    let mut response =
        call.bot.downloads.get(&file.url).send().await.and_then(reqwest::Response::error_for_status).map_err(failed)?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        upload::check_size(bytes.len() + chunk.len())?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(turn.run(move || upload::open(&bytes, &lexicon, language.as_deref())).await??)
}
