//! Merging all that one player's replies say about one board.

use std::collections::BTreeSet;

use super::DesignedLevel;
use crate::format::share::{PlayTotals, ReplyLevel, ReplyOutcome, ReplyRoute};
use crate::puzzle::{Cost, Level, total_cost};
use crate::solver::analysis::IntendedRouteStatus;

/// What one reply says about one level.
#[derive(Clone, Copy)]
pub(super) struct SentLevel<'a> {
    pub player: usize,
    pub edition: Option<u32>,
    pub level: &'a ReplyLevel,
}

/// How one player did on one board of a level.
#[derive(Clone, Copy)]
pub(super) struct BoardResult<'a> {
    pub player: usize,
    /// The newest edition in which they had this board.
    pub edition: Option<u32>,
    pub is_earlier_board: bool,
    /// It is `None` if they left the level unsolved.
    pub best: Option<ScoredRoute<'a>>,
    /// Whether they say that they had help with the best route.
    pub had_help: bool,
    pub first: Option<ScoredRoute<'a>>,
    /// The unfinished attempt, if they left the level unsolved.
    pub unfinished: Option<ScoredRoute<'a>>,
    pub totals: Option<PlayTotals>,
    /// The score of the intended route on this board, if it is known.
    pub intended_score: Option<Cost>,
    /// Their latest comment. It may be empty.
    pub comment: &'a str,
}

/// A route, with its score on the board on which it was played.
#[derive(Clone, Copy)]
pub(super) struct ScoredRoute<'a> {
    pub route: &'a ReplyRoute,
    /// It is `None` if that board is gone and the reply gives no score.
    pub score: Option<Cost>,
}

/// Returns a [`BoardResult`] for each player and board in `sent`, in the order of the players. It also
/// returns the players who sent a route that does not win the board that it is for. Such a route is left out.
pub(super) fn merge_plays<'a>(
    designed: &DesignedLevel,
    mut sent: Vec<SentLevel<'a>>,
) -> (Vec<BoardResult<'a>>, BTreeSet<usize>) {
    let mut left_out_players = BTreeSet::new();
    sent.retain(|sent| {
        let mut routes = sent.level.best_route().into_iter().chain(sent.level.first_route());
        let board = played_board(designed, sent.level);
        let do_routes_win =
            board.is_none_or(|board| routes.all(|route| board.replay_win(&route.stops).is_some()));
        left_out_players.extend((!do_routes_win).then_some(sent.player));
        do_routes_win
    });
    // Totals only grow, so they put a player's replies in order even if those were pasted in another order.
    // The sort is stable, so of two replies with equal totals the one that came later stays later.
    sent.sort_by_key(|sent| (sent.player, &sent.level.fingerprint, sent.level.totals));
    let same_plays = sent.chunk_by(|a, b| a.player == b.player && a.level.fingerprint == b.level.fingerprint);
    (same_plays.map(|oldest_first| merge_play(designed, oldest_first)).collect(), left_out_players)
}

/// Merges the replies of one player about one board. There is at least one.
fn merge_play<'a>(designed: &DesignedLevel, oldest_first: &[SentLevel<'a>]) -> BoardResult<'a> {
    let newest = oldest_first[oldest_first.len() - 1];
    let newest_first = || oldest_first.iter().rev().map(|sent| sent.level);
    let board = played_board(designed, newest.level);
    let with_score = |route: &'a ReplyRoute| {
        let replayed_score = |board: &Level| board.replay(&route.stops).ok().map(|moves| total_cost(&moves));
        ScoredRoute { route, score: board.map_or(route.claimed_score, replayed_score) }
    };
    let solutions = newest_first().filter_map(|level| match &level.outcome {
        ReplyOutcome::Solved { best, is_unaided, .. } => Some((with_score(best), !is_unaided)),
        ReplyOutcome::Unsolved(_) => None,
    });
    // Of two routes with the same score, one that was found without help is the better.
    let best = solutions.min_by_key(|(route, had_help)| (route.score.unwrap_or(Cost::MAX), *had_help));
    let unfinished = match &newest.level.outcome {
        ReplyOutcome::Unsolved(route) if best.is_none() => Some(with_score(route)),
        _ => None,
    };
    let mut comments = newest_first().map(|level| level.comment.trim());
    BoardResult {
        player: newest.player,
        edition: oldest_first.iter().filter_map(|sent| sent.edition).max(),
        is_earlier_board: newest.level.fingerprint != designed.fingerprint,
        best: best.map(|(route, _)| route),
        had_help: best.is_some_and(|(_, had_help)| had_help),
        first: newest_first().find_map(ReplyLevel::first_route).map(with_score),
        unfinished,
        totals: newest.level.totals,
        intended_score: board
            .and_then(|board| IntendedRouteStatus::new(board).score())
            .or(newest.level.intended_score),
        comment: comments.find(|comment| !comment.is_empty()).unwrap_or_default(),
    }
}

/// Returns the board on which `sent` was played, if that is the present board or the saved one.
fn played_board<'a>(designed: &'a DesignedLevel, sent: &ReplyLevel) -> Option<&'a Level> {
    match &designed.saved {
        _ if sent.fingerprint == designed.fingerprint => Some(&designed.level),
        Some((saved, fingerprint)) if sent.fingerprint == *fingerprint => Some(saved),
        _ => None,
    }
}
