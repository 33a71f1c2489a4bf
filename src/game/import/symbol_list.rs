//! Each symbol of the grid, with its count and a choice of tile.

use bevy_egui::egui::{self, Frame, Key, ScrollArea, Ui, vec2};

use super::picture::unknown_symbol_colour;
use super::state::{AcceptImport, ChangeImport, DialogItem, ImportChange};
use crate::format::SymbolMeaning;
use crate::format::grid::GridSymbol;
use crate::game::input::UiActions;
use crate::game::ui::{
    Button, InputDevice, Palette, TextStyleExt, focus_margin_ui, gap, height, radius, text,
};
use crate::puzzle::Tile;
use crate::text::{count_with_noun, printable};

const SYMBOL_WIDTH: f32 = 54.0;
const COUNT_WIDTH: f32 = 68.0;
const BUTTON_WIDTH: f32 = 50.0;
const ALL_WALLS_BUTTON_WIDTH: f32 = 220.0;
/// From so many, one button makes walls of them all, as for a maze drawn in lines.
const MIN_UNKNOWN_FOR_ALL_WALLS: usize = 3;
const MAX_SYMBOL_CHARS: usize = 7;
/// These have a button each. The rest are in a menu.
const COMMON_MEANINGS: [SymbolMeaning; 4] =
    [SymbolMeaning::WALL, SymbolMeaning::FLOOR, SymbolMeaning::START, SymbolMeaning::GOAL];
const MENU_ROWS: usize = 9;

/// Gives the symbol that the user is looking at.
pub(super) fn symbol_list_ui(ui: &mut Ui, menu: &UiActions, dialog: &DialogItem) -> Option<usize> {
    let grid = &dialog.import.grid;
    let mut in_view = None;
    let focus =
        ui.memory(|memory| memory.focused()).filter(|_| InputDevice::current(ui.ctx()) != InputDevice::Mouse);
    let focus = focus.and_then(|id| ui.ctx().read_response(id)).map(|response| response.rect.center());
    let choose = |symbols, meaning| {
        menu.send(ChangeImport { entity: dialog.entity, change: ImportChange::Symbols(symbols, meaning) });
    };
    let all = || grid.symbols.iter().zip(dialog.preview.meanings.iter().copied());
    let unknown: Vec<String> =
        all().filter(|(_, meaning)| meaning.is_none()).map(|(symbol, _)| symbol.text.clone()).collect();
    egui::Sides::new().height(height::CHOICE).show(
        ui,
        |ui| ui.label("What does each symbol mean?".dim()),
        |ui| {
            let rest =
                Button::new("Make all unknown walls").width(ALL_WALLS_BUTTON_WIDTH).height(height::CHOICE);
            if unknown.len() >= MIN_UNKNOWN_FOR_ALL_WALLS && rest.show(ui).clicked() {
                choose(unknown, SymbolMeaning::WALL);
            }
        },
    );
    ScrollArea::vertical().id_salt(dialog.entity).auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            for (place, (symbol, meaning)) in all().enumerate() {
                let row = ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = gap::SMALL;
                    symbol_ui(ui, dialog, place);
                    meaning_choice_ui(ui, symbol, meaning)
                });
                // Enter on what is chosen already does what the dialog's button promises.
                let is_confirmed = row.inner == meaning && ui.input(|input| input.key_pressed(Key::Enter));
                match row.inner {
                    Some(_) if is_confirmed && dialog.can_be_accepted() => {
                        menu.send(AcceptImport(dialog.entity))
                    }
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

fn symbol_label(symbol: &GridSymbol) -> String {
    if symbol.text.is_empty() { "blank".to_owned() } else { printable(&symbol.text, MAX_SYMBOL_CHARS) }
}

fn symbol_ui(ui: &mut Ui, dialog: &DialogItem, place: usize) {
    let (palette, symbol) = (Palette::of(ui.ctx()), &dialog.import.grid.symbols[place]);
    let (fill, ink, doubt) = match dialog.preview.meanings[place] {
        None => (unknown_symbol_colour(palette, place), palette.ink, Some("unknown")),
        Some(_) => {
            (palette.backdrop, palette.text, symbol.is_guessed(&dialog.choices.legend).then_some("guessed"))
        }
    };
    let name = symbol_label(symbol);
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
        ui.add(egui::Label::new(count_with_noun(symbol.count, "cell").dim().size(text::TINY)).truncate());
        if let Some(doubt) = doubt {
            ui.label(doubt.bold(text::TINY).color(palette.accent));
        }
    });
}

/// Gives the meaning that was picked.
fn meaning_choice_ui(
    ui: &mut Ui,
    symbol: &GridSymbol,
    meaning: Option<SymbolMeaning>,
) -> Option<SymbolMeaning> {
    let button = |label: String, is_selected| {
        let spoken = format!("{}: {label}", symbol_label(symbol));
        Button::new(label).accessible_label(spoken).selected(is_selected).height(height::CHOICE)
    };
    let mut picked = None;
    for option in COMMON_MEANINGS {
        let button = button(option.to_string(), meaning == Some(option)).width(BUTTON_WIDTH);
        if (if meaning.is_none() { button.default_focus() } else { button }).show(ui).clicked() {
            picked = Some(option);
        }
    }
    let rare = meaning.filter(|meaning| !COMMON_MEANINGS.contains(meaning));
    let opener = button(rare.map_or("Other…".to_owned(), |rare| rare.to_string()), rare.is_some()).show(ui);
    egui::Popup::menu(&opener).show(|ui| {
        let all = Tile::all().map(SymbolMeaning::Tile).chain([SymbolMeaning::Companion]);
        let others: Vec<SymbolMeaning> = all.filter(|option| !COMMON_MEANINGS.contains(option)).collect();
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
