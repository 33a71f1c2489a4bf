//! Level select: the screen that shows a card for each level of one pack.
//!
//! Unless that pack is a chapter of the campaign, a list of the other packs is shown beside the cards.

use bevy::prelude::*;
use bevy_egui::egui::scroll_area::ScrollBarVisibility;
use bevy_egui::egui::{self, Ui, UiBuilder};

use super::level_cards::level_cards_ui;
use crate::art::Land;
use crate::game::input::{Command, Gui, MoreDialog, UiActions};
use crate::game::landscape::Backdrop;
use crate::game::library::{LevelSelectOpen, LevelSource, Library, ListedPack, ShowPack, StarCount};
use crate::game::menus::dialogs::remove::remove_pack_question;
use crate::game::menus::dialogs::reply::WriteReply;
use crate::game::menus::editions::ListKeptEditions;
use crate::game::nav::{BackStack, Screen};
use crate::game::platform::{Phase, Storage};
use crate::game::ui::{
    Button, MAX_SHOWN_PACK_TITLE_CHARS, Palette, TextStyleExt, focus_margin_ui, for_phone, gap, height,
    is_phone, pack_title_with_author, page_ui, scroll_to_new_selection, text, touch_size,
};
use crate::store::{Bookmark, PackSource};
use crate::text::printable;

/// The width of the list of packs, as a fraction of the screen's.
const LIST_WIDTH_FRACTION: f32 = 0.21;
/// The least width of that list, in points.
const MIN_LIST_WIDTH: f32 = 206.0;
/// The width of the button that lists a pack's other editions, in points.
const EDITIONS_BUTTON_WIDTH: f32 = 130.0;
/// The width of Reply and of Remove, in points.
const PACK_BUTTON_WIDTH: f32 = 120.0;
const PHONE_PACK_BUTTON_WIDTH: f32 = 86.0;
/// The width of a pack's button in the row that a phone has instead of the list, in points.
const PHONE_PACK_WIDTH: f32 = 164.0;
/// The commands whose buttons are under the list of packs.
const OPEN_COMMANDS: [Command; 3] = [Command::PlayPasted, Command::OpenFile, Command::OpenFolder];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), spawn_level_select)
        .add_systems(Update, set_backdrop.in_set(Phase::Show).run_if(in_state(Screen::Levels)));
    super::add_screen_ui(app, Screen::Levels, level_select_ui);
}

fn spawn_level_select(mut commands: Commands) {
    commands.spawn((Name::new("Level select"), LevelSelectOpen, DespawnOnExit(Screen::Levels)));
}

/// Sets the background picture to the land (the visual theme) of the shown chapter, or to the lake for any
/// other pack.
fn set_backdrop(library: Library, mut backdrop: ResMut<Backdrop>) {
    let chapter = library.shown_pack().and_then(|pack| pack.chapter);
    backdrop.set_if_neq(Backdrop::Land(chapter.map_or(Land::Lake, |chapter| chapter.land)));
}

fn level_select_ui(mut gui: Gui, library: Library, storage: Res<Storage>, back_stack: Res<BackStack>) {
    let last_played = match storage.progress().bookmark.clone() {
        Some(Bookmark::Campaign(name)) => Some(LevelSource::Campaign(name)),
        Some(Bookmark::File(file)) => Some(LevelSource::File(file)),
        _ => None,
    };
    let shown = library.shown_pack();
    let levels: Vec<_> = shown.into_iter().flat_map(|pack| library.levels_of(pack)).collect();
    let chapter = shown.filter(|pack| pack.chapter.is_some());
    let title = chapter.map_or("Library".to_owned(), |pack| format!("{}. {}", pack.index + 1, pack.name));
    let subtitle = match StarCount::of(levels.iter().copied()) {
        StarCount { max_stars: 0, .. } => String::new(),
        stars => format!("{stars} · ✓ marks a best made without help"),
    };
    gui.screen(|ui, actions| {
        let back = if back_stack.previous_screen() == Some(Screen::Map) { "Map" } else { "Menu" };
        page_ui(ui, actions.button(Command::Back).label(back), &title, &subtitle, |ui| {
            let area = ui.available_rect_before_wrap();
            let cards_area = match chapter {
                Some(_) => area,
                None if is_phone(ui.ctx()) => pack_row_ui(ui, actions, &library),
                None => sidebar_ui(ui, actions, &library, area),
            };
            let mut ui =
                ui.new_child(UiBuilder::new().id_salt(shown.map(|pack| pack.index)).max_rect(cards_area));
            let Some(pack) = shown else {
                ui.label("Looking for levels…");
                return;
            };
            if pack.source != PackSource::BuiltIn {
                pack_heading_ui(&mut ui, actions, &pack);
                edition_ui(&mut ui, actions, &pack);
            }
            level_cards_ui(&mut ui, actions, &pack, &levels, last_played.as_ref(), storage.progress());
        });
    });
}

