//! Clicks and keys become moves.

use bevy::prelude::*;

use super::hints::Rung;
use super::session::Session;
use crate::game::board::{Animate, BoardView, Burst, CellPointer, Gesture, GridCell};
use crate::game::input::{Action, Command};
use crate::game::nav::Screen;
use crate::game::platform::Preferences;
use crate::game::sound::Sound;
use crate::puzzle::{
    Attempt, Cell, Direction, Effect, Move, MoveKind, Piece, Position, Reach, Refusal, Slide,
};
use crate::store::Settings;

pub(super) fn act(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    preferences: Res<Preferences>,
    board: Single<Entity, With<BoardView>>,
    commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Sound>,
) {
    let mut controls =
        Controls { session: &mut session, settings: &preferences, cues: Vec::new(), board: *board, commands };
    for &action in actions.read() {
        match action {
            Action::Command(Command::Back) if controls.session.aim.is_none() => {
                screen.set(controls.session.source.home())
            }
            Action::Command(command) => controls.obey(command),
            Action::Pointer(CellPointer {
                gesture: Gesture::Release { is_click: true },
                button: MouseButton::Left,
                cell,
                ..
            }) => {
                controls.click(cell);
            }
            Action::Pointer(_) => {}
        }
    }
    cues.write_batch(controls.cues);
}

struct Controls<'a, 'w, 's> {
    session: &'a mut Session,
    settings: &'a Settings,
    cues: Vec<Sound>,
    board: Entity,
    commands: Commands<'w, 's>,
}

