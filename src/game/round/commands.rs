//! The commands that work both in play and in the review. Each opens the level in the editor or the solver
//! lab, or copies its share code (the level as a line of text) to the clipboard.

use bevy::prelude::*;

use super::state::Round;
use crate::format::share;
use crate::game::input::RoundCommand;
use crate::game::nav::{OpenEditor, OpenLab, RequestSpoiler, SpoilerScreen};
use crate::game::ui::CopyShareCode;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_round_command);
}

fn handle_round_command(command: On<RoundCommand>, round: Single<Round>, mut commands: Commands) {
    use RoundCommand::{EditCopy, Playtest};
    let (level, blueprint) = (round.level(), round.level().blueprint());
    let spoiler = |screen| RequestSpoiler { level: level.clone(), par: round.par(), screen };
    match *command {
        Playtest | EditCopy if round.is_from_editor() => commands.trigger(OpenEditor::Resume),
        // A playtest tries out the editor's level. Its key ends one here, but starts one only in the editor.
        Playtest => {}
        EditCopy => commands.trigger(spoiler(SpoilerScreen::Editor(OpenEditor::Copy(blueprint.clone())))),
        RoundCommand::OpenLab if round.is_playtest() => commands.trigger(OpenLab(level.clone())),
        RoundCommand::OpenLab => commands.trigger(spoiler(SpoilerScreen::Lab)),
        RoundCommand::Share => {
            let route = round.attempt.is_won().then(|| round.attempt.stops());
            let code = share::encode_level(level, route.as_deref());
            commands.trigger(CopyShareCode::played_level(code, route.is_some()));
        }
    }
}
