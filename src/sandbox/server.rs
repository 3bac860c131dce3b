//! Listens on loopback, and keeps other web pages out.

use std::net::Ipv4Addr;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use super::handle::Sandbox;
use super::world::World;
use super::{control, gateway, page, rest};
use crate::config::SetupError;
use crate::host::Clock;
use crate::limits::{FILE_MEGABYTES, MEGABYTE};

/// Listens at once, and serves for as long as the runtime lasts.
pub async fn start(port: u16, clock: Clock, with_control: bool) -> Result<Sandbox, SetupError> {
    let in_use = |error| {
        SetupError::new(
            format!("port {port}"),
            format!("{error}; choose another with --port"),
        )
    };
    let web = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .await
        .map_err(in_use)?;
    let sockets = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
        .await
        .map_err(in_use)?;
    let address = web.local_addr().map_err(in_use)?;
    let gateway_address = sockets.local_addr().map_err(in_use)?;
    let sandbox = Sandbox::new(World::new(clock, address, gateway_address));
    let mut routes = rest::routes().merge(page::routes());
    if with_control {
        routes = routes.merge(control::routes());
    }
    let routes = routes
        .layer(DefaultBodyLimit::max(2 * FILE_MEGABYTES * MEGABYTE))
        .layer(from_fn_with_state(sandbox.clone(), refuse_other_origins))
        .with_state(sandbox.clone());
    let web = web.tap_io(|socket| drop(socket.set_nodelay(true)));
    tokio::spawn(axum::serve(web, routes).into_future());
    tokio::spawn(gateway::serve(sockets, sandbox.clone()));
    Ok(sandbox)
}

/// Any web page can send requests to loopback, and by DNS rebinding read the answers.
async fn refuse_other_origins(
    State(sandbox): State<Sandbox>,
    request: Request,
    next: Next,
) -> Response {
    let port = sandbox.port();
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
