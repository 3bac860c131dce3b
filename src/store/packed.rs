//! JSON that is deflated, and then written in base64 because the schema has no column of bytes.

use std::io::{BufWriter, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, parse};

pub fn pack(value: &impl Serialize) -> Result<String> {
    let mut deflater = BufWriter::new(DeflateEncoder::new(Vec::new(), Compression::default()));
    serde_json::to_writer(&mut deflater, value).map_err(std::io::Error::from)?;
    let deflated = deflater
        .into_inner()
        .map_err(std::io::Error::from)?
        .finish()?;
    Ok(BASE64_STANDARD.encode(deflated))
}

pub fn unpack<T: DeserializeOwned>(text: &str) -> Result<T> {
    let deflated = BASE64_STANDARD
        .decode(text)
        .map_err(|error| sqlx::Error::Decode(error.into()))?;
    let mut json = String::new();
    DeflateDecoder::new(&deflated[..]).read_to_string(&mut json)?;
    parse(&json)
}
