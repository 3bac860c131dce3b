//! Lets the id types be bound and read as BIGINT.

use sqlx::any::{AnyRow, AnyTypeInfo, AnyValueRef};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Any, Database, Decode, Encode, Row, Type};

use super::Result;
use crate::id::{ChannelId, DailyId, DeckId, GameId, MemberId, MessageId, RequestId, ServerId};

macro_rules! as_bigint {
    ($($name:ty),*) => {$(
        impl Type<Any> for $name {
            fn type_info() -> AnyTypeInfo {
                <i64 as Type<Any>>::type_info()
            }

            fn compatible(found: &AnyTypeInfo) -> bool {
                <i64 as Type<Any>>::compatible(found)
            }
        }

        impl Encode<'_, Any> for $name {
            fn encode_by_ref(
                &self,
                buffer: &mut <Any as Database>::ArgumentBuffer,
            ) -> std::result::Result<IsNull, BoxDynError> {
                Encode::<Any>::encode_by_ref(&self.0, buffer)
            }
        }

        impl Decode<'_, Any> for $name {
            fn decode(value: AnyValueRef<'_>) -> std::result::Result<Self, BoxDynError> {
                <i64 as Decode<Any>>::decode(value).map(Self)
            }
        }
    )*};
}

as_bigint!(
    ChannelId, DailyId, DeckId, GameId, MemberId, MessageId, RequestId, ServerId
);

/// The first column of each row.
pub(super) fn ids<T: for<'r> Decode<'r, Any> + Type<Any>>(rows: &[AnyRow]) -> Result<Vec<T>> {
    rows.iter().map(|row| row.try_get(0)).collect()
}
