//! The summary of a level that `castle check` and the editor's pack panel show.

use super::idle::idle_parts;
use super::{Difficulty, IdlePart, IntendedRouteStatus, IntendedRouteWarning};
use crate::puzzle::Cost;
use crate::solver::{CancelToken, CostToGo};

/// The par, difficulty and flaws of a level that can be won.
#[derive(Clone, Debug)]
pub(crate) struct LevelReport {
    pub par: Cost,
    pub difficulty: Difficulty,
    /// The parts of the level that make no difference to par.
    pub idle: Vec<IdlePart>,
    /// What is wrong with the intended route, if anything.
    pub warning: Option<IntendedRouteWarning>,
}

impl LevelReport {
    /// Analyses the level that `table` was built for, which takes several searches. Returns `None` if it has
    /// no route.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        let (level, par, difficulty) = (table.level(), table.par()?, Difficulty::new(table, cancel)?);
        let warning = IntendedRouteStatus::new(level).warning(par);
        Some(Self { par, difficulty, idle: idle_parts(level, par, cancel), warning })
    }
}
