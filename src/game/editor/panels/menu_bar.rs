//! The menu bar, and the title beside it. The menus have an entry for every command of the editor, and each
//! entry shows the command's key.

use bevy_egui::egui::{self, Button, Rect, Ui};

use super::EditorView;
use super::toolbox::mirror_label;
use crate::game::editor::action::EditorAction;
use crate::game::editor::analysis::BoardTab;
use crate::game::editor::tools::Tool;
use crate::game::input::Command::{self, *};
use crate::game::input::{CommandGroup, UiActions};
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Palette, TextStyleExt, gap, text};
use crate::puzzle::Cell;
use crate::store::FileId;
use crate::store::naming::distinct_names;
use crate::text::{printable, short_name};

/// The entries of one menu, in groups that are separated by a line.
type Menu = &'static [&'static [Command]];

const FILE: Menu = &[&[New, Open], &[Save, SaveAll, SaveAs, Export, ExportPicture, Share], &[Back, Quit]];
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
    &BoardTab::COMMANDS,
    &[ShowIntended, NextRoute, PreviousRoute, StepBack, StepOn, WatchRoutes],
    &[ZoomIn, ZoomOut, ZoomToFit, Fullscreen],
];
const LEVEL: Menu = &[
    &[Details, Resize],
    &[Generate],
    &[SuggestHarder, SuggestOneRoute, SuggestNoShortcut, SuggestRemovals, KeepMyRoute, TakeSuggestion],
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
const MENUS: [(&str, Menu); 6] =
    [("File", FILE), ("Edit", EDIT), ("View", VIEW), ("Level", LEVEL), ("Pack", PACK), ("Help", HELP)];

/// The menus at the end of the Edit menu, with their titles.
const SUBMENUS: [(&str, Menu); 2] = [("Tools", TOOLS), ("Tiles", TILES)];

/// The space round the menu titles, in egui points.
const BAR_MARGIN: egui::Margin = egui::Margin::symmetric(8, 7);
/// The most characters that are shown of the name of a recent file.
const MAX_NAME_CHARS: usize = 70;

/// Shows the menus, and returns the free part of the bar on their right.
pub fn menu_bar_ui(ui: &mut Ui, actions: &UiActions, view: EditorView) -> Rect {
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(BAR_MARGIN);
    let panel = egui::Panel::top("menus").exact_size(40.0).resizable(false).show_separator_line(false);
    let menus_ui = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = egui::vec2(7.0, 4.0);
        for (title, groups) in MENUS {
            ui.menu_button(title, |ui| menu_ui(ui, actions, view, groups));
        }
        ui.available_rect_before_wrap()
    };
    panel.frame(frame).show(ui, |ui| egui::MenuBar::new().ui(ui, menus_ui).inner).inner
}

/// Fills `area` with the names of the pack and the level, and with what is on the cell under the pointer. A
/// click on the names opens the level's details.
pub fn title_ui(ui: &mut Ui, actions: &UiActions, view: EditorView, area: Rect, hovered_cell: Option<Cell>) {
    let (editor, blueprint) = (view.editor, view.editor.blueprint());
    let name =
        match (view.current_pack.listing().filter(|_| view.current_pack.contains(editor)), &editor.file().id)
        {
            (Some(pack), _) => format!("{} › {}", short_name(&pack.name), blueprint.name),
            (None, Some(file)) => file.name(),
            (None, None) => blueprint.name.clone(),
        };
    let unsaved_mark = if editor.has_unsaved_work() { " •" } else { "" };
    let title = printable(&name, 2 * MAX_SHOWN_NAME_CHARS) + unsaved_mark;
    let hovered_cell =
        hovered_cell.filter(|&cell| view.previewed().is_none() && blueprint.board.size().contains(cell));
    let status =
        hovered_cell.map(|cell| format!("{cell} {}", blueprint.board.tile(cell))).unwrap_or_default();

    let ui = &mut ui.new_child(
        egui::UiBuilder::new().id_salt("title").max_rect(area.shrink2(egui::vec2(gap::MEDIUM, 0.0))),
    );
    let sides = egui::Sides::new().height(area.height()).shrink_left().truncate();
    let title = egui::Label::new(title.bold(text::BODY)).sense(egui::Sense::CLICK);
    let (title, _) = sides.show(ui, |ui| ui.add(title), |ui| ui.label(status.dim().size(text::NOTE)));
    if title.on_hover_text(actions.tooltip(Details)).clicked() {
        actions.send(Details);
    }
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
                // Back would first close the suggestions or clear the selection.
                if command == Back { actions.send(EditorAction::Leave) } else { actions.send(command) }
            }
        }
        if group.contains(&Open) {
            recent_files_ui(ui, actions, view.missing_files);
        }
    }
    if groups == EDIT {
        ui.separator();
        for (title, groups) in SUBMENUS {
            ui.menu_button(title, |ui| menu_ui(ui, actions, view, groups));
        }
    }
}

/// Returns whether the menu entry for `command` can be chosen.
fn is_enabled(command: Command, view: EditorView) -> bool {
    let EditorView { editor, current_pack, .. } = view;
    match command {
        UndoEdit => editor.draft.can_undo() || current_pack.is_deletion_latest_change(editor.blueprint()),
        RedoEdit => editor.draft.can_redo(),
        NewPack | OpenPack | ShowReplies | RenameLevel => true,
        TakeSuggestion => view.previewed().is_some(),
        _ if command.group() == CommandGroup::Pack => current_pack.id().is_some(),
        Cut | Delete | Crop => editor.draft.selection().is_some(),
        ForgetRoute | ShowIntended | KeepMyRoute => !editor.blueprint().intended.is_empty(),
        _ => true,
    }
}

/// Returns the label of the menu entry for `command`. The current tool, paint and tab have a tick.
fn entry_label(command: Command, EditorView { editor, tab, suggestions, .. }: EditorView) -> String {
    let has_selection = editor.draft.selection().is_some();
    let is_ticked = tab.command() == command
        || command == KeepMyRoute && editor.keeps_route
        || Tool::ALL.contains(&(editor.tool, command))
        || editor.paint.command() == command;
    match (command, command.direction()) {
        (Up, _) if suggestions.is_some() => "Previous suggestion".to_owned(),
        (Down, _) if suggestions.is_some() => "Next suggestion".to_owned(),
        (_, Some(direction)) if has_selection => format!("Move the selection {direction}"),
        (_, Some(direction)) => format!("Pan {direction}"),
        (Back, _) => "Leave the editor".to_owned(),
        (Share, _) => "Share level".to_owned(),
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
    let listed: Vec<Command> =
        MENUS.iter().chain(&SUBMENUS).flat_map(|(_, groups)| groups.concat()).collect();
    let editor_commands = Command::ALL.iter().filter(|command| command.works_in(CommandScope::Editor));
    assert_eq!(editor_commands.filter(|command| !listed.contains(command)).collect::<Vec<_>>(), [&Up; 0]);
}
