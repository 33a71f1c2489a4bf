//! Remembering which pack and level are open, so that the editor opens on them after a restart.

use bevy::prelude::*;

use super::opening::OpenMode;
use crate::game::editor::{CurrentPack, EditorState, PerformAction};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, no_file_task_is_running};
use crate::store::{FileId, LastEdited, PackId};

pub(super) fn plugin(app: &mut App) {
    let is_settled = in_state(Screen::Editor).and_then(no_file_task_is_running);
    app.add_systems(Update, remember_last_edited.before(Phase::Show).run_if(is_settled));
}

/// Returns what is open now. A file in another format is left out, because opening it may need the import
/// dialog.
fn now_open(editor: &EditorState, pack: &CurrentPack) -> LastEdited {
    LastEdited {
        pack: pack.id().cloned().filter(PackId::can_be_stored),
        level: editor.file().save_target().cloned().filter(FileId::can_be_stored),
    }
}

fn remember_last_edited(
    editor: Res<EditorState>,
    pack: Res<CurrentPack>,
    mut preferences: ResMut<Preferences>,
) {
    let open = now_open(&editor, &pack);
    if preferences.last_edited != open {
        preferences.last_edited = open;
    }
}

/// Shows the editor. If nothing has been opened in it since the game started, it first opens what was edited
/// last.
pub fn resume_editing(
    editor: Res<EditorState>,
    pack: Res<CurrentPack>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let last = preferences.last_edited.clone();
    let is_empty = now_open(&editor, &pack) == LastEdited::default() && !editor.has_unsaved_work();
    match last.level.or(last.pack.clone().map(FileId::from)) {
        Some(file) if is_empty => commands.trigger(PerformAction::open(file, OpenMode::Resume(last.pack))),
        _ => commands.set_state_if_neq(Screen::Editor),
    }
}
