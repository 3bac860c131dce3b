//! Play and Solution.

use super::{heading, view};
use crate::discord::board::{self, Viewer};
use crate::discord::call::{Call, Response};
use crate::discord::reply::{Reply, timestamp};
use crate::host::Result;
use crate::locale::phrase;
use crate::store::{Daily, Id};

async fn find(call: &Call, id: Id) -> Result<Daily> {
    Ok(call
        .host()
        .store
        .daily(call.server, id)
        .await?
        .ok_or_else(|| phrase!("game-gone"))?)
}

pub async fn play(call: &Call, id: Id) -> Result<Response> {
    let table = call
        .host()
        .daily_copy(&find(call, id).await?, call.id, call.member)
        .await?;
    Ok(board::private(call, &table, 0, None).await?.into())
}

pub async fn solution(call: &Call, id: Id) -> Result<Response> {
    let daily = find(call, id).await?;
    if call.host().clock.now() < daily.closes_at {
        return Err(phrase!("solution-comes", time = timestamp(daily.closes_at)).into());
    }
    // A copy that is still open would otherwise be finished from the key, for a streak.
    if let Some(copy) = call.host().store.copy_of_daily(id, call.member).await? {
        let table = call.table(copy).await?;
        call.host().time_out(&table, 0).await?;
        return Ok(board::private(call, &table, 0, None).await?.into());
    }
    call.host()
        .store
        .note_insider(call.server, id, call.member)
        .await?;
    let (view, angle) = (
        view(&call.bot, &daily, true)?,
        Viewer {
            locale: call.locale,
            page: 0,
            is_private: true,
        },
    );
    let content = heading(&daily, &view, call.locale);
    let (reply, _) = call
        .host()
        .workers
        .draw(move || board::of_view(&view, angle, None))
        .await?;
    Ok(Reply { content, ..reply }.into())
}
