//! Turns a word list into a worksheet with its key: `cargo run --example worksheet -- LIST OUT.pdf`.

use crossglot::{Format, Options, Puzzle, Words};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, list, out] = &arguments[..] else {
        return Err("give a word list and the name of a PDF".into());
    };
    let puzzle = Puzzle::crossword(
        &Words::read(&std::fs::read(list)?, None)?,
        &Options::default(),
    )?;
    puzzle.notes().iter().for_each(|note| eprintln!("{note}"));
    Ok(std::fs::write(out, puzzle.render_with_key(Format::Pdf)?)?)
}
