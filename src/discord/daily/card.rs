//! A member's result as a few lines that give nothing away. It is text, so that it can be copied elsewhere.

use super::results::stopwatch;
use crate::discord::markup::escape;
use crate::game::memory::Grade;
use crate::host::Card;
use crate::locale::Locale;
use crate::render;

const SQUARES_IN_ROW: usize = 5;

/// `name` is markup.
pub fn card(card: &Card, name: &str, locale: Locale) -> String {
    let square = |grade: &Grade| match grade {
        Grade::Unaided | Grade::Seen => '🟩',
        Grade::Hinted => '🟨',
        Grade::Missed => '⬜',
    };
    let total = card.grades.len();
    let solved = card
        .grades
        .iter()
        .filter(|&&grade| grade != Grade::Missed)
        .count();
    let mut figures = vec![format!("**{name}**"), format!("{solved}/{total}")];
    figures.extend(
        card.seconds
            .map(|seconds| format!("⏱️ {}", stopwatch(seconds))),
    );
    figures.push(format!("🔥 {}", card.streak));
    let mut lines = vec![
        figures.join(" · "),
        format!("-# {}", escape(&render::title(&card.view, locale))),
    ];
    // A newspaper grid has too many words for short rows.
    let row = if total > 30 {
        2 * SQUARES_IN_ROW
    } else {
        SQUARES_IN_ROW
    };
    lines.extend(
        card.grades
            .chunks(row)
            .map(|row| row.iter().map(square).collect()),
    );
    lines.join("\n")
}
