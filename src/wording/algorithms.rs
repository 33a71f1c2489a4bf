//! The sentences that say why a search algorithm cannot be used on a level.

use std::fmt;

use crate::puzzle::TileKind;
use crate::solver::{Algorithm, NotApplicable, NotApplicableReason};

/// Says what the algorithm needs and how the level differs, without a capital or a full stop.
pub(crate) fn why_not_applicable(error: &NotApplicable) -> String {
    use NotApplicableReason::{Companions, CostlySteps, Fences, FreeSteps, WrongPiece, WrongTiles};
    let tiles = match error.algorithm {
        Algorithm::Manhattan => "nothing but floor",
        _ => "floor, walls and rough ground",
    };
    match error.reason {
        FreeSteps => "it needs every move to cost 1, and a Wizard's steps are free".into(),
        CostlySteps if error.algorithm == Algorithm::ZeroOne => {
            "it needs every move to cost 0 or 1, and rough ground costs a Footman more".into()
        }
        CostlySteps => "it needs every move to cost 1, and rough ground costs a Footman more".into(),
        WrongPiece { needed, found } => format!("it needs a {needed} on {tiles}, and this is a {found}"),
        Companions { needed } => {
            format!("it needs a {needed} on {tiles}, and this level has companions")
        }
        Fences { needed } => format!("it needs a {needed} on {tiles}, and this board has fences"),
        WrongTiles { needed, found } => {
            let found = found.map_or("other", TileKind::keyword);
            format!("it needs a {needed} on {tiles}, and this board has {found} tiles")
        }
    }
}

impl fmt::Display for NotApplicable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} does not apply: {}", self.algorithm, why_not_applicable(self))
    }
}
