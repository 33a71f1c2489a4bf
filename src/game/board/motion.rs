//! How each piece moves: the Castle slides, the Wizard blinks, the Footman steps.

use std::f32::consts::{PI, TAU};

use bevy::prelude::Component;
use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use super::lens::centre_of;
use crate::art::Art;
use crate::puzzle::{Cell, Figure, Move, MoveKind, Piece, Position};
use crate::store::AnimationSpeed;

/// However long a walk is, it is over in this many seconds.
const LONGEST: f32 = 0.45;
const SECONDS_TO_START_A_SLIDE: f32 = 0.08;
const SECONDS_TO_SLIDE_A_CELL: f32 = 0.018;
const SECONDS_TO_STEP: f32 = 0.09;
const SECONDS_TO_JUMP: f32 = 0.22;
/// How much a Castle at full speed grows along its way, and across it.
const SLIDE_STRETCH: Vec2 = vec2(0.14, -0.1);
/// How high a Footman's step is, in cells.
const HOP: f32 = 0.14;
/// How much taller a Wizard grows as it vanishes.
const BLINK_STRETCH: f32 = 0.2;
/// How far a slider leans back as it sets off, in radians, and how slowly it does so.
const LEAN: f32 = 0.2;
const INERTIA: f32 = 0.55;
const SECONDS_TO_SETTLE: f32 = 0.28;
const SECONDS_TO_CHEER: f32 = 0.7;
/// How far a figure goes on after a stop, into what refuses it, and up for joy, in cells.
const OVERSHOOT: f32 = 0.07;
const BUMP: f32 = 0.22;
const LEAP: f32 = 0.2;
const SQUASH: f32 = 0.16;

/// A figure at one instant.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Its place on the board, in cells.
    pub at: Pos2,
    pub art: Art,
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub lean: f32,
    pub tint: Color32,
}

impl Pose {
    pub const UNTINTED: Color32 = Color32::WHITE;

    pub fn resting(cell: Cell, art: Art) -> Self {
        Self { at: centre_of(cell), art, scale: Vec2::ONE, lean: 0.0, tint: Self::UNTINTED }
    }

    pub fn of(figure: Figure, position: Position) -> Self {
        Self::resting(position.cell_of(figure), Art::of(figure, position.piece))
    }

    /// The moving figure when `done`, from 0 to 1, of `step` is done.
    pub fn during(step: Move, done: f32) -> Self {
        let (from, to) = (centre_of(step.origin()), centre_of(step.target()));
        let (rest, swell) = (Self::of(step.figure, step.from), (PI * done).sin());
        match step.kind {
            _ if done >= 1.0 => Self::of(step.figure, step.to),
            MoveKind::Slide(direction) => {
                let stretch = if direction.is_vertical() { SLIDE_STRETCH.yx() } else { SLIDE_STRETCH };
                Self {
                    at: from.lerp(to, done * (1.0 - INERTIA + INERTIA * done)),
                    lean: -LEAN * swell * (to - from).normalized().x,
                    scale: Vec2::ONE + stretch * swell,
                    ..rest
                }
            }
            MoveKind::Step(_) if step.from.piece == Piece::Wizard => Self { at: from.lerp(to, done), ..rest },
            MoveKind::Step(_) => Self { at: from.lerp(to, done) - vec2(0.0, HOP * swell), ..rest },
            MoveKind::Jump => Self {
                at: if done < 0.5 { from } else { to },
                scale: vec2(1.0 - swell, 1.0 + BLINK_STRETCH * swell),
                ..rest
            },
        }
    }

    /// `figure` when `done`, from 0 to 1, of all of `moves` is done.
    pub fn along(moves: &[Move], figure: Figure, done: f32) -> Option<Self> {
        let moves_done = done.clamp(0.0, 1.0) * moves.len() as f32;
        let index = (moves_done as usize).min(moves.len().checked_sub(1)?);
        let step = moves[index];
        Some(if step.figure == figure {
            Self::during(step, moves_done - index as f32)
        } else {
            Self::of(figure, step.from)
        })
    }
}

/// What a figure does once it has arrived.
#[derive(Clone, Copy)]
pub enum Flourish {
    /// It rocks, having come this way.
    Settle(Vec2),
    /// It runs into something that lies this way.
    Bump(Vec2),
    Cheer,
}

impl Flourish {
    fn seconds(self) -> f32 {
        match self {
            Self::Settle(_) | Self::Bump(_) => SECONDS_TO_SETTLE,
            Self::Cheer => SECONDS_TO_CHEER,
        }
    }

    fn pose(self, rest: Pose, done: f32) -> Pose {
        let rock = (TAU * done).sin() * (1.0 - done).powi(2) * 1.6;
        let jolted = |way: Vec2, reach: f32| Pose {
            at: rest.at + way * reach * rock,
            lean: LEAN * way.x * rock,
            scale: Vec2::ONE + vec2(1.0, -1.0) * SQUASH * rock * (1.0 - 1.5 * way.x.abs()),
            ..rest
        };
        match self {
            Self::Settle(way) => jolted(way, OVERSHOOT),
            Self::Bump(way) => jolted(way, BUMP),
            Self::Cheer => {
                let height = (TAU * done).sin().abs();
                let stretch = SQUASH * (height - 0.4) * (1.0 - done);
                Pose {
                    at: rest.at + Vec2::UP * LEAP * height,
                    scale: vec2(1.0 - stretch, 1.0 + stretch),
                    ..rest
                }
            }
        }
    }
}

impl AnimationSpeed {
    /// What the length of every animation is multiplied by.
    pub fn stretch(self) -> f32 {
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
pub struct Motion {
    moves: Vec<Move>,
    elapsed: f32,
    length: f32,
    flourish: Option<(Flourish, f32)>,
}

impl Motion {
    pub fn new(moves: Vec<Move>, flourish: Option<Flourish>, speed: AnimationSpeed) -> Self {
        let seconds = |step: &Move| match step.kind {
            MoveKind::Slide(_) => {
                SECONDS_TO_START_A_SLIDE
                    + SECONDS_TO_SLIDE_A_CELL * step.origin().distance(step.target()) as f32
            }
            MoveKind::Step(_) => SECONDS_TO_STEP,
            MoveKind::Jump => SECONDS_TO_JUMP,
        };
        let length = moves.iter().map(seconds).sum::<f32>().min(LONGEST) * speed.stretch();
        let flourish = flourish.map(|flourish| (flourish, flourish.seconds() * speed.stretch()));
        Self { moves, elapsed: 0.0, length, flourish }
    }

    /// `None` once it is over, and the figure is at `rest`.
    pub fn advance(&mut self, seconds: f32, rest: Pose) -> Option<Pose> {
        self.elapsed += seconds;
        if self.elapsed < self.length {
            return Pose::along(&self.moves, self.moves.first()?.figure, self.elapsed / self.length);
        }
        let ((flourish, length), since) = (self.flourish?, self.elapsed - self.length);
        (since < length).then(|| flourish.pose(rest, since / length))
    }

    /// How many of the latest moves the picture has not finished showing.
    pub fn moves_behind(&self) -> usize {
        match self.elapsed < self.length {
            true => self.moves.len() - (self.elapsed / self.length * self.moves.len() as f32) as usize,
            false => 0,
        }
    }
}
