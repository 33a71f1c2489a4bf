//! Replaying players' routes on the present board, and grouping the players who took the same route.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::plays::{BoardResult, ScoredRoute};
use crate::format::share::PlayTotals;
use crate::puzzle::{Cell, Cost, Level, Move, PartialReplay, Refusal, stops_of, total_cost};
use crate::solver::analysis::{IntendedRoute, Regions, RouteComparison, RouteDeparture};

/// Which of a player's routes is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RouteKind {
    Best,
    /// The route with which they first finished the level.
    First,
    /// The unfinished attempt of a player who left the level unsolved.
    Unfinished,
}

/// How a route ends when it is replayed on the present board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RouteEnd {
    Wins,
    /// Every move is legal, but the level is not won after the last.
    DoesNotWin,
    /// The rules refuse the move between these cells. The cells may be outside the board.
    Refused {
        from: Cell,
        to: Cell,
        refusal: Refusal,
    },
}

/// The players who took the same route.
#[derive(Serialize, Deserialize)]
pub(crate) struct RouteGroup {
    pub players: Vec<usize>,
    /// The editions that they played. `None` stands for a reply that does not say.
    pub editions: BTreeSet<Option<u32>>,
    /// How many of them say that they had help. Only best routes have this.
    pub helped_count: usize,
    /// The totals of those whose replies have them.
    totals: Vec<PlayTotals>,
    /// The moves that are legal on the present board.
    pub moves: Vec<Move>,
    pub end: RouteEnd,
    /// It is `None` if they played the present board.
    pub earlier: Option<EarlierResult>,
    /// How the route compares with the intended route. It is `None` unless both win.
    pub comparison: Option<RouteComparison>,
    /// Where the route leaves the intended route. It is `None` if it does not, or if `comparison` is `None`.
    pub departure: Option<RouteDeparture>,
    /// The index of the first move that is a mistake. Only first routes on the present board have this.
    pub first_mistake: Option<usize>,
}

/// What a route achieved on the earlier board on which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct EarlierResult {
    pub score: Option<Cost>,
    /// Whether it is known to have beaten the intended route.
    pub was_shortcut: bool,
}

/// What the routes of one group have in common.
#[derive(PartialEq, Eq, Hash)]
struct GroupKey {
    regions: Vec<usize>,
    score: Cost,
    wins: bool,
    refused_stop: Option<Cell>,
    earlier: Option<EarlierResult>,
}

impl RouteGroup {
    /// Returns the cost of [`Self::moves`].
    pub fn score(&self) -> Cost {
        total_cost(&self.moves)
    }

    /// Returns whether the route beats the intended route on the present board. If an edit has broken the
    /// intended route, a shortcut of an earlier board counts for as long as it wins.
    pub fn is_shortcut(&self) -> bool {
        match self.comparison {
            Some(comparison) => comparison == RouteComparison::Beats,
            None => self.end == RouteEnd::Wins && self.earlier.is_some_and(|earlier| earlier.was_shortcut),
        }
    }

    /// Returns whether the route beat the intended route on an earlier board, and no longer wins.
    pub fn is_closed_shortcut(&self) -> bool {
        self.end != RouteEnd::Wins && self.earlier.is_some_and(|earlier| earlier.was_shortcut)
    }

    /// Returns the medians of the players' totals, or `None` if no reply has any.
    pub fn typical_totals(&self) -> Option<PlayTotals> {
        median_totals(&self.totals)
    }
}

/// Returns the median of each field of `all`. Of two values in the middle it takes the higher.
pub(super) fn median_totals(all: &[PlayTotals]) -> Option<PlayTotals> {
    let median = |field: fn(&PlayTotals) -> u32| {
        let mut values = Vec::from_iter(all.iter().map(field));
        values.sort_unstable();
        values.get(values.len() / 2).copied()
    };
    Some(PlayTotals {
        seconds: median(|totals| totals.seconds)?,
        attempts: median(|totals| totals.attempts)?,
        hints: median(|totals| totals.hints)?,
    })
}

/// Groups the routes of one level.
pub(super) struct RouteGrouper<'a> {
    level: &'a Level,
    intended: Option<IntendedRoute>,
    /// The score of the intended route on the present board.
    intended_score: Option<Cost>,
    regions: Regions,
}

