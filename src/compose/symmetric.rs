//! Symmetric crosswords, from the vocabulary or a constructor's dictionary, around any theme words.

use super::{Arrangement, Composer, Source, answer};
use crate::locale::{Phrase, phrase, shorten};
use crate::puzzle::symmetric::{self, Candidate, Dictionary, Failure, Problem, Style};
use crate::puzzle::{Answer, Seat, Size, UnverifiedPuzzle};
use crate::text::{Word, is_plain_ascii};
use crate::vocabulary::{Level, Spellings, Term, lines};

/// More theme words than any grid could seat.
const THEMES: usize = 40;
/// An original clue is worth about half a level.
const BORROWED_CLUE_COST: u8 = 2;

/// A dictionary's scores run from 0 to 100.
const USUAL_SCORE: i32 = 50;

/// The words that may fill the grid. Their indices are those of `spellings`, where the themes follow.
struct FillWords<'a> {
    spellings: Spellings,
    candidates: Vec<Candidate>,
    ceilings: Vec<u8>,
    /// One of these two is empty.
    terms: &'a [Term],
    entries: Vec<&'a str>,
}

pub(super) fn make(composer: &mut Composer<'_>) -> Arrangement {
    let job = composer.job;
    let style = if job.recipe.style == Style::Freeform {
        Style::British
    } else {
        job.recipe.style
    };
    let size = job.pattern.as_ref().map_or_else(
        || size_for(style, job.recipe.size),
        |pattern| Ok(pattern.size),
    )?;
    let has_themes = !matches!(job.source, Source::Vocabulary) || job.recipe.topic.is_some();
    let mut themes = if has_themes {
        themes(composer)?
    } else {
        Vec::new()
    };
    let needs_vocabulary = has_themes || job.dictionary.is_none();
    let vocabulary = needs_vocabulary.then(|| composer.vocabulary());
    let all_terms = vocabulary.as_ref().map_or(&[][..], |loaded| &loaded.terms);
    let asked = themes.len();
    themes.retain(|word| (2..=size.longer_side()).contains(&word.cells.len()));
    let FillWords {
        mut spellings,
        mut candidates,
        ceilings,
        terms,
        entries,
    } = match &job.dictionary {
        Some(text) => from_dictionary(composer, text, size)?,
        None => from_vocabulary(composer, all_terms, style)?,
    };
    // A mini has so few good fills that the best would come again and again.
    if style == Style::Mini && job.pattern.is_none() && job.dictionary.is_none() {
        candidates.retain(|_| !composer.dice.one_in(4));
    }
    let first_theme = spellings.words().len();
    let theme_words: Vec<usize> = themes
        .iter()
        .map(|word| spellings.push(&word.cells))
        .collect();
    candidates.extend(theme_words.iter().map(|&word| Candidate::new(word, 0)));
    let theme_terms: Vec<Option<&Term>> = themes
        .iter()
        .map(|word| vocabulary.as_ref()?.find(&word.spelling))
        .collect();
    let term_of = |word: usize| {
        word.checked_sub(first_theme)
            .map_or_else(|| terms.get(word), |theme| theme_terms[theme])
    };
    let clash = |a: usize, b: usize| {
        let (first, second) = (spellings.word(a), spellings.word(b));
        // TEACH and TEACHER, in any language. A user's own words are never at odds with each other.
        let shares_root = !terms.is_empty()
            && first.len().min(second.len()) >= 4
            && (first.starts_with(second) || second.starts_with(first));
        a.min(b) < first_theme
            && (shares_root
                || term_of(a)
                    .zip(term_of(b))
                    .is_some_and(|(a, b)| are_related(a, b)))
    };
    let dictionary = Dictionary::new(&spellings, candidates, &mut composer.dice);
    let problem = Problem {
        dictionary: &dictionary,
        themes: &theme_words,
        ceilings: &ceilings,
        clash: &clash,
    };
    let seats = match &job.pattern {
        Some(pattern) => symmetric::fill(&problem, pattern, &mut composer.dice),
        None => symmetric::make(&problem, style, size, &mut composer.dice),
    };
    let seats = seats.map_err(|failure| match (failure, &job.pattern) {
        (Failure::Impossible, _) => phrase!("fill-impossible"),
        (Failure::GaveUp, Some(_)) => phrase!("fill-gave-up"),
        (Failure::GaveUp, None) => {
            phrase!("style-unfillable", language = job.language.as_argument())
        }
    })?;
    if has_themes {
        note_themes(composer, &themes, &seats, first_theme, asked);
    }
    if !needs_vocabulary {
        let seated: Vec<&str> = seats.iter().map(|seat| entries[seat.word]).collect();
        composer.excerpt = Some(composer.lexicon.excerpt(&job.language, &seated));
    }
    let mut word = |index: usize| match (index.checked_sub(first_theme), terms.get(index)) {
        (Some(theme), _) => Some(themes[theme].clone()),
        (None, Some(term)) => composer.clued(term),
        // A constructor writes the missing clues, so no word is refused for lack of one.
        (None, None) => Word::new(&job.language, entries[index], "")
            .ok()
            .map(|word| composer.with_clue(word.clone()).unwrap_or(word)),
    };
    let answers: Vec<Answer> = seats
        .iter()
        .filter_map(|seat| Some(answer(word(seat.word)?, seat)))
        .collect();
    Ok((UnverifiedPuzzle::grid_of(size, &answers), answers))
}

