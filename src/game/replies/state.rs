//! The table that is on the screen, and what is chosen in it.

use bevy::prelude::*;

use crate::art::Land;
use crate::game::board::{BoardScene, BoardView};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::Notice;
use crate::scoreboard::{Scoreboard, ScoreboardRow};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(select_score)
        .add_observer(show_players)
        .add_observer(remove_player_replies)
        .add_systems(Update, show_selected_level.in_set(Phase::Show));
}

pub(super) struct LoadedReplies {
    pub title: String,
    pub scoreboard: Scoreboard,
    pub errors: Vec<String>,
}

/// It is a board too, which shows the chosen level.
#[derive(Component)]
pub(super) struct RepliesState {
    pub title: String,
    pub scoreboard: Scoreboard,
    /// Why a reply could not be kept or read.
    pub errors: Vec<String>,
    pub selection: ScoreSelection,
    /// The index of the player in the table's first column.
    pub first_player: usize,
}

#[derive(Event, Clone, Copy, Default, PartialEq)]
pub(super) struct ScoreSelection {
    pub row: usize,
    /// `None` for the routes of all the players that the table shows.
    pub player: Option<usize>,
}

/// Makes the table begin with the player who has this index.
#[derive(Event)]
pub(super) struct ShowPlayersFrom(pub usize);

/// Holds the player's place.
#[derive(Event)]
pub(super) struct RemovePlayerReplies(pub usize);

impl RepliesState {
    pub fn selected_row(&self) -> Option<&ScoreboardRow> {
        self.scoreboard.rows.get(self.selection.row)
    }
}

/// It begins on the first level on which something is marked.
pub(super) fn open_replies_screen(
    In(LoadedReplies { title, scoreboard, errors: faults }): In<LoadedReplies>,
    earlier: Query<Entity, With<RepliesState>>,
    mut commands: Commands,
) {
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let first = |is_it: fn(&ScoreboardRow) -> bool| scoreboard.rows.iter().position(is_it);
    let row = first(ScoreboardRow::has_unintended_route)
        .or(first(|row| row.best_routes.iter().any(Option::is_some)))
        .unwrap_or(0);
    let sheet = RepliesState {
        title,
        scoreboard,
        errors: faults,
        selection: ScoreSelection { row, player: None },
        first_player: 0,
    };
    commands.spawn((Name::new("Replies"), sheet, DespawnOnExit(Screen::Replies)));
    commands.set_state_if_neq(Screen::Replies);
}

fn select_score(choice: On<ScoreSelection>, mut sheet: Single<&mut RepliesState>) {
    sheet.selection = *choice;
}

fn show_players(show: On<ShowPlayersFrom>, mut sheet: Single<&mut RepliesState>) {
    sheet.first_player = show.0;
    sheet.selection.player = None;
}

fn show_selected_level(
    sheet: Single<(Entity, &RepliesState), Changed<RepliesState>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, sheet) = *sheet;
    if let Some(ScoreboardRow { level, .. }) = sheet.selected_row() {
        storage.record_route_seen(&level.fingerprint());
        commands.entity(entity).insert((
            BoardView,
            BoardScene::from_blueprint(level.blueprint()),
            Land::for_level(level),
        ));
    }
}

fn remove_player_replies(
    forget: On<RemovePlayerReplies>,
    mut sheet: Single<&mut RepliesState>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Some(player) = sheet.scoreboard.remove_player(forget.0) else { return };
    sheet.selection.player = None;
    commands.trigger(match player.files.iter().try_for_each(|file| storage.folder.inbox().remove(file)) {
        Ok(()) => {
            Notice::toast(format!("{}’s replies are removed. Pasting one brings it back.", player.name))
        }
        Err(error) => Notice::alert("The reply could not be removed", error),
    });
}
