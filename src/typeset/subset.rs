//! The bundled fonts cut down to some texts, for a page to carry.

use std::collections::BTreeMap;

use icu_normalizer::DecomposingNormalizerBorrowed;
use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use skrifa::FontRef;
use skrifa::raw::collections::IntSet;

use super::fonts::Face;
use super::shape::by_face;

/// A shaper may need these although no text has them: the joiners, and the circle under a lone mark.
const FOR_SHAPING: &str = " \u{200C}\u{200D}\u{25CC}";

/// A font file for each face that the texts need. The emoji come last, since theirs has digits too.
pub fn subsets<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Vec<u8>> {
    let decomposer = DecomposingNormalizerBorrowed::new_nfd();
    let mut needs: BTreeMap<(bool, usize), (&Face, IntSet<u32>)> = BTreeMap::new();
    for (face, text) in texts.into_iter().flat_map(by_face) {
        let (_, characters) = needs
            .entry((face.is_emoji(), face.id()))
            .or_insert_with(|| (face, FOR_SHAPING.chars().map(u32::from).collect()));
        characters.extend(text.chars().map(u32::from));
        // An Indic shaper takes a two-part vowel apart. Hangul's parts would bring every old syllable.
        if crate::language::main_script([text]) != Some("Hang") {
            characters.extend(decomposer.normalize(text).chars().map(u32::from));
        }
    }
    let cut = |(face, characters): (&Face, IntSet<u32>)| subset(face, &characters);
    needs.into_values().filter_map(cut).collect()
}

fn subset(face: &Face, characters: &IntSet<u32>) -> Option<Vec<u8>> {
    let font = FontRef::from_index(face.data, 0).ok()?;
    let plan = Plan::new(
        &IntSet::empty(),
        characters,
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_DESUBROUTINIZE,
        &IntSet::empty(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // The names hold the copyright and the licence, which must travel with the font.
        &IntSet::all(),
        &IntSet::from([0x0409]),
    );
    subset_font(&font, &plan).ok()
}
