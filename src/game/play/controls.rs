//! Clicks and keys become turns.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::arrow_keys::{ArrowKeyState, ArrowPressResult, is_stop_pending};
use super::state::{
    AimedCell, CelebrationSkipped, ChooseFigure, EndSlide, LastRefusal, SlideInProgress, Steering,
};
use crate::game::board::{AnimateBump, CellGesture, CellPointerEvent};
use crate::game::input::{Command, DirectionRepeated, MoreDialog, PlayCommand};
use crate::game::library::LevelSource;
use crate::game::nav::{GoBack, Screen};
use crate::game::round::{CurrentAttempt, MoveRefused, Round, SkipPuzzle, TakeTurn};
use crate::puzzle::{Cell, Direction, Figure, Move, MoveKind, Piece, Position, ReachableCells, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_play_command)
        .add_observer(handle_key_repeat)
        .add_observer(handle_click.run_if(in_state(Screen::Play)));
}

fn handle_play_command(command: On<PlayCommand>, mut controls: PlayControls) {
    match *command {
        PlayCommand::Up => controls.press_arrow(Direction::Up, ArrowKeyState::press),
        PlayCommand::Left => controls.press_arrow(Direction::Left, ArrowKeyState::press),
        PlayCommand::Down => controls.press_arrow(Direction::Down, ArrowKeyState::press),
        PlayCommand::Right => controls.press_arrow(Direction::Right, ArrowKeyState::press),
        PlayCommand::FarUp => controls.press_arrow(Direction::Up, ArrowKeyState::press_all_the_way),
        PlayCommand::FarLeft => controls.press_arrow(Direction::Left, ArrowKeyState::press_all_the_way),
        PlayCommand::FarDown => controls.press_arrow(Direction::Down, ArrowKeyState::press_all_the_way),
        PlayCommand::FarRight => controls.press_arrow(Direction::Right, ArrowKeyState::press_all_the_way),
        PlayCommand::Confirm => controls.confirm(),
        PlayCommand::Aim => controls.toggle_aim_or_move(),
        PlayCommand::NextFigure => controls.cycle_figure(1),
        PlayCommand::PreviousFigure => controls.cycle_figure(-1),
        PlayCommand::Undo => controls.commands.trigger(TakeTurn::Undo),
        PlayCommand::Redo => controls.commands.trigger(TakeTurn::Redo),
        PlayCommand::Restart => controls.commands.trigger(TakeTurn::RewindTo(0)),
        PlayCommand::Skip => controls.commands.trigger(SkipPuzzle),
        PlayCommand::More => controls.open_more_menu(),
        PlayCommand::Back if controls.steering.aim().is_some() => _ = controls.entity().remove::<AimedCell>(),
        PlayCommand::Back => controls.commands.trigger(GoBack),
    }
}

/// A key that is held goes on with what it began. It starts no new slide, and ends without a fuss.
fn handle_key_repeat(repeat: On<DirectionRepeated>, mut controls: PlayControls) {
    let goes_on = match controls.arrow_keys().press(repeat.0) {
        _ if controls.steering.aim().is_some() => true,
        ArrowPressResult::ReplaceSlide(_) => true,
        ArrowPressResult::Moves(moves) => {
            matches!(moves[0].kind, MoveKind::Step(_)) && controls.arrow_keys().slide_in_progress.is_none()
        }
        ArrowPressResult::UndoSlide | ArrowPressResult::Refused(..) => false,
    };
    if goes_on {
        controls.press_arrow(repeat.0, ArrowKeyState::press);
    }
}

fn handle_click(pointer: On<CellPointerEvent>, mut controls: PlayControls) {
    if (pointer.gesture, pointer.button) == (CellGesture::Release { is_click: true }, MouseButton::Left) {
        controls.click_cell(pointer.cell);
    }
}

#[derive(SystemParam)]
struct PlayControls<'w, 's> {
    round: Single<'w, 's, Round>,
    steering: Single<'w, 's, Steering, With<CurrentAttempt>>,
    commands: Commands<'w, 's>,
}

