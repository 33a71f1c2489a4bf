//! The pack panel under the board. It has a card for each level, and above the cards a graph
//! of their difficulty.

use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::card::PackLevelCard;
use super::level_actions::{ChangePackLevel, PackLevelAction};
use super::levels::PackLevels;
use crate::game::editor::analysis::DraftAnalysisItem;
use crate::game::editor::{CurrentPack, EditorAction, EditorState};
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Button, Palette, TextStyleExt, for_window_width, gap, height, is_window_narrow, pack_title_with_author,
    scroll_to_new_selection, text,
};
use crate::solver::analysis::DifficultyBand;
use crate::store::{FileId, PackListing};

/// The size of a card in a narrow window, and in a wide one.
const CARD_SIZES: [egui::Vec2; 2] = [vec2(100.0, 84.0), vec2(116.0, 96.0)];
/// The height of the graph of difficulty. All sizes in this file are in egui points.
const CURVE_HEIGHT: f32 = 40.0;
const NOTE_LINE_HEIGHT: f32 = 15.0;
/// The radius of a level's dot in the graph.
const DOT_RADIUS: f32 = 3.5;
const SCROLL_BAR_HEIGHT: f32 = 8.0;
const ADD_BUTTON_WIDTH: f32 = 44.0;
/// The width that a small button has for each letter of its label.
const LETTER_WIDTH: f32 = 7.0;
/// A card that is dragged this near to an end of the panel makes the panel scroll.
const DRAG_SCROLL_MARGIN: f32 = 30.0;
/// How far the panel then scrolls in each frame.
const DRAG_SCROLL_STEP: f32 = 14.0;

/// Draws the buttons that take the panel's place while no pack is open.
pub fn no_pack_buttons_ui(ui: &mut Ui, actions: &UiActions) {
    ui.spacing_mut().item_spacing.x = gap::SMALL;
    for command in [Command::OpenPack, Command::NewPack] {
        small_button_ui(ui, actions, command, command.label());
    }
}

/// Draws the panel, if a pack is open.
pub fn pack_panel_ui(
    ui: &mut Ui,
    actions: &UiActions,
    levels: &PackLevels,
    current: &CurrentPack,
    editor: &EditorState,
    analysis: &DraftAnalysisItem,
) {
    let Some(pack) = current.listing() else { return };
    let mut cards: Vec<PackLevelCard> =
        levels.iter().map(|level| PackLevelCard::from_pack_level(&level, editor, analysis)).collect();
    // The open level gets a card at the end if saving it would add it to the pack.
    let is_unlisted = |file: &FileId| {
        file.is_in(&pack.id) && file.has_level_extension() && pack.position_of(file).is_none()
    };
    if editor.file().id.as_ref().is_none_or(is_unlisted) {
        cards.push(PackLevelCard::from_draft(editor, analysis));
    }
    let (palette, size) = (Palette::of(ui.ctx()), for_window_width(ui, CARD_SIZES));
    let frame = egui::Frame::new().fill(palette.panel).inner_margin(gap::MEDIUM);
    let note_height = if pack.notes.is_empty() { 0.0 } else { NOTE_LINE_HEIGHT };
    let panel_height =
        note_height + height::SLIM + CURVE_HEIGHT + size.y + SCROLL_BAR_HEIGHT + 2.0 * gap::MEDIUM;
    let panel = egui::Panel::bottom("pack").exact_size(panel_height).resizable(false);
    panel.show_separator_line(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(gap::SMALL, 0.0);
        ui.style_mut().always_scroll_the_only_direction = true;
        heading_ui(ui, actions, pack, !current.deleted.is_empty());
        if !pack.notes.is_empty() {
            let notes = pack.notes.join(" ").dim().size(text::SMALL);
            ui.add(egui::Label::new(notes).truncate());
        }
        let scroll_area = egui::ScrollArea::horizontal().id_salt(&pack.id).auto_shrink(false);
        scroll_area.show(ui, |ui| cards_ui(ui, actions, &cards, size));
    });
}

