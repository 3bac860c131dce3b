//! Answers each interaction once, and in time.
//!
//! Discord allows three seconds for the first response. An answer that is ready within one is that
//! response; otherwise the interaction is deferred and the answer edited in.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serenity::all::{
    ActionRowComponent, Builder, ChannelType, CreateAutocompleteResponse,
    CreateInteractionResponse as First, CreateInteractionResponseMessage, Interaction,
    InteractionId, Message, MessageFlags,
};

use super::call::{Call, Response};
use super::options::Options;
use super::reply::Reply;
use super::request::{Failure, code, send};
use super::{Bot, buttons, commands, stored};
use crate::game::MemberId;
use crate::host::{Error, Result, lock};
use crate::locale::{Locale, phrase};

const PATIENCE: Duration = Duration::from_secs(1);
const REMEMBERED: usize = 1024;

/// Who sees the answer. It is fixed by the first response.
#[derive(Clone, Copy, PartialEq)]
enum Visibility {
    Private,
    Public,
    /// In place of the private message whose button was pressed.
    Replacing,
}

/// The three kinds of interaction have the same fields and no common type.
macro_rules! call {
    ($bot:expr, $interaction:expr, $options:expr, $message:expr) => {{
        let (Some(server), Some(member)) = ($interaction.guild_id, &$interaction.member) else {
            return Ok(());
        };
        let settings = $bot.host.settings(stored(server)).await?;
        let message: Option<&Message> = $message;
        let kind = $interaction.channel.as_ref().map(|channel| channel.kind);
        Call {
            bot: $bot.clone(),
            id: stored($interaction.id),
            server: stored(server),
            channel: stored($interaction.channel_id),
            in_thread: matches!(
                kind,
                Some(
                    ChannelType::PublicThread
                        | ChannelType::PrivateThread
                        | ChannelType::NewsThread
                )
            ),
            member: MemberId(stored(member.user.id)),
            name: member.display_name().to_owned(),
            roles: member.roles.iter().copied().map(stored).collect(),
            permissions: member.permissions.unwrap_or_default(),
            bot_permissions: $interaction.app_permissions.unwrap_or_default(),
            locale: Locale::or_english(settings.interface.as_ref().unwrap_or(&$interaction.locale)),
            server_locale: settings
                .interface
                .clone()
                .or_else(|| $interaction.guild_locale.clone())
                .unwrap_or_else(|| "en".into()),
            is_on_private_message: message
                .and_then(|message| message.flags)
                .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            options: $options,
            settings,
        }
    }};
}

pub async fn handle(bot: Arc<Bot>, interaction: Interaction) -> Result<()> {
    if is_repeat(&bot, interaction.id()) {
        return Ok(());
    }
    bot.host
        .metrics
        .interactions
        .fetch_add(1, Ordering::Relaxed);
    let line = Responder {
        bot: &bot,
        id: interaction.id(),
        token: interaction.token(),
    };
    match &interaction {
        Interaction::Command(it) => {
            let call = call!(
                bot,
                it,
                Options::of_command(&it.data.options, &it.data.resolved),
                None
            );
            let Some(command) = commands::find(&it.data.name) else {
                return Ok(());
            };
            line.answer(
                &call,
                if (command.is_public)(&call) {
                    Visibility::Public
                } else {
                    Visibility::Private
                },
                (command.run)(&call),
            )
            .await
        }
        Interaction::Autocomplete(it) => {
            let call = call!(
                bot,
                it,
                Options::of_command(&it.data.options, &it.data.resolved),
                None
            );
            let suggestions = tokio::time::timeout(2 * PATIENCE, commands::suggest(&call))
                .await
                .unwrap_or_else(|_| Ok(Vec::new()))?;
            let choices = suggestions.into_iter().take(25).fold(
                CreateAutocompleteResponse::new(),
                |choices, (name, value)| choices.add_string_choice(name, value),
            );
            line.first(First::Autocomplete(choices)).await
        }
        Interaction::Component(it) => {
            let call = call!(bot, it, Options::default(), Some(&it.message));
            line.answer(
                &call,
                manner(&call),
                buttons::press(&call, &it.data.custom_id),
            )
            .await
        }
        Interaction::Modal(it) => {
            let fields = it
                .data
                .components
                .iter()
                .flat_map(|row| &row.components)
                .filter_map(|component| match component {
                    ActionRowComponent::InputText(input) => {
                        Some((input.custom_id.clone(), input.value.clone()?))
                    }
                    _ => None,
                });
            let call = call!(bot, it, Options::of_form(fields), it.message.as_deref());
            line.answer(
                &call,
                manner(&call),
                buttons::press(&call, &it.data.custom_id),
            )
            .await
        }
        _ => Ok(()),
    }
}

