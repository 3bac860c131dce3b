//! Scores every way to read a list on a sample of it, and reads it whole in the best.

use super::column::{Column, columns};
use super::outline::Outline;
use super::reshape::Reshape;
use super::roles::Roles;
use super::score::Judge;
use super::source::{Proposal, Source};
use super::table::{self, Style, share};
use super::{Encoding, Hints, Preview, Sheet, WordList, abridged, entries};
use crate::limits::DECK_WORDS;
use crate::locale::{Phrase, phrase};
use crate::text::Word;
use crate::vocabulary::Lexicon;

/// Of a table's columns, those that are tried as its answers.
const ANSWER_COLUMNS: usize = 3;
/// The most that are offered.
const WAYS: usize = 4;

/// The first rows of one table that the list may be.
struct Sample<'a> {
    source: &'a Source<'a>,
    reshape: Reshape,
    prior: f32,
    outline: Outline,
}

struct Way<'a> {
    score: f32,
    sample: &'a Sample<'a>,
    columns: &'a [Column<'a>],
    answers: &'a Column<'a>,
    clues: Option<&'a Column<'a>>,
}

/// A way, with what it makes of its first rows.
struct Tried<'a> {
    way: Way<'a>,
    roles: Roles,
    words: Vec<Word>,
}

impl Sheet {
    pub fn read(&self, lexicon: &Lexicon, hints: &Hints) -> Result<WordList, Phrase> {
        let hints = &self.completed(lexicon, hints)?;
        let judge = Judge { lexicon, hints };
        let glossary = lexicon.languages.glossary();
        let sources = self.sources(hints.sheet.as_deref(), glossary)?;
        let samples = samples(&judge, &sources)?;
        let columns: Vec<_> = samples
            .iter()
            .map(|sample| columns(&sample.outline, glossary))
            .collect();
        let ways_of =
            |judge: &Judge<'_>, index: usize| ways(judge, &samples[index], &columns[index]);
        let mut tables: Vec<usize> = (0..samples.len()).collect();
        if hints.column.or(hints.clue_column).is_some() {
            // The user numbers the columns of the table that they see, however unlikely their choice.
            let unchosen = Hints {
                column: None,
                clue_column: None,
                ..hints.clone()
            };
            let unchosen = Judge {
                lexicon,
                hints: &unchosen,
            };
            let best = |index: usize| {
                ways_of(&unchosen, index)
                    .iter()
                    .map(|way| way.score)
                    .fold(f32::MIN, f32::max)
            };
            let scored = tables
                .iter()
                .filter(|&&index| !ways_of(&judge, index).is_empty())
                .map(|&index| (best(index), index));
            tables = Vec::from_iter(
                scored
                    .min_by(|a, b| b.0.total_cmp(&a.0))
                    .map(|(_, index)| index),
            );
        }
        let best = best_different(
            &judge,
            tables
                .into_iter()
                .flat_map(|index| ways_of(&judge, index))
                .collect(),
        );
        let taken = best
            .get(hints.way.unwrap_or(0))
            .ok_or_else(|| nothing_to_read(hints, best.len()))?;
        let mut list = read_whole(&judge, taken)?;
        list.notes.splice(0..0, self.remarks(hints, taken));
        list.ways = best
            .iter()
            .map(|tried| Preview::new(&tried.words))
            .collect();
        if hints.way.is_none() && hints.column.is_none() {
            list.likely_ways = count_likely(&judge, &taken.way, &best);
        }
        Ok(list)
    }

    /// With the language that the file or the encoding implies.
    fn completed(&self, lexicon: &Lexicon, hints: &Hints) -> Result<Hints, Phrase> {
        let mut hints = hints.clone();
        let preeti = (hints.encoding == Some(Encoding::Preeti)).then_some("ne");
        if hints.language.is_none() {
            hints.language = lexicon
                .languages
                .find_given(self.settings.language.as_deref().or(preeti))?;
        }
        Ok(hints)
    }

    /// On what was chosen for the user.
    fn remarks(&self, hints: &Hints, Tried { way, roles, .. }: &Tried<'_>) -> Vec<Phrase> {
        let Sample {
            source, outline, ..
        } = way.sample;
        let mut notes = Vec::new();
        if self.sheets().count() > 1 && hints.sheet.is_none() {
            notes.push(phrase!("note-sheet", name = source.name()));
        }
        notes.extend(roles.unused.iter().copied().map(unused));
        if hints.language.is_none() {
            notes.push(phrase!(
                "note-language-assumed",
                language = roles.language.as_argument()
            ));
        }
        let is_stated = hints.column.is_some() || !outline.header.is_empty();
        if way
            .clues
            .is_some_and(|clues| clues.index < way.answers.index)
            && !is_stated
        {
            notes.push(phrase!("note-swapped"));
        } else if matches!(source, Source::Text(_, layout) if layout.takes_first_word()) {
            notes.push(phrase!("note-first-word-is-answer"));
        }
        notes
    }
}

fn samples<'a>(judge: &Judge<'_>, sources: &'a [Proposal<'a>]) -> Result<Vec<Sample<'a>>, Phrase> {
    let glossary = judge.lexicon.languages.glossary();
    let mut samples = Vec::new();
    for (source, prior) in sources {
        let table = source.sample()?;
        samples.extend(Reshape::ALL.into_iter().filter_map(|reshape| {
            let outline = Outline::new(&reshape.apply(table.clone(), glossary)?, glossary);
            Some(Sample {
                source,
                reshape,
                prior: prior + reshape.prior(),
                outline,
            })
        }));
    }
    Ok(samples)
}

