//! A daily's post: what it says, sending it, and its results.

mod announcement;
mod card;
mod post;
mod results;

pub use card::card;
pub use post::post;
pub use results::show_results;
