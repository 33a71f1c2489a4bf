//! The table that is on the screen, and what is chosen in it.

use bevy::prelude::*;

use crate::art::Land;
use crate::game::board::{BoardView, Scene};
use crate::game::input::PageCommand;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::Notice;
use crate::scoreboard::{Row, Scoreboard};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose)
        .add_observer(show_players)
        .add_observer(forget)
        .add_observer(go_back.run_if(in_state(Screen::Replies)))
        .add_systems(Update, show_level.in_set(Phase::Show));
}

pub(super) struct OpenSheet {
    pub title: String,
    pub scoreboard: Scoreboard,
    pub faults: Vec<String>,
}

/// It is a board too, which shows the chosen level.
#[derive(Component)]
pub(super) struct Sheet {
    pub title: String,
    pub scoreboard: Scoreboard,
    /// Why a reply could not be kept or read.
    pub faults: Vec<String>,
    pub chosen: Choice,
    /// The index of the player in the table's first column.
    pub first_player: usize,
    home: Screen,
}

#[derive(Event, Clone, Copy, Default, PartialEq)]
pub(super) struct Choice {
    pub row: usize,
    /// `None` for the routes of all the players that the table shows.
    pub player: Option<usize>,
}

/// Makes the table begin with the player who has this index.
#[derive(Event)]
pub(super) struct ShowPlayersFrom(pub usize);

/// Holds the player's place.
#[derive(Event)]
pub(super) struct Forget(pub usize);

impl Sheet {
    pub fn row(&self) -> Option<&Row> {
        self.scoreboard.rows.get(self.chosen.row)
    }
}

/// It begins on the first level on which something is marked.
pub(super) fn open(
    In(OpenSheet { title, scoreboard, faults }): In<OpenSheet>,
    earlier: Query<(Entity, &Sheet)>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    // A level in play does not outlast its screen.
    let mut home = if matches!(**screen, Screen::Editor | Screen::Levels) { **screen } else { Screen::Title };
    for (entity, sheet) in &earlier {
        home = sheet.home;
        commands.entity(entity).despawn();
    }
    let first = |is_it: fn(&Row) -> bool| scoreboard.rows.iter().position(is_it);
    let row = first(Row::is_marked).or(first(|row| row.finishes.iter().any(Option::is_some))).unwrap_or(0);
    let sheet =
        Sheet { title, scoreboard, faults, chosen: Choice { row, player: None }, first_player: 0, home };
    commands.spawn((Name::new("Replies"), sheet, DespawnOnExit(Screen::Replies)));
    commands.set_state_if_neq(Screen::Replies);
}

fn choose(choice: On<Choice>, mut sheet: Single<&mut Sheet>) {
    sheet.chosen = *choice;
}

fn show_players(show: On<ShowPlayersFrom>, mut sheet: Single<&mut Sheet>) {
    sheet.first_player = show.0;
    sheet.chosen.player = None;
}

fn show_level(
    sheet: Single<(Entity, &Sheet), Changed<Sheet>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, sheet) = *sheet;
    if let Some(Row { level, .. }) = sheet.row() {
        storage.note_route_seen(&level.fingerprint());
        commands.entity(entity).insert((BoardView, Scene::of_plan(level.blueprint()), Land::suiting(level)));
    }
}

fn forget(forget: On<Forget>, mut sheet: Single<&mut Sheet>, storage: Res<Storage>, mut commands: Commands) {
    let Some(player) = sheet.scoreboard.remove_player(forget.0) else { return };
    sheet.chosen.player = None;
    commands.trigger(match player.files.iter().try_for_each(|file| storage.folder.inbox().remove(file)) {
        Ok(()) => {
            Notice::toast(format!("{}’s replies are removed. Pasting one brings it back.", player.name))
        }
        Err(error) => Notice::alert("The reply could not be removed", error),
    });
}

fn go_back(command: On<PageCommand>, sheet: Single<&Sheet>, mut commands: Commands) {
    match *command {
        PageCommand::Back => commands.set_state(sheet.home),
    }
}
