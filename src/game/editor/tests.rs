//! The editor's panels on their own.

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::live::Live;
use super::tools::{Paint, Tool};
use super::{Overlays, Workbench, menus, report, toolbox};
use crate::game::input::{Keyboard, Keymap, Menu};
use crate::game::platform::Workers;
use crate::game::ui::{Device, Outbox, install};
use crate::puzzle::{Piece, Tile};
use crate::store::Settings;
use crate::testing::level;

struct Panels {
    bench: Workbench,
    live: Live,
    outbox: Outbox,
}

fn panels(grid: &str) -> Harness<'static, Panels> {
    let plan = level(Piece::Castle, grid).blueprint().clone();
    let (mut live, workers) = (Live::new(plan.clone()), Workers::for_tests());
    live.advance(Overlays::default(), &workers);
    while workers.is_busy() {
        std::thread::yield_now();
    }
    let state = Panels { bench: Workbench::without_file(plan), live, outbox: Outbox::default() };
    let (settings, keyboard, mut has_fonts) = (Settings::default(), Keyboard::default(), false);
    let draw = move |ui: &mut bevy_egui::egui::Ui, state: &mut Panels| {
        // Fonts take effect in the frame after they are set.
        if !std::mem::replace(&mut has_fonts, true) {
            return install(ui.ctx());
        }
        let menu =
            Menu::new(Keymap { settings: &settings, keyboard: &keyboard }, Device::Mouse, &state.outbox);
        menus::menu_bar(ui, &menu, &state.bench, Overlays::default());
        toolbox::toolbox(ui, &menu, &mut state.bench);
        report::report(ui, &menu, &state.live, Overlays::default());
    };
    let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(draw, state);
    harness.run();
    harness
}

#[test]
fn picking_a_tile_shows_its_rule_and_returns_to_a_tool_that_draws() {
    let mut panels = panels("S.G");
    panels.state_mut().bench.tool = Tool::Select;
    panels.get_by_label("Lever").click();
    panels.run();
    assert_eq!(
        (panels.state().bench.paint, panels.state().bench.tool),
        (Paint::Tile(Tile::Lever), Tool::Brush)
    );
    assert!(panels.query_by_label(Tile::Lever.rule()).is_some());
}

#[test]
fn a_menu_entry_shows_its_shortcut_and_gives_its_command() {
    let mut panels = panels("S.G");
    panels.get_by_label("File").click();
    panels.run();
    let modifier = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    panels.get_by_label(&format!("Save as… {modifier}+Shift+S")).click();
    panels.run();
    assert!(!panels.state().outbox.is_empty());
}

#[test]
fn the_report_gives_par_for_each_piece_and_the_ingredients_of_difficulty() {
    let panels = panels("S#G/...");
    for label in ["Par as a Castle 3", "0", "4", "5 (gentle)", "3 moves + 1 detour + 1 surprise"] {
        assert!(panels.query_all_by_label(label).next().is_some(), "{label}");
    }
}

#[test]
fn the_report_names_the_gem_that_cannot_be_reached() {
    assert!(panels("*#S.G").query_by_label_contains("The gem at (0, 0) cannot be reached").is_some());
}
