//! The panel under the board. It has the title of the open pack, and a card for each of its levels.
//!
//! All sizes in this file are in points.

use bevy_egui::egui::{self, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::card::PackLevelCard;
use super::level_actions::{ActOnLevel, PackLevelAction};
use super::levels::PackLevels;
use crate::game::editor::analysis::DraftAnalysisItem;
use crate::game::editor::{CurrentPack, EditorState};
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Palette, TextStyleExt, gap, height, is_window_narrow, is_window_short, pack_title_with_author,
    scroll_to_new_selection, text,
};
use crate::store::PackListing;

/// The size of a card in a window that is neither narrow nor short.
const LARGE_CARD: egui::Vec2 = vec2(128.0, 100.0);
/// The size of a card in any other window.
const SMALL_CARD: egui::Vec2 = vec2(104.0, 76.0);
const NOTE_LINE_HEIGHT: f32 = 15.0;
/// The edition is left out if the title leaves less room than this.
const MIN_EDITION_WIDTH: f32 = 60.0;
const ADD_BUTTON_WIDTH: f32 = 44.0;
/// The width that a small button has for each letter of its label.
const LETTER_WIDTH: f32 = 6.5;
/// A card that is dragged this near to an end of the panel makes the panel scroll.
const DRAG_SCROLL_MARGIN: f32 = 30.0;
/// How far the panel then scrolls in each frame.
const DRAG_SCROLL_STEP: f32 = 14.0;

/// Draws the panel. While no pack is open, it has only the buttons that make or open one.
pub fn pack_panel_ui(
    ui: &mut Ui,
    actions: &UiActions,
    levels: &PackLevels,
    current: &CurrentPack,
    editor: &EditorState,
    analysis: &DraftAnalysisItem,
) {
    let card_size = if is_window_narrow(ui) || is_window_short(ui) { SMALL_CARD } else { LARGE_CARD };
    let height_below_heading = current.listing().map_or(0.0, |pack| {
        gap::GROUP + card_size.y + if pack.notes.is_empty() { 0.0 } else { NOTE_LINE_HEIGHT }
    });
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(gap::MEDIUM);
    let panel =
        egui::Panel::bottom("pack").exact_size(height::SLIM + height_below_heading + 2.0 * gap::MEDIUM);
    panel.resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(gap::SMALL, 0.0);
        let Some(pack) = current.listing() else { return no_pack_ui(ui, actions) };
        heading_ui(ui, actions, pack, levels.player_count(), !current.deleted.is_empty());
        if !pack.notes.is_empty() {
            ui.add(egui::Label::new(pack.notes.join(" ").dim().size(text::SMALL)).truncate());
        }
        ui.add_space(gap::GROUP);
        let cards =
            Vec::from_iter(levels.iter().map(|level| PackLevelCard::new(&level, current, editor, analysis)));
        ui.style_mut().always_scroll_the_only_direction = true;
        let scroll_area = egui::ScrollArea::horizontal().id_salt(&pack.id).auto_shrink(false);
        scroll_area.show(ui, |ui| cards_ui(ui, actions, &cards, card_size));
    });
}

fn no_pack_ui(ui: &mut Ui, actions: &UiActions) {
    let note_ui = |ui: &mut Ui| ui.label("A pack holds levels to share.".dim().size(text::NOTE));
    egui::Sides::new().height(height::SLIM).shrink_left().truncate().show(ui, note_ui, |ui| {
        for command in [Command::OpenPack, Command::NewPack] {
            small_button_ui(ui, actions, command, command.label());
        }
    });
}

/// Draws a small button for `command`. A double click counts as one press, because otherwise it could restore
/// two levels.
fn small_button_ui(ui: &mut Ui, actions: &UiActions, command: Command, label: &str) {
    let width = label.chars().count() as f32 * LETTER_WIDTH + gap::SECTION;
    let button = actions.button(command).label(label).key("").width(width).height(height::SLIM);
    button.ignore_double_click().show(ui).on_hover_text(actions.tooltip(command));
}

