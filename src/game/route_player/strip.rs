//! The strip under a board that has a route player. It has buttons to step and to play, a *chip* (a small
//! button) for each leg of the route, and one button that the feature chooses.
//!
//! All sizes in this file are in points.

use bevy_egui::egui::{Align2, Painter, Rect, Response, Sense, Shape, Stroke, Ui, UiBuilder, Vec2, vec2};
use bevy_egui::egui::{WidgetInfo, WidgetType};

use super::controls::ShowLeg;
use super::state::RoutePlayer;
use crate::art::SpriteKind;
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Button, Illustration, Palette, bold_font, custom_button_ui, for_phone, gap, height, is_phone, radius,
    tag_ui, text, touch_size,
};
use crate::puzzle::{Move, MoveKind, count_paid_moves};
use crate::wording::{direction_words, figure_name};

const PADDING: f32 = gap::GROUP;
/// A strip that is narrower than this has its chips in a row of their own, except on a phone.
const MIN_ONE_ROW_WIDTH: f32 = 700.0;
const ICON_BUTTON_WIDTH: f32 = 34.0;
const FEATURE_BUTTON_WIDTH: f32 = 136.0;
const PHONE_FEATURE_BUTTON_WIDTH: f32 = 76.0;
/// The least and the greatest width of a chip.
const CHIP_WIDTHS: [f32; 2] = [54.0, 64.0];
/// The width of the buttons that lead to the chips for which there is no room.
const PAGE_BUTTON_WIDTH: f32 = 20.0;
const FIGURE_SIDE: f32 = 24.0;
/// Half the length of an icon, and of the arrow on a chip.
const ICON_RADIUS: f32 = 6.0;

impl RoutePlayer {
    /// Returns the button with which the user plays on from the position that is shown.
    pub fn play_from_here_button<'a>(&self, on_click: impl FnOnce() + 'a) -> Button<'a> {
        Button::new("Play from here").enabled(!self.is_won()).on_click(on_click)
    }
}

/// Divides `area` into the part for a board and, under it, the part for its strip.
pub fn split_off_strip(ui: &Ui, area: Rect) -> (Rect, Rect) {
    let row_count = if has_two_rows(ui, area) { 2.0 } else { 1.0 };
    let strip = area.with_min_y(area.bottom() - row_count * (row_height(ui) + PADDING) - PADDING);
    (area.with_max_y(strip.top() - gap::MEDIUM), strip)
}

fn has_two_rows(ui: &Ui, strip: Rect) -> bool {
    strip.width() < MIN_ONE_ROW_WIDTH && !is_phone(ui.ctx())
}

fn row_height(ui: &Ui) -> f32 {
    touch_size(ui, height::COMPACT)
}

/// Draws the strip of `player` in `rect`, which comes from [`split_off_strip`]. `feature_button` is at its
/// right end, and is usually [`RoutePlayer::play_from_here_button`].
pub fn route_strip_ui(
    ui: &mut Ui,
    actions: &UiActions,
    rect: Rect,
    player: &RoutePlayer,
    feature_button: Button,
) {
    ui.painter().rect_filled(rect, radius::PANEL, Palette::of(ui.ctx()).panel);
    let inner = rect.shrink(PADDING);
    let button_row = inner.with_min_y(inner.bottom() - row_height(ui));
    let (play_icon, play_label) = match player.playback {
        Some(_) => (Icon::Pause, "Pause the route"),
        None => (Icon::Play, "Play the route"),
    };
    let mut left = button_row.left();
    for (command, icon, label) in [
        (Command::StepBack, Icon::Previous, "Previous move"),
        (Command::WatchRoutes, play_icon, play_label),
        (Command::StepOn, Icon::Next, "Next move"),
    ] {
        let rect = button_row.with_min_x(left).with_max_x(left + touch_size(ui, ICON_BUTTON_WIDTH));
        let response = icon_button_ui(&mut child_ui(ui, rect), icon, label);
        if response.on_hover_text(actions.with_key(label, command)).clicked() {
            actions.send(command);
        }
        left = rect.right() + gap::SMALL;
    }
    let feature_width = for_phone(ui, PHONE_FEATURE_BUTTON_WIDTH, FEATURE_BUTTON_WIDTH);
    let feature_rect = button_row.with_min_x(button_row.right() - feature_width);
    feature_button.height(row_height(ui)).show(&mut child_ui(ui, feature_rect));
    let chip_row = if has_two_rows(ui, rect) {
        inner.with_max_y(inner.top() + row_height(ui))
    } else {
        let [before, after] = for_phone(ui, [0.0; 2], [gap::MEDIUM, gap::LARGE]);
        button_row.with_min_x(left + before).with_max_x(feature_rect.left() - after)
    };
    chips_ui(&child_ui(ui, chip_row), actions, player);
}

