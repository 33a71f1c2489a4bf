//! The solver that follows the draft. A change drops every job and finding, so none is ever stale.

use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::analysis::{Answer, Checked, FirstPar, Ideas, Idle, Measures, find_idle_tiles};
use super::desk::Desk;
use super::overlays::Overlays;
use super::tour::{OtherRoutes, Steps};
use super::workbench::Workbench;
use crate::game::nav::Screen;
use crate::game::platform::{Job, Phase, Urgency};
use crate::puzzle::{Cell, Cost, Move};
use crate::solver::analysis::{Departure, Outcome, what_if};
use crate::solver::{self, Cancel, CostToGo};

/// Par alone is found at least this many times faster than the table is made.
const PAR_AHEAD_OF_TABLE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let follow = (check_draft, measure, (trickle::<Outcome>, trickle::<Idle>)).chain();
    app.add_systems(Update, follow.in_set(Phase::Solve).run_if(in_state(Screen::Editor)));
}

/// What is known of the draft so far, for reading.
#[derive(QueryData)]
pub(super) struct Live {
    pub checked: &'static Checked,
    pub first_par: Option<&'static FirstPar>,
    pub answer: Option<&'static Answer>,
    pub measures: Option<&'static Measures>,
    pub ideas: Option<&'static Ideas>,
    pub what_if: Option<&'static Trickle<Outcome>>,
    pub idle: Option<&'static Trickle<Idle>>,
    steps: Option<&'static Steps>,
    others: Option<&'static OtherRoutes>,
    is_finding_what_if: Has<Job<Complete<Outcome>>>,
    is_finding_idle: Has<Job<Complete<Idle>>>,
}

/// The best route that is drawn.
pub(super) struct ShownRoute<'a> {
    /// Counted from 1.
    pub number: usize,
    /// How many there are to step through, once they have been listed.
    pub listed: Option<usize>,
    pub moves: &'a [Move],
    pub departure: Option<Departure>,
}

impl LiveItem<'_, '_> {
    pub fn shown_route(&self) -> Option<ShownRoute<'_>> {
        let (answer, others) = (self.answer?, self.others.map_or(&[][..], |others| &others.0));
        let place = self.steps.map_or(0, |steps| steps.0.rem_euclid(others.len() as isize + 1) as usize);
        let moves = place.checked_sub(1).map_or(&answer.route, |other| &others[other]);
        let departure = answer.intention.as_ref().and_then(|intention| intention.departure(moves));
        Some(ShownRoute {
            number: place + 1,
            listed: self.others.map(|_| others.len() + 1),
            moves,
            departure,
        })
    }

    pub fn par(&self) -> Option<Cost> {
        self.answer?.table.par()
    }

    pub fn is_filling_in(&self) -> bool {
        self.is_finding_what_if || self.is_finding_idle
    }
}

/// Something that is found cell by cell, while its overlay is on.
pub(super) trait CellFinding: Sized + Send + Sync + 'static {
    fn is_wanted(overlays: &Overlays) -> bool;
    fn search(table: &CostToGo, cancel: &Cancel, report: &mut dyn FnMut(Cell, Self));
}

impl CellFinding for Outcome {
    fn is_wanted(overlays: &Overlays) -> bool {
        overlays.what_if
    }

    fn search(table: &CostToGo, cancel: &Cancel, report: &mut dyn FnMut(Cell, Self)) {
        what_if(table, cancel, report);
    }
}

impl CellFinding for Idle {
    fn is_wanted(overlays: &Overlays) -> bool {
        overlays.idle
    }

    fn search(table: &CostToGo, cancel: &Cancel, report: &mut dyn FnMut(Cell, Self)) {
        find_idle_tiles(table, cancel, report);
    }
}

/// The findings so far. Their job adds to them as it goes.
#[derive(Component)]
pub(super) struct Trickle<T: CellFinding>(Arc<Mutex<HashMap<Cell, T>>>);

impl<T: CellFinding> Trickle<T> {
    pub fn found(&self) -> MutexGuard<'_, HashMap<Cell, T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Component)]
pub(super) struct Complete<T: CellFinding>(PhantomData<T>);

type Trickling<T> = (Trickle<T>, Job<Complete<T>>, Complete<T>);
type Knowledge = (
    FirstPar,
    Job<FirstPar>,
    Answer,
    Job<Answer>,
    Measures,
    Job<Measures>,
    Ideas,
    Job<Ideas>,
    (Steps, OtherRoutes, Job<OtherRoutes>),
    Trickling<Outcome>,
    Trickling<Idle>,
);

fn check_draft(
    bench: Res<Workbench>,
    desk: Single<(Entity, Option<&Checked>), With<Desk>>,
    mut commands: Commands,
) {
    let (desk, checked) = *desk;
    if checked.is_some_and(|checked| !bench.is_changed() || checked.holds_for(bench.plan())) {
        return;
    }
    let checked = Checked::new(bench.plan().clone());
    let mut desk = commands.entity(desk);
    desk.remove::<Knowledge>();
    if let Ok(level) = checked.level.clone() {
        let (urgency, same) = (Urgency::of_work(level.position_count() / PAR_AHEAD_OF_TABLE), level.clone());
        desk.insert(Job::new(urgency, move |cancel| FirstPar(solver::par(&same, cancel))));
        desk.insert(Job::new(Urgency::of_search(&level), move |cancel| Answer::new(&level, cancel)));
    }
    desk.insert(checked);
}

fn measure(desk: Single<(Entity, &Answer), Added<Answer>>, mut commands: Commands) {
    let table = desk.1.table.clone();
    commands.entity(desk.0).insert(Job::new(Urgency::Awaited, move |cancel| Measures::new(&table, cancel)));
    let table = desk.1.table.clone();
    let ideas = move |cancel: &Cancel| Ideas(solver::ideas(&table, table.level().start(), cancel));
    commands.entity(desk.0).insert(Job::new(Urgency::Awaited, ideas));
}

fn trickle<T: CellFinding>(
    desk: Single<(Entity, &Answer, Has<Trickle<T>>)>,
    overlays: Res<Overlays>,
    mut commands: Commands,
) {
    let (desk, answer, has_begun) = *desk;
    match (T::is_wanted(&overlays), has_begun) {
        (false, true) => _ = commands.entity(desk).remove::<Trickling<T>>(),
        (true, false) => {
            let (table, shown) = (answer.table.clone(), Trickle::<T>(default()));
            let growing = Trickle(shown.0.clone());
            let job = Job::metered(Urgency::Awaited, move |cancel, meter| {
                T::search(&table, cancel, &mut |cell, finding| {
                    growing.found().insert(cell, finding);
                    meter.redraw();
                });
                Complete::<T>(PhantomData)
            });
            commands.entity(desk).insert((shown, job));
        }
        (false, false) | (true, true) => {}
    }
}
