//! The list of symbols in the import dialog. Each row has a symbol, its count, and buttons for its meaning.

use bevy_egui::egui::{self, Frame, Key, ScrollArea, Ui, vec2};

use super::picture::unknown_symbol_colour;
use super::state::{AcceptImport, ChangeImport, ImportChange, ImportItem};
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
/// The width of the button that makes every unknown symbol a wall.
const ALL_WALLS_WIDTH: f32 = 220.0;
/// With at least this many unknown symbols, a button offers to make them all walls. That suits a maze that is
/// drawn with line characters.
const MIN_UNKNOWN_FOR_ALL_WALLS: usize = 3;
const MAX_SYMBOL_CHARS: usize = 7;
/// The meanings that have a button each. All others are in a drop-down menu.
const COMMON_MEANINGS: [SymbolMeaning; 4] =
    [SymbolMeaning::WALL, SymbolMeaning::FLOOR, SymbolMeaning::START, SymbolMeaning::GOAL];
/// The number of entries in each column of that menu.
const MENU_ROWS: usize = 9;

/// Shows the list, and returns the index of the symbol that the picture should highlight: the symbol under
/// the pointer, or else the symbol whose row has the keyboard focus.
pub(super) fn symbol_list_ui(ui: &mut Ui, actions: &UiActions, import: &ImportItem) -> Option<usize> {
    let (entity, grid, meanings) = (import.entity, &import.request.grid, &import.preview.meanings);
    let choose =
        |symbols, meaning| actions.send(ChangeImport(entity, ImportChange::Symbols(symbols, meaning)));
    let focused_id = ui.memory(|memory| memory.focused());
    let focused_id = focused_id.filter(|_| !InputDevice::current(ui.ctx()).is_pointer());
    let focused = focused_id.and_then(|id| ui.ctx().read_response(id));

    let unknown = grid.symbols.iter().zip(meanings).filter(|(_, meaning)| meaning.is_none());
    let unknown: Vec<String> = unknown.map(|(symbol, _)| symbol.text.clone()).collect();
    let all_walls_ui = |ui: &mut Ui| {
        let button = Button::new("Make all unknown walls").width(ALL_WALLS_WIDTH).height(height::CHOICE);
        if unknown.len() >= MIN_UNKNOWN_FOR_ALL_WALLS && button.show(ui).clicked() {
            choose(unknown, SymbolMeaning::WALL);
        }
    };
    let question = "What does each symbol mean?".dim();
    egui::Sides::new().height(height::CHOICE).show(ui, |ui| ui.label(question), all_walls_ui);

    let mut highlighted = None;
    ScrollArea::vertical().id_salt(entity).auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            for (index, (symbol, &meaning)) in grid.symbols.iter().zip(meanings).enumerate() {
                let row = ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = gap::SMALL;
                    symbol_ui(ui, import, index);
                    meanings_ui(ui, symbol, meaning)
                });
                // The dialog's own button shows Enter as its key. So Enter on a meaning that is already
                // chosen accepts the dialog.
                let is_confirmed = row.inner == meaning && ui.input(|input| input.key_pressed(Key::Enter));
                match row.inner {
                    Some(_) if is_confirmed && import.can_be_accepted() => actions.send(AcceptImport(entity)),
                    Some(picked) => choose(vec![symbol.text.clone()], picked),
                    None => {}
                }
                let rect = row.response.rect;
                let has_focus = focused.as_ref().is_some_and(|widget| rect.contains(widget.rect.center()));
                if ui.rect_contains_pointer(rect) || (has_focus && highlighted.is_none()) {
                    highlighted = Some(index);
                }
            }
            for note in &grid.notes {
                ui.label(note.as_str().body().size(text::NOTE).color(Palette::of(ui.ctx()).accent));
            }
        });
    });
    highlighted
}

fn symbol_label(symbol: &GridSymbol) -> String {
    if symbol.text.is_empty() { "blank".to_owned() } else { printable(&symbol.text, MAX_SYMBOL_CHARS) }
}

/// Shows a symbol, the number of cells that have it, and whether its meaning is unknown or only guessed.
fn symbol_ui(ui: &mut Ui, import: &ImportItem, index: usize) {
    let (palette, symbol) = (Palette::of(ui.ctx()), &import.request.grid.symbols[index]);
    let is_guessed = symbol.is_guessed(&import.choices.legend);
    let (fill, text_colour, status) = match import.preview.meanings[index] {
        None => (unknown_symbol_colour(palette, index), palette.ink, Some("unknown")),
        Some(_) => (palette.backdrop, palette.text, is_guessed.then_some("guessed")),
    };
    let name = symbol_label(symbol);
    let font_size = if name.chars().count() > 2 { text::SMALL } else { text::HEADING };
    let label = egui::Label::new(name.bold(font_size).color(text_colour)).truncate();
    let frame = Frame::new().fill(fill).corner_radius(radius::FIELD);
    frame.show(ui, |ui| ui.add_sized(vec2(SYMBOL_WIDTH, height::CHOICE), label));
    ui.vertical(|ui| {
        ui.set_width(COUNT_WIDTH);
        ui.spacing_mut().item_spacing.y = gap::THIN_LINE;
        ui.add(egui::Label::new(count_with_noun(symbol.count, "cell").dim().size(text::TINY)).truncate());
        if let Some(status) = status {
            ui.label(status.bold(text::TINY).color(palette.accent));
        }
    });
}

/// Shows the meanings that `symbol` can have, and returns the meaning that the user picked, if any.
fn meanings_ui(ui: &mut Ui, symbol: &GridSymbol, meaning: Option<SymbolMeaning>) -> Option<SymbolMeaning> {
    let button = |label: String, is_selected| {
        let accessible_label = format!("{}: {label}", symbol_label(symbol));
        Button::new(label).accessible_label(accessible_label).selected(is_selected).height(height::CHOICE)
    };
    let mut picked = None;
    for option in COMMON_MEANINGS {
        let button = button(option.to_string(), meaning == Some(option)).width(BUTTON_WIDTH);
        let button = if meaning.is_none() { button.default_focus() } else { button };
        button.on_click(|| picked = Some(option)).show(ui);
    }
    let other = meaning.filter(|meaning| !COMMON_MEANINGS.contains(meaning));
    let menu_label = other.map_or("Other…".to_owned(), |other| other.to_string());
    let menu_button = button(menu_label, other.is_some()).show(ui);
    egui::Popup::menu(&menu_button).show(|ui| {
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
