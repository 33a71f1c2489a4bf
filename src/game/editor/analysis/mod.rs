//! The solver that follows the draft. A change drops every job and finding, so none is ever stale.

pub(super) mod other_routes;
pub(super) mod overlays;
pub(super) mod results;
pub(super) mod suggestions;

use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::board::EditorBoard;
use super::state::EditorState;
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobPriority, Phase};
use crate::puzzle::{Cell, Cost, Move};
use crate::solver::analysis::{ParChange, RouteDeparture, what_if};
use crate::solver::{self, CancelToken, CostToGo};
use other_routes::{OtherRoutes, RouteOffset};
use overlays::OverlaySettings;
use results::{
    CheckedDraft, DraftIdeas, DraftMeasurements, DraftSolution, IdleCell, QuickPar, find_idle_cells,
};

/// Par alone is found at least this many times faster than the table is made.
const QUICK_PAR_SPEEDUP: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let follow =
        (check_draft, start_measurements, (update_cell_search::<ParChange>, update_cell_search::<IdleCell>))
            .chain();
    app.add_plugins((overlays::plugin, other_routes::plugin, suggestions::plugin))
        .add_systems(Update, follow.in_set(Phase::Solve).run_if(in_state(Screen::Editor)));
}

/// What is known of the draft so far, for reading.
#[derive(QueryData)]
pub(super) struct DraftAnalysis {
    pub checked: &'static CheckedDraft,
    pub quick_par: Option<&'static QuickPar>,
    pub solution: Option<&'static DraftSolution>,
    pub measurements: Option<&'static DraftMeasurements>,
    pub ideas: Option<&'static DraftIdeas>,
    pub what_if: Option<&'static PartialResults<ParChange>>,
    pub idle: Option<&'static PartialResults<IdleCell>>,
    route_offset: Option<&'static RouteOffset>,
    other_routes: Option<&'static OtherRoutes>,
    is_finding_what_if: Has<Job<CellSearchFinished<ParChange>>>,
    is_finding_idle: Has<Job<CellSearchFinished<IdleCell>>>,
}

/// The best route that is drawn.
pub(super) struct ShownRoute<'a> {
    /// Counted from 1.
    pub number: usize,
    /// How many there are to step through, once they have been listed.
    pub listed_count: Option<usize>,
    pub moves: &'a [Move],
    pub departure: Option<RouteDeparture>,
}

impl DraftAnalysisItem<'_, '_> {
    pub fn shown_route(&self) -> Option<ShownRoute<'_>> {
        let (answer, others) = (self.solution?, self.other_routes.map_or(&[][..], |others| &others.0));
        let place =
            self.route_offset.map_or(0, |steps| steps.0.rem_euclid(others.len() as isize + 1) as usize);
        let moves = place.checked_sub(1).map_or(&answer.route, |other| &others[other]);
        let departure = answer.intended_route.as_ref().and_then(|intention| intention.departure(moves));
        Some(ShownRoute {
            number: place + 1,
            listed_count: self.other_routes.map(|_| others.len() + 1),
            moves,
            departure,
        })
    }

    pub fn par(&self) -> Option<Cost> {
        self.solution?.table.par()
    }

    pub fn is_filling_in(&self) -> bool {
        self.is_finding_what_if || self.is_finding_idle
    }
}

/// Something that is found cell by cell, while its overlay is on.
pub(super) trait CellResult: Sized + Send + Sync + 'static {
    fn is_wanted(overlays: &OverlaySettings) -> bool;
    fn search(table: &CostToGo, cancel: &CancelToken, report: &mut dyn FnMut(Cell, Self));
}

impl CellResult for ParChange {
    fn is_wanted(overlays: &OverlaySettings) -> bool {
        overlays.is_what_if_shown
    }

    fn search(table: &CostToGo, cancel: &CancelToken, report: &mut dyn FnMut(Cell, Self)) {
        what_if(table, cancel, report);
    }
}

