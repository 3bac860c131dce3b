//! `words`, `cells` and `languages`: how the program sees a list, a word and its languages.

use std::path::PathBuf;

use super::list::{Input, Reading};
use super::{Outcome, one_of, print, remark};
use crate::compose::admit;
use crate::text::{Guess, Keys, Word};
use crate::vocabulary::Lexicon;
use crate::wordlist::{Conversion, Encoding};

#[derive(clap::Args)]
pub struct WordsArguments {
    /// A word list or a puzzle file, or - for standard input
    list: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Args)]
pub struct CellsArguments {
    /// The words to cut into cells
    #[arg(required = true)]
    words: Vec<String>,
    /// The words' language, by tag or name; without it, the script decides
    #[arg(long, short)]
    language: Option<String>,
    /// Exit with 0 if this text is accepted for the word, and otherwise with 1
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    guess: Option<String>,
    /// Overrule the detection of Zawgyi, or convert Nepali typed in Preeti
    #[arg(long, value_parser = one_of(&Encoding::NAMES))]
    encoding: Option<Encoding>,
}

pub fn words(lexicon: &Lexicon, arguments: &WordsArguments) -> Outcome {
    let words = match arguments.reading.read(lexicon, &arguments.list)? {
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
    print(
        words
            .iter()
            .map(|word| format!("{}\t{}\n", word.spelling, word.clue))
            .collect::<String>(),
    )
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
    let words: Vec<Word> = spellings()
        .map(|spelling| Word::new(&language, &conversion.apply(spelling), ""))
        .collect::<Result<_, _>>()?;
    let Some(typed) = &arguments.guess else {
        return print(
            words
                .iter()
                .map(|word| word.cells.join("|") + "\n")
                .collect::<String>(),
        );
    };
    let guess = Guess::new(&language, typed, Default::default());
    if guess.is_some_and(|guess| {
        words
            .iter()
            .any(|word| Keys::new(&language, word).accept(&guess))
    }) {
        return print("accepted\n");
    }
    Err("not accepted".into())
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
