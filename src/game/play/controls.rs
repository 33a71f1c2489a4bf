//! Converts the player's commands and clicks into moves and other [`TakeTurn`] requests.
//!
//! The "aim" ([`AimedCell`]) is a cursor with which the player chooses a target cell by keys. A "refusal" is
//! the reason why the rules do not allow a move.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::arrow_keys::{self, ArrowAction, ArrowKeys};
use super::ghosts::ToggleGhost;
use super::hints::EndPreview;
use super::scene::CelebrationSkipped;
use super::state::{
    AimedCell, ChosenFigure, EndSlide, LastRefusal, PlacingGhost, PlayState, SlideInProgress,
};
use super::touch::TapTargets;
use crate::game::board::{AnimateBump, Burst, CellGesture, CellPointerEvent, GridCell};
use crate::game::input::{Command, DirectionRepeated, MoreDialog, PlayCommand};
use crate::game::library::LevelSource;
use crate::game::nav::{GoBack, Screen};
use crate::game::round::{MoveRefused, SkipPuzzle, TakeTurn};
use crate::puzzle::{Cell, Direction, Figure, Move, MoveKind, Piece, Position, ReachableCells, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_play_command).add_observer(handle_key_repeat);
    app.add_observer(handle_click.run_if(in_state(Screen::Play)));
}

fn handle_play_command(command: On<PlayCommand>, mut controls: PlayControls) {
    match *command {
        // A preview is not the player's own position, so the first command only returns to that.
        _ if controls.play.hints.preview().is_some() => controls.commands.trigger(EndPreview),
        PlayCommand::Up => controls.press_arrow(Direction::Up, ArrowKeys::press),
        PlayCommand::Left => controls.press_arrow(Direction::Left, ArrowKeys::press),
        PlayCommand::Down => controls.press_arrow(Direction::Down, ArrowKeys::press),
        PlayCommand::Right => controls.press_arrow(Direction::Right, ArrowKeys::press),
        PlayCommand::FarUp => controls.press_arrow(Direction::Up, ArrowKeys::press_all_the_way),
        PlayCommand::FarLeft => controls.press_arrow(Direction::Left, ArrowKeys::press_all_the_way),
        PlayCommand::FarDown => controls.press_arrow(Direction::Down, ArrowKeys::press_all_the_way),
        PlayCommand::FarRight => controls.press_arrow(Direction::Right, ArrowKeys::press_all_the_way),
        PlayCommand::Confirm => controls.confirm(),
        PlayCommand::Aim => controls.toggle_aim_or_move(),
        PlayCommand::Ghost => controls.start_or_finish_ghost(),
        PlayCommand::NextFigure => controls.cycle_figure(1),
        PlayCommand::PreviousFigure => controls.cycle_figure(-1),
        PlayCommand::Undo => controls.commands.trigger(TakeTurn::Undo),
        PlayCommand::Redo => controls.commands.trigger(TakeTurn::Redo),
        PlayCommand::Restart => controls.commands.trigger(TakeTurn::Restart),
        PlayCommand::Skip => controls.commands.trigger(SkipPuzzle),
        PlayCommand::More => controls.open_more_menu(),
        PlayCommand::Back if controls.play.aim().is_some() => {
            _ = controls.entity().remove::<(AimedCell, PlacingGhost)>()
        }
        PlayCommand::Back => controls.commands.trigger(GoBack),
    }
}

/// Repeats an arrow key that is held down, but only to continue what the first press began.
///
/// A held key moves the aim, changes the length of a slide or takes more steps. It never starts or undoes a
/// slide, and it shows no refusal when the figure can go no further.
fn handle_key_repeat(repeat: On<DirectionRepeated>, mut controls: PlayControls) {
    let continues = match controls.play.arrow_keys().press(repeat.0) {
        ArrowAction::ReplaceSlide(_) => true,
        _ if controls.play.is_sliding => false,
        ArrowAction::Play(moves) => matches!(moves[0].kind, MoveKind::Step(_)),
        ArrowAction::UndoSlide | ArrowAction::Refuse(..) => false,
    };
    if continues || controls.play.aim().is_some() {
        controls.press_arrow(repeat.0, ArrowKeys::press);
    }
}

