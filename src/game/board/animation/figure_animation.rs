//! Animates figures. A Castle slides, a Footman hops from cell to cell, and a Wizard glides or, for a jump,
//! vanishes and appears again. An [`EndAnimation`] follows the moves.
//!
//! A `progress` in this file goes from 0 at the start of an animation to 1 at its end. Durations are those
//! at normal animation speed.

use std::f32::consts::{PI, TAU};

use bevy::prelude::{ChildOf, Commands, Component, Entity, MessageWriter, Query, Res, Time};
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Vec2, vec2};

use crate::game::board::entities::{BoardFigure, figures::Pose};
use crate::game::board::{BoardScene, viewport::cell_centre};
use crate::game::platform::frame_seconds;
use crate::puzzle::{Move, MoveKind, Piece};
use crate::store::AnimationSpeed;

/// The longest total time for the moves of one animation, however many there are.
const MAX_MOVES_SECONDS: f32 = 0.45;
/// The part of a slide's duration that does not depend on its length.
const SLIDE_START_SECONDS: f32 = 0.08;
/// The time that each cell of a slide adds to its duration.
const SLIDE_SECONDS_PER_CELL: f32 = 0.018;

/// The fraction by which a figure grows halfway through a slide: x along the slide, and y across it.
const SLIDE_STRETCH: Vec2 = vec2(0.14, -0.1);
/// How much a slide speeds up: 0 would be a steady speed, and 1 a start from standstill.
const ACCELERATION: f32 = 0.55;
/// How far a figure leans during a slide along a row, and when it rocks afterwards.
const LEAN_RADIANS: f32 = 0.2;
/// How high a Footman hops in a step.
const STEP_HEIGHT_CELLS: f32 = 0.14;
/// The fraction by which a Wizard grows taller as it vanishes.
const JUMP_STRETCH: f32 = 0.2;
/// How far a figure swings past the cell where it stops.
const OVERSHOOT_CELLS: f32 = 0.07;
/// How far a figure swings toward a cell that it may not move to.
const BUMP_CELLS: f32 = 0.22;
/// How high a figure hops when it cheers.
const CHEER_HEIGHT_CELLS: f32 = 0.2;
/// The fraction by which a figure is squashed or stretched in an [`EndAnimation`].
const SQUASH: f32 = 0.16;

impl Pose {
    /// Returns the pose of the figure that makes `step`, partway through that move.
    fn during_move(step: Move, progress: f32) -> Self {
        if progress >= 1.0 {
            return Self::at_position(step.figure, step.to);
        }
        let (from, to) = (cell_centre(step.origin()), cell_centre(step.target()));
        let mut pose = Self::at_position(step.figure, step.from);
        // This is 0 at both ends of the move, and 1 halfway.
        let arc = (PI * progress).sin();
        match step.kind {
            MoveKind::Slide(direction) => {
                let stretch = if direction.is_vertical() { SLIDE_STRETCH.yx() } else { SLIDE_STRETCH };
                pose.at = from.lerp(to, progress * (1.0 - ACCELERATION + ACCELERATION * progress));
                pose.lean_radians = -LEAN_RADIANS * arc * (to - from).normalized().x;
                pose.scale = Vec2::ONE + stretch * arc;
            }
            MoveKind::Step(_) if step.from.piece == Piece::Wizard => pose.at = from.lerp(to, progress),
            MoveKind::Step(_) => pose.at = from.lerp(to, progress) - vec2(0.0, STEP_HEIGHT_CELLS * arc),
            MoveKind::Jump => {
                pose.at = if progress < 0.5 { from } else { to };
                pose.scale = vec2(1.0 - arc, 1.0 + JUMP_STRETCH * arc);
            }
        }
        pose
    }

    /// Returns the pose of a figure partway through its `moves`, or `None` if there are no moves. Every move
    /// takes an equal share of `progress`.
    fn along_route(moves: &[Move], progress: f32) -> Option<Self> {
        let moves_done = progress * moves.len() as f32;
        let index = (moves_done as usize).min(moves.len().checked_sub(1)?);
        Some(Self::during_move(moves[index], moves_done - index as f32))
    }
}

/// What a figure does on its cell at the end of an animation.
#[derive(Clone, Copy)]
pub enum EndAnimation {
    /// The figure swings a little and comes to rest, after moving in the direction of this unit vector.
    Settle(Vec2),
    /// The figure bounces off an obstacle in the direction of this unit vector.
    Bump(Vec2),
    /// The figure hops twice, because the level is won.
    Cheer,
}

impl EndAnimation {
    /// Returns how long this animation lasts.
    fn seconds(self) -> f32 {
        match self {
            Self::Settle(_) | Self::Bump(_) => 0.28,
            Self::Cheer => 0.7,
        }
    }

