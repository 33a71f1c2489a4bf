//! Turns players' replies into a table of scores for a designer's levels.
//!
//! A [`Reply`] is what a player sends back to the designer of a pack: their best route for each level. It is
//! not trusted: every score comes from replaying the route.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::share::{Reply, ReplyRoute};
use crate::puzzle::{Cost, Fingerprint, Level, Move, total_cost};
use crate::solver::analysis::{IntendedRoute, RouteComparison, RouteDeparture};
use crate::solver::{self, CancelToken, Distance, Effort};
use crate::text::printable;

/// The most characters that are shown of a player's or a level's name.
const MAX_NAME_CHARS: usize = 40;

/// A table of scores, with a row for each level and a column for each player.
pub(crate) struct Scoreboard {
    /// The players, in the order of their first replies.
    pub players: Vec<ScoreboardPlayer>,
    pub rows: Vec<ScoreboardRow>,
}

/// One player, who may have sent several replies.
#[derive(Default)]
pub(crate) struct ScoreboardPlayer {
    /// The name to show, which is shortened and safe to print.
    pub name: String,
    /// The index of each of their replies, among those that the scoreboard was made from.
    pub reply_indexes: Vec<usize>,
    /// Sentences that say why some of their routes are not in the table.
    pub left_out_notes: Vec<String>,
    /// The routes in all of their replies, not yet replayed.
    routes: Vec<ReplyRoute>,
}

/// One level, and how each player did on it.
pub(crate) struct ScoreboardRow {
    pub level: Level,
    fingerprint: Fingerprint,
    pub par: Distance,
    /// The route that the designer saved with the level as the intended solution, if there is one and it
    /// wins.
    pub intended_route: Option<Vec<Move>>,
    /// Each player's best route, in the order of [`Scoreboard::players`]. It is `None` if none of their
    /// routes wins.
    pub best_routes: Vec<Option<ScoredRoute>>,
}

/// A player's route that has been replayed and wins.
pub(crate) struct ScoredRoute {
    pub moves: Vec<Move>,
    /// The total cost of the moves.
    pub score: Cost,
    /// Whether the reply says that the player had no help. This cannot be checked.
    pub is_unaided: bool,
    /// How it compares with the intended route. It is `None` if the level has no intended route that wins.
    pub comparison: Option<RouteComparison>,
    /// Where it leaves the intended route. It is `None` if it does not, or if `comparison` is `None`.
    pub departure: Option<RouteDeparture>,
}

/// Returns how many of the routes in `reply` are for one of `levels`.
pub(crate) fn count_routes_for_levels(levels: &[Level], reply: &Reply) -> usize {
    let fingerprints: Vec<_> = levels.iter().map(Level::fingerprint).collect();
    reply.routes.iter().filter(|route| fingerprints.contains(&route.fingerprint)).count()
}

impl Scoreboard {
    /// Builds the table from those `replies` that have a route for one of `levels`, or whose pack has this
    /// `title`.
    ///
    /// Replies with the same player name belong to one player. Each reply without a name is a separate
    /// player.
    pub fn new(title: &str, levels: Vec<Level>, replies: Vec<Reply>, cancel: &CancelToken) -> Self {
        let mut replies = Vec::from_iter(replies.into_iter().enumerate());
        replies.retain(|(_, reply)| reply.pack_title == title || count_routes_for_levels(&levels, reply) > 0);
        let signatures: BTreeSet<_> =
            replies.iter().map(|(_, reply)| reply.player_name.trim().to_owned()).collect();
        let numbered_names = (1..usize::MAX).map(|number| format!("Unsigned {number}"));
        let mut unused_names = numbered_names.filter(|name| !signatures.contains(name));
        let mut players = Vec::new();
        let mut index_of_name = BTreeMap::new();
        for (reply_index, reply) in replies {
            let name = match reply.player_name.trim() {
                "" => unused_names.next().unwrap_or_default(),
                signature => signature.to_owned(),
            };
            let index = *index_of_name.entry(name).or_insert_with_key(|name| {
                let name = printable(name, MAX_NAME_CHARS);
                players.push(ScoreboardPlayer { name, ..Default::default() });
                players.len() - 1
            });
            players[index].reply_indexes.push(reply_index);
            players[index].routes.extend(reply.routes);
        }
        let rows =
            Vec::from_iter(levels.into_iter().map(|level| ScoreboardRow::new(level, &players, cancel)));
        for (index, player) in players.iter_mut().enumerate() {
            player.left_out_notes = left_out_notes(player, index, &rows);
        }
        Self { players, rows }
    }

    /// Removes the player with this index from the table and returns them, or returns `None` if there is
    /// none.
    pub fn remove_player(&mut self, index: usize) -> Option<ScoreboardPlayer> {
        self.players.get(index)?;
        for row in &mut self.rows {
            row.best_routes.remove(index);
        }
        Some(self.players.remove(index))
    }
}

