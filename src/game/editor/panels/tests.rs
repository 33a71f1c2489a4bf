//! Tests of the editor's panels, drawn without the rest of the game.

use bevy::prelude::*;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::{DetailsSection, EditorView, menu_bar, report, toolbox};
use crate::game::editor::EditedLevel;
use crate::game::editor::analysis::DraftAnalysis;
use crate::game::editor::analysis::results::{CheckedDraft, DraftMeasurements, DraftSolution};
use crate::game::editor::state::EditorState;
use crate::game::editor::tools::{Paint, Tool, strokes};
use crate::game::input::{Command, Keymap, UiActions};
use crate::game::solver_jobs::QuickPar;
use crate::game::ui::{InputDevice, Outbox, install_theme};
use crate::puzzle::{Piece, Tile};
use crate::testing::level;

/// Returns a harness that shows the panels for a Castle level on `grid`. Its app acts on what they send.
fn panels(grid: &str) -> Harness<'static, App> {
    let level = level(Piece::Castle, grid);
    let checked = CheckedDraft::new(level.blueprint().clone());
    let solution = DraftSolution::new(crate::CostToGo::new(&level), &default());
    let measurements = DraftMeasurements::new(&solution.table, &default());
    let mut app = App::new();
    let edited = EditedLevel::without_file(level.blueprint().clone());
    app.insert_resource(EditorState { level: edited, ..default() }).add_plugins(strokes::plugin);
    app.world_mut().spawn((checked, QuickPar(solution.table.par()), solution, measurements));

    let mut has_fonts = false;
    let draw = move |ui: &mut bevy_egui::egui::Ui, app: &mut App| {
        // Fonts take effect in the frame after they are set.
        if !std::mem::replace(&mut has_fonts, true) {
            return install_theme(ui.ctx());
        }
        let (outbox, world) = (Outbox::default(), app.world_mut());
        let keymap = Keymap { settings: &default(), layout: &default() };
        let actions = UiActions::new(keymap, InputDevice::Mouse, &outbox);
        let mut query = world.query::<DraftAnalysis>();
        let (editor, analysis) = (world.resource(), &query.single(world).unwrap());
        let (current_pack, tab, details) = (&default(), default(), DetailsSection::Unfolded);
        let view = EditorView {
            editor,
            current_pack,
            analysis,
            tab,
            details,
            suggestions: None,
            missing_files: &[],
        };
        menu_bar::menu_bar_ui(ui, &actions, view);
        toolbox::toolbox_ui(ui, &actions, editor);
        report::report_ui(ui, &actions, view);
        outbox.take().apply(world);
    };
    let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(draw, app);
    harness.run();
    harness
}

#[test]
fn picking_a_tile_shows_its_rule_and_returns_to_a_tool_that_draws() {
    let mut panels = panels("S.G");
    panels.state_mut().world_mut().resource_mut::<EditorState>().tool = Tool::Select;
    panels.get_by_label("Lever").click();
    panels.run();
    let editor = panels.state().world().resource::<EditorState>();
    assert_eq!((editor.paint, editor.tool), (Paint::Tile(Tile::Lever), Tool::Brush));
    assert!(panels.query_by_label_contains(Tile::Lever.rule_text()).is_some());
}

#[test]
fn a_menu_entry_shows_its_shortcut_and_gives_its_command() {
    let mut panels = panels("S.G");
    let (sender, commands) = std::sync::mpsc::channel();
    panels.state_mut().add_observer(move |command: On<Command>| sender.send(*command).unwrap());
    panels.get_by_label("File").click();
    panels.run();
    let modifier = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    panels.get_by_label(&format!("Save as… {modifier}+Shift+S")).click();
    panels.run();
    assert_eq!(commands.try_iter().collect::<Vec<_>>(), [Command::SaveAs]);
}

#[test]
fn the_report_gives_par_for_each_piece_and_the_difficulty() {
    let panels = panels("S#G/...");
    for label in ["Par 3", "Gentle · 1 best route", "0", "4", "0 (gentle)"] {
        assert!(panels.query_all_by_label(label).next().is_some(), "{label}");
    }
}

#[test]
fn the_report_names_the_gem_that_cannot_be_reached() {
    assert!(panels("*#S.G").query_by_label_contains("The gem at (0, 0) cannot be reached").is_some());
}
