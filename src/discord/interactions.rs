//! Turns each of Discord's interactions into a call, and takes it to its handler.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::{
    ActionRowComponent, Interaction, InteractionId, Member, Message, MessageFlags, PartialChannel,
    Permissions,
};

use super::bot::Bot;
use super::call::Call;
use super::ids::request_id;
use super::options::Options;
use super::painter::Painter;
use super::permissions::{self, FOR_THREADS, lacking};
use super::responder::{Responder, Visibility};
use super::{commands, routes};
use crate::host::{Actor, Place, Result, lock};
use crate::id::{ChannelId, ServerId};
use crate::locale::Locale;

const SUGGESTION_PATIENCE: Duration = Duration::from_secs(2);
const REMEMBERED: usize = 1024;

pub struct Interactions {
    bot: Arc<Bot>,
    painter: Arc<Painter>,
    /// Discord may deliver an interaction twice, and only one answer is allowed.
    recent: Mutex<VecDeque<InteractionId>>,
}

/// What every kind of interaction has.
struct Context<'a> {
    id: InteractionId,
    server: ServerId,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    member: &'a Member,
    bot_permissions: Permissions,
    locale: &'a str,
    server_locale: Option<&'a str>,
}

/// The three kinds have the same fields and no common type.
macro_rules! context {
    ($interaction:expr) => {{
        let (Some(server), Some(member)) = ($interaction.guild_id, &$interaction.member) else {
            return Ok(());
        };
        Context {
            id: $interaction.id,
            server: server.into(),
            channel_id: $interaction.channel_id.into(),
            channel: $interaction.channel.as_ref(),
            member,
            bot_permissions: $interaction.app_permissions.unwrap_or_default(),
            locale: &$interaction.locale,
            server_locale: $interaction.guild_locale.as_deref(),
        }
    }};
}

impl Interactions {
    pub fn new(bot: Arc<Bot>, painter: Arc<Painter>) -> Self {
        Self {
            bot,
            painter,
            recent: Mutex::default(),
        }
    }

    pub async fn handle(self: Arc<Self>, interaction: Interaction) -> Result<()> {
        if self.is_repeat(interaction.id()) {
            return Ok(());
        }
        self.bot
            .host
            .metrics
            .interactions
            .fetch_add(1, Ordering::Relaxed);
        let responder = Responder::new(&self.bot, &interaction);
        match &interaction {
            Interaction::Command(it) => {
                let Some(command) = commands::find(&it.data.name) else {
                    return Ok(());
                };
                let options = Options::of_command(&it.data.options, &it.data.resolved);
                let call = self.call(context!(it), options, None).await?;
                let visibility = if (command.is_public)(&call) {
                    Visibility::Public
                } else {
                    Visibility::Private
                };
                responder
                    .answer(&call, visibility, (command.run)(&call))
                    .await
            }
            Interaction::Autocomplete(it) => {
                let options = Options::of_command(&it.data.options, &it.data.resolved);
                let call = self.call(context!(it), options, None).await?;
                let suggestions =
                    tokio::time::timeout(SUGGESTION_PATIENCE, commands::suggest(&call)).await;
                responder
                    .suggest(suggestions.unwrap_or(Ok(Vec::new()))?)
                    .await
            }
            Interaction::Component(it) => {
                let call = self
                    .call(context!(it), Options::default(), Some(&it.message))
                    .await?;
                press(&responder, &call, &it.data.custom_id).await
            }
            Interaction::Modal(it) => {
                let components = it.data.components.iter().flat_map(|row| &row.components);
                let options = Options::of_form(components.filter_map(filled_field));
                let call = self
                    .call(context!(it), options, it.message.as_deref())
                    .await?;
                press(&responder, &call, &it.data.custom_id).await
            }
            _ => Ok(()),
        }
    }

    /// `message` is the one whose button was pressed.
    async fn call(
        &self,
        context: Context<'_>,
        options: Options,
        message: Option<&Message>,
    ) -> Result<Call> {
        let settings = self.bot.host.settings(context.server).await?;
        let interface = settings.interface.as_deref();
        let locale = interface.unwrap_or(context.locale);
        let member = context.member;
        let flags = message
            .and_then(|message| message.flags)
            .unwrap_or_default();
        Ok(Call {
            bot: self.bot.clone(),
            painter: self.painter.clone(),
            actor: Actor {
                request: request_id(context.id),
                member: member.user.id.into(),
                name: member.display_name().to_owned(),
                locale: locale.to_owned(),
                place: place(&context, interface),
                authority: permissions::authority(member.permissions.unwrap_or_default()),
                roles: member.roles.iter().map(|&role| role.into()).collect(),
            },
            bot_permissions: context.bot_permissions,
            locale: Locale::or_english(locale),
            is_on_private_message: flags.contains(MessageFlags::EPHEMERAL),
            options,
        })
    }

    fn is_repeat(&self, id: InteractionId) -> bool {
        let mut recent = lock(&self.recent);
        let is_known = recent.contains(&id);
        recent.truncate(REMEMBERED);
        recent.push_front(id);
        is_known
    }
}

fn place(context: &Context<'_>, interface: Option<&str>) -> Place {
    let channel = context.channel_id;
    let parent = context.channel.and_then(parent_of_thread);
    let for_boards = if parent.is_some() {
        permissions::FOR_BOARDS_IN_THREADS
    } else {
        permissions::FOR_BOARDS
    };
    Place {
        server: context.server,
        channel,
        parent,
        can_have_threads: context
            .channel
            .is_none_or(|channel| permissions::can_have_threads(channel.kind)),
        locale: interface
            .or(context.server_locale)
            .unwrap_or("en")
            .to_owned(),
        cannot_post: lacking(context.bot_permissions, for_boards, channel),
        cannot_open_thread: lacking(context.bot_permissions, FOR_THREADS, channel),
    }
}

/// Any other channel's parent is a category.
fn parent_of_thread(channel: &PartialChannel) -> Option<ChannelId> {
    permissions::is_thread(channel.kind).then(|| channel.parent_id.unwrap_or(channel.id).into())
}

fn filled_field(component: &ActionRowComponent) -> Option<(String, String)> {
    match component {
        ActionRowComponent::InputText(input) => {
            Some((input.custom_id.clone(), input.value.clone()?))
        }
        _ => None,
    }
}

async fn press(responder: &Responder<'_>, call: &Call, id: &str) -> Result<()> {
    let visibility = if call.is_on_private_message {
        Visibility::Replacing
    } else {
        Visibility::Private
    };
    responder
        .answer(call, visibility, routes::press(call, id))
        .await
}
