//! Opening the replies to the open pack. A reply is a code that a player sends back to the designer.

use bevy::prelude::*;

use crate::game::editor::{CurrentPack, EditorState};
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
    let edited_file = editor.file().id.clone().filter(|_| editor.has_unsaved_work());
    commands.trigger(ShowReplies {
        pack: pack.id().cloned(),
        draft: Level::new(editor.blueprint().clone()).ok(),
        unsaved: Vec::from_iter(edited_file.map(|file| (file, editor.blueprint().clone()))),
        new_replies: received.0.clone(),
    });
}
