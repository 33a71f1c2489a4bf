//! An entity for each level of the open pack, which holds what its card shows.
//!
//! ```text
//! OpenPack, WatchedFiles
//! └── PackLevelFile, ParsedLevel, LevelCheck    one child for each level, in order
//! ```
//!
//! The entities are kept in step with [`CurrentPack`]. Its listing (the pack's details and its list of level
//! files) is read again whenever the pack's folder changes.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::format::ReadError;
use crate::game::editor::CurrentPack;
use crate::game::nav::Screen;
use crate::game::platform::{
    FileWatcher, Job, JobContext, JobPriority, JobRequest, Phase, WatchedFiles, no_file_task_is_running,
};
use crate::puzzle::{Blueprint, Cost, Level};
use crate::solver::analysis::LevelReport;
use crate::solver::{CostToGo, Distance};
use crate::store::{FileId, LevelFile, PackId, PackListing};
use crate::text::to_sentence;

pub(super) fn plugin(app: &mut App) {
    let follow_pack = (update_level_entities, list_after_file_change.run_if(no_file_task_is_running)).chain();
    app.add_observer(apply_new_listing)
        .add_observer(start_level_check)
        .add_systems(Update, follow_pack.in_set(Phase::Solve).run_if(in_state(Screen::Editor)));
}

/// Marks the parent of the level entities, and says which pack they belong to.
#[derive(Component)]
struct OpenPack(PackId);

/// The file of a level, as it was when the pack was last listed.
#[derive(Component, Deref)]
pub(crate) struct PackLevelFile(LevelFile);

/// The level that a file holds, which may be unfinished.
#[derive(Component, Clone)]
pub struct ParsedLevel(Result<Blueprint, ReadError>);

/// What the solver has found out about a level.
#[derive(Component)]
pub enum LevelCheck {
    Solved(LevelReport),
    /// The search gave up, after it had proved that par is at least this.
    GaveUp(Cost),
    /// The level cannot be played, for the reason in this sentence.
    Unplayable(String),
}

/// All that is known so far about one level of the open pack.
#[derive(QueryData)]
pub(crate) struct PackLevel {
    pub file: &'static PackLevelFile,
    parsed: Option<&'static ParsedLevel>,
    pub check: Option<&'static LevelCheck>,
}

impl<'w> PackLevelItem<'w, '_> {
    /// Returns the level, if its file has been read without an error.
    pub fn blueprint(&self) -> Option<&'w Blueprint> {
        self.parsed?.0.as_ref().ok()
    }

    /// Returns the level's name, or its file's name while that is not known.
    pub fn name(&self) -> String {
        self.blueprint().map_or_else(|| self.file.id.name(), |blueprint| blueprint.name.clone())
    }
}

/// A system parameter for reading the levels of the open pack.
#[derive(SystemParam)]
pub struct PackLevels<'w, 's> {
    pack: Query<'w, 's, &'static Children, With<OpenPack>>,
    levels: Query<'w, 's, PackLevel>,
}

impl PackLevels<'_, '_> {
    /// Returns the levels in the pack's order.
    pub fn iter(&self) -> impl Iterator<Item = PackLevelItem<'_, '_>> {
        self.levels.iter_many(self.pack.iter().flatten())
    }
}

/// A request to list a pack again.
struct ListPack(PackId);

/// The output of [`ListPack`].
#[derive(Component)]
struct NewListing(PackListing);

impl JobRequest for ListPack {
    type Output = NewListing;

    fn run(self, context: &JobContext) -> NewListing {
        NewListing(PackListing::read(context.store().files(), &self.0))
    }
}

/// A request to read a level of the pack.
struct ParseLevel(FileId);

impl JobRequest for ParseLevel {
    type Output = ParsedLevel;

    fn run(self, context: &JobContext) -> ParsedLevel {
        ParsedLevel(context.store().files().read_level(&self.0).map(|document| document.blueprint))
    }
}

/// A request to solve a level of the pack and to work out its difficulty.
struct CheckLevel(ParsedLevel);

impl JobRequest for CheckLevel {
    type Output = LevelCheck;

    fn run(self, JobContext { cancel, .. }: &JobContext) -> LevelCheck {
        let level = match self.0.0.map(Level::new) {
            Err(error) => return LevelCheck::Unplayable(format!("It cannot be read: {}.", error.cause())),
            Ok(Err(error)) => {
                return LevelCheck::Unplayable(format!("Not finished. {}", to_sentence(&error.to_string())));
            }
            Ok(Ok(level)) => level,
        };
        match LevelReport::new(&CostToGo::cancellable(&level, cancel), cancel) {
            Ok(report) => LevelCheck::Solved(report),
            Err(Distance::AtLeast(bound)) => LevelCheck::GaveUp(bound),
            Err(_) => LevelCheck::Unplayable("It has no route.".to_owned()),
        }
    }
}

/// Makes the entities match the listing. A level whose file has changed is read again, and shows its old
/// contents until then.
fn update_level_entities(
    current: Res<CurrentPack>,
    open: Query<(Entity, &OpenPack)>,
    levels: Query<(Entity, &PackLevelFile)>,
    mut commands: Commands,
) {
    let mut open = open.single().ok();
    if let Some((other_pack, _)) = open.take_if(|(_, open)| Some(&open.0) != current.id()) {
        commands.entity(other_pack).despawn();
    }
    let Some(listing) = current.listing().filter(|_| current.is_changed() || open.is_none()) else { return };
    let mut old_levels = Vec::from_iter(levels.iter().filter(|_| open.is_some()));
    let mut children = Vec::new();
    for file in &listing.levels {
        let old = old_levels.extract_if(.., |(_, old)| old.id == file.id).next();
        let entity = old.map_or_else(|| commands.spawn(Name::new("Level")).id(), |(entity, _)| entity);
        if old.is_none_or(|(_, old)| old.0 != *file) {
            let job = Job::new(JobPriority::Files, ParseLevel(file.id.clone()));
            commands.entity(entity).insert((PackLevelFile(file.clone()), job));
        }
        children.push(entity);
    }
    for (removed, _) in old_levels {
        commands.entity(removed).despawn();
    }
    let spawn_pack = || {
        let watched = WatchedFiles::Folders { folders: vec![listing.id.clone()], trees: Vec::new() };
        let scope = DespawnOnExit(Screen::Editor);
        commands.spawn((Name::new("Open pack"), OpenPack(listing.id.clone()), watched, scope)).id()
    };
    let pack = open.map_or_else(spawn_pack, |(entity, _)| entity);
    commands.entity(pack).replace_children(&children);
}

fn list_after_file_change(
    open: Single<(Entity, &OpenPack, &FileWatcher), Without<Job<NewListing>>>,
    mut commands: Commands,
) {
    let (entity, OpenPack(pack), watcher) = *open;
    if watcher.take_change() {
        commands.entity(entity).insert(Job::new(JobPriority::Foreground, ListPack(pack.clone())));
    }
}

fn apply_new_listing(_: On<Insert, NewListing>, new: Single<&NewListing>, mut pack: ResMut<CurrentPack>) {
    if pack.id() == Some(&new.0.id) {
        pack.set(Some(new.0.clone()));
    }
}

fn start_level_check(insert: On<Insert, ParsedLevel>, levels: Query<&ParsedLevel>, mut commands: Commands) {
    if let Ok(parsed) = levels.get(insert.entity) {
        commands.entity(insert.entity).insert(Job::new(JobPriority::Background, CheckLevel(parsed.clone())));
    }
}
