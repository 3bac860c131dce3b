//! Paints a scene into pixels.

use ab_glyph::{Font as _, GlyphId, PxScale};
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use super::palette::Colour;
use super::scene::{Point, Scene, Shape, point};
use crate::typeset::{Face, Line};

/// Steps of smoothing at an edge. So few keep a board within a PNG's 256-colour palette.
const GLYPH_SHADES: f32 = 11.0;
const SHAPE_SHADES: f32 = 4.0;

/// A glyph's coverage, and where it starts relative to the pen.
#[derive(Default)]
struct Stamp {
    left: i32,
    top: i32,
    width: usize,
    alphas: Vec<u8>,
}

/// By face, glyph, size and quarter of a pixel.
type Stamps = FxHashMap<(usize, u16, u32, u8), Stamp>;

/// A few megabytes. Past that the cache starts again.
const STAMPS_KEPT: usize = 4000;

thread_local! {
    /// A game's board is drawn again for every move, with the same glyphs.
    static STAMPS: std::cell::Cell<Stamps> = Default::default();
}

pub fn paint(scene: &Scene, scale: f32) -> Bitmap {
    let (width, height) = (
        (scene.width * scale).round() as u32,
        (scene.height * scale).round() as u32,
    );
    let mut canvas = Canvas(Bitmap::white(width.max(1), height.max(1)));
    let mut stamps = STAMPS.take();
    for item in &scene.items {
        let at = point(item.at.x * scale, item.at.y * scale);
        match &item.shape {
            Shape::Box {
                width,
                height,
                radius,
            } => canvas.rounded_box(
                at,
                point(at.x + width * scale, at.y + height * scale),
                radius * scale,
                item.colour,
            ),
            Shape::Frame {
                width,
                height,
                thickness,
            } => {
                let (far, half) = (
                    point(at.x + width * scale, at.y + height * scale),
                    (thickness * scale).round().max(1.0) / 2.0,
                );
                for (from, to) in [
                    (at, point(far.x, at.y)),
                    (at, point(at.x, far.y)),
                    (point(at.x, far.y), far),
                    (point(far.x, at.y), far),
                ] {
                    canvas.rounded_box(
                        point(from.x - half, from.y - half),
                        point(to.x + half, to.y + half),
                        0.0,
                        item.colour,
                    );
                }
            }
            Shape::Capsule {
                reach,
                radius,
                edge,
            } => {
                canvas.capsule(
                    at,
                    point(reach.x * scale, reach.y * scale),
                    radius * scale,
                    edge.map(|edge| edge * scale),
                    item.colour,
                );
            }
            Shape::Text { line, size } => {
                canvas.text(at, line, size * scale, item.colour, &mut stamps)
            }
        }
    }
    if stamps.len() < STAMPS_KEPT {
        STAMPS.set(stamps);
    }
    canvas.0
}

struct Canvas(Bitmap);

impl Canvas {
    fn blend(&mut self, x: i32, y: i32, colour: Colour, alpha: u8) {
        if alpha > 0
            && let Some(pixel) = self.0.pixel_mut(x as u32, y as u32)
        {
            let mix = |under: u8, over: u8| {
                ((u32::from(under) * u32::from(255 - alpha)
                    + u32::from(over) * u32::from(alpha)
                    + 127)
                    / 255) as u8
            };
            *pixel = std::array::from_fn(|channel| mix(pixel[channel], colour[channel]));
        }
    }

    /// Its straight edges snap to pixels, which keeps a grid's lines even.
    fn rounded_box(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        let (width, height) = (self.0.width as i32, self.0.height as i32);
        let [left, right] = [from.x, to.x].map(|x| (x.round() as i32).clamp(0, width));
        let [top, bottom] = [from.y, to.y].map(|y| (y.round() as i32).clamp(0, height));
        let corner = (radius.round() as i32)
            .min((right - left) / 2)
            .min((bottom - top) / 2)
            .max(0);
        let paint = colour.repeat((right - left).max(0) as usize);
        for y in top..bottom {
            let from_edge = (y - top).min(bottom - 1 - y);
            let curved = if from_edge < corner { corner } else { 0 };
            for step in 0..curved {
                let distance =
                    ((corner - step) as f32 - 0.5).hypot((corner - from_edge) as f32 - 0.5);
                let alpha = shade(corner as f32 - distance + 0.5, SHAPE_SHADES);
                self.blend(left + step, y, colour, alpha);
                self.blend(right - 1 - step, y, colour, alpha);
            }
            let span = |x: i32| 3 * (y * width + x) as usize;
            let pixels: &mut [u8] = &mut self.0.bytes;
            let row = pixels
                .get_mut(span(left + curved)..span(right - curved))
                .unwrap_or_default();
            row.copy_from_slice(&paint[..row.len()]);
        }
    }

