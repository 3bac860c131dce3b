//! Shows what the host announces.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::bot::Bot;
use super::painter::{Need, Painter};
use super::{daily, reminder};
use crate::host::{Change, Changes, Result};

/// Runs until a shutdown has seen every request out, since those announce changes too.
pub async fn show_all(bot: Arc<Bot>, painter: Arc<Painter>, mut changes: Changes) {
    let showing = TaskTracker::new();
    loop {
        let change = tokio::select! {
            biased;
            Some(change) = changes.recv() => change,
            () = bot.tasks.wait() => break,
        };
        let bot = bot.clone();
        let painter = painter.clone();
        showing.spawn(async move {
            if let Err(error) = show(&bot, &painter, change).await {
                bot.host.log_fault("update a message", &error);
            }
        });
    }
    showing.close();
    showing.wait().await;
}

async fn show(bot: &Bot, painter: &Painter, change: Change) -> Result<()> {
    match change {
        Change::Moved(game) => painter.catch_up(&game).await?,
        Change::Altered(game) => painter.paint(&game, Need::Redraw).await??,
        Change::DailyDue(post, answer) => {
            answer.send(daily::post(bot, *post).await?).ok();
        }
        Change::Results(results, answer) => {
            daily::show_results(bot, &results).await?;
            answer.send(()).ok();
        }
        Change::WordsDue(due, answer) => {
            answer.send(reminder::send(bot, &due).await).ok();
        }
    }
    Ok(())
}
