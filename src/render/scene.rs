//! Shapes and text at their places, with y pointing down. No medium is assumed.

use super::palette::Colour;
use crate::typeset::Line;

#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone)]
pub enum Shape {
    Box {
        width: f32,
        height: f32,
        radius: f32,
    },
    /// The outline of a box. As a stroke it stays visible at any zoom, as a gap between fills does not.
    Frame {
        width: f32,
        height: f32,
        thickness: f32,
    },
    /// A stadium around the line to `reach`: filled, or only its edge of this thickness.
    Capsule {
        reach: Point,
        radius: f32,
        edge: Option<f32>,
    },
    /// Starts at its baseline. `size` is the em.
    Text { line: Line, size: f32 },
}

#[derive(Clone)]
pub struct Item {
    pub at: Point,
    pub shape: Shape,
    pub colour: Colour,
}

#[derive(Clone, Default)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            items: Vec::new(),
        }
    }

    pub fn add(&mut self, at: Point, shape: Shape, colour: Colour) {
        self.items.push(Item { at, shape, colour });
    }

    pub fn fill(&mut self, at: Point, width: f32, height: f32, radius: f32, colour: Colour) {
        self.add(
            at,
            Shape::Box {
                width,
                height,
                radius,
            },
            colour,
        );
    }

    /// `anchor` is the share of the text that lies left of `at`: 0 starts there, 1 ends there.
    pub fn write(&mut self, at: Point, anchor: f32, line: Line, size: f32, colour: Colour) {
        self.add(
            point(at.x - anchor * line.width() * size, at.y),
            Shape::Text { line, size },
            colour,
        );
    }

    pub fn place(&mut self, at: Point, other: Self) {
        self.items.extend(other.items.into_iter().map(|item| Item {
            at: point(item.at.x + at.x, item.at.y + at.y),
            ..item
        }));
    }
}
