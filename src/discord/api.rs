//! The calls that the bot makes to Discord's REST API.
//!
//! Replies are read only as far as they are needed. Serenity's full types would turn a change in
//! any field into an error, although the call went through.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{
    ApplicationId, CreateCommand, CreateThread, Http, HttpBuilder, LightMethod, Multipart,
    MultipartUpload, Request, Route,
};

use super::payloads::{Application, Channel, ChatMessage, GatewayInfo, Membership, Posted};
use super::reply::Reply;
use super::request::{Failure, code, send, send_unread};
use crate::config::SetupError;
use crate::id::{ChannelId, MemberId, MessageId, ServerId};
use crate::locale::shorten;

/// The type of the command that the developer portal makes when Activities are enabled.
const ENTRY_POINT: u8 = 4;
const THREAD_NAME_CHARACTERS: usize = 100;

type Result<T> = std::result::Result<T, Failure>;

/// Has no `Debug`, so that the token cannot be logged by accident.
#[derive(Clone)]
pub struct Login {
    pub token: String,
    /// A proxy or a stand-in for Discord's REST host.
    pub api_url: Option<String>,
}

pub struct Api {
    pub http: Http,
    /// Without serenity's rate limiter, which would keep a bucket for every interaction for ever,
    /// and make all their edits share one. Discord exempts these routes from its global limit.
    pub interactions: Http,
    /// For the gateway, and for attachments, which serenity would fetch with no time-out or cap.
    pub web: reqwest::Client,
    pub application: Application,
}

impl Api {
    pub async fn log_in(login: &Login) -> std::result::Result<Self, SetupError> {
        let token = login.token.trim();
        if token.is_empty()
            || !token
                .trim_start_matches("Bot ")
                .bytes()
                .all(|byte| byte.is_ascii_graphic())
        {
            return Err(wrong_token());
        }
        let web = web_client(login)?;
        let client = |is_limited: bool| {
            let builder = HttpBuilder::new(token).client(web.clone());
            match &login.api_url {
                // Serenity ignores a proxy while its rate limiter is on, and would send the token to Discord.
                Some(url) => builder.proxy(url).ratelimiter_disabled(true).build(),
                None => builder.ratelimiter_disabled(!is_limited).build(),
            }
        };
        let http = client(true);
        let interactions = client(false);
        let application: Application = get(&http, Route::Oauth2ApplicationCurrent)
            .await
            .map_err(setup_error)?;
        http.set_application_id(application.id);
        interactions.set_application_id(application.id);
        Ok(Self {
            http,
            interactions,
            web,
            application,
        })
    }

    pub fn token(&self) -> &str {
        self.http.token().trim_start_matches("Bot ")
    }

    pub fn id(&self) -> ApplicationId {
        self.application.id
    }

    /// A bot's user has its application's id.
    pub fn own_user(&self) -> MemberId {
        MemberId(self.id().get().cast_signed())
    }

    pub async fn gateway(&self) -> Result<GatewayInfo> {
        get(&self.http, Route::GatewayBot).await
    }

    pub async fn commands(&self) -> Result<Vec<Value>> {
        let request = Request::new(
            Route::Commands {
                application_id: self.id(),
            },
            LightMethod::Get,
        );
        let request = request.params(Some(vec![("with_localizations", "true".to_owned())]));
        send(|| self.http.fire(request.clone())).await
    }

    /// Replaces the application's commands. Discord refuses a list that leaves out its entry point.
    pub async fn register(&self, commands: Vec<CreateCommand>) -> Result<()> {
        const KEPT: &str = "name name_localizations description description_localizations type handler contexts \
                            integration_types default_member_permissions nsfw";
        let mut all: Vec<Value> = commands
            .iter()
            .map(|command| serde_json::json!(command))
            .collect();
        for existing in self.commands().await? {
            if existing["type"] == ENTRY_POINT {
                let given = KEPT.split(' ').filter(|field| !existing[field].is_null());
                all.push(
                    given
                        .map(|field| (field, existing[field].clone()))
                        .collect(),
                );
            }
        }
        send_unread(|| self.http.create_global_commands(&all)).await
    }

