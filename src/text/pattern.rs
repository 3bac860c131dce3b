//! Regular expressions that are written in the source.

use regex::Regex;

/// Never for a user's text, since a bad pattern panics.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}