/// Returns a `Ui` that covers `rect`. Its id comes from its place, because a screen can have two strips.
fn child_ui(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt((rect.left() as i32, rect.top() as i32)).max_rect(rect))
}

/// The picture on a button that steps or plays.
#[derive(Clone, Copy)]
enum Icon {
    Previous,
    Play,
    Pause,
    Next,
}

fn icon_button_ui(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    let (palette, response) =
        (Palette::of(ui.ctx()), custom_button_ui(ui, ui.max_rect().size(), label, false));
    let (painter, stroke) = (ui.painter(), Stroke::new(gap::LINE, palette.text));
    painter.rect_filled(response.rect, radius::BUTTON, palette.button_fill(response.hovered()));
    let at = |x: f32, y: f32| response.rect.center() + vec2(x, y) * ICON_RADIUS;
    let bar = |x: f32| Shape::line_segment([at(x, -1.0), at(x, 1.0)], (gap::TIGHT, palette.text));
    painter.add(match icon {
        Icon::Previous => Shape::line(vec![at(0.5, -1.0), at(-0.5, 0.0), at(0.5, 1.0)], stroke),
        Icon::Next => Shape::line(vec![at(-0.5, -1.0), at(0.5, 0.0), at(-0.5, 1.0)], stroke),
        Icon::Play => {
            Shape::convex_polygon(vec![at(-0.7, -1.0), at(1.0, 0.0), at(-0.7, 1.0)], palette.text, stroke)
        }
        Icon::Pause => Shape::Vec(vec![bar(-0.55), bar(0.55)]),
    });
    response
}

/// Fills `ui` with chips. If they do not all fit, it shows the page that has the next leg. The chips change a
/// whole page at a time, so that a click does not move a chip away from the pointer.
fn chips_ui(ui: &Ui, actions: &UiActions, player: &RoutePlayer) {
    let (palette, row, leg_count) = (Palette::of(ui.ctx()), ui.max_rect(), player.legs.len());
    let [min_width, max_width] = CHIP_WIDTHS;
    // A phone has no room for the buttons that turn the page. Stepping turns it too.
    let has_page_buttons = leg_count as f32 * min_width > row.width() && !is_phone(ui.ctx());
    let chips = if has_page_buttons { row.shrink2(vec2(PAGE_BUTTON_WIDTH, 0.0)) } else { row };
    let page_len = ((chips.width() / min_width) as usize).min(leg_count).max(1);
    let first = player.next_leg().min(leg_count.saturating_sub(1)) / page_len * page_len;
    // These buttons do not take the keyboard focus, because the buttons that step already reach every leg.
    let leg_button_ui = |rect: Rect, leg: usize, label: &str| {
        let response = ui.interact(rect, ui.id().with(leg), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        if response.clicked() {
            actions.send(ShowLeg(leg));
        }
        response.on_hover_text(label)
    };
    let earlier = (first.checked_sub(1), row.with_max_x(chips.left()), "Earlier moves");
    let later =
        (Some(first + page_len).filter(|&leg| leg < leg_count), row.with_min_x(chips.right()), "Later moves");
    for (leg, rect, label) in [earlier, later] {
        let Some(leg) = leg.filter(|_| has_page_buttons) else { continue };
        leg_button_ui(rect, leg, label);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "…", bold_font(text::BODY), palette.text);
    }
    let width = (chips.width() / page_len as f32).min(max_width).floor();
    for index in first..leg_count.min(first + page_len) {
        let left = chips.left() + (index - first) as f32 * width;
        let rect = chips.with_min_x(left).with_max_x(left + width - gap::TIGHT);
        let response = leg_button_ui(rect, index, &describe_leg(player, index));
        let fill = if index == player.next_leg() {
            player.colour(palette)
        } else {
            palette.button_fill(response.hovered())
        };
        ui.painter().rect_filled(rect, radius::BUTTON, fill);
        paint_chip(ui.painter(), rect, player, index);
        if let loss @ 1.. = player.legs[index].loss {
            tag_ui(
                ui,
                Align2::RIGHT_CENTER,
                rect.right_top() - vec2(0.0, gap::LINE),
                &format!("+{loss}"),
                text::LEAST,
            );
        }
    }
}

