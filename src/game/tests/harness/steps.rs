//! Sequences of input that many tests need, such as opening a level, winning it or making a pack.

use super::Game;
use crate::game::nav::Screen;
use crate::puzzle::{Cell, MoveKind, Piece, SlideControl};
use crate::solver::solve;

impl Game {
    /// Starts the game on the level `grid` for a Castle, and opens a copy of it in the editor.
    pub fn editing_copy(grid: &str) -> Self {
        let mut game = Self::playing(Piece::Castle, grid);
        game.click_labels(&["More", "Edit a copy", "Open the editor"]);
        game
    }

    /// Starts the game in memory, and calls [`Self::make_pack`].
    pub fn editing_pack(grids: &[&str]) -> Self {
        let mut game = Self::new();
        game.make_pack(grids);
        game
    }

    /// Starts the game at the review of a win in three moves, where par is two. Move 2 is the mistake.
    pub fn reviewing_one_over_par() -> Self {
        let mut game = Self::playing(Piece::Castle, "S.../..../...G");
        game.win_with_keys("Right Right Right Down Space Down");
        game
    }

    /// Goes from the title to the editor, and makes the pack "Towers", by Ann.
    ///
    /// The grids are saved as "Level 1", "Level 2" and so on. The last level stays open.
    pub fn make_pack(&mut self, grids: &[&str]) {
        self.press_keys("E");
        self.click_label("New pack");
        self.type_text("Towers");
        self.press_keys("Tab");
        self.type_and_enter("Ann");
        for (index, grid) in grids.iter().enumerate() {
            if index > 0 {
                self.press_keys("Ctrl+N");
            }
            self.paste_grid(&grid.replace('/', "\n"));
            self.press_keys("Ctrl+S");
        }
    }

    /// Pastes `grid`. If the import dialog opens, accepts what it has guessed.
    pub fn paste_grid(&mut self, grid: &str) {
        self.paste(grid);
        if self.has_text("Import the pasted grid") {
            self.press_keys("Enter");
        }
    }

    /// Goes from the title through the map to a level of the campaign.
    pub fn open_level(&mut self, chapter: &str, level: &str) {
        self.click_labels(&["Campaign", chapter, level]);
    }

    /// Waits until the winning move has been shown, and asserts that the review has opened.
    #[track_caller]
    pub fn wait_for_review(&mut self) {
        self.run_frames(20);
        self.settle();
        assert_eq!(self.screen(), Screen::Review);
    }

    /// Presses `keys`, which must win the level, and waits for the review.
    #[track_caller]
    pub fn win_with_keys(&mut self, keys: &str) {
        self.press_keys(keys);
        self.wait_for_review();
    }

    /// Plays a best route from the start of the level, and waits for the review.
    #[track_caller]
    pub fn win_at_par(&mut self) {
        self.press_best_route();
        self.wait_for_review();
    }

    /// Plays a best route from the start of the level, with only the arrow keys, Tab and Space.
    pub fn press_best_route(&mut self) {
        let level = self.round().attempt.level().clone();
        let mut keys = String::new();
        let mut figures = level.start().figures().collect::<Vec<_>>().into_iter().cycle();
        let mut selected = figures.next();
        for step in level.replay(&solve(&level).route.unwrap().stops).unwrap() {
            while selected != Some(step.figure) {
                selected = figures.next();
                keys += "Tab ";
            }
            keys += &match step.kind {
                MoveKind::Step(_) => arrow_keys(step.from.cell, step.to.cell),
                MoveKind::Jump => format!("Space {}Space ", arrow_keys(step.from.cell, step.to.cell)),
                MoveKind::Slide(direction) => {
                    let mut presses = String::new();
                    level.visit_moves_along(step.from, step.figure, direction, |stop| {
                        presses += &format!("{direction:?} ");
                        if stop == step { SlideControl::Stop } else { SlideControl::Continue }
                    });
                    presses + "Space "
                }
            };
        }
        self.press_keys(&keys);
    }
}

/// Returns the arrow keys that lead from one cell to another, each followed by a space.
fn arrow_keys(from: Cell, to: Cell) -> String {
    let repeat = |key: &str, from: u16, to: u16| format!("{key} ").repeat(to.saturating_sub(from).into());
    [
        repeat("Down", from.row, to.row),
        repeat("Up", to.row, from.row),
        repeat("Right", from.col, to.col),
        repeat("Left", to.col, from.col),
    ]
    .concat()
}
