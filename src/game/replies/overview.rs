//! The first replies screen, which has a row for each level or a row for each player.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, ScrollArea, Ui};

use super::level_row::{HEADINGS_HEIGHT, level_row_ui, paint_headings};
use super::players::players_ui;
use super::state::{OpenLevelReplies, OverviewTab, RepliesState};
use super::wording;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::ui::{
    Button, Palette, TextStyleExt, UiLayer, focus_margin_ui, gap, height, page_ui, panel_frame, text,
};
use crate::text::{count_with_noun, short_name};

/// The widths of a tab and of the button that pastes a reply, in points.
const TAB_WIDTH: f32 = 110.0;
const PASTE_BUTTON_WIDTH: f32 = 190.0;
const NO_REPLIES_TEXT: &str =
    "No replies yet. When a friend has played, “Reply” in their library copies a code. Paste it here.";

pub(super) fn plugin(app: &mut App) {
    let system = overview_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Replies));
    app.add_systems(EguiPrimaryContextPass, system);
}

fn overview_screen_ui(mut gui: Gui, state: Single<&RepliesState>) {
    let pack = &state.sources.pack;
    let title = format!("Replies to {}", short_name(&pack.title));
    let players = count_with_noun(state.scoreboard.players.len(), "player");
    let subtitle = match pack.edition {
        Some(edition) => format!("{players} · last shared: {edition}"),
        None => players,
    };
    gui.screen(|ui, actions| {
        page_ui(ui, actions.button(Command::Back), &title, &subtitle, |ui| {
            panel_frame(ui).show(ui, |ui| {
                focus_margin_ui(ui, |ui| tabs_ui(ui, actions, state.tab));
                if state.scoreboard.players.is_empty() {
                    focus_margin_ui(ui, |ui| ui.label(NO_REPLIES_TEXT.body()));
                }
                ui.spacing_mut().item_spacing.y = gap::NARROW;
                match state.tab {
                    OverviewTab::Levels => levels_ui(ui, actions, &state),
                    OverviewTab::Players => players_ui(ui, actions, &state.scoreboard.players),
                }
            });
        });
    });
}

fn tabs_ui(ui: &mut Ui, actions: &UiActions, shown: OverviewTab) {
    let tabs = |ui: &mut Ui| {
        for (tab, label) in [(OverviewTab::Levels, "Levels"), (OverviewTab::Players, "Players")] {
            let mut button =
                Button::new(label).selected(tab == shown).width(TAB_WIDTH).height(height::COMPACT);
            // The list of players has only buttons that remove them, which must not get the focus unasked.
            if shown == OverviewTab::Players && tab == shown {
                button = button.default_focus();
            }
            button.on_click(|| actions.send(tab)).show(ui);
        }
    };
    let paste_button = actions.button(Command::PlayPasted).label("Paste a reply");
    let paste = |ui: &mut Ui| paste_button.width(PASTE_BUTTON_WIDTH).height(height::COMPACT).show(ui);
    egui::Sides::new().height(height::COMPACT).show(ui, tabs, paste);
}

/// Shows the table of levels, and under it the notes about all that is not in the table.
fn levels_ui(ui: &mut Ui, actions: &UiActions, state: &RepliesState) {
    let (_, headings) = ui.allocate_space(egui::vec2(ui.available_width(), HEADINGS_HEIGHT));
    let table = ScrollArea::vertical().id_salt("levels").auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            for (index, level) in state.scoreboard.levels.iter().enumerate() {
                if level_row_ui(ui, level, index == state.level_index) {
                    actions.send(OpenLevelReplies(index));
                }
            }
            for note in state.sources.errors.iter().cloned().chain(wording::left_out_notes(&state.scoreboard))
            {
                ui.label(note.body().size(text::NOTE).color(Palette::of(ui.ctx()).accent));
            }
        });
    });
    // The rows are narrower if there is a scroll bar.
    let headings = headings.with_max_x(table.inner_rect.right()).shrink2(egui::vec2(gap::SMALL, 0.0));
    paint_headings(ui.painter(), headings);
}
