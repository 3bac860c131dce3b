//! Turns each of Discord's interactions into a call, and takes it to its handler.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::{
    ActionRowComponent, GuildId, Interaction, InteractionId, Member, Message, MessageFlags,
    PartialChannel, Permissions, User,
};

use super::bot::Bot;
use super::call::Call;
use super::ids::request_id;
use super::options::Options;
use super::painter::Painter;
use super::permissions::{self, FOR_THREADS, lacking};
use super::responder::{Responder, Visibility};
use super::{commands, routes};
use crate::host::{Actor, Place, Result, Venue, lock};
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
    venue: Venue,
    server: Option<GuildId>,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
    bot_permissions: Permissions,
    locale: &'a str,
    server_locale: Option<&'a str>,
}

/// The three kinds have the same fields and no common type.
macro_rules! context {
    ($interaction:expr, $venue:expr) => {
        Context {
            id: $interaction.id,
            venue: $venue,
            server: $interaction.guild_id,
            channel_id: $interaction.channel_id.into(),
            channel: $interaction.channel.as_ref(),
            user: &$interaction.user,
            member: $interaction
                .member
                .as_ref()
                .map(|member| -> &Member { member }),
            bot_permissions: $interaction.app_permissions.unwrap_or_default(),
            locale: &$interaction.locale,
            server_locale: $interaction.guild_locale.as_deref(),
        }
    };
}

impl Interactions {
    pub fn new(bot: Arc<Bot>, painter: Arc<Painter>) -> Self {
        Self {
            bot,
            painter,
            recent: Mutex::default(),
        }
    }

    pub async fn handle(self: Arc<Self>, interaction: Interaction, venue: Venue) -> Result<()> {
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
                let call = self.call(context!(it, venue), options, None).await?;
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
                let call = self.call(context!(it, venue), options, None).await?;
                let suggestions =
                    tokio::time::timeout(SUGGESTION_PATIENCE, commands::suggest(&call)).await;
                responder
                    .suggest(suggestions.unwrap_or(Ok(Vec::new()))?)
                    .await
            }
            Interaction::Component(it) => {
                let call = self
                    .call(context!(it, venue), Options::default(), Some(&it.message))
                    .await?;
                press(&responder, &call, &it.data.custom_id).await
            }
            Interaction::Modal(it) => {
                let components = it.data.components.iter().flat_map(|row| &row.components);
                let options = Options::of_form(components.filter_map(filled_field));
                let call = self
                    .call(context!(it, venue), options, it.message.as_deref())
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
        let actor = match (context.venue, context.server, context.member) {
            (Venue::Server, Some(server), Some(member)) => {
                let settings = self.bot.host.settings(server.into()).await?;
                in_server(
                    &context,
                    server.into(),
                    member,
                    settings.interface.as_deref(),
                )
            }
            _ => at_home(&context),
        };
        let flags = message
            .and_then(|message| message.flags)
            .unwrap_or_default();
        Ok(Call {
            bot: self.bot.clone(),
            painter: self.painter.clone(),
            locale: Locale::or_english(&actor.locale),
            actor,
            bot_permissions: context.bot_permissions,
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

fn in_server(
    context: &Context<'_>,
    server: ServerId,
    member: &Member,
    interface: Option<&str>,
) -> Actor {
    Actor {
        request: request_id(context.id),
        member: member.user.id.into(),
        name: member.display_name().to_owned(),
        locale: interface.unwrap_or(context.locale).to_owned(),
        place: place(context, server, interface),
        authority: permissions::authority(member.permissions.unwrap_or_default()),
        roles: member.roles.iter().map(|&role| role.into()).collect(),
    }
}

/// Nothing of a server that has not added the bot is read, not even the member's name there.
fn at_home(context: &Context<'_>) -> Actor {
    let member = context.user.id.into();
    let place = Place {
        venue: match context.venue {
            Venue::DirectMessages => Venue::DirectMessages,
            Venue::Server | Venue::Elsewhere => Venue::Elsewhere,
        },
        locale: context.locale.to_owned(),
        ..Place::new(ServerId::home_of(member), context.channel_id)
    };
    Actor {
        name: context.user.display_name().to_owned(),
        ..Actor::new(request_id(context.id), member, place)
    }
}

fn place(context: &Context<'_>, server: ServerId, interface: Option<&str>) -> Place {
    let channel = context.channel_id;
    let parent = context.channel.and_then(parent_of_thread);
    let for_boards = if parent.is_some() {
        permissions::FOR_BOARDS_IN_THREADS
    } else {
        permissions::FOR_BOARDS
    };
    Place {
        venue: Venue::Server,
        server,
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
