//! What `castle check` and the editor's pack panel say of a level.

use super::difficulty::Difficulty;
use super::idle::{has_idle_levers, idle_companions, idle_kinds};
use super::intention::IntendedRouteStatus;
use crate::puzzle::{Cost, TileKind};
use crate::solver::{CancelToken, CostToGo};

#[derive(Clone, Debug)]
pub(crate) struct LevelReport {
    pub par: Cost,
    pub difficulty: Difficulty,
    /// The keyword of each kind of tile that does not matter, `lever` if the levers alone do not, and
    /// `companion` if any one does not.
    pub idle: Vec<&'static str>,
    /// What is wrong with the intended route.
    pub warning: Option<String>,
}

impl LevelReport {
    /// `None` if the level has no route.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        let (level, par, difficulty) = (table.level(), table.par()?, Difficulty::new(table, cancel)?);
        let mut idle: Vec<_> = idle_kinds(level, par, cancel).into_iter().map(TileKind::keyword).collect();
        if !idle.contains(&TileKind::Gate.keyword()) && has_idle_levers(level, par, cancel) {
            idle.push("lever");
        }
        idle.extend(idle_companions(level, par, cancel).next().map(|_| "companion"));
        let warning = IntendedRouteStatus::new(level).warning(par);
        Some(Self { par, difficulty, idle, warning })
    }
}
