//! Requests with serenity's rate limiter on, as it is against Discord. The limiter ignores a proxy,
//! so here every name resolves to a server on loopback, whose certificate is the only one trusted.

#![allow(
    deprecated,
    reason = "ring is the TLS provider that the product already builds"
)]

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use serenity::all::{ChannelId, Http, HttpBuilder};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring::default_provider;

use super::*;

struct Loopback(SocketAddr);

impl Resolve for Loopback {
    fn resolve(&self, _: Name) -> Resolving {
        Box::pin(std::future::ready(Ok(
            Box::new([self.0].into_iter()) as Addrs
        )))
    }
}

/// A client whose first requests get a 429, and a count of the requests that it has made.
async fn limited(times: usize) -> (Http, Arc<AtomicUsize>) {
    let own = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let key = own.signing_key.serialize_der().try_into().unwrap();
    let tls = ServerConfig::builder_with_provider(default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap();
    let tls = tls
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.der().clone()], key);
    let (tls, requests) = (
        TlsAcceptor::from(Arc::new(tls.unwrap())),
        Arc::new(AtomicUsize::new(0)),
    );
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = reqwest::Client::builder()
        .no_proxy()
        .dns_resolver(Arc::new(Loopback(listener.local_addr().unwrap())))
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_der(own.cert.der()).unwrap());
    let seen = requests.clone();
    tokio::spawn(async move {
        while let Ok(stream) = tls.accept(listener.accept().await.unwrap().0).await {
            let mut lines = BufReader::new(stream).lines();
            while lines
                .next_line()
                .await
                .is_ok_and(|line| line.is_some_and(|line| !line.is_empty()))
            {}
            let status = if seen.fetch_add(1, SeqCst) < times {
                "429 Slow\r\nretry-after: 0.01"
            } else {
                "204 Done"
            };
            let response =
                format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n");
            lines.get_mut().write_all(response.as_bytes()).await.ok();
            lines.get_mut().shutdown().await.ok();
        }
    });
    (
        HttpBuilder::new("test")
            .client(client.build().unwrap())
            .build(),
        requests,
    )
}

#[tokio::test]
async fn a_rate_limit_is_waited_out_and_uses_up_no_tries() {
    let (http, requests) = limited(6).await;
    send(|| ChannelId::new(1).create_reaction(&http, 2, '✅'))
        .await
        .unwrap();
    assert_eq!(requests.load(SeqCst), 7);
}

#[tokio::test]
async fn an_endless_rate_limit_is_given_up_on() {
    let (http, _) = limited(usize::MAX).await;
    let outcome = within(
        Duration::from_millis(300),
        send(|| ChannelId::new(1).create_reaction(&http, 2, '✅')),
    )
    .await;
    assert!(matches!(outcome, Err(Failure::Unavailable(reason)) if reason == "timed out"));
}