impl ScoreboardRow {
    /// Solves `level`, and replays each player's routes for it.
    fn new(level: Level, players: &[ScoreboardPlayer], cancel: &CancelToken) -> Self {
        let (fingerprint, intended) = (level.fingerprint(), IntendedRoute::new(&level));
        let replay = |route: &ReplyRoute| {
            let moves = level.replay_win(&route.stops)?;
            Some(ScoredRoute {
                score: total_cost(&moves),
                is_unaided: route.is_unaided,
                comparison: intended.as_ref().map(|intended| intended.compare(&moves)),
                departure: intended.as_ref().and_then(|intended| intended.departure(&moves)),
                moves,
            })
        };
        // Of two routes with the same score, one that was found without help is the better.
        let best_route = |player: &ScoreboardPlayer| {
            let routes = player.routes.iter().filter(|route| route.fingerprint == fingerprint);
            routes.filter_map(replay).min_by_key(|route| (route.score, !route.is_unaided))
        };
        let best_routes = players.iter().map(best_route).collect();
        let intended_route = intended.and_then(|_| level.replay_win(&level.blueprint().intended));
        Self {
            par: solver::par(&level, Effort::Full, cancel),
            level,
            fingerprint,
            intended_route,
            best_routes,
        }
    }
}

impl ScoredRoute {
    /// Returns whether this route is cheaper than the intended route, or does not follow it.
    pub fn is_unintended(&self) -> bool {
        self.comparison.is_some_and(|comparison| comparison != RouteComparison::Follows)
    }
}

/// Returns a sentence for each route of `player` that is not in the table. `index` is the player's index.
///
/// A route for an earlier version of a level gets no sentence if the player has also won the present version.
fn left_out_notes(player: &ScoreboardPlayer, index: usize, rows: &[ScoreboardRow]) -> Vec<String> {
    let name = &player.name;
    let mut notes = Vec::new();
    for route in &player.routes {
        let level_name = printable(&route.level_name, MAX_NAME_CHARS);
        let same_level = rows.iter().find(|row| row.fingerprint == route.fingerprint);
        let same_name = rows.iter().find(|row| row.level.blueprint().name == route.level_name);
        let note = match (same_level, same_name) {
            (Some(row), _) if row.level.replay_win(&route.stops).is_some() => continue,
            (Some(_), _) => format!("{name}’s route for “{level_name}” does not win, so it is left out."),
            (None, Some(row)) if row.best_routes[index].is_some() => continue,
            (None, Some(_)) => format!("{name} played “{level_name}” before its board changed."),
            (None, None) => format!("{name} also played “{level_name}”, which is not here."),
        };
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Cell, Piece};
    use crate::testing::level;

    fn reply(from: &str, level: &Level, route: &[(u16, u16)]) -> Reply {
        let stops = route.iter().copied().map(Cell::from).collect();
        let fingerprint = level.fingerprint();
        let route = ReplyRoute { fingerprint, level_name: "Test".into(), is_unaided: true, stops };
        Reply { player_name: from.to_owned(), pack_title: "Towers".to_owned(), routes: vec![route] }
    }

    #[test]
    fn a_players_score_is_that_of_their_best_route_that_wins() {
        let (current, earlier) = (level(Piece::Castle, "S../..G"), level(Piece::Castle, "S#./..G"));
        let replies = vec![
            reply("Bea", &current, &[(0, 1), (1, 1), (1, 2)]),
            reply("Cy", &current, &[(1, 2)]),
            reply("Bea", &current, &[(0, 2), (1, 2)]),
            reply("", &earlier, &[(1, 0), (1, 2)]),
        ];
        let scoreboard = Scoreboard::new("Towers", vec![current], replies, &CancelToken::default());
        let scores = scoreboard.rows[0].best_routes.iter().map(|route| Some(route.as_ref()?.score));
        assert_eq!(Vec::from_iter(scores), [Some(2), None, None]);
        let [bea, cy, unsigned] = &scoreboard.players[..] else { panic!("there are three players") };
        assert!(bea.left_out_notes.is_empty());
        assert_eq!(cy.left_out_notes, ["Cy’s route for “Test” does not win, so it is left out."]);
        assert_eq!(unsigned.left_out_notes, ["Unsigned 1 played “Test” before its board changed."]);
    }

    #[test]
    fn only_replies_with_the_same_signature_are_one_player() {
        let level = level(Piece::Castle, "S.G");
        let long = |ending: &str| "A".repeat(MAX_NAME_CHARS) + ending;
        let names = ["", "Player 1", "", "Unsigned 2", " Player 1 ", &long("nn"), &long("my")];
        let replies = names.iter().map(|name| reply(name, &level, &[(0, 2)])).collect();
        let scoreboard = Scoreboard::new("Towers", vec![level], replies, &CancelToken::default());
        let shown: Vec<_> = scoreboard.players.iter().map(|player| player.name.as_str()).collect();
        assert_eq!(shown, ["Unsigned 1", "Player 1", "Unsigned 3", "Unsigned 2", &long("…"), &long("…")]);
        assert!(scoreboard.players.iter().map(|player| player.reply_indexes.len()).eq([1, 2, 1, 1, 1, 1]));
    }
}
