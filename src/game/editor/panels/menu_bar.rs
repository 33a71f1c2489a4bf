//! The menu bar. It has an entry for every command of the editor, and each entry shows the command's key.

use bevy_egui::egui::{self, Button, Ui};

use super::EditorView;
use super::toolbox::mirror_label;
use crate::game::editor::action::EditorAction;
use crate::game::editor::analysis::OverlaySettings;
use crate::game::editor::tools::Tool;
use crate::game::input::Command::{self, *};
use crate::game::input::{CommandGroup, UiActions};
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Palette, TextStyleExt, gap};
use crate::store::FileId;
use crate::store::naming::distinct_names;
use crate::text::printable;

/// The entries of one menu, in groups that are separated by a line.
type Menu = &'static [&'static [Command]];

const FILE: Menu = &[&[New, Open], &[Save, SaveAs, Export, ExportPicture, Share], &[Back, Quit]];
const EDIT: Menu = &[
    &[UndoEdit, RedoEdit],
    &[Cut, Copy, Paste, Delete, SelectAll, Crop],
    &[RotateRight, RotateLeft, FlipHorizontal, FlipVertical],
];
const TOOLS: Menu = &[
    &[Brush, Line, Rectangle, Outline, Fill, Eyedropper, Select, Hand],
    &[Mirror],
    &[Up, Left, Down, Right],
];
const TILES: Menu = &[
    &[PaintFloor, PaintWall, PaintFence, PaintIce, PaintMoat, PaintGem],
    &[PaintSentry, PaintOneWay, PaintLever, PaintShrine, PaintRough, PaintFigure],
];
const VIEW: Menu = &[
    &OverlaySettings::COMMANDS,
    &[NextRoute, PreviousRoute, StepBack, StepOn, WatchRoutes],
    &[ZoomIn, ZoomOut, ZoomToFit, Fullscreen],
];
const LEVEL: Menu = &[
    &[Details, Resize],
    &[Generate],
    &[SuggestHarder, TakeFirstEdit, TakeSecondEdit, TakeThirdEdit],
    &[Playtest, ForgetRoute, LabFromEditor],
];
const PACK: Menu = &[
    &[NewPack, OpenPack, PackDetails, ClosePack],
    &[EarlierLevel, LaterLevel, MoveEarlier, MoveLater],
    &[DuplicateLevel, RenameLevel, DeleteLevel, RestoreLevel],
    &[SharePack, ExportPack, ShowReplies],
];
const HELP: Menu = &[&[Help, Settings, Mute]];
/// Every menu with its title, from left to right.
const MENUS: [(&str, Menu); 8] = [
    ("File", FILE),
    ("Edit", EDIT),
    ("Tools", TOOLS),
    ("Tiles", TILES),
    ("View", VIEW),
    ("Level", LEVEL),
    ("Pack", PACK),
    ("Help", HELP),
];

/// The space round the menu titles, in egui points.
const BAR_MARGIN: egui::Margin = egui::Margin::symmetric(12, 9);
/// The most characters that are shown of the name of a recent file.
const MAX_NAME_CHARS: usize = 70;

/// Shows the menus, and on their right the name of the open file or level.
pub fn menu_bar_ui(ui: &mut Ui, actions: &UiActions, view: EditorView) {
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(BAR_MARGIN);
    let panel = egui::Panel::top("menus").exact_size(44.0).resizable(false).show_separator_line(false);
    let name = view.editor.file().id.as_ref().map_or(view.editor.blueprint().name.clone(), FileId::name);
    let unsaved_mark = if view.editor.has_unsaved_work() { "• " } else { "" };
    let title = format!("{unsaved_mark}{}", printable(&name, MAX_SHOWN_NAME_CHARS));
    panel.frame(frame).show(ui, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = egui::vec2(7.0, 4.0);
            for (title, groups) in MENUS {
                ui.menu_button(title, |ui| menu_ui(ui, actions, view, groups));
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.set_max_width(ui.available_width() - gap::SECTION);
                ui.add(egui::Label::new(title.dim()).truncate());
            });
        });
    });
}

/// Shows the entries of one open menu.
fn menu_ui(ui: &mut Ui, actions: &UiActions, view: EditorView, groups: Menu) {
    ui.set_min_width(270.0);
    ui.spacing_mut().item_spacing.y = gap::NARROW;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let button = Button::new(entry_label(command, view)).shortcut_text(actions.key_label(command));
            if ui.add_enabled(is_enabled(command, view), button).clicked() {
                actions.send(command);
            }
        }
        if group.contains(&Open) {
            recent_files_ui(ui, actions, view.missing_files);
        }
    }
}

/// Returns whether the menu entry for `command` can be chosen.
fn is_enabled(command: Command, EditorView { editor, current_pack, .. }: EditorView) -> bool {
    match command {
        UndoEdit => editor.draft.can_undo() || current_pack.is_deletion_latest_change(editor.blueprint()),
        RedoEdit => editor.draft.can_redo(),
        NewPack | OpenPack | ShowReplies => true,
        _ if command.group() == CommandGroup::Pack => current_pack.id().is_some(),
        Cut | Delete | Crop => editor.draft.selection().is_some(),
        ForgetRoute => !editor.blueprint().intended.is_empty(),
        _ => true,
    }
}

/// Returns the label of the menu entry for `command`. The current tool, paint and overlays have a tick.
fn entry_label(command: Command, EditorView { editor, overlays, .. }: EditorView) -> String {
    let has_selection = editor.draft.selection().is_some();
    let is_ticked = overlays.is_shown(command)
        || Tool::ALL.contains(&(editor.tool, command))
        || editor.paint.command() == command;
    match (command, command.direction()) {
        (_, Some(direction)) if has_selection => format!("Move the selection {direction}"),
        (_, Some(direction)) => format!("Pan {direction}"),
        (Back, _) if has_selection => "Select nothing".to_owned(),
        (Back, _) => "Leave the editor".to_owned(),
        (Mirror, _) => mirror_label(editor.mirror).to_owned(),
        _ if is_ticked => format!("{}  ✓", command.label()),
        _ => command.label().to_owned(),
    }
}

fn recent_files_ui(ui: &mut Ui, actions: &UiActions, missing_files: &[FileId]) {
    let recent = &actions.settings().recent;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button("Recent", |ui| {
            for (file, name) in recent.iter().zip(distinct_names(recent)) {
                let button =
                    Button::new(printable(&name, MAX_NAME_CHARS)).wrap_mode(egui::TextWrapMode::Extend);
                let exists = !missing_files.contains(file);
                if ui.add_enabled(exists, button).on_hover_text(file.to_string()).clicked() {
                    actions.send(EditorAction::open(file.clone()));
                }
            }
        })
    });
}

#[test]
fn every_command_of_the_editor_has_a_menu_entry() {
    use crate::game::input::CommandScope;
    let listed: Vec<Command> = MENUS.iter().flat_map(|(_, groups)| groups.concat()).collect();
    let editor_commands = Command::ALL.iter().filter(|command| command.works_in(CommandScope::Editor));
    assert_eq!(editor_commands.filter(|command| !listed.contains(command)).collect::<Vec<_>>(), [&Up; 0]);
}
