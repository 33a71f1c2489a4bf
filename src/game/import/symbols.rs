//! Each symbol of the grid, with its count and a choice of tile.

use bevy_egui::egui::{self, Frame, Key, ScrollArea, Ui, vec2};

use super::picture::colour_of_unknown;
use super::state::{Accept, Choice, Choose, DialogItem};
use crate::format::Meaning;
use crate::format::grid::Symbol;
use crate::game::input::Menu;
use crate::game::ui::{Button, Device, Palette, Typeset, gap, height, radius, text, with_room_for_focus};
use crate::puzzle::Tile;
use crate::text::{counted, printable};

const SYMBOL_WIDTH: f32 = 54.0;
const COUNT_WIDTH: f32 = 68.0;
const BUTTON_WIDTH: f32 = 50.0;
const REST_WIDTH: f32 = 220.0;
/// From so many, one button makes walls of them all, as for a maze drawn in lines.
const MANY_UNKNOWN: usize = 3;
const SHOWN_SYMBOL: usize = 7;
/// These have a button each. The rest are in a menu.
const COMMON: [Meaning; 4] = [Meaning::WALL, Meaning::FLOOR, Meaning::START, Meaning::GOAL];
const MENU_ROWS: usize = 9;

/// Gives the symbol that the user is looking at.
pub(super) fn symbols(ui: &mut Ui, menu: &Menu, dialog: &DialogItem) -> Option<usize> {
    let grid = &dialog.import.grid;
    let mut in_view = None;
    let focus = ui.memory(|memory| memory.focused()).filter(|_| Device::of(ui.ctx()) != Device::Mouse);
    let focus = focus.and_then(|id| ui.ctx().read_response(id)).map(|response| response.rect.center());
    let choose = |symbols, meaning| {
        menu.send(Choose { entity: dialog.entity, choice: Choice::Symbols(symbols, meaning) });
    };
    let all = || grid.symbols.iter().zip(dialog.preview.meanings.iter().copied());
    let unknown: Vec<String> =
        all().filter(|(_, meaning)| meaning.is_none()).map(|(symbol, _)| symbol.text.clone()).collect();
    egui::Sides::new().height(height::CHOICE).show(
        ui,
        |ui| ui.label("What does each symbol mean?".dim()),
        |ui| {
            let rest = Button::new("Make all unknown walls").width(REST_WIDTH).height(height::CHOICE);
            if unknown.len() >= MANY_UNKNOWN && rest.show(ui).clicked() {
                choose(unknown, Meaning::WALL);
            }
        },
    );
    ScrollArea::vertical().id_salt(dialog.entity).auto_shrink(false).show(ui, |ui| {
        with_room_for_focus(ui, |ui| {
            for (place, (symbol, meaning)) in all().enumerate() {
                let row = ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = gap::SMALL;
                    describe(ui, dialog, place);
                    meaning_choice(ui, symbol, meaning)
                });
                // Enter on what is chosen already does what the dialog's button promises.
                let is_confirmed = row.inner == meaning && ui.input(|input| input.key_pressed(Key::Enter));
                match row.inner {
                    Some(_) if is_confirmed && dialog.can_be_accepted() => menu.send(Accept(dialog.entity)),
                    Some(picked) => choose(vec![symbol.text.clone()], picked),
                    None => {}
                }
                let has_focus = focus.is_some_and(|focus| row.response.rect.contains(focus));
                if ui.rect_contains_pointer(row.response.rect) || has_focus && in_view.is_none() {
                    in_view = Some(place);
                }
            }
            for note in &grid.notes {
                ui.label(note.as_str().body().size(text::NOTE).color(Palette::of(ui.ctx()).accent));
            }
        });
    });
    in_view
}

fn name_of(symbol: &Symbol) -> String {
    if symbol.text.is_empty() { "blank".to_owned() } else { printable(&symbol.text, SHOWN_SYMBOL) }
}

fn describe(ui: &mut Ui, dialog: &DialogItem, place: usize) {
    let (palette, symbol) = (Palette::of(ui.ctx()), &dialog.import.grid.symbols[place]);
    let (fill, ink, doubt) = match dialog.preview.meanings[place] {
        None => (colour_of_unknown(palette, place), palette.ink, Some("unknown")),
        Some(_) => {
            (palette.backdrop, palette.text, symbol.is_guessed(&dialog.choices.legend).then_some("guessed"))
        }
    };
    let name = name_of(symbol);
    let size = if name.chars().count() > 2 { text::SMALL } else { text::HEADING };
    Frame::new().fill(fill).corner_radius(radius::FIELD).show(ui, |ui| {
        ui.add_sized(
            vec2(SYMBOL_WIDTH, height::CHOICE),
            egui::Label::new(name.bold(size).color(ink)).truncate(),
        );
    });
    ui.vertical(|ui| {
        ui.set_width(COUNT_WIDTH);
        ui.spacing_mut().item_spacing.y = gap::HAIR;
        ui.add(egui::Label::new(counted(symbol.count, "cell").dim().size(text::TINY)).truncate());
        if let Some(doubt) = doubt {
            ui.label(doubt.bold(text::TINY).color(palette.accent));
        }
    });
}

/// Gives the meaning that was picked.
fn meaning_choice(ui: &mut Ui, symbol: &Symbol, meaning: Option<Meaning>) -> Option<Meaning> {
    let button = |label: String, is_selected| {
        let spoken = format!("{}: {label}", name_of(symbol));
        Button::new(label).meaning(spoken).selected(is_selected).height(height::CHOICE)
    };
    let mut picked = None;
    for option in COMMON {
        let button = button(option.to_string(), meaning == Some(option)).width(BUTTON_WIDTH);
        if (if meaning.is_none() { button.first() } else { button }).show(ui).clicked() {
            picked = Some(option);
        }
    }
    let rare = meaning.filter(|meaning| !COMMON.contains(meaning));
    let opener = button(rare.map_or("Other…".to_owned(), |rare| rare.to_string()), rare.is_some()).show(ui);
    egui::Popup::menu(&opener).show(|ui| {
        let all = Tile::all().map(Meaning::Tile).chain([Meaning::Companion]);
        let others: Vec<Meaning> = all.filter(|option| !COMMON.contains(option)).collect();
        ui.horizontal_top(|ui| {
            for column in others.chunks(MENU_ROWS) {
                ui.vertical(|ui| {
                    for &option in column {
                        if ui.selectable_label(meaning == Some(option), option.to_string()).clicked() {
                            picked = Some(option);
                        }
                    }
                });
            }
        });
    });
    picked
}
