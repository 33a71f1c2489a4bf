//! The pack in hand as entities, which follow its folder. The binder's children are its levels, in order.

use std::path::{Path, PathBuf};

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::current::CurrentPack;
use crate::format::pack::{PackListing, file_name};
use crate::format::{self, ReadError};
use crate::game::editor::files::draft_file::FileStamp;
use crate::game::nav::Screen;
use crate::game::platform::{FileWatcher, Job, JobPriority, Phase, Waker};
use crate::puzzle::{Blueprint, Level};
use crate::solver::analysis::LevelReport;
use crate::solver::{CancelToken, CostToGo};
use crate::store::canonical;
use crate::text::to_sentence;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<RefreshPack>, mut commands: Commands| {
        commands.run_system_cached(refresh_pack_levels)
    })
    .add_observer(start_level_check)
    .add_systems(
        Update,
        (spawn_open_pack, refresh_after_file_change)
            .chain()
            .in_set(Phase::Solve)
            .run_if(in_state(Screen::Editor)),
    );
}

/// The editor itself has changed the folder, and need not wait to be told.
#[derive(Event)]
pub struct RefreshPack;

#[derive(Component)]
pub struct OpenPack(pub PackListing);

#[derive(Component)]
pub struct PackLevelFile {
    pub path: PathBuf,
    /// Where a link leads, which is what the workbench knows.
    canonical_path: PathBuf,
    stamp: Option<FileStamp>,
}

/// What the file holds, finished or not.
#[derive(Component)]
pub struct ParsedLevel(Result<Blueprint, ReadError>);

/// The error says why it cannot be played.
#[derive(Component)]
pub struct LevelCheck(pub Result<LevelReport, String>);

/// What is known of one level so far, for reading.
#[derive(QueryData)]
pub struct PackLevel {
    pub file: &'static PackLevelFile,
    parsed: Option<&'static ParsedLevel>,
    pub check: Option<&'static LevelCheck>,
    is_being_read: Has<Job<ParsedLevel>>,
    is_being_checked: Has<Job<LevelCheck>>,
}

impl<'w> PackLevelItem<'w, '_> {
    pub fn blueprint(&self) -> Option<&'w Blueprint> {
        self.parsed?.0.as_ref().ok()
    }

    /// `None` unless it is of the file as that is now.
    pub fn current_check(&self) -> Option<&'w Result<LevelReport, String>> {
        let is_current = !self.is_being_read
            && !self.is_being_checked
            && FileStamp::of(&self.file.path) == self.file.stamp;
        self.check.filter(|_| is_current).map(|health| &health.0)
    }

    pub fn name(&self) -> String {
        self.blueprint().map_or_else(|| file_name(&self.file.path), |plan| plan.name.clone())
    }

    pub fn is_at(&self, path: Option<&Path>) -> bool {
        Some(self.file.canonical_path.as_path()) == path
    }
}

#[derive(SystemParam)]
pub struct PackLevels<'w, 's> {
    open_pack: Query<'w, 's, (&'static OpenPack, Option<&'static Children>)>,
    levels: Query<'w, 's, PackLevel>,
}

impl PackLevels<'_, '_> {
    pub fn pack(&self) -> Option<&PackListing> {
        self.open_pack.single().ok().map(|(binder, _)| &binder.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = PackLevelItem<'_, '_>> {
        self.levels.iter_many(self.open_pack.iter().filter_map(|(_, children)| children).flatten())
    }
}

fn spawn_open_pack(
    hand: Res<CurrentPack>,
    binder: Query<(Entity, &OpenPack)>,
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
        let mut watch = FileWatcher::for_folders(waker.clone());
        watch.add_folder(&folder);
        commands.spawn((
            Name::new("Pack in hand"),
            OpenPack(PackListing { folder, ..default() }),
            watch,
            DespawnOnExit(Screen::Editor),
        ));
        commands.trigger(RefreshPack);
    }
}

fn refresh_after_file_change(watch: Single<&FileWatcher, With<OpenPack>>, mut commands: Commands) {
    if watch.take_change() {
        commands.trigger(RefreshPack);
    }
}

/// A level whose file has changed shows what it did until it has been read again.
fn refresh_pack_levels(
    mut binder: Query<(Entity, &mut OpenPack)>,
    known: Query<(Entity, &PackLevelFile)>,
    mut commands: Commands,
) {
    let Ok((entity, mut binder)) = binder.single_mut() else { return };
    binder.0 = PackListing::read(&binder.0.folder);
    for (gone, _) in known.iter().filter(|(_, file)| !binder.0.files.contains(&file.path)) {
        commands.entity(gone).despawn();
    }
    let mut leaves = Vec::new();
    for path in binder.0.files.iter().cloned() {
        let (stamp, old) = (FileStamp::of(&path), known.iter().find(|(_, file)| file.path == path));
        let leaf = old.map_or_else(|| commands.spawn(Name::new("Level")).id(), |(leaf, _)| leaf);
        if old.is_none_or(|(_, file)| file.stamp != stamp) {
            let file = PackLevelFile { canonical_path: canonical(&path), path: path.clone(), stamp };
            commands
                .entity(leaf)
                .insert((file, Job::from_closure(JobPriority::Files, move |_| parse_level_file(&path))));
        }
        leaves.push(leaf);
    }
    commands.entity(entity).replace_children(&leaves);
}

fn parse_level_file(path: &Path) -> ParsedLevel {
    ParsedLevel(format::read_file(path).map(|mut document| {
        document.pick_missing_endpoints();
        document.blueprint
    }))
}

fn start_level_check(insert: On<Insert, ParsedLevel>, sketches: Query<&ParsedLevel>, mut commands: Commands) {
    let Ok(ParsedLevel(sketch)) = sketches.get(insert.entity) else { return };
    let sketch = sketch.clone();
    commands.entity(insert.entity).insert(Job::from_closure(JobPriority::Background, move |cancel| {
        LevelCheck(check_level(sketch, cancel))
    }));
}

fn check_level(sketch: Result<Blueprint, ReadError>, cancel: &CancelToken) -> Result<LevelReport, String> {
    let plan = sketch.map_err(|error| format!("It cannot be read: {}.", error.cause()))?;
    let level =
        Level::new(plan).map_err(|error| format!("Not finished. {}", to_sentence(&error.to_string())))?;
    LevelReport::new(&CostToGo::cancellable(&level, cancel), cancel)
        .ok_or_else(|| "It has no route.".to_owned())
}
