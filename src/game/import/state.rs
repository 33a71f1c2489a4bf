//! The components of an open import dialog, and the observers that change them.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::preview::{BuildPreview, ImportChoices, ImportPreview};
use crate::format::SymbolMeaning;
use crate::game::nav::{GridImported, ImportGrid, ImportPurpose};
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::puzzle::{Cell, Cost, Endpoint, Level, Piece};
use crate::solver;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_import_dialog)
        .add_observer(apply_import_change)
        .add_observer(start_preview_job)
        .add_observer(start_par_search)
        .add_observer(accept_import);
}

/// An open import dialog, with the request that opened it.
///
/// Files that are dropped together get a dialog each, and these are shown one after another.
#[derive(Component, Deref)]
#[require(Name::new("Import dialog"))]
pub(super) struct ImportDialog(ImportGrid);

/// The par of the previewed level, or `None` if the level has no route.
#[derive(Component, PartialEq)]
pub(super) struct ImportPar(pub Option<Cost>);

/// The job that finds the par of a level.
struct FindPar(Level);

impl JobRequest for FindPar {
    type Output = ImportPar;

    fn run(self, context: &JobContext) -> ImportPar {
        ImportPar(solver::par(&self.0, &context.cancel))
    }
}

/// A query for all the components of an import dialog. It matches once the first preview is ready.
#[derive(QueryData)]
pub(super) struct Import {
    pub entity: Entity,
    pub request: &'static ImportDialog,
    pub choices: &'static ImportChoices,
    pub preview: &'static ImportPreview,
    /// `None` while the search is running, and if the preview has no level to search.
    pub par: Option<&'static ImportPar>,
}

impl ImportItem<'_, '_> {
    /// Returns whether the user may accept the grid as it is.
    ///
    /// Play needs a valid level that is not known to have no route. The editor also takes an unfinished
    /// level.
    pub fn can_be_accepted(&self) -> bool {
        match self.request.purpose {
            ImportPurpose::Play(_) => self.preview.level.is_ok() && self.par != Some(&ImportPar(None)),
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
    // A pasted grid starts with the piece of the draft, unless its own tiles call for another piece.
    if let ImportPurpose::Paste(target) = request.purpose
        && request.grid.piece(&choices.legend) == Piece::Castle
    {
        choices.legend.piece = Some(target.piece);
    }
    commands.spawn((ImportDialog(request.event().clone()), choices));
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
    commands.entity(entity).insert(choices);
}

fn start_preview_job(
    insert: On<Insert, ImportChoices>,
    dialogs: Query<(&ImportDialog, &ImportChoices)>,
    mut commands: Commands,
) {
    let Ok((ImportDialog(request), choices)) = dialogs.get(insert.entity) else { return };
    let priority = JobPriority::for_position_count(request.grid.size().area());
    let job = Job::new(priority, BuildPreview(request.clone(), choices.clone()));
    commands.entity(insert.entity).insert(job);
}

fn start_par_search(insert: On<Insert, ImportPreview>, imports: Query<Import>, mut commands: Commands) {
    let Ok(import) = imports.get(insert.entity) else { return };
    let mut dialog = commands.entity(insert.entity);
    dialog.remove::<(ImportPar, Job<ImportPar>)>();
    if let Ok(level) = &import.preview.level {
        dialog.insert(Job::new(JobPriority::for_search(level), FindPar(level.clone())));
    }
}

/// Closes the dialog and reports the result. It does nothing while the preview is being rebuilt, because the
/// old preview does not have the latest choice.
fn accept_import(
    event: On<AcceptImport>,
    imports: Query<Import, Without<Job<ImportPreview>>>,
    mut commands: Commands,
) {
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
