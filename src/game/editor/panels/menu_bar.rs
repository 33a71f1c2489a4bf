//! The menu bar. Every command is in it, with its key.

use bevy_egui::egui::{self, Ui};

use super::toolbox::mirror_label;
use crate::format::pack::file_name;
use crate::game::editor::action::EditorAction;
use crate::game::editor::analysis::overlays::OverlaySettings;
use crate::game::editor::pack::CurrentPack;
use crate::game::editor::state::EditorState;
use crate::game::editor::tools::Tool;
use crate::game::input::Command::{self, *};
use crate::game::input::{CommandGroup, UiActions};
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Palette, TextStyleExt, gap};
use crate::store::naming::distinct_names;
use crate::text::{printable, printable_path};

/// Each menu's title and its groups of entries.
pub const MENUS: [(&str, &[&[Command]]); 8] = [
    ("File", &[&[New, Open], &[Save, SaveAs, Export, ExportPicture, Share], &[Back, Quit]]),
    (
        "Edit",
        &[
            &[UndoEdit, RedoEdit],
            &[Cut, Copy, Paste, Delete, SelectAll, Crop],
            &[RotateRight, RotateLeft, FlipHorizontal, FlipVertical],
        ],
    ),
    (
        "Tools",
        &[
            &[Brush, Line, Rectangle, Outline, Fill, Eyedropper, Select, Hand],
            &[Mirror],
            &[Up, Left, Down, Right],
        ],
    ),
    (
        "Tiles",
        &[
            &[PaintFloor, PaintWall, PaintIce, PaintMoat, PaintGem],
            &[PaintSentry, PaintOneWay, PaintLever, PaintShrine, PaintRough, PaintFigure],
        ],
    ),
    (
        "View",
        &[
            &[ShowRoute, ShowWhatIf, ShowCostToGo, ShowDeadEnds, ShowIdle],
            &[NextRoute, PreviousRoute],
            &[ZoomIn, ZoomOut, ZoomToFit, Fullscreen],
        ],
    ),
    (
        "Level",
        &[
            &[Details, Resize],
            &[Generate],
            &[SuggestHarder, TakeFirstEdit, TakeSecondEdit, TakeThirdEdit],
            &[Playtest, ForgetRoute, LabFromEditor],
        ],
    ),
    (
        "Pack",
        &[
            &[NewPack, OpenPack, PackDetails, ClosePack],
            &[EarlierLevel, LaterLevel, MoveEarlier, MoveLater],
            &[DuplicateLevel, RenameLevel, DeleteLevel, RestoreLevel],
            &[SharePack, ExportPack, ShowReplies],
        ],
    ),
    ("Help", &[&[Help, Settings, Mute]]),
];

const BAR_HEIGHT: f32 = 44.0;
const BAR_MARGIN: egui::Margin = egui::Margin::symmetric(12, 9);
const TITLE_PADDING: egui::Vec2 = egui::vec2(7.0, 4.0);
const MENU_WIDTH: f32 = 270.0;
const MAX_RECENT_NAME_CHARS: usize = 70;

pub fn menu_bar_ui(
    ui: &mut Ui,
    menu: &UiActions,
    bench: &EditorState,
    hand: &CurrentPack,
    overlays: OverlaySettings,
) {
    let palette = Palette::of(ui.ctx());
    let frame = egui::Frame::new().fill(palette.panel).inner_margin(BAR_MARGIN);
    egui::Panel::top("menus")
        .exact_size(BAR_HEIGHT)
        .resizable(false)
        .show_separator_line(false)
        .frame(frame)
        .show(ui, |ui| {
            egui::MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding = TITLE_PADDING;
                for (title, groups) in MENUS {
                    ui.menu_button(title, |ui| {
                        ui.set_min_width(MENU_WIDTH);
                        ui.spacing_mut().item_spacing.y = gap::SNUG;
                        for (place, group) in groups.iter().enumerate() {
                            if place > 0 {
                                ui.separator();
                            }
                            for &command in *group {
                                menu_entry_ui(ui, menu, command, bench, hand, overlays);
                            }
                            if group.contains(&Open) {
                                recent_files_ui(ui, menu);
                            }
                        }
                    });
                }
                let name = bench.file().path.as_deref().map_or(bench.blueprint().name.clone(), file_name);
                let unsaved_mark = if bench.has_unsaved_work() { "• " } else { "" };
                let title = format!("{unsaved_mark}{}", printable(&name, MAX_SHOWN_NAME_CHARS));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    ui.set_max_width(ui.available_width() - gap::SECTION);
                    ui.add(egui::Label::new(title.dim()).truncate());
                });
            });
        });
}

fn menu_entry_ui(
    ui: &mut Ui,
    menu: &UiActions,
    command: Command,
    bench: &EditorState,
    hand: &CurrentPack,
    overlays: OverlaySettings,
) {
    let is_enabled = match command {
        UndoEdit => bench.draft.can_undo() || hand.is_deletion_latest_change(bench.blueprint()),
        RedoEdit => bench.draft.can_redo(),
        NewPack | OpenPack | ShowReplies => true,
        _ if command.group() == CommandGroup::Pack => hand.folder().is_some(),
        Cut | Delete | Crop => bench.draft.selection().is_some(),
        ForgetRoute => !bench.blueprint().intended.is_empty(),
        _ => true,
    };
    let is_on = overlays.toggles().contains(&(command, true))
        || Tool::ALL.contains(&(bench.tool, command))
        || bench.paint.command() == command;
    let label = match (command.direction(), bench.draft.selection()) {
        (Some(way), Some(_)) => format!("Move the selection {way}"),
        (Some(way), None) => format!("Pan {way}"),
        (None, Some(_)) if command == Back => "Select nothing".to_owned(),
        _ if command == Mirror => mirror_label(bench.mirror).to_owned(),
        _ if command == Back => "Leave the editor".to_owned(),
        _ => format!("{}{}", command.label(), if is_on { "  ✓" } else { "" }),
    };
    if ui.add_enabled(is_enabled, egui::Button::new(label).shortcut_text(menu.key_label(command))).clicked() {
        menu.send(command);
    }
}

fn recent_files_ui(ui: &mut Ui, menu: &UiActions) {
    let recent = &menu.settings().recent;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button("Recent", |ui| {
            for (path, name) in recent.iter().zip(distinct_names(recent)) {
                let button = egui::Button::new(printable(&name, MAX_RECENT_NAME_CHARS))
                    .wrap_mode(egui::TextWrapMode::Extend);
                if ui.add_enabled(path.is_file(), button).on_hover_text(printable_path(path)).clicked() {
                    menu.send(EditorAction::Open(path.clone()));
                }
            }
        })
    });
}

#[test]
fn every_command_of_the_editor_has_a_menu_entry() {
    use crate::game::input::CommandScope;
    let listed: Vec<Command> = MENUS.iter().flat_map(|(_, groups)| groups.concat()).collect();
    let own = Command::ALL.iter().filter(|command| command.works_in(CommandScope::Editor));
    assert_eq!(own.filter(|command| !listed.contains(command)).collect::<Vec<_>>(), [&Up; 0]);
}
