//! What a typed message means in a game.

use std::sync::LazyLock;

use regex::Regex;

use super::{Action, Game, MemberId, Move, Time};
use crate::locale::{Locale, phrase};
use crate::puzzle::{Direction, Kind, Position};
use crate::text::{Guess, Strictness, ascii_digits};

/// `3a word`, `3 down: word`, `3. word`, `3번 word`, and `가로 3 word` with any locale's headings.
static CLUE_PREFIX: LazyLock<Regex> = LazyLock::new(|| {
    let headings = |locale: Locale| {
        [phrase!("heading-across"), phrase!("heading-down")].map(|way| locale.plain(&way))
    };
    let way = Locale::all()
        .flat_map(headings)
        .map(|heading| regex::escape(&heading))
        .collect::<Vec<_>>()
        .join("|");
    let worded = format!(r"\d{{1,3}}번?\s*-?(?:{way})[\s:]|(?:{way})\s*\d{{1,3}}번?");
    let short = r"\d{1,3}(?:\s*-?(?:across|down|a|d)\b|\s*[→←↓.):]|\s|[^\s\x00-\x7F]{1,8}\s)";
    Regex::new(&format!(r"(?i)^(?:{worded}|{short})[\s.:)=-]*")).expect("a valid pattern")
});
static SQUARE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?-u:\b)([a-z])([0-9]{1,2})(?-u:\b)").expect("a valid pattern")
});

#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub strictness: Strictness,
    /// Seconds after a member's scoring solve in which their next earns nothing.
    pub cool_down: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    Wrong,
    /// It fits an open clue, but not the grid.
    Synonym,
    AlreadySolved,
    /// A listed word of a word search, without its place.
    NeedsPlace,
    WrongPlace,
}

impl Game {
    pub fn judge(
        &self,
        member: MemberId,
        text: &str,
        rules: Rules,
        at: Time,
    ) -> Result<Move, Miss> {
        if self.ending.is_some() || text.len() > 4 * crate::limits::SPELLING_CHARACTERS {
            return Err(Miss::Wrong);
        }
        let text = text.replace("||", " ");
        let action = match self.puzzle.kind {
            Kind::Crossword => self.judge_crossword(text.trim(), rules),
            Kind::WordSearch => self.judge_word_search(text.trim(), rules),
        }?;
        let is_recent_solve = |played: &Move| {
            played.member == member
                && played.points > 0
                && matches!(played.action, Action::Solve { .. })
                && at < played.at + rules.cool_down
        };
        let points = if rules.cool_down > 0 && self.moves.iter().any(is_recent_solve) {
            0
        } else {
            self.worth(action)
        };
        Ok(Move {
            member,
            at,
            action,
            points,
        })
    }

    fn worth(&self, action: Action) -> i64 {
        let Action::Solve { answer } = action else {
            return 1;
        };
        let progress = self.progress[answer];
        let (cells, is_halved) = match self.puzzle.kind {
            Kind::Crossword => (self.hidden_cells(answer), progress.shows_initials),
            Kind::WordSearch => (
                self.puzzle.answers[answer].word.cells.len(),
                progress.hinted_for.is_some(),
            ),
        };
        (if is_halved { cells.div_ceil(2) } else { cells }) as i64
    }

    fn judge_crossword(&self, text: &str, rules: Rules) -> Result<Action, Miss> {
        let named = self
            .name(text, rules)
            .or_else(|miss| match CLUE_PREFIX.find(text) {
                Some(prefix) if miss == Miss::Wrong => self.name(&text[prefix.end()..], rules),
                _ => Err(miss),
            });
        named.map(|answer| Action::Solve { answer })
    }

    /// The open answer that the text names. What was typed counts before any other reading of it.
    fn name(&self, text: &str, rules: Rules) -> Result<usize, Miss> {
        let guess = Guess::new(&self.language, text, rules.strictness).ok_or(Miss::Wrong)?;
        let accepting = (0..self.keys.len()).filter(|&answer| self.keys[answer].accept(&guess));
        match accepting.min_by_key(|&answer| {
            (
                !self.keys[answer].match_as_typed(&guess),
                self.progress[answer].is_closed,
            )
        }) {
            Some(answer) if self.progress[answer].is_closed => Err(Miss::AlreadySolved),
            Some(answer) => Ok(answer),
            None if self
                .open_answers()
                .any(|answer| self.keys[answer].is_synonym(&guess)) =>
            {
                Err(Miss::Synonym)
            }
            None => Err(Miss::Wrong),
        }
    }

    fn judge_word_search(&self, text: &str, rules: Rules) -> Result<Action, Miss> {
        let with_ascii_digits = ascii_digits(text);
        let square = |found: regex::Captures<'_>| {
            let column = usize::from(
                found[1].as_bytes()[0]
                    .to_ascii_uppercase()
                    .checked_sub(b'A')?,
            );
            Some(Position {
                row: found[2].parse::<usize>().ok()?.checked_sub(1)?,
                column,
            })
        };
        let squares: Vec<Position> = SQUARE
            .captures_iter(&with_ascii_digits)
            .filter_map(square)
            .collect();
        let word = if squares.is_empty() {
            text.into()
        } else {
            SQUARE.replace_all(&with_ascii_digits, "")
        };
        match (&squares[..], self.name(&word, rules)) {
            (&[from, to], _) => {
                let mut found = [(from, to), (to, from)].into_iter().flat_map(|(from, to)| {
                    (0..self.progress.len())
                        .filter(move |&answer| self.ends_from(answer, from).any(|end| end == to))
                });
                let open = found
                    .clone()
                    .find(|&answer| !self.progress[answer].is_closed);
                open.map(|answer| Action::Solve { answer })
                    .ok_or_else(|| found.next().map_or(Miss::Wrong, |_| Miss::AlreadySolved))
            }
            (&[end], Ok(answer)) if self.has_end_at(answer, end) => Ok(Action::Solve { answer }),
            ([] | [_], Ok(answer)) if !self.is_listed(answer) => Ok(Action::Recall { answer }),
            ([_], Ok(_)) => Err(Miss::WrongPlace),
            (_, named) => Err(named.err().unwrap_or(Miss::NeedsPlace)),
        }
    }

    /// Whether a word search's list shows this answer rather than its clue alone.
    pub(super) fn is_listed(&self, answer: usize) -> bool {
        self.puzzle.lists_words
            || self.puzzle.answers[answer].word.clue.is_empty()
            || self.progress[answer].is_recalled
    }

    /// Where the answer ends, for each way that it can be read from this square. It counts inside
    /// a longer word too, since a solver cannot tell which copy was meant.
    fn ends_from(&self, answer: usize, start: Position) -> impl Iterator<Item = Position> {
        let cells = &self.puzzle.answers[answer].word.cells;
        let reads = move |&way: &Direction| {
            start
                .line(way, cells.len())
                .zip(cells)
                .all(|(square, cell)| self.puzzle.cell(square) == Some(cell))
        };
        Direction::ALL
            .into_iter()
            .filter(reads)
            .map(move |way| start.moved(way, cells.len() as isize - 1))
    }

    fn has_end_at(&self, answer: usize, square: Position) -> bool {
        self.puzzle.size().positions().any(|start| {
            self.ends_from(answer, start)
                .any(|end| start == square || end == square)
        })
    }
}
