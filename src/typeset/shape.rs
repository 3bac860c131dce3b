//! Shapes text of one direction with harfrust.

use std::ops::Range;

use ab_glyph::{Font as _, GlyphId};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Face, face_for};
use crate::language::script_of;

#[derive(Clone)]
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
    /// Where its cluster starts in the run's text.
    pub cluster: usize,
}

#[derive(Clone)]
pub struct Run {
    pub face: &'static Face,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// Runs in visual order.
#[derive(Clone, Default)]
pub struct Line {
    pub runs: Vec<Run>,
}

/// The box around what a line draws.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ink {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    fn ink_of(&self, glyph: &Glyph) -> Option<Ink> {
        if self.face.is_emoji() {
            return Some(Ink {
                left: 0.0,
                right: glyph.advance,
                bottom: -0.15,
                top: 0.85,
            });
        }
        let bounds = self.face.outlines().outline(GlyphId(glyph.id))?.bounds;
        let em = self.face.units_per_em();
        let (bottom, top) = (
            bounds.min.y.min(bounds.max.y),
            bounds.min.y.max(bounds.max.y),
        );
        Some(Ink {
            left: bounds.min.x / em,
            right: bounds.max.x / em,
            bottom: bottom / em,
            top: top / em,
        })
    }
}

impl Line {
    pub fn width(&self) -> f32 {
        self.runs.iter().map(Run::width).sum()
    }

    pub fn ink(&self) -> Ink {
        let mut pen = 0.0;
        let mut whole: Option<Ink> = None;
        for (run, glyph) in self
            .runs
            .iter()
            .flat_map(|run| run.glyphs.iter().map(move |glyph| (run, glyph)))
        {
            if let Some(ink) = run.ink_of(glyph) {
                let (x, y) = (pen + glyph.x_offset, glyph.y_offset);
                let ink = Ink {
                    left: ink.left + x,
                    right: ink.right + x,
                    bottom: ink.bottom + y,
                    top: ink.top + y,
                };
                whole = Some(whole.map_or(ink, |whole| Ink {
                    left: whole.left.min(ink.left),
                    right: whole.right.max(ink.right),
                    bottom: whole.bottom.min(ink.bottom),
                    top: whole.top.max(ink.top),
                }));
            }
            pen += glyph.advance;
        }
        whole.unwrap_or_default()
    }
}

struct Item {
    face: &'static Face,
    script: Option<&'static str>,
    range: Range<usize>,
}

/// `language` selects regional forms: the Chinese, Japanese and Korean shapes of Han above all.
pub(super) fn shape(text: &str, language: &str, right_to_left: bool) -> Vec<Run> {
    let mut items = itemise(text);
    if right_to_left {
        items.reverse();
    }
    items
        .into_iter()
        .filter_map(|item| shape_item(&text[item.range.clone()], &item, language, right_to_left))
        .collect()
}

/// The text in pieces, each with the font that draws it.
pub(super) fn by_face(text: &str) -> impl Iterator<Item = (&'static Face, &str)> {
    let items = itemise(text).into_iter();
    items.map(|item| (item.face, &text[item.range]))
}

fn itemise(text: &str) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for (start, cluster) in text.grapheme_indices(true) {
        let script = cluster.chars().find_map(script_of);
        let Some(face) = face_for(cluster, script, items.last().map(|item| item.face)) else {
            continue;
        };
        let range = start..start + cluster.len();
        let continues = |item: &Item| {
            item.face.id() == face.id()
                && item.range.end == start
                && item.script.zip(script).is_none_or(|(a, b)| a == b)
        };
        match items.last_mut() {
            Some(item) if continues(item) => {
                item.range.end = range.end;
                item.script = item.script.or(script);
            }
            _ => items.push(Item {
                face,
                script,
                range,
            }),
        }
    }
    items
}

fn shape_item(text: &str, item: &Item, language: &str, right_to_left: bool) -> Option<Run> {
    use harfrust::Direction::{LeftToRight, RightToLeft};
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(if right_to_left {
        RightToLeft
    } else {
        LeftToRight
    });
    buffer.set_script(item.script.and_then(|script| script.parse().ok()));
    buffer.set_language(harfrust::Language::new(language));
    let shaper = harfrust::ShaperFont::new(item.face.shaper());
    harfrust::shape(&shaper, &mut buffer, harfrust::ShapeOptions::new()).ok()?;
    let em = item.face.units_per_em();
    let glyphs = buffer
        .glyph_infos()
        .iter()
        .zip(buffer.glyph_positions())
        .map(|(info, position)| Glyph {
            id: info.glyph_id as u16,
            cluster: info.cluster as usize,
            advance: position.x_advance as f32 / em,
            x_offset: position.x_offset as f32 / em,
            y_offset: position.y_offset as f32 / em,
        });
    Some(Run {
        face: item.face,
        text: text.to_owned(),
        glyphs: glyphs.collect(),
    })
}

#[cfg(test)]
impl Line {
    /// Whether the shaper met a missing glyph, or a mark with no letter to sit on.
    pub fn is_broken(&self) -> bool {
        let broken = |run: &Run| {
            let dotted_circle = run.face.outlines().glyph_id('\u{25CC}').0;
            run.glyphs
                .iter()
                .any(|glyph| glyph.id == 0 || glyph.id == dotted_circle)
        };
        self.runs.is_empty() || self.runs.iter().any(broken)
    }
}