impl<'w> PlayControls<'w, '_> {
    fn entity(&mut self) -> EntityCommands<'_> {
        self.commands.entity(self.round.entity)
    }

    fn position(&self) -> Position {
        self.round.attempt.position()
    }

    fn arrow_keys(&self) -> ArrowKeyState<'w> {
        self.steering.stance(self.round.attempt)
    }

    /// Where the chosen figure stands.
    fn figure_cell(&self) -> Cell {
        self.position().cell_of(self.steering.figure())
    }

    /// How it moves.
    fn figure_piece(&self) -> Piece {
        self.position().piece_of(self.steering.figure())
    }

    fn choose_figure(&mut self, figure: Figure) {
        self.commands.trigger(EndSlide);
        self.commands.trigger(ChooseFigure { entity: self.round.entity, figure });
    }

    fn cycle_figure(&mut self, step: isize) {
        let figures: Vec<Figure> = self.position().figures().collect();
        let place = figures.iter().position(|&figure| figure == self.steering.figure()).unwrap_or(0);
        if figures.len() > 1 {
            self.choose_figure(figures[(place as isize + step).rem_euclid(figures.len() as isize) as usize]);
        }
    }

    fn press_arrow(
        &mut self,
        direction: Direction,
        press: fn(ArrowKeyState<'w>, Direction) -> ArrowPressResult,
    ) {
        if self.round.attempt.is_won() {
            return;
        } else if let Some(aim) = self.steering.aim() {
            return self.move_aim(aim.step(direction));
        }
        match press(self.arrow_keys(), direction) {
            ArrowPressResult::ReplaceSlide(slide) => self.play_slide(slide, true),
            ArrowPressResult::Moves(moves) if moves[0].kind == MoveKind::Slide(direction) => {
                self.commands.trigger(EndSlide);
                self.play_slide(moves[0], false);
            }
            ArrowPressResult::Moves(moves) => self.play_moves(moves),
            ArrowPressResult::UndoSlide => self.commands.trigger(TakeTurn::Undo),
            ArrowPressResult::Refused(refusal, cell) => self.refuse_move(refusal, cell),
        }
    }

    fn play_slide(&mut self, slide: Move, replaces_last: bool) {
        let is_poised = is_stop_pending(self.round.level(), slide);
        self.commands.trigger(TakeTurn::Slide { slide, replaces_last, is_poised });
        self.entity().insert(SlideInProgress);
    }

    fn play_moves(&mut self, moves: Vec<Move>) {
        self.commands.trigger(EndSlide);
        self.commands.trigger(TakeTurn::Play(moves));
    }

    fn confirm(&mut self) {
        let stance = self.arrow_keys();
        let would_jump = self.figure_piece() == Piece::Wizard && stance.slide_in_progress.is_none();
        if self.round.attempt.is_won() {
            self.entity().insert(CelebrationSkipped);
        } else if would_jump || self.steering.aim().is_some() {
            self.toggle_aim_or_move();
        } else {
            self.commands.trigger(EndSlide);
        }
    }

    fn toggle_aim_or_move(&mut self) {
        let here = self.figure_cell();
        self.commands.trigger(EndSlide);
        match self.steering.aim() {
            _ if self.round.attempt.is_won() => {}
            None => _ = self.entity().insert(AimedCell(here)),
            Some(aim) if aim == here => _ = self.entity().remove::<AimedCell>(),
            Some(aim) => self.make_aimed_move(aim),
        }
    }

    fn move_aim(&mut self, to: Cell) {
        if self.round.level().size().contains(to) {
            self.entity().insert(AimedCell(to)).remove::<LastRefusal>();
        }
    }

    /// An aimed move is exactly that move, even where a free walk would reach the same cell.
    /// Beyond one move it is a click.
    fn make_aimed_move(&mut self, aim: Cell) {
        match self.round.level().move_figure(self.position(), self.steering.figure(), aim) {
            Ok(step) => self.play_moves(vec![step]),
            Err(_) => self.click_cell(aim),
        }
    }

    fn click_cell(&mut self, cell: Cell) {
        if self.round.attempt.is_won() {
            return;
        } else if let Some(figure) = self.position().figure_at(cell) {
            return self.choose_figure(figure);
        }
        let moves = match self.steering.clickable_cells {
            Some(reach) => reach.moves_to(cell),
            None => ReachableCells::new(self.round.level(), self.position(), self.steering.figure())
                .moves_to(cell),
        };
        match moves {
            Ok(moves) => self.play_moves(moves),
            Err(refusal) => self.refuse_move(refusal, cell),
        }
    }

    fn refuse_move(&mut self, refusal: Refusal, cell: Cell) {
        let (entity, figure) = (self.round.entity, self.steering.figure());
        self.entity().insert(LastRefusal(refusal));
        self.commands.trigger(MoveRefused { entity, refusal, cell });
        self.commands.trigger(AnimateBump { entity, figure, toward: cell });
    }

    fn open_more_menu(&mut self) {
        use Command::{EditCopy, Help, Mark, OpenLab, ReturnToMark, Share};
        let skip = (*self.round.source == LevelSource::Endless).then_some(Command::Skip);
        let more = MoreDialog::new(
            "More",
            [Help, Mark, ReturnToMark, Share, EditCopy, OpenLab].into_iter().chain(skip),
        );
        self.commands.spawn(if self.round.is_playtest() { more.with_label(EditCopy, "Edit") } else { more });
    }
}
