//! Checks a set-up against Discord, and says how to mend what is wrong.

use serenity::all::{CreateAttachment, Permissions};

use super::api::{Api, Login};
use super::reply::Reply;
use super::request::{Failure, code};
use super::{commands, gateway, permissions};
use crate::config::Shards;
use crate::id::ChannelId;
use crate::locale::Locale;

/// `Err` holds what is wrong, and its remedy.
pub type Finding = Result<String, String>;

/// Takes the name of each check and its finding, as they come.
pub type Report<'a> = &'a mut dyn FnMut(&str, Finding);

/// A channel to try, and the picture of a board to post there.
pub struct Trial {
    pub channel: ChannelId,
    pub board: Vec<u8>,
}

pub async fn examine(
    login: &Login,
    shards: Option<Shards>,
    trial: Option<Trial>,
    report: Report<'_>,
) {
    let api = match Api::log_in(login).await {
        Ok(api) => api,
        Err(error) => return report("token", Err(error.to_string())),
    };
    let invite = permissions::invite_link(&api);
    report(
        "token",
        Ok(format!(
            "it belongs to {}; the invite link is {invite}",
            api.application.name
        )),
    );
    report("intent", intent(&api));
    report("interactions endpoint", endpoint(&api));
    report("commands", registered_commands(&api).await);
    report("gateway", gateway(&api, shards).await);
    if let Some(trial) = trial
        && check_permissions(&api, trial.channel, report).await
    {
        try_a_board(&api, trial, report).await;
    }
}

fn intent(api: &Api) -> Finding {
    if api.application.may_read_messages() {
        return Ok("Message Content is on".into());
    }
    Err("Message Content is off, so typed answers will not score; switch it on in the developer portal, under Bot".into())
}

fn endpoint(api: &Api) -> Finding {
    if api.application.has_interactions_endpoint() {
        return Err("one is set, so no command will reach the bot; clear Interactions Endpoint URL in the developer portal, under General Information".into());
    }
    Ok("none is set, so commands come to the bot".into())
}

async fn registered_commands(api: &Api) -> Finding {
    let registered = api
        .commands()
        .await
        .map_err(|failure| format!("{failure}; try again later"))?;
    let is_missing = |name: &&str| registered.iter().all(|command| command["name"] != **name);
    let missing: Vec<&str> = commands::names().filter(is_missing).collect();
    let all = commands::names().count();
    match missing.len() {
        0 => Ok(format!("all {all} are registered")),
        count if count == all => {
            Ok("none is registered yet; `crossglot run` registers them".into())
        }
        _ => Err(format!(
            "/{} not registered; restart the bot, and stop any other program that uses its token",
            missing.join(", /")
        )),
    }
}

async fn gateway(api: &Api, shards: Option<Shards>) -> Finding {
    let info = api
        .gateway()
        .await
        .map_err(|failure| format!("{failure}; try again later"))?;
    if let Err(loss) = gateway::probe(&api.web, &info.url).await {
        return Err(format!(
            "{loss}; let websockets to {} through the firewall or the proxy",
            info.url
        ));
    }
    let left = info.session_start_limit.remaining;
    if left < info.shards {
        return Err(
            "today's sessions are used up; stop whatever keeps restarting, and wait a day".into(),
        );
    }
    // Discord asks for a shard for each 1,000 servers, and refuses one that has 2,500.
    if shards.is_some_and(|shards| shards.total * 5 <= info.shards * 2) {
        return Err(format!(
            "Discord asks for {} shards; raise the total in `shards`",
            info.shards
        ));
    }
    Ok(format!("it answers, and {left} sessions are left today"))
}

/// False if the channel is out of reach altogether.
async fn check_permissions(api: &Api, channel: ChannelId, report: Report<'_>) -> bool {
    let (found, held) = match permissions::look_up(api, channel).await {
        Ok(Some(found)) => found,
        unreachable => {
            report("channel", Err(why_unreachable(unreachable.err())));
            return false;
        }
    };
    report("channel", Ok(format!("#{}", found.name)));
    let is_thread = permissions::is_thread(found.kind);
    let mut needed = permissions::FOR_TICKS;
    needed |= if is_thread {
        permissions::FOR_BOARDS_IN_THREADS
    } else {
        permissions::FOR_BOARDS
    };
    if permissions::can_have_threads(found.kind) {
        needed |= permissions::FOR_THREADS;
    }
    for (permission, name) in permissions::NAMED {
        if needed.contains(permission) {
            report(&Locale::english().label(name), is_granted(held, permission));
        }
    }
    true
}

fn why_unreachable(failure: Option<Failure>) -> String {
    match failure {
        None => "the bot cannot see it; invite the bot to its server, and grant it View Channel there".into(),
        Some(failure) if failure.code() == Some(code::UNKNOWN_CHANNEL) => {
            "there is no such channel; switch on Developer Mode in Discord, and choose Copy Channel ID".into()
        }
        Some(failure) => format!("{failure}; try again later"),
    }
}

fn is_granted(held: Permissions, permission: Permissions) -> Finding {
    if held.administrator() || held.contains(permission) {
        return Ok("granted".into());
    }
    Err("missing; grant it to the bot under Edit Channel, Permissions".into())
}

async fn try_a_board(api: &Api, Trial { channel, board }: Trial, report: Report<'_>) {
    let mut step = |name: &str, outcome: Result<(), Failure>| {
        let remedy = |failure| {
            format!("{failure}; grant any permission that is missing above, and check AutoMod")
        };
        report(name, outcome.map(|()| "done".into()).map_err(remedy));
    };
    let board = |text: &str| Reply {
        files: vec![
            CreateAttachment::bytes(board.clone(), "board.png").description("A test board"),
        ],
        ..Reply::text(text)
    };
    let nonce = format!("c{:x}", rand::random::<u64>());
    let message = match api
        .post(
            channel,
            &board("A test board, from `crossglot doctor`."),
            &nonce,
        )
        .await
    {
        Ok(posted) => posted.id.into(),
        Err(failure) => return step("post a board", Err(failure)),
    };
    step("post a board", Ok(()));
    step(
        "edit it",
        api.edit(channel, message, &board("The test is over."))
            .await,
    );
    step("react to it", api.react(channel, message, '✅').await);
    step("delete it", api.delete(channel, message).await);
}
