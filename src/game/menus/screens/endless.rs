//! The screen of Endless, the mode that generates one puzzle after another. It shows the player's rating, and
//! lets the player choose the mechanics (pieces, kinds of tile, and companions) that new puzzles may have.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::art::SpriteKind;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::library::Library;
use crate::game::nav::{OpenEndlessPuzzle, Screen};
use crate::game::platform::Storage;
use crate::game::ui::{
    Button, Palette, TextStyleExt, centred_panel_ui, checkbox_ui, gap, is_phone, is_upright, large_number_ui,
    page_ui, text, touch_size,
};
use crate::generator::{EndlessStart, Mechanic};
use crate::puzzle::{Direction, Piece, Sentry, Stars, Tile};
use crate::store::{EndlessProgress, ProgressChange};

/// The width of the panel, in points.
const WIDTH: f32 = 560.0;
/// The number of columns, both in the row with the rating and the streaks and in the list of mechanics.
const COLUMNS: usize = 3;
/// The side of the picture of a mechanic, in points.
const PICTURE_SIZE: f32 = 30.0;
/// The text under the rating.
const RATING_EXPLANATION: &str = "Each puzzle is as hard as your rating. Par at the first attempt raises the \
    rating, and anything else lowers it: in large steps at first, and then in smaller ones.";
/// The number of campaign levels at par from which a medium start is suggested, and then a hard one.
const PARS_FOR_MEDIUM: usize = 25;
const PARS_FOR_HARD: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_mechanics).add_observer(start_endless);
    super::add_screen_ui(app, Screen::Endless, endless_screen_ui);
}

/// Stores the mechanics that new puzzles may have.
#[derive(Event)]
struct SetMechanics(BTreeSet<Mechanic>);

fn set_mechanics(chosen: On<SetMechanics>, mut storage: ResMut<Storage>) {
    storage.record(ProgressChange::Mechanics(chosen.0.clone()));
    storage.record(ProgressChange::ForbidFences(!chosen.0.contains(&Mechanic::Fences)));
}

/// Sets the player's rating to the first rating of this challenge, and opens a puzzle.
#[derive(Event)]
struct StartEndless(EndlessStart);

fn start_endless(start: On<StartEndless>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let endless = EndlessProgress { rating: start.0.first_rating(), ..storage.progress().endless.clone() };
    storage.record(ProgressChange::Endless(endless));
    commands.trigger(OpenEndlessPuzzle);
}

fn endless_screen_ui(mut gui: Gui, storage: Res<Storage>, library: Library) {
    let (progress, endless) = (storage.progress(), &storage.progress().endless);
    // A player whose rating is older than the history may choose a start too, or go on from that rating.
    let can_choose_start = progress.history.rating_changes().len() == 0 && endless.current_puzzle.is_none();
    let is_new = can_choose_start && endless.result_count == 0;
    gui.screen(|ui, actions| {
        let subtitle = "Puzzles that follow your skill.";
        page_ui(ui, actions.button(Command::Back), "Endless", subtitle, |ui| {
            centred_panel_ui(ui, WIDTH, |ui| {
                if is_new {
                    ui.label("How hard should the first puzzle be?".title(text::HEADLINE));
                    ui.label(RATING_EXPLANATION.dim());
                    start_buttons_ui(ui, actions, Some(suggested_start(&library)));
                } else {
                    rating_ui(ui, actions, endless);
                    if can_choose_start {
                        ui.label("Or replace your rating with a new start:".dim());
                        start_buttons_ui(ui, actions, None);
                    }
                }
                ui.add_space(gap::MEDIUM);
                mechanics_ui(ui, actions, &progress.mechanics());
            });
        });
    });
}

/// Returns the start that suits the player's progress in the campaign.
fn suggested_start(library: &Library) -> EndlessStart {
    match library.campaign_levels().filter(|level| level.stars() == Stars::Three.count()).count() {
        ..PARS_FOR_MEDIUM => EndlessStart::Easy,
        PARS_FOR_MEDIUM..PARS_FOR_HARD => EndlessStart::Medium,
        PARS_FOR_HARD.. => EndlessStart::Hard,
    }
}

/// Shows a button for each challenge. The `suggested` one is highlighted, and has the focus at first.
fn start_buttons_ui(ui: &mut Ui, actions: &UiActions, suggested: Option<EndlessStart>) {
    ui.columns(EndlessStart::ALL.len(), |columns| {
        for (ui, challenge) in columns.iter_mut().zip(EndlessStart::ALL) {
            let label = match challenge {
                EndlessStart::Easy => "Start easy",
                EndlessStart::Medium => "Start medium",
                EndlessStart::Hard => "Start hard",
            };
            let button = Button::new(label).note(challenge.first_rating().to_string());
            let button = button.on_click(|| actions.send(StartEndless(challenge)));
            if suggested == Some(challenge) {
                button.primary().default_focus().show(ui);
                ui.vertical(|ui| ui.label("Suits your campaign stars".dim().size(text::SMALL)));
            } else {
                button.show(ui);
            }
        }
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
    Button::new(label).primary().default_focus().on_click(|| actions.send(OpenEndlessPuzzle)).show(ui);
}

/// Shows a checkbox for each mechanic. A change that would switch off all three pieces is ignored.
fn mechanics_ui(ui: &mut Ui, actions: &UiActions, current: &BTreeSet<Mechanic>) {
    let mut chosen = current.clone();
    ui.label("New puzzles may have".caption());
    let column_count = if is_phone(ui.ctx()) && is_upright(ui) { COLUMNS - 1 } else { COLUMNS };
    for row in Mechanic::ALL.chunks(column_count) {
        ui.columns(column_count, |columns| {
            for (ui, &mechanic) in columns.iter_mut().zip(row) {
                let (sprite, name) = picture_and_label(mechanic);
                ui.horizontal(|ui| {
                    ui.set_height(touch_size(ui, PICTURE_SIZE));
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
        Mechanic::Fences => (SpriteKind::FenceIcon, "Fences"),
        Mechanic::Sentries => (SpriteKind::Tile(Tile::Sentry(Sentry::Knight)), "Sentries"),
        Mechanic::Levers => (SpriteKind::Tile(Tile::Lever), "Levers"),
        Mechanic::Gems => (SpriteKind::Tile(Tile::Gem), "Gems"),
        Mechanic::Shrines => (SpriteKind::Tile(Tile::Shrine(Piece::Wizard)), "Shrines"),
        Mechanic::Moats => (SpriteKind::Tile(Tile::Moat), "Moats"),
        Mechanic::OneWays => (SpriteKind::Tile(Tile::OneWay(Direction::Right)), "One-ways"),
        Mechanic::Mud => (SpriteKind::Tile(Tile::rough(3)), "Mud"),
    }
}
