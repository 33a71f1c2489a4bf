//! Paints ghosts, and the marks of the subgoals and ideas that use them. A *ghost* is a transparent picture
//! of a figure, which shows where that figure should be or could be.

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, Stroke};

use super::BoardOverlay;
use crate::art::SpriteKind;
use crate::game::board::tile_art::TileLook;
use crate::game::ui::{Illustration, gap};
use crate::puzzle::{Cell, Position};
use crate::solver::{FigureRole, Idea, Subgoal};

const GHOST_OPACITY: f32 = 0.5;
/// The size of a ghost that shares its cell with an object, in cells.
const SMALL_GHOST_SCALE: f32 = 0.6;
/// The side of the dashed square round the player's own ghost, and the length of its dashes, in cells.
const DASHED_SQUARE_SIDE: f32 = 0.86;
const DASH_LENGTH: f32 = 0.09;

impl BoardOverlay {
    /// Paints a ghost whose centre is at this point of the screen.
    pub fn paint_ghost_at(&self, centre: Pos2, sprite: SpriteKind) {
        let square = Rect::from_center_size(centre, self.mark_rect(Cell::new(0, 0)).size());
        sprite.paint_transparent(&self.painter, square, GHOST_OPACITY);
    }

    /// Paints a ghost on `cell`, unless a real figure stands there. If the cell has an object such as a
    /// lever, the ghost is smaller and stands in a corner, so that both can be seen.
    fn paint_ghost(&self, cell: Cell, sprite: SpriteKind) {
        if self.scene.figures().any(|(_, figure_cell, _)| figure_cell == cell) {
            return;
        }
        let has_object = matches!(TileLook::of(self.tile(cell)), TileLook::Object | TileLook::MovingObject);
        let (square, scale) = (self.mark_rect(cell), if has_object { SMALL_GHOST_SCALE } else { 1.0 });
        let square = Align2::LEFT_BOTTOM.align_size_within_rect(square.size() * scale, square);
        sprite.paint_transparent(&self.painter, square, GHOST_OPACITY);
    }

    /// Paints a ghost that the player has placed. A dashed square tells it from the ghosts of hints.
    pub fn paint_players_ghost(&self, cell: Cell, sprite: SpriteKind) {
        self.paint_ghost(cell, sprite);
        let square = self.mark_rect(cell).scale_from_center(DASHED_SQUARE_SIDE);
        let corners = [square.left_top(), square.right_top(), square.right_bottom(), square.left_bottom()];
        let (stroke, dash) = (Stroke::new(gap::LINE, self.palette.ink), square.width() * DASH_LENGTH);
        self.painter.extend(Shape::dashed_line(&[&corners[..], &corners[..1]].concat(), stroke, dash, dash));
    }

    /// Paints a ghost of the figure that has to reach `subgoal`, on the subgoal's cell.
    pub fn paint_subgoal_ghost(&self, subgoal: Subgoal) {
        self.paint_ghost(subgoal.cell, SpriteKind::of_figure(subgoal.figure, subgoal.piece));
    }

    /// Paints the ghost of `subgoal`, and marks its cell.
    pub fn paint_subgoal(&self, subgoal: Subgoal) {
        self.paint_subgoal_ghost(subgoal);
        self.paint_marked_cell(subgoal.cell);
    }

    /// Marks the cells that `idea` is about, and numbers them if there are several.
    pub fn paint_idea(&self, idea: &Idea) {
        for (number, mark) in (1..).zip(&idea.marks) {
            if let Some(role) = mark.figure {
                self.paint_ghost(mark.cell, ghost_of_idea(idea, role, mark.cell));
            }
            self.paint_marked_cell(mark.cell);
            if idea.marks.len() > 1 {
                self.paint_badge(mark.cell, &format!("{number}"), self.palette.magic);
            }
        }
    }
}

/// Returns the picture of the figure with `role` that `idea` needs on `cell`. An idea does not say which
/// companion, so this is the one that the idea's route has there, at the idea's moment or else as near to it
/// as possible.
fn ghost_of_idea(idea: &Idea, role: FigureRole, cell: Cell) -> SpriteKind {
    let (until_moment, later) = idea.route.split_at(idea.moment.end);
    let mut positions = until_moment.iter().rev().chain(later).map(|step| step.to).chain([idea.start]);
    let has_figure = |position: &Position| position.figure_at(cell).map(FigureRole::of) == Some(role);
    let position = positions.find(has_figure).unwrap_or(idea.start);
    SpriteKind::of_figure(position.figure_at(cell).unwrap_or_default(), position.piece)
}
