//! An entity for each level of the open pack, which holds what its card shows.
//!
//! ```text
//! PackRoot, WatchedFiles, PlayerCount
//! └── PackEntry, LevelContent, ParsedLevel, Land, LevelCheck    one child for each level, in order
//! ```
//!
//! The entities are kept in step with [`CurrentPack`]. Its listing (the pack's details and its list of level
//! files) is read again whenever the pack's folder changes.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::replies::{CountPlayers, PlayerCount};
use crate::format::ReadError;
use crate::game::editor::analysis::results::finished_level;
use crate::game::editor::current_pack::PackEntry;
use crate::game::editor::{CurrentPack, EditorState};
use crate::game::nav::Screen;
use crate::game::platform::{
    FileContext, FileRequest, FileWatcher, Job, JobContext, JobPriority, JobRequest, Phase, WatchedFiles,
    no_file_task_is_running,
};
use crate::puzzle::{Blueprint, Cost, Land};
use crate::solver::analysis::LevelReport;
use crate::solver::{CostToGo, Distance};
use crate::store::{FileId, LevelFile, PackId, PackListing};

pub(super) fn plugin(app: &mut App) {
    let follow_pack = (update_level_entities, list_after_file_change.run_if(no_file_task_is_running)).chain();
    app.add_observer(apply_new_listing)
        .add_observer(start_level_check)
        .add_systems(Update, follow_pack.in_set(Phase::Solve).run_if(in_state(Screen::Editor)));
}

/// Marks the parent of the level entities, and says which pack they belong to.
#[derive(Component)]
struct PackRoot(PackId);

/// What a level's [`ParsedLevel`] was made from.
#[derive(Component, PartialEq)]
pub(in crate::game::editor) enum LevelContent {
    /// Its file, as that was when the pack was last listed.
    File(LevelFile),
    /// The unsaved edits that the pack keeps while another level is open.
    Edits(Blueprint),
    /// Nothing, because it is a new level and it is open. The editor's own analysis describes it.
    Open,
}

impl LevelContent {
    fn of(entry: &PackEntry, pack: &CurrentPack) -> Self {
        let kept = pack.kept.iter().find(|kept| entry.is_edited_as(kept) && kept.has_unsaved_work());
        match (kept, entry) {
            (Some(kept), _) => Self::Edits(kept.blueprint().clone()),
            (None, PackEntry::Saved(file)) => Self::File(file.clone()),
            (None, PackEntry::New(_)) => Self::Open,
        }
    }
}

/// The level that a card shows, which may be unfinished.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct ParsedLevel(Result<Blueprint, ReadError>);

/// What the solver has found out about a level.
#[derive(Component, Serialize, Deserialize)]
pub enum LevelCheck {
    Solved(LevelReport),
    /// The search gave up, after it had proved that par is at least this.
    GaveUp(Cost),
    /// The level cannot be played, for the reason in this sentence.
    Unplayable(String),
}

/// All that is known so far about one level of the open pack.
#[derive(QueryData)]
pub(in crate::game::editor) struct PackLevel {
    pub entry: &'static PackEntry,
    content: &'static LevelContent,
    parsed: Option<&'static ParsedLevel>,
    pub land: Option<&'static Land>,
    pub check: Option<&'static LevelCheck>,
}

impl<'w> PackLevelItem<'w, '_> {
    /// Returns the level, if its file has been read without an error.
    pub fn blueprint(&self) -> Option<&'w Blueprint> {
        self.parsed?.0.as_ref().ok()
    }

    /// Returns whether the results are about the level's file, and not about unsaved edits.
    pub fn is_as_saved(&self) -> bool {
        matches!(self.content, LevelContent::File(_))
    }

    /// Returns the level's name, or its file's name while that is not known.
    pub fn name(&self) -> String {
        let name = self.blueprint().map(|blueprint| blueprint.name.clone());
        name.or(self.entry.file().map(FileId::name)).unwrap_or_default()
    }
}

/// A system parameter for reading the levels of the open pack.
#[derive(SystemParam)]
pub(in crate::game::editor) struct PackLevels<'w, 's> {
    pack: Query<'w, 's, &'static Children, With<PackRoot>>,
    levels: Query<'w, 's, PackLevel>,
    player_count: Query<'w, 's, &'static PlayerCount>,
}

impl PackLevels<'_, '_> {
    /// Returns how many players have replied to the pack, or 0 while that is not known.
    pub fn player_count(&self) -> usize {
        self.player_count.iter().next().map_or(0, |count| count.0)
    }

    /// Returns the levels that have a file, in the pack's order.
    pub fn saved(&self) -> impl Iterator<Item = PackLevelItem<'_, '_>> {
        self.iter().filter(|level| level.entry.file().is_some())
    }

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

impl FileRequest for ListPack {
    type Output = NewListing;

