//! Beginning a review, and the searches that it needs.

use std::sync::Arc;

use bevy::prelude::*;

use super::debrief::{BetterWay, Clock, Debrief, Findings, View, WithinPar};
use crate::game::board::{Animate, Lens};
use crate::game::nav::Screen;
use crate::game::platform::{Job, Phase, Storage, Urgency};
use crate::game::round::Round;
use crate::solver::{Hint, Review, Spread};

pub(super) fn plugin(app: &mut App) {
    let searches = (compare_routes, spread_out, find_better_way).chain();
    app.add_systems(OnEnter(Screen::Review), begin.run_if(not(any_with_component::<View>)))
        .add_systems(Update, searches.in_set(Phase::Solve));
}

fn begin(round: Single<Round>, storage: Res<Storage>, mut commands: Commands) {
    let is_known = round.is_from_store && storage.progress().has_seen_route(round.fingerprint);
    let view = if is_known || round.is_at_par() { View::Routes } else { View::Unspoiled };
    // A visit to the lab leaves the review as it is.
    let scope =
        DespawnWhen::<Screen>::new(|change| !matches!(change.entered, Some(Screen::Review | Screen::Lab)));
    commands.spawn((Name::new("Review"), view, Clock::default(), scope));
    commands.entity(round.entity).insert(Lens::default());
    commands.trigger(Animate::nothing(round.entity));
}

/// Neither has `T` nor waits for it.
type Lacking<T> = (With<View>, Without<T>, Without<Job<T>>);

/// On a large board the review can open before the table is there, and a stored best's even before par.
fn compare_routes(
    debrief: Single<(Entity, &View), Lacking<Findings>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let Some(table) = round.table.map(|table| Arc::clone(table)) else { return };
    let played = round.attempt.route().to_vec();
    let urgency = Urgency::of_search(round.level());
    let (debrief, view) = *debrief;
    let mut debrief = commands.entity(debrief);
    debrief.insert(Job::new(urgency, move |cancel| Findings(Review::new(&table, &played, cancel))));
    if round.is_at_par() && *view == View::Unspoiled {
        debrief.insert(View::Routes);
    }
}

fn spread_out(
    debrief: Single<(Entity, &View), Lacking<WithinPar>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    if let ((debrief, View::WhyPar), Some(par)) = (*debrief, round.par()) {
        let level = round.level().clone();
        let urgency = Urgency::of_search(&level);
        commands
            .entity(debrief)
            .insert(Job::new(urgency, move |cancel| WithinPar(Spread::new(&level, par, cancel))));
    }
}

type Reconsidered = Or<(Changed<View>, Added<Findings>)>;

fn find_better_way(debrief: Single<Debrief, Reconsidered>, round: Single<Round>, mut commands: Commands) {
    commands.entity(debrief.entity).remove::<BetterWay>();
    if let (&View::Move(index), Some(findings), Some(table)) = (debrief.view, debrief.findings, round.table)
        && findings.losses[index] > 0
    {
        commands.entity(debrief.entity).insert(BetterWay(Hint::new(table, &round.attempt.route()[..index])));
    }
}
