//! Players' replies laid against a designer's levels. Every score comes from replaying its route.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::format::share::{Reply, ReplyRoute};
use crate::puzzle::{Cost, Level, Move, total_cost};
use crate::solver::analysis::{IntendedRoute, RouteComparison, RouteDeparture};
use crate::solver::{self, CancelToken};
use crate::text::printable;

const MAX_SHOWN_NAME_CHARS: usize = 40;

pub(crate) struct Scoreboard {
    pub players: Vec<ScoreboardPlayer>,
    pub rows: Vec<ScoreboardRow>,
}

pub(crate) struct ScoreboardPlayer {
    pub name: String,
    /// The files of their replies.
    pub files: Vec<PathBuf>,
    /// Each says why something in those is not in the table.
    pub left_out_notes: Vec<String>,
}

pub(crate) struct ScoreboardRow {
    pub level: Level,
    pub par: Option<Cost>,
    /// The intended route, if it wins.
    pub intended_route: Option<Vec<Move>>,
    /// One for each player.
    pub best_routes: Vec<Option<ScoredRoute>>,
}

pub(crate) struct ScoredRoute {
    pub route: Vec<Move>,
    pub score: Cost,
    pub is_unaided: bool,
    /// These two are `None` without an intended route.
    pub standing: Option<RouteComparison>,
    pub departure: Option<RouteDeparture>,
}

/// How many of the bests in `reply` are for one of `levels`.
pub(crate) fn count_routes_for_levels(levels: &[Level], reply: &Reply) -> usize {
    let known: Vec<_> = levels.iter().map(Level::fingerprint).collect();
    reply.routes.iter().filter(|claim| known.contains(&claim.fingerprint)).count()
}

impl Scoreboard {
    /// Takes the replies that are about these levels, or name the pack.
    ///
    /// Replies that are signed with one name are one player's. Each unsigned reply is a player of its own.
    pub fn new(
        title: &str,
        levels: Vec<Level>,
        mut replies: Vec<(PathBuf, Reply)>,
        cancel: &CancelToken,
    ) -> Self {
        replies.retain(|(_, reply)| reply.pack_title == title || count_routes_for_levels(&levels, reply) > 0);
        let signatures: BTreeSet<String> =
            replies.iter().map(|(_, reply)| reply.player_name.trim().to_owned()).collect();
        let mut unused_names = (1..usize::MAX)
            .map(|number| format!("Unsigned {number}"))
            .filter(|name| !signatures.contains(name));
        let (mut players, mut claims): (Vec<ScoreboardPlayer>, Vec<Vec<ReplyRoute>>) =
            (Vec::new(), Vec::new());
        let mut places: BTreeMap<String, usize> = BTreeMap::new();
        for (file, reply) in replies {
            let name = match reply.player_name.trim() {
                "" => unused_names.next().unwrap_or_default(),
                signature => signature.to_owned(),
            };
            let place = *places.entry(name).or_insert_with_key(|name| {
                let name = printable(name, MAX_SHOWN_NAME_CHARS);
                players.push(ScoreboardPlayer { name, files: Vec::new(), left_out_notes: Vec::new() });
                claims.push(Vec::new());
                players.len() - 1
            });
            players[place].files.push(file);
            claims[place].extend(reply.routes);
        }
        let rows: Vec<ScoreboardRow> =
            levels.into_iter().map(|level| ScoreboardRow::new(level, &claims, cancel)).collect();
        for (place, (player, claims)) in players.iter_mut().zip(&claims).enumerate() {
            player.left_out_notes = left_out_notes(&player.name, place, claims, &rows);
        }
        Self { players, rows }
    }

    pub fn remove_player(&mut self, place: usize) -> Option<ScoreboardPlayer> {
        self.players.get(place)?;
        for row in &mut self.rows {
            row.best_routes.remove(place);
        }
        Some(self.players.remove(place))
    }
}

impl ScoreboardRow {
    /// Whether anyone beat or avoided the intended route.
    pub fn has_unintended_route(&self) -> bool {
        self.best_routes
            .iter()
            .flatten()
            .any(|finish| matches!(finish.standing, Some(RouteComparison::Beats | RouteComparison::Avoids)))
    }

