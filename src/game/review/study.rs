//! Beginning a review, and the searches that it needs.

use std::sync::Arc;

use bevy::prelude::*;

use super::debrief::{Applause, BetterWay, Findings, Ideas, Revealed, View, WithinPar};
use crate::game::board::Lens;
use crate::game::nav::Screen;
use crate::game::platform::{Job, Phase, Storage, Urgency};
use crate::game::round::Round;
use crate::solver::{Fork, Review, Spread, ideas};

pub(super) fn plugin(app: &mut App) {
    let searches = (compare_routes, find_ideas, show_first_fork, find_better_way, spread_out).chain();
    app.add_systems(OnEnter(Screen::Review), begin.run_if(not(any_with_component::<View>)))
        .add_systems(Update, searches.in_set(Phase::Solve));
}

fn begin(round: Single<Round>, storage: Res<Storage>, mut commands: Commands) {
    // A visit to the lab leaves the review as it is.
    let scope =
        DespawnWhen::<Screen>::new(|change| !matches!(change.entered, Some(Screen::Review | Screen::Lab)));
    let mut debrief = commands.spawn((
        Name::new("Review"),
        View::Ending,
        Applause::default(),
        scope,
        ChildOf(round.entity),
    ));
    if round.is_from_store && storage.progress().has_seen_route(round.fingerprint) {
        debrief.insert((Revealed, View::Comparing));
    }
    commands.entity(round.entity).insert(Lens::default());
}

/// Neither has `T` nor waits for it.
type Lacking<T> = (With<View>, Without<T>, Without<Job<T>>);

/// On a large board the review can open before the table is there, and a stored best's even before par.
fn compare_routes(debrief: Single<Entity, Lacking<Findings>>, round: Single<Round>, mut commands: Commands) {
    let Some(table) = round.table.map(|table| Arc::clone(table)) else { return };
    let (played, urgency) = (round.attempt.route().to_vec(), Urgency::of_search(round.level()));
    let mut debrief = commands.entity(*debrief);
    debrief.insert(Job::new(urgency, move |cancel| Findings(Review::new(&table, &played, cancel))));
    debrief.insert_if(Revealed, || round.is_at_par());
}

fn find_ideas(debrief: Single<Entity, Lacking<Ideas>>, round: Single<Round>, mut commands: Commands) {
    let Some(table) = round.table.map(|table| Arc::clone(table)) else { return };
    let job = Job::new(Urgency::Awaited, move |cancel| Ideas(ideas(&table, table.level().start(), cancel)));
    commands.entity(*debrief).insert(job);
}

fn show_first_fork(debrief: Single<(&mut View, &Findings)>) {
    let (mut view, findings) = debrief.into_inner();
    if *view == View::Comparing {
        *view = findings.first_mistake().map_or(View::Ending, View::Move);
    }
}

fn find_better_way(
    debrief: Single<(Entity, &View, &Findings), Changed<View>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let (debrief, view, findings) = *debrief;
    commands.entity(debrief).remove::<(BetterWay, Job<BetterWay>)>();
    if let (&View::Move(index), Some(table)) = (view, round.table.map(|table| Arc::clone(table)))
        && findings.losses[index] > 0
    {
        let (played, urgency) = (round.attempt.route().to_vec(), Urgency::of_search(round.level()));
        commands
            .entity(debrief)
            .insert(Job::new(urgency, move |cancel| BetterWay(Fork::new(&table, &played, index, cancel))));
    }
}

fn spread_out(
    debrief: Single<(Entity, &View, &Ideas), Lacking<WithinPar>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    if let ((debrief, View::Why(_), ideas), Some(par)) = (*debrief, round.par())
        && ideas.is_empty()
    {
        let (level, urgency) = (round.level().clone(), Urgency::of_search(round.level()));
        commands
            .entity(debrief)
            .insert(Job::new(urgency, move |cancel| WithinPar(Spread::new(&level, par, cancel))));
    }
}