impl<'a> RouteGrouper<'a> {
    pub fn new(level: &'a Level, intended_score: Option<Cost>) -> Self {
        Self { level, intended: IntendedRoute::new(level), intended_score, regions: Regions::default() }
    }

    /// Groups the routes of one `kind`. Shortcuts come first, then closed shortcuts, and then the other
    /// routes of the present board. Within each of those, and among the rest, a larger group comes first.
    pub fn group(&mut self, plays: &[BoardResult], kind: RouteKind) -> Vec<RouteGroup> {
        let (mut groups, mut index_of_key) = (Vec::new(), HashMap::new());
        for play in plays {
            let played = match kind {
                RouteKind::Best => play.best,
                RouteKind::First => play.first,
                RouteKind::Unfinished => play.unfinished,
            };
            let Some(played) = played else { continue };
            let (moves, end) = self.replay(&played.route.stops);
            let earlier = play.is_earlier_board.then(|| self.earlier_result(play, played, kind));
            let key = self.group_key(&moves, end, earlier);
            let index = *index_of_key.entry(key).or_insert_with(|| {
                groups.push(self.empty_group(moves, end, earlier, kind));
                groups.len() - 1
            });
            let group = &mut groups[index];
            group.editions.insert(play.edition);
            // A player may have taken the same route on two earlier boards.
            if group.players.last() != Some(&play.player) {
                group.players.push(play.player);
                group.totals.extend(play.totals);
                group.helped_count += usize::from(kind == RouteKind::Best && play.had_help);
            }
        }
        groups.sort_by_cached_key(|group| {
            let importance = (group.is_shortcut(), group.is_closed_shortcut(), group.earlier.is_none());
            (Reverse(importance), Reverse(group.players.len()), group.score())
        });
        groups
    }

    fn group_key(&mut self, moves: &[Move], end: RouteEnd, earlier: Option<EarlierResult>) -> GroupKey {
        let (mut regions, wins) = (self.regions.number_route(self.level, moves), end == RouteEnd::Wins);
        // A jump onto the goal counts as the same move as a jump from which free steps lead there.
        if wins {
            regions.pop();
        }
        let refused_stop = if let RouteEnd::Refused { to, .. } = end { Some(to) } else { None };
        GroupKey { regions, score: total_cost(moves), wins, refused_stop, earlier }
    }

    /// Plays `stops` on the present board. A route that wins before its last stop ends there.
    fn replay(&self, stops: &[Cell]) -> (Vec<Move>, RouteEnd) {
        let PartialReplay { moves, refused } = self.level.replay_until_refused(self.level.start(), stops);
        let position = self.level.position_after(&moves);
        let end = match refused {
            _ if self.level.is_won(position) => RouteEnd::Wins,
            None => RouteEnd::DoesNotWin,
            Some((to, refusal)) => {
                // A companion's move has a stop for the cell where it begins, and the hero's move has none.
                let companion = stops.get(stops_of(&moves).len()).copied().filter(|&stop| stop != to);
                RouteEnd::Refused { from: companion.unwrap_or(position.cell), to, refusal }
            }
        };
        (moves, end)
    }

    fn earlier_result(&self, play: &BoardResult, played: ScoredRoute, kind: RouteKind) -> EarlierResult {
        // The designer may have recorded the intended route only after sharing the level.
        let intended_score = play.intended_score.or(self.intended_score);
        let is_cheaper = played.score.zip(intended_score).is_some_and(|(score, intended)| score < intended);
        EarlierResult { score: played.score, was_shortcut: is_cheaper && kind != RouteKind::Unfinished }
    }

    fn empty_group(
        &self,
        moves: Vec<Move>,
        end: RouteEnd,
        earlier: Option<EarlierResult>,
        kind: RouteKind,
    ) -> RouteGroup {
        let intended =
            self.intended.as_ref().filter(|_| end == RouteEnd::Wins && kind != RouteKind::Unfinished);
        RouteGroup {
            players: Vec::new(),
            editions: BTreeSet::new(),
            helped_count: 0,
            totals: Vec::new(),
            comparison: intended.map(|intended| intended.compare(&moves)),
            departure: intended.and_then(|intended| intended.departure(&moves)),
            first_mistake: None,
            moves,
            end,
            earlier,
        }
    }
}
