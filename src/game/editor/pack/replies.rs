//! Opening the replies to the open pack. A reply is a code that a player sends back to the designer.

use bevy::prelude::*;

use crate::game::editor::{CurrentPack, EditedLevel, EditorState};
use crate::game::nav::{RepliesReceived, ShowReplies};
use crate::puzzle::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_replies);
}

/// Tells the replies screen which pack and level are open, since the replies are most likely about those.
fn show_replies(
    received: On<RepliesReceived>,
    pack: Res<CurrentPack>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let with_file = |level: &EditedLevel| Some((level.file().id.clone()?, level.blueprint().clone()));
    commands.trigger(ShowReplies {
        pack: pack.id().cloned(),
        draft: Level::new(editor.blueprint().clone()).ok(),
        unsaved: pack.unsaved_levels(&editor).filter_map(with_file).collect(),
        new_replies: received.0.clone(),
    });
}
