//! `/deck add`, `list`, `show`, `export` and `remove`.

use serenity::all::{CreateAttachment, CreateCommand};

use super::command::Command;
use super::define;
use crate::compose::Recipe;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::markup::{escape, fitting, length, say, small};
use crate::discord::reply::{CONTENT_CHARACTERS, Reply, report};
use crate::discord::{board, lists, names, pending};
use crate::host::{Deck, DeckLessons, DeckPlace, GameRequest, Goal, PendingRequest, Result};
use crate::id::{DeckId, MemberId};
use crate::limits::{CLUE_CHARACTERS, MEGABYTE};
use crate::locale::{Argument, Locale, Phrase, phrase, shorten};
use crate::text::Word;
use crate::wordlist::Encoding;

pub const COMMAND: Command = Command::new("deck", define, |call| Box::pin(run(call)));

fn define(command: CreateCommand) -> CreateCommand {
    let name = || {
        define::suggested("name", "option-deck-name")
            .max_length(60)
            .required(true)
    };
    let [words, file] = define::list();
    let replace = define::flag("replace", "option-replace");
    command.set_options(vec![
        define::subcommand(
            "add",
            "command-deck-add",
            [
                name(),
                define::language(),
                words,
                file,
                define::suggested("lesson", "option-deck-lesson"),
                replace,
                define::encoding(),
            ],
        ),
        define::subcommand("list", "command-deck-list", []),
        define::subcommand(
            "show",
            "command-deck-show",
            [name(), define::suggested("lesson", "option-show-lesson")],
        ),
        define::subcommand("export", "command-deck-export", [name()]),
        define::subcommand("remove", "command-deck-remove", [name()]),
    ])
}

async fn run(call: &Call) -> Result<Response> {
    let name = call.options.text("name").unwrap_or_default();
    let deck = || call.host().deck_named(&call.actor, name);
    match call.options.subcommand.as_str() {
        "add" => add(call, name).await,
        "show" => {
            let place = call
                .options
                .text("lesson")
                .map_or(DeckPlace::Page(0), DeckPlace::Lesson);
            show(call, &deck().await?, place).await
        }
        "export" => export(call, &deck().await?).await,
        "remove" => ask_about_removal(call, &deck().await?).await,
        _ => list(call).await,
    }
}

async fn add(call: &Call, name: &str) -> Result<Response> {
    let Call { actor, options, .. } = call;
    lists::check_one_source(call)?;
    let name = name.replace(char::is_control, " ");
    call.host().check_may_change_deck(actor, &name).await?;
    let request = GameRequest {
        recipe: Recipe {
            lesson: options.owned("lesson"),
            ..Recipe::default()
        },
        language: options.owned("language"),
        encoding: options.choice("encoding", &Encoding::NAMES),
        ..GameRequest::default()
    };
    let replaces = options.flag("replace").unwrap_or_default();
    let pending = PendingRequest::new(Goal::Deck { name, replaces }, request);
    if options.has("words") || options.has("file") {
        return pending::submit(call, pending).await;
    }
    call.host()
        .keep_pending(actor, actor.request, &pending)
        .await?;
    Ok(lists::form(call, Button::Submit(actor.request), &pending))
}

async fn list(call: &Call) -> Result<Response> {
    let decks = call.host().decks(&call.actor).await?;
    if decks.is_empty() {
        return call.tell(&phrase!("deck-none"));
    }
    let lines = describe(call, &decks).await?;
    Ok(report(
        call.locale,
        &phrase!("deck-list", count = decks.len()),
        lines,
    )
    .into())
}

pub(super) async fn describe(call: &Call, decks: &[Deck]) -> Result<Vec<Phrase>> {
    let owners: Vec<MemberId> = decks.iter().map(|deck| deck.owner).collect();
    let names = names::of(&call.bot, call.actor.place.server, &owners).await?;
    let line = |deck: &Deck| {
        let language = call
            .host()
            .lexicon
            .languages
            .get(&deck.language)
            .as_argument();
        let owner = Argument::Markup(names::show(&names, deck.owner, call.locale));
        phrase!(
            "deck-line",
            name = &deck.name,
            language = language,
            count = deck.size,
            owner = owner
        )
    };
    Ok(decks.iter().map(line).collect())
}

pub async fn turn_page(call: &Call, id: DeckId, page: usize) -> Result<Response> {
    show(
        call,
        &call.host().deck(&call.actor, id).await?,
        DeckPlace::Page(page),
    )
    .await
}

