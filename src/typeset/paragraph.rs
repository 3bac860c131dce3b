//! Line breaking and the order of mixed directions.

use std::ops::Range;

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::{LineBreakOptions, LineBreakWordOption};
use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::drawable;
use super::shape::{Line, shape};
use crate::language::script_of;
use crate::text::is_mark;

pub fn is_right_to_left(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction(text) == Direction::Rtl
}

/// The text on one line, in the direction of its first letter.
pub fn line(text: &str, language: &str) -> Line {
    let text = drawable(text);
    arrange(&bidi(&text), 0..text.len(), language)
}

/// The text in lines of at most `width` ems. A word that is too long for a line is cut.
pub fn paragraph(text: &str, language: &str, width: f32) -> Vec<Line> {
    let text = drawable(text);
    let bidi = bidi(&text);
    let fits = |range: Range<usize>| arrange(&bidi, range, language).width() <= width;
    let breaks = breaks(&text);
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let fits = |end: usize| fits(start..end);
        let later_breaks = &breaks[breaks.partition_point(|&end| end <= start)..];
        let end = last_fitting(later_breaks, fits).unwrap_or_else(|| {
            let word_end = later_breaks.first().copied().unwrap_or(text.len());
            let ends: Vec<usize> = text[start..word_end]
                .grapheme_indices(true)
                .map(|(offset, cluster)| start + offset + cluster.len())
                .filter(|&end| is_safe_break(&text, end))
                .collect();
            let first = ends.first().copied().unwrap_or(word_end);
            last_fitting(&ends, fits).unwrap_or(first)
        });
        lines.push(arrange(&bidi, start..end, language));
        start = end;
    }
    lines
}

/// Each try shapes a line, so the steps double and then halve.
fn last_fitting(ends: &[usize], fits: impl Fn(usize) -> bool) -> Option<usize> {
    let mut reach = 1;
    while reach <= ends.len() && fits(ends[reach - 1]) {
        reach *= 2;
    }
    let known = reach / 2;
    let unsure = &ends[known..(reach - 1).min(ends.len())];
    let fitting = known + unsure.partition_point(|&end| fits(end));
    ends[..fitting].last().copied()
}

fn bidi(text: &str) -> ParagraphBidiInfo<'_> {
    ParagraphBidiInfo::new(
        text,
        Some(if is_right_to_left(text) {
            Level::rtl()
        } else {
            Level::ltr()
        }),
    )
}

fn arrange(bidi: &ParagraphBidiInfo<'_>, range: Range<usize>, language: &str) -> Line {
    let range = range.start..range.start + bidi.text[range].trim_end().len();
    if range.is_empty() {
        return Line::default();
    }
    let (levels, runs) = bidi.visual_runs(range);
    let shaped = runs.into_iter().flat_map(|run| {
        shape(
            &bidi.text[run.clone()],
            language,
            levels[run.start].is_rtl(),
        )
    });
    Line {
        runs: shaped.collect(),
    }
}

fn breaks(text: &str) -> Vec<usize> {
    let mut options = LineBreakOptions::default();
    // Korean has spaces between its words, which must stay whole in an English clue too.
    if text
        .chars()
        .any(|character| script_of(character) == Some("Hang"))
    {
        options.word_option = Some(LineBreakWordOption::KeepAll);
    }
    LineSegmenter::new_dictionary(options)
        .segment_str(text)
        .filter(|&at| is_safe_break(text, at))
        .collect()
}

/// The dictionary offers breaks inside Myanmar syllables, very often in Shan and Mon.
fn is_safe_break(text: &str, at: usize) -> bool {
    let next: Vec<char> = text[at..].chars().take(3).collect();
    let inside_block = next
        .first()
        .is_some_and(|&c| is_mark(c) || text[..at].ends_with(['\u{1039}', '\u{17D2}']));
    !inside_block && !matches!(next[..], [_, '\u{103A}', ..] | [_, '\u{1037}', '\u{103A}'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str, language: &str, width: f32) -> Vec<String> {
        let text_of = |line: &Line| line.runs.iter().map(|run| run.text.as_str()).collect();
        paragraph(text, language, width)
            .iter()
            .map(text_of)
            .collect()
    }

    #[test]
    fn lines_break_between_words_and_inside_only_an_over_long_one() {
        assert_eq!(
            texts("세종대왕이 만든\n글자", "ko", 6.0),
            ["세종대왕이", "만든 글자"]
        );
        assert_eq!(
            texts("breaded pork 돈가스", "ko", 8.0),
            ["breaded pork", "돈가스"]
        );
        assert_eq!(texts("WWWWWW", "en", 3.0), ["WWW", "WWW"]);
        assert!(texts("", "en", 3.0).is_empty());
    }

    #[test]
    fn a_burmese_line_never_starts_inside_a_syllable() {
        assert_eq!(texts("မြန်မာနိုင်ငံ", "my", 0.1), ["မြန်", "မာ", "နိုင်", "ငံ"]);
    }

    #[test]
    fn what_no_font_covers_is_left_out() {
        assert_eq!(texts("a𓀀b", "en", 9.0), ["ab"]);
    }

    #[test]
    fn han_takes_its_regional_shape() {
        let glyph = |language| line("骨", language).runs[0].glyphs[0].id;
        assert_ne!(glyph("zh"), glyph("ja"));
        assert_ne!(glyph("zh"), glyph("zh-Hant"));
    }
}
