//! The last section of the right panel, with the figures that a designer seldom needs. It starts folded.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::EditorView;
use super::report::idea_ui;
use crate::game::input::UiActions;
use crate::game::ui::{TextStyleExt, gap, link_ui, text};
use crate::wording::{cost_without_idea, distance_in_brief};

const RIVALS_TOOLTIP: &str = "The positions that a player can reach in fewer moves than par. A maze that \
    can be solved by eye has a few dozen. A level that needs an idea has hundreds or thousands.";
const DIFFICULTY_TOOLTIP: &str = "It is higher when the moves that look good lose par, and the moves that \
    keep par look bad. Moves without a choice add nothing.";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DetailsSection>().add_observer(
        |wanted: On<SetDetailsSection>, mut section: ResMut<DetailsSection>| *section = wanted.0,
    );
}

/// Whether the details are shown.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum DetailsSection {
    #[default]
    Folded,
    Unfolded,
}

#[derive(Event)]
struct SetDetailsSection(DetailsSection);

/// Shows the link that folds and unfolds the details, and the details if they are unfolded.
pub fn details_ui(
    ui: &mut Ui,
    actions: &UiActions,
    EditorView { analysis, details, editor, .. }: EditorView,
) {
    let (label, other) = match details {
        DetailsSection::Folded => ("Details", DetailsSection::Unfolded),
        DetailsSection::Unfolded => ("Hide the details", DetailsSection::Folded),
    };
    if link_ui(ui, label).clicked() {
        actions.send(SetDetailsSection(other));
        // The details are below the visible part of the panel in most windows.
        ui.scroll_with_delta(egui::vec2(0.0, -ui.clip_rect().height()));
    }
    if details == DetailsSection::Folded {
        return;
    }
    row_ui(ui, "Rows × columns", &editor.blueprint().board.size().to_string());
    if let (Some(measurements), Some(_)) = (analysis.measurements, analysis.par()) {
        let points = measurements.difficulty.map_or("not measured".to_owned(), |points| points.to_string());
        let rivals = measurements.rivals.map_or("too many to count".to_owned(), |rivals| rivals.to_string());
        row_ui(ui, "Difficulty (?)", &points).on_hover_text(DIFFICULTY_TOOLTIP);
        row_ui(ui, "Rivals (?)", &rivals).on_hover_text(RIVALS_TOOLTIP);
    }
    for &(piece, par) in analysis.solution.iter().flat_map(|solution| &solution.other_piece_pars) {
        row_ui(ui, &format!("Par for a {piece}"), &distance_in_brief(par));
    }
    for (index, idea) in analysis.ideas.iter().flat_map(|ideas| ideas.iter().enumerate()) {
        ui.add_space(gap::GROUP);
        ui.label(format!("Idea {}", index + 1).caption());
        idea_ui(ui, actions, analysis, (index, idea));
        ui.label(cost_without_idea(idea).dim().size(text::NOTE));
    }
}

/// Shows a label on the left and its value on the right. Returns the response of the label, for a tooltip.
fn row_ui(ui: &mut Ui, label: &str, value: &str) -> egui::Response {
    egui::Sides::new().show(ui, |ui| ui.label(label.dim()), |ui| ui.label(value.bold(text::DETAIL))).0
}
