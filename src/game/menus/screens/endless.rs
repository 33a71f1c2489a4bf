//! The ladder of endless puzzles: where the player stands, and what the puzzles may have.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use crate::art::SpriteKind;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::{OpenLevel, Screen};
use crate::game::platform::Storage;
use crate::game::ui::{
    Button, Palette, TextStyleExt, UiLayer, centred_panel_ui, checkbox_ui, gap, large_number_ui, page_ui,
    text,
};
use crate::generator::Mechanic;
use crate::puzzle::{Direction, Piece, Sentry, Tile};
use crate::store::{EndlessProgress, ProgressChange};

const WIDTH: f32 = 560.0;
const COLUMNS: usize = 3;
const PICTURE_SIZE: f32 = 30.0;
const RATING_EXPLANATION: &str = "Par without help raises your rating. Any other finish, or a skip, lowers it. The rating \
    chooses how hard the next puzzle is; it is not calibrated on people.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|chosen: On<SetMechanics>, mut storage: ResMut<Storage>| {
        storage.record(ProgressChange::Mechanics(chosen.0.clone()))
    })
    .add_systems(
        EguiPrimaryContextPass,
        endless_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Endless)),
    );
}

#[derive(Event)]
struct SetMechanics(BTreeSet<Mechanic>);

fn endless_screen_ui(mut gui: Gui, storage: Res<Storage>) {
    let progress = storage.progress();
    gui.screen(|ui, menu| {
        page_ui(
            ui,
            menu.button(Command::Back),
            "Endless",
            "A ladder of puzzles that are made for you.",
            |ui| {
                centred_panel_ui(ui, WIDTH, |ui| {
                    rating_ui(ui, menu, &progress.ladder);
                    ui.add_space(gap::MEDIUM);
                    mechanics_ui(ui, menu, &progress.mechanics);
                });
            },
        );
    });
}

fn rating_ui(ui: &mut Ui, menu: &UiActions, ladder: &EndlessProgress) {
    let palette = Palette::of(ui.ctx());
    ui.columns(COLUMNS, |columns| {
        large_number_ui(&mut columns[0], "Rating", &ladder.rating.to_string(), palette.accent);
        large_number_ui(&mut columns[1], "Streak", &ladder.streak.to_string(), palette.text);
        large_number_ui(&mut columns[2], "Best streak", &ladder.best_streak.to_string(), palette.text);
    });
    ui.label(RATING_EXPLANATION.dim());
    let label = if ladder.dealt.is_some() { "Go on with your puzzle" } else { "Next puzzle" };
    Button::new(label).primary().default_focus().on_click(|| menu.send(OpenLevel::Endless)).show(ui);
}

fn mechanics_ui(ui: &mut Ui, menu: &UiActions, before: &BTreeSet<Mechanic>) {
    let mut chosen = before.clone();
    ui.label("New puzzles may have".caption());
    for row in Mechanic::ALL.chunks(COLUMNS) {
        ui.columns(COLUMNS, |columns| {
            for (ui, &mechanic) in columns.iter_mut().zip(row) {
                let (art, name) = picture_and_label(mechanic);
                ui.horizontal(|ui| {
                    let (square, _) =
                        ui.allocate_exact_size(egui::Vec2::splat(PICTURE_SIZE), egui::Sense::hover());
                    art.paint_on_floor(ui.painter(), square);
                    if checkbox_ui(ui, name, &mut before.contains(&mechanic)).clicked()
                        && !chosen.remove(&mechanic)
                    {
                        chosen.insert(mechanic);
                    }
                });
            }
        });
    }
    ui.label(
        "One piece must stay. Ice needs the Castle or companions, and mud the Footman."
            .dim()
            .size(text::SMALL),
    );
    if chosen != *before && chosen.iter().any(|mechanic| mechanic.piece().is_some()) {
        menu.send(SetMechanics(chosen));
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
