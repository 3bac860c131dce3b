//! A panel of tiles, as both a crossword and a match's round show it.

use super::buttons::Button;
use super::call::Call;
use super::clues;
use super::markup::{escape, small};
use super::reply::Reply;
use crate::game::{Panel, Spelt, View};
use crate::locale::{Phrase, phrase};

pub struct Tiles<'a> {
    pub view: &'a View,
    pub panel: &'a Panel,
    /// On the last word, as markup.
    pub remark: Option<String>,
    pub advice: Phrase,
}

impl Tiles<'_> {
    /// `tap` and `undo` make the buttons that lead to what is then spelt.
    pub fn reply(
        self,
        call: &Call,
        tap: impl Fn(Spelt) -> Button,
        undo: impl Fn(Spelt) -> Button,
    ) -> Reply {
        let Self { view, panel, .. } = self;
        let mut lines = Vec::from_iter(self.remark.map(|remark| remark + "\n"));
        lines.push(clues::open_line(view, &view.clues[panel.spelt.answer]));
        lines.push(format!("## {}", escape(&clues::pattern(&panel.cells))));
        lines.push(small(&call.say(&self.advice)));
        let tile =
            |(index, cell): (usize, &String)| tap(panel.spelt.with_tap(index)).with_text(cell);
        let before = panel.spelt.undone();
        let is_at_start = before.is_none();
        let undo = undo(before.unwrap_or_else(|| panel.spelt.clone()));
        Reply {
            content: lines.join("\n"),
            buttons: panel.tiles.iter().enumerate().map(tile).collect(),
            last_row: vec![
                call.button(undo, &phrase!("button-undo"))
                    .disabled(is_at_start),
            ],
            ..Reply::default()
        }
    }
}
