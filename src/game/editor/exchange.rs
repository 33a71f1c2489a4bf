//! The commands that carry the draft out of the editor, or something into it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::desk::Desk;
use super::intent::Intent;
use super::pack::Leaves;
use super::workbench::Workbench;
use crate::draft::{Draft, Fit, Host};
use crate::format::share::{Claim, Reply, SharedLevel};
use crate::format::{self, Document, Format, grid};
use crate::game::board::Lens;
use crate::game::input::ExchangeCommand;
use crate::game::library::{Playable, Source};
use crate::game::nav::{Import, Imported, Purpose, Receive, RepliesCame, Screen, StartLevel, Study};
use crate::game::platform::{Clipboard, Storage};
use crate::game::ui::Notice;
use crate::puzzle::{Blueprint, Level};
use crate::text::sentence;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(paste_import);
}

fn obey(command: On<ExchangeCommand>, mut exchange: Exchange) {
    exchange.bench.end_carrying();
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

fn paste_import(imported: On<Imported>, mut exchange: Exchange) {
    if let Imported { document, purpose: Purpose::Paste(_), .. } = imported.event() {
        exchange.paste_grid(document.blueprint.clone(), Pasted::Imported);
    }
}

/// Where a bare grid comes from.
#[derive(Clone, Copy, PartialEq)]
enum Pasted {
    /// The editor itself copied it.
    Own,
    /// From elsewhere, with nothing to ask about.
    Plain,
    /// Through the import dialog, where it got a piece.
    Imported,
}

#[derive(SystemParam)]
struct Exchange<'w, 's> {
    bench: ResMut<'w, Workbench>,
    lens: Single<'w, 's, &'static Lens, With<Desk>>,
    leaves: Leaves<'w, 's>,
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
        let shared = SharedLevel::of(level);
        let code = shared.code();
        self.bench.note_route_seen(&mut self.storage);
        let text = match shared.route {
            Some(_) => "Share code copied, with the intended route's score to beat.",
            None => "Share code copied. Paste it on the title screen to play.",
        };
        self.commands.trigger(Notice::code_copied(&code, text));
        self.clipboard.write(code);
    }

    /// A bare grid follows the mouse. A whole level takes the draft's place. Packs and replies leave it alone.
    fn paste(&mut self) {
        let text = self.clipboard.read();
        if format::is_parcel(text.as_bytes()) {
            return self.commands.trigger(Receive::Text(text));
        }
        if let Some(own) = self.bench.copied.clone().filter(|own| grid::to_grid(own).lines().eq(text.lines()))
        {
            return self.paste_grid(own, Pasted::Own);
        }
        if let Some(grid) = format::doubtful_grid(text.as_bytes()) {
            let purpose = Purpose::Paste(Host::of(&self.bench.draft));
            return self.commands.trigger(Import { grid: Arc::new(grid), purpose });
        }
        let mut document = match format::read(text.as_bytes(), "Pasted level") {
            Ok(document) => document,
            Err(error) => return self.commands.trigger(Notice::alert("That cannot be pasted", error)),
        };
        if let Some(reply) = self.as_reply(&document) {
            self.commands.trigger(RepliesCame(vec![reply]));
        } else if document.format == Format::BareGrid {
            self.paste_grid(document.blueprint, Pasted::Plain);
        } else {
            document.pick_missing_endpoints();
            let intended = document.challenge.unwrap_or(document.blueprint.intended);
            self.commands.trigger(Intent::Paste(Blueprint { intended, ..document.blueprint }));
            if !document.notes.is_empty() {
                self.commands.trigger(Notice::toast(document.notes.join(" ")));
            }
        }
    }

    /// Says what it chose, if a whole grid lacks a start or a goal.
    fn paste_grid(&mut self, mut clip: Blueprint, from: Pasted) {
        let fit = Host::of(&self.bench.draft).fit(&clip, from == Pasted::Own);
        let note = (fit == Fit::Fills).then(|| clip.pick_missing_endpoints()).flatten();
        // What a grid does not give, it takes from the level that it covers.
        let piece = if from == Pasted::Imported { clip.piece } else { self.bench.plan().piece };
        let Blueprint { board, start, goal, companions, .. } = clip.clone();
        let whole = Blueprint {
            board,
            piece,
            start,
            goal,
            companions,
            intended: Vec::new(),
            ..self.bench.plan().clone()
        };
        if fit == Fit::Fills && start.is_some() {
            self.bench.edit(|draft| draft.replace(whole));
        } else if fit == Fit::Covers {
            self.commands.trigger(Intent::Paste(whole));
        } else {
            let selected = self.bench.draft.selection().map(|region| region.top_left);
            let corner = selected.unwrap_or(self.lens.nearest_cell(self.lens.area().min));
            self.bench.pick_up(&clip, corner);
        }
        if let Some(note) = note {
            self.commands.trigger(Notice::toast(note));
        }
    }

    /// The code of one of the designer's own levels, with a route in it, is somebody's result.
    fn as_reply(&self, document: &Document) -> Option<Reply> {
        let (route, level) = (document.challenge.clone()?, document.level().ok()?);
        let (theirs, fingerprint, draft) = (level.blueprint(), level.fingerprint(), self.bench.plan());
        let is_same_board =
            |own: &Blueprint| Level::new(own.clone()).is_ok_and(|own| own.fingerprint() == fingerprint);
        let is_namesake = |own: &Blueprint| {
            (&own.name, &own.author) == (&theirs.name, &theirs.author) && !own.intended.is_empty()
        };
        let saved = self.leaves.iter().filter_map(|leaf| leaf.plan()).chain(&self.bench.origin().saved);
        if !saved.chain([draft]).any(|own| is_same_board(own) || is_namesake(own)) {
            return None;
        }
        let pack = self.leaves.pack().map_or(&theirs.name, |pack| &pack.name).clone();
        let claim = Claim { level: fingerprint, name: theirs.name.clone(), unaided: false, route };
        Some(Reply { from: String::new(), pack, claims: vec![claim] })
    }
}
