//! Cells that could be taken for a given one, or that could stand beside it.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::GeneralCategory;

use super::normal::category;
use super::{cut, everyday, hangul, lower_case, nfc};
use crate::language::{Language, script_of};

/// Cells that differ from this one in characters that learners confuse. `pick` gives a number below its argument.
///
/// With two characters swapped they make a square, in which the true cell is a corner like any other.
pub fn lookalikes_of(
    language: &Language,
    cell: &str,
    mut pick: impl FnMut(usize) -> usize,
) -> Vec<String> {
    let standard = cut(language, cell).cells.concat();
    let characters: Vec<char> = match hangul::initial(&standard) {
        Some(_) => DecomposingNormalizerBorrowed::new_nfd()
            .normalize(&standard)
            .chars()
            .collect(),
        None => standard.chars().collect(),
    };
    let mut swaps: Vec<(usize, Vec<char>)> = Vec::new();
    for (place, &character) in characters.iter().enumerate() {
        let groups: Vec<&String> = language
            .confusable
            .iter()
            .filter(|group| group.contains(character))
            .collect();
        if let Some(group) = groups.get(pick(groups.len())) {
            swaps.push((
                place,
                group.chars().filter(|&other| other != character).collect(),
            ));
        }
    }
    while swaps.len() > 2 {
        swaps.remove(pick(swaps.len()));
    }
    let mut variants = vec![characters];
    let is_square = swaps.len() == 2;
    for (place, mut others) in swaps {
        if is_square && !others.is_empty() {
            others = vec![others[pick(others.len())]];
        }
        for variant in variants.clone() {
            variants.extend(others.iter().map(|&other| {
                let mut swapped = variant.clone();
                swapped[place] = other;
                swapped
            }));
        }
    }
    let cells = variants
        .into_iter()
        .skip(1)
        .map(|variant| nfc(&String::from_iter(variant)).into_owned());
    cells
        .filter(|other| cut(language, other).cells == [other.as_str()])
        .map(|other| in_case_of(language, cell, other))
        .collect()
}

/// The cells of the language's commonest words and of its alphabet, in the case of this one. After
/// them come this one's neighbours in Unicode, for a language that has neither.
pub fn usual_cells(language: &Language, cell: &str) -> [Vec<String>; 2] {
    const WORDS: usize = 150;
    let first = cell.chars().next().unwrap_or_default();
    let script = |text: &str| text.chars().find_map(script_of);
    let common = everyday::words(language).take(WORDS).map(str::to_owned);
    let usual = common
        .chain(language.alphabet.iter().map(char::to_string))
        .flat_map(|word| cut(language, &word).cells)
        .filter(|other| script(cell).is_none() || script(other) == script(cell))
        .map(|other| in_case_of(language, cell, other));
    // A whole block of code points, so that the true cell is not the middle one.
    let block = u32::from(first) & !0x1F;
    let neighbours = (block..block + 0x20)
        .filter_map(char::from_u32)
        .filter(|&other| {
            category(other) == category(first) && category(other) != GeneralCategory::Unassigned
        })
        .map(|other| cell.replacen(first, &other.to_string(), 1));
    [usual.collect(), neighbours.collect()]
}

fn in_case_of(language: &Language, model: &str, cell: String) -> String {
    if model.chars().any(char::is_lowercase) {
        lower_case(language, &cell)
    } else {
        cell
    }
}