/// Shows the pack's title and author, a button that sends the player's routes to its designer, and a button
/// that removes it. Not every pack has these buttons.
fn pack_heading_ui(ui: &mut Ui, actions: &UiActions, pack: &ListedPack) {
    let title = pack_title_with_author(&pack.name, &pack.author);
    let buttons = |ui: &mut Ui| {
        let width = for_phone(ui, PHONE_PACK_BUTTON_WIDTH, PACK_BUTTON_WIDTH);
        let button = |label| Button::new(label).width(width).height(height::LINK);
        if let Some(question) = remove_pack_question(pack) {
            button("Remove…").on_click(|| actions.open(question)).show(ui);
        }
        if pack.source != PackSource::MyLevels {
            button("Reply…").primary().on_click(|| actions.send(WriteReply)).show(ui);
        }
    };
    let sides = egui::Sides::new().height(touch_size(ui, height::LINK)).shrink_left().truncate();
    focus_margin_ui(ui, |ui| sides.show(ui, |ui| ui.label(title.bold(text::HEADING)), buttons));
}

/// Shows the pack's edition if it has one, and a button that lists its other editions if any are kept.
fn edition_ui(ui: &mut Ui, actions: &UiActions, pack: &ListedPack) {
    if pack.edition.is_none() && !pack.has_kept_editions {
        return;
    }
    let edition = pack.edition.map_or("no edition number".to_owned(), |edition| edition.to_string());
    let colour = Palette::of(ui.ctx()).text_on_landscape;
    focus_margin_ui(ui, |ui| {
        ui.spacing_mut().interact_size.y = height::SLIM;
        ui.horizontal(|ui| {
            ui.label(edition.caption().color(colour));
            if pack.has_kept_editions {
                let button = Button::new("Other editions…").width(EDITIONS_BUTTON_WIDTH).height(height::SLIM);
                button.on_click(|| actions.send(ListKeptEditions(pack.id.clone()))).show(ui);
            }
        })
    });
}

/// Draws the list of packs and the buttons under it at the left of `area`, and returns the rest.
fn sidebar_ui(ui: &mut Ui, actions: &UiActions, library: &Library, area: egui::Rect) -> egui::Rect {
    let (left, right) =
        area.split_left_right_at_x(area.left() + (area.width() * LIST_WIDTH_FRACTION).max(MIN_LIST_WIDTH));
    let footer_height = OPEN_COMMANDS.len() as f32 * (height::LINK + gap::LARGE);
    let (left, footer) = left.split_top_bottom_at_y(left.bottom() - footer_height);
    pack_list_ui(&mut ui.new_child(UiBuilder::new().id_salt("packs").max_rect(left)), actions, library);

    let mut footer = ui.new_child(UiBuilder::new().id_salt("open").max_rect(footer.shrink(gap::SMALL)));
    for command in OPEN_COMMANDS {
        actions.button(command).height(height::LINK).show(&mut footer);
    }
    right.with_min_x(right.left() + gap::LARGE)
}

/// Shows a row that scrolls sideways, with a button that opens other levels and a button for each pack.
/// Returns the area under it.
fn pack_row_ui(ui: &mut Ui, actions: &UiActions, library: &Library) -> egui::Rect {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::GROUP;
        let open = || actions.open(MoreDialog::new("Open", OPEN_COMMANDS));
        Button::new("Open…").symbol("+").on_click(open).show(ui);
        let scroll_area =
            egui::ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        scroll_area.show(ui, |ui| {
            pack_buttons_ui(ui, actions, library, egui::vec2(PHONE_PACK_WIDTH, height::TOUCH))
        });
    });
    ui.available_rect_before_wrap()
}

fn pack_list_ui(ui: &mut Ui, actions: &UiActions, library: &Library) {
    let pack_count = library.packs().filter(|pack| pack.chapter.is_none()).count();
    // The buttons shrink before the list has to scroll.
    let space_per_pack = (ui.available_height() - 2.0 * gap::SMALL) / pack_count as f32;
    let row_height = (space_per_pack - gap::NARROW).floor().clamp(height::SLIM, height::FULL);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = gap::NARROW;
            pack_buttons_ui(ui, actions, library, egui::vec2(ui.available_width(), row_height));
        });
    });
}

/// Shows a button for each pack that is not a chapter, with the number of its levels that are finished.
fn pack_buttons_ui(ui: &mut Ui, actions: &UiActions, library: &Library, size: egui::Vec2) {
    let shown = library.shown_pack().map(|pack| pack.index);
    for pack in library.packs().filter(|pack| pack.chapter.is_none()) {
        let finished = library.levels_of(pack).filter(|level| level.best.is_some()).count();
        let button = Button::new(printable(&pack.name, MAX_SHOWN_PACK_TITLE_CHARS))
            .note(format!("{finished}/{}", pack.levels.len()));
        let is_shown = shown == Some(pack.index);
        let button = button.width(size.x).height(size.y).selected(is_shown);
        let response = button.on_click(|| actions.send(ShowPack(pack.index))).show(ui);
        if is_shown {
            scroll_to_new_selection(ui, egui::Id::new(pack.entity), response.rect.expand(gap::SMALL));
        }
    }
}
