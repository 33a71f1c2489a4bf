//! The entities of a board.

use bevy::prelude::*;

use super::editor::editing::editing;
use super::harness::Game;
use crate::art::SpriteKind;
use crate::game::board::{
    BoardFigure, BoardSprite, Burst, FigureAnimation, GateSprite, GemSprite, GridCell, TileSprite,
};
use crate::puzzle::Piece::Castle;
use crate::puzzle::{Cell, Gate, Tile};

fn only<C: Component>(game: &mut Game) -> Entity {
    let world = game.app.world_mut();
    world.query_filtered::<Entity, With<C>>().single(world).unwrap()
}

fn scenery(game: &mut Game) -> Vec<(Entity, Cell)> {
    let world = game.app.world_mut();
    let mut parts = world.query_filtered::<(Entity, &GridCell), With<TileSprite>>();
    parts.iter(world).map(|(entity, cell)| (entity, cell.0)).collect()
}

#[test]
fn a_move_changes_the_entities_that_it_concerns_and_replaces_none() {
    let mut game = Game::playing(Castle, "S*!+G");
    let before = scenery(&mut game);
    let [hero, gem, gate] =
        [only::<BoardFigure>(&mut game), only::<GemSprite>(&mut game), only::<GateSprite>(&mut game)];
    let state = |game: &Game| {
        let world = game.app.world();
        let place =
            (world.get::<GridCell>(hero).unwrap().col, world.get::<Transform>(hero).unwrap().translation.x);
        (place, *world.get::<Visibility>(gem).unwrap(), world.get::<BoardSprite>(gate).unwrap().0)
    };
    let at_start = ((0, 0.5), Visibility::Inherited, SpriteKind::Tile(Tile::Gate(Gate::Shut)));
    assert_eq!(state(&game), at_start);

    let lever = game.point_of((0, 2));
    game.queue_drag(MouseButton::Left, &[lever]);
    game.step();
    assert_eq!((only::<FigureAnimation>(&mut game), game.count::<Burst>()), (hero, 3));
    game.run_frames(20);
    assert_eq!(state(&game), ((2, 2.5), Visibility::Hidden, SpriteKind::Tile(Tile::Gate(Gate::Open))));

    game.press_keys("U");
    assert_eq!((state(&game), game.count::<Burst>()), (at_start, 0));
    assert!(before.iter().all(|part| scenery(&mut game).contains(part)));
}

#[test]
fn an_edit_respawns_only_the_cells_whose_look_it_changes() {
    let mut game = editing("S../.../..G");
    let before = scenery(&mut game);
    game.click_cell((1, 1));
    let mut new: Vec<Cell> =
        scenery(&mut game).into_iter().filter(|part| !before.contains(part)).map(|part| part.1).collect();
    new.sort();
    new.dedup();
    // The four cells whose top left corners the wall touches.
    assert_eq!(new, [(1, 1), (1, 2), (2, 1), (2, 2)].map(Cell::from));
}

#[test]
fn the_camera_puts_each_cell_where_the_pointer_finds_it() {
    let mut game = Game::playing(Castle, "S.........../............/...........G");
    game.press_keys("Equals Equals");
    let expected = game.point_of((1, 2));
    let world = game.app.world_mut();
    let mut cameras = world.query_filtered::<(&Camera, &GlobalTransform), With<ChildOf>>();
    let (camera, transform) = cameras.single(world).unwrap();
    let seen = camera.world_to_viewport(transform, Vec3::new(2.5, -1.5, 0.0)).unwrap();
    assert!(seen.distance(Vec2::new(expected.x, expected.y)) < 0.01, "{seen} for {expected}");
}
