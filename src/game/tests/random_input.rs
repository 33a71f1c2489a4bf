//! Thousands of seeded random inputs, after each of which the game must still add up.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui;
use oorandom::Rand32;

use super::harness::Game;
use crate::game::board::{FigureAnimation, Pose};
use crate::game::editor::EditorState;
use crate::game::input::{Chord, Command, CommandScope};
use crate::game::library::LevelSource;
use crate::game::nav::Screen;
use crate::game::platform::Storage;
use crate::puzzle::{Attempt, total_cost};

struct Monkey {
    game: Game,
    random: Rand32,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.rand_range(0..choices.len() as u32) as usize].clone()
    }

    fn anywhere(&mut self) -> egui::Pos2 {
        egui::pos2(self.random.rand_float() * 1280.0, self.random.rand_float() * 720.0)
    }

    fn act(&mut self) {
        let screen = self.game.screen();
        match self.random.rand_range(0..20) {
            // Left to itself it could wander into any folder, and save there.
            _ if self.game.has_text("Quick access") || self.game.has_text("Places") => {
                self.game.queue_chord(Chord::plain(egui::Key::Escape))
            }
            0..=7 => {
                let here = Command::ALL.iter().filter(|command| command.works_in(screen.scope()));
                let chord = self.pick(
                    &here
                        .flat_map(|command| command.default_chords().chain(command.fixed_chords()))
                        .collect::<Vec<_>>(),
                );
                self.game.queue_chord(chord);
            }
            8..=10 => {
                let widgets = self.game.widgets();
                let (_, rect) = self.pick(&widgets);
                self.game.queue_drag(MouseButton::Left, &[rect.center()]);
            }
            11..=13 => {
                let button = self.pick(&[
                    MouseButton::Left,
                    MouseButton::Left,
                    MouseButton::Right,
                    MouseButton::Middle,
                ]);
                let points = [self.anywhere(), self.anywhere()];
                let length = self.pick(&[1, 2]);
                self.game.queue_drag(button, &points[..length]);
            }
            14..=15 => {
                let button = self.pick(&GamepadButton::all());
                self.game.queue_button(button);
            }
            // Chance alone would never finish a level.
            16..=17 if screen == Screen::Play => {
                self.game.queue_chord(Chord::plain(egui::Key::H));
                for _ in 0..self.random.rand_range(1..8) {
                    let next = self
                        .game
                        .find_round()
                        .and_then(|round| round.table?.route(round.attempt.position()).next());
                    for cell in next.iter().flat_map(|step| [step.origin(), step.target()]) {
                        if self.game.screen() == Screen::Play {
                            let point = self.game.point_of(cell);
                            self.game.queue_drag(MouseButton::Left, &[point]);
                            self.game.process_input();
                        }
                    }
                }
            }
            18 => self.game.run_frames(6),
            _ => self.game.queue_chord(Chord::plain(egui::Key::Escape)),
        }
        self.game.process_input();
        self.game.run_frames(2);
    }

    fn check(&mut self) {
        let game = &mut self.game;
        if game.screen() == Screen::Editor {
            let plan = game.get::<EditorState>().blueprint();
            assert!(
                [plan.start, plan.goal].into_iter().all(|cell| plan.board.tile(cell.unwrap()).is_ground())
            );
        }
        if !matches!(game.screen(), Screen::Play | Screen::Review) {
            return;
        }
        let attempt = Attempt::clone(game.round().attempt);
        assert_eq!(
            attempt.level().replay(&attempt.stops()).map(|moves| total_cost(&moves)),
            Ok(attempt.score())
        );
        if attempt.is_won() && *game.round().source != LevelSource::Playtest {
            let best = game
                .get::<Storage>()
                .progress()
                .best(attempt.level(), game.round().fingerprint)
                .unwrap()
                .score;
            assert!(best <= attempt.score() && game.round().par() <= Some(best));
        }
        let round = game.round();
        if !attempt.is_won() && !round.is_playtest() && attempt.can_undo() {
            let saved = game.get::<Storage>().progress().attempt(round.fingerprint).unwrap();
            assert_eq!(saved.resume(attempt.level().clone()), attempt);
        }
        if game.screen() == Screen::Play && game.count::<FigureAnimation>() == 0 && !game.has_text("Stop to ")
        {
            let (position, shown) = (attempt.position(), game.figures());
            assert_eq!(shown.len(), position.figures().count());
            assert!(position.figures().all(|figure| shown.contains(&Pose::at_position(figure, position))));
        }
    }
}

#[test]
fn score_board_and_store_stay_consistent_under_random_input() {
    let mut visited = HashSet::new();
    for seed in 0..4 {
        let mut monkey = Monkey { game: Game::new(), random: Rand32::new(seed) };
        if seed % 2 == 1 {
            monkey.game.open_level("Under Cover", "Thin Cover");
        }
        for _ in 0..1000 {
            monkey.act();
            monkey.check();
            visited.insert(monkey.game.screen().scope());
        }
        assert_eq!(&monkey.game.stored_progress(), monkey.game.get::<Storage>().progress());
    }
    assert!(CommandScope::ALL.iter().all(|scope| visited.contains(scope)), "{visited:?}");
}
