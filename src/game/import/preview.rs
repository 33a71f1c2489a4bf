//! What the user's choices make of a grid.

use bevy::prelude::*;

use crate::draft::PasteKind;
use crate::format::grid::SymbolGrid;
use crate::format::{Document, Legend, SymbolMeaning};
use crate::game::nav::ImportPurpose;
use crate::puzzle::{Blueprint, Cell, Endpoint, Level};
use crate::text::{count_with_noun, to_sentence};

#[derive(Component, Clone, Default, PartialEq)]
#[component(immutable)]
pub(super) struct ImportChoices {
    pub legend: Legend,
    /// Where the user has put a start or goal that the grid does not give.
    pub placed_endpoints: Vec<(Endpoint, Cell)>,
}

#[derive(Component)]
pub(super) struct ImportPreview {
    /// One for each symbol.
    pub meanings: Vec<Option<SymbolMeaning>>,
    /// As far as it is known, with a start and a goal wherever they can be picked.
    pub blueprint: Blueprint,
    /// Says which were picked, and which of several goals is used.
    pub endpoint_note: Option<String>,
    /// Those that the user may drag. The editor has its own way to do that.
    pub movable_endpoints: Vec<Endpoint>,
    /// It will be pasted into a level, whose piece stays.
    pub is_pasted_region: bool,
    /// The error says what is still to be settled.
    pub document: Result<Document, String>,
    /// The error says why it cannot be played.
    pub level: Result<Level, String>,
}

impl ImportPreview {
    pub fn new(
        grid: &SymbolGrid,
        ImportChoices { legend, placed_endpoints: placed }: &ImportChoices,
        purpose: &ImportPurpose,
    ) -> Self {
        let meanings = grid.meanings(legend);
        let (mut plan, goal_note) = grid.to_blueprint(legend);
        let mut document = match meanings.iter().filter(|meaning| meaning.is_none()).count() {
            0 => grid.to_document(legend).map_err(|error| to_sentence(error.cause())),
            unknown => Err(format!(
                "Choose a tile for {} that the game does not know.",
                count_with_noun(unknown, "symbol")
            )),
        };
        let host = match purpose {
            ImportPurpose::Paste(host) => {
                Some(host).filter(|host| host.classify(&plan, false) == PasteKind::PartOfLevel)
            }
            ImportPurpose::Play(_) | ImportPurpose::Edit(_) => None,
        };
        plan.piece = host.map_or(plan.piece, |host| host.piece);

        let mut loose = Vec::new();
        if let (Ok(document), ImportPurpose::Play(_)) = (&mut document, purpose) {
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
        let check = |_| Level::new(plan.clone()).map_err(|error| to_sentence(&error.to_string()));
        let level = document.as_ref().map_err(String::clone).and_then(check);
        Self {
            meanings,
            blueprint: plan,
            endpoint_note: picked,
            movable_endpoints: loose,
            is_pasted_region: host.is_some(),
            document,
            level,
        }
    }

    /// Each loose start or goal, and where it is.
    pub fn movable_endpoint_cells(&self) -> impl Iterator<Item = (Endpoint, Cell)> {
        self.movable_endpoints.iter().filter_map(|&which| Some((which, self.blueprint.endpoint(which)?)))
    }
}
