//! The summary of a level that `castle check` and the editor's pack panel show.

use serde::{Deserialize, Serialize};

use super::{Difficulty, IntendedRouteStatus, IntendedRouteWarning};
use crate::puzzle::Cost;
use crate::solver::{CancelToken, CostToGo, Distance};

/// The par and difficulty of a level that can be won, and the warning about its intended route.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LevelReport {
    pub par: Cost,
    /// `None` if the level is large and its best routes are too hard to find.
    pub difficulty: Option<Difficulty>,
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
        Ok(Self { par, difficulty, warning })
    }
}
