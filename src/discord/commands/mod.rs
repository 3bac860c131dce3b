//! The slash commands. A new one is a file here and a line in `table.rs`.

pub mod answer;
mod command;
pub mod daily;
pub mod deck;
mod define;
pub mod forget;
mod guess;
mod help;
pub mod hint;
pub mod homework;
pub mod homework_report;
mod leaderboard;
pub mod matches;
pub mod play;
pub mod practice;
mod print;
pub mod puzzle;
pub mod remind;
pub mod round;
pub mod settings;
mod settings_view;
pub mod spell;
mod stats;
mod suggest;
mod table;

pub use suggest::suggest;
pub use table::{definitions, find, names};
