//! The card beside the board, which shows what matters most at the moment: the question whether to stop on a
//! lever or shrine, a hint, or else how the chosen figure moves. If a move was just refused, a card with the
//! reason comes first.

use bevy_egui::egui::{self, Ui};

use super::hints::hint_card_ui;
use super::lessons::lesson_sentence;
use super::state::PlayStateItem;
use crate::art::SpriteKind;
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    MAX_SHOWN_TEACHING_CHARS, Palette, TextStyleExt, card_ui, gap, is_phone, panel_frame, text,
};
use crate::puzzle::{Figure, Piece};
use crate::text::printable;

const PIECE_PICTURE_SIZE: f32 = 40.0;

/// Draws the status card. `is_route_secret` says whether to warn before a hint shows the whole route.
pub(super) fn status_card_ui(ui: &mut Ui, actions: &UiActions, play: &PlayStateItem, is_route_secret: bool) {
    let (palette, is_won) = (Palette::of(ui.ctx()), play.round.attempt.is_won());
    let [confirm, back] = [Command::Confirm, Command::Back].map(|command| actions.key_label(command));
    if let Some(refusal) = play.refusal() {
        card_ui(ui, palette.warning, "Not there", &refusal.to_string(), |_| {});
    }
    if let Some(slide) = play.arrow_keys().pending_stop() {
        let heading = match slide.to.piece {
            piece if piece != slide.from.piece => format!("Stop to become a {piece}"),
            _ => "Stop to pull the lever".to_owned(),
        };
        let text = format!("Press {confirm} or turn, and it acts. Slide on, and it does nothing.");
        card_ui(ui, palette.card, &heading, &text, |_| {});
    } else if play.is_placing_ghost {
        let text = if actions.is_touch() {
            "A ghost helps you to plan. Tap a cell.".to_owned()
        } else {
            format!(
                "A ghost helps you to plan. Click a cell, or use the arrows and {confirm}. A right click \
                 works at any time."
            )
        };
        card_ui(ui, palette.panel, "Place or remove a ghost", &text, |_| {});
    } else if play.hints.is_card_shown(&play.round, actions.settings().warn_of_dead_ends) {
        hint_card_ui(ui, actions, play, is_route_secret);
    } else if is_won && play.round.is_waiting_for_par() {
        card_ui(ui, palette.card, "Working out par…", "", |_| {});
    } else if !is_won && play.refusal().is_none() {
        if play.aim().is_some() && !actions.is_touch() {
            let text = format!("Move the ring, then press {confirm}. {back} cancels.");
            card_ui(ui, palette.panel, "Aiming", &text, |_| {});
        } else if is_phone(ui.ctx()) {
            panel_frame(ui).inner_margin(gap::WIDE).show(ui, |ui| phone_advice_ui(ui, actions, play));
        } else {
            panel_frame(ui).show(ui, |ui| chosen_figure_ui(ui, actions, play));
        }
    }
}

/// Draws what a phone has no room for elsewhere: the level's teaching text and the lesson. The controls
/// follow, or else how the chosen figure moves.
fn phone_advice_ui(ui: &mut Ui, actions: &UiActions, play: &PlayStateItem) {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    let teaching = printable(&play.round.level().blueprint().teaching, MAX_SHOWN_TEACHING_CHARS);
    if !teaching.is_empty() {
        ui.label(teaching.body().size(text::DETAIL));
    }
    if let Some(example) = play.lesson.and_then(|lesson| lesson.0) {
        let lesson = lesson_sentence(example, actions.is_touch());
        ui.label(lesson.bold(text::NOTE).color(Palette::of(ui.ctx()).accent));
    }
    let instructions = Some(instructions(play, actions)).filter(|instructions| !instructions.is_empty());
    let (name, rule) = name_and_rule(play);
    ui.label(instructions.unwrap_or_else(|| format!("{name}: {rule}")).dim().size(text::NOTE));
}

/// Returns the name of the chosen figure, and how it moves.
fn name_and_rule(play: &PlayStateItem) -> (&'static str, &'static str) {
    match play.figure() {
        Figure::Hero => (play.piece().name(), play.piece().rule_text()),
        Figure::Companion(_) => ("Companion", Figure::COMPANION_RULE),
    }
}

/// Draws the chosen figure's picture and name, how it moves, and which controls to use.
fn chosen_figure_ui(ui: &mut Ui, actions: &UiActions, play: &PlayStateItem) {
    let piece = play.round.attempt.position().piece;
    let (name, rule) = name_and_rule(play);
    ui.set_width(ui.available_width());
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(PIECE_PICTURE_SIZE), egui::Sense::hover());
        SpriteKind::of_figure(play.figure(), piece).paint_on_floor(ui.painter(), rect);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = gap::LINE;
            ui.label(name.bold(text::BODY));
            ui.add(egui::Label::new(rule.dim().size(text::NOTE)).wrap());
        });
    });
    let instructions = instructions(play, actions);
    if !instructions.is_empty() {
        ui.label(instructions.dim().size(text::NOTE));
    }
}

/// Returns the sentences that explain the controls in the current position. There may be none.
fn instructions(play: &PlayStateItem, actions: &UiActions) -> String {
    let (level, is_at_start) = (play.round.level(), play.round.attempt.route().is_empty());
    let [confirm, next_figure] = [Command::Confirm, Command::NextFigure].map(|key| actions.key_label(key));
    if play.arrow_keys().extension_direction().is_some() {
        return format!("Going on, or back, is all one move. {confirm} ends it here.");
    }
    let has_no_move = play.clickable_cells.is_some_and(|clickable| clickable.is_empty());
    let no_move = "This figure has no move. Try one to see why.";
    if actions.is_touch() {
        return if has_no_move { no_move } else { touch_instructions(play) }.to_owned();
    }
    let mut lines = Vec::new();
    if has_no_move {
        lines.push(no_move.to_owned());
    } else if play.piece() == Piece::Wizard {
        lines.push(format!("Click a dot to walk, or a diamond to walk and jump. With keys, {confirm} aims."));
    } else if is_at_start {
        lines.push("Click a dot, or use the arrows. With Shift they go all the way.".to_owned());
    }
    if is_at_start && level.has_companions() {
        lines.push(format!("To choose a figure, click it or press {next_figure}."));
    }
    lines.join(" ")
}

/// Returns the sentence that explains the controls on a touch screen, which may be empty.
fn touch_instructions(play: &PlayStateItem) -> &'static str {
    match play.piece() {
        Piece::Wizard => "Tap a dot to walk, or a diamond to walk and jump.",
        _ if !play.round.attempt.route().is_empty() => "",
        _ if play.round.level().has_companions() => "Swipe any figure to move it, or tap it and then a dot.",
        Piece::Castle => "Tap a dot, or swipe the Castle to slide it all the way.",
        Piece::Footman => "Tap a dot, or swipe the Footman to take one step.",
    }
}
