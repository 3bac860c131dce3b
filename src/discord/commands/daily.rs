//! `/daily set`, `status` and `off`, and the buttons on a daily's post.

use std::sync::Arc;

use serenity::all::{ChannelType, CommandOptionType, CreateCommand, Permissions};

use super::command::{Command, Reach};
use super::{deck, define, puzzle};
use crate::discord::board::{self, Viewer};
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::ids::is_everyone;
use crate::discord::markup::{channel_link, timestamp};
use crate::discord::permissions::{self, FOR_BOARDS, FOR_THREADS, FOR_TICKS, lacking};
use crate::discord::reply::{Reply, report};
use crate::discord::{lists, names};
use crate::game::schedule;
use crate::host::{
    DailyConfig, DailySet, DailyStatus, LastDaily, LiveGame, Remake, Result, Solution,
};
use crate::id::{ChannelId, DailyId, RoleId};
use crate::limits::CROSSWORD_SIDE;
use crate::locale::{Argument, Phrase, name_of, phrase};
use crate::puzzle::Kind;
use crate::puzzle::symmetric::Style;
use crate::vocabulary::Level;

const MODES: [(&str, bool); 2] = [("solo", false), ("together", true)];
const MOST_BUTTONS: usize = 25;
const WORD_SEARCH: &str = "wordsearch";

pub const COMMAND: Command = Command {
    reach: Reach::Servers,
    ..Command::new("daily", define, |call| Box::pin(run(call)))
};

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
        define::suggested("lesson", "option-first-lesson"),
        define::number("pace", "option-pace", 1, 31),
        define::number("size", "option-size", 3, CROSSWORD_SIDE),
        puzzle::height(),
        puzzle::bridges(),
        puzzle::case(),
        puzzle::show(),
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
    let channel = call
        .options
        .channel("channel")
        .unwrap_or(call.actor.place.channel);
    match call.options.subcommand.as_str() {
        "set" => set(call, channel).await,
        "off" => stop(call, channel).await,
        _ => status(call).await,
    }
}

async fn set(call: &Call, channel: ChannelId) -> Result<Response> {
    lists::check_lesson_or_topic(call)?;
    let config = config(call);
    let mut needed = FOR_BOARDS | Permissions::READ_MESSAGE_HISTORY;
    if config.together {
        needed |= FOR_THREADS | FOR_TICKS;
    }
    let held = held_in(call, channel).await?;
    let cannot_post = lacking(held, needed, channel);
    let DailySet {
        config,
        next_at,
        is_posting_now,
        deck,
        remakes,
    } = call
        .host()
        .set_daily(&call.as_granted(), channel, config, cannot_post)
        .await?;
    let headline = phrase!(
        "daily-set",
        channel = channel_link(channel),
        time = &config.time,
        zone = &config.zone,
        next = timestamp(next_at)
    );
    let mut notes = vec![phrase!("daily-source", source = source(call, &config))];
    if is_posting_now {
        notes.push(phrase!("daily-posting-now"));
    }
    // A deck has its own language, whichever was named.
    if let Some(deck) = &deck {
        notes.extend(deck::describe(call, std::slice::from_ref(deck)).await?);
    }
    if !remakes.is_empty() {
        let options = remakes.iter().map(option_for).collect::<Vec<_>>();
        let options = Argument::Markup(options.join(" · "));
        notes.push(
            phrase!("note-scattered").with_details([phrase!("daily-try", options = options)]),
        );
    }
    notes.extend(cannot_ping(call, config.role, held));
    Ok(call.offering_language(call.long_report(headline, notes).await?))
}

fn option_for(remake: &Remake) -> String {
    match remake {
        Remake::InLetters(tag) => format!("`language:{tag}`"),
        Remake::WordSearch => "`style:wordsearch`".to_owned(),
    }
}

/// `held` is what the bot may do in the channel.
pub(super) fn cannot_ping(call: &Call, role: Option<RoleId>, held: Permissions) -> Option<Phrase> {
    let role = call.options.resolved.roles.get(&role?.to_discord())?;
    let may_ping = role.mentionable || held.administrator() || held.mention_everyone();
    (!may_ping).then(|| phrase!("daily-cannot-ping"))
}

async fn held_in(call: &Call, channel: ChannelId) -> Result<Permissions> {
    if channel == call.actor.place.channel {
        return Ok(call.bot_permissions);
    }
    match permissions::look_up(&call.bot.api, channel)
        .await
        .map_err(|failure| failure.explanation())?
    {
        Some((found, held)) if found.guild_id == call.actor.place.server.to_discord() => Ok(held),
        Some(_) => Err(phrase!("channel-gone").into()),
        // Nothing is known but that this one is missing.
        None => Ok(Permissions::all() - Permissions::ADMINISTRATOR - Permissions::VIEW_CHANNEL),
    }
}

