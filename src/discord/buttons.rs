//! The ids of buttons and forms. Everything that one needs is in its id, so it outlives a restart.

use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use crate::game::Spelt;
use crate::host::Remake;
use crate::id::{ChannelId, DailyId, DeckId, GameId, RequestId};
use crate::locale::{Locale, Phrase, shorten};
use crate::puzzle::Kind;
use crate::wordlist::Encoding;

/// Messages keep their buttons for ever, so a variant's name and fields must never change.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    /// These three are as the next three on the first page of clues.
    Answer(GameId),
    Guess(GameId),
    Hint(GameId),
    AnswerOn(GameId, usize),
    /// The form that `AnswerOn` opens.
    GuessOn(GameId, usize),
    HintOn(GameId, usize),
    RevealOn(GameId, usize),
    /// Opens the tiles, at the first open clue of this page.
    SpellOn(GameId, usize),
    /// The tiles for one clue.
    Spell(GameId, usize),
    /// The same, for the next clue from this one on.
    SpellFrom(GameId, usize),
    /// A page of clues to choose from.
    SpellClues(GameId, usize),
    Tile(GameId, Spelt),
    /// As a tile, but no other button of its message may have its id.
    Undo(GameId, Spelt),
    /// Reveals the clue whose tiles are open.
    Reveal(GameId, usize),
    Page(GameId, usize),
    GiveUp(GameId),
    /// Giving up, confirmed.
    End(GameId),
    Again(GameId),
    Misses(GameId),
    NextLesson(GameId),
    Join(GameId),
    StartMatch(GameId),
    /// These carry the clue of a match's round. This one opens the form, which is `RoundGuess`.
    RoundAnswer(GameId, usize),
    RoundGuess(GameId, usize),
    RoundSpell(GameId, usize),
    RoundTile(GameId, Spelt),
    RoundUndo(GameId, Spelt),
    /// With the place of the choice among the four.
    Choose(GameId, usize, usize),
    OwnResult(GameId),
    Play(DailyId),
    Solution(DailyId),
    SolutionPage(DailyId, usize),
    Share(GameId),
    DailyOff(ChannelId),
    ReportPage(DailyId, usize),
    ClassMisses(DailyId),
    /// With a language's tag.
    Practise(String),
    StopReminders,
    UseServerSettings(ChannelId),
    Thread(RequestId),
    /// Only the first release posted this one.
    Column(RequestId, usize),
    /// Shows the ways to read a list.
    Ways(RequestId),
    Way(RequestId, usize),
    Remake(RequestId, Remake),
    /// The form for a new puzzle's list.
    Paste(Kind, Option<Encoding>),
    /// Opens the form for a pending request's list, which is `Submit`.
    Edit(RequestId),
    Submit(RequestId),
    DeckPage(DeckId, usize),
    DeckRemove(DeckId),
    Forget,
    /// Makes the presser's language the server's.
    UseMyLanguage,
}

impl Button {
    pub fn id(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let (json, _opening) = id.split_once('#').unwrap_or((id, ""));
        serde_json::from_str(json).ok()
    }

    pub fn labelled(self, locale: Locale, label: &Phrase) -> CreateButton {
        self.with_text(&locale.plain(label))
    }

    pub fn with_text(self, label: &str) -> CreateButton {
        let style = match self {
            Self::AnswerOn(..)
            | Self::SpellOn(..)
            | Self::Tile(..)
            | Self::Join(_)
            | Self::RoundAnswer(..)
            | Self::RoundSpell(..)
            | Self::RoundTile(..)
            | Self::Choose(..)
            | Self::Again(_)
            | Self::NextLesson(_)
            | Self::Play(_)
            | Self::Share(_)
            | Self::Practise(_)
            | Self::Thread(_)
            | Self::Way(..)
            | Self::Edit(_) => ButtonStyle::Primary,
            Self::End(_) | Self::DeckRemove(_) | Self::Forget => ButtonStyle::Danger,
            _ => ButtonStyle::Secondary,
        };
        CreateButton::new(self.id())
            .label(shorten(label, 80))
            .style(style)
    }

    /// A form that comes back as this button. Each opening has an id of its own, or a phone might
    /// fill it with what was typed in the last.
    pub fn form(
        self,
        opening: RequestId,
        title: &str,
        fields: Vec<CreateInputText>,
    ) -> CreateModal {
        let rows = fields.into_iter().map(CreateActionRow::InputText).collect();
        let id = format!("{}#{:x}", self.id(), opening.0);
        CreateModal::new(id, shorten(title, 45)).components(rows)
    }
}

pub fn field(locale: Locale, name: &str, style: InputTextStyle, label: &Phrase) -> CreateInputText {
    CreateInputText::new(style, shorten(&locale.plain(label), 45), name)
}
