//! Crosswords and word searches in any writing system.
//!
//! The library offers three steps: read [`Words`], make a [`Puzzle`], and render it in a [`Format`].
//!
//! ```
//! use crossglot::{Format, Options, Puzzle, Words};
//!
//! let list = "မြန်မာ: a country\nရန်ကုန်: its largest city";
//! let words = Words::read(list.as_bytes(), Some("Burmese"))?;
//! let mut options = Options::default();
//! options.seed = 7;
//! let puzzle = Puzzle::crossword(&words, &options)?;
//! assert!(puzzle.render(Format::Png)?.starts_with(b"\x89PNG"));
//! # Ok::<(), crossglot::Error>(())
//! ```

// A module imports only from the groups above its own. A test reads this list and holds it to that.
mod id;
mod limits;
mod locale;

mod language;

mod text;

mod typeset;

mod vocabulary;

mod puzzle;
mod wordlist;

mod compose;
mod game;

mod render;

// From here on, modules may have effects: files, the clock, the database and the network.
mod config;
mod upload;

mod api;
mod store;

mod host;

mod discord;

mod sandbox;

mod cli;

pub use api::{Error, Options, Puzzle, Words};
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use puzzle::symmetric::Style;
pub use render::Format;
pub use vocabulary::Level;
