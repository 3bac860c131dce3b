//! `/leaderboard`.

use serenity::all::CreateEmbed;

use super::{Call, Command, Response, define};
use crate::discord::reply::{BRAND_COLOUR, Reply, mention, say};
use crate::game::schedule::{self, Day};
use crate::host::Result;
use crate::locale::phrase;

/// Each period, and its first day given today.
type Period = (&'static str, fn(Day) -> Day);
const PERIODS: [Period; 3] = [
    ("week", schedule::monday_of),
    ("month", schedule::first_of_month),
    ("all", |_| 0),
];
const SHOWN: usize = 10;

pub const COMMAND: Command = Command {
    is_public: |call| call.options.flag("hide").is_none(),
    ..Command::new(
        "leaderboard",
        |command| {
            command.set_options(vec![
                define::choices("period", "option-period", &PERIODS),
                define::suggested("language", "option-only-language"),
                define::flag("hide", "option-hide"),
            ])
        },
        |call| Box::pin(run(call)),
    )
};

async fn run(call: &Call) -> Result<Response> {
    let host = call.host();
    if let Some(hide) = call.options.flag("hide") {
        host.store
            .set_hidden(call.server, call.member, hide, host.clock.now())
            .await?;
        return call.tell(&if hide {
            phrase!("leaderboard-hidden")
        } else {
            phrase!("leaderboard-shown")
        });
    }
    let (period, first_day) = PERIODS
        .into_iter()
        .find(|(name, _)| call.options.text("period") == Some(name))
        .unwrap_or(PERIODS[2]);
    let language = host
        .lexicon
        .languages
        .find_given(call.options.text("language"))?;
    let locale = call.public_locale();
    let standings = host
        .store
        .standings(
            call.server,
            first_day(host.clock.today()),
            language.as_ref().map(|language| language.base_tag()),
        )
        .await?;
    let line = |&(member, points)| {
        // Equal points share a place.
        let place = match standings.partition_point(|(_, more)| *more > points) {
            0 => "🥇".to_owned(),
            1 => "🥈".to_owned(),
            2 => "🥉".to_owned(),
            ahead => format!("**{}.**", ahead + 1),
        };
        format!(
            "{place} {} · {}",
            mention(locale, member),
            say(locale, &phrase!("points", points = points))
        )
    };
    let own = standings
        .iter()
        .skip(SHOWN)
        .find(|(member, _)| *member == call.member);
    let lines: Vec<String> = standings.iter().take(SHOWN).chain(own).map(line).collect();
    let mut title = vec![
        locale.plain(&phrase!("leaderboard-title")),
        locale.label(&format!("choice-{period}")),
    ];
    title.extend(language.map(|language| language.name_in(locale).to_owned()));
    let body = if lines.is_empty() {
        say(locale, &phrase!("leaderboard-empty"))
    } else {
        lines.join("\n")
    };
    Ok(Reply {
        embed: Some(
            CreateEmbed::new()
                .colour(BRAND_COLOUR)
                .title(title.join(" · "))
                .description(body),
        ),
        ..Reply::default()
    }
    .into())
}
