//! The summary of a level that `castle check` and the editor's pack panel show.

use super::idle::idle_parts;
use super::{Difficulty, IdlePart, IntendedRouteStatus, IntendedRouteWarning};
use crate::puzzle::Cost;
use crate::solver::{CancelToken, CostToGo, Distance};

/// The par, difficulty and flaws of a level that can be won.
#[derive(Clone, Debug)]
pub(crate) struct LevelReport {
    pub par: Cost,
    /// `None` if the level is large and has too many rivals to count.
    pub difficulty: Option<Difficulty>,
    /// The parts of the level that make no difference to par.
    pub idle: Vec<IdlePart>,
    /// What is wrong with the intended route, if anything.
    pub warning: Option<IntendedRouteWarning>,
}

impl LevelReport {
    /// Analyses the level that `table` was built for, which takes several searches. If par is not found, the
    /// error says what is known about it.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Result<Self, Distance> {
        let distance = table.search_par(cancel);
        let (level, par) = (table.level(), distance.exact().ok_or(distance)?);
        let (difficulty, warning) =
            (Difficulty::new(table, cancel), IntendedRouteStatus::new(level).warning(par));
        Ok(Self { par, difficulty, idle: idle_parts(level, par, cancel), warning })
    }
}
