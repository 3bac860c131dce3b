//! `/daily set`, `status` and `off`.

use serenity::all::{ChannelType, CommandOptionType, CreateCommand, Permissions};

use super::{Call, Command, Response, define, puzzle};
use crate::discord::options::name_of;
use crate::discord::permissions::{self, FOR_THREADS, FOR_TICKS, lacking};
use crate::discord::reply::{channel_link, report, timestamp};
use crate::discord::snowflake;
use crate::game::schedule::{self, Timetable};
use crate::host::{GameRequest, Result};
use crate::locale::{Phrase, phrase};
use crate::puzzle::Kind;
use crate::puzzle::symmetric::Style;
use crate::store::{DailyConfig, Id, Schedule};
use crate::vocabulary::Level;

const MODES: [(&str, bool); 2] = [("solo", false), ("together", true)];
const WORD_SEARCH: &str = "wordsearch";

pub const COMMAND: Command = Command::new("daily", define, |call| Box::pin(run(call)));

fn define(command: CreateCommand) -> CreateCommand {
    let channel = || {
        define::option(CommandOptionType::Channel, "channel", "option-channel")
            .channel_types(vec![ChannelType::Text, ChannelType::News])
    };
    let styles: Vec<_> = Style::NAMES
        .into_iter()
        .chain([(WORD_SEARCH, Style::Freeform)])
        .collect();
    let set = [
        define::language().required(true),
        define::text("time", "option-time")
            .max_length(5)
            .required(true),
        define::suggested("timezone", "option-timezone").required(true),
        channel(),
        define::choices("style", "option-style", &styles),
        define::level(),
        define::suggested("deck", "option-deck"),
        define::choices("mode", "option-mode", &MODES),
        define::option(CommandOptionType::Role, "role", "option-ping"),
        define::suggested("topic", "option-topic"),
        define::suggested("clues", "option-clues"),
        define::count(),
    ];
    command
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(vec![
            define::subcommand("set", "command-daily-set", set),
            define::subcommand("status", "command-daily-status", []),
            define::subcommand("off", "command-daily-off", [channel()]),
        ])
}

async fn run(call: &Call) -> Result<Response> {
    call.check_manages_server()?;
    let channel = call.options.id("channel").unwrap_or(call.channel);
    match call.options.subcommand.as_str() {
        "set" => set(call, channel).await,
        "off"
            if call
                .host()
                .store
                .delete_schedule(call.server, channel)
                .await? =>
        {
            call.tell(&phrase!("daily-stopped", channel = channel_link(channel)))
        }
        "off" => call.tell(&phrase!("daily-none-here", channel = channel_link(channel))),
        _ => status(call).await,
    }
}

async fn set(call: &Call, channel: Id) -> Result<Response> {
    let (host, options) = (call.host(), &call.options);
    let timetable = Timetable::new(
        options.text("time").unwrap_or_default(),
        options.text("timezone").unwrap_or_default(),
    )?;
    let language = host
        .lexicon
        .languages
        .find(options.text("language").unwrap_or_default())?;
    let plan = DailyConfig {
        time: timetable.time(),
        zone: timetable.zone().to_owned(),
        language: language.tag.clone(),
        recipe: puzzle::recipe(
            call,
            if options.text("style") == Some(WORD_SEARCH) {
                Kind::WordSearch
            } else {
                Kind::Crossword
            },
        ),
        deck: options.owned("deck"),
        together: options.choice("mode", &MODES).unwrap_or_default(),
        // The role of everyone has the server's id, and is not pinged.
        role: options.id("role").filter(|&role| role != call.server),
        locale: call.server_locale.clone(),
    };
    if channel == call.channel && call.in_thread {
        return Err(phrase!("daily-not-in-thread").into());
    }
    let needed = permissions::for_boards(false)
        | Permissions::READ_MESSAGE_HISTORY
        | if plan.together {
            FOR_THREADS | FOR_TICKS
        } else {
            Permissions::empty()
        };
    let held = permissions::held_in(call, channel).await?;
    if let Some(missing) = lacking(held, needed, channel) {
        return Err(missing.into());
    }
    // A trial run, so that a deck or a style that cannot work is refused now and not at dawn.
    call.admit()?;
    let trial = host
        .prepare(&call.seating(false), &GameRequest::of_plan(&plan))
        .await?;
    let (now, posted) = (
        host.clock.now(),
        host.store
            .latest_daily(call.server, channel)
            .await?
            .filter(|daily| daily.failure.is_none()),
    );
    host.store
        .save_schedule(call.server, channel, &plan, now)
        .await?;
    let posted_day = posted.map(|daily| daily.day);
    let next = timetable.opening(
        timetable
            .next_day(now)
            .max(posted_day.map_or(0, |day| day + 1)),
    );
    let headline = phrase!(
        "daily-set",
        channel = channel_link(channel),
        time = &plan.time,
        zone = &plan.zone,
        next = timestamp(next)
    );
    let mut notes = Vec::new();
    notes.extend((timetable.due_day(now) > posted_day).then(|| phrase!("daily-posting-now")));
    // A deck has its own language, whichever was named.
    notes.extend(trial.deck.map(|deck| super::deck::describe(call, &deck)));
    let role = plan
        .role
        .and_then(|role| options.resolved.roles.get(&snowflake(role)));
    let cannot_ping = role.is_some_and(|role| !role.mentionable)
        && lacking(held, Permissions::MENTION_EVERYONE, channel).is_some();
    notes.extend(cannot_ping.then(|| phrase!("daily-cannot-ping")));
    Ok(report(call.locale, &headline, notes).into())
}

async fn status(call: &Call) -> Result<Response> {
    let mut notes = Vec::new();
    for schedule in call.host().store.schedules(call.server).await? {
        notes.push(describe(call, &schedule).await?);
    }
    if notes.is_empty() {
        return call.tell(&phrase!("daily-none"));
    }
    Ok(report(call.locale, &phrase!("daily-status"), notes).into())
}

async fn describe(
    call: &Call,
    Schedule {
        channel,
        plan,
        next_at,
        ..
    }: &Schedule,
) -> Result<Phrase> {
    let latest = call
        .host()
        .store
        .latest_daily(call.server, *channel)
        .await?;
    let last = latest.and_then(|daily| {
        let date = schedule::date(daily.day).to_string();
        match daily.failure {
            Some(reason) => Some(phrase!("daily-failed", date = date, reason = reason)),
            None => daily.message.map(|_| phrase!("daily-posted", date = date)),
        }
    });
    let summary = phrase!(
        "daily-summary",
        channel = channel_link(*channel),
        source = source(call, plan),
        time = &plan.time,
        zone = &plan.zone,
        next = timestamp(*next_at)
    );
    Ok(summary.with_details(last))
}

/// What is played, and how: `Korean · Mini · Solo`.
fn source(call: &Call, plan: &DailyConfig) -> String {
    let language = call.host().lexicon.languages.get(&plan.language);
    let style = if plan.recipe.kind == Kind::WordSearch {
        WORD_SEARCH
    } else {
        name_of(&Style::NAMES, plan.recipe.style)
    };
    let level = plan.recipe.level.map(|level| name_of(&Level::NAMES, level));
    let choices = [style]
        .into_iter()
        .chain(level)
        .chain([name_of(&MODES, plan.together)]);
    let words = plan
        .deck
        .as_deref()
        .unwrap_or(language.name_in(call.locale))
        .to_owned();
    choices.fold(words, |line, choice| {
        format!(
            "{line} · {}",
            call.locale.label(&format!("choice-{choice}"))
        )
    })
}
