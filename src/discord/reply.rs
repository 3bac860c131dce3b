//! A message, whichever of Discord's routes it goes by.

use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    EditAttachments, EditInteractionResponse, EditMessage, Nonce,
};

use super::markup::{fitting, say};
use crate::id::RoleId;
use crate::locale::{Locale, Phrase, shorten};

pub const CONTENT_CHARACTERS: usize = 2000;
pub const BUTTONS_IN_ROW: usize = 5;

/// It has no embed. An edit says so, which clears that of a message from an older release.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub content: String,
    pub files: Vec<CreateAttachment>,
    pub buttons: Vec<CreateButton>,
    /// Buttons that stand apart, under the others.
    pub last_row: Vec<CreateButton>,
    /// The only ping that the bot ever makes.
    pub pinged_role: Option<RoleId>,
}

impl Reply {
    pub fn text(content: impl Into<String>) -> Self {
        Self {
            content: content.into(),
            ..Self::default()
        }
    }

    pub fn with_button(mut self, button: CreateButton) -> Self {
        self.buttons.push(button);
        self
    }

    /// Every route is told, because each has another default and an edit forgets the last.
    fn mentions(&self) -> CreateAllowedMentions {
        CreateAllowedMentions::new().roles(self.pinged_role.map(RoleId::to_discord))
    }

    fn rows(&self) -> Vec<CreateActionRow> {
        self.buttons
            .chunks(BUTTONS_IN_ROW)
            .chain(self.last_row.chunks(BUTTONS_IN_ROW))
            .map(|row| CreateActionRow::Buttons(row.to_vec()))
            .collect()
    }

    fn content(&self) -> String {
        shorten(&self.content, CONTENT_CHARACTERS)
    }

    /// The list names every file that stays, so the old picture goes.
    fn replacing_files(&self) -> EditAttachments {
        self.files
            .iter()
            .cloned()
            .fold(EditAttachments::new(), EditAttachments::add)
    }

    pub fn as_message(&self, nonce: &str) -> CreateMessage {
        let message = CreateMessage::new()
            .content(self.content())
            .components(self.rows())
            .add_files(self.files.clone());
        message
            .allowed_mentions(self.mentions())
            .nonce(Nonce::String(nonce.to_owned()))
            .enforce_nonce(true)
    }

    pub fn as_edit(&self) -> EditMessage {
        self.as_text_edit().attachments(self.replacing_files())
    }

    /// Leaves the message's picture as it is.
    pub fn as_text_edit(&self) -> EditMessage {
        EditMessage::new()
            .content(self.content())
            .embeds(Vec::new())
            .components(self.rows())
            .allowed_mentions(CreateAllowedMentions::new())
    }

    pub fn as_response(&self) -> CreateInteractionResponseMessage {
        let message = CreateInteractionResponseMessage::new()
            .content(self.content())
            .embeds(Vec::new())
            .components(self.rows());
        message
            .add_files(self.files.clone())
            .allowed_mentions(self.mentions())
    }

    pub fn as_response_edit(&self) -> EditInteractionResponse {
        let edit = EditInteractionResponse::new()
            .content(self.content())
            .embeds(Vec::new())
            .components(self.rows());
        edit.attachments(self.replacing_files())
            .allowed_mentions(self.mentions())
    }

    pub fn as_private_follow_up(&self) -> CreateInteractionResponseFollowup {
        CreateInteractionResponseFollowup::new()
            .content(self.content())
            .ephemeral(true)
            .allowed_mentions(self.mentions())
    }
}

/// A headline, and as many of the notes as fit under it. No row of a list is dropped in silence, so
/// a report that does not fit is also attached whole.
pub fn report(locale: Locale, headline: &Phrase, notes: impl IntoIterator<Item = Phrase>) -> Reply {
    let notes: Vec<Phrase> = notes.into_iter().take(crate::limits::DECK_WORDS).collect();
    let lines = |word: fn(Locale, &Phrase) -> String| -> Vec<String> {
        [word(locale, headline)]
            .into_iter()
            .chain(notes.iter().map(|note| format!("- {}", word(locale, note))))
            .collect()
    };
    let marked_up = lines(say);
    let content = fitting(locale, &marked_up, CONTENT_CHARACTERS);
    let is_cut = content != marked_up.join("\n");
    let whole = || CreateAttachment::bytes(lines(Locale::plain).join("\n"), "notes.txt");
    Reply {
        files: Vec::from_iter(is_cut.then(whole)),
        ..Reply::text(content)
    }
}