impl CellResult for IdleCell {
    fn is_wanted(overlays: &OverlaySettings) -> bool {
        overlays.is_idle_shown
    }

    fn search(table: &CostToGo, cancel: &CancelToken, report: &mut dyn FnMut(Cell, Self)) {
        find_idle_cells(table, cancel, report);
    }
}

/// The findings so far. Their job adds to them as it goes.
#[derive(Component)]
pub(super) struct PartialResults<T: CellResult>(Arc<Mutex<HashMap<Cell, T>>>);

impl<T: CellResult> PartialResults<T> {
    pub fn lock(&self) -> MutexGuard<'_, HashMap<Cell, T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Component)]
pub(super) struct CellSearchFinished<T: CellResult>(PhantomData<T>);

type CellSearchComponents<T> = (PartialResults<T>, Job<CellSearchFinished<T>>, CellSearchFinished<T>);
type AnalysisComponents = (
    QuickPar,
    Job<QuickPar>,
    DraftSolution,
    Job<DraftSolution>,
    DraftMeasurements,
    Job<DraftMeasurements>,
    DraftIdeas,
    Job<DraftIdeas>,
    (RouteOffset, OtherRoutes, Job<OtherRoutes>),
    CellSearchComponents<ParChange>,
    CellSearchComponents<IdleCell>,
);

fn check_draft(
    bench: Res<EditorState>,
    desk: Single<(Entity, Option<&CheckedDraft>), With<EditorBoard>>,
    mut commands: Commands,
) {
    let (desk, checked) = *desk;
    if checked.is_some_and(|checked| !bench.is_changed() || checked.is_valid_for(bench.blueprint())) {
        return;
    }
    let checked = CheckedDraft::new(bench.blueprint().clone());
    let mut desk = commands.entity(desk);
    desk.remove::<AnalysisComponents>();
    if let Ok(level) = checked.level.clone() {
        let (urgency, same) =
            (JobPriority::for_position_count(level.position_count() / QUICK_PAR_SPEEDUP), level.clone());
        desk.insert(Job::from_closure(urgency, move |cancel| QuickPar(solver::par(&same, cancel))));
        desk.insert(Job::from_closure(JobPriority::for_search(&level), move |cancel| {
            DraftSolution::new(&level, cancel)
        }));
    }
    desk.insert(checked);
}

fn start_measurements(desk: Single<(Entity, &DraftSolution), Added<DraftSolution>>, mut commands: Commands) {
    let table = desk.1.table.clone();
    commands.entity(desk.0).insert(Job::from_closure(JobPriority::Foreground, move |cancel| {
        DraftMeasurements::new(&table, cancel)
    }));
    let table = desk.1.table.clone();
    let ideas =
        move |cancel: &CancelToken| DraftIdeas(solver::find_ideas(&table, table.level().start(), cancel));
    commands.entity(desk.0).insert(Job::from_closure(JobPriority::Foreground, ideas));
}

fn update_cell_search<T: CellResult>(
    desk: Single<(Entity, &DraftSolution, Has<PartialResults<T>>)>,
    overlays: Res<OverlaySettings>,
    mut commands: Commands,
) {
    let (desk, answer, has_begun) = *desk;
    match (T::is_wanted(&overlays), has_begun) {
        (false, true) => _ = commands.entity(desk).remove::<CellSearchComponents<T>>(),
        (true, false) => {
            let (table, shown) = (answer.table.clone(), PartialResults::<T>(default()));
            let growing = PartialResults(shown.0.clone());
            let job = Job::with_progress(JobPriority::Foreground, move |cancel, meter| {
                T::search(&table, cancel, &mut |cell, finding| {
                    growing.lock().insert(cell, finding);
                    meter.set_progress(0.0);
                });
                CellSearchFinished::<T>(PhantomData)
            });
            commands.entity(desk).insert((shown, job));
        }
        (false, false) | (true, true) => {}
    }
}
