//! The one board view that play, review, the editor and the lab all use.
//!
//! A screen spawns a [`BoardView`] and keeps its [`Scene`] up to date. Tiles and pieces are sprite
//! entities below it; each screen adds its own marks through an [`Overlay`].

mod art;
mod atlas;
mod effects;
mod lens;
mod motion;
mod overlay;
mod route;
mod sprites;
mod widgets;

use bevy::prelude::*;
use bevy::render::view::Msaa;
use bevy_egui::EguiPostUpdateSet;

use crate::game::input::{Action, Command};
use crate::game::platform::Phase;
use crate::puzzle::{Blueprint, Board, Cell, Level, Position, Size, Tile};
pub(super) use art::Art;
pub(super) use effects::{Cue, CueKind, Effects};
use lens::Lens;
pub(super) use lens::{ZOOM_STEP, centre_of};
pub(super) use motion::{Motion, Pose};
pub(super) use overlay::Overlay;
pub(super) use route::RouteStyle;
pub(super) use widgets::{paint_thumbnail, piece_choice};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(effects::plugin)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, zoom_by_key.in_set(Phase::Act))
        // egui's layout decides where a board is, so its sprites follow in the same frame.
        .add_systems(
            PostUpdate,
            sprites::show_scenes
                .after(EguiPostUpdateSet::EndPass)
                .before(TransformSystems::Propagate)
                .before(bevy::asset::AssetEventSystems)
                .before(bevy::camera::visibility::VisibilitySystems::CalculateBounds)
                .before(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate),
        );
}

#[derive(Component, Default)]
#[require(Name::new("Board"), Transform, Visibility, sprites::Drawn)]
pub(super) struct BoardView {
    pub scene: Scene,
    pub pieces: Vec<Pose>,
    pub lens: Lens,
    pub drag: Drag,
    pub under_pointer: Option<Cell>,
    /// The cell under the pointer, unless keys or a gamepad were used since it moved.
    pub hover: Option<Cell>,
}

/// What lies on the board.
#[derive(Clone, PartialEq)]
pub(super) struct Scene {
    board: Board,
    goal: Option<Cell>,
    swapped: bool,
    taken_gems: Vec<Cell>,
}

/// What dragging with the left button does.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Drag {
    #[default]
    Pans,
    /// It pans, unless it starts on one of these cells.
    Moves([Cell; 2]),
    Draws,
}

impl Drag {
    pub fn pans_from(self, cell: Cell) -> bool {
        match self {
            Self::Pans => true,
            Self::Moves(handles) => !handles.contains(&cell),
            Self::Draws => false,
        }
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::of(&Blueprint::new(Board::from_fn(Size::clamped(1, 1), |_| Tile::Floor)))
    }
}

impl Scene {
    fn of(plan: &Blueprint) -> Self {
        Self { board: plan.board.clone(), goal: plan.goal, swapped: false, taken_gems: Vec::new() }
    }

    /// The tile as it is now.
    fn tile(&self, cell: Cell) -> Tile {
        match self.board.tile(cell) {
            Tile::Gem if self.taken_gems.contains(&cell) => Tile::Floor,
            tile => tile.with_gates(self.swapped),
        }
    }
}

impl BoardView {
    /// Shows a level as it is before the first move, finished or not.
    pub fn show_plan(&mut self, plan: &Blueprint) {
        self.scene = Scene::of(plan);
        self.pieces = Vec::from_iter(plan.start.map(|start| Pose::resting(start, plan.piece)));
    }

    pub fn show_position(&mut self, level: &Level, position: Position) {
        let taken = level.gems().iter().copied().filter(|&gem| position.gems.contains(level.gem_at(gem)));
        self.scene =
            Scene { swapped: position.swapped, taken_gems: taken.collect(), ..Scene::of(level.blueprint()) };
        self.pieces = vec![Pose::resting(position.cell, position.piece)];
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

fn zoom_by_key(mut actions: MessageReader<Action>, mut views: Query<&mut BoardView>) {
    for command in actions.read().filter_map(Action::command) {
        for mut view in &mut views {
            let piece = view.pieces.first().map(|pose| view.lens.point(pose.at));
            let about =
                piece.filter(|&at| view.lens.area().contains(at)).unwrap_or(view.lens.area().center());
            match command {
                Command::ZoomIn => view.lens.zoom_about(about, ZOOM_STEP.powi(2)),
                Command::ZoomOut => view.lens.zoom_about(about, ZOOM_STEP.powi(-2)),
                Command::ZoomToFit => view.lens.fit(),
                _ => {}
            }
        }
    }
}
