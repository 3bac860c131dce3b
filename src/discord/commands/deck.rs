//! `/deck add`, `list`, `show`, `export` and `remove`.

use serenity::all::{CreateAttachment, CreateCommand, CreateEmbed};

use super::{Call, Command, Response, define};
use crate::discord::buttons::Button;
use crate::discord::draft::{Goal, PendingRequest};
use crate::discord::own_list;
use crate::discord::reply::{BRAND_COLOUR, Reply, escape, fitting, mention, report};
use crate::host::{Added, GameRequest, Host, Result};
use crate::locale::{Argument, Phrase, phrase, shorten};
use crate::store::{Deck, Id};
use crate::wordlist::Encoding;

const PAGE_WORDS: usize = 20;

pub const COMMAND: Command = Command::new("deck", define, |call| Box::pin(run(call)));

fn define(command: CreateCommand) -> CreateCommand {
    let name = || {
        define::suggested("name", "option-deck-name")
            .max_length(60)
            .required(true)
    };
    let ([words, file], replace) = (define::list(), define::flag("replace", "option-replace"));
    command.set_options(vec![
        define::subcommand(
            "add",
            "command-deck-add",
            [
                name(),
                define::language(),
                words,
                file,
                replace,
                define::encoding(),
            ],
        ),
        define::subcommand("list", "command-deck-list", []),
        define::subcommand("show", "command-deck-show", [name()]),
        define::subcommand("export", "command-deck-export", [name()]),
        define::subcommand("remove", "command-deck-remove", [name()]),
    ])
}

async fn run(call: &Call) -> Result<Response> {
    let name = call.options.text("name").unwrap_or_default();
    let deck = || call.host().deck(call.server, name);
    match call.options.subcommand.as_str() {
        "add" => begin_adding(call, name).await,
        "show" => show(call, &deck().await?, 0).await,
        "export" => export(call, &deck().await?).await,
        "remove" => {
            let deck = deck().await?;
            Host::check_may_change(&deck, call.member, call.is_moderator())?;
            let button =
                Button::DeckRemove(deck.id).labelled(call.locale, &phrase!("button-remove"));
            Ok(call
                .reply(&phrase!(
                    "deck-confirm-removal",
                    name = &deck.name,
                    count = deck.size
                ))
                .with_button(button)
                .into())
        }
        _ => list(call).await,
    }
}

async fn begin_adding(call: &Call, name: &str) -> Result<Response> {
    own_list::check_one_source(call)?;
    if name.is_empty() {
        return Err(phrase!("deck-needs-name").into());
    }
    let name = name.replace(char::is_control, " ");
    if let Some(deck) = call.host().find_deck(call.server, &name).await? {
        Host::check_may_change(&deck, call.member, call.is_moderator())?;
    }
    let order = GameRequest {
        language: call.options.owned("language"),
        encoding: call.options.choice("encoding", &Encoding::NAMES),
        ..GameRequest::default()
    };
    let replaces = call.options.flag("replace").unwrap_or_default();
    let draft = PendingRequest::new(Goal::Deck { name, replaces }, order);
    if call.options.has("words") || call.options.has("file") {
        return own_list::submit(call, draft).await;
    }
    call.admit()?;
    draft.save(call, call.id).await?;
    Ok(own_list::form(call, Button::Submit(call.id), &draft))
}

pub async fn add(call: &Call, order: &GameRequest, name: &str, replaces: bool) -> Result<Response> {
    let blank = Deck {
        id: call.id,
        server: call.server,
        name: name.to_owned(),
        owner: call.member,
        language: String::new(),
        size: 0,
    };
    let Added {
        deck,
        new_words,
        updated_words,
        replaced_words,
        notes,
    } = call
        .host()
        .add_to_deck(blank, call.is_moderator(), order, replaces)
        .await?;
    let headline = phrase!(
        "deck-added",
        name = &deck.name,
        count = new_words,
        total = deck.size
    );
    let updated = (updated_words > 0).then(|| phrase!("deck-updated", count = updated_words));
    let replaced = (replaced_words > 0).then(|| phrase!("deck-replaced", count = replaced_words));
    Ok(report(
        call.locale,
        &headline,
        updated.into_iter().chain(replaced).chain(notes),
    )
    .into())
}

async fn list(call: &Call) -> Result<Response> {
    let decks = call.host().store.decks(call.server).await?;
    if decks.is_empty() {
        return call.tell(&phrase!("deck-none"));
    }
    let lines = decks.iter().map(|deck| describe(call, deck));
    Ok(report(
        call.locale,
        &phrase!("deck-list", count = decks.len()),
        lines,
    )
    .into())
}

