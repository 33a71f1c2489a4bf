//! What the user's choices make of a grid.

use bevy::prelude::*;

use crate::draft::Fit;
use crate::format::grid::Grid;
use crate::format::{Document, Legend, Meaning};
use crate::game::nav::Purpose;
use crate::puzzle::{Blueprint, Cell, Endpoint, Level};
use crate::text::{counted, sentence};

#[derive(Component, Clone, Default, PartialEq)]
#[component(immutable)]
pub(super) struct Choices {
    pub legend: Legend,
    /// Where the user has put a start or goal that the grid does not give.
    pub placed: Vec<(Endpoint, Cell)>,
}

#[derive(Component)]
pub(super) struct Preview {
    /// One for each symbol.
    pub meanings: Vec<Option<Meaning>>,
    /// As far as it is known, with a start and a goal wherever they can be picked.
    pub plan: Blueprint,
    /// Says which were picked, and which of several goals is used.
    pub picked: Option<String>,
    /// Those that the user may drag. The editor has its own way to do that.
    pub loose: Vec<Endpoint>,
    /// It will be pasted into a level, whose piece stays.
    pub is_part: bool,
    /// The error says what is still to be settled.
    pub document: Result<Document, String>,
    /// The error says why it cannot be played.
    pub level: Result<Level, String>,
}

impl Preview {
    pub fn new(grid: &Grid, Choices { legend, placed }: &Choices, purpose: &Purpose) -> Self {
        let meanings = grid.meanings(legend);
        let (mut plan, goal_note) = grid.blueprint(legend);
        let mut document = match meanings.iter().filter(|meaning| meaning.is_none()).count() {
            0 => grid.document(legend).map_err(|error| sentence(error.cause())),
            unknown => {
                Err(format!("Choose a tile for {} that the game does not know.", counted(unknown, "symbol")))
            }
        };
        let host = match purpose {
            Purpose::Paste(host) => Some(host).filter(|host| host.fit(&plan, false) == Fit::Part),
            Purpose::Play(_) | Purpose::Edit(_) => None,
        };
        plan.piece = host.map_or(plan.piece, |host| host.piece);

        let mut loose = Vec::new();
        if let (Ok(document), Purpose::Play(_)) = (&mut document, purpose) {
            loose.extend(Endpoint::BOTH.into_iter().filter(|&which| plan.endpoint(which).is_none()));
            for &(which, cell) in placed {
                if loose.contains(&which) && plan.board.tile(cell).is_ground() {
                    plan.set_endpoint(which, cell);
                    document.override_endpoint(which, cell);
                }
            }
        }
        let picked = (document.is_ok() && host.is_none()).then(|| plan.pick_missing_endpoints()).flatten();
        let picked = picked.into_iter().chain(goal_note).reduce(|first, second| format!("{first} {second}"));
        let check = |_| Level::new(plan.clone()).map_err(|error| sentence(&error.to_string()));
        let level = document.as_ref().map_err(String::clone).and_then(check);
        Self { meanings, plan, picked, loose, is_part: host.is_some(), document, level }
    }

    /// Each loose start or goal, and where it is.
    pub fn loose_cells(&self) -> impl Iterator<Item = (Endpoint, Cell)> {
        self.loose.iter().filter_map(|&which| Some((which, self.plan.endpoint(which)?)))
    }
}
