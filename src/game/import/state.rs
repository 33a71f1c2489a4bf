//! A grid that is being imported: each choice brings a new preview, and that a new par.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::preview::{Choices, Preview};
use crate::format::Meaning;
use crate::game::nav::{Import, Imported, Purpose};
use crate::game::platform::{Job, Urgency};
use crate::puzzle::{Cell, Cost, Endpoint, Piece};
use crate::solver;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(choose)
        .add_observer(interpret)
        .add_observer(solve)
        .add_observer(accept);
}

/// The dialog. Files that are dropped together each have one, and are asked about in turn.
#[derive(Component, Deref)]
#[require(Name::new("Import"))]
pub(super) struct Importing(Import);

/// `None` if there is no route.
#[derive(Component)]
pub(super) struct Par(pub Option<Cost>);

/// All of it, for the panels to read.
#[derive(QueryData)]
pub(super) struct Dialog {
    pub entity: Entity,
    pub import: &'static Importing,
    pub choices: &'static Choices,
    pub preview: &'static Preview,
    pub par: Option<&'static Par>,
}

impl DialogItem<'_, '_> {
    /// The editor takes a level that cannot be played yet.
    pub fn can_be_accepted(&self) -> bool {
        match self.import.purpose {
            Purpose::Play(_) => self.preview.level.is_ok() && !matches!(self.par, Some(Par(None))),
            Purpose::Edit(_) | Purpose::Paste(_) => self.preview.document.is_ok(),
        }
    }
}

#[derive(EntityEvent)]
pub(super) struct Choose {
    pub entity: Entity,
    pub choice: Choice,
}

pub(super) enum Choice {
    Piece(Piece),
    Symbols(Vec<String>, Meaning),
    Place(Endpoint, Cell),
}

#[derive(EntityEvent)]
pub(super) struct Accept(pub Entity);

fn begin(import: On<Import>, mut commands: Commands) {
    let mut choices = Choices::default();
    if let Purpose::Paste(host) = import.purpose
        && import.grid.piece(&choices.legend) == Piece::Castle
    {
        choices.legend.piece = Some(host.piece);
    }
    commands.spawn((Importing(import.event().clone()), choices));
}

fn choose(choose: On<Choose>, dialogs: Query<(&Choices, &Preview)>, mut commands: Commands) {
    let Ok((choices, preview)) = dialogs.get(choose.entity) else { return };
    let Choices { mut legend, mut placed } = choices.clone();
    match choose.choice {
        Choice::Piece(piece) => legend.piece = Some(piece),
        Choice::Symbols(ref symbols, meaning) => {
            if matches!(meaning, Meaning::End(_)) {
                legend.forget(meaning);
            }
            for symbol in symbols {
                legend.name(symbol, meaning);
            }
        }
        // The other one stays where it is shown.
        Choice::Place(which, cell) => {
            placed = preview.loose_cells().filter(|other| other.0 != which).chain([(which, cell)]).collect();
        }
    }
    commands.entity(choose.entity).insert(Choices { legend, placed });
}

fn interpret(insert: On<Insert, Choices>, imports: Query<(&Importing, &Choices)>, mut commands: Commands) {
    let Ok((Importing(import), choices)) = imports.get(insert.entity) else { return };
    let (Import { grid, purpose }, choices) = (import.clone(), choices.clone());
    let urgency = Urgency::of_work(grid.size().area());
    commands
        .entity(insert.entity)
        .insert(Job::new(urgency, move |_| Preview::new(&grid, &choices, &purpose)));
}

fn solve(insert: On<Insert, Preview>, previews: Query<&Preview>, mut commands: Commands) {
    let Ok(preview) = previews.get(insert.entity) else { return };
    let mut dialog = commands.entity(insert.entity);
    dialog.remove::<(Par, Job<Par>)>();
    if let Ok(level) = preview.level.clone() {
        dialog.insert(Job::new(Urgency::of_search(&level), move |cancel| Par(solver::par(&level, cancel))));
    }
}

fn accept(
    accept: On<Accept>,
    imports: Query<(&Importing, &Choices, &Preview), Without<Job<Preview>>>,
    mut commands: Commands,
) {
    let Ok((import, choices, Preview { document: Ok(document), .. })) = imports.get(accept.0) else {
        return;
    };
    let mut document = document.clone();
    document.notes.clear();
    commands.entity(accept.0).despawn();
    commands.trigger(Imported {
        document,
        legend: choices.legend.clone(),
        is_changed: *choices != Choices::default(),
        purpose: import.purpose.clone(),
    });
}
