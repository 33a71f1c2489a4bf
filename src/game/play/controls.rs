//! Clicks and keys become turns.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{Aim, Refused, Sliding, Steering, Triumph};
use crate::game::board::{CellPointer, Gesture};
use crate::game::input::PlayCommand;
use crate::game::nav::Screen;
use crate::game::round::{CurrentAttempt, MoveRefused, Round, TakeTurn};
use crate::puzzle::{Cell, Direction, Level, Move, Piece, Position, Reach, Refusal, Slide};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(click.run_if(in_state(Screen::Play)));
}

fn obey(command: On<PlayCommand>, mut controls: Controls) {
    match *command {
        PlayCommand::Up => controls.steer(Direction::Up),
        PlayCommand::Left => controls.steer(Direction::Left),
        PlayCommand::Down => controls.steer(Direction::Down),
        PlayCommand::Right => controls.steer(Direction::Right),
        PlayCommand::Confirm => controls.confirm(),
        PlayCommand::Aim => controls.aim_or_fire(),
        PlayCommand::Undo => controls.commands.trigger(TakeTurn::Undo),
        PlayCommand::Redo => controls.commands.trigger(TakeTurn::Redo),
        PlayCommand::Restart => controls.commands.trigger(TakeTurn::RewindTo(0)),
        PlayCommand::Back if controls.steering.aim().is_some() => _ = controls.entity().remove::<Aim>(),
        PlayCommand::Back => controls.commands.set_state(Screen::home_of(controls.round.source)),
    }
}

fn click(pointer: On<CellPointer>, mut controls: Controls) {
    if (pointer.gesture, pointer.button) == (Gesture::Release { is_click: true }, MouseButton::Left) {
        controls.go_to(pointer.cell);
    }
}

#[derive(SystemParam)]
struct Controls<'w, 's> {
    round: Single<'w, 's, Round>,
    steering: Single<'w, 's, Steering, With<CurrentAttempt>>,
    commands: Commands<'w, 's>,
}

impl Controls<'_, '_> {
    fn entity(&mut self) -> EntityCommands<'_> {
        self.commands.entity(self.round.entity)
    }

    fn here(&self) -> Position {
        self.round.attempt.position()
    }

    fn steer(&mut self, direction: Direction) {
        match self.steering.aim() {
            _ if self.round.attempt.is_won() => {}
            Some(aim) => self.move_aim(aim.step(direction)),
            None => self.step(direction, self.steering.sliding() == Some(direction)),
        }
    }

    fn confirm(&mut self) {
        let would_jump = self.here().piece == Piece::Wizard && self.steering.sliding().is_none();
        if self.round.attempt.is_won() {
            self.entity().insert(Triumph(f32::INFINITY));
        } else if would_jump || self.steering.aim().is_some() {
            self.aim_or_fire();
        } else {
            self.entity().remove::<Sliding>();
        }
    }

    fn aim_or_fire(&mut self) {
        let here = self.here().cell;
        match self.steering.aim() {
            _ if self.round.attempt.is_won() => {}
            None => _ = self.entity().insert(Aim(here)).remove::<Sliding>(),
            Some(aim) if aim == here => _ = self.entity().remove::<Aim>(),
            Some(aim) => self.make_aimed_move(aim),
        }
    }

    fn move_aim(&mut self, to: Cell) {
        let is_in_range = self.here().piece != Piece::Wizard || self.here().cell.is_in_jump_range(to);
        if is_in_range && self.round.level().size().contains(to) {
            self.entity().insert(Aim(to)).remove::<Refused>();
        }
    }

    /// An aimed move is exactly that move, even where a free walk would reach the same cell.
    fn make_aimed_move(&mut self, aim: Cell) {
        match self.round.level().move_to(self.here(), aim) {
            Ok(step) => self.commands.trigger(TakeTurn::Play(vec![step])),
            Err(_) if self.here().piece == Piece::Footman => self.go_to(aim),
            Err(refusal) => self.refuse(refusal, aim),
        }
    }

    fn go_to(&mut self, cell: Cell) {
        if self.round.attempt.is_won() || cell == self.here().cell {
            self.entity().remove::<Sliding>();
            return;
        }
        let moves = match self.steering.reach {
            Some(reach) => reach.moves_to(cell),
            None => Reach::new(self.round.level(), self.here()).moves_to(cell),
        };
        match moves {
            Ok(moves) => self.commands.trigger(TakeTurn::Play(moves)),
            Err(refusal) => self.refuse(refusal, cell),
        }
    }

    /// One press of an arrow. A Castle's presses in one direction are all one move.
    fn step(&mut self, direction: Direction, is_sliding_on: bool) {
        let (level, here) = (self.round.level(), self.here());
        let slide = self.round.attempt.route().last().filter(|_| is_sliding_on);
        let from = slide.map_or(here, |slide| slide.from);
        let Some(step) = next_stop(level, from, direction, here.cell) else {
            // The slide may stand on a lever, whose gate is open only to a new move.
            if from.swapped != here.swapped && next_stop(level, here, direction, here.cell).is_some() {
                return self.step(direction, false);
            }
            let cell = here.cell.step(direction);
            if let Err(refusal) = level.move_to(here, cell) {
                self.refuse(refusal, cell);
            }
            return;
        };
        self.commands.trigger(if slide.is_some() {
            TakeTurn::Lengthen(step)
        } else {
            TakeTurn::Play(vec![step])
        });
        if from.piece.slides() {
            self.entity().insert(Sliding(direction));
        }
    }

    fn refuse(&mut self, refusal: Refusal, cell: Cell) {
        self.entity().insert(Refused(refusal));
        self.commands.trigger(MoveRefused { entity: self.round.entity, refusal, cell });
    }
}

/// The shortest move from `from` in `direction` that goes past `reached`.
fn next_stop(level: &Level, from: Position, direction: Direction, reached: Cell) -> Option<Move> {
    let mut next = None;
    level.visit_moves_along(from, direction, |step| {
        next = Some(step).filter(|step| from.cell.distance(step.to.cell) > from.cell.distance(reached));
        if next.is_some() { Slide::Stop } else { Slide::GoOn }
    });
    next
}
