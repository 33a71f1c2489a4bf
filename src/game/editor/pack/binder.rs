//! The pack in hand as entities, which follow its folder. The binder's children are its levels, in order.

use std::path::{Path, PathBuf};

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::PackInHand;
use crate::format::pack::{Pack, file_name};
use crate::format::{self, ReadError};
use crate::game::editor::origin::Stamp;
use crate::game::nav::Screen;
use crate::game::platform::{Job, Phase, Urgency, Waker, Watch};
use crate::puzzle::{Blueprint, Level};
use crate::solver::analysis::Checkup;
use crate::solver::{Cancel, CostToGo};
use crate::store::canonical;
use crate::text::sentence;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Relist>, mut commands: Commands| commands.run_system_cached(list))
        .add_observer(examine)
        .add_systems(
            Update,
            (take_up, follow_changes).chain().in_set(Phase::Solve).run_if(in_state(Screen::Editor)),
        );
}

/// The editor itself has changed the folder, and need not wait to be told.
#[derive(Event)]
pub struct Relist;

#[derive(Component)]
pub struct Binder(pub Pack);

#[derive(Component)]
pub struct File {
    pub path: PathBuf,
    /// Where a link leads, which is what the workbench knows.
    real: PathBuf,
    stamp: Option<Stamp>,
}

/// What the file holds, finished or not.
#[derive(Component)]
pub struct Sketch(Result<Blueprint, ReadError>);

/// The error says why it cannot be played.
#[derive(Component)]
pub struct Health(pub Result<Checkup, String>);

/// What is known of one level so far, for reading.
#[derive(QueryData)]
pub struct Leaf {
    pub file: &'static File,
    sketch: Option<&'static Sketch>,
    pub health: Option<&'static Health>,
    is_being_read: Has<Job<Sketch>>,
    is_being_examined: Has<Job<Health>>,
}

impl<'w> LeafItem<'w, '_> {
    pub fn plan(&self) -> Option<&'w Blueprint> {
        self.sketch?.0.as_ref().ok()
    }

    /// `None` unless it is of the file as that is now.
    pub fn verdict(&self) -> Option<&'w Result<Checkup, String>> {
        let is_current =
            !self.is_being_read && !self.is_being_examined && Stamp::of(&self.file.path) == self.file.stamp;
        self.health.filter(|_| is_current).map(|health| &health.0)
    }

    pub fn name(&self) -> String {
        self.plan().map_or_else(|| file_name(&self.file.path), |plan| plan.name.clone())
    }

    pub fn is_at(&self, path: Option<&Path>) -> bool {
        Some(self.file.real.as_path()) == path
    }
}

#[derive(SystemParam)]
pub struct Leaves<'w, 's> {
    binder: Query<'w, 's, (&'static Binder, Option<&'static Children>)>,
    leaves: Query<'w, 's, Leaf>,
}

impl Leaves<'_, '_> {
    pub fn pack(&self) -> Option<&Pack> {
        self.binder.single().ok().map(|(binder, _)| &binder.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = LeafItem<'_, '_>> {
        self.leaves.iter_many(self.binder.iter().filter_map(|(_, children)| children).flatten())
    }
}

fn take_up(
    hand: Res<PackInHand>,
    binder: Query<(Entity, &Binder)>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let (wanted, binder) = (hand.folder().map(|folder| &folder.0), binder.single().ok());
    if wanted == binder.map(|(_, binder)| &binder.0.folder) {
        return;
    }
    if let Some((old, _)) = binder {
        commands.entity(old).despawn();
    }
    if let Some(folder) = wanted.cloned() {
        let mut watch = Watch::of_folders(waker.clone());
        watch.add_folder(&folder);
        commands.spawn((
            Name::new("Pack in hand"),
            Binder(Pack { folder, ..default() }),
            watch,
            DespawnOnExit(Screen::Editor),
        ));
        commands.trigger(Relist);
    }
}

fn follow_changes(watch: Single<&Watch, With<Binder>>, mut commands: Commands) {
    if watch.take_change() {
        commands.trigger(Relist);
    }
}

/// A level whose file has changed shows what it did until it has been read again.
fn list(mut binder: Query<(Entity, &mut Binder)>, known: Query<(Entity, &File)>, mut commands: Commands) {
    let Ok((entity, mut binder)) = binder.single_mut() else { return };
    binder.0 = Pack::in_folder(&binder.0.folder);
    for (gone, _) in known.iter().filter(|(_, file)| !binder.0.files.contains(&file.path)) {
        commands.entity(gone).despawn();
    }
    let mut leaves = Vec::new();
    for path in binder.0.files.iter().cloned() {
        let (stamp, old) = (Stamp::of(&path), known.iter().find(|(_, file)| file.path == path));
        let leaf = old.map_or_else(|| commands.spawn(Name::new("Level")).id(), |(leaf, _)| leaf);
        if old.is_none_or(|(_, file)| file.stamp != stamp) {
            let file = File { real: canonical(&path), path: path.clone(), stamp };
            commands.entity(leaf).insert((file, Job::new(Urgency::Files, move |_| sketch(&path))));
        }
        leaves.push(leaf);
    }
    commands.entity(entity).replace_children(&leaves);
}

fn sketch(path: &Path) -> Sketch {
    Sketch(format::read_file(path).map(|mut document| {
        document.pick_missing_endpoints();
        document.blueprint
    }))
}

fn examine(insert: On<Insert, Sketch>, sketches: Query<&Sketch>, mut commands: Commands) {
    let Ok(Sketch(sketch)) = sketches.get(insert.entity) else { return };
    let sketch = sketch.clone();
    commands
        .entity(insert.entity)
        .insert(Job::new(Urgency::Spare, move |cancel| Health(check_up(sketch, cancel))));
}

fn check_up(sketch: Result<Blueprint, ReadError>, cancel: &Cancel) -> Result<Checkup, String> {
    let plan = sketch.map_err(|error| format!("It cannot be read: {}.", error.cause()))?;
    let level =
        Level::new(plan).map_err(|error| format!("Not finished. {}", sentence(&error.to_string())))?;
    Checkup::new(&CostToGo::cancellable(&level, cancel), cancel).ok_or_else(|| "It has no route.".to_owned())
}
