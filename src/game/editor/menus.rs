//! The menu bar. Every command is in it, with its key.

use std::path::PathBuf;

use bevy_egui::egui::{self, Align2, FontId, Ui};

use super::tools::Tool;
use super::{Overlays, Workbench};
use crate::format::pack::file_name;
use crate::game::input::Command::{self, *};
use crate::game::input::Menu;
use crate::game::ui::Palette;
use crate::text::{printable, shown};

/// Each menu's title and its groups of entries.
pub(super) const MENUS: [(&str, &[&[Command]]); 6] = [
    ("File", &[&[New, Open], &[Save, SaveAs, Export, Share], &[Back, Quit]]),
    (
        "Edit",
        &[
            &[UndoEdit, RedoEdit],
            &[Cut, Copy, Paste, Delete, SelectAll],
            &[RotateRight, RotateLeft, FlipHorizontal, FlipVertical],
        ],
    ),
    ("Tools", &[&[Brush, Line, Rectangle, Fill, Eyedropper, Select, Hand], &[Up, Left, Down, Right]]),
    ("View", &[&Overlays::COMMANDS, &[ZoomIn, ZoomOut, ZoomToFit, Fullscreen]]),
    ("Level", &[&[Details, Resize], &[Generate, SuggestHarder], &[Playtest, ForgetRoute, LabFromEditor]]),
    ("Help", &[&[Help, Settings, Mute]]),
];

/// Returns the recent file that was chosen, if one was.
pub(super) fn menu_bar(ui: &mut Ui, menu: &Menu, bench: &Workbench, overlays: Overlays) -> Option<PathBuf> {
    let palette = Palette::of(ui.ctx());
    let mut recent = None;
    let frame = egui::Frame::new().fill(palette.panel).inner_margin(egui::Margin::symmetric(12, 9));
    egui::Panel::top("menus").exact_size(44.0).resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            egui::MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding = egui::vec2(7.0, 4.0);
                for (title, groups) in MENUS {
                    ui.menu_button(title, |ui| {
                        ui.set_min_width(270.0);
                        ui.spacing_mut().item_spacing.y = 5.0;
                        for (place, group) in groups.iter().enumerate() {
                            if place > 0 {
                                ui.separator();
                            }
                            group.iter().for_each(|&command| entry(ui, menu, command, bench, overlays));
                            if group.contains(&Open) {
                                recent = recent_files(ui, &menu.settings().recent);
                            }
                        }
                    });
                }
                let name = bench.origin().path.as_deref().map_or(bench.plan().name.clone(), file_name);
                let title =
                    format!("{}{}", printable(&name, 40), if bench.has_unsaved_work() { " •" } else { "" });
                let rest = ui.available_rect_before_wrap();
                let at = egui::pos2(ui.max_rect().center().x.max(rest.left() + 180.0), rest.center().y);
                ui.painter().text(at, Align2::CENTER_CENTER, title, FontId::proportional(14.0), palette.dim);
            });
        },
    );
    recent
}

fn entry(ui: &mut Ui, menu: &Menu, command: Command, bench: &Workbench, mut overlays: Overlays) {
    let is_enabled = match command {
        UndoEdit => bench.draft.can_undo(),
        RedoEdit => bench.draft.can_redo(),
        Cut | Delete => bench.draft.selection().is_some(),
        ForgetRoute => !bench.plan().intended.is_empty(),
        _ => true,
    };
    let is_on =
        overlays.switch(command).is_some_and(|is_on| *is_on) || Tool::ALL.contains(&(bench.tool, command));
    let label = match (command.direction(), bench.draft.selection()) {
        (Some(way), Some(_)) => format!("Move the selection {way}"),
        (Some(way), None) => format!("Pan {way}"),
        (None, Some(_)) if command == Back => "Select nothing".to_owned(),
        _ if command == Back => "Leave the editor".to_owned(),
        _ => format!("{}{}", command.label(), if is_on { "  ✓" } else { "" }),
    };
    if ui.add_enabled(is_enabled, egui::Button::new(label).shortcut_text(menu.key(command))).clicked() {
        menu.send(command);
    }
}

fn recent_files(ui: &mut Ui, recent: &[PathBuf]) -> Option<PathBuf> {
    let mut chosen = None;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button("Recent", |ui| {
            for path in recent {
                if ui
                    .add(
                        egui::Button::new(printable(&file_name(path), 50))
                            .wrap_mode(egui::TextWrapMode::Extend),
                    )
                    .on_hover_text(shown(path))
                    .clicked()
                {
                    chosen = Some(path.clone());
                }
            }
        })
    });
    chosen
}

#[test]
fn every_command_of_the_editor_has_a_menu_entry() {
    use crate::game::input::Scope;
    let listed: Vec<Command> = MENUS.iter().flat_map(|(_, groups)| groups.concat()).collect();
    let own = Command::ALL.iter().filter(|command| command.works_in(Scope::Editor));
    assert_eq!(own.filter(|command| !listed.contains(command)).collect::<Vec<_>>(), [&Up; 0]);
}