fn size_for(style: Style, asked: Option<Size>) -> Result<Size, Phrase> {
    let size = asked.unwrap_or(Size::square(style.sides()[0]));
    if size.width == size.height && style.sides().contains(&size.width) {
        return Ok(size);
    }
    let mut sides = style.sides().to_vec();
    sides.sort_unstable();
    Err(phrase!(
        "size-not-for-style",
        sizes = sides
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    ))
}

/// The longest first, because they are the hardest to seat and make the best themes.
fn themes(composer: &mut Composer<'_>) -> Result<Vec<Word>, Phrase> {
    let pool = composer.pool(true)?;
    let mut words = pool.words;
    words.truncate(composer.job.recipe.count.unwrap_or(THEMES));
    if matches!(composer.job.source, Source::List(_)) {
        words.sort_by_key(|word| std::cmp::Reverse(word.cells.len()));
    }
    Ok(words)
}

fn note_themes(
    composer: &mut Composer<'_>,
    themes: &[Word],
    seats: &[Seat],
    first_theme: usize,
    asked: usize,
) {
    let is_seated =
        |(index, _): &(usize, &Word)| seats.iter().any(|seat| seat.word == first_theme + index);
    let seated: Vec<&str> = themes
        .iter()
        .enumerate()
        .filter(is_seated)
        .map(|(_, word)| word.spelling.as_str())
        .collect();
    let count = phrase!("note-themes-count", count = seated.len());
    composer.public_notes.push(count.clone());
    composer.notes.push(match composer.job.source {
        Source::List(_) if !seated.is_empty() => {
            phrase!(
                "note-themes-seated",
                count = seated.len(),
                total = asked,
                words = seated.join(", ")
            )
        }
        _ => count,
    });
    if let Source::List(list) = &composer.job.source {
        let spellings = list.iter().map(|word| word.spelling.as_str());
        let dropped: Vec<&str> = spellings.filter(|word| !seated.contains(word)).collect();
        if !dropped.is_empty() {
            let words = crate::locale::shorten(&dropped.join(", "), 1000);
            composer
                .notes
                .push(phrase!("note-themes-dropped", words = words));
        }
    }
}

fn are_related(a: &Term, b: &Term) -> bool {
    a.lemma() == b.lemma() || a.clue == b.clue || (!a.concept.is_empty() && a.concept == b.concept)
}

