//! The slow searches that solve the edited level again for each cell. A search runs only while its results
//! are wanted.
//!
//! The job sends the result for each cell as soon as it has it, so the board fills in while the user
//! watches.

use std::collections::HashMap;
use std::hash::Hash;
use std::marker::PhantomData;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::BoardTab;
use super::results::DraftSolution;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, PlainData};
use crate::puzzle::{Cell, Fence, Level};
use crate::solver::analysis::{ParChange, idle_cells, idle_fences, is_quick_to_solve, what_if};
use crate::solver::{CancelToken, CostToGo, SharedCosts};

/// The search for idle things runs after every edit if the level's positions times its cells are at most
/// this.
const MAX_AUTOMATIC_IDLE_WORK: usize = 1 << 28;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(store_cell_result::<ParChange>).add_observer(store_cell_result::<Idle>);
}

/// What a search finds out about one place on the board. Each kind of search has its own type.
pub trait CellResult: Copy + PlainData {
    /// What a result is about.
    type Place: Copy + Eq + Hash + PlainData;

    /// Returns whether the results for `level` are needed while `tab` is shown.
    fn is_wanted(tab: BoardTab, level: &Level) -> bool;

    /// Searches the level of `table`, and calls `report` for each place that has a result.
    fn search(table: &CostToGo, cancel: &CancelToken, report: impl FnMut(Self::Place, Self));
}

impl CellResult for ParChange {
    type Place = Cell;

    fn is_wanted(tab: BoardTab, _: &Level) -> bool {
        tab == BoardTab::WhatIf
    }

    fn search(table: &CostToGo, cancel: &CancelToken, report: impl FnMut(Cell, Self)) {
        what_if(table, cancel, report);
    }
}

/// Says that something can be removed without changing par.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Idle;

/// Something that can be [`Idle`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum IdlePlace {
    /// The tile or the companion on this cell.
    Cell(Cell),
    Fence(Fence),
}

impl CellResult for Idle {
    type Place = IdlePlace;

    /// The checks in the right panel need these results too, but are not worth a long search.
    fn is_wanted(tab: BoardTab, level: &Level) -> bool {
        let work = level.position_count().saturating_mul(level.size().area());
        tab == BoardTab::NotNeeded || work <= MAX_AUTOMATIC_IDLE_WORK
    }

    fn search(table: &CostToGo, cancel: &CancelToken, mut report: impl FnMut(IdlePlace, Self)) {
        let (level, Some(par)) = (table.level(), table.par().exact()) else { return };
        idle_cells(level, par, cancel).for_each(|cell| report(IdlePlace::Cell(cell), Self));
        idle_fences(level, par, cancel).for_each(|fence| report(IdlePlace::Fence(fence), Self));
    }
}

/// The results that a search has sent so far.
#[derive(Component, Deref)]
pub struct PartialResults<T: CellResult>(HashMap<T::Place, T>);

/// The output of a search that has ended. The results have all been sent before.
#[derive(Component, Serialize, Deserialize)]
pub struct CellSearchFinished<T: CellResult> {
    /// Whether the search was not even started, because solving the level again and again would take too
    /// long.
    pub is_too_slow: bool,
    result_type: PhantomData<T>,
}

/// All the components that one search adds to the board's entity. Removing them cancels the search.
pub type CellSearchComponents<T> = (PartialResults<T>, Job<CellSearchFinished<T>>, CellSearchFinished<T>);

/// The result for one place, on its way from the job to the [`PartialResults`].
#[derive(Event, Serialize, Deserialize)]
#[serde(bound = "")]
struct CellResultFound<T: CellResult>(T::Place, T);

/// A request to search the level of this table for results of the type `T`.
#[derive(Serialize, Deserialize)]
struct SearchCells<T>(SharedCosts, PhantomData<T>);

impl<T: CellResult> JobRequest<CellResultFound<T>> for SearchCells<T> {
    type Output = CellSearchFinished<T>;

    fn run(self, context: &JobContext<CellResultFound<T>>) -> Self::Output {
        let report = |place, result: T| context.send_partial_output(CellResultFound(place, result));
        let is_too_slow = !is_quick_to_solve(self.0.level(), &context.cancel);
        if !is_too_slow {
            T::search(&self.0, &context.cancel, report);
        }
        CellSearchFinished { is_too_slow, result_type: PhantomData }
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.0)
    }
}

/// Starts the search when it is wanted and the draft is solved, and removes it when it is no longer wanted.
pub fn update_cell_search<T: CellResult>(
    board: Single<(Entity, &DraftSolution, Has<PartialResults<T>>)>,
    tab: Res<BoardTab>,
    mut commands: Commands,
) {
    let (entity, solution, has_started) = *board;
    let is_wanted = T::is_wanted(*tab, solution.table.level());
    if is_wanted && !has_started {
        let job = Job::new(JobPriority::Foreground, SearchCells::<T>(solution.table.clone(), PhantomData));
        commands.entity(entity).insert((PartialResults::<T>(HashMap::new()), job));
    } else if !is_wanted && has_started {
        commands.entity(entity).remove::<CellSearchComponents<T>>();
    }
}

fn store_cell_result<T: CellResult>(
    found: On<CellResultFound<T>>,
    mut results: Single<&mut PartialResults<T>>,
) {
    let CellResultFound(place, result) = *found;
    results.0.insert(place, result);
}
