//! A board's clues as text, in pages.

use super::markup::{escape, length, mention, say};
use crate::game::{Clue, Status, View};
use crate::id::MemberId;
use crate::locale::{Locale, phrase};
use crate::puzzle::Direction;
use crate::render::{self, PLAYER_EMOJI};

/// An embed's description holds 4096, and all its parts together 6000.
const PAGE_CHARACTERS: usize = 4000;
/// With more open clues than this, a phone cannot scroll between a clue and the grid in comfort.
const PAGE_CLUES: usize = 42;

#[derive(Default)]
struct Page {
    text: String,
    heading: String,
    clues: usize,
}

/// Unsolved clues first. A heading is repeated at the top of each page that its clues run on to.
pub fn pages(view: &View, locale: Locale) -> Vec<String> {
    let (solved, listed): (Vec<&Clue>, Vec<&Clue>) =
        view.clues.iter().partition(|clue| is_set_aside(view, clue));
    let open = listed.iter().filter(|clue| clue.answer.is_none()).count();
    let clues_a_page = if open > PAGE_CLUES {
        open.div_ceil(open.div_ceil(PAGE_CLUES))
    } else {
        usize::MAX
    };
    let mut pages = Vec::new();
    let mut page = Page::default();
    for clue in listed.into_iter().chain(solved) {
        let heading = if is_set_aside(view, clue) {
            phrase!("heading-solved")
        } else {
            render::heading(clue.direction)
        };
        let heading = format!("**{}**\n", say(locale, &heading));
        let line = line(view, clue, locale);
        let is_full = length(&page.text) + length(&heading) + length(&line) + 2 > PAGE_CHARACTERS;
        if is_full || page.clues == clues_a_page {
            pages.push(std::mem::take(&mut page).text);
        }
        page.add(heading, &line);
    }
    pages.push(page.text);
    pages
}

impl Page {
    fn add(&mut self, heading: String, line: &str) {
        if self.heading != heading {
            if self.clues > 0 {
                self.text.push('\n');
            }
            self.text.push_str(&heading);
            self.heading = heading;
        }
        self.text.push_str(line);
        self.text.push('\n');
        self.clues += 1;
    }
}

/// While the game goes on, solved clues are listed apart, at the end.
fn is_set_aside(view: &View, clue: &Clue) -> bool {
    view.ending.is_none() && clue.status != Status::Open
}

fn line(view: &View, clue: &Clue, locale: Locale) -> String {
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
        None => format!("{} ({})", escape(&clue.text), escape(&clue.lengths)),
    });
    match (clue.status, clue.hinted_for) {
        (Status::SolvedBy(member), _) => parts.push(format!(
            "{} {}",
            colour(view, member),
            mention(locale, member)
        )),
        (Status::Open, Some(member)) if view.ending.is_none() => {
            parts.push(format!("💡 {}", mention(locale, member)))
        }
        _ => {}
    }
    parts.join(" ")
}

fn arrow(view: &View, clue: &Clue) -> &'static str {
    match clue.direction {
        Some(Direction::Across) if view.right_to_left => "←",
        Some(Direction::Across) => "→",
        Some(_) => "↓",
        None => "",
    }
}

pub fn colour(view: &View, member: MemberId) -> &'static str {
    PLAYER_EMOJI[view.colour_of(member) % PLAYER_EMOJI.len()]
}
