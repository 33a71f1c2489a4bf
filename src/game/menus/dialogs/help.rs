//! The help dialog, which explains the rules and the tiles, and lists the keys of the current screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::{CloseGlobalDialog, GlobalDialog};
use crate::art::SpriteKind;
use crate::game::input::{Command, CommandScope, Gui, UiActions};
use crate::game::ui::{
    Button, TextStyleExt, UiLayer, choice_ui, closable_dialog_ui, dialog_scroll_area, gap, text,
};
use crate::puzzle::{Direction, Fence, Figure, Gate, Piece, Sentry, Tile};

/// The width of the dialog, in points.
const WIDTH: f32 = 800.0;
/// The greatest height of the part that scrolls, in points.
const MAX_CONTENT_HEIGHT: f32 = 400.0;
/// The least width of a column, in points.
const MIN_COLUMN_WIDTH: f32 = 230.0;
const MAX_COLUMNS: usize = 3;
/// The side of the picture of a tile or piece, in points.
const PICTURE_SIZE: f32 = 48.0;
/// The most keys that are listed with wide spacing. A longer list has less space between its lines.
const MAX_WIDELY_SPACED_KEYS: usize = 40;
const TOUCH_TEXT: &str = "Swipe a figure to slide it as far as it goes. To stop earlier, tap the figure and \
    then a dot.\n\nHold a finger on a tile to read its rule.\n\nSpread two fingers to zoom in, and drag the \
    board to see another part of it.";

pub(super) fn plugin(app: &mut App) {
    let is_open = resource_equals(GlobalDialog::Help);
    app.add_systems(EguiPrimaryContextPass, help_dialog_ui.in_set(UiLayer::Dialogs).run_if(is_open));
}

/// The pages of the help dialog.
#[derive(Clone, Copy, Default, PartialEq)]
enum HelpTab {
    #[default]
    Rules,
    Tiles,
    Keys,
}

fn help_dialog_ui(mut gui: Gui, scope: Res<CommandScope>, mut tab: Local<HelpTab>) {
    gui.dialog(|ctx, actions| {
        let close = Button::new("Close").key(actions.key_label(Command::Back)).default_focus();
        let controls = if actions.is_touch() { "Touch" } else { "Keys" };
        let is_closed = closable_dialog_ui(ctx, "Rules and controls", WIDTH, close, |ui| {
            let tabs = [(HelpTab::Rules, "Rules"), (HelpTab::Tiles, "Tiles"), (HelpTab::Keys, controls)];
            choice_ui(ui, &mut *tab, &tabs);
            dialog_scroll_area(ui, MAX_CONTENT_HEIGHT).show(ui, |ui| match *tab {
                HelpTab::Rules => rules_tab_ui(ui),
                HelpTab::Tiles => tiles_tab_ui(ui),
                HelpTab::Keys if actions.is_touch() => _ = ui.label(TOUCH_TEXT),
                HelpTab::Keys => keys_tab_ui(ui, actions, *scope),
            });
        });
        if is_closed {
            actions.send(CloseGlobalDialog);
        }
    });
}

fn rules_tab_ui(ui: &mut Ui) {
    let summary = "Bring your piece, the hero, to rest on the flag with every gem. Par is the lowest \
        possible score: three stars for par, two for up to a quarter over (at least one), one for finishing. \
        Hints cost no stars.";
    ui.label(summary.body().size(text::DETAIL));
    let watched_rule = "No move may leave the hero here, though it may slide through. Companions are safe.";
    let piece_entry = |piece: Piece, rule| (SpriteKind::Piece(piece), piece.name(), rule);
    let entries = [
        piece_entry(Piece::Castle, "Slides any distance in a line for 1, and may stop anywhere on the way."),
        piece_entry(Piece::Wizard, "Steps for free. Jumps over anything, within 5×5, for 1."),
        piece_entry(Piece::Footman, "Steps one cell for 1, or for the number on it."),
        (SpriteKind::Companion(0), "Companion", Figure::COMPANION_RULE),
        tile_entry(Tile::Ice, "Ice"),
        (SpriteKind::WatchedCell, "Watched cell", watched_rule),
        tile_entry(Tile::Sentry(Sentry::Rook), "Rook sentry"),
        tile_entry(Tile::Sentry(Sentry::Bishop), "Bishop sentry"),
        tile_entry(Tile::Sentry(Sentry::Knight), "Knight sentry"),
    ];
    entries_ui(ui, &entries);
}

