//! YAML records.

use std::sync::LazyLock;

use regex::Regex;
use serde_saphyr::options::DuplicateKeyPolicy;

use super::node::Node;
use crate::limits::{JSON_VALUES, MEGABYTE};
use crate::text::pattern;

/// An indented key, or an item in brackets. Flat YAML is a typed list, in which `#` is no comment.
static NESTING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^ +[^\n:]+:(?: |$)|^ *- [\[{]|: [\[{].*[\]}]$|:\n *- .*: "));

pub fn looks_like(text: &str) -> bool {
    NESTING.is_match(text)
}

/// `None` for text that is not YAML, or that is past its limits.
pub fn parse(text: &str) -> Option<Node> {
    if text.len() > 4 * MEGABYTE {
        return None;
    }
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! { max_nodes: 2 * JSON_VALUES, max_aliases: 0 },
        duplicate_keys: DuplicateKeyPolicy::PassThrough,
        // `no` and `on` are words.
        strict_booleans: true,
    };
    let mut documents: Vec<Node> = serde_saphyr::from_multiple_with_options(text, options).ok()?;
    match documents.len() {
        1 => documents.pop(),
        _ => Some(Node::List(documents)),
    }
}