/// Draws a small button for `command`. A double click counts as one press, because otherwise it could delete
/// two levels.
fn small_button_ui(ui: &mut Ui, actions: &UiActions, command: Command, label: &str) {
    let width = label.chars().count() as f32 * LETTER_WIDTH + gap::SECTION;
    let button = Button::new(label).width(width).height(height::SLIM).selected(command == Command::SharePack);
    let response =
        button.show(ui).on_hover_text(format!("{} ({})", command.label(), actions.key_label(command)));
    if response.clicked() && !response.double_clicked() && !response.triple_clicked() {
        actions.send(command);
    }
}

/// Draws the pack's title, or its error, with the buttons on the right. `can_restore` adds "Undo delete".
fn heading_ui(ui: &mut Ui, actions: &UiActions, pack: &PackListing, can_restore: bool) {
    let title = match &pack.error {
        Some(error) => error.cause().bold(text::NOTE).color(Palette::of(ui.ctx()).accent),
        None => pack_title_with_author(&pack.name, &pack.author).bold(text::DETAIL),
    };
    let mut buttons = vec![(Command::SharePack, "Share pack"), (Command::ShowReplies, "Replies")];
    if !is_window_narrow(ui) {
        let commands = [Command::DeleteLevel, Command::RenameLevel, Command::DuplicateLevel];
        buttons.extend(commands.map(|command| (command, command.label())));
    }
    // The buttons are laid out from the right, so this one appears without moving any other.
    buttons.extend(can_restore.then_some((Command::RestoreLevel, "Undo delete")));
    let title_ui = |ui: &mut Ui| ui.add(egui::Label::new(title).sense(Sense::CLICK));
    let sides = egui::Sides::new().height(height::SLIM).shrink_left().truncate();
    let (title, ()) = sides.show(ui, title_ui, |ui| {
        for (command, label) in buttons {
            small_button_ui(ui, actions, command, label);
        }
    });
    if title.on_hover_text(Command::PackDetails.label()).clicked() {
        actions.send(Command::PackDetails);
    }
}

/// Draws the graph, the cards and the "+" button. A click opens a level, a drag moves it in the pack's order,
/// and a right click shows a menu. `size` is the size of one card.
fn cards_ui(ui: &mut Ui, actions: &UiActions, cards: &[PackLevelCard], size: egui::Vec2) {
    let pitch = size.x + gap::GROUP;
    let whole_size = vec2(pitch * cards.len() as f32 + ADD_BUTTON_WIDTH, CURVE_HEIGHT + size.y);
    let (all, _) = ui.allocate_exact_size(whole_size, Sense::hover());
    let slot = |index: usize| Rect::from_min_size(all.min + vec2(pitch * index as f32, CURVE_HEIGHT), size);
    let curve_area = all.with_max_y(all.top() + CURVE_HEIGHT);
    paint_difficulty_curve(ui.painter(), cards, curve_area, |index| slot(index).center().x);

    let add = slot(cards.len()).with_max_x(all.right());
    let button = actions.button(Command::New).label("+").key("").accessible_label("New level".to_owned());
    let add_ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("add").max_rect(add));
    let tooltip = format!("New level ({})", actions.key_label(Command::New));
    button.height(size.y).show(add_ui).on_hover_text(tooltip);

    let saved = cards.iter().filter(|card| card.file.is_some()).count();
    for (index, card) in cards.iter().enumerate() {
        let response = ui.interact(slot(index), ui.id().with(card.file), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, card.description()));
        if ui.is_rect_visible(response.rect) {
            card.paint(ui.painter(), response.rect, index + 1, response.hovered());
        }
        if card.is_open {
            let with_next = response.rect.with_max_x(response.rect.right() + ADD_BUTTON_WIDTH + gap::GROUP);
            scroll_to_new_selection(ui, response.id, with_next);
        }
        let Some(file) = card.file else { continue };
        let change = |action| actions.send(ChangePackLevel(file.clone(), action));
        let is_dragged_or_dropped = response.dragged() || response.drag_stopped();
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_dragged_or_dropped) {
            let target = (((pointer.x - all.left()) / pitch) as usize).min(saved - 1);
            if response.dragged() {
                let edge = if target > index { slot(target + 1) } else { slot(target) };
                let edge = edge.translate(vec2(-gap::GROUP / 2.0, 0.0));
                dragged_card_ui(ui, card, index + 1, Rect::from_center_size(pointer, size), edge);
            } else if target != index {
                change(PackLevelAction::MoveTo(target));
            }
        } else if response.clicked() && !card.is_open {
            actions.send(EditorAction::open(file.clone()));
        }
        response.context_menu(|ui| {
            use PackLevelAction::{AskForName, Delete, Duplicate};
            for (label, action) in [("Duplicate", Duplicate), ("Rename…", AskForName), ("Delete", Delete)] {
                if ui.button(label).clicked() {
                    change(action);
                }
            }
        });
        if !response.context_menu_opened() {
            response.on_hover_text(card.description());
        }
    }
}

