//! The list of suggestions in the right panel.

use bevy_egui::egui::{self, FontId, StrokeKind, Ui, vec2};

use super::{AIMS, ChooseSuggestion, SearchEnded, StopSearch, Suggestions};
use crate::game::editor::state::EditorState;
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Palette, TextStyleExt, bold_font, checkbox_ui, custom_button_ui, gap, height, link_ui, paint_text,
    radius, text,
};
use crate::generator::{Aim, Suggestion, edits_in_words, why_no_suggestions};
use crate::text::count_with_noun;
use crate::wording::best_routes_in_brief;

/// The height of an entry, which has two lines, in points.
const ENTRY_HEIGHT: f32 = 44.0;

const KEEP_ROUTE_TOOLTIP: &str = "Suggest only edits after which your route still wins, and falls no \
    further behind par. Par then cannot rise above its score.";

/// Shows the checkbox that makes suggestions keep the intended route (the designer's own solution). It is
/// disabled while the draft has no such route.
pub fn keep_route_checkbox_ui(ui: &mut Ui, actions: &UiActions, editor: &EditorState) {
    let has_route = !editor.blueprint().intended.is_empty();
    ui.add_enabled_ui(has_route, |ui| {
        let response = checkbox_ui(ui, Command::KeepMyRoute.label(), &mut (editor.keeps_route && has_route));
        if response.on_hover_text(KEEP_ROUTE_TOOLTIP).clicked() {
            actions.send(Command::KeepMyRoute);
        }
    });
}

/// Shows the aim, the state of the search, and an entry for each suggestion. `ended` is `None` while the
/// search runs.
pub fn suggestions_ui(
    ui: &mut Ui,
    actions: &UiActions,
    editor: &EditorState,
    (suggestions, ended): (&Suggestions, Option<&SearchEnded>),
) {
    let request = &suggestions.request;
    let aim_command = AIMS.into_iter().find(|&(aim, _)| aim == request.aim).map(|(_, command)| command);
    ui.label(aim_command.map_or("", Command::label).caption());
    keep_route_checkbox_ui(ui, actions, editor);
    let place = if request.area.is_some() { " in the selection" } else { "" };
    let status = match ended {
        None => format!("Searching{place}…"),
        Some(SearchEnded(Ok(()))) => count_with_noun(suggestions.found.len(), "suggestion") + place,
        Some(&SearchEnded(Err(reason))) => {
            ui.label(why_no_suggestions(reason, request));
            return;
        }
    };
    let status_ui = |ui: &mut Ui| ui.label(status.dim().size(text::NOTE));
    egui::Sides::new().height(height::SLIM).shrink_left().truncate().show(ui, status_ui, |ui| {
        if ended.is_none() && link_ui(ui, "Stop").clicked() {
            actions.send(StopSearch);
        }
    });
    for (index, suggestion) in suggestions.found.iter().enumerate() {
        let edits = format!("{}. {}", index + 1, edits_in_words(&suggestion.edits));
        if entry_ui(ui, edits, result_in_words(suggestions, suggestion), index == suggestions.chosen)
            .clicked()
        {
            actions.send(ChooseSuggestion(index));
        }
    }
}

/// Returns the par after `suggestion`, and the figure that matters most for the aim.
fn result_in_words(suggestions: &Suggestions, suggestion: &Suggestion) -> String {
    let figure = match (suggestions.request.aim, suggestions.before.difficulty.zip(suggestion.difficulty)) {
        (Aim::Harder, Some((before, after))) if after.points() > before.points() => {
            format!("difficulty {} → {}", before.points(), after.points())
        }
        (Aim::Harder, Some(_)) => "a little harder".to_owned(),
        _ => best_routes_in_brief(suggestion.best_routes),
    };
    format!("par {} · {figure}", suggestion.par)
}

/// Shows one suggestion: its edits, and under them what the level would then be like.
fn entry_ui(ui: &mut Ui, edits: String, result: String, is_chosen: bool) -> egui::Response {
    let label = format!("{edits}\n{result}");
    let response = custom_button_ui(ui, vec2(ui.available_width(), ENTRY_HEIGHT), &label, false);

    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    painter.rect_filled(response.rect, radius::BUTTON, palette.button_fill(response.hovered()));
    if is_chosen {
        painter.rect_stroke(response.rect, radius::BUTTON, (gap::LINE, palette.accent), StrokeKind::Inside);
    }
    let inner = response.rect.shrink2(vec2(gap::MEDIUM, gap::GROUP));
    let (first_line, second_line) = inner.split_top_bottom_at_fraction(0.55);
    paint_text(painter, edits, bold_font(text::NOTE), palette.text, first_line, 1);
    paint_text(painter, result, FontId::proportional(text::SMALL), palette.dim_text, second_line, 1);
    response.on_hover_text(label)
}