fn manner(call: &Call) -> Visibility {
    if call.is_on_private_message {
        Visibility::Replacing
    } else {
        Visibility::Private
    }
}

fn is_repeat(bot: &Bot, id: InteractionId) -> bool {
    let mut recent = lock(&bot.recent_interactions);
    let is_known = recent.contains(&id.get());
    recent.truncate(REMEMBERED);
    recent.push_front(id.get());
    is_known
}

/// The way back to the member.
struct Responder<'a> {
    bot: &'a Bot,
    id: InteractionId,
    token: &'a str,
}

impl Responder<'_> {
    async fn answer(
        &self,
        call: &Call,
        manner: Visibility,
        work: impl Future<Output = Result<Response>>,
    ) -> Result<()> {
        let mut work = std::pin::pin!(work);
        let Ok(outcome) = tokio::time::timeout(PATIENCE, &mut work).await else {
            let deferral = match manner {
                Visibility::Replacing => First::Acknowledge,
                _ => First::Defer(
                    CreateInteractionResponseMessage::new()
                        .ephemeral(manner == Visibility::Private),
                ),
            };
            // The work goes on meanwhile, and to its end: it may hold a game's lock.
            let (deferred, outcome) = tokio::join!(self.first(deferral), work);
            deferred?;
            return self.answer_late(call, manner, outcome).await;
        };
        self.first(match outcome {
            Ok(Response::Form(form)) => First::Modal(form),
            Ok(Response::Message(reply)) if manner == Visibility::Replacing => {
                First::UpdateMessage(reply.as_response())
            }
            Ok(Response::Message(reply)) => {
                First::Message(reply.as_response().ephemeral(manner == Visibility::Private))
            }
            Err(error) => First::Message(self.apology(call, error).as_response().ephemeral(true)),
        })
        .await
    }

    async fn answer_late(
        &self,
        call: &Call,
        manner: Visibility,
        outcome: Result<Response>,
    ) -> Result<()> {
        let (reply, is_answer) = match outcome {
            Ok(Response::Message(reply)) => (*reply, true),
            // A form can only be the first response.
            Ok(Response::Form(_)) => (call.reply(&phrase!("busy")), false),
            Err(error) => (self.apology(call, error), false),
        };
        if is_answer || manner != Visibility::Replacing {
            send(|| reply.as_response_edit().execute(&self.bot.http, self.token)).await?;
        } else {
            send(|| {
                reply
                    .as_private_follow_up()
                    .execute(&self.bot.http, (None, self.token))
            })
            .await?;
        }
        Ok(())
    }

    fn apology(&self, call: &Call, error: Error) -> Reply {
        match error {
            Error::Refused(refusal) => call.reply(&refusal),
            Error::Ambiguous(_) => call.reply(&phrase!("columns-need-header")),
            Error::Busy => call.reply(&phrase!("busy")),
            Error::Fault(fault) => {
                self.bot.log_fault("answer an interaction", &fault);
                call.reply(&phrase!("fault"))
            }
        }
    }

    async fn first(&self, response: First) -> Result<()> {
        match send(|| {
            response
                .clone()
                .execute(&self.bot.http, (self.id, self.token))
        })
        .await
        {
            // An earlier try got through, and only its reply was lost.
            Ok(())
            | Err(Failure::Refused {
                code: code::ALREADY_ACKNOWLEDGED,
                ..
            }) => Ok(()),
            Err(failure) => Err(failure.into()),
        }
    }
}
