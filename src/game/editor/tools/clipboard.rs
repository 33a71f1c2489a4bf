//! The commands that use the clipboard: copy, cut, paste and share. The two commands that pass the draft to
//! another screen, for a playtest or for the solver lab, are here too.
//!
//! The draft is the level that is being edited. A bare grid is a text with one symbol for each cell and
//! nothing else.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::draft::{Clip, Draft, PasteKind, PasteTarget};
use crate::format::share::{Reply, ReplyLevel, SharedLevel};
use crate::format::{self, Document, FileFormat, grid};
use crate::game::board::BoardViewport;
use crate::game::editor::action::EditorAction;
use crate::game::editor::analysis::results::finished_level;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::current_pack::CurrentPack;
use crate::game::editor::dialogs::unfinished_level_alert;
use crate::game::editor::pack::PackLevels;
use crate::game::editor::state::EditorState;
use crate::game::input::ClipboardCommand;
use crate::game::library::{LevelSource, PlayableLevel};
use crate::game::nav::{
    GridImported, ImportGrid, ImportPurpose, OpenExternal, OpenLab, RepliesReceived, StartLevel,
};
use crate::game::platform::{Clipboard, Storage, paste};
use crate::game::ui::{CopyShareCode, Notice, SharedThing};
use crate::puzzle::{Blueprint, Level};

/// The message after a copy in which the hero, the goal or a companion is on a tile other than floor. A bare
/// grid cannot show that tile.
const COVERED_GROUND_TEXT: &str = "Copied. Outside the editor, the ground under the flag and figures will \
    paste as floor. A share code keeps it.";
/// The message after a copy of cells that have fences round them. No level has fences on its outer edge.
const BORDER_FENCES_TEXT: &str = "Copied. The fences round the selection paste only in this editor.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_clipboard_command).add_observer(paste_imported_grid);
    app.add_observer(|pasted: On<TextPasted>, mut clipboard: EditorClipboard| {
        clipboard.paste(pasted.0.clone())
    });
}

/// The text that was on the clipboard when the user asked to paste.
#[derive(Event)]
struct TextPasted(String);

fn handle_clipboard_command(command: On<ClipboardCommand>, mut clipboard: EditorClipboard) {
    clipboard.editor.place_floating_paste();
    match *command {
        ClipboardCommand::Copy => clipboard.copy(),
        ClipboardCommand::Cut if clipboard.editor.draft.selection().is_none() => {}
        ClipboardCommand::Cut => {
            clipboard.copy();
            clipboard.editor.edit(Draft::clear_selection);
        }
        ClipboardCommand::Paste => clipboard.commands.queue(paste(TextPasted)),
        ClipboardCommand::Share => clipboard.copy_share_code(),
        ClipboardCommand::Playtest => {
            let Some(level) = clipboard.finished_level() else { return };
            clipboard.commands.trigger(StartLevel::new(PlayableLevel::new(level), LevelSource::Playtest));
        }
        ClipboardCommand::LabFromEditor => {
            let Some(level) = clipboard.finished_level() else { return };
            clipboard.commands.trigger(OpenLab(level));
        }
    }
}

/// Pastes a grid after the user has said in the import dialog what its symbols mean.
fn paste_imported_grid(imported: On<GridImported>, mut clipboard: EditorClipboard) {
    if let GridImported { document, purpose: ImportPurpose::Paste(_), .. } = imported.event() {
        clipboard.paste_grid(document.blueprint.clone().into(), PasteSource::ImportDialog);
    }
}

/// Returns `copied` as text for the clipboard: a bare grid, or a level file if it has fences, which a bare
/// grid cannot hold.
fn clipboard_text(copied: &Blueprint) -> String {
    if copied.board.has_fences() { format::to_ron(copied) } else { grid::to_grid(copied) }
}

/// Where pasted cells come from.
#[derive(Clone, Copy, PartialEq)]
enum PasteSource {
    /// It was copied in this editor.
    Editor,
    /// It comes from elsewhere, and the meaning of every symbol is clear.
    External,
    /// It went through the import dialog, where the user also chose its piece.
    ImportDialog,
}

/// All that the commands of this file need.
#[derive(SystemParam)]
struct EditorClipboard<'w, 's> {
    editor: ResMut<'w, EditorState>,
    viewport: Single<'w, 's, &'static BoardViewport, With<EditorBoard>>,
    pack: Res<'w, CurrentPack>,
    pack_levels: PackLevels<'w, 's>,
    clipboard: Clipboard<'w>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl EditorClipboard<'_, '_> {
    /// Returns the draft as a level. If it is not a valid level, shows an alert that says why and returns
    /// `None`.
    fn finished_level(&mut self) -> Option<Level> {
        let level = finished_level(self.editor.blueprint());
        level.inspect_err(|reason| self.commands.trigger(unfinished_level_alert(reason))).ok()
    }

    /// Copies the selection, or the whole board if nothing is selected.
    fn copy(&mut self) {
        let copied = self.editor.draft.copy_clip();
        self.clipboard.write(clipboard_text(&copied.blueprint));
        if grid::has_covered_ground(&copied.blueprint) && !copied.blueprint.board.has_fences() {
            self.commands.trigger(Notice::toast(COVERED_GROUND_TEXT));
        } else if !copied.border_fences.is_empty() {
            self.commands.trigger(Notice::toast(BORDER_FENCES_TEXT));
        }
        self.editor.copied = Some(copied);
    }

    fn copy_share_code(&mut self) {
        let Some(level) = self.finished_level() else { return };
        let shared = SharedLevel::with_intended_route(level);
        let code = shared.to_code();
        self.editor.record_route_seen(&mut self.storage);
        let thing = if shared.route.is_some() { SharedThing::DesignedLevel } else { SharedThing::Level };
        self.commands.trigger(CopyShareCode(code, thing));
    }

