//! What the editor's keys and menu entries do to the draft.

use bevy::prelude::*;
use bevy_egui::egui;

use super::dialogs::Dialog;
use super::files::Intent;
use super::tools::Tool;
use super::{Overlays, Workbench};
use crate::draft::{Draft, Region, Transform};
use crate::format::{self, grid, share};
use crate::game::board::Lens;
use crate::game::input::{Action, Command, Surface};
use crate::game::lab::Study;
use crate::game::nav::Screen;
use crate::game::platform::{Clipboard, Phase, Storage};
use crate::game::play::Start;
use crate::game::ui::Notices;
use crate::puzzle::{Blueprint, Level, Size};
use crate::text::sentence;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Editor)));
}

fn obey(
    mut actions: MessageReader<Action>,
    mut bench: ResMut<Workbench>,
    mut overlays: ResMut<Overlays>,
    mut dialog: ResMut<Dialog>,
    mut view: Single<(&mut Lens, &Surface)>,
    mut outside: Outside,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let command = match action {
            Action::Pointer(pointer) => {
                bench.use_tool(pointer);
                continue;
            }
            Action::Command(command) => command,
        };
        if let Some((tool, _)) = Tool::ALL.into_iter().find(|&(_, key)| key == command) {
            bench.tool = tool;
        } else if let Some(is_on) = overlays.switch(command) {
            *is_on ^= true;
        } else if let Some((rows, cols)) = command.direction().map(|direction| direction.delta()) {
            match bench.draft.selection() {
                Some(_) => bench.edit(|draft| draft.move_selection(rows.into(), cols.into())),
                None => view.0.pan(egui::vec2(cols.into(), rows.into()) * -60.0),
            }
        }
        edit(&mut bench, command);
        outside.obey(command, &mut bench, (&view.0, view.1), &mut commands);
        match command {
            Command::Details => *dialog = Dialog::Details,
            Command::Resize => *dialog = Dialog::Resize(default()),
            Command::Generate => commands.trigger(Intent::Generate),
            Command::Back if bench.draft.selection().is_some() => bench.edit(|draft| draft.select(None)),
            Command::Back => commands.trigger(Intent::Leave),
            _ => {}
        }
    }
}

impl Overlays {
    pub(super) const COMMANDS: [Command; 5] = [
        Command::ShowRoute,
        Command::ShowWhatIf,
        Command::ShowCostToGo,
        Command::ShowDeadEnds,
        Command::ShowIdle,
    ];

    /// The overlay that `command` switches.
    pub(super) fn switch(&mut self, command: Command) -> Option<&mut bool> {
        let flags =
            [&mut self.route, &mut self.what_if, &mut self.cost_to_go, &mut self.dead_ends, &mut self.idle];
        Self::COMMANDS.into_iter().zip(flags).find_map(|(own, flag)| (own == command).then_some(flag))
    }
}

fn edit(bench: &mut Workbench, command: Command) {
    let transform = |transform| move |draft: &mut Draft| draft.transform(transform);
    match command {
        Command::UndoEdit => bench.edit(Draft::undo),
        Command::RedoEdit => bench.edit(Draft::redo),
        Command::Delete => bench.edit(Draft::clear_selection),
        Command::RotateRight => bench.edit(transform(Transform::RotateRight)),
        Command::RotateLeft => bench.edit(transform(Transform::RotateLeft)),
        Command::FlipHorizontal => bench.edit(transform(Transform::FlipHorizontal)),
        Command::FlipVertical => bench.edit(transform(Transform::FlipVertical)),
        Command::ForgetRoute => bench.keep_route(Vec::new()),
        Command::SelectAll => {
            bench.edit(|draft| draft.select(Some(Region::whole(draft.plan().board.size()))));
            bench.tool = Tool::Select;
        }
        _ => {}
    }
}

/// The commands that carry the draft out of the editor, or something into it.
#[derive(bevy::ecs::system::SystemParam)]
struct Outside<'w> {
    clipboard: Clipboard<'w>,
    notices: ResMut<'w, Notices>,
    storage: ResMut<'w, Storage>,
}

impl Outside<'_> {
    fn obey(
        &mut self,
        command: Command,
        bench: &mut Workbench,
        view: (&Lens, &Surface),
        commands: &mut Commands,
    ) {
        match command {
            Command::Cut if bench.draft.selection().is_none() => {}
            Command::Copy | Command::Cut => {
                self.clipboard.write(grid::to_grid(&bench.draft.copy()));
                if command == Command::Cut {
                    bench.edit(Draft::clear_selection);
                }
            }
            Command::Paste => self.paste(bench, view, commands),
            Command::Playtest | Command::Share | Command::LabFromEditor => {
                match Level::new(bench.plan().clone()) {
                    Err(error) => {
                        self.notices.alert("The level is not finished", sentence(&error.to_string()))
                    }
                    Ok(level) if command == Command::Playtest => commands.trigger(Start::playtest(level)),
                    Ok(level) if command == Command::LabFromEditor => {
                        commands.trigger(Study { level, home: Screen::Editor })
                    }
                    Ok(level) => {
                        let route = Some(&level.blueprint().intended[..])
                            .filter(|stops| !stops.is_empty() && level.replay_win(stops).is_some());
                        self.clipboard.write(share::encode(&level, route));
                        bench.note_route_seen(&mut self.storage);
                        self.notices.toast(match route {
                            Some(_) => "Share code copied, with the intended route's score to beat.",
                            None => "Share code copied. Paste it on the title screen to play.",
                        });
                    }
                }
            }
            _ => {}
        }
    }

    /// A bare grid lands under the mouse or on the selection. A whole level takes the draft's place.
    fn paste(&mut self, bench: &mut Workbench, view: (&Lens, &Surface), commands: &mut Commands) {
        let mut document = match format::read(self.clipboard.read().as_bytes(), "Pasted level") {
            Ok(document) => document,
            Err(error) => return self.notices.alert("That cannot be pasted", error),
        };
        if document.format != format::Format::BareGrid {
            document.pick_missing_endpoints();
            commands.trigger(Intent::Paste(document.blueprint));
        } else if is_whole_level(&document.blueprint, bench.plan().board.size()) {
            // A grid has no name or piece, so it takes those of the level that it covers.
            let Blueprint { board, start, goal, .. } = document.blueprint;
            commands.trigger(Intent::Paste(Blueprint { board, start, goal, ..bench.plan().clone() }));
        } else {
            let first_in_view = view.0.nearest_cell(view.0.area().min);
            let selected = bench.draft.selection().map(|region| region.top_left);
            let corner =
                view.1.pointer.and_then(|at| view.0.cell_at(at)).or(selected).unwrap_or(first_in_view);
            bench.edit(|draft| draft.paste(&document.blueprint, corner));
            bench.tool = Tool::Select;
        }
        if !document.notes.is_empty() {
            self.notices.toast(document.notes.join(" "));
        }
    }
}

/// Whether pasting `clip` leaves nothing of a level of this size.
fn is_whole_level(clip: &Blueprint, size: Size) -> bool {
    let own = clip.board.size();
    clip.start.is_some() && clip.goal.is_some() && own.rows() >= size.rows() && own.cols() >= size.cols()
}
