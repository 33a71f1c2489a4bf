//! The [`RoutePlayer`] component: a route, and how much of it has been shown.
//!
//! A route is shown one *leg* at a time. A leg is a slide, a Footman's steps in one direction, or a Wizard's
//! free steps with the jump that follows them.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::board::{BoardOverlay, BoardScene};
use crate::game::ui::{OpacityExt, Palette};
use crate::puzzle::{Cost, Level, Move, Position, count_paid_moves, split_into_legs};

/// How many legs after the next one have a faint arrow.
const FAINT_LEG_COUNT: usize = 3;
const FAINT_OPACITY: f32 = 0.3;
/// The opacity of the rest of a route that is shown whole.
const WHOLE_ROUTE_OPACITY: f32 = 0.8;

/// Whose route is shown. It decides the colour of the bold arrow.
#[derive(Clone, Copy, PartialEq)]
pub enum RouteOwner {
    /// A player's or a designer's own route.
    Person,
    /// A best route.
    Solver,
}

/// One leg of the route.
pub(super) struct Leg {
    /// The indices of its moves in the route.
    pub moves: Range<usize>,
    /// The number of its first move that costs something, or `None` if all its moves are free.
    pub number: Option<usize>,
    /// How much its moves added to the best score that was still possible.
    pub loss: Cost,
}

/// The state of a route that is playing by itself.
#[derive(Clone, Copy)]
pub(super) struct Playback {
    /// The time since the playback began or showed its last leg.
    pub waited_seconds: f32,
    /// The playback stops when it has shown this many moves of the route.
    pub end: usize,
}

/// A route that is shown on the board which has this component.
#[derive(Component)]
pub struct RoutePlayer {
    pub(super) level: Level,
    start: Position,
    pub(super) moves: Vec<Move>,
    pub(super) legs: Vec<Leg>,
    owner: RouteOwner,
    /// How many of the moves have been made in the position that is shown.
    pub(super) cursor: usize,
    pub(super) playback: Option<Playback>,
}

impl RoutePlayer {
    /// Creates a route player that is paused at `start`, before the first of `moves`.
    pub fn new(level: &Level, start: Position, moves: &[Move], owner: RouteOwner) -> Self {
        let empty = Self {
            level: level.clone(),
            start,
            moves: Vec::new(),
            legs: Vec::new(),
            owner,
            cursor: 0,
            playback: None,
        };
        empty.followed_by(moves)
    }

    /// Adds `moves` to the end of the route. They begin a new leg, even if they go straight on.
    pub fn followed_by(mut self, moves: &[Move]) -> Self {
        let mut next_number = count_paid_moves(&self.moves) + 1;
        for leg in split_into_legs(moves) {
            let (first_move, paid_moves) = (self.moves.len(), count_paid_moves(leg));
            let number = (paid_moves > 0).then_some(next_number);
            self.legs.push(Leg { moves: first_move..first_move + leg.len(), number, loss: 0 });
            self.moves.extend(leg);
            next_number += paid_moves;
        }
        self
    }

    /// Numbers the moves as if they followed the moves `earlier`.
    pub fn numbered_after(mut self, earlier: &[Move]) -> Self {
        let earlier_count = count_paid_moves(earlier);
        for number in self.legs.iter_mut().filter_map(|leg| leg.number.as_mut()) {
            *number += earlier_count;
        }
        self
    }

    /// Marks the moves that made the score worse. `losses` has an entry for each move.
    pub fn with_losses(mut self, losses: &[Cost]) -> Self {
        for leg in &mut self.legs {
            leg.loss = losses[leg.moves.clone()].iter().sum();
        }
        self
    }

    /// Shows the position after this many moves.
    pub fn paused_after(self, move_count: usize) -> Self {
        Self { cursor: move_count, playback: None, ..self }
    }

    /// Plays the moves that have these indices, and then pauses.
    pub fn playing(self, moves: Range<usize>) -> Self {
        Self { cursor: moves.start, playback: Some(Playback { waited_seconds: 0.0, end: moves.end }), ..self }
    }

    /// Returns all the moves of the route.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Returns whether this route player has exactly these moves, of this owner.
    pub fn shows(&self, moves: &[Move], owner: RouteOwner) -> bool {
        self.owner == owner && self.moves == moves
    }

    /// Returns the moves that lead to the position that is shown.
    pub fn moves_so_far(&self) -> &[Move] {
        &self.moves[..self.cursor]
    }

    /// Returns the position that is shown.
    pub fn position(&self) -> Position {
        self.moves_so_far().last().map_or(self.start, |step| step.to)
    }

    /// Returns whether the level is won in the position that is shown, so that nobody can play on from it.
    pub fn is_won(&self) -> bool {
        self.level.is_won(self.position())
    }

    /// Returns what the board should show.
    pub fn scene(&self) -> BoardScene {
        BoardScene::from_position(&self.level, self.position())
    }

    /// Paints a bold arrow for the next leg, and faint arrows for the few legs after it.
    pub fn paint_arrows(&self, overlay: &BoardOverlay) {
        // While a figure is moving, the arrows would start where it has not arrived yet.
        let next_leg = self.next_leg();
        if next_leg == self.legs.len() || overlay.pending_moves > 0 {
            return;
        }
        // A lone figure on plain tiles never has to cross its own way, so its whole route can be read at
        // once. On tiny cells a few faint arrows could not be seen.
        let shows_whole_route = self.level.is_plain() || overlay.markable_cells().next().is_none();
        let bold_end = self.cursor_before_leg(next_leg + 1);
        let (thin_end, thin_colour) = if shows_whole_route {
            (self.moves.len(), self.colour(overlay.palette).opacity(WHOLE_ROUTE_OPACITY))
        } else {
            (
                self.cursor_before_leg(next_leg + 1 + FAINT_LEG_COUNT),
                overlay.palette.ink.opacity(FAINT_OPACITY),
            )
        };
        overlay.paint_thin_arrows(&self.moves[bold_end..thin_end], thin_colour);
        overlay.paint_bold_arrows(&self.moves[self.cursor..bold_end], self.colour(overlay.palette));
    }

    /// Returns the colour of the bold arrow.
    pub fn colour(&self, palette: &Palette) -> Color32 {
        match self.owner {
            RouteOwner::Person => palette.player,
            RouteOwner::Solver => palette.best,
        }
    }

    /// Returns the index of the leg that comes next. At the end of the route it is the number of legs.
    pub(super) fn next_leg(&self) -> usize {
        self.legs.partition_point(|leg| leg.moves.end <= self.cursor)
    }

    /// Returns the number of moves before the leg with this index, or of all moves if there is no such leg.
    pub(super) fn cursor_before_leg(&self, index: usize) -> usize {
        self.legs.get(index).map_or(self.moves.len(), |leg| leg.moves.start)
    }
}

/// Makes each board that has a route player show that route player's position. It is for a screen whose
/// boards never show anything else.
pub fn show_route_positions(mut boards: Query<(&RoutePlayer, &mut BoardScene)>) {
    for (player, mut scene) in &mut boards {
        scene.set_if_neq(player.scene());
    }
}
