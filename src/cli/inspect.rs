//! `words`, `cells` and `languages`: how the program sees a list, a word and its languages.

use std::path::PathBuf;
use std::sync::Arc;

use super::list::{Input, Reading};
use super::{Outcome, one_of, print, remark};
use crate::compose::admit;
use crate::language::Language;
use crate::text::{Fit, Guess, Keys, Medium, Strictness, Word};
use crate::vocabulary::Lexicon;
use crate::wordlist::{Conversion, Encoding, lone_word};

#[derive(clap::Args)]
pub struct WordsArguments {
    /// A word list or a puzzle file, or - for standard input
    list: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Print every field of each entry, as a line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct CellsArguments {
    /// The words to cut into cells
    #[arg(required = true)]
    words: Vec<String>,
    /// The words' language, by tag or name; without it, the script decides
    #[arg(long, short)]
    language: Option<String>,
    /// Exit with 0 if this text is accepted for the word, read as an entry of a list, and otherwise with 1
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    guess: Option<String>,
    /// Overrule the detection of Zawgyi, or convert Nepali typed in Preeti
    #[arg(long, value_parser = one_of(&Encoding::NAMES))]
    encoding: Option<Encoding>,
}

pub fn words(lexicon: &Lexicon, arguments: &WordsArguments) -> Outcome {
    let words: Vec<Word> = match arguments.reading.read(lexicon, &arguments.list, &[])? {
        Input::Puzzle(puzzle) => puzzle
            .answers
            .iter()
            .map(|answer| answer.word.clone())
            .collect(),
        Input::List(list, _) => {
            list.words
                .iter()
                .filter_map(|word| admit(&list.language, word).err())
                .for_each(remark);
            list.words
        }
    };
    let line = |word: &Word| match arguments.json {
        true => Ok(serde_json::to_string(word)? + "\n"),
        false => Ok(format!("{}\t{}\n", word.spelling, word.clue)),
    };
    print(words.iter().map(line).collect::<Outcome<String>>()?)
}

pub fn cells(lexicon: &Lexicon, arguments: &CellsArguments) -> Outcome {
    let spellings = || arguments.words.iter().map(String::as_str);
    let language = match &arguments.language {
        Some(name) => lexicon.languages.find(name)?,
        None => lexicon
            .languages
            .for_script(crate::language::main_script(spellings()), None),
    };
    let (conversion, note) = Conversion::choose(arguments.encoding, &language, spellings());
    note.into_iter().for_each(remark);
    let converted: Vec<String> = spellings()
        .map(|spelling| conversion.apply(spelling))
        .collect();
    if let Some(typed) = &arguments.guess {
        return judge(lexicon, &language, &converted, typed);
    }
    let line = |spelling: &String| Ok(Word::new(&language, spelling, "")?.cells.join("|") + "\n");
    print(converted.iter().map(line).collect::<Outcome<String>>()?)
}

fn judge(lexicon: &Lexicon, language: &Arc<Language>, entries: &[String], typed: &str) -> Outcome {
    let guess = Guess::new(language, typed, Strictness::default(), Medium::Form);
    let mut fits = Vec::new();
    for entry in entries {
        let mut word = lone_word(language, entry)?;
        lexicon.vocabulary(language).complete(&mut word);
        let keys = Keys::new(language, &word);
        fits.extend(
            guess
                .as_ref()
                .and_then(|guess| keys.fit_with_clue(guess, &word.clue)),
        );
    }
    match fits.into_iter().min() {
        Some(fit) if fit.is_right() => print("accepted\n"),
        Some(Fit::Close(_)) => Err("not accepted, but close".into()),
        _ => Err("not accepted".into()),
    }
}

pub fn languages(lexicon: &Lexicon) -> Outcome {
    let line = |language| {
        let words = lexicon.vocabulary(language).terms.len();
        format!(
            "{}\t{}\t{}\t{words} words\n",
            language.tag, language.name, language.native
        )
    };
    print(lexicon.languages.all().map(line).collect::<String>())
}
