//! What a call to the REST API carries, and what it can be answered with.

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::Value;

pub const TOKEN: &str = "sandbox";

/// An HTTP status and one of Discord's error codes.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
}

pub const fn refusal(status: u16, code: u32) -> Refusal {
    Refusal { status, code }
}

/// A request that no correct bot would make.
pub const MALFORMED: Refusal = refusal(400, 50035);
pub const UNKNOWN_MESSAGE: Refusal = refusal(404, 10008);

pub type Answer = Result<Option<Value>, Refusal>;

#[derive(Default)]
pub struct Body {
    pub json: Value,
    pub files: Vec<(String, Bytes)>,
}
