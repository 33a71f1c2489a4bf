//! How each piece moves: the Castle slides, the Wizard blinks, the Footman steps.

use std::f32::consts::{PI, TAU};

use bevy::prelude::Component;
use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use crate::art::SpriteKind;
use crate::game::board::viewport::cell_centre;
use crate::puzzle::{Cell, Figure, Move, MoveKind, Piece, Position};
use crate::store::AnimationSpeed;

/// However long a walk is, it is over in this many seconds.
const MAX_MOVES_SECONDS: f32 = 0.45;
const SLIDE_START_SECONDS: f32 = 0.08;
const SLIDE_SECONDS_PER_CELL: f32 = 0.018;
const STEP_SECONDS: f32 = 0.09;
const JUMP_SECONDS: f32 = 0.22;
/// How much a Castle at full speed grows along its way, and across it.
const SLIDE_STRETCH: Vec2 = vec2(0.14, -0.1);
/// How high a Footman's step is, in cells.
const STEP_HEIGHT_CELLS: f32 = 0.14;
/// How much taller a Wizard grows as it vanishes.
const JUMP_STRETCH: f32 = 0.2;
/// How far a slider leans back as it sets off, in radians, and how slowly it does so.
const LEAN_RADIANS: f32 = 0.2;
const SLIDE_ACCELERATION: f32 = 0.55;
const SETTLE_SECONDS: f32 = 0.28;
const CHEER_SECONDS: f32 = 0.7;
/// How far a figure goes on after a stop, into what refuses it, and up for joy, in cells.
const OVERSHOOT_CELLS: f32 = 0.07;
const BUMP_CELLS: f32 = 0.22;
const CHEER_HEIGHT_CELLS: f32 = 0.2;
const SQUASH: f32 = 0.16;

/// A figure at one instant.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Its place on the board, in cells.
    pub at: Pos2,
    pub sprite: SpriteKind,
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub lean_radians: f32,
    pub tint: Color32,
}

impl Pose {
    pub const UNTINTED: Color32 = Color32::WHITE;

    pub fn resting(cell: Cell, art: SpriteKind) -> Self {
        Self { at: cell_centre(cell), sprite: art, scale: Vec2::ONE, lean_radians: 0.0, tint: Self::UNTINTED }
    }

    pub fn at_position(figure: Figure, position: Position) -> Self {
        Self::resting(position.cell_of(figure), SpriteKind::of_figure(figure, position.piece))
    }

    /// The moving figure when `done`, from 0 to 1, of `step` is done.
    pub fn during_move(step: Move, done: f32) -> Self {
        let (from, to) = (cell_centre(step.origin()), cell_centre(step.target()));
        let (rest, swell) = (Self::at_position(step.figure, step.from), (PI * done).sin());
        match step.kind {
            _ if done >= 1.0 => Self::at_position(step.figure, step.to),
            MoveKind::Slide(direction) => {
                let stretch = if direction.is_vertical() { SLIDE_STRETCH.yx() } else { SLIDE_STRETCH };
                Self {
                    at: from.lerp(to, done * (1.0 - SLIDE_ACCELERATION + SLIDE_ACCELERATION * done)),
                    lean_radians: -LEAN_RADIANS * swell * (to - from).normalized().x,
                    scale: Vec2::ONE + stretch * swell,
                    ..rest
                }
            }
            MoveKind::Step(_) if step.from.piece == Piece::Wizard => Self { at: from.lerp(to, done), ..rest },
            MoveKind::Step(_) => {
                Self { at: from.lerp(to, done) - vec2(0.0, STEP_HEIGHT_CELLS * swell), ..rest }
            }
            MoveKind::Jump => Self {
                at: if done < 0.5 { from } else { to },
                scale: vec2(1.0 - swell, 1.0 + JUMP_STRETCH * swell),
                ..rest
            },
        }
    }

