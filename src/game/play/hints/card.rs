//! The card beside the board that shows a hint, and the Hint button.

use bevy_egui::egui::Ui;

use super::state::{Advice, HintKind, HintRequest};
use super::wording;
use crate::game::input::{Command, UiActions};
use crate::game::play::state::PlayStateItem;
use crate::game::ui::{Button, Palette, TextStyleExt, button_row_ui, card_ui, height, is_phone, text};
use crate::solver::Distance;

/// Draws the hint card. `is_route_secret` says whether to warn before a hint shows the whole route.
pub(in crate::game::play) fn hint_card_ui(
    ui: &mut Ui,
    actions: &UiActions,
    play: &PlayStateItem,
    is_route_secret: bool,
) {
    let (palette, round, hints) = (Palette::of(ui.ctx()), &play.round, &play.hints);
    let is_dead_end = hints.current.is_some_and(|hint| hint.remaining == Distance::NoRoute);
    let (heading, status) = wording::status(round, hints, round.is_par_hidden(actions.settings()));
    let next_kind = hints.next_kind(round.level());
    let advice = wording::advice(round, hints);
    card_ui(ui, if is_dead_end { palette.warning } else { palette.card }, heading, "", |ui| {
        // A phone has no room for both the status and the advice.
        if !status.is_empty() && (advice.is_none() || !is_phone(ui.ctx())) {
            ui.label(status.dim());
        }
        if let Some(advice) = advice {
            ui.label(advice.body());
        }
        if next_kind == Some(HintKind::Route) && is_route_secret {
            ui.label(wording::route_warning().dim().size(text::SMALL));
        }
        let mut buttons = Vec::new();
        if let Some(hint) = hints.current.filter(|hint| hint.rewind_to.is_some()) {
            buttons.push(actions.button(Command::Rewind).label(wording::rewind_label(hint)));
        }
        match (hints.shown_advice(), next_kind) {
            (Some(Advice::Idea(_)), _) => buttons.push(actions.button(Command::ShowIdea).label("Show me")),
            (Some(Advice::Subgoal(_)), Some(HintKind::Subgoal(_))) => {
                buttons.push(
                    Button::new("Skip to the next move").on_click(|| actions.send(HintRequest::SkipToMove)),
                );
            }
            _ => {}
        }
        if hints.shown_advice().is_some() {
            buttons.push(actions.button(Command::HideHints).label("Hide hints"));
        }
        if is_phone(ui.ctx()) && !buttons.is_empty() {
            return button_row_ui(ui, buttons);
        }
        for button in buttons {
            button.height(height::CHOICE).show(ui);
        }
    });
}

/// Returns the Hint button. Its label says what the next press would reveal.
pub(in crate::game::play) fn hint_button<'a>(actions: &'a UiActions, play: &PlayStateItem) -> Button<'a> {
    let next_kind = play.hints.next_kind(play.round.level());
    let label = wording::hint_button_label(next_kind, play.hints.shown_advice());
    actions.button(Command::Hint).label(label).enabled(next_kind.is_some())
}
