//! The ways in which a request can fail.

use crate::locale::Phrase;
use crate::wordlist::Preview;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The member reads it in their language.
    #[error(transparent)]
    Refused(#[from] Phrase),
    /// The member must say which of these ways to read their list is right.
    #[error("the list can be read in several ways")]
    Ambiguous(Vec<Preview>),
    /// The server's queue is full. Unlike a refusal, it passes.
    #[error("too many jobs are waiting")]
    Busy,
    /// It is logged, and answered in general terms.
    #[error(transparent)]
    Fault(Box<dyn std::error::Error + Send + Sync>),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn fault(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Fault(error.into())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::fault(error)
    }
}
