//! The commands that carry the draft out of the editor, or something into it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::draft::{Draft, PasteKind, PasteTarget};
use crate::format::share::{Reply, ReplyRoute, SharedLevel};
use crate::format::{self, Document, FileFormat, grid};
use crate::game::board::BoardViewport;
use crate::game::editor::action::EditorAction;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::pack::PackLevels;
use crate::game::editor::state::EditorState;
use crate::game::input::ExchangeCommand;
use crate::game::library::{LevelSource, PlayableLevel};
use crate::game::nav::{
    GridImported, ImportGrid, ImportPurpose, OpenExternal, OpenLab, RepliesReceived, StartLevel,
};
use crate::game::platform::{Clipboard, Storage};
use crate::game::ui::Notice;
use crate::puzzle::{Blueprint, Level};
use crate::text::to_sentence;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_exchange_command).add_observer(paste_imported_grid);
}

fn handle_exchange_command(command: On<ExchangeCommand>, mut exchange: EditorClipboard) {
    exchange.editor.place_floating_paste();
    match *command {
        ExchangeCommand::Copy => exchange.copy(),
        ExchangeCommand::Cut => exchange.cut(),
        ExchangeCommand::Paste => exchange.paste(),
        ExchangeCommand::Share => exchange.copy_share_code(),
        ExchangeCommand::Playtest => {
            if let Some(level) = exchange.finished_level() {
                exchange.commands.trigger(StartLevel::new(PlayableLevel::new(level), LevelSource::Playtest));
            }
        }
        ExchangeCommand::LabFromEditor => {
            if let Some(level) = exchange.finished_level() {
                exchange.commands.trigger(OpenLab(level));
            }
        }
    }
}

fn paste_imported_grid(imported: On<GridImported>, mut exchange: EditorClipboard) {
    if let GridImported { document, purpose: ImportPurpose::Paste(_), .. } = imported.event() {
        exchange.paste_grid(document.blueprint.clone(), PasteSource::ImportDialog);
    }
}

/// Where a bare grid comes from.
#[derive(Clone, Copy, PartialEq)]
enum PasteSource {
    /// The editor itself copied it.
    Editor,
    /// From elsewhere, with nothing to ask about.
    External,
    /// Through the import dialog, where it got a piece.
    ImportDialog,
}

#[derive(SystemParam)]
struct EditorClipboard<'w, 's> {
    editor: ResMut<'w, EditorState>,
    viewport: Single<'w, 's, &'static BoardViewport, With<EditorBoard>>,
    pack_levels: PackLevels<'w, 's>,
    clipboard: Clipboard<'w>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl EditorClipboard<'_, '_> {
    /// Says what is missing, if it is not one.
    fn finished_level(&mut self) -> Option<Level> {
        let level = Level::new(self.editor.blueprint().clone());
        if let Err(error) = &level {
            self.commands
                .trigger(Notice::alert("The level is not finished", to_sentence(&error.to_string())));
        }
        level.ok()
    }

    fn copy(&mut self) {
        let clip = self.editor.draft.copy();
        self.clipboard.write(grid::to_grid(&clip));
        if grid::has_covered_ground(&clip) {
            self.commands.trigger(Notice::toast("Copied. Outside the editor, the ground under the flag and figures will paste as floor. A share code keeps it."));
        }
        self.editor.copied = Some(clip);
    }

    fn cut(&mut self) {
        if self.editor.draft.selection().is_some() {
            self.copy();
            self.editor.edit(Draft::clear_selection);
        }
    }

