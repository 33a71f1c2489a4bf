//! What the dialogs with fields hold, and what they do to the draft.

use bevy::prelude::*;

use super::dialog::Dialog;
use super::workbench::Workbench;
use crate::game::input::FormCommand;
use crate::generator::Request;
use crate::puzzle::{Blueprint, Direction, Piece, Size};

/// The least and most rows or columns that the generator starts with.
const SUGGESTED_SIDES: (u16, u16) = (5, 24);
const SUGGESTED_SEEDS: u64 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(apply);
}

/// Holds what is in its fields.
#[derive(Component)]
#[require(Dialog)]
pub(super) enum Form {
    About(About),
    Resize(Edges),
    Generate(Box<Request>),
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

/// The draft changes behind a form as its fields do. All of that is one undo step.
#[derive(Event)]
pub(super) enum FormEdit {
    About(About),
    Resize(Edges),
    Keep,
    TakeBack,
}

impl Form {
    pub fn generate_like(plan: &Blueprint) -> Self {
        let side = |side: u16| side.clamp(SUGGESTED_SIDES.0, SUGGESTED_SIDES.1);
        let size = Size::clamped(side(plan.board.size().rows()), side(plan.board.size().cols()));
        // Another board gives another seed, so generating again gives something new.
        let seed = xxhash_rust::xxh3::xxh3_64(plan.board.symbols()) % SUGGESTED_SEEDS;
        Self::Generate(Box::new(Request {
            size,
            par: Request::usual_par(plan.piece, size, 0),
            ..Request::new(seed, plan.piece)
        }))
    }
}

fn obey(command: On<FormCommand>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    bench.end_gesture();
    let Blueprint { name, author, teaching, piece, .. } = bench.plan().clone();
    commands.spawn(match *command {
        FormCommand::Details => Form::About(About { name, author, teaching, piece }),
        FormCommand::Resize => Form::Resize(Edges::default()),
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