    /// Returns the pose partway through this animation, for a figure whose pose at rest is `resting`.
    fn pose(self, resting: Pose, progress: f32) -> Pose {
        // One swing forward and a smaller one back. The factor 1.6 makes the first swing reach about 1.
        let swing = (TAU * progress).sin() * (1.0 - progress).powi(2) * 1.6;
        let rocked = |direction: Vec2, distance: f32| Pose {
            at: resting.at + direction * distance * swing,
            lean_radians: LEAN_RADIANS * direction.x * swing,
            scale: Vec2::ONE + vec2(1.0, -1.0) * SQUASH * swing * (1.0 - 1.5 * direction.x.abs()),
            ..resting
        };
        match self {
            Self::Settle(direction) => rocked(direction, OVERSHOOT_CELLS),
            Self::Bump(direction) => rocked(direction, BUMP_CELLS),
            Self::Cheer => {
                let height = (TAU * progress).sin().abs();
                let stretch = SQUASH * (height - 0.4) * (1.0 - progress);
                let at = resting.at + Vec2::UP * CHEER_HEIGHT_CELLS * height;
                Pose { at, scale: vec2(1.0 - stretch, 1.0 + stretch), ..resting }
            }
        }
    }
}

impl AnimationSpeed {
    /// Returns the number by which the duration of every animation is multiplied.
    pub fn duration_factor(self) -> f32 {
        match self {
            Self::Slow => 2.0,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
            Self::Off => 0.0,
        }
    }
}

/// A running animation of a figure. It is removed from the figure when it ends.
///
/// It shows moves that have already been made, so input never waits for it.
#[derive(Component)]
pub struct FigureAnimation {
    /// The moves of this figure alone.
    moves: Vec<Move>,
    elapsed_seconds: f32,
    /// How long all the moves take together.
    moves_seconds: f32,
    /// What follows the moves, and how many seconds that takes.
    ending: Option<(EndAnimation, f32)>,
}

impl FigureAnimation {
    /// Creates an animation that shows `moves` and then `ending`.
    pub fn new(moves: Vec<Move>, ending: Option<EndAnimation>, speed: AnimationSpeed) -> Self {
        let length = |step: &Move| step.origin().distance(step.target()) as f32;
        let seconds = |step: &Move| match step.kind {
            MoveKind::Slide(_) => SLIDE_START_SECONDS + SLIDE_SECONDS_PER_CELL * length(step),
            MoveKind::Step(_) => 0.09,
            MoveKind::Jump => 0.22,
        };
        let factor = speed.duration_factor();
        let moves_seconds = moves.iter().map(seconds).sum::<f32>().min(MAX_MOVES_SECONDS) * factor;
        let ending = ending.map(|ending| (ending, ending.seconds() * factor));
        Self { moves, elapsed_seconds: 0.0, moves_seconds, ending }
    }

    /// Returns how much of the moves has been shown, or `None` once all of them have.
    fn moves_progress(&self) -> Option<f32> {
        (self.elapsed_seconds < self.moves_seconds).then(|| self.elapsed_seconds / self.moves_seconds)
    }

    /// Returns the current pose of a figure that will end in `resting`, or `None` if the animation is over.
    fn pose(&self, resting: Pose) -> Option<Pose> {
        if let Some(progress) = self.moves_progress() {
            return Pose::along_route(&self.moves, progress);
        }
        let (ending, duration) = self.ending?;
        let elapsed = self.elapsed_seconds - self.moves_seconds;
        (elapsed < duration).then(|| ending.pose(resting, elapsed / duration))
    }

    /// Returns how many of the moves have not been shown to their end yet.
    pub fn pending_moves(&self) -> usize {
        let count = self.moves.len();
        self.moves_progress().map_or(0, |progress| count - (progress * count as f32) as usize)
    }
}

/// Moves every figure's animation on by one frame, and sets the figure's [`Pose`].
pub fn advance_figure_animations(
    mut figures: Query<(Entity, &ChildOf, &BoardFigure, &mut FigureAnimation, &mut Pose)>,
    scenes: Query<&BoardScene>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, child_of, figure, mut animation, mut pose) in &mut figures {
        let mut in_scene = scenes.get(child_of.parent()).into_iter().flat_map(BoardScene::figures);
        let found = in_scene.find(|&(other, ..)| other == figure.0);
        let resting = found.map_or(*pose, |(_, cell, sprite)| Pose::resting(cell, sprite));
        animation.elapsed_seconds += frame_seconds(&time);
        if let Some(moving) = animation.pose(resting) {
            *pose = moving;
            redraw.write(RequestRedraw);
        } else {
            *pose = resting;
            commands.entity(entity).remove::<FigureAnimation>();
        }
    }
}