/// Draws the pack's title and edition, or its error, with the buttons on the right. `player_count` is how
/// many players have replied, and `can_restore` adds "Undo delete".
fn heading_ui(ui: &mut Ui, actions: &UiActions, pack: &PackListing, player_count: usize, can_restore: bool) {
    let title = match &pack.error {
        Some(error) => error.cause().bold(text::NOTE).color(Palette::of(ui.ctx()).accent),
        None => pack_title_with_author(&pack.name, &pack.author).bold(text::DETAIL),
    };
    let title_ui = |ui: &mut Ui| {
        let title = ui.add(egui::Label::new(title).sense(Sense::CLICK));
        if title.on_hover_text(actions.tooltip(Command::PackDetails)).clicked() {
            actions.send(Command::PackDetails);
        }
        if let Some(edition) = pack.edition.filter(|_| ui.available_width() >= MIN_EDITION_WIDTH) {
            let edition = if is_window_narrow(ui) {
                format!("edition {}", edition.number)
            } else {
                edition.to_string()
            };
            ui.add_space(gap::SMALL);
            ui.label(edition.dim().size(text::NOTE));
        }
    };
    egui::Sides::new().height(height::SLIM).shrink_left().truncate().show(ui, title_ui, |ui| {
        small_button_ui(ui, actions, Command::SharePack, Command::SharePack.label());
        let replies =
            if player_count == 0 { "Replies".to_owned() } else { format!("Replies {player_count}") };
        small_button_ui(ui, actions, Command::ShowReplies, &replies);
        // The buttons are laid out from the right, so this one appears without moving any other.
        if can_restore {
            small_button_ui(ui, actions, Command::RestoreLevel, "Undo delete");
        }
    });
}

/// Draws the cards and the "+" button. A click opens a level, a drag moves it in the pack's order, and a
/// right click shows a menu. `size` is the size of one card.
fn cards_ui(ui: &mut Ui, actions: &UiActions, cards: &[PackLevelCard], size: egui::Vec2) {
    let pitch = size.x + gap::GROUP;
    let whole_size = vec2(pitch * cards.len() as f32 + ADD_BUTTON_WIDTH, size.y);
    let (all, _) = ui.allocate_exact_size(whole_size, Sense::hover());
    let slot = |index: usize| Rect::from_min_size(all.min + vec2(pitch * index as f32, 0.0), size);

    let add = slot(cards.len()).with_max_x(all.right());
    let button = actions.button(Command::New).label("+").key("").accessible_label("New level".to_owned());
    let add_ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("add").max_rect(add));
    button.height(size.y).show(add_ui).on_hover_text(actions.tooltip(Command::New));

    let last_saved = cards.iter().rposition(|card| card.entry.file().is_some()).unwrap_or(0);
    for (index, card) in cards.iter().enumerate() {
        let response = ui.interact(slot(index), ui.id().with(card.entry), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, card.description()));
        if ui.is_rect_visible(response.rect) {
            card.paint(ui.painter(), response.rect, response.hovered());
        }
        if card.is_open {
            let with_next = response.rect.with_max_x(response.rect.right() + ADD_BUTTON_WIDTH + gap::GROUP);
            // The width is in the id, so that the card also comes back into view after the window is resized.
            scroll_to_new_selection(ui, response.id.with(ui.clip_rect().width() as i32), with_next);
        }
        let act = |action| actions.send(ActOnLevel(card.entry.clone(), action));
        let is_dragged_or_dropped = response.dragged() || response.drag_stopped();
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_dragged_or_dropped) {
            let target = (((pointer.x - all.left()) / pitch) as usize).min(last_saved);
            if response.dragged() {
                let edge = if target > index { slot(target + 1) } else { slot(target) };
                let edge = edge.translate(vec2(-gap::GROUP / 2.0, 0.0));
                dragged_card_ui(ui, card, Rect::from_center_size(pointer, size), edge);
            } else if target != index {
                act(PackLevelAction::MoveTo(target));
            }
        } else if response.clicked() && !card.is_open {
            act(PackLevelAction::Open);
        }
        response.context_menu(|ui| {
            use PackLevelAction::{AskForName, Delete, Duplicate};
            for (label, action) in [("Duplicate", Duplicate), ("Rename…", AskForName), ("Delete", Delete)] {
                if ui.button(label).clicked() {
                    act(action);
                }
            }
        });
        if !response.context_menu_opened() {
            response.on_hover_text(card.description());
        }
    }
}

/// Draws a dragged card at the pointer, and a line at the left of `edge`, where the card would be dropped.
fn dragged_card_ui(ui: &Ui, card: &PackLevelCard, at: Rect, edge: Rect) {
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "dragged card".into()));
    card.paint(&painter, at.translate(vec2(0.0, -at.height() / 2.0)), true);
    painter.line_segment([edge.left_top(), edge.left_bottom()], (gap::SMALL, Palette::of(ui.ctx()).accent));
    let inner_range = ui.clip_rect().x_range().shrink(DRAG_SCROLL_MARGIN);
    if !inner_range.contains(at.center().x) {
        let step = vec2(DRAG_SCROLL_STEP * (inner_range.center() - at.center().x).signum(), 0.0);
        ui.scroll_with_delta_animation(step, egui::style::ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}
