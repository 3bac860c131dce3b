//! A member's figures and their calendar of activity, as a picture.

use std::collections::BTreeMap;

use super::palette::{Colour, DUSK, MIST, NIGHT, WHITE};
use super::scene::{Point, Scene, point};
use super::{png, raster};
use crate::game::schedule::{self, Day};
use crate::locale::{Locale, phrase};
use crate::typeset;

pub const WEEKS: Day = 20;
const WIDTH: f32 = 760.0;
const MARGIN: f32 = 32.0;
/// From a quiet day to the member's busiest.
const ACTIVITY: [Colour; 4] = [
    [0x2F, 0x6B, 0x57],
    [0x3A, 0x9C, 0x6C],
    [0x58, 0xCB, 0x83],
    [0xA4, 0xF2, 0xB0],
];

#[derive(Debug, Default)]
pub struct Stats {
    pub points: i64,
    pub words_known: usize,
    pub streak: usize,
    pub today: Day,
    /// Words solved on each day.
    pub activity: BTreeMap<Day, i64>,
}

pub fn picture(name: &str, stats: &Stats, locale: Locale) -> Vec<u8> {
    let mut scene = Scene::new(WIDTH, 590.0);
    scene.fill(Point::default(), scene.width, scene.height, 0.0, NIGHT);
    let write = |scene: &mut Scene,
                 at: Point,
                 anchor: f32,
                 text: &str,
                 (size, room): (f32, f32),
                 colour| {
        let line = typeset::line(text, locale.tag());
        let size = size.min(room / line.width().max(0.1));
        scene.write(at, anchor, line, size, colour);
    };
    let room = WIDTH - 2.0 * MARGIN;
    write(
        &mut scene,
        point(MARGIN, 66.0),
        0.0,
        name,
        (40.0, room),
        WHITE,
    );
    let figures = [
        (stats.points.to_string(), phrase!("stats-points")),
        (stats.words_known.to_string(), phrase!("stats-known")),
        (stats.streak.to_string(), phrase!("stats-streak")),
    ];
    let card = (room - 32.0) / 3.0;
    for (index, (figure, label)) in figures.iter().enumerate() {
        let left = MARGIN + index as f32 * (card + 16.0);
        scene.fill(point(left, 96.0), card, 136.0, 14.0, DUSK);
        write(
            &mut scene,
            point(left + card / 2.0, 168.0),
            0.5,
            figure,
            (58.0, card - 20.0),
            WHITE,
        );
        write(
            &mut scene,
            point(left + card / 2.0, 208.0),
            0.5,
            &locale.plain(label),
            (24.0, card - 20.0),
            MIST,
        );
    }
    write(
        &mut scene,
        point(MARGIN, 276.0),
        0.0,
        &locale.plain(&phrase!("stats-calendar", weeks = WEEKS)),
        (24.0, room),
        MIST,
    );
    let first = schedule::monday_of(stats.today) - 7 * (WEEKS - 1);
    let busiest = stats
        .activity
        .range(first..)
        .map(|(_, &words)| words)
        .max()
        .unwrap_or(1)
        .max(1);
    let pitch = (room + 5.0) / WEEKS as f32;
    for day in first..=stats.today {
        let colour = stats.activity.get(&day).map_or(DUSK, |&words| {
            ACTIVITY[((words * 4 - 1) / busiest).clamp(0, 3) as usize]
        });
        let at = point(
            MARGIN + ((day - first) / 7) as f32 * pitch,
            294.0 + ((day - first) % 7) as f32 * pitch,
        );
        scene.fill(at, pitch - 5.0, pitch - 5.0, 6.0, colour);
        if day == schedule::first_of_month(day) {
            // As numbers, which need no translation.
            let month = schedule::date(day).strftime("%Y-%m").to_string();
            write(
                &mut scene,
                point(at.x.min(WIDTH - MARGIN - 80.0), 566.0),
                0.0,
                &month,
                (21.0, 80.0),
                MIST,
            );
        }
    }
    png::encode(&raster::paint(&scene, 1.0))
}
