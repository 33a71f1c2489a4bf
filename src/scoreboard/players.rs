//! Finding who has replied to a pack.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::DesignedPack;
use crate::format::share::Reply;
use crate::text::printable;

/// The most characters that are shown of a player's name.
pub(super) const MAX_NAME_CHARS: usize = 40;

/// One player, who may have sent several replies.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Player {
    /// The name to show, which is shortened and safe to print.
    pub name: String,
    /// The index of each of their replies, among those that the scoreboard was made from.
    pub reply_indexes: Vec<usize>,
    /// The editions that their replies are for. `None` stands for a reply that does not say.
    pub editions: BTreeSet<Option<u32>>,
    /// How many of the pack's levels they have opened, on any board.
    pub opened_count: usize,
    /// How many of those they have solved.
    pub solved_count: usize,
}

/// Returns the players of those `replies` that are about `pack`. Their levels are not counted yet.
///
/// Replies with the same player name belong to one player. Each reply without a name is a separate player.
pub(crate) fn find_players(pack: &DesignedPack, replies: &[Reply]) -> Vec<Player> {
    let replies = Vec::from_iter(replies.iter().enumerate().filter(|(_, reply)| pack.accepts(reply)));
    let signatures: BTreeSet<_> = replies.iter().map(|(_, reply)| reply.player_name.trim()).collect();
    let numbered_names = (1..usize::MAX).map(|number| format!("Unsigned {number}"));
    let mut unused_names = numbered_names.filter(|name| !signatures.contains(name.as_str()));
    let mut players = Vec::new();
    let mut index_of_name = BTreeMap::new();
    for (reply_index, reply) in replies {
        let name = match reply.player_name.trim() {
            "" => unused_names.next().unwrap_or_default(),
            signature => signature.to_owned(),
        };
        let index = *index_of_name.entry(name).or_insert_with_key(|name| {
            players.push(Player { name: printable(name, MAX_NAME_CHARS), ..Player::default() });
            players.len() - 1
        });
        players[index].reply_indexes.push(reply_index);
        players[index].editions.insert(reply.edition.map(|edition| edition.number));
    }
    players
}
