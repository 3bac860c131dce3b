//! From a spelling to its cells and its guess key.
//!
//! An answer has three forms: the spelling that is shown, the cells that cross and are drawn, and
//! a looser key that guesses are compared by. Keys are compared whole, because हिन्दी and हिंदी
//! are one word with different cells.

mod cells;
mod fold;
pub mod hangul;
mod normal;
pub mod preeti;
mod romaji;
mod word;
pub mod zawgyi;

pub use cells::{cut, is_plain_ascii};
pub use fold::{is_own_key, key, lower_case};
pub use normal::{ascii_digits, is_ignorable, is_mark, lookalikes, nfc, without_bidi_controls};
pub use word::{Guess, Keys, Strictness, Word};

#[cfg(test)]
mod tests;
