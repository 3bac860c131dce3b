//! Members' names, for the text of a message.

use super::bot::Bot;
use super::markup::{escape, say};
use super::request::code;
use crate::host::{Names, Result};
use crate::id::{MemberId, ServerId};
use crate::locale::{Locale, phrase};

/// For one message, so that it is not held up for long.
const MOST_LOOKED_UP: usize = 11;

/// Discord is asked once for any name that is not stored.
pub async fn of(bot: &Bot, server: ServerId, members: &[MemberId]) -> Result<Names> {
    let mut names = bot.host.names(server, members).await?;
    if server.is_home() {
        return Ok(names);
    }
    for member in std::mem::take(&mut names.missing)
        .into_iter()
        .take(MOST_LOOKED_UP)
    {
        let name = match bot.api.membership(server, member).await {
            Ok(membership) => membership.name().to_owned(),
            Err(failure)
                if matches!(
                    failure.code(),
                    Some(code::UNKNOWN_MEMBER | code::UNKNOWN_USER)
                ) =>
            {
                String::new()
            }
            Err(_) => break,
        };
        bot.host.supply_name(&mut names, member, name).await?;
    }
    Ok(names)
}

/// As markup.
pub fn show(names: &Names, member: MemberId, locale: Locale) -> String {
    match names.of(member) {
        Some(name) => escape(name),
        None => say(locale, &phrase!("someone")),
    }
}
