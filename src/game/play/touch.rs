//! What a finger does differently from a mouse: it swipes, it may miss a small cell, and it has to touch a
//! tile to show its rule.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};

use super::arrow_keys::{ArrowAction, ArrowKeys};
use super::controls::PlayControls;
use super::hints::EndPreview;
use super::state::PlayStateItem;
use crate::draft::Region;
use crate::game::board::{
    BoardSwiped, BoardViewport, CellGesture, CellPointerEvent, DragMode, cell_centre, has_tooltip,
};
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::round::CurrentAttempt;
use crate::game::ui::{InputDevice, height};
use crate::puzzle::{Cell, Figure, Piece};

/// How far from the centre of a figure a swipe may begin to move that figure, in cells.
const SWIPE_REACH: f32 = 1.2;
/// How far from the centre of a figure or a dot a tap may be, in points.
const TAP_REACH: f32 = height::TOUCH / 2.0;
/// A finger that stays on a tile with a rule for this long is there to read the rule, and makes no move.
const MIN_READING_TIME: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPressTime>().add_observer(record_press_time);
    app.add_observer(handle_swipe.run_if(in_state(Screen::Play)));
    app.add_systems(Update, disable_panning_from_figures.in_set(Phase::Show).run_if(in_state(Screen::Play)));
}

/// When a cell was last pressed, as the real time since the start of the game.
#[derive(Resource, Default)]
struct LastPressTime(Duration);

fn record_press_time(pointer: On<CellPointerEvent>, time: Res<Time<Real>>, mut last: ResMut<LastPressTime>) {
    if pointer.gesture == CellGesture::Press {
        last.0 = time.elapsed();
    }
}

/// The system parameters that are needed to find what a tap was meant for.
#[derive(SystemParam)]
pub(super) struct TapTargets<'w, 's> {
    egui_context: Single<'w, 's, &'static mut EguiContext>,
    viewport: Single<'w, 's, &'static BoardViewport, With<CurrentAttempt>>,
    last_press: Res<'w, LastPressTime>,
    time: Res<'w, Time<Real>>,
}

impl TapTargets<'_, '_> {
    fn is_touch(&mut self) -> bool {
        InputDevice::current(self.egui_context.get_mut()) == InputDevice::Touch
    }

    /// Returns whether `click` only ends the time in which a finger was held on a tile to read its rule.
    pub fn was_reading_rule(&mut self, click: &CellPointerEvent, play: &PlayStateItem) -> bool {
        let position = play.round.attempt.position();
        let shows_rule = position.figure_at(click.cell).is_none()
            && has_tooltip(play.round.level().tile_at(position, click.cell));
        self.is_touch() && shows_rule && self.time.elapsed() - self.last_press.0 >= MIN_READING_TIME
    }

    /// Returns the cell that was clicked. If a finger has tapped a cell on which a click does nothing, it
    /// returns the nearest figure or dot within reach instead, if there is one.
    pub fn target_cell(&mut self, click: &CellPointerEvent, play: &PlayStateItem) -> Cell {
        let is_target = |cell: &Cell| {
            play.round.attempt.position().figure_at(*cell).is_some()
                || play.clickable_cells.is_some_and(|clickable| clickable.contains(*cell))
        };
        if !self.is_touch() || is_target(&click.cell) {
            return click.cell;
        }
        let distance = |cell: &Cell| cell_centre(*cell).distance(click.point) * self.viewport.cell_side();
        let (finger, reach) = (self.viewport.board_to_screen(click.point), egui::Vec2::splat(TAP_REACH));
        let [first, last] = [finger - reach, finger + reach].map(|corner| self.viewport.nearest_cell(corner));
        let near_cells = Region::between(first, last).cells().filter(|cell| distance(cell) <= TAP_REACH);
        near_cells.filter(is_target).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(click.cell)
    }
}

/// Moves the figure on which a swipe began, or else the chosen figure. A figure that slides goes as far as it
/// can, and any other takes one step.
fn handle_swipe(swipe: On<BoardSwiped>, mut controls: PlayControls) {
    let (attempt, position) = (controls.play.round.attempt, controls.position());
    if controls.play.hints.preview().is_some() {
        return controls.commands.trigger(EndPreview);
    } else if attempt.is_won() {
        return;
    }
    let distance = |figure: &Figure| cell_centre(position.cell_of(*figure)).distance(swipe.from);
    let nearest = position.figures().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let figure = nearest.filter(|figure| distance(figure) <= SWIPE_REACH).unwrap_or(controls.play.figure());
    let keys = ArrowKeys { attempt, figure, slide_in_progress: None };
    let action = match position.piece_of(figure) {
        Piece::Castle => keys.press_all_the_way(swipe.direction),
        Piece::Wizard | Piece::Footman => keys.press(swipe.direction),
    };
    controls.choose_figure(figure);
    match action {
        ArrowAction::Play(moves) => controls.play_moves(moves),
        ArrowAction::Refuse(refusal, cell) => controls.refuse_move(figure, refusal, cell),
        // These change a slide in progress, and there is none.
        ArrowAction::ReplaceSlide(_) | ArrowAction::UndoSlide => {}
    }
}

/// Keeps a drag that begins on a figure from panning the board.
fn disable_panning_from_figures(round: Single<(&CurrentAttempt, &mut DragMode)>) {
    let (attempt, mut drag_mode) = round.into_inner();
    let cells = attempt.position().figures().map(|figure| attempt.position().cell_of(figure));
    drag_mode.set_if_neq(DragMode::MoveFrom(cells.collect()));
}
