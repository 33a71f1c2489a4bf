//! The components of an open import dialog, and the observers that change them.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::preview::{BuildPreview, ImportChoices, ImportPreview};
use crate::format::SymbolMeaning;
use crate::game::nav::{GridImported, ImportGrid, ImportPurpose};
use crate::game::platform::{Job, JobPriority};
use crate::game::solver_jobs::{FindQuickPar, QuickPar};
use crate::puzzle::{Cell, Endpoint, Piece};
use crate::solver::Distance;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_import_dialog).add_observer(apply_import_change).add_observer(accept_import);
    app.add_observer(start_par_search);
}

/// An open import dialog, with the request that opened it.
///
/// Files that are dropped together get a dialog each, and these are shown one after another.
#[derive(Component, Deref)]
#[require(Name::new("Import dialog"))]
pub(super) struct ImportDialog(ImportGrid);

/// A query for all the components of an import dialog. It matches once the first preview is ready.
#[derive(QueryData)]
pub(super) struct Import {
    pub entity: Entity,
    pub request: &'static ImportDialog,
    pub choices: &'static ImportChoices,
    pub preview: &'static ImportPreview,
    /// `None` while the search is running, and if the preview has no level to search.
    pub par: Option<&'static QuickPar>,
}

impl ImportItem<'_, '_> {
    /// Returns whether the user may accept the grid as it is.
    ///
    /// To be played, the level must be valid, and the search for par must not have found that it has no
    /// route. The editor also accepts an unfinished level.
    pub fn can_be_accepted(&self) -> bool {
        match self.request.purpose {
            ImportPurpose::Play(_) => {
                self.preview.level.is_ok() && self.par != Some(&QuickPar(Distance::NoRoute))
            }
            ImportPurpose::Edit(_) | ImportPurpose::Paste(_) => self.preview.document.is_ok(),
        }
    }
}

/// Applies the user's choice to the dialog on this entity.
#[derive(Event)]
pub(super) struct ChangeImport(pub Entity, pub ImportChange);

/// A choice that the user makes in the dialog.
pub(super) enum ImportChange {
    Piece(Piece),
    /// Gives all these symbols this meaning.
    Symbols(Vec<String>, SymbolMeaning),
    /// Moves the start or the goal to this cell.
    Endpoint(Endpoint, Cell),
}

/// Accepts the dialog on this entity.
#[derive(Event)]
pub(super) struct AcceptImport(pub Entity);

fn open_import_dialog(request: On<ImportGrid>, mut commands: Commands) {
    let mut choices = ImportChoices::default();
    // A pasted grid starts with the piece of the level in the editor, unless its tiles need another piece.
    if let ImportPurpose::Paste(target) = request.purpose
        && request.grid.piece(&choices.legend) == Piece::Castle
    {
        choices.legend.piece = Some(target.piece);
    }
    commands.spawn((ImportDialog(request.event().clone()), with_preview_job(request.event(), choices)));
}

fn apply_import_change(event: On<ChangeImport>, imports: Query<Import>, mut commands: Commands) {
    let ChangeImport(entity, ref change) = *event;
    let Ok(import) = imports.get(entity) else { return };
    let mut choices = import.choices.clone();
    match *change {
        ImportChange::Piece(piece) => choices.legend.piece = Some(piece),
        ImportChange::Symbols(ref symbols, meaning) => {
            // Choosing a symbol for the start or the goal undoes an earlier such choice.
            if matches!(meaning, SymbolMeaning::Endpoint(_)) {
                choices.legend.remove_meaning(meaning);
            }
            for symbol in symbols {
                choices.legend.set_meaning(symbol, meaning);
            }
        }
        ImportChange::Endpoint(endpoint, cell) => {
            // Keep the other endpoint where it is shown. Otherwise it would be picked again, and could move.
            let other = import.preview.movable_endpoint_cells().filter(|&(other, _)| other != endpoint);
            choices.placed_endpoints = other.chain([(endpoint, cell)]).collect();
        }
    }
    commands.entity(entity).insert(with_preview_job(import.request, choices));
}

/// Returns the components to insert when the choices change: `choices`, and a job that builds their preview.
fn with_preview_job(request: &ImportGrid, choices: ImportChoices) -> impl Bundle + use<> {
    let priority = JobPriority::for_position_count(request.grid.size().area());
    (choices.clone(), Job::new(priority, BuildPreview(request.clone(), choices)))
}

/// Removes the par of the old preview, and starts to search for the par of the new one.
fn start_par_search(insert: On<Insert, ImportPreview>, imports: Query<Import>, mut commands: Commands) {
    let Ok(import) = imports.get(insert.entity) else { return };
    let mut dialog = commands.entity(insert.entity);
    dialog.remove::<(QuickPar, Job<QuickPar>)>();
    if let Ok(level) = &import.preview.level {
        dialog.insert(Job::new(JobPriority::for_search(level), FindQuickPar(level.clone())));
    }
}

/// A filter for a dialog whose preview is not being rebuilt, and so shows the latest choice.
type IsUpToDate = Without<Job<ImportPreview>>;

/// Closes the dialog and reports the result.
fn accept_import(event: On<AcceptImport>, imports: Query<Import, IsUpToDate>, mut commands: Commands) {
    let Ok(import) = imports.get(event.0) else { return };
    let Ok(mut document) = import.preview.document.clone() else { return };
    document.notes.clear();
    commands.entity(import.entity).despawn();
    commands.trigger(GridImported {
        document,
        legend: import.choices.legend.clone(),
        is_changed: *import.choices != ImportChoices::default(),
        purpose: import.request.purpose.clone(),
    });
}