fn tiles_tab_ui(ui: &mut Ui) {
    let entries = [
        tile_entry(Tile::Wall, "Wall"),
        (SpriteKind::FenceIcon, "Fence", Fence::RULE),
        tile_entry(Tile::rough(3), "Rough ground"),
        tile_entry(Tile::Gem, "Gem"),
        tile_entry(Tile::Moat, "Moat"),
        tile_entry(Tile::OneWay(Direction::Right), "One-way"),
        tile_entry(Tile::Lever, "Lever"),
        tile_entry(Tile::Gate(Gate::Shut), "Shut gate"),
        tile_entry(Tile::Gate(Gate::Open), "Open gate"),
        tile_entry(Tile::Shrine(Piece::Wizard), "Shrine"),
    ];
    entries_ui(ui, &entries);
}

/// One item of the help: its picture, its name and its rule.
type HelpEntry = (SpriteKind, &'static str, &'static str);

fn tile_entry(tile: Tile, name: &'static str) -> HelpEntry {
    (SpriteKind::Tile(tile), name, tile.rule_text())
}

fn column_count(ui: &Ui) -> usize {
    ((ui.available_width() / MIN_COLUMN_WIDTH) as usize).clamp(1, MAX_COLUMNS)
}

fn entries_ui(ui: &mut Ui, entries: &[HelpEntry]) {
    ui.add_space(gap::MEDIUM);
    for row in entries.chunks(column_count(ui)) {
        ui.columns(column_count(ui), |columns| {
            for (ui, (sprite, name, rule)) in columns.iter_mut().zip(row) {
                ui.horizontal_top(|ui| {
                    sprite.on_floor_ui(ui, PICTURE_SIZE);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = gap::THIN_LINE;
                        ui.label(name.bold(text::DETAIL));
                        ui.add(egui::Label::new(rule.dim().size(text::NOTE)).wrap());
                    });
                });
            }
        });
        ui.add_space(gap::LARGE);
    }
}

/// Lists the commands that work in `scope` and have a key.
fn keys_tab_ui(ui: &mut Ui, actions: &UiActions, scope: CommandScope) {
    // A menu has few keys of its own, and a user who opens the help there wants to know how to play.
    let is_menu = matches!(scope, CommandScope::Title | CommandScope::Library | CommandScope::Page);
    let scope = if is_menu { CommandScope::Play } else { scope };
    ui.label(controls_text(scope).body().size(text::DETAIL));
    let is_listed = |&command: &Command| command.works_in(scope) && !actions.key_label(command).is_empty();
    let commands: Vec<Command> = Command::ALL.iter().copied().filter(is_listed).collect();
    let spacing = if commands.len() > MAX_WIDELY_SPACED_KEYS { gap::THIN_LINE } else { gap::WIDE };
    ui.columns(column_count(ui), |columns| {
        let rows = commands.len().div_ceil(columns.len()).max(1);
        for (ui, column) in columns.iter_mut().zip(commands.chunks(rows)) {
            ui.spacing_mut().item_spacing.y = spacing;
            for &command in column {
                let label_ui = |ui: &mut Ui| ui.label(command.label().dim().size(text::NOTE));
                egui::Sides::new().shrink_left().truncate().show(ui, label_ui, |ui| {
                    ui.add_space(gap::COLUMN);
                    ui.label(actions.key_label(command).bold(text::NOTE))
                });
            }
        }
    });
}

/// Returns the paragraph above the list of keys, which explains the mouse and the arrow keys.
fn controls_text(scope: CommandScope) -> &'static str {
    match scope {
        CommandScope::Editor => {
            "Left button draws, right button erases, the wheel zooms and the middle button pans."
        }
        CommandScope::Play => {
            "Click a figure to choose it and a marked cell to move it. A right click places a ghost to \
             plan with. The wheel zooms and a drag pans. The arrows move, and so do the keys where a US \
             keyboard has W, A, S and D. With Shift they go all the way, and a key that is held repeats. A \
             Castle's presses along one line, on or back, are all one move."
        }
        CommandScope::Review => {
            "A key means here what it means in play. The arrows or Tab choose a button and Enter presses it."
        }
        CommandScope::Title | CommandScope::Library | CommandScope::Page | CommandScope::Lab => {
            "The arrows or Tab choose a button and Enter presses it. The wheel zooms and a drag pans."
        }
    }
}
