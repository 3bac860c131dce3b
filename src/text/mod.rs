//! From a spelling to its cells and its guess key.
//!
//! An answer has three forms: the spelling that is shown, the cells that cross and are drawn, and
//! a looser key that guesses are compared by. Keys are compared whole, because हिन्दी and हिंदी
//! are one word with different cells.

mod cells;
mod decoys;
mod everyday;
mod fold;
mod guess;
pub mod hangul;
mod keys;
mod normal;
mod pattern;
mod pinyin;
pub mod preeti;
mod reading;
mod romaji;
mod slip;
mod word;
pub mod zawgyi;

pub use cells::{cut, is_plain_ascii};
pub use decoys::{lookalikes_of, usual_cells};
pub use fold::{is_latin, is_own_key, key, lower_case, marked};
pub use guess::{Guess, Medium, Strictness};
pub use keys::{Fit, Keys};
pub use normal::{ascii_digits, is_ignorable, is_mark, lookalikes, nfc, without_bidi_controls};
pub use pattern::pattern;
pub use reading::{could_spell, is_label};
pub use romaji::romaji_of;
pub use slip::{Slip, odd_cell};
pub use word::Word;

#[cfg(test)]
mod tests;
