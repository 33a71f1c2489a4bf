//! The commands that carry the draft out of the editor, or something into it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::desk::Desk;
use super::intent::Intent;
use super::tools::Tool;
use super::workbench::Workbench;
use crate::draft::Draft;
use crate::format::{self, Format, grid, share};
use crate::game::board::Lens;
use crate::game::input::{ExchangeCommand, Surface};
use crate::game::library::{Playable, Source};
use crate::game::nav::{Screen, StartLevel, Study};
use crate::game::platform::{Clipboard, Storage};
use crate::game::ui::Notice;
use crate::puzzle::{Blueprint, Level, Size};
use crate::text::sentence;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

fn obey(command: On<ExchangeCommand>, mut exchange: Exchange) {
    match *command {
        ExchangeCommand::Copy => exchange.copy(),
        ExchangeCommand::Cut => exchange.cut(),
        ExchangeCommand::Paste => exchange.paste(),
        ExchangeCommand::Share => exchange.share(),
        ExchangeCommand::Playtest => {
            if let Some(level) = exchange.finished_level() {
                exchange.commands.trigger(StartLevel::new(Playable::of(level), Source::Playtest));
            }
        }
        ExchangeCommand::LabFromEditor => {
            if let Some(level) = exchange.finished_level() {
                exchange.commands.trigger(Study { level, home: Screen::Editor });
            }
        }
    }
}

#[derive(SystemParam)]
struct Exchange<'w, 's> {
    bench: ResMut<'w, Workbench>,
    desk: Single<'w, 's, (&'static Lens, &'static Surface), With<Desk>>,
    clipboard: Clipboard<'w>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl Exchange<'_, '_> {
    /// Says what is missing, if it is not one.
    fn finished_level(&mut self) -> Option<Level> {
        let level = Level::new(self.bench.plan().clone());
        if let Err(error) = &level {
            self.commands.trigger(Notice::alert("The level is not finished", sentence(&error.to_string())));
        }
        level.ok()
    }

    fn copy(&mut self) {
        let clip = self.bench.draft.copy();
        self.clipboard.write(grid::to_grid(&clip));
        if grid::hides_ground(&clip) {
            self.commands.trigger(Notice::toast("Copied. Outside the editor, the ground under the flag and figures will paste as floor. A share code keeps it."));
        }
        self.bench.copied = Some(clip);
    }

    fn cut(&mut self) {
        if self.bench.draft.selection().is_some() {
            self.copy();
            self.bench.edit(Draft::clear_selection);
        }
    }

    fn share(&mut self) {
        let Some(level) = self.finished_level() else { return };
        let route = Some(&level.blueprint().intended[..])
            .filter(|stops| !stops.is_empty() && level.replay_win(stops).is_some());
        self.clipboard.write(share::encode(&level, route));
        self.bench.note_route_seen(&mut self.storage);
        self.commands.trigger(Notice::toast(match route {
            Some(_) => "Share code copied, with the intended route's score to beat.",
            None => "Share code copied. Paste it on the title screen to play.",
        }));
    }

    /// A bare grid lands under the mouse or on the selection. A whole level takes the draft's place.
    fn paste(&mut self) {
        let Self { bench, desk, clipboard, commands, .. } = self;
        let text = clipboard.read();
        let mut document = match format::read(text.as_bytes(), "Pasted level") {
            Ok(document) => document,
            Err(error) => return commands.trigger(Notice::alert("That cannot be pasted", error)),
        };
        if let Some(own) = bench.copied.as_ref().filter(|own| grid::to_grid(own).lines().eq(text.lines())) {
            document.blueprint = own.clone();
        }
        if document.format != Format::BareGrid {
            document.pick_missing_endpoints();
            commands.trigger(Intent::Paste(document.blueprint));
        } else if is_whole_level(&document.blueprint, bench.plan().board.size()) {
            // A grid has no name or piece, so it takes those of the level that it covers.
            let Blueprint { board, start, goal, companions, .. } = document.blueprint;
            commands.trigger(Intent::Paste(Blueprint {
                board,
                start,
                goal,
                companions,
                ..bench.plan().clone()
            }));
        } else {
            let (lens, surface) = **desk;
            let under_pointer = surface.pointer.and_then(|at| lens.cell_at(at));
            let selected = bench.draft.selection().map(|region| region.top_left);
            let corner = under_pointer.or(selected).unwrap_or(lens.nearest_cell(lens.area().min));
            bench.edit(|draft| draft.paste(&document.blueprint, corner));
            bench.tool = Tool::Select;
        }
        if !document.notes.is_empty() {
            commands.trigger(Notice::toast(document.notes.join(" ")));
        }
    }
}

/// Whether pasting `clip` leaves nothing of a level of this size.
fn is_whole_level(clip: &Blueprint, size: Size) -> bool {
    let own = clip.board.size();
    clip.start.is_some() && clip.goal.is_some() && own.rows() >= size.rows() && own.cols() >= size.cols()
}
