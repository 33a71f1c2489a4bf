//! Turns players' replies into what a designer wants to know about each level of a pack.
//!
//! A [`Reply`] is what a player sends back to the designer. It is not trusted: every route is replayed on the
//! *present board*, which is the level as it is now. A route may have been played on an *earlier board*,
//! which is the level as it was before an edit. Only a score on such a board is taken on trust.
//!
//! `players` finds the replies to the pack, and who sent them. `matching` finds the level that each part of a
//! reply is about. `plays` merges all that one player has said about one board. `groups` puts equal routes
//! together, `mistakes` finds where they first went wrong, and `level` sums that up.

mod groups;
mod level;
mod matching;
mod mistakes;
mod pack;
mod players;
mod plays;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::format::share::Reply;
use crate::solver::CancelToken;
pub(crate) use groups::{RouteEnd, RouteGroup, RouteKind};
pub(crate) use level::{LevelReplies, LevelSummary, ShortcutStatus};
use matching::LevelMatcher;
pub(crate) use pack::{DesignedLevel, DesignedPack};
pub(crate) use players::{Player, find_players};
use plays::{SentLevel, merge_plays};

/// All the replies to one pack, replayed and summed up.
#[derive(Serialize, Deserialize)]
pub(crate) struct Scoreboard {
    /// The players, in the order of their first replies. Everything else names a player by their index here.
    pub players: Vec<Player>,
    /// One for each level of the pack, in the same order.
    pub levels: Vec<LevelReplies>,
    /// For each name of a level that is not in the pack, the players who played it.
    pub missing_levels: BTreeMap<String, BTreeSet<usize>>,
}

impl Scoreboard {
    /// Builds the scoreboard from those `replies` that are to `pack`. They must be in the order in which they
    /// came. `progress` is called with the fraction of the levels that are done.
    pub fn new(pack: &DesignedPack, replies: &[Reply], cancel: &CancelToken, progress: impl Fn(f32)) -> Self {
        let mut players = find_players(pack, replies);
        let own_replies =
            players.iter().flat_map(|player| &player.reply_indexes).map(|&index| &replies[index]);
        let matcher = LevelMatcher::new(pack, &Vec::from_iter(own_replies), cancel);

        let mut sent_by_level = vec![Vec::new(); pack.levels.len()];
        let mut missing_levels: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (player, Player { reply_indexes, .. }) in players.iter().enumerate() {
            for reply in reply_indexes.iter().map(|&index| &replies[index]) {
                let edition = reply.edition.map(|edition| edition.number);
                for level in &reply.levels {
                    match matcher.find(level) {
                        Some(index) => sent_by_level[index].push(SentLevel { player, edition, level }),
                        None => _ = missing_levels.entry(level.name.clone()).or_default().insert(player),
                    }
                }
            }
        }

        let mut levels = Vec::new();
        for (designed, sent) in pack.levels.iter().zip(sent_by_level).take_while(|_| !cancel.is_cancelled()) {
            let (plays, left_out_players) = merge_plays(designed, sent);
            for own_plays in plays.chunk_by(|a, b| a.player == b.player) {
                let player = &mut players[own_plays[0].player];
                player.opened_count += 1;
                player.solved_count += usize::from(own_plays.iter().any(|play| play.best.is_some()));
            }
            levels.push(LevelReplies::new(designed, &plays, left_out_players, cancel));
            progress(levels.len() as f32 / pack.levels.len() as f32);
        }
        Self { players, levels, missing_levels }
    }
}
