//! What the dialogs with fields hold, and what they do to the draft.

use bevy::prelude::*;

use super::dialog::EditorDialog;
use super::workbench::EditorState;
use crate::game::input::FormCommand;
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Blueprint, Direction, Piece};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_form).add_observer(apply_form_edit);
}

/// Holds what is in its fields.
#[derive(Component)]
#[require(EditorDialog)]
pub(super) enum DraftForm {
    Details(DetailsForm),
    Resize(Box<ResizeForm>),
}

#[derive(Clone, PartialEq)]
pub(super) struct DetailsForm {
    pub name: String,
    pub author: String,
    pub teaching: String,
    pub piece: Piece,
}

/// The lines to add at each edge, in the order of `Direction::ALL`.
pub(super) type LinesPerEdge = [i16; 4];

pub(super) struct ResizeForm {
    pub before: Blueprint,
    pub added_lines: LinesPerEdge,
    /// The columns and the rows, as they are in their fields.
    typed_sides: [String; 2],
}

/// The draft changes behind a form as its fields do. All of that is one undo step.
#[derive(Event)]
pub(super) enum FormEdit {
    Details(DetailsForm),
    Resize(LinesPerEdge),
    Confirm,
    Cancel,
}

/// An edge stands for its axis too.
impl ResizeForm {
    fn new(plan: &Blueprint) -> Self {
        let size = plan.board.size();
        Self {
            before: plan.clone(),
            added_lines: LinesPerEdge::default(),
            typed_sides: [size.cols(), size.rows()].map(|side| side.to_string()),
        }
    }

    pub fn typed_side_mut(&mut self, edge: Direction) -> &mut String {
        &mut self.typed_sides[usize::from(edge.is_vertical())]
    }

    pub fn parse_typed_side(&self, edge: Direction) -> Option<i16> {
        self.typed_sides[usize::from(edge.is_vertical())]
            .trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE as i16).contains(side))
    }

    pub fn apply_typed_side(&mut self, edge: Direction) {
        if let Some(side) = self.parse_typed_side(edge) {
            self.added_lines[edge as usize] += side - self.side_length(edge);
        }
    }

    pub fn add_lines(&mut self, edge: Direction, lines: i16) {
        let side = (self.side_length(edge) + lines).clamp(1, MAX_SIDE as i16);
        *self.typed_side_mut(edge) = side.to_string();
        self.apply_typed_side(edge);
    }

    fn side_length(&self, edge: Direction) -> i16 {
        let size = self.before.board.size();
        let was = if edge.is_vertical() { size.rows() } else { size.cols() };
        was as i16 + self.added_lines[edge as usize] + self.added_lines[edge.opposite() as usize]
    }
}

fn open_form(command: On<FormCommand>, mut bench: ResMut<EditorState>, mut commands: Commands) {
    bench.end_gesture();
    let Blueprint { name, author, teaching, piece, .. } = bench.blueprint().clone();
    commands.spawn(match *command {
        FormCommand::Details => DraftForm::Details(DetailsForm { name, author, teaching, piece }),
        FormCommand::Resize => DraftForm::Resize(Box::new(ResizeForm::new(bench.blueprint()))),
    });
}

fn apply_form_edit(edit: On<FormEdit>, mut bench: ResMut<EditorState>) {
    match edit.event() {
        FormEdit::Details(about) => {
            let DetailsForm { name, author, teaching, piece } = about.clone();
            let plan = bench.draft.blueprint_mut();
            *plan = Blueprint { name, author, teaching, piece, ..plan.clone() };
        }
        FormEdit::Resize(edges) => {
            bench.draft.revert_gesture();
            // Growing first keeps a cut from running into the smallest size.
            let mut steps: Vec<(Direction, i16)> = Direction::ALL.into_iter().zip(*edges).collect();
            steps.sort_by_key(|&(_, lines)| -lines);
            for (edge, lines) in steps {
                bench.draft.resize(edge, lines);
            }
        }
        FormEdit::Confirm => bench.end_gesture(),
        FormEdit::Cancel => bench.draft.revert_gesture(),
    }
}
