//! Clicks and keys become turns.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::presses::{Press, Stance, is_poised};
use super::state::{Aim, Choose, EndSlide, Hurried, Refused, Sliding, Steering};
use crate::game::board::{Bump, CellPointer, Gesture};
use crate::game::input::{Command, More, PlayCommand, Repeat};
use crate::game::library::Source;
use crate::game::nav::Screen;
use crate::game::round::{CurrentAttempt, MoveRefused, Round, Skip, TakeTurn};
use crate::puzzle::{Cell, Direction, Figure, Move, MoveKind, Piece, Position, Reach, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(repeat).add_observer(click.run_if(in_state(Screen::Play)));
}

fn obey(command: On<PlayCommand>, mut controls: Controls) {
    match *command {
        PlayCommand::Up => controls.steer(Direction::Up, Stance::press),
        PlayCommand::Left => controls.steer(Direction::Left, Stance::press),
        PlayCommand::Down => controls.steer(Direction::Down, Stance::press),
        PlayCommand::Right => controls.steer(Direction::Right, Stance::press),
        PlayCommand::FarUp => controls.steer(Direction::Up, Stance::press_all_the_way),
        PlayCommand::FarLeft => controls.steer(Direction::Left, Stance::press_all_the_way),
        PlayCommand::FarDown => controls.steer(Direction::Down, Stance::press_all_the_way),
        PlayCommand::FarRight => controls.steer(Direction::Right, Stance::press_all_the_way),
        PlayCommand::Confirm => controls.confirm(),
        PlayCommand::Aim => controls.aim_or_fire(),
        PlayCommand::NextFigure => controls.choose_another(1),
        PlayCommand::PreviousFigure => controls.choose_another(-1),
        PlayCommand::Undo => controls.commands.trigger(TakeTurn::Undo),
        PlayCommand::Redo => controls.commands.trigger(TakeTurn::Redo),
        PlayCommand::Restart => controls.commands.trigger(TakeTurn::RewindTo(0)),
        PlayCommand::Skip => controls.commands.trigger(Skip),
        PlayCommand::More => controls.show_more(),
        PlayCommand::Back if controls.steering.aim().is_some() => _ = controls.entity().remove::<Aim>(),
        PlayCommand::Back => controls.commands.set_state(Screen::home_of(controls.round.source)),
    }
}

/// A key that is held goes on with what it began. It starts no new slide, and ends without a fuss.
fn repeat(repeat: On<Repeat>, mut controls: Controls) {
    let goes_on = match controls.stance().press(repeat.0) {
        _ if controls.steering.aim().is_some() => true,
        Press::Amends(_) => true,
        Press::Moves(moves) => {
            matches!(moves[0].kind, MoveKind::Step(_)) && controls.stance().open_slide.is_none()
        }
        Press::Withdraws | Press::Refused(..) => false,
    };
    if goes_on {
        controls.steer(repeat.0, Stance::press);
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

impl<'w> Controls<'w, '_> {
    fn entity(&mut self) -> EntityCommands<'_> {
        self.commands.entity(self.round.entity)
    }

    fn here(&self) -> Position {
        self.round.attempt.position()
    }

    fn stance(&self) -> Stance<'w> {
        self.steering.stance(self.round.attempt)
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
        self.commands.trigger(EndSlide);
        self.commands.trigger(Choose { entity: self.round.entity, figure });
    }

    fn choose_another(&mut self, step: isize) {
        let figures: Vec<Figure> = self.here().figures().collect();
        let place = figures.iter().position(|&figure| figure == self.steering.figure()).unwrap_or(0);
        if figures.len() > 1 {
            self.choose(figures[(place as isize + step).rem_euclid(figures.len() as isize) as usize]);
        }
    }

    fn steer(&mut self, direction: Direction, press: fn(Stance<'w>, Direction) -> Press) {
        if self.round.attempt.is_won() {
            return;
        } else if let Some(aim) = self.steering.aim() {
            return self.move_aim(aim.step(direction));
        }
        match press(self.stance(), direction) {
            Press::Amends(slide) => self.slide(slide, true),
            Press::Moves(moves) if moves[0].kind == MoveKind::Slide(direction) => {
                self.commands.trigger(EndSlide);
                self.slide(moves[0], false);
            }
            Press::Moves(moves) => self.play(moves),
            Press::Withdraws => self.commands.trigger(TakeTurn::Undo),
            Press::Refused(refusal, cell) => self.refuse(refusal, cell),
        }
    }

    fn slide(&mut self, slide: Move, replaces_last: bool) {
        let is_poised = is_poised(self.round.level(), slide);
        self.commands.trigger(TakeTurn::Slide { slide, replaces_last, is_poised });
        self.entity().insert(Sliding);
    }

    fn play(&mut self, moves: Vec<Move>) {
        self.commands.trigger(EndSlide);
        self.commands.trigger(TakeTurn::Play(moves));
    }

    fn confirm(&mut self) {
        let stance = self.stance();
        let would_jump = self.piece() == Piece::Wizard && stance.open_slide.is_none();
        if self.round.attempt.is_won() {
            self.entity().insert(Hurried);
        } else if would_jump || self.steering.aim().is_some() {
            self.aim_or_fire();
        } else {
            self.commands.trigger(EndSlide);
        }
    }

    fn aim_or_fire(&mut self) {
        let here = self.cell();
        self.commands.trigger(EndSlide);
        match self.steering.aim() {
            _ if self.round.attempt.is_won() => {}
            None => _ = self.entity().insert(Aim(here)),
            Some(aim) if aim == here => _ = self.entity().remove::<Aim>(),
            Some(aim) => self.make_aimed_move(aim),
        }
    }

    fn move_aim(&mut self, to: Cell) {
        if self.round.level().size().contains(to) {
            self.entity().insert(Aim(to)).remove::<Refused>();
        }
    }

    /// An aimed move is exactly that move, even where a free walk would reach the same cell.
    /// Beyond one move it is a click.
    fn make_aimed_move(&mut self, aim: Cell) {
        match self.round.level().move_figure(self.here(), self.steering.figure(), aim) {
            Ok(step) => self.play(vec![step]),
            Err(_) => self.go_to(aim),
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
            Ok(moves) => self.play(moves),
            Err(refusal) => self.refuse(refusal, cell),
        }
    }

    fn refuse(&mut self, refusal: Refusal, cell: Cell) {
        let (entity, figure) = (self.round.entity, self.steering.figure());
        self.entity().insert(Refused(refusal));
        self.commands.trigger(MoveRefused { entity, refusal, cell });
        self.commands.trigger(Bump { entity, figure, toward: cell });
    }

    fn show_more(&mut self) {
        use Command::{EditCopy, Help, Mark, OpenLab, ReturnToMark, Share};
        let skip = (*self.round.source == Source::Endless).then_some(Command::Skip);
        let more =
            More::new("More", [Help, Mark, ReturnToMark, Share, EditCopy, OpenLab].into_iter().chain(skip));
        self.commands.spawn(if self.round.is_playtest() { more.calling(EditCopy, "Edit") } else { more });
    }
}