    /// `figure` when `done`, from 0 to 1, of all of `moves` is done.
    pub fn along_route(moves: &[Move], figure: Figure, done: f32) -> Option<Self> {
        let moves_done = done.clamp(0.0, 1.0) * moves.len() as f32;
        let index = (moves_done as usize).min(moves.len().checked_sub(1)?);
        let step = moves[index];
        Some(if step.figure == figure {
            Self::during_move(step, moves_done - index as f32)
        } else {
            Self::at_position(figure, step.from)
        })
    }
}

/// What a figure does once it has arrived.
#[derive(Clone, Copy)]
pub enum EndAnimation {
    /// It rocks, having come this way.
    Settle(Vec2),
    /// It runs into something that lies this way.
    Bump(Vec2),
    Cheer,
}

impl EndAnimation {
    fn seconds(self) -> f32 {
        match self {
            Self::Settle(_) | Self::Bump(_) => SETTLE_SECONDS,
            Self::Cheer => CHEER_SECONDS,
        }
    }

    fn pose(self, rest: Pose, done: f32) -> Pose {
        let rock = (TAU * done).sin() * (1.0 - done).powi(2) * 1.6;
        let jolted = |way: Vec2, reach: f32| Pose {
            at: rest.at + way * reach * rock,
            lean_radians: LEAN_RADIANS * way.x * rock,
            scale: Vec2::ONE + vec2(1.0, -1.0) * SQUASH * rock * (1.0 - 1.5 * way.x.abs()),
            ..rest
        };
        match self {
            Self::Settle(way) => jolted(way, OVERSHOOT_CELLS),
            Self::Bump(way) => jolted(way, BUMP_CELLS),
            Self::Cheer => {
                let height = (TAU * done).sin().abs();
                let stretch = SQUASH * (height - 0.4) * (1.0 - done);
                Pose {
                    at: rest.at + Vec2::UP * CHEER_HEIGHT_CELLS * height,
                    scale: vec2(1.0 - stretch, 1.0 + stretch),
                    ..rest
                }
            }
        }
    }
}

impl AnimationSpeed {
    /// What the length of every animation is multiplied by.
    pub fn duration_factor(self) -> f32 {
        match self {
            Self::Slow => 2.0,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
            Self::Off => 0.0,
        }
    }
}

/// The picture catching up with moves that have already been made. Input never waits for it.
#[derive(Component)]
pub struct FigureAnimation {
    moves: Vec<Move>,
    elapsed_seconds: f32,
    moves_seconds: f32,
    ending: Option<(EndAnimation, f32)>,
}

impl FigureAnimation {
    pub fn new(moves: Vec<Move>, flourish: Option<EndAnimation>, speed: AnimationSpeed) -> Self {
        let seconds = |step: &Move| match step.kind {
            MoveKind::Slide(_) => {
                SLIDE_START_SECONDS + SLIDE_SECONDS_PER_CELL * step.origin().distance(step.target()) as f32
            }
            MoveKind::Step(_) => STEP_SECONDS,
            MoveKind::Jump => JUMP_SECONDS,
        };
        let length = moves.iter().map(seconds).sum::<f32>().min(MAX_MOVES_SECONDS) * speed.duration_factor();
        let flourish = flourish.map(|flourish| (flourish, flourish.seconds() * speed.duration_factor()));
        Self { moves, elapsed_seconds: 0.0, moves_seconds: length, ending: flourish }
    }

    /// `None` once it is over, and the figure is at `rest`.
    pub fn advance(&mut self, seconds: f32, rest: Pose) -> Option<Pose> {
        self.elapsed_seconds += seconds;
        if self.elapsed_seconds < self.moves_seconds {
            return Pose::along_route(
                &self.moves,
                self.moves.first()?.figure,
                self.elapsed_seconds / self.moves_seconds,
            );
        }
        let ((flourish, length), since) = (self.ending?, self.elapsed_seconds - self.moves_seconds);
        (since < length).then(|| flourish.pose(rest, since / length))
    }

    /// How many of the latest moves the picture has not finished showing.
    pub fn pending_moves(&self) -> usize {
        match self.elapsed_seconds < self.moves_seconds {
            true => {
                self.moves.len()
                    - (self.elapsed_seconds / self.moves_seconds * self.moves.len() as f32) as usize
            }
            false => 0,
        }
    }
}
