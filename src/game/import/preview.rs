//! The user's choices about a text grid that is being imported, and the level that results from them.
//!
//! An endpoint is the start or the goal.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::draft::PasteKind;
use crate::format::{Document, Legend, SymbolMeaning};
use crate::game::nav::{ImportGrid, ImportPurpose};
use crate::game::platform::{JobContext, JobRequest};
use crate::puzzle::{Blueprint, Cell, Endpoint, Level};
use crate::text::{count_with_noun, to_sentence};

/// What the user has chosen in the dialog.
#[derive(Component, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ImportChoices {
    /// The piece, and the meanings of symbols.
    pub legend: Legend,
    /// The cells to which the user has dragged a start or a goal that the grid does not have.
    pub placed_endpoints: Vec<(Endpoint, Cell)>,
}

/// The result of reading the grid with the user's choices.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct ImportPreview {
    /// The meaning of each of the grid's symbols, in their order. `None` is a symbol that is still unknown.
    pub meanings: Vec<Option<SymbolMeaning>>,
    /// The level as far as it is known. A missing start or goal has been picked where that is possible.
    pub blueprint: Blueprint,
    /// Sentences that say which endpoints were picked, and which of several goals is used. It may be empty.
    pub notes: String,
    /// The endpoints that the user may drag: those that the grid does not have. It is empty unless the grid
    /// is imported to be played, because the editor has its own way to move them.
    pub movable_endpoints: Vec<Endpoint>,
    /// Whether the grid will be pasted as a part of the level in the editor. That level then keeps its piece.
    pub is_pasted_region: bool,
    /// The result of the import, or a sentence that says what the user still has to decide.
    pub document: Result<Document, String>,
    /// The playable level, or a sentence that says why there is none.
    pub level: Result<Level, String>,
}

impl ImportPreview {
    /// Returns each endpoint that the user may drag, with the cell that it is on.
    pub fn movable_endpoint_cells(&self) -> impl Iterator<Item = (Endpoint, Cell)> {
        let with_cell = |&endpoint| Some((endpoint, self.blueprint.endpoint(endpoint)?));
        self.movable_endpoints.iter().filter_map(with_cell)
    }
}

/// The job that reads a grid according to the user's choices.
#[derive(Serialize, Deserialize)]
pub(super) struct BuildPreview(pub ImportGrid, pub ImportChoices);

impl JobRequest for BuildPreview {
    type Output = ImportPreview;

    fn run(self, _: &JobContext) -> ImportPreview {
        let Self(ImportGrid { grid, purpose }, ImportChoices { legend, placed_endpoints }) = self;
        let meanings = grid.meanings(&legend);
        let (mut blueprint, goal_note) = grid.to_blueprint(&legend);
        let unknown_count = meanings.iter().filter(|meaning| meaning.is_none()).count();
        let mut document = if unknown_count == 0 {
            grid.to_document(&legend).map_err(|error| to_sentence(error.cause()))
        } else {
            let symbols = count_with_noun(unknown_count, "symbol");
            Err(format!("Choose a tile for {symbols} that the game does not know."))
        };

        let mut is_pasted_region = false;
        if let ImportPurpose::Paste(target) = purpose
            && target.classify(&blueprint, false) == PasteKind::PartOfLevel
        {
            is_pasted_region = true;
            blueprint.piece = target.piece;
        }

        let mut movable_endpoints = Vec::new();
        if let (Ok(document), ImportPurpose::Play(_)) = (&mut document, purpose) {
            let is_missing = |&endpoint: &Endpoint| blueprint.endpoint(endpoint).is_none();
            movable_endpoints.extend(Endpoint::BOTH.into_iter().filter(is_missing));
            for (endpoint, cell) in placed_endpoints {
                if movable_endpoints.contains(&endpoint) && blueprint.board.tile(cell).is_ground() {
                    blueprint.set_endpoint(endpoint, cell);
                    document.override_endpoint(endpoint, cell);
                }
            }
        }
        let is_whole_level = document.is_ok() && !is_pasted_region;
        let picked_note = is_whole_level.then(|| blueprint.pick_missing_endpoints()).flatten();
        let notes = picked_note.into_iter().chain(goal_note).collect::<Vec<_>>().join(" ");

        let level = match &document {
            Ok(_) => Level::new(blueprint.clone()).map_err(|error| to_sentence(&error.to_string())),
            Err(message) => Err(message.clone()),
        };
        ImportPreview { meanings, blueprint, notes, movable_endpoints, is_pasted_region, document, level }
    }
}
