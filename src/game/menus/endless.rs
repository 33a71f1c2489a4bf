//! The ladder of endless puzzles: where the player stands, and what the puzzles may have.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use crate::art::Art;
use crate::game::input::{Command, Gui, Menu};
use crate::game::nav::{Open, Screen};
use crate::game::platform::Storage;
use crate::game::ui::{Button, Layer, Palette, Typeset, centred_plate, figure, gap, page, text, toggle};
use crate::generator::Mechanic;
use crate::puzzle::{Direction, Piece, Sentry, Tile};
use crate::store::{Change, Ladder};

const WIDTH: f32 = 560.0;
const COLUMNS: usize = 3;
const PICTURE: f32 = 30.0;
const RATING: &str = "Par without help raises your rating. Any other finish, or a skip, lowers it. The rating \
    chooses how hard the next puzzle is; it is not calibrated on people.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|chosen: On<Choose>, mut storage: ResMut<Storage>| {
        storage.record(Change::Mechanics(chosen.0.clone()))
    })
    .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Endless)));
}

#[derive(Event)]
struct Choose(BTreeSet<Mechanic>);

fn show(mut gui: Gui, storage: Res<Storage>) {
    let progress = storage.progress();
    gui.screen(|ui, menu| {
        page(ui, menu.button(Command::Back), "Endless", "A ladder of puzzles that are made for you.", |ui| {
            centred_plate(ui, WIDTH, |ui| {
                standing(ui, menu, &progress.ladder);
                ui.add_space(gap::MEDIUM);
                mechanics(ui, menu, &progress.mechanics);
            });
        });
    });
}

fn standing(ui: &mut Ui, menu: &Menu, ladder: &Ladder) {
    let palette = Palette::of(ui.ctx());
    ui.columns(COLUMNS, |columns| {
        figure(&mut columns[0], "Rating", &ladder.rating.to_string(), palette.accent);
        figure(&mut columns[1], "Streak", &ladder.streak.to_string(), palette.text);
        figure(&mut columns[2], "Best streak", &ladder.best_streak.to_string(), palette.text);
    });
    ui.label(RATING.dim());
    let label = if ladder.dealt.is_some() { "Go on with your puzzle" } else { "Next puzzle" };
    Button::new(label).primary().first().on_click(|| menu.send(Open::Endless)).show(ui);
}

fn mechanics(ui: &mut Ui, menu: &Menu, before: &BTreeSet<Mechanic>) {
    let mut chosen = before.clone();
    ui.label("New puzzles may have".caption());
    for row in Mechanic::ALL.chunks(COLUMNS) {
        ui.columns(COLUMNS, |columns| {
            for (ui, &mechanic) in columns.iter_mut().zip(row) {
                let (art, name) = look(mechanic);
                ui.horizontal(|ui| {
                    let (square, _) =
                        ui.allocate_exact_size(egui::Vec2::splat(PICTURE), egui::Sense::hover());
                    art.paint_on_floor(ui.painter(), square);
                    if toggle(ui, name, &mut before.contains(&mechanic)).clicked()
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
        menu.send(Choose(chosen));
    }
}

fn look(mechanic: Mechanic) -> (Art, &'static str) {
    match mechanic {
        Mechanic::Castle => (Art::Piece(Piece::Castle), "The Castle"),
        Mechanic::Wizard => (Art::Piece(Piece::Wizard), "The Wizard"),
        Mechanic::Footman => (Art::Piece(Piece::Footman), "The Footman"),
        Mechanic::Ice => (Art::Tile(Tile::Ice), "Ice"),
        Mechanic::Companions => (Art::Companion(0), "Companions"),
        Mechanic::Sentries => (Art::Tile(Tile::Sentry(Sentry::Knight)), "Sentries"),
        Mechanic::Levers => (Art::Tile(Tile::Lever), "Levers"),
        Mechanic::Gems => (Art::Tile(Tile::Gem), "Gems"),
        Mechanic::Shrines => (Art::Tile(Tile::Shrine(Piece::Wizard)), "Shrines"),
        Mechanic::Moats => (Art::Tile(Tile::Moat), "Moats"),
        Mechanic::OneWays => (Art::Tile(Tile::OneWay(Direction::Right)), "One-ways"),
        Mechanic::Mud => (Art::Tile(Tile::rough(3)), "Mud"),
    }
}