    fn new(level: Level, claims: &[Vec<ReplyRoute>], cancel: &CancelToken) -> Self {
        let (fingerprint, intention) = (level.fingerprint(), IntendedRoute::new(&level));
        let finish = |claim: &ReplyRoute| {
            let route = level.replay_win(&claim.stops)?;
            Some(ScoredRoute {
                score: total_cost(&route),
                is_unaided: claim.is_unaided,
                standing: intention.as_ref().map(|intention| intention.compare(&route)),
                departure: intention.as_ref().and_then(|intention| intention.departure(&route)),
                route,
            })
        };
        let best = |claims: &Vec<ReplyRoute>| {
            let finishes = claims.iter().filter(|claim| claim.fingerprint == fingerprint).filter_map(finish);
            finishes.min_by_key(|finish| (finish.score, !finish.is_unaided))
        };
        let intended = intention.as_ref().and_then(|_| level.replay_win(&level.blueprint().intended));
        Self {
            par: solver::par(&level, cancel),
            intended_route: intended,
            best_routes: claims.iter().map(best).collect(),
            level,
        }
    }
}

/// `place` is the player's column.
fn left_out_notes(who: &str, place: usize, claims: &[ReplyRoute], rows: &[ScoreboardRow]) -> Vec<String> {
    let known: Vec<_> = rows.iter().map(|row| row.level.fingerprint()).collect();
    let mut remarks = Vec::new();
    for claim in claims {
        let name = printable(&claim.level_name, MAX_SHOWN_NAME_CHARS);
        let namesake = rows.iter().find(|row| row.level.blueprint().name == claim.level_name);
        let remark = match (known.iter().position(|level| *level == claim.fingerprint), namesake) {
            (Some(row), _) if rows[row].level.replay_win(&claim.stops).is_some() => continue,
            (Some(_), _) => format!("{who}’s route for “{name}” does not win, so it is left out."),
            (None, Some(row)) if row.best_routes[place].is_some() => continue,
            (None, Some(_)) => format!("{who} played “{name}” before its board changed."),
            (None, None) => format!("{who} also played “{name}”, which is not here."),
        };
        if !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }
    remarks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Cell, Piece};
    use crate::testing::level;

    fn reply(from: &str, level: &Level, route: &[(u16, u16)]) -> (PathBuf, Reply) {
        let route = route.iter().copied().map(Cell::from).collect();
        let claim = ReplyRoute {
            fingerprint: level.fingerprint(),
            level_name: "Test".to_owned(),
            is_unaided: true,
            stops: route,
        };
        (
            PathBuf::new(),
            Reply { player_name: from.to_owned(), pack_title: "Towers".to_owned(), routes: vec![claim] },
        )
    }

    #[test]
    fn a_score_is_the_best_that_a_players_routes_bear_out() {
        let (now, earlier) = (level(Piece::Castle, "S../..G"), level(Piece::Castle, "S#./..G"));
        let replies = vec![
            reply("Bea", &now, &[(0, 1), (1, 1), (1, 2)]),
            reply("Cy", &now, &[(1, 2)]),
            reply("Bea", &now, &[(0, 2), (1, 2)]),
            reply("", &earlier, &[(1, 0), (1, 2)]),
        ];
        let board = Scoreboard::new("Towers", vec![now], replies, &CancelToken::default());
        let scores: Vec<_> =
            board.rows[0].best_routes.iter().map(|finish| Some(finish.as_ref()?.score)).collect();
        assert_eq!(scores, [Some(2), None, None]);
        assert_eq!(
            board.players.iter().flat_map(|player| &player.left_out_notes).collect::<Vec<_>>(),
            [
                "Cy’s route for “Test” does not win, so it is left out.",
                "Unsigned 1 played “Test” before its board changed."
            ]
        );
    }

    #[test]
    fn only_replies_with_the_same_signature_are_one_player() {
        let level = level(Piece::Castle, "S.G");
        let long = |ending: &str| "A".repeat(MAX_SHOWN_NAME_CHARS) + ending;
        let names = ["", "Player 1", "", "Unsigned 2", " Player 1 ", &long("nn"), &long("my")];
        let replies = names.iter().map(|name| reply(name, &level, &[(0, 2)])).collect();
        let board = Scoreboard::new("Towers", vec![level], replies, &CancelToken::default());
        let players: Vec<_> =
            board.players.iter().map(|player| (player.name.as_str(), player.files.len())).collect();
        let cut = long("…");
        assert_eq!(
            players,
            [("Unsigned 1", 1), ("Player 1", 2), ("Unsigned 3", 1), ("Unsigned 2", 1), (&cut, 1), (&cut, 1)]
        );
    }
}
