//! `/match`, and the buttons of its lobby and its podium.

use std::sync::Arc;

use serenity::all::CreateCommand;

use super::command::{Command, Reach};
use super::{define, puzzle};
use crate::discord::call::{Call, Response};
use crate::discord::markup::fitting;
use crate::discord::reply::{CONTENT_CHARACTERS, Reply};
use crate::discord::{lists, match_board, pending};
use crate::game::{MatchRules, Time};
use crate::host::{LiveGame, OwnResult, Result};
use crate::limits::{ROUND_SECONDS, TEAMS};
use crate::locale::phrase;
use crate::puzzle::Kind;

const ANSWERS: [(&str, bool); 2] = [("type", false), ("choose", true)];

pub const COMMAND: Command = Command {
    reach: Reach::Servers,
    ..Command::new("match", define, |call| Box::pin(run(call)))
};

fn define(command: CreateCommand) -> CreateCommand {
    let [words, file] = define::list();
    command.set_options(vec![
        define::language(),
        define::lesson(),
        define::suggested("deck", "option-deck"),
        define::suggested("topic", "option-topic"),
        define::level(),
        define::suggested("clues", "option-clues"),
        define::count(),
        define::number(
            "seconds",
            "option-seconds",
            *ROUND_SECONDS.start(),
            *ROUND_SECONDS.end(),
        ),
        define::number("teams", "option-teams", *TEAMS.start(), *TEAMS.end()),
        define::choices("answers", "option-answers", &ANSWERS),
        words,
        file,
    ])
}

async fn run(call: &Call) -> Result<Response> {
    call.host().check_may_start(&call.actor).await?;
    lists::check_one_source(call)?;
    let options = &call.options;
    let seconds = options.number("seconds").map(|seconds| seconds as Time);
    let mut pending = puzzle::request(call, Kind::Crossword, None);
    pending.request.of_match = Some(MatchRules {
        seconds: seconds.unwrap_or(MatchRules::default().seconds),
        teams: options.number("teams"),
        has_choices: options.choice("answers", &ANSWERS).unwrap_or_default(),
    });
    pending::submit(call, pending).await
}

pub async fn join(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    let place = call.host().join_match(&call.actor, game).await?;
    call.tell(&match place.team {
        Some(team) => phrase!("match-joined-team", team = match_board::team_name(team)),
        None => phrase!("match-joined"),
    })
}

pub async fn start(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    call.host().start_match(&call.actor, game).await?;
    call.tell(&phrase!("match-started"))
}

pub async fn own_result(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    let OwnResult {
        score,
        misses,
        view,
    } = call.host().own_result(&call.actor, game).await?;
    let mut lines = vec![match_board::own_score(score, call.locale)];
    if !misses.is_empty() {
        lines.push(call.say(&phrase!("match-own-misses")));
    }
    lines.extend(
        misses
            .iter()
            .map(|&clue| match_board::word_line(&view.clues[clue])),
    );
    Ok(Reply::text(fitting(call.locale, &lines, CONTENT_CHARACTERS)).into())
}