fn from_vocabulary<'a>(
    composer: &Composer<'_>,
    terms: &'a [Term],
    style: Style,
) -> Result<FillWords<'a>, Phrase> {
    composer.topic()?;
    // What an easy, a medium, a hard and a spare word cost, and the dearest word of each round.
    let (costs, spare_cost, ceilings) = match composer.job.recipe.level {
        Some(Level::Easy) | None => ([0, 6, 14], 18, vec![5, 15, u8::MAX]),
        Some(Level::Medium) => ([0, 1, 10], 18, vec![15, u8::MAX]),
        Some(Level::Hard) => ([4, 1, 0], 18, vec![15, u8::MAX]),
    };
    let foreign_spelling = match style {
        Style::British => "american",
        Style::American | Style::Mini | Style::Freeform => "british",
    };
    let (cluer, barred) = (composer.cluer(), composer.barred_terms());
    let candidate = |(word, term): (usize, &Term)| {
        let word_cost = if term.is_spare() {
            spare_cost
        } else {
            costs[term.level as usize]
        };
        let clue_cost = BORROWED_CLUE_COST
            * (u8::from(term.source != "model") + u8::from(!cluer.has_wanted_clue(term)));
        let cost = word_cost + clue_cost + u8::from(!term.stem.is_empty());
        (!barred[word] && !term.has_tag(foreign_spelling)).then_some(Candidate::new(word, cost))
    };
    let candidates = terms.iter().enumerate().filter_map(candidate).collect();
    Ok(FillWords {
        spellings: composer.vocabulary().spellings().clone(),
        candidates,
        ceilings,
        terms,
        entries: Vec::new(),
    })
}

/// Leaves out words that no slot could take.
fn from_dictionary<'a>(
    composer: &Composer<'_>,
    text: &'a str,
    size: Size,
) -> Result<FillWords<'a>, Phrase> {
    let language = &composer.job.language;
    let mut has_slot = vec![composer.job.pattern.is_none(); size.longer_side() + 1];
    for slot in composer
        .job
        .pattern
        .iter()
        .flat_map(|pattern| pattern.slots())
    {
        has_slot[slot.length] = true;
    }
    let mut words = FillWords {
        spellings: Spellings::default(),
        candidates: Vec::new(),
        ceilings: vec![u8::MAX],
        terms: &[],
        entries: Vec::new(),
    };
    let (mut score, mut ending) = (USUAL_SCORE, "");
    for (index, line) in lines(text).enumerate() {
        if line.trim_ascii().is_empty() || line.starts_with('#') {
            continue;
        }
        // Most lines are a plain word with the score of the line before.
        let usual = line.strip_suffix(ending);
        let (entry, word) = match usual.filter(|entry| is_plain_ascii(language, entry)) {
            Some(entry) if has_slot.get(entry.len()) != Some(&true) => continue,
            Some(entry) => (entry, words.spellings.push_plain(entry)),
            None => {
                let entry;
                (entry, ending) = first_field(line);
                score = score_in(ending).ok_or_else(|| {
                    phrase!(
                        "dictionary-bad-score",
                        line = index + 1,
                        text = shorten(line, 40)
                    )
                })?;
                if !entry.is_ascii() && crate::typeset::first_uncovered(entry).is_some() {
                    continue;
                }
                (entry, words.spellings.push_text(language, entry))
            }
        };
        let cost = (100 - score.clamp(0, 100)) as u8 / 3;
        words.candidates.push(Candidate::new(word, cost));
        words.entries.push(entry);
    }
    Ok(words)
}

/// `ending` is what follows a line's word.
fn score_in(ending: &str) -> Option<i32> {
    match first_field(ending.get(1..).unwrap_or_default()).0 {
        "" => Some(USUAL_SCORE),
        written => written.parse().ok(),
    }
}

/// The text before a semicolon or a tab, and the rest, which begins with that sign.
fn first_field(line: &str) -> (&str, &str) {
    match line.bytes().position(|byte| matches!(byte, b';' | b'\t')) {
        Some(end) => (line[..end].trim_ascii(), &line[end..]),
        None => (line.trim_ascii(), ""),
    }
}
