//! Text as positioned glyphs of the bundled fonts. All measures are in ems, with y pointing up.

mod cell;
mod fonts;
mod paragraph;
mod shape;
mod subset;

pub use cell::cell;
pub use fonts::{Face, first_uncovered, is_emoji};
pub use paragraph::{is_right_to_left, line, paragraph};
pub use shape::{Ink, Line, Run};
pub use subset::subsets;
