//! Word searches, with filler of the words' own language.

use super::choose::Pool;
use super::{Arrangement, Composer, Source, answer};
use crate::language::script_of;
use crate::locale::phrase;
use crate::puzzle::Direction;
use crate::puzzle::wordsearch::{self, Problem};
use crate::text;
use crate::vocabulary::{Level, Spellings, Symbol, Vocabulary};

/// The commonest terms, whose cells stand for the language's natural frequencies.
const FILLER_TERMS: usize = 1500;

pub(super) fn make(composer: &mut Composer<'_>) -> Arrangement {
    let (job, vocabulary) = (composer.job, composer.vocabulary());
    let Pool { mut words, wanted } = composer.pool(false)?;
    if words.len() > wanted {
        let longest = job
            .recipe
            .size
            .map_or(crate::limits::WORD_SEARCH_SIDE, |size| size.longer_side());
        words.sort_by_key(|word| word.cells.len() > longest);
        words.truncate(wanted);
    }
    let mut spellings = Spellings::default();
    for word in &words {
        spellings.push(&word.cells);
    }
    for word in vocabulary.blocked.iter().chain(&job.blocked) {
        spellings.push_text(&job.language, word);
    }
    let filler = filler(&vocabulary, &mut spellings, words.len());
    let all: Vec<&[Symbol]> = spellings.words().collect();
    let (symbols, blocked) = all.split_at(words.len());
    // No grid of an alphabet can avoid a word of one or two letters, and no reader would notice one.
    let is_noticeable = |word: &&[Symbol]| {
        word.len() > 2 || word.iter().any(|&symbol| spellings.cell(symbol).len() > 2)
    };
    let blocked: Vec<&[Symbol]> = blocked.iter().copied().filter(is_noticeable).collect();
    let directions = match job.recipe.level.unwrap_or(Level::Medium) {
        Level::Easy => &Direction::ALL[..2],
        Level::Medium => &Direction::ALL[..4],
        Level::Hard => &Direction::ALL,
    };
    let problem = Problem {
        words: symbols,
        size: job.recipe.size,
        directions,
        filler: &filler,
        blocked: &blocked,
    };
    let mut found = wordsearch::make(&problem, &mut composer.dice)
        .ok_or_else(|| phrase!("word-search-unfillable"))?;
    composer.note_missing(&words, wanted, &found.seats, found.size);
    if found.seats.is_empty() || (found.seats.len() < 2 && !matches!(job.source, Source::List(_))) {
        return Err(phrase!("too-few-words"));
    }
    // The order of hiding would tell the longest words, and of the grid their places.
    found.seats.sort_by_key(|seat| seat.word);
    let row = |symbols: &[Symbol]| {
        symbols
            .iter()
            .map(|&symbol| Some(spellings.cell(symbol).to_owned()))
            .collect()
    };
    let answers = found
        .seats
        .iter()
        .map(|seat| answer(words[seat.word].clone(), seat))
        .collect();
    Ok((
        found.cells.chunks(found.size.width).map(row).collect(),
        answers,
    ))
}

/// The language's cells, and the list's own as a third of the mix, so that no answer stands out.
fn filler(vocabulary: &Vocabulary, spellings: &mut Spellings, words: usize) -> Vec<Symbol> {
    let language = &vocabulary.language;
    let own: Vec<Symbol> = spellings.words().take(words).flatten().copied().collect();
    let script = |cell: &str| cell.chars().find_map(script_of);
    let scripts: Vec<_> = own
        .iter()
        .map(|&symbol| script(spellings.cell(symbol)))
        .collect();
    // A Japanese list in kanji needs kanji around it, and one in kana needs kana.
    let forms = vocabulary.terms.iter().take(FILLER_TERMS).flat_map(|term| {
        let written = term.grid_form(language);
        [written]
            .into_iter()
            .chain((written != term.spelling).then_some(term.spelling))
    });
    let mut cells: Vec<String> = forms
        .flat_map(|form| text::cut(language, form).cells)
        .filter(|cell| scripts.contains(&script(cell)))
        .collect();
    cells.extend(
        language
            .alphabet
            .iter()
            .flat_map(|symbol| text::cut(language, &symbol.to_string()).cells)
            .filter(|cell| crate::typeset::first_uncovered(cell).is_none()),
    );
    if cells.is_empty() && scripts.contains(&Some("Latn")) {
        cells.extend(('A'..='Z').map(String::from));
    }
    let mut filler: Vec<Symbol> = cells.iter().map(|cell| spellings.intern(cell)).collect();
    filler.extend(own.iter().cycle().take(own.len().max(filler.len() / 2)));
    filler
}
