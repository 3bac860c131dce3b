//! Lets moves that arrive together share one sync to disk. SQLite has a single writer, so a sync for
//! each would cap a whole bot at a few hundred moves a second.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use sqlx::{Acquire, Any, Transaction};
use tokio::sync::Mutex;

use super::{Commit, Recorded, Result, Store, moves};

/// Why the commit failed, if it did.
type Outcome = Shared<BoxFuture<'static, Option<String>>>;

#[derive(Clone, Default)]
pub struct Batch(Arc<Mutex<Option<Open>>>);

struct Open {
    transaction: Transaction<'static, Any>,
    outcome: Outcome,
}

impl Store {
    /// Keeps the move with all that follows from it, or nothing, and returns only once that is on disk.
    pub async fn record_move(&self, commit: &Commit<'_>) -> Result<Recorded> {
        // PostgreSQL groups its commits itself.
        if !self.is_sqlite {
            return keep_if_stored(self.begin().await?, commit).await;
        }
        let mut open = self.batch.0.lock().await;
        let Open {
            transaction,
            outcome,
        } = match &mut *open {
            Some(open) => open,
            None => open.insert(Open {
                transaction: self.begin().await?,
                outcome: self.batch.commit_in_turn(),
            }),
        };
        let outcome = outcome.clone();
        let recorded = keep_if_stored(transaction.begin().await?, commit).await?;
        drop(open);
        // A conflict waits too, since the move that it met may be in this batch.
        match outcome.await {
            None => Ok(recorded),
            Some(reason) => Err(sqlx::Error::Io(std::io::Error::other(reason))),
        }
    }
}

impl Batch {
    /// The lock is fair, so the commit comes after every move that is waiting now. It is a task of
    /// its own, so that no caller's cancellation can leave the transaction open.
    fn commit_in_turn(&self) -> Outcome {
        let batch = self.clone();
        let task = tokio::spawn(async move {
            let mut open = batch.0.lock().await;
            let transaction = open.take()?.transaction;
            transaction
                .commit()
                .await
                .err()
                .map(|error| error.to_string())
        });
        let outcome = task.map(|ended| ended.unwrap_or_else(|error| Some(error.to_string())));
        outcome.boxed().shared()
    }
}

async fn keep_if_stored(
    mut transaction: Transaction<'_, Any>,
    commit: &Commit<'_>,
) -> Result<Recorded> {
    let recorded = moves::write(&mut transaction, commit).await?;
    if recorded == Recorded::Stored {
        transaction.commit().await?;
    }
    Ok(recorded)
}
