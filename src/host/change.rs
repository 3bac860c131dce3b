//! What a front end must show without being asked.

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::oneshot;

use super::{DailyPost, DailyResults, Delivery, Host, LiveGame, Reminded, WordsDue};

pub type Changes = UnboundedReceiver<Change>;

pub enum Change {
    /// A shared game has moved on from what its board shows.
    Moved(Arc<LiveGame>),
    /// A shared game's board is wrong although no move was made.
    Altered(Arc<LiveGame>),
    /// A daily is to be posted. The host waits to hear how that went.
    DailyDue(Box<DailyPost>, oneshot::Sender<Delivery>),
    /// A daily's post should list these finishers. Unless the host hears back, it asks again later.
    Results(Box<DailyResults>, oneshot::Sender<()>),
    /// A member is to be reminded. The host does not ask again.
    WordsDue(Box<WordsDue>, oneshot::Sender<Reminded>),
}

impl Host {
    /// One that nobody hears is not lost: what has been shown is stored, and the timer announces the rest.
    pub(super) fn announce(&self, change: Change) {
        self.changes.send(change).ok();
    }
}
