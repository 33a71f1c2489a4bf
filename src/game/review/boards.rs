//! Puts the routes of the current view on the review's boards. The round is the first board, and the review's
//! own entity is the second.

use bevy::prelude::*;

use super::state::{CurrentFork, ReachableWithinPar, ReviewState, ReviewStateItem, ReviewView};
use crate::game::board::AnimateMoves;
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::round::{Round, RoundItem};
use crate::game::route_player::{RouteOwner, RoutePlayer, show_route_positions};
use crate::game::solver_jobs::FoundIdeas;
use crate::puzzle::Move;

pub(super) fn plugin(app: &mut App) {
    let systems = (replace_route_players, show_route_positions).chain();
    app.add_systems(Update, systems.in_set(Phase::Show).run_if(in_state(Screen::Review)));
}

/// A filter that matches when the view has changed, or a search that it may be waiting for has ended.
type ViewChanged =
    Or<(Changed<ReviewView>, Added<CurrentFork>, Added<FoundIdeas>, Added<ReachableWithinPar>)>;

fn replace_route_players(
    review: Single<(ReviewState, Ref<ReviewView>), ViewChanged>,
    new_forks: Query<(), Added<CurrentFork>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let (review, view) = &*review;
    let has_new_route = match **view {
        ReviewView::Mistake(_) => !new_forks.is_empty(),
        ReviewView::WhyPar(_) => true,
        ReviewView::Result
        | ReviewView::FirstMistake
        | ReviewView::OtherBestRoute(_)
        | ReviewView::SendersRoute => false,
    };
    // A search that ends must not take the user away from the move that they have stepped to.
    if !view.is_changed() && !has_new_route {
        return;
    }
    let (first, second) = route_players(review, &round);
    commands.entity(round.entity).insert(first);
    match second {
        Some(second) => commands.entity(review.entity).insert(second),
        None => commands.entity(review.entity).remove::<RoutePlayer>(),
    };
    // The cheer of a new win goes on. Any other animation belongs to the previous view.
    if !view.is_added() {
        commands.trigger(AnimateMoves::nothing(round.entity));
        commands.trigger(AnimateMoves::nothing(review.entity));
    }
}

/// Returns the route player for the first board, and that for the second board if the view has one.
fn route_players(review: &ReviewStateItem, round: &RoundItem) -> (RoutePlayer, Option<RoutePlayer>) {
    let (level, route) = (round.level(), round.attempt.route());
    let player_after = |earlier: &[Move], moves: &[Move], owner| {
        RoutePlayer::new(level, level.position_after(earlier), moves, owner).numbered_after(earlier)
    };
    let own_route_from = |index: usize| {
        let player = player_after(&route[..index], &route[index..], RouteOwner::Person);
        match review.findings().filter(|_| review.is_revealed) {
            Some(findings) => player.with_losses(&findings.losses[index..]),
            None => player,
        }
    };
    if let Some(comparison) = review.comparison(round) {
        let owner =
            if *review.view == ReviewView::SendersRoute { RouteOwner::Person } else { RouteOwner::Solver };
        let other = player_after(comparison.shared_moves, comparison.other_moves, owner);
        return (own_route_from(comparison.shared_moves.len()), Some(other));
    }
    let first = match (*review.view, review.shown_idea(round), round.table) {
        (ReviewView::WhyPar(_), Some(idea), _) => {
            player_after(&[], &idea.route, RouteOwner::Solver).playing(idea.moment.clone())
        }
        (ReviewView::WhyPar(_), None, Some(table)) if review.reachable_within_par().is_some() => {
            let best: Vec<Move> = table.route(level.start()).collect();
            player_after(&[], &best, RouteOwner::Solver).playing(0..best.len())
        }
        _ => own_route_from(0).paused_after(route.len()),
    };
    (first, None)
}
