//! [`ShownLevel`]: the level that the editor's board shows and that the solver analyses.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::EditorState;
use crate::puzzle::Blueprint;

/// A level that is shown in place of the draft (the level that is being edited), for as long as an entity has
/// this component.
#[derive(Component)]
pub(super) struct Preview(pub Blueprint);

/// A system parameter for reading the previewed level, or else the draft.
#[derive(SystemParam)]
pub(super) struct ShownLevel<'w, 's> {
    pub editor: Res<'w, EditorState>,
    previews: Query<'w, 's, &'static Preview>,
}

impl ShownLevel<'_, '_> {
    pub fn blueprint(&self) -> &Blueprint {
        self.previews.iter().next().map_or(self.editor.blueprint(), |preview| &preview.0)
    }

    /// Returns whether a preview is shown. The tools do not draw while one is.
    pub fn is_preview(&self) -> bool {
        !self.previews.is_empty()
    }
}