impl Controls<'_, '_, '_> {
    fn position(&self) -> Position {
        self.session.attempt().position()
    }

    fn obey(&mut self, command: Command) {
        let (here, is_won) = (self.position(), self.session.attempt().is_won());
        match (command, self.session.aim) {
            (Command::Undo, _) => self.go_through_history(Attempt::undo),
            (Command::Redo, _) => self.go_through_history(Attempt::redo),
            (Command::Restart, _) => self.go_through_history(|attempt| attempt.rewind_to(0)),
            (Command::Confirm, _) if is_won => self.session.seconds_won = Some(f32::INFINITY),
            _ if is_won => {}
            (Command::Hint, _) => self.climb_hint_ladder(),
            (Command::Rewind, _) => self.rewind(),
            (Command::Aim | Command::Confirm, Some(aim)) if aim != here.cell => self.make_aimed_move(aim),
            (Command::Aim | Command::Confirm | Command::Back, Some(_)) => self.session.aim = None,
            (Command::Confirm, None) if self.session.sliding.is_some() || here.piece != Piece::Wizard => {
                self.session.sliding = None
            }
            (Command::Aim | Command::Confirm, None) => {
                (self.session.aim, self.session.sliding) = (Some(here.cell), None)
            }
            (_, Some(aim)) => {
                command.direction().into_iter().for_each(|direction| self.move_aim(aim, direction))
            }
            (_, None) => command.direction().into_iter().for_each(|direction| self.step(direction)),
        }
    }

    fn click(&mut self, cell: Cell) {
        if self.session.attempt().is_won() || cell == self.position().cell {
            return self.session.sliding = None;
        }
        let moves = match self.session.reach() {
            Some(reach) => reach.moves_to(cell),
            None => Reach::new(self.session.attempt().level(), self.position()).moves_to(cell),
        };
        match moves {
            Ok(moves) => self.play(moves.clone(), moves),
            Err(refusal) => self.refuse(refusal, cell),
        }
    }

    /// One press of an arrow. A Castle's presses in one direction are all one move.
    fn step(&mut self, direction: Direction) {
        let (attempt, here) = (self.session.attempt(), self.position());
        let extended = attempt.route().last().copied().filter(|_| self.session.sliding == Some(direction));
        let from = extended.map_or(here, |slide| slide.from);
        let mut next = None;
        attempt.level().visit_moves_along(from, direction, |step| {
            next = Some(step).filter(|step| from.cell.distance(step.to.cell) > from.cell.distance(here.cell));
            if next.is_some() { Slide::Stop } else { Slide::GoOn }
        });
        let Some(step) = next else {
            // The slide stands on a lever, whose gate is open only to a new move.
            if from.swapped != here.swapped
                && attempt.level().moves(here).iter().any(|step| step.kind == MoveKind::Slide(direction))
            {
                self.session.sliding = None;
                return self.step(direction);
            }
            let cell = here.cell.step(direction);
            let refusal = attempt.level().move_to(here, cell).err();
            return refusal.into_iter().for_each(|refusal| self.refuse(refusal, cell));
        };
        if extended.is_some() {
            self.session.change(Attempt::undo);
        }
        self.play(vec![step], vec![extended.map_or(step, |shorter| step.beyond(shorter))]);
        self.session.sliding = (from.piece == Piece::Castle).then_some(direction);
    }

    fn move_aim(&mut self, aim: Cell, direction: Direction) {
        let (here, next) = (self.position(), aim.step(direction));
        if self.session.attempt().level().size().contains(next)
            && (here.cell.is_in_jump_range(next) || here.piece != Piece::Wizard)
        {
            (self.session.aim, self.session.refusal) = (Some(next), None);
        }
    }

    /// An aimed move is exactly that move, even where a free walk would reach the same cell.
    fn make_aimed_move(&mut self, aim: Cell) {
        match self.session.attempt().level().move_to(self.position(), aim) {
            Ok(step) => self.play(vec![step], vec![step]),
            Err(_) if self.position().piece == Piece::Footman => self.click(aim),
            Err(refusal) => self.refuse(refusal, aim),
        }
    }

    /// Makes `moves`, and animates `shown`: the part of them that is new on the screen.
    fn play(&mut self, moves: Vec<Move>, shown: Vec<Move>) {
        self.session.change(|attempt| attempt.play(moves));
        let level = self.session.attempt().level();
        let effects: Vec<_> =
            shown.iter().flat_map(|step| step.effects(level).map(|effect| (step.to.cell, effect))).collect();
        self.cues.extend(shown.iter().map(|step| match step.kind {
            MoveKind::Slide(_) => Sound::Slide,
            MoveKind::Step(_) => Sound::Step,
            MoveKind::Jump => Sound::Blink,
        }));
        self.cues.extend(effects.iter().map(|(_, effect)| match effect {
            Effect::GemTaken(_) => Sound::Gem,
            Effect::GatesSwapped => Sound::Gate,
            Effect::Became(_) => Sound::Shrine,
        }));
        self.commands.trigger(Animate { entity: self.board, moves: shown, effects });
    }

    fn refuse(&mut self, refusal: Refusal, cell: Cell) {
        self.session.refusal = Some(refusal);
        self.cues.push(Sound::Refusal);
        self.commands.spawn((
            Burst::Refusal,
            GridCell(refusal.culprit().unwrap_or(cell)),
            ChildOf(self.board),
        ));
    }

    fn go_through_history(&mut self, change: impl FnOnce(&mut Attempt)) {
        let before = self.session.attempt().history().1;
        self.session.change(change);
        if self.session.attempt().history().1 != before {
            self.cues.push(Sound::Undo);
            self.commands.trigger(Animate { entity: self.board, moves: Vec::new(), effects: Vec::new() });
        }
    }

    fn climb_hint_ladder(&mut self) {
        if !self.session.has_more_hints() {
            return;
        }
        self.session.rung = Some(self.session.rung.map_or(Rung::Status, Rung::next));
        // A hint is about the position as it stands, so a slide that was under way ends here.
        (self.session.sliding, self.session.refusal) = (None, None);
        self.session.accept_aid();
    }

    fn rewind(&mut self) {
        self.session.work_out_hint();
        let is_offered = self.session.rung.is_some() || self.settings.warn_of_dead_ends;
        if let Some(keep) = self.session.hint().and_then(|hint| hint.rewind_to).filter(|_| is_offered) {
            self.go_through_history(|attempt| attempt.rewind_to(keep));
        }
    }
}
