//! The sandbox's state, as its routes share it.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};

use tokio::sync::{Notify, watch};

use super::world::World;
use crate::host::lock;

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
    pub(super) fn new(world: World) -> Self {
        Self(Arc::new(Shared {
            address: world.address,
            world: Mutex::new(world),
            version: watch::Sender::new(0),
            restart: Notify::new(),
        }))
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.0.address)
    }

    /// Resolves when a test asks for the bot to be restarted.
    pub async fn restart_requested(&self) {
        self.0.restart.notified().await;
    }

    pub(super) fn request_restart(&self) {
        self.0.restart.notify_one();
    }

    pub(super) fn port(&self) -> u16 {
        self.0.address.port()
    }

    pub(super) fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.0.world)
    }

    pub(super) fn watch(&self) -> watch::Receiver<u64> {
        self.0.version.subscribe()
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world());
        self.0.version.send_modify(|version| *version += 1);
        outcome
    }
}
