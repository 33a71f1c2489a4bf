//! What the dialogs with fields hold, and what they do to the draft.

use bevy::prelude::*;

use super::dialog::Dialog;
use super::workbench::Workbench;
use crate::game::input::FormCommand;
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Blueprint, Direction, Piece};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(apply);
}

/// Holds what is in its fields.
#[derive(Component)]
#[require(Dialog)]
pub(super) enum Form {
    About(About),
    Resize(Box<Resizing>),
}

#[derive(Clone, PartialEq)]
pub(super) struct About {
    pub name: String,
    pub author: String,
    pub teaching: String,
    pub piece: Piece,
}

/// The lines to add at each edge, in the order of `Direction::ALL`.
pub(super) type Edges = [i16; 4];

pub(super) struct Resizing {
    pub before: Blueprint,
    pub edges: Edges,
    /// The columns and the rows, as they are in their fields.
    typed: [String; 2],
}

/// The draft changes behind a form as its fields do. All of that is one undo step.
#[derive(Event)]
pub(super) enum FormEdit {
    About(About),
    Resize(Edges),
    Keep,
    TakeBack,
}

/// An edge stands for its axis too.
impl Resizing {
    fn of(plan: &Blueprint) -> Self {
        let size = plan.board.size();
        Self {
            before: plan.clone(),
            edges: Edges::default(),
            typed: [size.cols(), size.rows()].map(|side| side.to_string()),
        }
    }

    pub fn typed_mut(&mut self, edge: Direction) -> &mut String {
        &mut self.typed[usize::from(edge.is_vertical())]
    }

    pub fn typed_side(&self, edge: Direction) -> Option<i16> {
        self.typed[usize::from(edge.is_vertical())]
            .trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE as i16).contains(side))
    }

    pub fn follow_typing(&mut self, edge: Direction) {
        if let Some(side) = self.typed_side(edge) {
            self.edges[edge as usize] += side - self.side(edge);
        }
    }

    pub fn add_lines(&mut self, edge: Direction, lines: i16) {
        let side = (self.side(edge) + lines).clamp(1, MAX_SIDE as i16);
        *self.typed_mut(edge) = side.to_string();
        self.follow_typing(edge);
    }

    fn side(&self, edge: Direction) -> i16 {
        let size = self.before.board.size();
        let was = if edge.is_vertical() { size.rows() } else { size.cols() };
        was as i16 + self.edges[edge as usize] + self.edges[edge.opposite() as usize]
    }
}

fn obey(command: On<FormCommand>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    bench.end_gesture();
    let Blueprint { name, author, teaching, piece, .. } = bench.plan().clone();
    commands.spawn(match *command {
        FormCommand::Details => Form::About(About { name, author, teaching, piece }),
        FormCommand::Resize => Form::Resize(Box::new(Resizing::of(bench.plan()))),
    });
}

fn apply(edit: On<FormEdit>, mut bench: ResMut<Workbench>) {
    match edit.event() {
        FormEdit::About(about) => {
            let About { name, author, teaching, piece } = about.clone();
            let plan = bench.draft.plan_mut();
            *plan = Blueprint { name, author, teaching, piece, ..plan.clone() };
        }
        FormEdit::Resize(edges) => {
            bench.draft.restart_gesture();
            // Growing first keeps a cut from running into the smallest size.
            let mut steps: Vec<(Direction, i16)> = Direction::ALL.into_iter().zip(*edges).collect();
            steps.sort_by_key(|&(_, lines)| -lines);
            for (edge, lines) in steps {
                bench.draft.resize(edge, lines);
            }
        }
        FormEdit::Keep => bench.end_gesture(),
        FormEdit::TakeBack => bench.draft.restart_gesture(),
    }
}
