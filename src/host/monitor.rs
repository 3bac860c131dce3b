//! `/health` and `/metrics`, for whatever watches the bot.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;

use super::{Error, Host, Result, lock};

const WRITE_PATIENCE: Duration = Duration::from_secs(3);
/// A small write can succeed on a disk that is too full for a move, so a failed move counts for this long.
const FAILED_WRITE_COUNTS: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Metrics {
    pub messages: AtomicU64,
    pub interactions: AtomicU64,
    pub boards: AtomicU64,
    pub dailies: AtomicU64,
    pub faults: AtomicU64,
    /// How many of this process's shards are not connected.
    pub shards_down: AtomicI64,
    /// When a move last could not be stored, unless one has been since.
    failed_write: Mutex<Option<Instant>>,
    moves: AtomicU64,
    commit_microseconds: AtomicU64,
}

impl Metrics {
    pub(super) fn note_write<T>(&self, outcome: &sqlx::Result<T>) {
        *lock(&self.failed_write) = outcome.is_err().then(Instant::now);
    }

    pub(super) fn note_move(&self, commit: Duration) {
        self.moves.fetch_add(1, Relaxed);
        self.commit_microseconds
            .fetch_add(commit.as_micros() as u64, Relaxed);
    }
}

impl Host {
    /// Commits a small write, since a database that only answers reads loses every guess.
    pub(super) async fn try_a_write(&self) -> Result<()> {
        let now = self.clock.now().to_string();
        let write = tokio::time::timeout(WRITE_PATIENCE, self.store.set_value("last-write", &now));
        Ok(write
            .await
            .map_err(|_| Error::fault("the database is locked, or does not answer"))??)
    }

    pub fn log_fault(&self, doing: &str, error: &dyn std::fmt::Display) {
        self.metrics.faults.fetch_add(1, Relaxed);
        tracing::error!(%error, "could not {doing}");
    }
}

pub async fn serve_monitor(listener: tokio::net::TcpListener, host: Arc<Host>) {
    let routes = Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(host);
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!(%error, "the monitor stopped");
    }
}

async fn health(State(host): State<Arc<Host>>) -> (StatusCode, &'static str) {
    let has_failed =
        lock(&host.metrics.failed_write).is_some_and(|at| at.elapsed() < FAILED_WRITE_COUNTS);
    if has_failed || host.try_a_write().await.is_err() {
        return (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database cannot be written\n",
        );
    }
    if host.metrics.shards_down.load(Relaxed) > 0 {
        return (
            StatusCode::SERVICE_UNAVAILABLE,
            "not connected to Discord\n",
        );
    }
    (StatusCode::OK, "ok\n")
}

/// In Prometheus's text format.
async fn metrics(State(host): State<Arc<Host>>) -> String {
    let (metrics, count) = (&host.metrics, |counter: &AtomicU64| {
        counter.load(Relaxed) as f64
    });
    let series = [
        (
            "messages_total",
            "Messages seen in channels with a game",
            count(&metrics.messages),
        ),
        (
            "interactions_total",
            "Commands, buttons and forms",
            count(&metrics.interactions),
        ),
        ("moves_total", "Moves committed", count(&metrics.moves)),
        (
            "commit_seconds_total",
            "Time spent committing them",
            count(&metrics.commit_microseconds) / 1e6,
        ),
        (
            "boards_total",
            "Boards posted or edited",
            count(&metrics.boards),
        ),
        ("dailies_total", "Dailies posted", count(&metrics.dailies)),
        (
            "faults_total",
            "Faults that were logged",
            count(&metrics.faults),
        ),
        (
            "open_games",
            "Shared games that are open",
            host.count_open_games() as f64,
        ),
        (
            "shards_down",
            "Shards that are not connected",
            metrics.shards_down.load(Relaxed) as f64,
        ),
    ];
    let describe = |(name, help, value): (&str, &str, f64)| {
        let kind = if name.ends_with("_total") {
            "counter"
        } else {
            "gauge"
        };
        format!(
            "# HELP crossglot_{name} {help}\n# TYPE crossglot_{name} {kind}\ncrossglot_{name} {value}\n"
        )
    };
    series.map(describe).concat()
}
