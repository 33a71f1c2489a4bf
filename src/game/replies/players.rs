//! The list of the players who have replied, and removing a player's replies.

use bevy::prelude::*;
use bevy_egui::egui::{self, Label, ScrollArea, Ui};

use super::loading::{BuildScoreboard, loading_job};
use super::state::{OverviewTab, RepliesState};
use super::wording;
use crate::game::input::UiActions;
use crate::game::platform::{FileContext, FileRequest, file_task};
use crate::game::ui::{Button, Notice, Question, TextStyleExt, focus_margin_ui, gap, height, text};
use crate::scoreboard::Player;
use crate::store::FileId;
use crate::text::count_with_noun;

/// The widths of a player's name and of the button that removes them, in points.
const NAME_WIDTH: f32 = 230.0;
const REMOVE_BUTTON_WIDTH: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remove_player_replies);
}

/// Removes the replies of the player who has this index, from the screen and from the store.
#[derive(Event, Clone)]
struct RemovePlayerReplies(usize);

/// A request to remove the files of one player's replies. Its output tells the user how that went.
struct RemoveReplyFiles {
    player_name: String,
    files: Vec<FileId>,
}

impl FileRequest for RemoveReplyFiles {
    type Output = Notice;

    fn run(self, context: &FileContext) -> Notice {
        match self.files.iter().try_for_each(|file| context.store().inbox().remove(file)) {
            Ok(()) => Notice::toast(format!("{}’s replies are removed.", self.player_name)),
            Err(error) => Notice::alert("The reply could not be removed", error),
        }
    }
}

/// Shows a row for each of `players`.
pub(super) fn players_ui(ui: &mut Ui, actions: &UiActions, players: &[Player]) {
    ScrollArea::vertical().id_salt("players").auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            // The space keeps the scroll bar off the buttons.
            ui.set_max_width(ui.available_width() - gap::MEDIUM);
            for (index, player) in players.iter().enumerate() {
                let remove = |ui: &mut Ui| remove_button(actions, player, index).show(ui);
                let sides = egui::Sides::new().height(height::LINK).shrink_left().truncate();
                sides.show(ui, |ui| player_ui(ui, player), remove);
            }
        });
    });
}

/// Shows a player's name, how far they got, and the editions that they played.
fn player_ui(ui: &mut Ui, player: &Player) {
    ui.scope(|ui| {
        ui.set_width(NAME_WIDTH);
        ui.add(Label::new(player.name.as_str().bold(text::BODY)).truncate());
    });
    let solved = format!("Solved {} of {} opened", player.solved_count, player.opened_count);
    let edition = wording::editions(&player.editions).unwrap_or("edition not known".to_owned());
    ui.label(format!("{solved} · {edition}").dim());
}

fn remove_button<'a>(actions: &'a UiActions, player: &'a Player, index: usize) -> Button<'a> {
    let ask = move || {
        let codes = count_with_noun(player.reply_indexes.len(), "code");
        let text = format!("This removes {codes} from {}. Pasting a code brings it back.", player.name);
        let question = Question::new("Remove this player’s replies?", text, "Keep them");
        actions.open(question.answer("Remove them", RemovePlayerReplies(index)));
    };
    let button = Button::new("Remove…").accessible_label(format!("Remove {}’s replies", player.name));
    button.width(REMOVE_BUTTON_WIDTH).height(height::LINK).on_click(ask)
}

fn remove_player_replies(
    remove: On<RemovePlayerReplies>,
    state: Single<&RepliesState>,
    mut commands: Commands,
) {
    let Some(player) = state.scoreboard.players.get(remove.0) else { return };
    let (mut sources, mut files) = (state.sources.clone(), Vec::new());
    // From the last to the first, so that the indexes of the others stay right.
    for &index in player.reply_indexes.iter().rev() {
        sources.replies.remove(index);
        files.extend(sources.reply_files.remove(index));
    }
    commands.queue(file_task(RemoveReplyFiles { player_name: player.name.clone(), files }));
    commands.spawn(loading_job(BuildScoreboard(Ok(sources), OverviewTab::Players)));
}
