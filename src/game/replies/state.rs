//! The state of the two replies screens: the scoreboard, and what is selected in it.
//!
//! A reply is a code in which a player tells a designer how they did on a pack.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::selection::Selection;
use crate::format::share::Reply;
use crate::game::nav::{OpenEditor, Screen};
use crate::scoreboard::{DesignedPack, LevelReplies, Scoreboard};
use crate::store::FileId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_tab).add_observer(open_level).add_observer(select).add_observer(edit_level);
}

/// All that a scoreboard is built from.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ReplySources {
    pub pack: DesignedPack,
    /// The files of the pack. There are none if the replies are to a level that is open in the editor alone.
    pub level_files: Vec<FileId>,
    /// Every reply that the user has, in the order in which they came. Some may be to other packs.
    pub replies: Vec<Reply>,
    /// The file of each reply, or `None` if the reply could not be stored.
    pub reply_files: Vec<Option<FileId>>,
    /// A message for each reply that could not be stored or read.
    pub errors: Vec<String>,
}

/// The replies to one pack or level, replayed and ready to be shown.
#[derive(Serialize, Deserialize)]
pub(super) struct LoadedReplies {
    pub sources: ReplySources,
    pub scoreboard: Scoreboard,
}

/// The state of the replies screens. It is kept while a level is played from them.
#[derive(Component, Deref)]
pub(super) struct RepliesState {
    #[deref]
    replies: LoadedReplies,
    pub tab: OverviewTab,
    /// The index in the scoreboard of the level that is open, or was open last.
    pub level_index: usize,
    pub selection: Selection,
}

/// What the first screen lists. Triggering it shows that list.
#[derive(Event, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum OverviewTab {
    Levels,
    Players,
}

/// Opens the screen of the level that has this index in the scoreboard.
#[derive(Event)]
pub(super) struct OpenLevelReplies(pub usize);

/// Opens the selected level in the editor.
#[derive(Event)]
pub(super) struct EditLevel;

impl RepliesState {
    /// Returns the selected level, unless the pack has no levels.
    pub fn level(&self) -> Option<&LevelReplies> {
        self.scoreboard.levels.get(self.level_index)
    }
}

/// Replaces any earlier replies with these, and shows a tab of the first screen.
pub(super) fn open_replies_screen(
    In((replies, tab)): In<(LoadedReplies, OverviewTab)>,
    earlier: Query<Entity, With<RepliesState>>,
    mut commands: Commands,
) {
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let state = RepliesState { replies, tab, level_index: 0, selection: Selection::default() };
    let despawn = DespawnWhen::<Screen>::new(|to| {
        use Screen::{Lab, LevelReplies, Play, Replies, Review};
        !matches!(to.entered, Some(Replies | LevelReplies | Play | Review | Lab))
    });
    commands.spawn((Name::new("Replies"), state, despawn));
    commands.set_state_if_neq(Screen::Replies);
}

fn show_tab(tab: On<OverviewTab>, mut state: Single<&mut RepliesState>) {
    state.tab = *tab;
}

fn open_level(open: On<OpenLevelReplies>, mut state: Single<&mut RepliesState>, mut commands: Commands) {
    let Some(level) = state.scoreboard.levels.get(open.0) else { return };
    state.selection = Selection::most_important(level);
    state.level_index = open.0;
    commands.set_state_if_neq(Screen::LevelReplies);
}

fn select(selection: On<Selection>, mut state: Single<&mut RepliesState>) {
    state.selection = *selection;
}

fn edit_level(_: On<EditLevel>, state: Single<&RepliesState>, mut commands: Commands) {
    let Some(level) = state.level() else { return };
    let file = state.sources.level_files.get(level.file_index);
    commands.trigger(file.cloned().map_or(OpenEditor::Resume, OpenEditor::File));
}
