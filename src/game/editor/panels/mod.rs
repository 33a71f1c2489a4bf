//! The editor's screen: the menus at the top, a panel on each side, and between them the board with the pack
//! under it.
//!
//! This file lays the screen out. `menu_bar` draws the menus. `toolbox` draws the left panel, with the
//! `palette` in it. `report` draws the right panel, with the `checks` and the `details` in it. `tabs` draws
//! what is above and below the board, and `board_marks` all that is drawn over it. They only read the
//! [`EditorView`]: a click sends a command or an event, and another module acts on it.

mod board_marks;
mod checks;
mod details;
mod menu_bar;
mod palette;
mod report;
mod tabs;
#[cfg(test)]
mod tests;
mod toolbox;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::analysis::{BoardTab, DraftAnalysis, DraftAnalysisItem};
use super::current_pack::CurrentPack;
use super::files::recent::MissingFiles;
use super::pack::{PackLevels, pack_panel_ui, unreadable_file_ui};
use super::state::EditorState;
use super::suggestions::{SearchEnded, Suggestions};
use crate::game::board::{BoardPainter, RULER_SPACE};
use crate::game::editor::tools::PointerTarget;
use crate::game::input::{Gui, UiActions};
use crate::game::route_player::split_off_strip;
use crate::game::ui::{UiLayer, gap, set_toast_area};
use crate::generator::Suggestion;
use crate::puzzle::Cell;
use crate::store::FileId;
use details::DetailsSection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(details::plugin)
        .add_systems(EguiPrimaryContextPass, editor_screen_ui.in_set(UiLayer::Screen));
}

/// All that the panels read in order to draw one frame.
#[derive(Clone, Copy)]
struct EditorView<'a, 'w, 's> {
    editor: &'a EditorState,
    current_pack: &'a CurrentPack,
    /// What the solver has found out about the draft, or about the suggestion that is previewed.
    analysis: &'a DraftAnalysisItem<'w, 's>,
    tab: BoardTab,
    details: DetailsSection,
    /// The open suggestions, and how their search has ended if it has.
    suggestions: Option<(&'a Suggestions, Option<&'a SearchEnded>)>,
    /// The recently opened files that do not exist.
    missing_files: &'a [FileId],
}

impl EditorView<'_, '_, '_> {
    /// Returns the suggestion that is shown in place of the draft.
    fn previewed(&self) -> Option<&Suggestion> {
        self.suggestions?.0.chosen()
    }
}

/// Draws the whole screen. If the open file cannot be read, the error takes the place of the board.
fn editor_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    board: Single<(Entity, DraftAnalysis, Option<&MissingFiles>)>,
    editor: Res<EditorState>,
    (tab, details): (Res<BoardTab>, Res<DetailsSection>),
    suggestions: Query<(&Suggestions, Option<&SearchEnded>)>,
    (pack_levels, current_pack): (PackLevels, Res<CurrentPack>),
) {
    let (board, analysis, missing_files) = &*board;
    let view = EditorView {
        editor: &editor,
        current_pack: &current_pack,
        analysis,
        tab: *tab,
        details: *details,
        suggestions: suggestions.iter().next(),
        missing_files: missing_files.map_or(&[], |files| &files.0),
    };
    gui.screen(|ui, actions| {
        let title_area = menu_bar::menu_bar_ui(ui, actions, view);
        toolbox::toolbox_ui(ui, actions, &editor);
        match editor.read_error() {
            Some(_) => report::empty_report_ui(ui),
            None => report::report_ui(ui, actions, view),
        }
        pack_panel_ui(ui, actions, &pack_levels, &current_pack, &editor, analysis);

        let area = ui.available_rect_before_wrap().shrink(gap::MEDIUM);
        let hovered_cell = match editor.read_error() {
            Some(error) => {
                set_toast_area(ui, area);
                unreadable_file_ui(ui, actions, area, error);
                None
            }
            None => board_area_ui(ui, actions, view, area, (&mut boards, *board)),
        };
        menu_bar::title_ui(ui, actions, view, title_area, hovered_cell);
    });
}

/// Fills `area` with the tabs, the board and the strip under it. Returns the cell under the pointer.
///
/// The strip has the same size on every tab, so that the board never moves under the pointer.
fn board_area_ui(
    ui: &mut egui::Ui,
    actions: &UiActions,
    view: EditorView,
    area: egui::Rect,
    (boards, board): (&mut BoardPainter, Entity),
) -> Option<Cell> {
    let below_tabs = tabs::tabs_ui(ui, actions, view.tab, area);
    let (between, strip) = split_off_strip(ui, below_tabs);
    tabs::strip_ui(ui, actions, view, strip);
    let board_area =
        between.shrink2(egui::vec2(RULER_SPACE.x, 0.0)).with_min_y(between.top() + RULER_SPACE.y);

    let mut overlay = boards.board_ui(board, ui, board_area)?;
    overlay.paint_rulers(ui.painter());
    let hovered = overlay.hovered_cell.zip(overlay.hovered_point);
    let target = hovered.map(|(cell, point)| view.editor.pointer_target(cell, point));
    let target = target.filter(|_| view.previewed().is_none());
    overlay.hovered_cell.take_if(|_| target != Some(PointerTarget::Cell));
    board_marks::paint_marks(&overlay, view);
    if let Some(PointerTarget::Line(line)) = target {
        overlay.paint_fence_outline(line, overlay.palette.accent);
    }
    hovered.map(|(cell, _)| cell)
}