/// Returns two moves of a leg. The leg's direction is from where the first begins to where the second ends.
/// For a leg with a jump, or one that comes back to its first cell, both are its last move.
fn directed_moves(player: &RoutePlayer, index: usize) -> [Move; 2] {
    let moves = &player.moves[player.legs[index].moves.clone()];
    let last = moves[moves.len() - 1];
    let returns_to_its_start = moves[0].origin() == last.target();
    [if last.kind == MoveKind::Jump || returns_to_its_start { last } else { moves[0] }, last]
}

/// Paints a leg's number, figure and direction on its chip.
fn paint_chip(painter: &Painter, rect: Rect, player: &RoutePlayer, index: usize) {
    let (palette, leg, [first, last]) =
        (Palette::of(painter.ctx()), &player.legs[index], directed_moves(player, index));
    let number = leg.number.map(|number| number.to_string()).unwrap_or_default();
    let font = bold_font(if number.len() > 2 { text::LEAST } else { text::SMALL });
    painter.text(rect.left_center() + vec2(gap::SMALL, 0.0), Align2::LEFT_CENTER, number, font, palette.text);

    let arrow_centre = rect.right_center() - vec2(ICON_RADIUS + gap::TIGHT, 0.0);
    let figure_centre = arrow_centre - vec2(ICON_RADIUS + FIGURE_SIDE / 2.0 - gap::LINE, 0.0);
    let sprite = SpriteKind::of_figure(first.figure, first.from.piece);
    sprite.paint(painter, Rect::from_center_size(figure_centre, Vec2::splat(FIGURE_SIDE)));

    let [from, to] = [first.origin(), last.target()].map(|cell| vec2(cell.col.into(), cell.row.into()));
    let (ahead, stroke) = ((to - from).normalized() * ICON_RADIUS, Stroke::new(1.6, palette.text));
    let (tip, wing) = (arrow_centre + ahead, ahead.rot90() * 0.7);
    painter.line_segment([arrow_centre - ahead, tip], stroke);
    painter.line(vec![tip - ahead * 0.7 + wing, tip, tip - ahead * 0.7 - wing], stroke);
}

/// Returns a chip's tooltip, such as "Move 3: the Castle goes left."
fn describe_leg(player: &RoutePlayer, index: usize) -> String {
    let (leg, [first, last]) = (&player.legs[index], directed_moves(player, index));
    let name = match (leg.number, count_paid_moves(&player.moves[leg.moves.clone()])) {
        (None, _) => "A free walk".to_owned(),
        (Some(number), 1) => format!("Move {number}"),
        (Some(number), count) => format!("Moves {number} to {}", number + count - 1),
    };
    let figure = figure_name(first.figure, first.from.piece, &player.level);
    let direction = direction_words(first.origin(), last.target());
    match leg.loss {
        0 => format!("{name}: {figure} goes {direction}."),
        loss => format!("{name}: {figure} goes {direction}. It put you {loss} further from par."),
    }
}