    fn copy_share_code(&mut self) {
        let Some(level) = self.finished_level() else { return };
        let shared = SharedLevel::with_intended_route(level);
        let code = shared.to_code();
        self.editor.record_route_seen(&mut self.storage);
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
        if format::is_pack_reply_or_several_codes(text.as_bytes()) {
            return self.commands.trigger(OpenExternal::Text(text));
        }
        if let Some(own) =
            self.editor.copied.clone().filter(|own| grid::to_grid(own).lines().eq(text.lines()))
        {
            return self.paste_grid(own, PasteSource::Editor);
        }
        if let Some(grid) = format::ambiguous_grid(text.as_bytes()) {
            let purpose = ImportPurpose::Paste(PasteTarget::new(&self.editor.draft));
            return self.commands.trigger(ImportGrid { grid: Arc::new(grid), purpose });
        }
        let mut document = match format::read(text.as_bytes(), "Pasted level") {
            Ok(document) => document,
            Err(error) => return self.commands.trigger(Notice::alert("That cannot be pasted", error)),
        };
        if let Some(reply) = self.as_reply(&document) {
            self.commands.trigger(RepliesReceived(vec![reply]));
        } else if document.format == FileFormat::BareGrid {
            self.paste_grid(document.blueprint, PasteSource::External);
        } else {
            document.pick_missing_endpoints();
            let intended = document.challenge_route.unwrap_or(document.blueprint.intended);
            self.commands.trigger(EditorAction::Paste(Blueprint { intended, ..document.blueprint }));
            if !document.notes.is_empty() {
                self.commands.trigger(Notice::toast(document.notes.join(" ")));
            }
        }
    }

    /// Says what it chose, if a whole grid lacks a start or a goal.
    fn paste_grid(&mut self, mut clip: Blueprint, from: PasteSource) {
        let fit = PasteTarget::new(&self.editor.draft).classify(&clip, from == PasteSource::Editor);
        let note = (fit == PasteKind::FillsBlankDraft).then(|| clip.pick_missing_endpoints()).flatten();
        // What a grid does not give, it takes from the level that it covers.
        let piece =
            if from == PasteSource::ImportDialog { clip.piece } else { self.editor.blueprint().piece };
        let Blueprint { board, start, goal, companions, .. } = clip.clone();
        let whole = Blueprint {
            board,
            piece,
            start,
            goal,
            companions,
            intended: Vec::new(),
            ..self.editor.blueprint().clone()
        };
        if fit == PasteKind::FillsBlankDraft && start.is_some() {
            self.editor.edit(|draft| draft.replace(whole));
        } else if fit == PasteKind::CoversDraft {
            self.commands.trigger(EditorAction::Paste(whole));
        } else {
            let selected = self.editor.draft.selection().map(|region| region.top_left);
            let corner = selected.unwrap_or(self.viewport.nearest_cell(self.viewport.area().min));
            self.editor.begin_paste(&clip, corner);
        }
        if let Some(note) = note {
            self.commands.trigger(Notice::toast(note));
        }
    }

    /// The code of one of the designer's own levels, with a route in it, is somebody's result.
    fn as_reply(&self, document: &Document) -> Option<Reply> {
        let (route, level) = (document.challenge_route.clone()?, document.to_level().ok()?);
        let (theirs, fingerprint, draft) = (level.blueprint(), level.fingerprint(), self.editor.blueprint());
        let is_same_board =
            |own: &Blueprint| Level::new(own.clone()).is_ok_and(|own| own.fingerprint() == fingerprint);
        let is_namesake = |own: &Blueprint| {
            (&own.name, &own.author) == (&theirs.name, &theirs.author) && !own.intended.is_empty()
        };
        let saved =
            self.pack_levels.iter().filter_map(|leaf| leaf.blueprint()).chain(&self.editor.file().saved);
        if !saved.chain([draft]).any(|own| is_same_board(own) || is_namesake(own)) {
            return None;
        }
        let pack = self.pack_levels.pack().map_or(&theirs.name, |pack| &pack.name).clone();
        let claim =
            ReplyRoute { fingerprint, level_name: theirs.name.clone(), is_unaided: false, stops: route };
        Some(Reply { player_name: String::new(), pack_title: pack, routes: vec![claim] })
    }
}