    fn capsule(
        &mut self,
        from: Point,
        reach: Point,
        radius: f32,
        edge: Option<f32>,
        colour: Colour,
    ) {
        let span = |start: f32, length: f32, margin: f32| {
            (start + length.min(0.0) - margin) as i32..=(start + length.max(0.0) + margin) as i32
        };
        let squared = (reach.x * reach.x + reach.y * reach.y).max(1e-6);
        for y in span(from.y, reach.y, radius + 1.0) {
            // A diagonal fills only a narrow part of each row.
            let crossing = from.x + reach.x * ((y as f32 - from.y) / reach.y).clamp(0.0, 1.0);
            for x in if reach.y.abs() < 1.0 {
                span(from.x, reach.x, radius + 1.0)
            } else {
                span(crossing, 0.0, 2.0 * radius + 1.0)
            } {
                let (dx, dy) = (x as f32 + 0.5 - from.x, y as f32 + 0.5 - from.y);
                let along = ((dx * reach.x + dy * reach.y) / squared).clamp(0.0, 1.0);
                let (dx, dy) = (dx - along * reach.x, dy - along * reach.y);
                let inside = radius - (dx * dx + dy * dy).sqrt();
                // A fill stops under its edge, so it needs no smoothing.
                let alpha = edge.map_or(255 * u8::from(inside > 1.0), |edge| {
                    shade(inside.min(edge - inside) + 0.5, SHAPE_SHADES)
                });
                self.blend(x, y, colour, alpha);
            }
        }
    }

    fn text(&mut self, at: Point, line: &Line, size: f32, colour: Colour, stamps: &mut Stamps) {
        let mut pen = at.x.round();
        for run in &line.runs {
            for glyph in &run.glyphs {
                let (x, y) = (
                    pen + glyph.x_offset * size,
                    (at.y.round() - glyph.y_offset * size).round() as i32,
                );
                let quarter = ((x - x.floor()) * 4.0) as u8;
                for (id, colour) in layers(run.face, glyph.id, colour) {
                    let stamp = stamps
                        .entry((run.face.id(), id, size.to_bits(), quarter))
                        .or_insert_with(|| stamp(run.face, id, size, quarter));
                    for (row, alphas) in
                        (y + stamp.top..).zip(stamp.alphas.chunks(stamp.width.max(1)))
                    {
                        (x.floor() as i32 + stamp.left..)
                            .zip(alphas)
                            .for_each(|(column, &alpha)| self.blend(column, row, colour, alpha));
                    }
                }
                pen += glyph.advance * size;
            }
        }
    }
}

fn shade(coverage: f32, shades: f32) -> u8 {
    (f32::from((coverage.clamp(0.0, 1.0) * shades + 0.5) as u8) / shades * 255.0) as u8
}

fn stamp(face: &Face, id: u16, size: f32, quarter: u8) -> Stamp {
    let font = face.outlines();
    // A `PxScale` is the height of a line, not of the em.
    let scale = PxScale::from(size * font.height_unscaled() / face.units_per_em());
    let glyph =
        GlyphId(id).with_scale_and_position(scale, ab_glyph::point(f32::from(quarter) / 4.0, 0.0));
    let Some(outline) = font.outline_glyph(glyph) else {
        return Stamp::default();
    };
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut alphas = vec![0; width * bounds.height() as usize];
    outline.draw(|x, y, coverage| {
        alphas[y as usize * width + x as usize] = shade(coverage, GLYPH_SHADES)
    });
    Stamp {
        left: bounds.min.x as i32,
        top: bounds.min.y as i32,
        width,
        alphas,
    }
}

/// An emoji is a stack of outlines in flat colours (COLRv0), which ab_glyph does not read.
fn layers(face: &Face, id: u16, colour: Colour) -> Vec<(u16, Colour)> {
    let mut layers = Layers::default();
    if let Some(font) = face
        .is_emoji()
        .then(|| ttf_parser::Face::parse(face.data, 0).ok())
        .flatten()
    {
        font.paint_color_glyph(
            ttf_parser::GlyphId(id),
            0,
            ttf_parser::RgbaColor::new(0, 0, 0, 255),
            &mut layers,
        );
    }
    if layers.painted.is_empty() {
        vec![(id, colour)]
    } else {
        layers.painted
    }
}

#[derive(Default)]
struct Layers {
    outline: u16,
    painted: Vec<(u16, Colour)>,
}

impl<'a> ttf_parser::colr::Painter<'a> for Layers {
    fn outline_glyph(&mut self, glyph: ttf_parser::GlyphId) {
        self.outline = glyph.0;
    }

    fn paint(&mut self, paint: ttf_parser::colr::Paint<'a>) {
        if let ttf_parser::colr::Paint::Solid(colour) = paint {
            self.painted
                .push((self.outline, [colour.red, colour.green, colour.blue]));
        }
    }

    fn push_clip(&mut self) {}
    fn push_clip_box(&mut self, _: ttf_parser::colr::ClipBox) {}
    fn pop_clip(&mut self) {}
    fn push_layer(&mut self, _: ttf_parser::colr::CompositeMode) {}
    fn pop_layer(&mut self) {}
    fn push_transform(&mut self, _: ttf_parser::Transform) {}
    fn pop_transform(&mut self) {}
}
