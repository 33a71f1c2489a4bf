//! A grid that is being imported: the user's choices, and the level and par that follow from them.

use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::format::grid::Grid;
use crate::format::{Document, Legend, Meaning};
use crate::game::nav::{Import, Imported, Purpose};
use crate::game::platform::{Job, Urgency};
use crate::puzzle::{Blueprint, Cost, Level, Piece};
use crate::solver;
use crate::text::{counted, sentence};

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

#[derive(Component, Deref)]
#[component(immutable)]
pub(super) struct Choices(Legend);

/// What the choices make of the grid.
#[derive(Component)]
pub(super) struct Preview {
    /// One for each symbol.
    pub meanings: Vec<Option<Meaning>>,
    /// As far as it is known, with a start and a goal wherever they can be picked.
    pub plan: Blueprint,
    /// Says which were picked.
    pub picked: Option<String>,
    /// The error says what is still to be settled.
    pub document: Result<Document, String>,
    /// The error says why it cannot be played.
    pub level: Result<Level, String>,
}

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
    Symbol(String, Meaning),
}

#[derive(EntityEvent)]
pub(super) struct Accept(pub Entity);

fn begin(import: On<Import>, mut commands: Commands) {
    let mut legend = Legend::default();
    if let Purpose::Paste(piece) = import.purpose {
        legend.piece = Some(piece).filter(|_| import.grid.blueprint(&legend).piece == Piece::Castle);
    }
    commands.spawn((Importing(import.event().clone()), Choices(legend)));
}

fn choose(choose: On<Choose>, choices: Query<&Choices>, mut commands: Commands) {
    let Ok(mut legend) = choices.get(choose.entity).map(|choices| choices.0.clone()) else { return };
    match &choose.choice {
        Choice::Piece(piece) => legend.piece = Some(*piece),
        Choice::Symbol(symbol, meaning) => {
            if matches!(meaning, Meaning::End(_)) {
                legend.forget(*meaning);
            }
            legend.name(symbol, *meaning);
        }
    }
    commands.entity(choose.entity).insert(Choices(legend));
}

fn interpret(insert: On<Insert, Choices>, imports: Query<(&Importing, &Choices)>, mut commands: Commands) {
    let Ok((import, Choices(legend))) = imports.get(insert.entity) else { return };
    let (grid, legend) = (Arc::clone(&import.grid), legend.clone());
    let urgency = Urgency::of_work(grid.size().area());
    commands.entity(insert.entity).insert(Job::new(urgency, move |_| Preview::new(&grid, &legend)));
}

impl Preview {
    fn new(grid: &Grid, legend: &Legend) -> Self {
        let (meanings, mut plan) = (grid.meanings(legend), grid.blueprint(legend));
        let document = match meanings.iter().filter(|meaning| meaning.is_none()).count() {
            0 => grid.document(legend).map_err(|error| sentence(error.cause())),
            unknown => {
                Err(format!("Choose a tile for {} that the game does not know.", counted(unknown, "symbol")))
            }
        };
        let picked = document.is_ok().then(|| plan.pick_missing_endpoints()).flatten();
        let check = |_| Level::new(plan.clone()).map_err(|error| sentence(&error.to_string()));
        let level = document.as_ref().map_err(String::clone).and_then(check);
        Self { meanings, plan, picked, document, level }
    }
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
    let Ok((import, Choices(legend), Preview { document: Ok(document), .. })) = imports.get(accept.0) else {
        return;
    };
    let mut document = document.clone();
    document.notes.clear();
    commands.entity(accept.0).despawn();
    commands.trigger(Imported { document, legend: legend.clone(), purpose: import.purpose.clone() });
}
