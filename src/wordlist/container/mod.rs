//! Formats that say themselves where each field begins.

pub mod anki;
pub mod archive;
pub mod json;
mod node;
pub mod ods;
pub mod records;
pub mod workbook;
pub mod xls;
pub mod xlsx;
pub mod yaml;

pub use anki::html_to_text;
pub use json::{FileOptions, parse_json};
pub use node::Node;
