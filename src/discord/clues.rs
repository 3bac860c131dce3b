//! A board's clues as text, in pages.

use super::markup::{escape, escape_clue, length, say};
use super::names;
use crate::game::{Clue, Status, View};
use crate::host::Names;
use crate::id::MemberId;
use crate::locale::{Locale, phrase};
use crate::puzzle::Direction;
use crate::render::{self, PLAYER_EMOJI};

/// Of a message's 2000. The rest is for its heading, the points and a verdict.
const PAGE_CHARACTERS: usize = 1400;
/// With more open clues than this, a phone cannot scroll between a clue and the grid in comfort.
const PAGE_CLUES: usize = 42;

#[derive(Default)]
pub struct Page {
    pub text: String,
    /// Indices into the view's clues.
    pub clues: Vec<usize>,
    heading: String,
}

/// Unsolved clues first. A heading is repeated at the top of each page that its clues run on to.
pub fn pages(view: &View, names: &Names, locale: Locale) -> Vec<Page> {
    let mut order: Vec<usize> = (0..view.clues.len()).collect();
    order.sort_by_key(|&index| is_set_aside(view, &view.clues[index]));
    let open = view
        .clues
        .iter()
        .filter(|clue| clue.answer.is_none())
        .count();
    let clues_a_page = if open > PAGE_CLUES {
        open.div_ceil(open.div_ceil(PAGE_CLUES))
    } else {
        usize::MAX
    };
    let mut pages = Vec::new();
    let mut page = Page::default();
    for index in order {
        let clue = &view.clues[index];
        let heading = if is_set_aside(view, clue) {
            phrase!("heading-solved")
        } else {
            render::heading(clue.direction)
        };
        let heading = format!("**{}**", say(locale, &heading));
        let line = line(view, clue, names, locale);
        let is_full = length(&page.text) + length(&heading) + length(&line) + 3 > PAGE_CHARACTERS;
        if (is_full && !page.clues.is_empty()) || page.clues.len() == clues_a_page {
            pages.push(std::mem::take(&mut page));
        }
        page.add(heading, &line, index);
    }
    pages.push(page);
    pages
}

impl Page {
    fn add(&mut self, heading: String, line: &str, clue: usize) {
        if self.heading != heading {
            if !self.clues.is_empty() {
                self.text.push_str("\n\n");
            }
            self.text.push_str(&heading);
            self.heading = heading;
        }
        self.text.extend(["\n", line]);
        self.clues.push(clue);
    }
}

/// While the game goes on, solved clues are listed apart, at the end.
fn is_set_aside(view: &View, clue: &Clue) -> bool {
    view.ending.is_none() && clue.status != Status::Open
}

fn line(view: &View, clue: &Clue, names: &Names, locale: Locale) -> String {
    let arrow = if is_set_aside(view, clue) {
        arrow(view, clue)
    } else {
        ""
    };
    let mut parts = vec![format!("**{}{arrow}**", view.language.numeral(clue.number))];
    if clue.is_bonus {
        parts.push("✦".to_owned());
    }
    parts.push(match &clue.answer {
        Some(answer) if clue.text.is_empty() => escape(answer),
        Some(answer) => format!("**{}** · {}", escape(answer), escape(&clue.text)),
        None => format!("{} ({})", escape_clue(&clue.text), escape(&clue.lengths)),
    });
    match (clue.status, clue.hinted_for) {
        (Status::SolvedBy(_), _) if view.is_solo => parts.push("✅".to_owned()),
        (Status::SolvedBy(member), _) => parts.push(player(view, names, member, locale)),
        (Status::Revealed, _) => parts.push("🏳️".to_owned()),
        (Status::Open, Some(member)) if view.ending.is_none() => {
            parts.push("💡".to_owned());
            if !view.is_solo {
                parts.push(names::show(names, member, locale));
            }
        }
        _ => {}
    }
    parts.join(" ")
}

/// The clue's number and direction: `3→`.
pub fn name(view: &View, clue: &Clue) -> String {
    format!(
        "{}{}",
        view.language.numeral(clue.number),
        arrow(view, clue)
    )
}

/// An open clue with its length, as markup.
pub fn open_line(view: &View, clue: &Clue) -> String {
    let bonus = if clue.is_bonus { " ✦" } else { "" };
    format!(
        "**{}**{bonus} {} ({})",
        name(view, clue),
        escape_clue(&clue.text),
        escape(&clue.lengths)
    )
}

/// A word's cells, with a box for each that is hidden.
pub fn pattern(cells: &[Option<String>]) -> String {
    let cells: Vec<&str> = cells
        .iter()
        .map(|cell| cell.as_deref().unwrap_or("▢"))
        .collect();
    cells.join(" ")
}

fn arrow(view: &View, clue: &Clue) -> &'static str {
    match clue.direction {
        Some(Direction::Across) if view.right_to_left => "←",
        Some(Direction::Across) => "→",
        Some(_) => "↓",
        None => "",
    }
}

/// Their colour in the grid, and their name.
pub fn player(view: &View, names: &Names, member: MemberId, locale: Locale) -> String {
    let colour = PLAYER_EMOJI[view.colour_of(member) % PLAYER_EMOJI.len()];
    format!("{colour} {}", names::show(names, member, locale))
}