pub(super) fn describe(call: &Call, deck: &Deck) -> Phrase {
    let language = call
        .host()
        .lexicon
        .languages
        .get(&deck.language)
        .as_argument();
    let owner = Argument::Markup(mention(call.locale, deck.owner));
    phrase!(
        "deck-line",
        name = &deck.name,
        language = language,
        count = deck.size,
        owner = owner
    )
}

async fn by_id(call: &Call, id: Id) -> Result<Deck> {
    let decks = call.host().store.decks(call.server).await?;
    Ok(decks
        .into_iter()
        .find(|deck| deck.id == id)
        .ok_or_else(|| phrase!("deck-gone"))?)
}

pub async fn page(call: &Call, id: Id, page: usize) -> Result<Response> {
    show(call, &by_id(call, id).await?, page).await
}

/// Looking at a deck while a puzzle from it is open forfeits that puzzle's leaderboard points.
async fn note_look(call: &Call, deck: &Deck) -> Result<Option<Phrase>> {
    let is_in_play = call
        .host()
        .store
        .note_deck_seen(deck, call.member, call.host().clock.now())
        .await?;
    Ok(is_in_play.then(|| phrase!("deck-seen-in-play")))
}

async fn show(call: &Call, deck: &Deck, page: usize) -> Result<Response> {
    let content = note_look(call, deck)
        .await?
        .map(|warning| call.say(&warning))
        .unwrap_or_default();
    let _turn = call.host().workers.turn(call.server).await?;
    let words = call.host().store.deck_words(deck).await?;
    let pages = words.len().div_ceil(PAGE_WORDS).max(1);
    let shown = words
        .iter()
        .skip(page % pages * PAGE_WORDS)
        .take(PAGE_WORDS);
    let lines: Vec<String> = shown
        .map(|word| {
            format!(
                "**{}** {}",
                escape(&shorten(&word.display(), 60)),
                escape(&shorten(&word.clue, 90))
            )
        })
        .collect();
    let embed = CreateEmbed::new()
        .colour(BRAND_COLOUR)
        .title(escape(&deck.name))
        .description(fitting(call.locale, &lines, 4000));
    let mut turns = vec![(page + pages - 1) % pages, (page + 1) % pages];
    turns.dedup();
    let button = |to: usize| {
        Button::DeckPage(deck.id, to).labelled(
            call.locale,
            &phrase!("button-page", page = to + 1, pages = pages),
        )
    };
    Ok(Reply {
        content,
        embed: Some(embed),
        buttons: turns
            .into_iter()
            .filter(|_| pages > 1)
            .map(button)
            .collect(),
        ..Reply::default()
    }
    .into())
}

async fn export(call: &Call, deck: &Deck) -> Result<Response> {
    /// What Discord lets a bot send.
    const MEGABYTES: usize = 10;
    call.admit()?;
    let csv = call.host().export_deck(deck).await?;
    if csv.len() > MEGABYTES * crate::limits::MEGABYTE {
        return Err(phrase!("file-too-big", limit = MEGABYTES).into());
    }
    let name: String = deck
        .name
        .chars()
        .map(|c| if c.is_ascii_alphanumeric() { c } else { '-' })
        .collect();
    let file = CreateAttachment::bytes(
        csv,
        format!(
            "{}.csv",
            format!("deck-{}", name.trim_matches('-')).trim_end_matches('-')
        ),
    );
    let note =
        phrase!("deck-exported", name = &deck.name).with_details(note_look(call, deck).await?);
    Ok(Reply {
        file: Some(file),
        ..call.reply(&note)
    }
    .into())
}

pub async fn confirm_removal(call: &Call, id: Id) -> Result<Response> {
    let deck = by_id(call, id).await?;
    Host::check_may_change(&deck, call.member, call.is_moderator())?;
    call.host().store.delete_deck(&deck).await?;
    let schedules = call.host().store.schedules(call.server).await?;
    let feeds_a_daily = schedules.iter().any(|schedule| {
        schedule.plan.deck.as_deref().map(Deck::name_key) == Some(Deck::name_key(&deck.name))
    });
    call.tell(
        &phrase!("deck-removed", name = &deck.name)
            .with_details(feeds_a_daily.then(|| phrase!("deck-fed-a-daily"))),
    )
}