fn config(call: &Call) -> DailyConfig {
    let options = &call.options;
    let kind = match options.text("style") {
        Some(WORD_SEARCH) => Kind::WordSearch,
        _ => Kind::Crossword,
    };
    DailyConfig {
        time: options.owned("time").unwrap_or_default(),
        zone: options.owned("timezone").unwrap_or_default(),
        language: options.owned("language").unwrap_or_default(),
        recipe: puzzle::recipe(call, kind),
        deck: options.owned("deck"),
        pace: options.number("pace"),
        together: options.choice("mode", &MODES).unwrap_or_default(),
        role: options
            .role("role")
            .filter(|&role| !is_everyone(role, call.actor.place.server)),
        ..DailyConfig::default()
    }
}

/// Also for the button, which only the private reply to `/daily status` has.
pub async fn stop(call: &Call, channel: ChannelId) -> Result<Response> {
    if call.host().stop_daily(&call.as_granted(), channel).await? {
        call.tell(&phrase!("daily-stopped", channel = channel_link(channel)))
    } else {
        call.tell(&phrase!("daily-none-here", channel = channel_link(channel)))
    }
}

async fn status(call: &Call) -> Result<Response> {
    let statuses = call.host().daily_status(&call.as_granted()).await?;
    if statuses.is_empty() {
        return call.tell(&phrase!("daily-none"));
    }
    // A channel that is deleted or hidden cannot be chosen in `/daily off`.
    let off = |status: &DailyStatus| {
        let label = phrase!(
            "button-daily-off",
            source = source(call, &status.config),
            time = &status.config.time
        );
        call.button(Button::DailyOff(status.channel), &label)
    };
    let buttons = statuses.iter().take(MOST_BUTTONS).map(off).collect();
    let notes = statuses.into_iter().map(|status| describe(call, status));
    Ok(Reply {
        buttons,
        ..report(call.locale, &phrase!("daily-status"), notes)
    }
    .into())
}

fn describe(call: &Call, status: DailyStatus) -> Phrase {
    let date = |day| schedule::date(day).to_string();
    let last = status.last.map(|last| match last {
        LastDaily::Posted(day) => phrase!("daily-posted", date = date(day)),
        LastDaily::Failed(day, reason) => {
            phrase!("daily-failed", date = date(day), reason = reason)
        }
    });
    let summary = phrase!(
        "daily-summary",
        channel = channel_link(status.channel),
        source = source(call, &status.config),
        time = &status.config.time,
        zone = &status.config.zone,
        next = timestamp(status.next_at)
    );
    let ran_out = status.has_run_out.then(|| phrase!("daily-ran-out"));
    summary.with_details(last.into_iter().chain(ran_out))
}

/// What is played, and how: `Korean · Mini · Solo`.
fn source(call: &Call, config: &DailyConfig) -> String {
    let language = call.host().lexicon.languages.get(&config.language);
    let words = config
        .deck
        .as_deref()
        .unwrap_or(language.name_in(call.locale));
    let style = match config.recipe.kind {
        Kind::Crossword => name_of(&Style::NAMES, config.recipe.style),
        Kind::WordSearch => WORD_SEARCH,
    };
    let level = config
        .recipe
        .level
        .map(|level| name_of(&Level::NAMES, level));
    let mode = name_of(&MODES, config.together);
    let mut parts = vec![words.to_owned()];
    for choice in [Some(style), level, Some(mode)].into_iter().flatten() {
        parts.push(call.locale.choice(choice));
    }
    parts.join(" · ")
}

pub async fn play(call: &Call, id: DailyId) -> Result<Response> {
    let game = call.host().play_daily(&call.actor, id).await?;
    call.show_board(&game, 0, String::new()).await
}

pub async fn share(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    let Call { actor, bot, .. } = call;
    let card = call.host().card(actor, game).await?;
    let locale = call.public_locale();
    let names = names::of(bot, actor.place.server, &[actor.member]).await?;
    let name = names::show(&names, actor.member, locale);
    let reply = Reply::text(crate::discord::daily::card(&card, &name, locale));
    let nonce = format!("s{:x}", game.id().0);
    let posted = bot.api.post(actor.place.channel, &reply, &nonce).await;
    posted.map_err(|failure| failure.explanation())?;
    call.host().note_card_posted(actor, game).await?;
    call.show_board(game, 0, call.say(&phrase!("daily-shared")))
        .await
}

pub async fn solution(call: &Call, id: DailyId, page: usize) -> Result<Response> {
    match call.host().daily_solution(&call.actor, id).await? {
        Solution::Withheld(until) => Err(phrase!("solution-comes", time = timestamp(until)).into()),
        Solution::UntilDue(due) => {
            Err(phrase!("homework-solution-comes", time = timestamp(due)).into())
        }
        Solution::OwnCopy(game) => call.show_board(&game, 0, String::new()).await,
        Solution::Key(summary, mut key) => {
            let viewer = Viewer {
                focus: board::Focus::Page(page),
                ..Viewer::new(call.locale)
            };
            let names = names::of(&call.bot, summary.server, &key.players).await?;
            key.title =
                call.locale
                    .plain(&board::occasion_title(summary.occasion, &key, call.locale));
            let draw = move || {
                board::solution(&key, &names, &viewer, |next| Button::SolutionPage(id, next))
            };
            Ok(call.host().draw(draw).await?.into())
        }
    }
}