/// Draws a dragged card at the pointer, and a line at the left of `edge`, where the card would be dropped.
fn dragged_card_ui(ui: &Ui, card: &PackLevelCard, number: usize, at: Rect, edge: Rect) {
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "dragged card".into()));
    card.paint(&painter, at.translate(vec2(0.0, -at.height() / 2.0)), number, true);
    painter.line_segment([edge.left_top(), edge.left_bottom()], (gap::SMALL, Palette::of(ui.ctx()).accent));
    let inner_range = ui.clip_rect().x_range().shrink(DRAG_SCROLL_MARGIN);
    if !inner_range.contains(at.center().x) {
        let step = vec2(DRAG_SCROLL_STEP * (inner_range.center() - at.center().x).signum(), 0.0);
        ui.scroll_with_delta_animation(step, egui::style::ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}

/// Paints the graph of difficulty. `middle_of` returns the x coordinate of the card at an index.
fn paint_difficulty_curve(
    painter: &Painter,
    cards: &[PackLevelCard],
    area: Rect,
    middle_of: impl Fn(usize) -> f32,
) {
    let (palette, area) = (Palette::of(painter.ctx()), area.shrink2(vec2(0.0, gap::MEDIUM)));
    let rated = || {
        cards.iter().enumerate().filter_map(|(index, card)| Some((index, card, card.difficulty?.points())))
    };
    let font = FontId::proportional(text::LEAST);
    painter.text(area.left_center(), Align2::LEFT_CENTER, "difficulty", font.clone(), palette.dim_text);
    // The scale has a minimum, so that a pack of very easy levels does not look steep.
    let top = rated().map(|(.., points)| points).fold(*DifficultyBand::Easy.points().start(), u32::max);
    let at = |index, points: u32| {
        Pos2::new(middle_of(index), area.bottom() - area.height() * points as f32 / top as f32)
    };
    painter.line(rated().map(|(index, _, points)| at(index, points)).collect(), (gap::LINE, palette.best));
    for (index, card, points) in rated() {
        let (dot, colour) = (at(index, points), if card.is_open { palette.accent } else { palette.text });
        painter.vline(dot.x, dot.y..=area.bottom() + gap::MEDIUM, (gap::THIN_LINE, palette.hovered));
        painter.circle_filled(dot, DOT_RADIUS, colour);
        let label = painter.layout_no_wrap(points.to_string(), font.clone(), colour);
        let label_rect =
            Align2::LEFT_CENTER.anchor_size(dot + vec2(DOT_RADIUS + gap::LINE, 0.0), label.size());
        painter.rect_filled(label_rect, gap::LINE, palette.panel);
        painter.galley(label_rect.min, label, colour);
    }
}
