//! Beginning a review, and the searches that it needs.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{
    BestRouteRevealed, CurrentFork, LevelIdeas, ReachableWithinPar, ReviewFindings, ReviewView, StarAnimation,
};
use crate::game::board::BoardViewport;
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobPriority, Phase, Storage};
use crate::game::round::Round;
use crate::solver::{CellsWithinCost, Fork, Review, find_ideas};

pub(super) fn plugin(app: &mut App) {
    let searches = (
        start_route_comparison,
        start_idea_search,
        show_first_mistake,
        start_fork_search,
        start_reachable_cells_search,
    )
        .chain();
    app.add_systems(OnEnter(Screen::Review), spawn_review.run_if(not(any_with_component::<ReviewView>)))
        .add_systems(Update, searches.in_set(Phase::Solve));
}

fn spawn_review(round: Single<Round>, storage: Res<Storage>, mut commands: Commands) {
    // A visit to the lab leaves the review as it is.
    let scope =
        DespawnWhen::<Screen>::new(|change| !matches!(change.entered, Some(Screen::Review | Screen::Lab)));
    let mut debrief = commands.spawn((
        Name::new("Review"),
        ReviewView::FinalPosition,
        StarAnimation::default(),
        scope,
        ChildOf(round.entity),
    ));
    if round.is_reviewing_stored_best && storage.progress().has_seen_route(round.fingerprint) {
        debrief.insert((BestRouteRevealed, ReviewView::FirstMistake));
    }
    commands.entity(round.entity).insert(BoardViewport::default());
}

/// Neither has `T` nor waits for it.
type ReviewNeeds<T> = (With<ReviewView>, Without<T>, Without<Job<T>>);

/// On a large board the review can open before the table is there, and a stored best's even before par.
fn start_route_comparison(
    debrief: Single<Entity, ReviewNeeds<ReviewFindings>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let Some(table) = round.table.map(|table| Arc::clone(table)) else { return };
    let (played, urgency) = (round.attempt.route().to_vec(), JobPriority::for_search(round.level()));
    let mut debrief = commands.entity(*debrief);
    debrief.insert(Job::from_closure(urgency, move |cancel| {
        ReviewFindings(Review::new(&table, &played, cancel))
    }));
    debrief.insert_if(BestRouteRevealed, || round.is_at_par());
}

fn start_idea_search(
    debrief: Single<Entity, ReviewNeeds<LevelIdeas>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let Some(table) = round.table.map(|table| Arc::clone(table)) else { return };
    let job = Job::from_closure(JobPriority::Foreground, move |cancel| {
        LevelIdeas(find_ideas(&table, table.level().start(), cancel))
    });
    commands.entity(*debrief).insert(job);
}

fn show_first_mistake(debrief: Single<(&mut ReviewView, &ReviewFindings)>) {
    let (mut view, findings) = debrief.into_inner();
    if *view == ReviewView::FirstMistake {
        *view = findings.first_mistake().map_or(ReviewView::FinalPosition, ReviewView::Move);
    }
}

fn start_fork_search(
    debrief: Single<(Entity, &ReviewView, &ReviewFindings), Changed<ReviewView>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let (debrief, view, findings) = *debrief;
    commands.entity(debrief).remove::<(CurrentFork, Job<CurrentFork>)>();
    if let (&ReviewView::Move(index), Some(table)) = (view, round.table.map(|table| Arc::clone(table)))
        && findings.losses[index] > 0
    {
        let (played, urgency) = (round.attempt.route().to_vec(), JobPriority::for_search(round.level()));
        commands.entity(debrief).insert(Job::from_closure(urgency, move |cancel| {
            CurrentFork(Fork::new(&table, &played, index, cancel))
        }));
    }
}

fn start_reachable_cells_search(
    debrief: Single<(Entity, &ReviewView, &LevelIdeas), ReviewNeeds<ReachableWithinPar>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    if let ((debrief, ReviewView::WhyPar(_), ideas), Some(par)) = (*debrief, round.par())
        && ideas.is_empty()
    {
        let (level, urgency) = (round.level().clone(), JobPriority::for_search(round.level()));
        commands.entity(debrief).insert(Job::from_closure(urgency, move |cancel| {
            ReachableWithinPar(CellsWithinCost::new(&level, par, cancel))
        }));
    }
}
