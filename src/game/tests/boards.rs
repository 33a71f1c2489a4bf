//! The entities that show a board, and the board's camera.

use bevy::prelude::*;

use super::harness::Game;
use crate::art::SpriteKind;
use crate::game::board::{
    BoardFigure, BoardSprite, Burst, FigureAnimation, GateSprite, GemSprite, GridCell, TileSprite,
};
use crate::puzzle::Piece::Castle;
use crate::puzzle::{Cell, Gate, Tile};

/// Returns the entity and the cell of each tile sprite.
fn tile_sprites(game: &mut Game) -> Vec<(Entity, Cell)> {
    let world = game.app.world_mut();
    let mut sprites = world.query_filtered::<(Entity, &GridCell), With<TileSprite>>();
    sprites.iter(world).map(|(entity, cell)| (entity, cell.0)).collect()
}

#[test]
fn a_move_updates_entities_and_respawns_none() {
    let mut game = Game::playing(Castle, "S*!+G");
    let before = tile_sprites(&mut game);
    let [hero, gem, gate] = [
        game.entity_with::<BoardFigure>(),
        game.entity_with::<GemSprite>(),
        game.entity_with::<GateSprite>(),
    ];
    let state = |game: &Game| {
        let world = game.app.world();
        let column_and_x =
            (world.get::<GridCell>(hero).unwrap().col, world.get::<Transform>(hero).unwrap().translation.x);
        (column_and_x, *world.get::<Visibility>(gem).unwrap(), world.get::<BoardSprite>(gate).unwrap().0)
    };
    let at_start = ((0, 0.5), Visibility::Inherited, SpriteKind::Tile(Tile::Gate(Gate::Shut)));
    assert_eq!(state(&game), at_start);

    game.queue_cell_click((0, 2));
    game.step();
    assert_eq!((game.entity_with::<FigureAnimation>(), game.count::<Burst>()), (hero, 3));
    game.run_frames(20);
    assert_eq!(state(&game), ((2, 2.5), Visibility::Hidden, SpriteKind::Tile(Tile::Gate(Gate::Open))));

    game.press_keys("U");
    assert_eq!((state(&game), game.count::<Burst>()), (at_start, 0));
    assert!(before.iter().all(|sprite| tile_sprites(&mut game).contains(sprite)));
}

#[test]
fn an_edit_respawns_only_the_cells_whose_look_it_changes() {
    let mut game = Game::editing_copy("S../.../..G");
    let before = tile_sprites(&mut game);
    game.click_cell((1, 1));
    let new_sprites = tile_sprites(&mut game).into_iter().filter(|sprite| !before.contains(sprite));
    let mut cells: Vec<Cell> = new_sprites.map(|(_, cell)| cell).collect();
    cells.sort();
    cells.dedup();
    // The four cells whose top left corners the wall touches.
    assert_eq!(cells, [(1, 1), (1, 2), (2, 1), (2, 2)].map(Cell::from));
}

#[test]
fn the_camera_puts_each_cell_where_the_pointer_finds_it() {
    let mut game = Game::playing(Castle, "S.........../............/...........G");
    game.press_keys("Equals Equals");
    let expected = game.point_of((1, 2));
    let world = game.app.world_mut();
    let mut cameras = world.query_filtered::<(&Camera, &GlobalTransform), With<ChildOf>>();
    let (camera, transform) = cameras.single(world).unwrap();
    let actual = camera.world_to_viewport(transform, Vec3::new(2.5, -1.5, 0.0)).unwrap();
    assert!(actual.distance(Vec2::new(expected.x, expected.y)) < 0.01, "{actual} for {expected}");
}
