//! Every call to Discord goes through here, for a time-out and a bounded retry.

use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::{DiscordJsonError, HttpError};

use crate::host::Error;
use crate::locale::{Phrase, phrase};

/// Also bounds serenity's rate limiter, which would wait and retry for ever.
const TIME_OUT: Duration = Duration::from_secs(20);
const PAUSES: [Duration; 3] = [
    Duration::from_millis(200),
    Duration::from_secs(1),
    Duration::from_secs(4),
];
/// Only behind a proxy does a 429 reach us, and serenity then drops its `Retry-After`. These wait
/// out the usual buckets.
const RATE_LIMIT_PAUSES: [Duration; 3] = [
    Duration::from_millis(2500),
    Duration::from_secs(6),
    Duration::from_secs(12),
];

pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MEMBER: isize = 10007;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_USER: isize = 10013;
    pub const TOO_MANY_OLD_EDITS: isize = 30046;
    pub const ALREADY_ACKNOWLEDGED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;
    pub const CANNOT_MESSAGE_USER: isize = 50007;
    pub const MISSING_PERMISSIONS: isize = 50013;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const THREAD_EXISTS: isize = 160_004;
}

/// Holds no URL, because an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Asking again would get the same answer, and too many of these get an address banned.
    #[error("Discord refused with {status}, code {code}: {message}")]
    Refused {
        status: u16,
        code: isize,
        message: String,
    },
    #[error("Discord did not answer: {0}")]
    Unavailable(String),
}

impl Failure {
    pub fn code(&self) -> Option<isize> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Unavailable(_) => None,
        }
    }

    /// For the person who might mend it.
    pub fn explanation(&self) -> Phrase {
        match self {
            Self::Refused {
                code: code::UNKNOWN_CHANNEL,
                ..
            } => phrase!("channel-gone"),
            Self::Refused { status: 403, .. } => phrase!("post-forbidden"),
            Self::Refused { message, .. } => phrase!("post-refused", reason = message),
            Self::Unavailable(_) => phrase!("discord-unavailable"),
        }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::fault(failure)
    }
}

/// The call must be safe to repeat, since a lost reply may hide a success.
pub async fn send<T, F: Future<Output = serenity::Result<T>>>(
    call: impl Fn() -> F,
) -> Result<T, Failure> {
    let mut attempt = 0;
    loop {
        let (pauses, reason) = match tokio::time::timeout(TIME_OUT, call()).await {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(response)))) => {
                match (response.status_code.as_u16(), response.error.code) {
                    (429, code) if code != code::TOO_MANY_OLD_EDITS => {
                        (RATE_LIMIT_PAUSES, "rate limited".to_owned())
                    }
                    (status @ 500.., _) => (PAUSES, format!("status {status}")),
                    (status, code) => {
                        return Err(Failure::Refused {
                            status,
                            code,
                            message: describe(&response.error),
                        });
                    }
                }
            }
            Ok(Err(serenity::Error::Http(HttpError::Request(error)))) => {
                (PAUSES, error.without_url().to_string())
            }
            // The call went through, and its repeat may get a reply that can be read.
            Ok(Err(serenity::Error::Json(_))) => (PAUSES, "its reply could not be read".to_owned()),
            Ok(Err(error)) => {
                return Err(Failure::Refused {
                    status: 0,
                    code: 0,
                    message: error.to_string(),
                });
            }
            Err(_) => (PAUSES, "timed out".to_owned()),
        };
        tokio::time::sleep(*pauses.get(attempt).ok_or(Failure::Unavailable(reason))?).await;
        attempt += 1;
    }
}

/// For a call whose reply is not needed, so that one which cannot be read is a success.
pub async fn send_unread<T, F: Future<Output = serenity::Result<T>>>(
    call: impl Fn() -> F,
) -> Result<(), Failure> {
    send(|| {
        call().map(|outcome| match outcome {
            Ok(_) | Err(serenity::Error::Json(_)) => Ok(()),
            Err(error) => Err(error),
        })
    })
    .await
}

/// For a caller who has another way and would rather not wait.
pub async fn within<T>(
    patience: Duration,
    sending: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    let timed_out = |_| Err(Failure::Unavailable("timed out".into()));
    tokio::time::timeout(patience, sending)
        .await
        .unwrap_or_else(timed_out)
}

/// A refused body's own message is only "Invalid Form Body", so each field at fault is named too.
fn describe(error: &DiscordJsonError) -> String {
    let mut parts = vec![error.message.clone()];
    parts.extend(
        error
            .errors
            .iter()
            .map(|field| format!("{}: {}", field.path, field.message)),
    );
    parts.join("; ")
}

#[cfg(test)]
mod tests;
