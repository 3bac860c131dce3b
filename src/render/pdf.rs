//! Writes scenes as the pages of a PDF, with the same glyphs as the pictures and selectable text.

use std::collections::BTreeMap;

use krilla::Document;
use krilla::geom::{Path, PathBuilder, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::scene::{Item, Point, Scene, Shape};
use crate::locale::{Phrase, phrase};
use crate::typeset::Run;

pub fn write(pages: &[Scene], title: &str, language: &str) -> Result<Vec<u8>, Phrase> {
    let mut document = Document::new();
    document.set_metadata(
        Metadata::new()
            .title(title.to_owned())
            .language(language.to_owned())
            .creator("Crossglot".to_owned()),
    );
    let mut fonts = BTreeMap::new();
    for scene in pages {
        let mut page = document
            .start_page_with(PageSettings::from_wh(scene.width, scene.height).unwrap_or_default());
        let mut surface = page.surface();
        scene
            .items
            .iter()
            .for_each(|item| draw(&mut surface, item, &mut fonts));
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|_| phrase!("pdf-failed"))
}

fn draw(surface: &mut Surface<'_>, item: &Item, fonts: &mut BTreeMap<usize, Option<Font>>) {
    let [red, green, blue] = item.colour;
    let paint = || krilla::color::rgb::Color::new(red, green, blue).into();
    let edge = match item.shape {
        Shape::Capsule { edge, .. } => edge,
        Shape::Frame { thickness, .. } => Some(thickness),
        Shape::Box { .. } | Shape::Text { .. } => None,
    };
    surface.set_fill(edge.is_none().then(|| Fill {
        paint: paint(),
        ..Fill::default()
    }));
    surface.set_stroke(edge.map(|width| Stroke {
        paint: paint(),
        width,
        ..Stroke::default()
    }));
    let path = match &item.shape {
        Shape::Box { width, height, .. } | Shape::Frame { width, height, .. } => {
            Rect::from_xywh(item.at.x, item.at.y, *width, *height).and_then(|rect| {
                let mut path = PathBuilder::new();
                path.push_rect(rect);
                path.finish()
            })
        }
        Shape::Capsule { reach, radius, .. } => capsule(item.at, *reach, *radius),
        Shape::Text { line, size } => {
            let mut pen = item.at.x;
            for run in &line.runs {
                if let Some(font) = fonts
                    .entry(run.face.id())
                    .or_insert_with(|| Font::new(run.face.data.into(), 0))
                {
                    surface.draw_glyphs(
                        krilla::geom::Point::from_xy(pen, item.at.y),
                        &glyphs(run),
                        font.clone(),
                        &run.text,
                        *size,
                        false,
                    );
                }
                pen += run.width() * size;
            }
            None
        }
    };
    path.iter().for_each(|path| surface.draw_path(path));
}

fn glyphs(run: &Run) -> Vec<KrillaGlyph> {
    let cluster_end = |start: usize| {
        run.glyphs
            .iter()
            .map(|glyph| glyph.cluster)
            .filter(|&other| other > start)
            .min()
            .unwrap_or(run.text.len())
    };
    (run.glyphs.iter())
        .map(|glyph| {
            KrillaGlyph::new(
                GlyphId::new(glyph.id.into()),
                glyph.advance,
                glyph.x_offset,
                glyph.y_offset,
                0.0,
                glyph.cluster..cluster_end(glyph.cluster),
                None,
            )
        })
        .collect()
}

/// Two half circles, in straight steps too short to see.
fn capsule(from: Point, reach: Point, radius: f32) -> Option<Path> {
    use std::f32::consts::{FRAC_PI_2, PI};
    const STEPS: u8 = 24;
    let heading = reach.y.atan2(reach.x);
    let ends = [
        (from.x + reach.x, from.y + reach.y, heading - FRAC_PI_2),
        (from.x, from.y, heading + FRAC_PI_2),
    ];
    let mut points = ends.into_iter().flat_map(|(x, y, start)| {
        (0..=STEPS)
            .map(move |step| (start + PI * f32::from(step) / f32::from(STEPS)).sin_cos())
            .map(move |(sin, cos)| (x + radius * cos, y + radius * sin))
    });
    let mut path = PathBuilder::new();
    let (x, y) = points.next()?;
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    path.close();
    path.finish()
}
