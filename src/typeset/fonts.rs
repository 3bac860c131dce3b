//! The embedded fonts, and which of them draws a cluster.

use std::sync::OnceLock;

use ab_glyph::{Font as _, FontRef};
use icu_properties::CodePointSetData;
use icu_properties::props::EmojiPresentation;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::is_ignorable;

pub struct Face {
    pub data: &'static [u8],
    scripts: &'static str,
    outlines: OnceLock<FontRef<'static>>,
    shaper: OnceLock<harfrust::Font>,
}

const EMOJI: &str = "Zsye";

macro_rules! faces {
    ($($file:literal: $scripts:expr,)*) => {
        static FACES: [Face; [$($file),*].len()] = [$(Face {
            data: include_bytes!(concat!("../../fonts/", $file)),
            scripts: $scripts,
            outlines: OnceLock::new(),
            shaper: OnceLock::new(),
        }),*];
    };
}

// The order settles which font draws a symbol that several of them have.
faces! {
    "NotoSans.ttf": "Latn Grek Cyrl",
    "NotoSansArabic.ttf": "Arab",
    "NotoSansHebrew.ttf": "Hebr",
    "NotoSansThaana.ttf": "Thaa",
    "NotoSansDevanagari.ttf": "Deva",
    "NotoSansBengali.ttf": "Beng",
    "NotoSansGurmukhi.ttf": "Guru",
    "NotoSansGujarati.ttf": "Gujr",
    "NotoSansOriya.ttf": "Orya",
    "NotoSansTamil.ttf": "Taml",
    "NotoSansTelugu.ttf": "Telu",
    "NotoSansKannada.ttf": "Knda",
    "NotoSansMalayalam.ttf": "Mlym",
    "NotoSansSinhala.ttf": "Sinh",
    "NotoSansMyanmar.ttf": "Mymr",
    "NotoSansThaiLooped.ttf": "Thai",
    "NotoSansLao.ttf": "Laoo",
    "NotoSansKhmer.ttf": "Khmr",
    "NotoSerifTibetan.ttf": "Tibt",
    "NotoSansEthiopic.ttf": "Ethi",
    "NotoSansGeorgian.ttf": "Geor",
    "NotoSansArmenian.ttf": "Armn",
    "NotoSansSymbols2.ttf": "Brai",
    "NotoSansSymbols.ttf": "",
    "NotoSansCJK.ttc": "Hani Hang Hira Kana Bopo",
    "Twemoji.ttf": EMOJI,
}

impl Face {
    pub fn outlines(&self) -> &FontRef<'static> {
        self.outlines.get_or_init(|| {
            FontRef::try_from_slice_and_index(self.data, 0).expect("a valid embedded font")
        })
    }

    pub(super) fn shaper(&self) -> &harfrust::Font {
        self.shaper
            .get_or_init(|| harfrust::Font::new(self.data, 0).expect("a valid embedded font"))
    }

    pub fn units_per_em(&self) -> f32 {
        self.outlines().units_per_em().unwrap_or(1000.0)
    }

    pub fn is_emoji(&self) -> bool {
        self.scripts == EMOJI
    }

    /// Tells faces apart in caches.
    pub fn id(&'static self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    fn covers(&self, cluster: &str) -> bool {
        cluster
            .chars()
            .all(|c| self.outlines().glyph_id(c).0 != 0 || is_ignorable(c))
    }
}

/// Chooses by script first and coverage second, because Noto Sans also covers Devanagari, poorly.
/// Punctuation and digits stay in the font of the text before them.
pub(super) fn face_for(
    cluster: &str,
    script: Option<&str>,
    previous: Option<&'static Face>,
) -> Option<&'static Face> {
    let preferred = match if is_emoji(cluster) {
        Some(EMOJI)
    } else {
        script
    } {
        Some(script) => FACES.iter().find(|face| face.scripts.contains(script)),
        None => previous.filter(|face| !face.is_emoji()),
    };
    preferred
        .into_iter()
        .chain(&FACES)
        .find(|face| face.covers(cluster))
}

fn is_covered(cluster: &str) -> bool {
    cluster.is_ascii()
        || face_for(
            cluster,
            cluster.chars().find_map(crate::language::script_of),
            None,
        )
        .is_some()
}

/// Whether a cluster is shown as an emoji rather than as a sign.
pub fn is_emoji(cluster: &str) -> bool {
    let presentation = CodePointSetData::new::<EmojiPresentation>();
    cluster
        .chars()
        .any(|c| c == '\u{FE0F}' || presentation.contains(c))
}

/// The first part of the text that no font can draw.
pub fn first_uncovered(text: &str) -> Option<&str> {
    text.graphemes(true).find(|cluster| !is_covered(cluster))
}

/// The text on one line, without what no font can draw.
pub fn drawable(text: &str) -> String {
    let spaced = text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'),
        " ",
    );
    spaced
        .graphemes(true)
        .filter(|cluster| is_covered(cluster))
        .collect()
}
