//! The one card beside the board that says what matters now.

use bevy_egui::egui::{self, Ui};

use super::state::{HintLevel, SteeringItem};
use super::wording::wording;
use crate::art::SpriteKind;
use crate::game::input::{Command, UiActions};
use crate::game::nav::SPOILER_WARNING;
use crate::game::round::RoundItem;
use crate::game::ui::{Palette, TextStyleExt, card_ui, gap, height, panel_frame, text};
use crate::puzzle::{Figure, Move, Piece, TileKind};
use crate::solver::Hint;

const PIECE_PICTURE_SIZE: f32 = 40.0;

pub(super) fn status_card_ui(
    ui: &mut Ui,
    menu: &UiActions,
    round: &RoundItem,
    steering: &SteeringItem,
    is_secret: bool,
) {
    let (palette, stance) = (Palette::of(ui.ctx()), steering.stance(round.attempt));
    let warns = menu.settings().warn_of_dead_ends && round.is_dead_end();
    if let Some(refusal) = steering.refusal() {
        card_ui(ui, palette.warning, "Not there", &refusal.to_string(), |_| {});
    }
    if let Some(slide) = stance.pending_stop() {
        return pending_stop_card_ui(ui, menu, slide);
    }
    match (steering.hint, steering.hint_level.copied().or(warns.then_some(HintLevel::Status))) {
        (Some(hint), Some(rung)) => hint_card_ui(ui, menu, round, steering, hint, rung, is_secret),
        (None, Some(_)) => card_ui(ui, palette.card, "Thinking…", "", |_| {}),
        _ if round.attempt.is_won() && round.par().is_none() => {
            card_ui(ui, palette.card, "Working out par…", "", |_| {})
        }
        _ if round.attempt.is_won() || steering.refusal().is_some() => {}
        _ if steering.aim().is_some() => {
            let [confirm, back] = [Command::Confirm, Command::Back].map(|command| menu.key_label(command));
            card_ui(
                ui,
                palette.panel,
                "Aiming",
                &format!("Move the ring, then press {confirm}. {back} cancels."),
                |_| {},
            );
        }
        _ => _ = panel_frame(ui).show(ui, |ui| chosen_figure_ui(ui, menu, round, steering)),
    }
}

fn pending_stop_card_ui(ui: &mut Ui, menu: &UiActions, slide: Move) {
    let heading = match slide.to.piece {
        piece if piece != slide.from.piece => format!("Stop to become a {piece}"),
        _ => "Stop to pull the lever".to_owned(),
    };
    let text = format!(
        "Press {} or turn, and it acts. Slide on, and it does nothing.",
        menu.key_label(Command::Confirm)
    );
    card_ui(ui, Palette::of(ui.ctx()).card, &heading, &text, |_| {});
}

fn hint_card_ui(
    ui: &mut Ui,
    menu: &UiActions,
    round: &RoundItem,
    steering: &SteeringItem,
    hint: &Hint,
    rung: HintLevel,
    is_secret: bool,
) {
    let (palette, can_win) = (Palette::of(ui.ctx()), hint.remaining_cost.is_some());
    let (heading, text) = wording(round, hint, steering.hint_idea, rung);
    card_ui(ui, if can_win { palette.card } else { palette.warning }, &heading, text.trim(), |ui| {
        if rung == HintLevel::Cell && can_win && is_secret {
            ui.label(
                format!("The next hint shows the whole route. {SPOILER_WARNING}").body().size(text::SMALL),
            );
        }
        if hint.rewind_to.is_some() {
            let label = if can_win { "Rewind to par" } else { "Undo the dead end" };
            menu.button(Command::Rewind).label(label).height(height::COMPACT).show(ui);
        }
    });
}

fn chosen_figure_ui(ui: &mut Ui, menu: &UiActions, round: &RoundItem, steering: &SteeringItem) {
    let piece = round.attempt.position().piece;
    let (name, rule) = match steering.figure() {
        Figure::Hero => (piece.name(), piece.rule_text()),
        Figure::Companion(_) => ("Companion", Figure::COMPANION_RULE),
    };
    ui.set_width(ui.available_width());
    ui.horizontal(|ui| {
        let (square, _) = ui.allocate_exact_size(egui::Vec2::splat(PIECE_PICTURE_SIZE), egui::Sense::hover());
        SpriteKind::of_figure(steering.figure(), piece).paint_on_floor(ui.painter(), square);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = gap::LINE;
            ui.label(name.bold(text::BODY));
            ui.add(egui::Label::new(rule.dim().size(text::NOTE)).wrap());
        });
    });
    let instructions = instructions(menu, round, steering);
    if !instructions.is_empty() {
        ui.label(instructions.dim().size(text::NOTE));
    }
}

/// What to do with the controls.
fn instructions(menu: &UiActions, round: &RoundItem, steering: &SteeringItem) -> String {
    let (level, is_fresh, confirm) =
        (round.level(), round.attempt.route().is_empty(), menu.key_label(Command::Confirm));
    if steering.stance(round.attempt).extension_direction().is_some() {
        return format!("Going on, or back, is all one move. {confirm} ends it here.");
    }
    let mut lines = Vec::new();
    if steering.clickable_cells.is_some_and(|reach| reach.is_empty()) {
        lines.push("This figure has no move. Try one to see why.".to_owned());
    } else if round.attempt.position().piece_of(steering.figure()) == Piece::Wizard {
        lines.push(format!("Click a dot to walk, or a diamond to walk and jump. With keys, {confirm} aims."));
    } else if is_fresh {
        lines.push("Click a dot, or use the arrows. With Shift they go all the way.".to_owned());
    }
    if is_fresh && level.has_companions() {
        lines.push(format!("To choose a figure, click it or press {}.", menu.key_label(Command::NextFigure)));
    }
    if is_fresh && level.has_tile_kind(TileKind::Sentry) {
        lines.push("The hero may not stop on a hatched cell.".to_owned());
    }
    lines.join(" ")
}
