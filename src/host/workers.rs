//! Heavy work, kept off the async threads and shared out fairly.
//!
//! A server has one job running at a time, and so has a member across all servers, so neither can
//! crowd out the rest. Drawing has threads of its own, so a slow fill cannot hold up a board.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedMutexGuard, Semaphore, SemaphorePermit};

use super::{Actor, Error, Result, lock};
use crate::id::{MemberId, ServerId};

const WAITING_IN_QUEUE: usize = 32;
/// More than a small machine has cores, so that a few long jobs slow the others and stop none.
const FEWEST_GENERATORS: usize = 4;
/// Each upload may take a few times its 25 MB while it is read.
const UPLOADS: usize = 2;

pub struct Workers {
    generators: ThreadPool,
    painters: ThreadPool,
    uploads: Semaphore,
    queues: Mutex<HashMap<Queue, Arc<tokio::sync::Mutex<()>>>>,
}

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Queue {
    Member(MemberId),
    Server(ServerId),
}

/// A place at the head of a member's queue and of their server's.
pub struct Turn<'a> {
    workers: &'a Workers,
    _member: Option<OwnedMutexGuard<()>>,
    _server: OwnedMutexGuard<()>,
}

impl Workers {
    pub fn new(generators: Option<usize>) -> Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            generators: pool(
                "generator",
                generators.unwrap_or(cores.max(FEWEST_GENERATORS)),
            )?,
            painters: pool("painter", cores)?,
            uploads: Semaphore::new(UPLOADS),
            queues: Mutex::default(),
        })
    }

    pub async fn turn(&self, actor: &Actor) -> Result<Turn<'_>> {
        // Always the member's first, so that two jobs cannot wait for each other.
        let member = match actor.member {
            MemberId::NOBODY => None,
            member => Some(self.wait_in(Queue::Member(member)).await?),
        };
        Ok(Turn {
            workers: self,
            _member: member,
            _server: self.wait_in(Queue::Server(actor.place.server)).await?,
        })
    }

    async fn wait_in(&self, queue: Queue) -> Result<OwnedMutexGuard<()>> {
        let queue = self.queue(queue);
        if Arc::strong_count(&queue) > WAITING_IN_QUEUE {
            return Err(Error::Busy);
        }
        Ok(queue.lock_owned().await)
    }

    /// Waits only for the member, and is never busy: a list that was refused for a full queue must still be kept.
    pub async fn pack<T: Send + 'static>(
        &self,
        member: MemberId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _member = self.queue(Queue::Member(member)).lock_owned().await;
        run_on(&self.generators, work).await
    }

    fn queue(&self, queue: Queue) -> Arc<tokio::sync::Mutex<()>> {
        lock(&self.queues).entry(queue).or_default().clone()
    }

    pub async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        run_on(&self.painters, work).await
    }

    pub fn prune(&self) {
        lock(&self.queues).retain(|_, queue| Arc::strong_count(queue) > 1);
    }
}

impl Turn<'_> {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        run_on(&self.workers.generators, work).await
    }

    /// To be held from before a download until its bytes are dropped.
    pub async fn upload_permit(&self) -> Result<SemaphorePermit<'_>> {
        self.workers.uploads.acquire().await.map_err(Error::fault)
    }
}

fn pool(name: &'static str, threads: usize) -> Result<ThreadPool> {
    // A panic in a library that parses users' files ends the job, not the program.
    let builder = ThreadPoolBuilder::new()
        .num_threads(threads)
        .thread_name(move |_| name.into())
        .panic_handler(drop);
    // On Linux a thread has its own niceness, so a guess need not wait for a busy core.
    #[cfg(target_os = "linux")]
    let builder = builder.start_handler(|_| rustix::process::nice(10).map_or((), drop));
    builder.build().map_err(Error::fault)
}

async fn run_on<T: Send + 'static>(
    pool: &ThreadPool,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = tokio::sync::oneshot::channel();
    pool.spawn_fifo(move || drop(sender.send(work())));
    receiver.await.map_err(|_| Error::fault("a job panicked"))
}
