//! The screen of Endless, the mode that generates one puzzle after another. It shows the player's rating, and
//! lets the player choose the mechanics (pieces, kinds of tile, and companions) that new puzzles may have.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::art::SpriteKind;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::{OpenLevel, Screen};
use crate::game::platform::Storage;
use crate::game::ui::{
    Button, Palette, TextStyleExt, centred_panel_ui, checkbox_ui, gap, large_number_ui, page_ui, text,
};
use crate::generator::Mechanic;
use crate::puzzle::{Direction, Piece, Sentry, Tile};
use crate::store::{EndlessProgress, ProgressChange};

/// The width of the panel, in points.
const WIDTH: f32 = 560.0;
/// The number of columns, both in the row with the rating and the streaks and in the list of mechanics.
const COLUMNS: usize = 3;
/// The side of the picture of a mechanic, in points.
const PICTURE_SIZE: f32 = 30.0;
/// The text under the rating.
const RATING_EXPLANATION: &str = "Par without help raises your rating. Any other finish, or a skip, lowers \
    it. The rating chooses how hard the next puzzle is; it is not calibrated on people.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|event: On<SetMechanics>, mut storage: ResMut<Storage>| {
        storage.record(ProgressChange::Mechanics(event.0.clone()))
    });
    super::add_screen_ui(app, Screen::Endless, endless_screen_ui);
}

/// Stores the mechanics that new puzzles may have.
#[derive(Event)]
struct SetMechanics(BTreeSet<Mechanic>);

fn endless_screen_ui(mut gui: Gui, storage: Res<Storage>) {
    let progress = storage.progress();
    gui.screen(|ui, actions| {
        let subtitle = "A ladder of puzzles that are made for you.";
        page_ui(ui, actions.button(Command::Back), "Endless", subtitle, |ui| {
            centred_panel_ui(ui, WIDTH, |ui| {
                rating_ui(ui, actions, &progress.endless);
                ui.add_space(gap::MEDIUM);
                mechanics_ui(ui, actions, &progress.mechanics);
            });
        });
    });
}

/// Shows the rating, the streaks and the button that opens a puzzle.
fn rating_ui(ui: &mut Ui, actions: &UiActions, endless: &EndlessProgress) {
    let palette = Palette::of(ui.ctx());
    ui.columns(COLUMNS, |columns| {
        large_number_ui(&mut columns[0], "Rating", &endless.rating.to_string(), palette.accent);
        large_number_ui(&mut columns[1], "Streak", &endless.streak.to_string(), palette.text);
        large_number_ui(&mut columns[2], "Best streak", &endless.best_streak.to_string(), palette.text);
    });
    ui.label(RATING_EXPLANATION.dim());
    let label = if endless.current_puzzle.is_some() { "Go on with your puzzle" } else { "Next puzzle" };
    Button::new(label).primary().default_focus().on_click(|| actions.send(OpenLevel::Endless)).show(ui);
}

/// Shows a checkbox for each mechanic. A change that would switch off all three pieces is ignored.
fn mechanics_ui(ui: &mut Ui, actions: &UiActions, current: &BTreeSet<Mechanic>) {
    let mut chosen = current.clone();
    ui.label("New puzzles may have".caption());
    for row in Mechanic::ALL.chunks(COLUMNS) {
        ui.columns(COLUMNS, |columns| {
            for (ui, &mechanic) in columns.iter_mut().zip(row) {
                let (sprite, name) = picture_and_label(mechanic);
                ui.horizontal(|ui| {
                    sprite.on_floor_ui(ui, PICTURE_SIZE);
                    let is_clicked = checkbox_ui(ui, name, &mut current.contains(&mechanic)).clicked();
                    if is_clicked && !chosen.remove(&mechanic) {
                        chosen.insert(mechanic);
                    }
                });
            }
        });
    }
    let note = "One piece must stay. Ice needs the Castle or companions, and mud the Footman.";
    ui.label(note.dim().size(text::SMALL));
    if chosen != *current && chosen.iter().any(|mechanic| mechanic.piece().is_some()) {
        actions.send(SetMechanics(chosen));
    }
}

fn picture_and_label(mechanic: Mechanic) -> (SpriteKind, &'static str) {
    match mechanic {
        Mechanic::Castle => (SpriteKind::Piece(Piece::Castle), "The Castle"),
        Mechanic::Wizard => (SpriteKind::Piece(Piece::Wizard), "The Wizard"),
        Mechanic::Footman => (SpriteKind::Piece(Piece::Footman), "The Footman"),
        Mechanic::Ice => (SpriteKind::Tile(Tile::Ice), "Ice"),
        Mechanic::Companions => (SpriteKind::Companion(0), "Companions"),
        Mechanic::Sentries => (SpriteKind::Tile(Tile::Sentry(Sentry::Knight)), "Sentries"),
        Mechanic::Levers => (SpriteKind::Tile(Tile::Lever), "Levers"),
        Mechanic::Gems => (SpriteKind::Tile(Tile::Gem), "Gems"),
        Mechanic::Shrines => (SpriteKind::Tile(Tile::Shrine(Piece::Wizard)), "Shrines"),
        Mechanic::Moats => (SpriteKind::Tile(Tile::Moat), "Moats"),
        Mechanic::OneWays => (SpriteKind::Tile(Tile::OneWay(Direction::Right)), "One-ways"),
        Mechanic::Mud => (SpriteKind::Tile(Tile::rough(3)), "Mud"),
    }
}