    /// Pastes `text`.
    ///
    /// A bare grid goes to [`Self::paste_grid`], after the import dialog if its symbols are unclear. So does
    /// a part of a level that has fences. A level in any other format is opened whole. Packs and replies
    /// are opened and leave the draft unchanged.
    fn paste(&mut self, text: String) {
        if format::is_pack_reply_or_several_codes(text.as_bytes()) {
            return self.commands.trigger(OpenExternal::Text(text));
        }
        // The editor's own copy is better than the text, which lacks the tiles under the hero, the goal and
        // the companions, and the fences round the cells.
        let is_on_clipboard = |copied: &Clip| clipboard_text(&copied.blueprint).lines().eq(text.lines());
        if let Some(copied) = self.editor.copied.clone().filter(is_on_clipboard) {
            return self.paste_grid(copied, PasteSource::Editor);
        }
        if let Some(grid) = format::ambiguous_grid(text.as_bytes()) {
            let purpose = ImportPurpose::Paste(PasteTarget::new(&self.editor.draft));
            return self.commands.trigger(ImportGrid { grid: Arc::new(grid), purpose });
        }
        let document = match format::read(text.as_bytes(), "Pasted level") {
            Ok(document) => document,
            Err(error) => return self.commands.trigger(Notice::alert("That cannot be pasted", error)),
        };
        if let Some(reply) = self.as_reply(&document) {
            self.commands.trigger(RepliesReceived(vec![reply]));
        } else if document.format == FileFormat::BareGrid {
            self.paste_grid(document.blueprint.into(), PasteSource::External);
        } else if self.is_fenced_part(&document.blueprint) {
            self.paste_grid(document.blueprint.into(), PasteSource::External);
            if !document.notes.is_empty() {
                self.commands.trigger(Notice::toast(document.notes.join(" ")));
            }
        } else {
            let document = document.with_endpoints();
            let intended = document.challenge_route.unwrap_or(document.blueprint.intended);
            self.commands
                .trigger(EditorAction::OpenGeneratedOrPasted(Blueprint { intended, ..document.blueprint }));
            if !document.notes.is_empty() {
                self.commands.trigger(Notice::toast(document.notes.join(" ")));
            }
        }
    }

    /// Returns whether `pasted` has fences and is a part of a level, such as a room that was drawn with
    /// lines, or copied in another window of the editor.
    fn is_fenced_part(&self, pasted: &Blueprint) -> bool {
        let has_endpoints = pasted.start.is_some() && pasted.goal.is_some();
        let kind = PasteTarget::new(&self.editor.draft).classify(pasted, false);
        pasted.board.has_fences() && !has_endpoints && kind == PasteKind::PartOfLevel
    }

    /// Pastes a grid of cells. A whole level is opened as such. A part of a level follows the pointer until
    /// the user places it.
    ///
    /// If the grid fills a blank draft and lacks a start or a goal, a cell is chosen for it, and a short
    /// message says which.
    fn paste_grid(&mut self, mut clip: Clip, source: PasteSource) {
        let pasted = &mut clip.blueprint;
        let kind = PasteTarget::new(&self.editor.draft).classify(pasted, source == PasteSource::Editor);
        let note = (kind == PasteKind::FillsBlankDraft).then(|| pasted.pick_missing_endpoints()).flatten();
        // A grid has no details and no piece, so those of the draft are kept.
        let draft = self.editor.blueprint();
        let piece = if source == PasteSource::ImportDialog { pasted.piece } else { draft.piece };
        let whole_level = Blueprint { piece, intended: Vec::new(), ..pasted.clone() }.with_details_of(draft);
        if kind == PasteKind::FillsBlankDraft && pasted.start.is_some() {
            self.editor.edit(|draft| draft.replace(whole_level));
        } else if kind == PasteKind::CoversDraft {
            self.commands.trigger(EditorAction::OpenGeneratedOrPasted(whole_level));
        } else {
            let selection_corner = self.editor.draft.selection().map(|region| region.top_left);
            let view_corner = self.viewport.nearest_cell(self.viewport.area().min);
            self.editor.begin_paste(&clip, selection_corner.unwrap_or(view_corner));
        }
        if let Some(note) = note {
            self.commands.trigger(Notice::toast(note));
        }
    }

    /// Returns `document` as a reply (a player's route, sent back to the designer), if it is one of the
    /// user's own levels and comes with a player's route.
    ///
    /// The user's own levels are the draft, its saved version and the levels of the open pack. One of them
    /// matches if it has the same fingerprint (a hash of all that affects play), or if it has an intended
    /// route and the same name and author.
    fn as_reply(&self, document: &Document) -> Option<Reply> {
        let (stops, level) = (document.challenge_route.clone()?, document.to_level().ok()?);
        let (pasted, fingerprint) = (level.blueprint(), level.fingerprint());
        let is_match = |own: &Blueprint| {
            Level::new(own.clone()).is_ok_and(|own| own.fingerprint() == fingerprint)
                || (own.name == pasted.name && own.author == pasted.author && !own.intended.is_empty())
        };
        let in_pack = self.pack_levels.iter().filter_map(|level| level.blueprint());
        if !in_pack.chain(&self.editor.file().saved).chain([self.editor.blueprint()]).any(is_match) {
            return None;
        }
        let pack_title = self.pack.listing().map_or(&pasted.name, |pack| &pack.name).clone();
        let levels = vec![ReplyLevel::from_best_route(fingerprint, pasted.name.clone(), stops, false)];
        Some(Reply { player_name: String::new(), pack_title, edition: None, levels })
    }
}
