//! The rules, and the keys of the screen that is open.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, vec2};

use super::sheet::{CloseSheet, Sheet};
use crate::art::Art;
use crate::game::input::{Command, Gui, Menu, Scope};
use crate::game::ui::{Button, Layer, Typeset, choice, dialog, gap, sheet_area, text};
use crate::puzzle::{Direction, Figure, Gate, Piece, Sentry, Tile};

const WIDTH: f32 = 800.0;
const TALLEST: f32 = 400.0;
const COLUMNS: usize = 3;
const PICTURE: f32 = 48.0;
/// With more keys than this, their lines are set close.
const FEW_KEYS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs).run_if(resource_equals(Sheet::Help)));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Rules,
    Tiles,
    Keys,
}

fn show(mut gui: Gui, scope: Res<Scope>, mut tab: Local<Tab>) {
    gui.dialog(|ctx, menu| {
        let mut is_closed = false;
        let escaped = dialog(ctx, "Rules and keys", WIDTH, |ui| {
            choice(ui, &mut *tab, &[(Tab::Rules, "Rules"), (Tab::Tiles, "Tiles"), (Tab::Keys, "Keys")]);
            sheet_area(ui, TALLEST).show(ui, |ui| match *tab {
                Tab::Rules => rules(ui),
                Tab::Tiles => tiles(ui),
                Tab::Keys => keys(ui, menu, *scope),
            });
            is_closed = Button::new("Close").key(menu.key(Command::Back)).first().show(ui).clicked();
        });
        if is_closed || escaped {
            menu.send(CloseSheet);
        }
    });
}

fn rules(ui: &mut Ui) {
    ui.label(
        "Bring your piece, the hero, to rest on the flag with every gem. Par is the lowest possible score: three stars for par, two for up to a \
         quarter over (at least one), one for finishing. Hints cost no stars."
            .body()
            .size(text::DETAIL),
    );
    ui.add_space(gap::MEDIUM);
    let piece = |piece: Piece, rule| (Art::Piece(piece), piece.name(), rule);
    entries(
        ui,
        &[
            piece(Piece::Castle, "Slides any distance in a line for 1, and may stop anywhere on the way."),
            piece(Piece::Wizard, "Steps for free. Jumps over anything, within 5×5, for 1."),
            piece(Piece::Footman, "Steps one cell for 1, or for the number on it."),
            (Art::Companion(0), "Companion", Figure::COMPANION_RULE),
            tile(Tile::Ice, "Ice"),
            (
                Art::Watched,
                "Watched cell",
                "No move may leave the hero here, though it may slide through. Companions are safe.",
            ),
            tile(Tile::Sentry(Sentry::Rook), "Rook sentry"),
            tile(Tile::Sentry(Sentry::Bishop), "Bishop sentry"),
            tile(Tile::Sentry(Sentry::Knight), "Knight sentry"),
        ],
    );
}

fn tiles(ui: &mut Ui) {
    ui.add_space(gap::MEDIUM);
    entries(
        ui,
        &[
            tile(Tile::Wall, "Wall"),
            tile(Tile::rough(3), "Rough ground"),
            tile(Tile::Gem, "Gem"),
            tile(Tile::Moat, "Moat"),
            tile(Tile::OneWay(Direction::Right), "One-way"),
            tile(Tile::Lever, "Lever"),
            tile(Tile::Gate(Gate::Shut), "Shut gate"),
            tile(Tile::Gate(Gate::Open), "Open gate"),
            tile(Tile::Shrine(Piece::Wizard), "Shrine"),
        ],
    );
}

/// A picture, its name and its rule.
type Entry = (Art, &'static str, &'static str);

fn tile(tile: Tile, name: &'static str) -> Entry {
    (Art::Tile(tile), name, tile.rule())
}

fn entries(ui: &mut Ui, entries: &[Entry]) {
    for row in entries.chunks(COLUMNS) {
        ui.columns(COLUMNS, |columns| {
            for (ui, (art, name, rule)) in columns.iter_mut().zip(row) {
                ui.horizontal_top(|ui| {
                    let (square, _) = ui.allocate_exact_size(vec2(PICTURE, PICTURE), egui::Sense::hover());
                    art.paint_on_floor(ui.painter(), square);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = gap::HAIR;
                        ui.label(name.bold(text::DETAIL));
                        ui.add(egui::Label::new(rule.dim().size(text::NOTE)).wrap());
                    });
                });
            }
        });
        ui.add_space(gap::LARGE);
    }
}

fn keys(ui: &mut Ui, menu: &Menu, scope: Scope) {
    // A menu has few keys, and whoever asks there wants to know how to play.
    let scope =
        if matches!(scope, Scope::Title | Scope::Library | Scope::Page) { Scope::Play } else { scope };
    ui.label(
        match scope {
            Scope::Editor => "Left button draws, right button erases, the wheel zooms and the middle button pans.",
            Scope::Play => "Click a figure to choose it and a marked cell to move it; the wheel zooms and a drag pans. The arrows move, and so do the keys where a US keyboard has W, A, S and D. With Shift they go all the way, and a key that is held repeats. A Castle's presses along one line, on or back, are all one move.",
            Scope::Review => "A key means here what it means in play. The arrows or Tab choose a button and Enter presses it.",
            Scope::Title | Scope::Library | Scope::Page | Scope::Lab => "The arrows or Tab choose a button and Enter presses it. The wheel zooms and a drag pans.",
        }
        .body()
        .size(text::DETAIL),
    );
    let here = |command: &&Command| command.works_in(scope) && !menu.key(**command).is_empty();
    let commands: Vec<Command> = Command::ALL.iter().filter(here).copied().collect();
    ui.columns(COLUMNS, |columns| {
        for (ui, column) in columns.iter_mut().zip(commands.chunks(commands.len().div_ceil(COLUMNS).max(1))) {
            ui.spacing_mut().item_spacing.y = if commands.len() > FEW_KEYS { gap::HAIR } else { gap::WIDE };
            for &command in column {
                egui::Sides::new().shrink_left().truncate().show(
                    ui,
                    |ui| ui.label(command.label().dim().size(text::NOTE)),
                    |ui| {
                        ui.add_space(gap::COLUMN);
                        ui.label(menu.key(command).bold(text::NOTE))
                    },
                );
            }
        }
    });
}