    /// Within a few minutes, a second post with this nonce is taken for the first.
    pub async fn post(&self, channel: ChannelId, reply: &Reply, nonce: &str) -> Result<Posted> {
        let json = serde_json::json!(reply.as_message(nonce)).to_string();
        let request = Request::new(
            Route::ChannelMessages {
                channel_id: channel.to_discord(),
            },
            LightMethod::Post,
        );
        let request = if reply.files.is_empty() {
            request.body(Some(json.into_bytes()))
        } else {
            request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(reply.files.clone()),
                fields: Vec::new(),
                payload_json: Some(json),
            }))
        };
        send(|| self.http.fire(request.clone())).await
    }

    pub async fn edit(&self, channel: ChannelId, message: MessageId, reply: &Reply) -> Result<()> {
        let channel = channel.to_discord();
        send_unread(|| channel.edit_message(&self.http, message.to_discord(), reply.as_edit()))
            .await
    }

    /// Leaves the message's picture as it is.
    pub async fn edit_text(
        &self,
        channel: ChannelId,
        message: MessageId,
        reply: &Reply,
    ) -> Result<()> {
        let channel = channel.to_discord();
        send_unread(|| channel.edit_message(&self.http, message.to_discord(), reply.as_text_edit()))
            .await
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        send(|| {
            channel
                .to_discord()
                .delete_message(&self.http, message.to_discord())
        })
        .await
    }

    pub async fn react(&self, channel: ChannelId, message: MessageId, emoji: char) -> Result<()> {
        send(|| {
            channel
                .to_discord()
                .create_reaction(&self.http, message.to_discord(), emoji)
        })
        .await
    }

    /// Up to 100 messages, the oldest first: those that follow `after`, or else the newest.
    /// Without Read Message History the list is empty rather than refused.
    pub async fn history(
        &self,
        channel: ChannelId,
        after: Option<MessageId>,
    ) -> Result<Vec<ChatMessage>> {
        let mut params = vec![("limit", "100".to_owned())];
        params.extend(after.map(|after| ("after", after.to_string())));
        let request = Request::new(
            Route::ChannelMessages {
                channel_id: channel.to_discord(),
            },
            LightMethod::Get,
        );
        let request = request.params(Some(params));
        let mut messages: Vec<ChatMessage> = send(|| self.http.fire(request.clone())).await?;
        messages.sort_by_key(|message| message.id);
        Ok(messages)
    }

    /// The thread has the id of the message that it starts from, so a second try cannot open another.
    pub async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId> {
        let channel = channel.to_discord();
        let thread = CreateThread::new(shorten(name, THREAD_NAME_CHARACTERS));
        let open =
            || channel.create_thread_from_message(&self.http, message.to_discord(), thread.clone());
        match send_unread(open).await {
            Ok(())
            | Err(Failure::Refused {
                code: code::THREAD_EXISTS,
                ..
            }) => Ok(ChannelId(message.0)),
            Err(failure) => Err(failure),
        }
    }

    pub async fn open_direct_messages(&self, member: MemberId) -> Result<ChannelId> {
        let body = serde_json::json!({ "recipient_id": member.to_string() }).to_string();
        let request =
            Request::new(Route::UserMeDmChannels, LightMethod::Post).body(Some(body.into_bytes()));
        let channel: Channel = send(|| self.http.fire(request.clone())).await?;
        Ok(channel.id.into())
    }

    pub async fn membership(&self, server: ServerId, member: MemberId) -> Result<Membership> {
        get(
            &self.http,
            Route::GuildMember {
                guild_id: server.to_discord(),
                user_id: member.to_discord(),
            },
        )
        .await
    }
}

async fn get<T: DeserializeOwned>(http: &Http, route: Route<'_>) -> Result<T> {
    send(|| http.fire(Request::new(route, LightMethod::Get))).await
}

fn web_client(login: &Login) -> std::result::Result<reqwest::Client, SetupError> {
    let mut builder = reqwest::Client::builder()
        .use_rustls_tls()
        .connect_timeout(Duration::from_secs(10))
        .timeout(Duration::from_secs(60));
    if let Some(url) = &login.api_url {
        if !reqwest::Url::parse(url).is_ok_and(|url| url.scheme().starts_with("http")) {
            return Err(SetupError::new(
                "DISCORD_API_URL",
                "expected an address such as http://127.0.0.1:3000",
            ));
        }
        builder = builder.no_proxy();
    }
    builder
        .build()
        .map_err(|error| SetupError::new("the HTTP client", error))
}

pub fn setup_error(failure: Failure) -> SetupError {
    match failure {
        Failure::Refused { status: 401, .. } => wrong_token(),
        other => SetupError::new("connecting", other),
    }
}

pub fn wrong_token() -> SetupError {
    SetupError::new(
        "DISCORD_TOKEN",
        "this is not a valid bot token; copy a new one from the developer portal, under Bot, Reset Token",
    )
}
