//! Spawns the review, and starts each search that it needs as a job.
//!
//! A "mistake" is a move that raised the best score that was still possible. A [`Fork`] is a mistake,
//! with a best way to win from the position before it. An "idea" is something that every best route does.
//!
//! On a large level the review can open before the cost table ([`CostToGo`]) is ready, and the review of a
//! stored best route can open even before par is known. So each search starts in the first frame in which it
//! has what it needs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::{CurrentFork, ReachableWithinPar, ReviewFindings, ReviewState, ReviewView, RouteRevealed};
use crate::art::Land;
use crate::game::board::{BoardScene, BoardView, BoardViewport};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase, Storage};
use crate::game::round::{Needs, Round};
use crate::game::solver_jobs::{FindIdeas, FoundIdeas};
use crate::puzzle::{Cost, Level, Move};
use crate::solver::{CellsWithinCost, Fork, Review, SharedCosts};

pub(super) fn plugin(app: &mut App) {
    let searches = (compare_routes, find_level_ideas, show_first_mistake, find_fork, explain_par);
    app.add_systems(OnEnter(Screen::Review), spawn_review.run_if(not(any_with_component::<ReviewView>)))
        .add_systems(Update, searches.chain().in_set(Phase::Solve));
}

fn spawn_review(round: Single<(Round, &Land)>, storage: Res<Storage>, mut commands: Commands) {
    let (round, land) = &*round;
    // The review is kept while the solver lab is open, so that the player can come back to it.
    let despawn = DespawnWhen::<Screen>::new(|to| !matches!(to.entered, Some(Screen::Review | Screen::Lab)));
    let mut review = commands.spawn((Name::new("Review"), ReviewView::Result, despawn));
    let board = (BoardView, BoardScene::from_blueprint(round.level().blueprint()), **land);
    review.insert((board, ChildOf(round.entity)));
    if round.is_reviewing_stored_best && storage.progress().has_seen_route(round.fingerprint) {
        review.insert((RouteRevealed, ReviewView::FirstMistake));
    }
    // Forget any zooming and panning that was done in play.
    commands.entity(round.entity).insert(BoardViewport::default());
}

/// The review, but only while it has neither `T` nor a job that will produce `T`.
type ReviewNeeding<'w, 's, T> = Single<'w, 's, ReviewState, Needs<T>>;
/// The review, but only if it has its findings and its view has changed since the system last ran.
type ReviewWithNewView<'w, 's> = Single<'w, 's, ReviewState, (Changed<ReviewView>, With<ReviewFindings>)>;

/// A request to compare the player's route with the best routes.
#[derive(Serialize, Deserialize)]
struct CompareRoutes(SharedCosts, Vec<Move>);

impl JobRequest for CompareRoutes {
    type Output = ReviewFindings;

    fn run(self, context: &JobContext) -> ReviewFindings {
        ReviewFindings(Review::new(&self.0, &self.1, &context.cancel, |done| context.set_progress(done)))
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.0)
    }
}

/// Starts the comparison. If the player made par, it also reveals the best routes.
fn compare_routes(review: ReviewNeeding<ReviewFindings>, round: Single<Round>, mut commands: Commands) {
    let Some(table) = round.shared_table() else { return };
    let request = CompareRoutes(table, round.attempt.route().to_vec());
    let job = Job::new(JobPriority::for_search(round.level()), request);
    commands.entity(review.entity).insert(job).insert_if(RouteRevealed, || round.is_at_par());
}

fn find_level_ideas(review: ReviewNeeding<FoundIdeas>, round: Single<Round>, mut commands: Commands) {
    let Some(table) = round.shared_table() else { return };
    let request = FindIdeas(table, round.level().start());
    commands.entity(review.entity).insert(Job::new(JobPriority::Foreground, request));
}

/// Replaces [`ReviewView::FirstMistake`] with the view that it stands for, once the findings are ready.
fn show_first_mistake(review: Single<(&mut ReviewView, &ReviewFindings)>) {
    let (mut view, findings) = review.into_inner();
    if *view == ReviewView::FirstMistake {
        let first_mistake = findings.0.as_ref().and_then(|findings| findings.mistakes.first().copied());
        *view = first_mistake.map_or(ReviewView::Result, ReviewView::Mistake);
    }
}

/// A request to find the fork at the first of these moves, which must be a mistake.
#[derive(Serialize, Deserialize)]
struct FindFork(SharedCosts, Vec<Move>);

impl JobRequest for FindFork {
    type Output = CurrentFork;

    fn run(self, context: &JobContext) -> CurrentFork {
        CurrentFork(Fork::new(&self.0, &self.1, &context.cancel))
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.0)
    }
}

/// Drops the fork of the previous view. If the new view shows a mistake, starts the search for its fork.
fn find_fork(review: ReviewWithNewView, round: Single<Round>, mut commands: Commands) {
    commands.entity(review.entity).remove::<(CurrentFork, Job<CurrentFork>)>();
    let (&ReviewView::Mistake(mistake), Some(table)) = (review.view, round.shared_table()) else { return };
    let request = FindFork(table, round.attempt.route()[mistake.index..].to_vec());
    commands.entity(review.entity).insert(Job::new(JobPriority::for_search(round.level()), request));
}

/// A request to find the cells that the hero can reach in the level for this score or less.
#[derive(Serialize, Deserialize)]
struct FindReachableCells(Level, Cost);

impl JobRequest for FindReachableCells {
    type Output = ReachableWithinPar;

    fn run(self, context: &JobContext) -> ReachableWithinPar {
        ReachableWithinPar(CellsWithinCost::new(&self.0, self.1, &context.cancel))
    }
}

/// Starts the search that explains par in a level without ideas, when the player asks for that explanation.
fn explain_par(review: ReviewNeeding<ReachableWithinPar>, round: Single<Round>, mut commands: Commands) {
    let (ReviewView::WhyPar(_), Some(par)) = (review.view, round.par()) else { return };
    if review.ideas.is_some_and(|ideas| ideas.is_empty()) {
        let request = FindReachableCells(round.level().clone(), par);
        commands.entity(review.entity).insert(Job::new(JobPriority::for_search(round.level()), request));
    }
}
