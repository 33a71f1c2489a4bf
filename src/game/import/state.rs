//! A grid that is being imported: each choice brings a new preview, and that a new par.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::preview::{ImportChoices, ImportPreview};
use crate::format::SymbolMeaning;
use crate::game::nav::{GridImported, ImportGrid, ImportPurpose};
use crate::game::platform::{Job, JobPriority};
use crate::puzzle::{Cell, Cost, Endpoint, Piece};
use crate::solver;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_import_dialog)
        .add_observer(apply_import_change)
        .add_observer(start_preview_job)
        .add_observer(start_par_search)
        .add_observer(accept_import);
}

/// The dialog. Files that are dropped together each have one, and are asked about in turn.
#[derive(Component, Deref)]
#[require(Name::new("Import"))]
pub(super) struct ImportDialog(ImportGrid);

/// `None` if there is no route.
#[derive(Component)]
pub(super) struct ImportPar(pub Option<Cost>);

/// All of it, for the panels to read.
#[derive(QueryData)]
pub(super) struct Dialog {
    pub entity: Entity,
    pub import: &'static ImportDialog,
    pub choices: &'static ImportChoices,
    pub preview: &'static ImportPreview,
    pub par: Option<&'static ImportPar>,
}

impl DialogItem<'_, '_> {
    /// The editor takes a level that cannot be played yet.
    pub fn can_be_accepted(&self) -> bool {
        match self.import.purpose {
            ImportPurpose::Play(_) => {
                self.preview.level.is_ok() && !matches!(self.par, Some(ImportPar(None)))
            }
            ImportPurpose::Edit(_) | ImportPurpose::Paste(_) => self.preview.document.is_ok(),
        }
    }
}

#[derive(EntityEvent)]
pub(super) struct ChangeImport {
    pub entity: Entity,
    pub change: ImportChange,
}

pub(super) enum ImportChange {
    Piece(Piece),
    Symbols(Vec<String>, SymbolMeaning),
    Endpoint(Endpoint, Cell),
}

#[derive(EntityEvent)]
pub(super) struct AcceptImport(pub Entity);

fn open_import_dialog(import: On<ImportGrid>, mut commands: Commands) {
    let mut choices = ImportChoices::default();
    if let ImportPurpose::Paste(host) = import.purpose
        && import.grid.piece(&choices.legend) == Piece::Castle
    {
        choices.legend.piece = Some(host.piece);
    }
    commands.spawn((ImportDialog(import.event().clone()), choices));
}

fn apply_import_change(
    choose: On<ChangeImport>,
    dialogs: Query<(&ImportChoices, &ImportPreview)>,
    mut commands: Commands,
) {
    let Ok((choices, preview)) = dialogs.get(choose.entity) else { return };
    let ImportChoices { mut legend, placed_endpoints: mut placed } = choices.clone();
    match choose.change {
        ImportChange::Piece(piece) => legend.piece = Some(piece),
        ImportChange::Symbols(ref symbols, meaning) => {
            if matches!(meaning, SymbolMeaning::Endpoint(_)) {
                legend.remove_meaning(meaning);
            }
            for symbol in symbols {
                legend.set_meaning(symbol, meaning);
            }
        }
        // The other one stays where it is shown.
        ImportChange::Endpoint(which, cell) => {
            placed = preview
                .movable_endpoint_cells()
                .filter(|other| other.0 != which)
                .chain([(which, cell)])
                .collect();
        }
    }
    commands.entity(choose.entity).insert(ImportChoices { legend, placed_endpoints: placed });
}

fn start_preview_job(
    insert: On<Insert, ImportChoices>,
    imports: Query<(&ImportDialog, &ImportChoices)>,
    mut commands: Commands,
) {
    let Ok((ImportDialog(import), choices)) = imports.get(insert.entity) else { return };
    let (ImportGrid { grid, purpose }, choices) = (import.clone(), choices.clone());
    let urgency = JobPriority::for_position_count(grid.size().area());
    commands
        .entity(insert.entity)
        .insert(Job::from_closure(urgency, move |_| ImportPreview::new(&grid, &choices, &purpose)));
}

fn start_par_search(
    insert: On<Insert, ImportPreview>,
    previews: Query<&ImportPreview>,
    mut commands: Commands,
) {
    let Ok(preview) = previews.get(insert.entity) else { return };
    let mut dialog = commands.entity(insert.entity);
    dialog.remove::<(ImportPar, Job<ImportPar>)>();
    if let Ok(level) = preview.level.clone() {
        dialog.insert(Job::from_closure(JobPriority::for_search(&level), move |cancel| {
            ImportPar(solver::par(&level, cancel))
        }));
    }
}

fn accept_import(
    accept: On<AcceptImport>,
    imports: Query<(&ImportDialog, &ImportChoices, &ImportPreview), Without<Job<ImportPreview>>>,
    mut commands: Commands,
) {
    let Ok((import, choices, ImportPreview { document: Ok(document), .. })) = imports.get(accept.0) else {
        return;
    };
    let mut document = document.clone();
    document.notes.clear();
    commands.entity(accept.0).despawn();
    commands.trigger(GridImported {
        document,
        legend: choices.legend.clone(),
        is_changed: *choices != ImportChoices::default(),
        purpose: import.purpose.clone(),
    });
}
