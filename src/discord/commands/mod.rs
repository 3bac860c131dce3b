//! The slash commands. A new one is a file here and a line in `table.rs`.

mod command;
pub mod daily;
pub mod deck;
mod define;
pub mod forget;
mod help;
mod leaderboard;
pub mod play;
mod practice;
mod print;
pub mod puzzle;
pub mod settings;
mod stats;
mod suggest;
mod table;

pub use suggest::suggest;
pub use table::{definitions, find, names};
