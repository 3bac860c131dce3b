//! The command line. Results go to standard output and remarks to standard error; a refusal exits
//! with 1 and a wrong call with 2.

mod database;
mod doctor;
mod inspect;
mod levels;
mod list;
mod make;
mod process;
mod serve;
mod site;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::config::Config;
use crate::puzzle::Kind;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Crosswords and word searches in any writing system, for Discord, paper and the web.
///
/// With no command: the bot if DISCORD_TOKEN is set, and otherwise the sandbox.
#[derive(Parser)]
#[command(name = "crossglot", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A TOML file of settings; languages/ and alphabets.json beside it are read too
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot, with DISCORD_TOKEN and DATABASE_URL from the environment
    Run,
    /// Check the token, the application and the database, and say how to mend what is wrong
    Doctor(doctor::Arguments),
    /// Try the bot in a browser, without a token
    Sandbox(serve::SandboxArguments),
    /// Make a crossword, or convert an .ipuz or .puz file
    #[command(mut_args(make::hiding(&make::WORD_SEARCH_ONLY)))]
    Crossword(make::Arguments),
    /// Make a word search
    #[command(mut_args(make::hiding(&make::CROSSWORD_ONLY)))]
    Wordsearch(make::Arguments),
    /// Make a static site of numbered puzzles, from easy to hard
    Levels(levels::Arguments),
    /// Show how a list is read: a spelling, a tab and a clue on each line
    Words(inspect::WordsArguments),
    /// Show the cells of words, or judge a guess
    Cells(inspect::CellsArguments),
    /// List the languages
    Languages,
    /// Write a snapshot of the SQLite database, also while the bot runs
    Backup {
        /// The file to write, which must not exist yet
        file: PathBuf,
    },
    /// Copy the SQLite database at DATABASE_URL into an empty database, such as PostgreSQL
    CopyDatabase {
        /// Where to, as postgres://USER@HOST/DATABASE
        url: String,
    },
}

/// Runs the `crossglot` program. Not part of the library's interface.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            remark(error);
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Outcome {
    let config = Config::load(arguments.config.as_deref())?;
    let lexicon = config.lexicon()?;
    match arguments.command {
        Some(Command::Crossword(arguments)) => make::run(&lexicon, Kind::Crossword, &arguments),
        Some(Command::Wordsearch(arguments)) => make::run(&lexicon, Kind::WordSearch, &arguments),
        Some(Command::Levels(arguments)) => levels::run(&lexicon, &arguments),
        Some(Command::Words(arguments)) => inspect::words(&lexicon, &arguments),
        Some(Command::Cells(arguments)) => inspect::cells(&lexicon, &arguments),
        Some(Command::Doctor(arguments)) => doctor::run(&config, &arguments),
        Some(Command::Languages) => inspect::languages(&lexicon),
        Some(Command::Backup { file }) => database::back_up(&file),
        Some(Command::CopyDatabase { url }) => database::copy(&url),
        Some(Command::Sandbox(arguments)) => serve::sandbox(config, lexicon, &arguments),
        None if process::variable("DISCORD_TOKEN").is_none() => {
            serve::sandbox(config, lexicon, &Default::default())
        }
        Some(Command::Run) | None => serve::bot(config, lexicon),
    }
}

/// A reader that has gone away, as `head` does, is no fault.
fn print(output: impl AsRef<[u8]>) -> Outcome {
    match std::io::stdout().lock().write_all(output.as_ref()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn remark(text: impl std::fmt::Display) {
    // There is nowhere left to report a failure to report.
    writeln!(std::io::stderr(), "{text}").ok();
}

/// Parses one of an enum's names.
fn one_of<T: Copy + Send + Sync + 'static>(
    names: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    let value = |name: String| {
        names
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, value)| *value)
            .ok_or("unknown name")
    };
    PossibleValuesParser::new(names.iter().map(|(name, _)| *name)).try_map(value)
}
