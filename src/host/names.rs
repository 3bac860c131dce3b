//! What members are called. Discord shows a mention as a bare id to anyone who has not lately seen
//! that member, so names are stored and shown as text.

use std::collections::BTreeMap;

use super::{Host, Result};
use crate::id::{MemberId, ServerId};

/// Those of the members in one board or list.
#[derive(Clone, Debug)]
pub struct Names {
    pub server: ServerId,
    known: BTreeMap<MemberId, String>,
    /// Members who last played before names were stored.
    pub missing: Vec<MemberId>,
}

impl Names {
    /// `None` for a member who was forgotten, or whose name is not known.
    pub fn of(&self, member: MemberId) -> Option<&str> {
        self.known
            .get(&member)
            .map(String::as_str)
            .filter(|name| !name.is_empty())
    }
}

impl Host {
    pub async fn names(&self, server: ServerId, members: &[MemberId]) -> Result<Names> {
        let mut names = Names {
            server,
            known: BTreeMap::new(),
            missing: Vec::new(),
        };
        for &member in members {
            if member == MemberId::NOBODY
                || names.known.contains_key(&member)
                || names.missing.contains(&member)
            {
                continue;
            }
            match self.store.name(server, member).await? {
                Some(name) => drop(names.known.insert(member, name)),
                None => names.missing.push(member),
            }
        }
        Ok(names)
    }

    /// Stores a name that was missing. An empty one means that the member has left.
    pub async fn supply_name(
        &self,
        names: &mut Names,
        member: MemberId,
        name: String,
    ) -> Result<()> {
        self.store.save_name(names.server, member, &name).await?;
        names.known.insert(member, name);
        Ok(())
    }
}
