//! A small local Discord, so that anyone can try the bot without a token.
//!
//! It speaks Discord's gateway and REST protocol to the real, unchanged bot, and serves a chat page
//! to the browser. It listens on loopback only. The end-to-end tests drive the same server, with
//! the extra routes of [`control`].

mod control;
mod gateway;
mod interaction;
mod page;
mod rest;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use tokio::sync::{Notify, watch};

use crate::config::SetupError;
use crate::host::{Clock, lock};
use crate::limits::{FILE_MEGABYTES, MEGABYTE};
use world::World;

pub const TOKEN: &str = "sandbox";

#[derive(Clone)]
pub struct Sandbox(Arc<Shared>);

struct Shared {
    address: SocketAddr,
    world: Mutex<World>,
    /// Counts changes, for those who wait on one.
    version: watch::Sender<u64>,
    restart: Notify,
}

impl Sandbox {
    /// Listens at once, and serves for as long as the runtime lasts.
    pub async fn start(port: u16, clock: Clock, with_control: bool) -> Result<Self, SetupError> {
        let in_use = |error| {
            SetupError::new(
                format!("port {port}"),
                format!("{error}; choose another with --port"),
            )
        };
        let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .await
            .map_err(in_use)?;
        let address = listener.local_addr().map_err(in_use)?;
        let gateway = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            .await
            .map_err(in_use)?;
        let gateway_address = gateway.local_addr().map_err(in_use)?;
        let sandbox = Self(Arc::new(Shared {
            address,
            world: Mutex::new(World::new(clock, address, gateway_address)),
            version: watch::Sender::new(0),
            restart: Notify::new(),
        }));
        let routes = Router::new().merge(rest::routes()).merge(page::routes());
        let routes = if with_control {
            routes.merge(control::routes())
        } else {
            routes
        };
        let routes = routes
            .layer(DefaultBodyLimit::max(2 * FILE_MEGABYTES * MEGABYTE))
            .layer(from_fn_with_state(sandbox.clone(), refuse_other_origins));
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes.with_state(sandbox.clone())).into_future());
        tokio::spawn(gateway::serve(gateway, sandbox.clone()));
        Ok(sandbox)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.0.address)
    }

    /// Resolves when a test asks for the bot to be restarted.
    pub async fn restart_requested(&self) {
        self.0.restart.notified().await;
    }

    fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.0.world)
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world());
        self.0.version.send_modify(|version| *version += 1);
        outcome
    }
}

/// Any web page can send requests to loopback, and by DNS rebinding read the answers.
async fn refuse_other_origins(
    State(sandbox): State<Sandbox>,
    request: Request,
    next: Next,
) -> Response {
    let port = sandbox.0.address.port();
    let is_ours = |authority: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|host| authority == format!("{host}:{port}"))
    };
    let headers = request.headers();
    let value = |name| {
        headers
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    if !value(header::HOST).is_some_and(is_ours)
        || !value(header::ORIGIN)
            .is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
    {
        return (
            StatusCode::FORBIDDEN,
            "The sandbox answers only its own page.",
        )
            .into_response();
    }
    let guards = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (guards, next.run(request).await).into_response()
}
