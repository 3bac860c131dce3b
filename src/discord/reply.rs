//! A message, whichever of Discord's routes it goes by, and the markup that is safe in one.

use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    EditAttachments, EditInteractionResponse, EditMessage, Nonce,
};

use crate::game::MemberId;
use crate::locale::{Argument, Locale, Phrase, phrase, shorten};
use crate::store::Id;
use crate::typeset::is_right_to_left;

const CONTENT_CHARACTERS: usize = 2000;
pub const BRAND_COLOUR: u32 = 0x5B_7CFA;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub content: String,
    pub embed: Option<CreateEmbed>,
    pub file: Option<CreateAttachment>,
    pub buttons: Vec<CreateButton>,
    /// The only ping that the bot ever makes.
    pub pinged_role: Option<Id>,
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
        CreateAllowedMentions::new().roles(
            self.pinged_role
                .map(super::snowflake::<serenity::all::RoleId>),
        )
    }

    fn rows(&self) -> Vec<CreateActionRow> {
        self.buttons
            .chunks(5)
            .map(|row| CreateActionRow::Buttons(row.to_vec()))
            .collect()
    }

    fn embeds(&self) -> Vec<CreateEmbed> {
        self.embed.iter().cloned().collect()
    }

    fn content(&self) -> String {
        shorten(&self.content, CONTENT_CHARACTERS)
    }

    /// The list names every file that stays, so the old picture goes.
    fn replacing_files(&self) -> EditAttachments {
        self.file
            .iter()
            .cloned()
            .fold(EditAttachments::new(), EditAttachments::add)
    }

    /// Within a few minutes, a second message with this nonce is taken for the first.
    pub fn as_message(&self, nonce: &str) -> CreateMessage {
        let message = CreateMessage::new()
            .content(self.content())
            .embeds(self.embeds())
            .components(self.rows())
            .add_files(self.file.clone());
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
            .embeds(self.embeds())
            .components(self.rows())
            .allowed_mentions(CreateAllowedMentions::new())
    }

    pub fn as_response(&self) -> CreateInteractionResponseMessage {
        let message = CreateInteractionResponseMessage::new()
            .content(self.content())
            .embeds(self.embeds())
            .components(self.rows());
        message
            .add_files(self.file.clone())
            .allowed_mentions(self.mentions())
    }

    pub fn as_response_edit(&self) -> EditInteractionResponse {
        let edit = EditInteractionResponse::new()
            .content(self.content())
            .embeds(self.embeds())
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
        file: is_cut.then(whole),
        ..Reply::text(content)
    }
}

/// The phrase as Discord markup, in which users' text stays text.
pub fn say(locale: Locale, phrase: &Phrase) -> String {
    if !is_right_to_left(&locale.label("locale-name")) {
        return locale.format(phrase, escape);
    }
    // Discord sets every line left to right. So each is isolated, and within it each date, name and command.
    let text = locale
        .format(phrase, |text| format!("\u{2068}{}\u{2069}", escape(text)))
        .replace(" /", " \u{200E}/")
        .replace("`/", "\u{200E}`/");
    let isolated = |line: &str| {
        if line.is_empty() {
            String::new()
        } else {
            format!("\u{2067}{line}\u{2069}")
        }
    };
    text.lines().map(isolated).collect::<Vec<_>>().join("\n")
}

/// Right-to-left text is isolated, or it would drag the numbers around it out of order.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let is_markup = match character {
            ':' => starts_link_or_emoji(&text[index + 1..]),
            '#' | '>' | '-' => index == 0,
            _ => "\\*_~`|[<".contains(character),
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(if character == '\n' { ' ' } else { character });
    }
    if is_right_to_left(text) {
        format!("\u{2068}{escaped}\u{2069}")
    } else {
        escaped
    }
}

/// Whether a colon before this text would make it a link, or an emoji such as `:smile:`.
fn starts_link_or_emoji(rest: &str) -> bool {
    let after_name =
        rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_+-".contains(c));
    rest.starts_with("//") || (after_name.len() < rest.len() && after_name.starts_with(':'))
}

pub fn mention(locale: Locale, member: MemberId) -> String {
    if member == MemberId::NOBODY {
        say(locale, &phrase!("someone"))
    } else {
        format!("<@{}>", member.0)
    }
}

pub fn channel_link(channel: Id) -> Argument {
    Argument::Markup(format!("<#{channel}>"))
}

/// Shown in each reader's own time zone.
pub fn timestamp(moment: crate::game::Time) -> Argument {
    Argument::Markup(format!("<t:{moment}:f> (<t:{moment}:R>)"))
}

/// As many whole lines as fit in `room`, and then a count of the rest.
pub fn fitting(locale: Locale, lines: &[String], room: usize) -> String {
    const ROOM_FOR_COUNT: usize = 60;
    let mut used = 0;
    let fits = |line: &&String| {
        used += length(line) + 1;
        used + ROOM_FOR_COUNT <= room
    };
    let shown = lines.iter().take_while(fits).count();
    let more = (shown < lines.len())
        .then(|| say(locale, &phrase!("note-more", count = lines.len() - shown)));
    lines[..shown]
        .iter()
        .cloned()
        .chain(more)
        .collect::<Vec<_>>()
        .join("\n")
}

/// In UTF-16, the stricter of the ways that Discord might count.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
