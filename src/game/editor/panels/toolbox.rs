//! The left panel: a button with an icon for each tool, and under them the palette.

use bevy_egui::egui::{self, Rect, Ui, Vec2, vec2};

use super::palette::palette_ui;
use crate::art::SvgLayer;
use crate::draft::MirrorMode;
use crate::game::editor::state::EditorState;
use crate::game::editor::tools::Tool;
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Illustration, Palette, PanelSize, custom_button_ui, gap, height, is_window_narrow, is_window_short,
    radius,
};

/// The sizes of the panel and of what is in it.
#[derive(Clone, Copy)]
struct ToolboxLayout {
    panel: PanelSize,
    tools_per_row: usize,
    swatches_per_row: usize,
}

/// The layout in a window that is neither narrow nor short.
const LARGE_LAYOUT: ToolboxLayout =
    ToolboxLayout { panel: PanelSize { width: 176.0, margin: 10.0 }, tools_per_row: 3, swatches_per_row: 3 };
/// The layout in any other window.
const SMALL_LAYOUT: ToolboxLayout =
    ToolboxLayout { panel: PanelSize { width: 152.0, margin: 8.0 }, tools_per_row: 5, swatches_per_row: 4 };
/// The side of a tool's icon, in points.
const ICON_SIDE: f32 = 20.0;

/// Shows the left panel.
pub fn toolbox_ui(ui: &mut Ui, actions: &UiActions, editor: &EditorState) {
    let layout = if is_window_narrow(ui) || is_window_short(ui) { SMALL_LAYOUT } else { LARGE_LAYOUT };
    let PanelSize { width, margin } = layout.panel;
    // The sizes do not depend on whether there is a scroll bar. Otherwise a scroll bar could shrink the
    // buttons until they fit without it, and it would then come and go.
    let item_width =
        |per_row: usize| ((width - 2.0 * margin + gap::SMALL) / per_row as f32 - gap::SMALL).floor();
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin);
    let panel = egui::Panel::left("toolbox").exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(gap::SMALL);
            ui.spacing_mut().interact_size.y = 0.0;
            tools_ui(ui, actions, editor, vec2(item_width(layout.tools_per_row), height::CHOICE));
            palette_ui(ui, actions, editor, item_width(layout.swatches_per_row));
        });
    });
}

/// Returns the label of the button and the menu entry that change the mirror mode.
pub const fn mirror_label(mirror: MirrorMode) -> &'static str {
    match mirror {
        MirrorMode::Off => "Mirror: off",
        MirrorMode::LeftRight => "Mirror: left, right",
        MirrorMode::TopBottom => "Mirror: up, down",
        MirrorMode::FourWays => "Mirror: four ways",
        MirrorMode::HalfTurn => "Mirror: half turn",
    }
}

/// Shows a button of `size` for each tool, and one for the mirror mode.
fn tools_ui(ui: &mut Ui, actions: &UiActions, editor: &EditorState, size: Vec2) {
    let button_ui = |ui: &mut Ui, icon: ToolIcon, command: Command, label: &str, is_on: bool| {
        let (palette, response) = (Palette::of(ui.ctx()), custom_button_ui(ui, size, label, false));
        let (fill, ink) = match is_on {
            true => (palette.accent, palette.ink),
            false => (palette.button_fill(response.hovered()), palette.text),
        };
        ui.painter().rect_filled(response.rect, radius::BUTTON, fill);
        let square = Rect::from_center_size(response.rect.center(), Vec2::splat(ICON_SIDE));
        icon.paint_tinted(ui.painter(), square, ink);
        if response.on_hover_text(format!("{label} ({})", actions.key_label(command))).clicked() {
            actions.send(command);
        }
    };
    ui.horizontal_wrapped(|ui| {
        for (tool, command) in Tool::ALL {
            button_ui(ui, ToolIcon::of(tool), command, command.label(), editor.tool == tool);
        }
        let is_mirroring = editor.mirror != MirrorMode::Off;
        button_ui(ui, ToolIcon("tool-mirror"), Command::Mirror, mirror_label(editor.mirror), is_mirroring);
    });
}

/// A white icon, by the name of its file in `assets/art`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ToolIcon(&'static str);

impl ToolIcon {
    const fn of(tool: Tool) -> Self {
        Self(match tool {
            Tool::Brush => "tool-brush",
            Tool::Line => "tool-line",
            Tool::Rectangle => "tool-rectangle",
            Tool::Outline => "tool-outline",
            Tool::Fill => "tool-fill",
            Tool::Eyedropper => "tool-eyedropper",
            Tool::Select => "tool-select",
            Tool::Hand => "tool-pan",
        })
    }
}

impl Illustration for ToolIcon {
    fn layers(self) -> Vec<SvgLayer> {
        vec![SvgLayer::from_asset(self.0)]
    }
}
