//! All that the replies say about one level.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::DesignedLevel;
use super::groups::{RouteGroup, RouteGrouper, RouteKind, median_totals};
use super::mistakes::{CommonMistake, find_first_mistakes};
use super::plays::BoardResult;
use crate::format::share::{PlayTotals, ReplyLevel};
use crate::puzzle::Level;
use crate::solver::analysis::IntendedRouteStatus;
use crate::solver::{self, CancelToken, Distance, Effort};
use crate::text::printable;

/// One level, and how the players did on it.
#[derive(Serialize, Deserialize)]
pub(crate) struct LevelReplies {
    /// The level's place among the pack's files.
    pub file_index: usize,
    /// The present board.
    pub level: Level,
    pub par: Distance,
    /// The route that the designer saved with the level as its solution.
    pub intended: IntendedRouteStatus,
    pub summary: LevelSummary,
    pub common_mistake: Option<CommonMistake>,
    pub shortcut: Option<ShortcutStatus>,
    pub comments: Vec<Comment>,
    /// The players who sent a route that does not win the board that it is for.
    pub left_out_players: BTreeSet<usize>,
    best_routes: Vec<RouteGroup>,
    first_routes: Vec<RouteGroup>,
    unfinished_routes: Vec<RouteGroup>,
}

/// The figures of a level. They count each player once, and only the players of the present board. If nobody
/// has played that, they count the players of earlier boards.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelSummary {
    pub is_of_earlier_boards: bool,
    pub opened_count: usize,
    pub solved_count: usize,
    /// How many made par, or `None` if the par of their board is not known.
    pub par_count: Option<usize>,
    /// The medians of the totals, or `None` if no reply has any.
    pub typical: Option<PlayTotals>,
    /// How many of the replies have totals.
    pub with_totals_count: usize,
    /// How many of those took a hint.
    pub hinted_count: usize,
    /// How many players are not counted, because they played only an earlier board.
    pub earlier_only_count: usize,
}

/// What has become of the *shortcuts*, which are players' routes that beat the intended route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ShortcutStatus {
    /// Some player's route beats the intended route on the present board.
    Open,
    /// A shortcut of an earlier board no longer wins, and no other is known.
    Closed,
    /// A shortcut of an earlier board no longer wins, but par is still lower than the intended route's score.
    ClosedButBeatable,
}

/// What a player wrote about a level.
#[derive(Serialize, Deserialize)]
pub(crate) struct Comment {
    pub player: usize,
    pub edition: Option<u32>,
    /// It is safe to print.
    pub text: String,
}

impl LevelReplies {
    /// Solves the level, and replays the routes of `plays`, which are in the order of their players.
    pub(super) fn new(
        designed: &DesignedLevel,
        plays: &[BoardResult],
        left_out_players: BTreeSet<usize>,
        cancel: &CancelToken,
    ) -> Self {
        let level = &designed.level;
        let (par, intended) = (solver::par(level, Effort::Full, cancel), IntendedRouteStatus::new(level));
        let intended_score = intended.score();
        let mut grouper = RouteGrouper::new(level, intended_score);
        let best_routes = grouper.group(plays, RouteKind::Best);
        let mut first_routes = grouper.group(plays, RouteKind::First);
        let common_mistake =
            par.exact().and_then(|par| find_first_mistakes(level, par, &mut first_routes, cancel));

        let finished_routes = || best_routes.iter().chain(&first_routes);
        let is_par_lower = par.exact().zip(intended_score).is_some_and(|(par, intended)| par < intended);
        let shortcut = if finished_routes().any(RouteGroup::is_shortcut) {
            Some(ShortcutStatus::Open)
        } else if par != Distance::NoRoute && finished_routes().any(RouteGroup::is_closed_shortcut) {
            Some(if is_par_lower { ShortcutStatus::ClosedButBeatable } else { ShortcutStatus::Closed })
        } else {
            None
        };
        Self {
            file_index: designed.file_index,
            level: level.clone(),
            par,
            intended,
            summary: LevelSummary::new(plays, par),
            common_mistake,
            shortcut,
            comments: plays.iter().filter_map(Comment::new).collect(),
            left_out_players,
            best_routes,
            first_routes,
            unfinished_routes: grouper.group(&latest_plays(plays), RouteKind::Unfinished),
        }
    }

    /// Returns the routes of one kind. The most important come first.
    pub fn groups(&self, kind: RouteKind) -> &[RouteGroup] {
        match kind {
            RouteKind::Best => &self.best_routes,
            RouteKind::First => &self.first_routes,
            RouteKind::Unfinished => &self.unfinished_routes,
        }
    }
}

/// Returns one play of each player: that of the present board, or else that of the newest edition.
fn latest_plays<'a>(plays: &[BoardResult<'a>]) -> Vec<BoardResult<'a>> {
    let newness = |play: &&BoardResult| (!play.is_earlier_board, play.edition, play.best.is_some());
    let by_player = plays.chunk_by(|a, b| a.player == b.player);
    by_player.filter_map(|own| own.iter().max_by_key(newness)).copied().collect()
}

impl LevelSummary {
    fn new(plays: &[BoardResult], par: Distance) -> Self {
        let mut counted = latest_plays(plays);
        let player_count = counted.len();
        let is_of_earlier_boards = player_count > 0 && counted.iter().all(|play| play.is_earlier_board);
        counted.retain(|play| play.is_earlier_board == is_of_earlier_boards);
        let best_routes = || counted.iter().filter_map(|play| play.best);
        let par = par.exact().filter(|_| !is_of_earlier_boards);
        let totals = Vec::from_iter(counted.iter().filter_map(|play| play.totals));
        Self {
            is_of_earlier_boards,
            opened_count: counted.len(),
            solved_count: best_routes().count(),
            par_count: par.map(|par| best_routes().filter(|best| best.score == Some(par)).count()),
            typical: median_totals(&totals),
            with_totals_count: totals.len(),
            hinted_count: totals.iter().filter(|totals| totals.hints > 0).count(),
            earlier_only_count: player_count - counted.len(),
        }
    }
}

impl Comment {
    fn new(play: &BoardResult) -> Option<Self> {
        let text = printable(play.comment, ReplyLevel::MAX_COMMENT_CHARS);
        (!text.is_empty()).then_some(Self { player: play.player, edition: play.edition, text })
    }
}
