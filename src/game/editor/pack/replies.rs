//! Counting and opening the replies to the open pack. A reply is a code that a player sends back to the
//! designer.

use bevy::prelude::*;

use crate::game::editor::{CurrentPack, EditedLevel, EditorState};
use crate::game::nav::{RepliesReceived, ShowReplies};
use crate::game::platform::{FileContext, FileRequest};
use crate::puzzle::Level;
use crate::store::{PackListing, count_players};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_replies);
}

/// A request to count the players who have replied to this pack.
pub(super) struct CountPlayers(pub PackListing);

/// The output of [`CountPlayers`].
#[derive(Component)]
pub(super) struct PlayerCount(pub usize);

impl FileRequest for CountPlayers {
    type Output = PlayerCount;

    fn run(self, context: &FileContext) -> PlayerCount {
        PlayerCount(count_players(context.store(), &self.0))
    }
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
