//! A class's report as a chart and as a spreadsheet.

use super::palette::{Colour, DUSK, MIST, NIGHT, WHITE};
use super::scene::{Point, Scene, point};
use super::{png, raster};
use crate::game::report::{ClassReport, PupilState};
use crate::game::schedule::Timetable;
use crate::id::MemberId;
use crate::locale::{Locale, phrase};
use crate::typeset;
use crate::wordlist::spreadsheet;

const WIDTH: f32 = 760.0;
const MARGIN: f32 = 32.0;
const ROW: f32 = 50.0;
const BARS: usize = 6;
const LABEL_WIDTH: f32 = 120.0;
const COUNT_WIDTH: f32 = 80.0;
const BAR: Colour = [0x58, 0xCB, 0x83];

/// A bar for those who solved it all, and one for each band of the rest. They lie flat, so that a phone shows their labels.
pub fn chart(report: &ClassReport, locale: Locale) -> Vec<u8> {
    let bars = bars(&report.spread());
    let mut scene = Scene::new(WIDTH, 110.0 + ROW * bars.len() as f32);
    scene.fill(Point::default(), scene.width, scene.height, 0.0, NIGHT);
    let write = |scene: &mut Scene, at: Point, anchor: f32, text: &str, colour| {
        let line = typeset::line(text, locale.tag());
        let size = 30.0_f32.min((WIDTH - 2.0 * MARGIN) / line.width().max(0.1));
        scene.write(at, anchor, line, size, colour);
    };
    let heading = locale.plain(&phrase!("report-chart"));
    write(&mut scene, point(MARGIN, 58.0), 0.0, &heading, WHITE);
    let most = bars
        .iter()
        .map(|(_, count)| *count)
        .max()
        .unwrap_or(0)
        .max(1);
    let left = MARGIN + LABEL_WIDTH;
    let room = WIDTH - left - MARGIN - COUNT_WIDTH;
    for (row, (label, count)) in bars.iter().enumerate() {
        let top = 88.0 + ROW * row as f32;
        write(&mut scene, point(left - 16.0, top + 30.0), 1.0, label, MIST);
        scene.fill(point(left, top), room, 38.0, 6.0, DUSK);
        if *count > 0 {
            let length = (room * *count as f32 / most as f32).max(12.0);
            scene.fill(point(left, top), length, 38.0, 6.0, BAR);
        }
        write(
            &mut scene,
            point(WIDTH - MARGIN, top + 30.0),
            1.0,
            &count.to_string(),
            WHITE,
        );
    }
    png::encode(&raster::paint(&scene, 1.0))
}

/// Each band's label and its pupils, the best first.
fn bars(spread: &[usize]) -> Vec<(String, usize)> {
    let Some((&all_solved, rest)) = spread.split_last() else {
        return Vec::new();
    };
    let band = rest.len().div_ceil(BARS - 1).max(1);
    let mut bars = vec![(rest.len().to_string(), all_solved)];
    for (index, counts) in rest.chunks(band).enumerate().rev() {
        let first = index * band;
        let label = match counts.len() {
            1 => first.to_string(),
            length => format!("{first}–{}", first + length - 1),
        };
        bars.push((label, counts.iter().sum()));
    }
    bars
}

/// A row for each pupil, and then for each who is `absent`. Times are in the timetable's zone.
pub fn csv(
    report: &ClassReport,
    absent: &[MemberId],
    name_of: impl Fn(MemberId) -> String,
    timetable: &Timetable,
    locale: Locale,
) -> csv::Result<Vec<u8>> {
    let columns = locale.plain(&phrase!("report-columns"));
    let header: Vec<String> = columns.split(", ").map(str::to_owned).collect();
    // A spreadsheet would round an id, which has more digits than its numbers hold.
    let who = |member: MemberId| vec![name_of(member), format!("#{member}")];
    let mut rows = Vec::new();
    for pupil in &report.pupils {
        let state = match pupil.state {
            PupilState::Playing => phrase!("report-state-playing"),
            PupilState::Finished if pupil.misses.is_empty() => phrase!("report-state-finished"),
            PupilState::Finished => phrase!("report-state-revealed"),
            PupilState::GaveUp => phrase!("report-state-gave-up"),
            PupilState::Unfinished => phrase!("report-state-unfinished"),
        };
        let counts = [
            report.solved_by(pupil),
            report.required,
            pupil.hints,
            pupil.revealed,
        ];
        let misses = pupil
            .misses
            .iter()
            .map(|&answer| report.words[answer].spelling.as_str());
        let mut row = who(pupil.member);
        row.push(locale.plain(&state));
        row.extend(counts.map(|count| count.to_string()));
        row.push(timetable.local_time(pupil.began_at));
        row.push(
            pupil
                .moved_at
                .map(|at| timetable.local_time(at))
                .unwrap_or_default(),
        );
        row.push(misses.collect::<Vec<_>>().join("; "));
        rows.push(row);
    }
    for &member in absent {
        let mut row = who(member);
        row.push(locale.plain(&phrase!("report-state-absent")));
        row.resize(header.len(), String::new());
        rows.push(row);
    }
    spreadsheet("", std::iter::once(header).chain(rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pupil_is_in_one_band() {
        let bands = |spread: &[usize]| {
            let bars = bars(spread).into_iter();
            bars.map(|(label, count)| format!("{label}:{count}"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(bands(&[1, 2, 3]), "2:3 1:2 0:1");
        assert_eq!(bands(&[1; 22]), "21:1 20:1 15–19:5 10–14:5 5–9:5 0–4:5");
    }

    #[test]
    fn every_language_names_each_column() {
        for locale in Locale::all() {
            assert_eq!(
                locale.plain(&phrase!("report-columns")).split(", ").count(),
                10,
                "{}",
                locale.tag()
            );
        }
    }
}