/// Each likely column of answers with each column of clues, and with none.
fn ways<'a>(judge: &Judge<'_>, sample: &'a Sample<'a>, columns: &'a [Column<'a>]) -> Vec<Way<'a>> {
    let Hints {
        column,
        clue_column,
        ..
    } = *judge.hints;
    let may_hold_answers = |own: &&Column<'_>| match column {
        Some(column) => own.index == column,
        None => ![clue_column, sample.outline.numbering].contains(&Some(own.index)),
    };
    let unclued = |answers| Way {
        score: sample.prior + judge.answers(&sample.outline, answers, columns),
        sample,
        columns,
        answers,
        clues: None,
    };
    let mut likely: Vec<Way<'_>> = columns
        .iter()
        .filter(may_hold_answers)
        .map(unclued)
        .collect();
    likely.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut ways = Vec::new();
    for way in likely.into_iter().take(ANSWER_COLUMNS) {
        let may_hold_clues = |own: &&Column<'_>| {
            own.index != way.answers.index && clue_column.is_none_or(|column| own.index == column)
        };
        ways.extend(columns.iter().filter(may_hold_clues).map(|clues| Way {
            score: way.score + judge.clues(way.answers, clues, columns.len()),
            clues: Some(clues),
            ..way
        }));
        let score = way.score + judge.no_clues(columns);
        if clue_column.is_none() {
            ways.push(Way { score, ..way });
        }
    }
    ways
}

/// Many layouts give the same entries, and those are one choice to the user.
fn best_different<'a>(judge: &Judge<'_>, mut ways: Vec<Way<'a>>) -> Vec<Tried<'a>> {
    const ROWS: usize = 12;
    ways.sort_by(|a, b| b.score.total_cmp(&a.score));
    // After the close ones come the best table's other columns, which is what a user would try next.
    if let Some(&Way { score, sample, .. }) = ways.first() {
        let is_close = |way: &Way<'_>| score - way.score < margin(&sample.outline);
        ways.retain(|way| is_close(way) || way.answers.unsplit < 0.5);
        let is_beside = |way: &Way<'_>| std::ptr::eq(way.sample, sample) && way.clues.is_some();
        ways.sort_by_key(|way| !is_close(way) && !is_beside(way));
    }
    let mut best: Vec<Tried<'_>> = Vec::new();
    for way in ways.into_iter().take(4 * WAYS) {
        let roles = Roles::new(judge, way.columns, way.answers, way.clues);
        let rows = &way.sample.outline.rows;
        let words = entries::collect(judge, &rows[..rows.len().min(ROWS)], &roles)
            .map_or_else(|_| Vec::new(), |list| list.words);
        let differs = |better: &Tried<'_>| {
            let is_there = |word: &Word| better.words.iter().any(|own| is_alike(own, word));
            !words.is_empty() && share(&words, is_there) < 0.5
        };
        if best.iter().all(differs) {
            best.push(Tried { way, roles, words });
        }
        if best.len() == WAYS {
            break;
        }
    }
    best
}

/// More or less of the same clue is no other reading, but a clue where the better way has none is.
fn is_alike(better: &Word, other: &Word) -> bool {
    let has_more = !better.clue.is_empty() && other.clue.contains(&better.clue);
    better.cells == other.cells && (better.clue.contains(&other.clue) || has_more)
}

fn count_likely(judge: &Judge<'_>, first: &Way<'_>, best: &[Tried<'_>]) -> usize {
    let outline = &first.sample.outline;
    if judge.is_poor(outline, first.answers) {
        return best.len();
    }
    best.iter()
        .filter(|other| first.score - other.way.score < margin(outline))
        .count()
}

/// The lead that settles it. In a spreadsheet, the order of the columns is too weak a reason by itself.
fn margin(outline: &Outline) -> f32 {
    if outline.style == Style::Grid {
        1.1
    } else {
        0.5
    }
}

fn read_whole(judge: &Judge<'_>, Tried { way, roles, .. }: &Tried<'_>) -> Result<WordList, Phrase> {
    let glossary = judge.lexicon.languages.glossary();
    let table = way
        .sample
        .reshape
        .apply(way.sample.source.whole()?, glossary);
    let outline = Outline::new(&table.unwrap_or_default(), glossary);
    let mut list = entries::collect(judge, &outline.rows, roles)?;
    let is_late = |&index: &usize| {
        way.columns.iter().all(|column| column.index != index)
            && outline.rows.iter().any(|row| !row.field(index).is_empty())
    };
    list.notes
        .extend((0..table::width(&outline.rows)).filter(is_late).map(unused));
    list.notes.splice(0..0, outline.notes);
    match list.words.len() {
        0 => Err(phrase!("list-empty").with_details(abridged(list.notes))),
        count if count > DECK_WORDS => Err(super::too_many_words()),
        _ => Ok(list),
    }
}

fn unused(column: usize) -> Phrase {
    phrase!("note-column-unused", column = column + 1)
}

fn nothing_to_read(hints: &Hints, ways: usize) -> Phrase {
    match hints.column.max(hints.clue_column) {
        _ if ways > 0 => phrase!("no-such-way", count = ways),
        Some(column) => phrase!("no-such-column", column = column + 1),
        None => phrase!("list-empty"),
    }
}
