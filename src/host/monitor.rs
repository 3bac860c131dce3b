//! `/health` and `/metrics`, for whatever watches the bot.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU64};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;

use super::Host;

#[derive(Default)]
pub struct Metrics {
    pub messages: AtomicU64,
    pub interactions: AtomicU64,
    pub boards: AtomicU64,
    pub dailies: AtomicU64,
    pub faults: AtomicU64,
    /// How many of this process's shards are not connected.
    pub shards_down: AtomicI64,
    moves: AtomicU64,
    commit_microseconds: AtomicU64,
}

impl Metrics {
    pub(super) fn note_move(&self, commit: Duration) {
        self.moves.fetch_add(1, Relaxed);
        self.commit_microseconds
            .fetch_add(commit.as_micros() as u64, Relaxed);
    }
}

impl Host {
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
    match (
        host.store.is_reachable().await,
        host.metrics.shards_down.load(Relaxed),
    ) {
        (false, _) => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database does not answer\n",
        ),
        (true, 0) => (StatusCode::OK, "ok\n"),
        (true, _) => (
            StatusCode::SERVICE_UNAVAILABLE,
            "not connected to Discord\n",
        ),
    }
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