async fn show(call: &Call, deck: &Deck, place: DeckPlace<'_>) -> Result<Response> {
    let shown = call.host().deck_page(&call.actor, deck, place).await?;
    let pages = shown.pages;
    let mut heading = format!("**{}**", escape(&deck.name));
    if pages > 1 {
        heading = format!(
            "{heading} · {}",
            say(call.locale, &board::page_number(shown.page, pages))
        );
    }
    let mut lines = vec![heading, small(&call.say(&phrase!("deck-seen")))];
    if shown.page == 0 {
        lines.extend(contents(&shown.lessons, call.locale));
    }
    let used = length(&lines.join("\n")) + 1;
    lines.extend(entries(
        &shown.words,
        CONTENT_CHARACTERS.saturating_sub(used),
        call.locale,
    ));
    let mut reply = Reply::text(fitting(call.locale, &lines, CONTENT_CHARACTERS));
    let turn = |page| Button::DeckPage(deck.id, page);
    reply.buttons = board::page_buttons(turn, shown.page, pages, call.locale);
    Ok(reply.into())
}

/// The list of lessons, if there are several.
fn contents(lessons: &DeckLessons, locale: Locale) -> Option<String> {
    const CHARACTERS: usize = 900;
    match lessons {
        DeckLessons::Runs(..=1) => None,
        DeckLessons::Runs(count) => Some(say(
            locale,
            &phrase!("deck-lesson-runs", first = 1_usize, last = *count),
        )),
        DeckLessons::Named(lessons) => {
            let item = |(label, words): &(String, usize)| format!("{} ({words})", escape(label));
            let items: Vec<String> = lessons.iter().map(item).collect();
            Some(fitting(locale, &items, CHARACTERS - items.len().min(100)).replace('\n', ", "))
        }
    }
}

/// A line for each word, under the name of its lesson where there is room for those.
fn entries(words: &[Word], room: usize, locale: Locale) -> Vec<String> {
    let lessons = || words.chunk_by(|a, b| a.lesson == b.lesson);
    let heading = |words: &[Word]| match words[0].lesson.parse::<usize>() {
        Ok(number) => format!(
            "\n__{}__",
            say(locale, &phrase!("lesson-number", number = number))
        ),
        Err(_) => format!("\n__{}__", escape(&words[0].lesson)),
    };
    let named = || lessons().filter(|words| !words[0].lesson.is_empty());
    let headings: usize = named().map(|words| length(&heading(words)) + 1).sum();
    let has_headings = headings < room / 4;
    let room = if has_headings { room - headings } else { room };
    let mut lines = Vec::new();
    for lesson in lessons() {
        if has_headings && !lesson[0].lesson.is_empty() {
            lines.push(heading(lesson));
        }
        lines.extend(lesson.iter().map(|word| entry(word, room / words.len())));
    }
    lines
}

/// A word and its clue, cut short until they fit their share of a message.
fn entry(word: &Word, room: usize) -> String {
    let line = |limit: usize| {
        let spelling = escape(&shorten(&word.display(), limit.max(20)));
        format!("**{spelling}** {}", escape(&shorten(&word.clue, limit)))
    };
    (2..room.min(CLUE_CHARACTERS))
        .rev()
        .map(line)
        .find(|line| length(line) < room)
        .unwrap_or_else(|| line(1))
}

async fn export(call: &Call, deck: &Deck) -> Result<Response> {
    /// What Discord lets a bot send.
    const MEGABYTES: usize = 10;
    let csv = call.host().export_deck(&call.actor, deck).await?;
    if csv.len() > MEGABYTES * MEGABYTE {
        return Err(phrase!("file-too-big", limit = MEGABYTES).into());
    }
    let note = phrase!("deck-exported", name = &deck.name).with_details([phrase!("deck-seen")]);
    let file = CreateAttachment::bytes(csv, file_name(deck));
    Ok(Reply {
        files: vec![file],
        ..call.reply(&note)
    }
    .into())
}

fn file_name(deck: &Deck) -> String {
    let name = deck.name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    match name.trim_matches('-') {
        "" => "deck.csv".to_owned(),
        name => format!("deck-{name}.csv"),
    }
}

async fn ask_about_removal(call: &Call, deck: &Deck) -> Result<Response> {
    call.host()
        .check_may_change_deck(&call.actor, &deck.name)
        .await?;
    let question = phrase!("deck-confirm-removal", name = &deck.name, count = deck.size);
    let button = call.button(Button::DeckRemove(deck.id), &phrase!("button-remove"));
    Ok(call.reply(&question).with_button(button).into())
}

pub async fn remove(call: &Call, id: DeckId) -> Result<Response> {
    let deck = call.host().deck(&call.actor, id).await?;
    let removed = call.host().remove_deck(&call.actor, &deck).await?;
    let mut done = phrase!("deck-removed", name = &deck.name);
    if removed.fed_a_daily {
        done = done.with_details([phrase!("deck-fed-a-daily")]);
    }
    call.tell(&done)
}