fn handle_click(pointer: On<CellPointerEvent>, mut taps: TapTargets, mut controls: PlayControls) {
    match pointer.button {
        _ if pointer.gesture != (CellGesture::Release { is_click: true }) => {}
        _ if taps.was_reading_rule(&pointer, &controls.play) => {}
        _ if controls.play.hints.preview().is_some() => controls.commands.trigger(EndPreview),
        MouseButton::Left if !controls.play.is_placing_ghost => {
            controls.click_cell(taps.target_cell(&pointer, &controls.play))
        }
        MouseButton::Left | MouseButton::Right => controls.commands.trigger(ToggleGhost(pointer.cell)),
        _ => {}
    }
}

/// The system parameters that are needed to act on the player's input.
#[derive(SystemParam)]
pub(super) struct PlayControls<'w, 's> {
    pub play: Single<'w, 's, PlayState>,
    pub commands: Commands<'w, 's>,
}

impl<'w> PlayControls<'w, '_> {
    /// Returns the commands for the entity of the level in play.
    fn entity(&mut self) -> EntityCommands<'_> {
        self.commands.entity(self.play.round.entity)
    }

    pub fn position(&self) -> Position {
        self.play.round.attempt.position()
    }

    pub fn choose_figure(&mut self, figure: Figure) {
        self.commands.trigger(EndSlide);
        self.entity().insert(ChosenFigure(figure));
    }

    /// Chooses the next figure if `offset` is 1, or the previous figure if it is -1. The list wraps around.
    fn cycle_figure(&mut self, offset: isize) {
        let figures: Vec<Figure> = self.position().figures().collect();
        let index = figures.iter().position(|&figure| figure == self.play.figure()).unwrap_or(0);
        if figures.len() > 1 {
            let next_index = (index as isize + offset).rem_euclid(figures.len() as isize);
            self.choose_figure(figures[next_index as usize]);
        }
    }

    /// Moves the aim by one cell if the player is aiming. Otherwise carries out the action from `press`.
    fn press_arrow(&mut self, direction: Direction, press: fn(ArrowKeys<'w>, Direction) -> ArrowAction) {
        if self.play.round.attempt.is_won() {
            return;
        } else if let Some(aim) = self.play.aim() {
            return self.move_aim(aim.step(direction));
        }
        match press(self.play.arrow_keys(), direction) {
            ArrowAction::ReplaceSlide(slide) => self.play_slide(slide, true),
            ArrowAction::Play(moves) if moves[0].kind == MoveKind::Slide(direction) => {
                self.commands.trigger(EndSlide);
                self.play_slide(moves[0], false);
            }
            ArrowAction::Play(moves) => self.play_moves(moves),
            ArrowAction::UndoSlide => self.commands.trigger(TakeTurn::Undo),
            ArrowAction::Refuse(refusal, cell) => self.refuse_move(self.play.figure(), refusal, cell),
        }
    }

    /// Plays a slide that later presses of the arrow keys can still change.
    fn play_slide(&mut self, slide: Move, replaces_last: bool) {
        let is_stop_pending = arrow_keys::is_stop_pending(self.play.round.level(), slide);
        self.commands.trigger(TakeTurn::Slide { slide, replaces_last, is_stop_pending });
        self.entity().insert(SlideInProgress);
    }

    pub fn play_moves(&mut self, moves: Vec<Move>) {
        self.commands.trigger(EndSlide);
        self.commands.trigger(TakeTurn::Play(moves));
    }

    /// Handles the Confirm key. After a win, it skips the animation. While the player is aiming, or for a
    /// Wizard that is not sliding, it acts like the Aim key. Otherwise it ends the slide in progress.
    fn confirm(&mut self) {
        if self.play.round.attempt.is_won() {
            self.entity().insert(CelebrationSkipped);
        } else if self.play.aim().is_some() || (self.play.piece() == Piece::Wizard && !self.play.is_sliding) {
            self.toggle_aim_or_move();
        } else {
            self.commands.trigger(EndSlide);
        }
    }

    /// Starts aiming, or moves to the aimed cell. If the aim is on the figure itself, stops aiming.
    fn toggle_aim_or_move(&mut self) {
        let figure_cell = self.position().cell_of(self.play.figure());
        self.commands.trigger(EndSlide);
        match self.play.aim() {
            _ if self.play.round.attempt.is_won() => {}
            None => _ = self.entity().insert(AimedCell(figure_cell)),
            Some(aim) if self.play.is_placing_ghost => self.commands.trigger(ToggleGhost(aim)),
            Some(aim) if aim == figure_cell => _ = self.entity().remove::<AimedCell>(),
            // A single move to the aim is preferred, even if steps that cost nothing would reach the same
            // cell.
            Some(_) if let Some(step) = self.play.aimed_move() => self.play_moves(vec![step]),
            Some(aim) => self.click_cell(aim),
        }
    }

    /// Puts a ghost on the aimed cell or removes it. If the player is not aiming, starts aiming for a ghost.
    /// If the aim is still on the figure, stops aiming.
    fn start_or_finish_ghost(&mut self) {
        let figure_cell = self.position().cell_of(self.play.figure());
        self.commands.trigger(EndSlide);
        match self.play.aim() {
            Some(aim) if aim == figure_cell => _ = self.entity().remove::<(AimedCell, PlacingGhost)>(),
            Some(aim) => self.commands.trigger(ToggleGhost(aim)),
            None => _ = self.entity().insert((AimedCell(figure_cell), PlacingGhost)),
        }
    }

    fn move_aim(&mut self, to: Cell) {
        if self.play.round.level().size().contains(to) {
            self.entity().insert(AimedCell(to)).remove::<LastRefusal>();
        }
    }

    /// Chooses the figure that stands on `cell`. If there is none, tries to move the chosen figure there.
    fn click_cell(&mut self, cell: Cell) {
        let position = self.position();
        if self.play.round.attempt.is_won() {
            return;
        } else if let Some(figure) = position.figure_at(cell) {
            return self.choose_figure(figure);
        }
        let moves = match self.play.clickable_cells {
            Some(clickable) => clickable.moves_to(cell),
            // The job that finds the clickable cells has not finished, and the click cannot wait for it.
            None => ReachableCells::new(self.play.round.level(), position, self.play.figure()).moves_to(cell),
        };
        match moves {
            Ok(moves) => self.play_moves(moves),
            Err(refusal) => self.refuse_move(self.play.figure(), refusal, cell),
        }
    }

    pub fn refuse_move(&mut self, figure: Figure, refusal: Refusal, cell: Cell) {
        let entity = self.play.round.entity;
        self.entity().insert(LastRefusal(refusal));
        self.commands.trigger(MoveRefused);
        // The ring that shows the refusal is on the fence or the cell that blocked the move, or else on the
        // cell that the player tried to reach.
        let burst = match refusal {
            Refusal::Fence(_, side) => Burst::FenceRefusal(side),
            _ => Burst::Refusal,
        };
        self.entity().with_child((burst, GridCell(refusal.blocking_cell().unwrap_or(cell))));
        self.commands.trigger(AnimateBump { entity, figure, toward: cell });
    }

    fn open_more_menu(&mut self) {
        use Command::{EditCopy, Ghost, Help, Mark, OpenLab, ReturnToMark, Share};
        let skip = (*self.play.round.source == LevelSource::Endless).then_some(Command::Skip);
        let entries = [Help, Mark, ReturnToMark, Ghost, Share, EditCopy, OpenLab].into_iter().chain(skip);
        let edit_label = if self.play.round.is_from_editor() { "Edit" } else { EditCopy.label() };
        self.commands.spawn(MoreDialog::new("More", entries).with_label(EditCopy, edit_label));
    }
}
