//! The slash commands. A new one is a file here and a line in `table.rs`.

pub mod answer;
mod command;
pub mod daily;
pub mod deck;
mod define;
pub mod forget;
mod help;
pub mod hint;
mod leaderboard;
pub mod play;
mod practice;
mod print;
pub mod puzzle;
pub mod settings;
pub mod spell;
mod stats;
mod suggest;
mod table;

pub use suggest::suggest;
pub use table::{definitions, find, names};