    fn run(self, context: &FileContext) -> NewListing {
        NewListing(PackListing::read(context.store().files(), &self.0))
    }
}

/// A request to read a level of the pack.
struct ParseLevel(FileId);

impl FileRequest for ParseLevel {
    type Output = ParsedLevel;

    fn run(self, context: &FileContext) -> ParsedLevel {
        ParsedLevel(context.store().files().read_level(&self.0).map(|document| document.blueprint))
    }
}

/// A request to solve a level of the pack and to work out its difficulty.
#[derive(Serialize, Deserialize)]
struct CheckLevel(ParsedLevel);

impl JobRequest for CheckLevel {
    type Output = LevelCheck;

    fn run(self, JobContext { cancel, .. }: &JobContext) -> LevelCheck {
        let level = match self.0.0.as_ref().map(finished_level) {
            Err(error) => return LevelCheck::Unplayable(format!("It cannot be read: {}.", error.cause())),
            Ok(Err(reason)) => return LevelCheck::Unplayable(format!("Not finished. {reason}")),
            Ok(Ok(level)) => level,
        };
        match LevelReport::new(&CostToGo::cancellable(&level, cancel), cancel) {
            Ok(report) => LevelCheck::Solved(report),
            Err(Distance::AtLeast(bound)) => LevelCheck::GaveUp(bound),
            Err(_) => LevelCheck::Unplayable("It has no route.".to_owned()),
        }
    }
}

/// Makes the entities match the pack. A level whose file or kept edits have changed is checked again,
/// and shows its old results until then.
fn update_level_entities(
    current: Res<CurrentPack>,
    editor: Res<EditorState>,
    open: Query<(Entity, &PackRoot)>,
    levels: Query<(Entity, &PackEntry, &LevelContent)>,
    mut commands: Commands,
) {
    let mut open = open.single().ok();
    if let Some((other_pack, _)) = open.take_if(|(_, open)| Some(&open.0) != current.id()) {
        commands.entity(other_pack).despawn();
    }
    let may_have_changed = current.is_changed() || editor.is_changed() || open.is_none();
    let Some(listing) = current.listing().filter(|_| may_have_changed) else { return };
    let mut old_levels = Vec::from_iter(levels.iter().filter(|_| open.is_some()));
    let mut children = Vec::new();
    for entry in current.entries(&editor) {
        let is_same_level =
            |old: &PackEntry| *old == entry || old.file().is_some() && old.file() == entry.file();
        let old = old_levels.extract_if(.., |(_, old, _)| is_same_level(old)).next();
        let entity = old.map_or_else(|| commands.spawn(Name::new("Level")).id(), |(entity, ..)| entity);
        children.push(entity);
        let content = LevelContent::of(&entry, &current);
        if old.is_some_and(|(_, old_entry, old_content)| (old_entry, old_content) == (&entry, &content)) {
            continue;
        }
        let mut level = commands.entity(entity);
        match &content {
            LevelContent::File(file) => {
                level.insert(Job::with_files(JobPriority::Files, ParseLevel(file.id.clone())))
            }
            LevelContent::Edits(edits) => {
                level.remove::<Job<ParsedLevel>>().insert(ParsedLevel(Ok(edits.clone())))
            }
            LevelContent::Open => level.remove::<(ParsedLevel, Job<LevelCheck>, LevelCheck)>(),
        };
        level.insert((entry, content));
    }
    for (removed, ..) in old_levels {
        commands.entity(removed).despawn();
    }
    let spawn_pack = || {
        let watched = WatchedFiles::Folders { folders: vec![listing.id.clone()], trees: Vec::new() };
        let scope = DespawnOnExit(Screen::Editor);
        let count = Job::with_files(JobPriority::Files, CountPlayers(listing.clone()));
        commands.spawn((Name::new("Open pack"), PackRoot(listing.id.clone()), watched, count, scope)).id()
    };
    let pack = open.map_or_else(spawn_pack, |(entity, _)| entity);
    commands.entity(pack).replace_children(&children);
}

fn list_after_file_change(
    open: Single<(Entity, &PackRoot, &FileWatcher), Without<Job<NewListing>>>,
    mut commands: Commands,
) {
    let (entity, PackRoot(pack), watcher) = *open;
    if watcher.take_change() {
        commands.entity(entity).insert(Job::with_files(JobPriority::Foreground, ListPack(pack.clone())));
    }
}

fn apply_new_listing(_: On<Insert, NewListing>, new: Single<&NewListing>, mut pack: ResMut<CurrentPack>) {
    if pack.id() == Some(&new.0.id) {
        pack.set(Some(new.0.clone()));
    }
}

fn start_level_check(insert: On<Insert, ParsedLevel>, levels: Query<&ParsedLevel>, mut commands: Commands) {
    if let Ok(parsed) = levels.get(insert.entity) {
        let land = parsed.0.as_ref().map_or(Land::default(), Land::for_blueprint);
        let check = Job::new(JobPriority::Background, CheckLevel(parsed.clone()));
        commands.entity(insert.entity).insert((land, check));
    }
}
