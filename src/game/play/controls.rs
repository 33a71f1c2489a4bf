//! Clicks and keys become turns.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::presses::{Press, press};
use super::state::{Aim, Choose, Refused, Sliding, Steering, Triumph};
use crate::game::board::{CellPointer, Gesture};
use crate::game::input::PlayCommand;
use crate::game::nav::Screen;
use crate::game::round::{CurrentAttempt, MoveRefused, Round, TakeTurn};
use crate::puzzle::{Cell, Direction, Figure, Piece, Position, Reach, Refusal};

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
        PlayCommand::NextFigure => controls.choose_another(1),
        PlayCommand::PreviousFigure => controls.choose_another(-1),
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

    /// Where the chosen figure stands.
    fn cell(&self) -> Cell {
        self.here().cell_of(self.steering.figure())
    }

    /// How it moves.
    fn piece(&self) -> Piece {
        self.here().piece_of(self.steering.figure())
    }

    fn choose(&mut self, figure: Figure) {
        self.commands.trigger(Choose { entity: self.round.entity, figure });
    }

    fn choose_another(&mut self, step: isize) {
        let figures: Vec<Figure> = self.here().figures().collect();
        let place = figures.iter().position(|&figure| figure == self.steering.figure()).unwrap_or(0);
        if figures.len() > 1 {
            self.choose(figures[(place as isize + step).rem_euclid(figures.len() as isize) as usize]);
        }
    }

    fn steer(&mut self, direction: Direction) {
        match self.steering.aim() {
            _ if self.round.attempt.is_won() => {}
            Some(aim) => self.move_aim(aim.step(direction)),
            None => self.step(direction),
        }
    }

    fn confirm(&mut self) {
        let would_jump = self.piece() == Piece::Wizard && self.steering.sliding().is_none();
        if self.round.attempt.is_won() {
            self.entity().insert(Triumph(f32::INFINITY));
        } else if would_jump || self.steering.aim().is_some() {
            self.aim_or_fire();
        } else {
            self.entity().remove::<Sliding>();
        }
    }

    fn aim_or_fire(&mut self) {
        let here = self.cell();
        match self.steering.aim() {
            _ if self.round.attempt.is_won() => {}
            None => _ = self.entity().insert(Aim(here)).remove::<Sliding>(),
            Some(aim) if aim == here => _ = self.entity().remove::<Aim>(),
            Some(aim) => self.make_aimed_move(aim),
        }
    }

    fn move_aim(&mut self, to: Cell) {
        let is_in_range = self.piece() != Piece::Wizard || self.cell().is_in_jump_range(to);
        if is_in_range && self.round.level().size().contains(to) {
            self.entity().insert(Aim(to)).remove::<Refused>();
        }
    }

    /// An aimed move is exactly that move, even where a free walk would reach the same cell.
    fn make_aimed_move(&mut self, aim: Cell) {
        match self.round.level().move_figure(self.here(), self.steering.figure(), aim) {
            Ok(step) => self.commands.trigger(TakeTurn::Play(vec![step])),
            Err(_) if self.piece() == Piece::Footman || self.here().figure_at(aim).is_some() => {
                self.go_to(aim)
            }
            Err(refusal) => self.refuse(refusal, aim),
        }
    }

    fn go_to(&mut self, cell: Cell) {
        if self.round.attempt.is_won() {
            return;
        } else if let Some(figure) = self.here().figure_at(cell) {
            return self.choose(figure);
        }
        let moves = match self.steering.reach {
            Some(reach) => reach.moves_to(cell),
            None => Reach::new(self.round.level(), self.here(), self.steering.figure()).moves_to(cell),
        };
        match moves {
            Ok(moves) => self.commands.trigger(TakeTurn::Play(moves)),
            Err(refusal) => self.refuse(refusal, cell),
        }
    }

    fn step(&mut self, direction: Direction) {
        let is_sliding_on = self.steering.sliding() == Some(direction);
        let turn = match press(self.round.attempt, self.steering.figure(), direction, is_sliding_on) {
            Press::Moves(step) => TakeTurn::Play(vec![step]),
            Press::Lengthens(slide) => TakeTurn::Lengthen(slide),
            Press::Refused(refusal, cell) => return self.refuse(refusal, cell),
        };
        self.commands.trigger(turn);
        if self.piece().slides() {
            self.entity().insert(Sliding(direction));
        }
    }

    fn refuse(&mut self, refusal: Refusal, cell: Cell) {
        self.entity().insert(Refused(refusal));
        self.commands.trigger(MoveRefused { entity: self.round.entity, refusal, cell });
    }
}
