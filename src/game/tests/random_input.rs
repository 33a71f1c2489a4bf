//! Thousands of random inputs from fixed seeds. After each input, the state of the game must be consistent.

use std::collections::HashSet;

use bevy::prelude::MouseButton::{Left, Middle, Right};
use bevy::prelude::*;
use bevy_egui::egui;
use oorandom::Rand32;

use super::harness::Game;
use crate::game::board::{FigureAnimation, Pose};
use crate::game::input::{Chord, Command, CommandScope};
use crate::game::library::LevelSource;
use crate::game::nav::Screen;
use crate::game::platform::Storage;
use crate::puzzle::{Attempt, total_cost};

/// Gives random input to a game.
struct RandomPlayer {
    game: Game,
    random: Rand32,
}

impl RandomPlayer {
    /// Returns one of `choices` at random.
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.rand_range(0..choices.len() as u32) as usize].clone()
    }

    /// Returns a random point in the window.
    fn random_point(&mut self) -> egui::Pos2 {
        egui::pos2(self.random.rand_float() * 1280.0, self.random.rand_float() * 720.0)
    }

    /// Gives one random input, and runs frames until the game has acted on it.
    fn give_input(&mut self) {
        let screen = self.game.screen();
        match self.random.rand_range(0..20) {
            // Close the file dialog, because random input there could save into any folder.
            _ if self.game.has_text("Quick access") || self.game.has_text("Places") => {
                self.game.queue_chord(Chord::plain(egui::Key::Escape))
            }
            0..=7 => {
                let commands = Command::ALL.iter().filter(|command| command.works_in(screen.scope()));
                let chords =
                    commands.flat_map(|command| command.default_chords().chain(command.fixed_chords()));
                let chord = self.pick(&chords.collect::<Vec<_>>());
                self.game.queue_chord(chord);
            }
            8..=10 => {
                let widgets = self.game.widgets();
                let (_, rect) = self.pick(&widgets);
                self.game.queue_drag(Left, &[rect.center()]);
            }
            11..=13 => {
                let button = self.pick(&[Left, Left, Right, Middle]);
                let points = [self.random_point(), self.random_point()];
                let length = self.pick(&[1, 2]);
                self.game.queue_drag(button, &points[..length]);
            }
            14..=15 => {
                let button = self.pick(&GamepadButton::all());
                self.game.queue_button(button);
            }
            // Follow a best route for some moves, because random input alone would never win a level.
            16..=17 if screen == Screen::Play => {
                self.game.queue_chord(Chord::plain(egui::Key::H));
                for _ in 0..self.random.rand_range(1..8) {
                    let next = self
                        .game
                        .find_round()
                        .and_then(|round| round.table?.route(round.attempt.position()).next());
                    for cell in next.iter().flat_map(|step| [step.origin(), step.target()]) {
                        if self.game.screen() == Screen::Play {
                            self.game.queue_cell_click(cell);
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

    /// Asserts that the draft's start and goal are on ground, and that the score, the stored progress and the
    /// figures on the board agree with the attempt.
    fn assert_consistent(&mut self) {
        let game = &mut self.game;
        if game.screen() == Screen::Editor {
            let blueprint = game.draft();
            assert!(
                [blueprint.start, blueprint.goal]
                    .into_iter()
                    .all(|cell| blueprint.board.tile(cell.unwrap()).is_ground())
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
        let mut player = RandomPlayer { game: Game::new(), random: Rand32::new(seed) };
        if seed % 2 == 1 {
            player.game.open_level("Under Cover", "Thin Cover");
        }
        for _ in 0..1000 {
            player.give_input();
            player.assert_consistent();
            visited.insert(player.game.screen().scope());
        }
        assert_eq!(&player.game.stored_progress(), player.game.get::<Storage>().progress());
    }
    assert!(CommandScope::ALL.iter().all(|scope| visited.contains(scope)), "{visited:?}");
}
