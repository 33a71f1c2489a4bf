//! Limits on work: jobs end with their screen, and large levels are read and solved no more than is needed.

use bevy::prelude::*;

use super::harness::Game;
use crate::format::{read, to_ron};
use crate::game::library::{LibraryLevel, LoadedLevel, ParSearchResult};
use crate::game::nav::{Screen, StartLevel};
use crate::game::platform::Job;
use crate::game::round::{LevelCostTable, Par};
use crate::puzzle::Piece::Castle;

/// Returns a grid with too many positions to be solved while it is read. Its first row ends with `goal`.
fn large_grid(goal: &str) -> String {
    let floor = format!("\n{}", ".".repeat(32)).repeat(31);
    format!("S********!{goal:.<22}{floor}")
}

/// How many searches for par the library has started.
#[derive(Resource, Default)]
struct LongSearches(usize);

/// Starts the game with one large level in My levels for each of `goals`, and counts [`LongSearches`].
fn game_with_large_levels(goals: &[&str]) -> Game {
    let mut game = Game::new();
    for (number, goal) in goals.iter().enumerate() {
        game.files.write(&format!("data/levels/large-{number}.txt"), &large_grid(goal));
    }
    game.app.init_resource::<LongSearches>();
    game.app
        .add_observer(|_: On<Add, Job<ParSearchResult>>, mut searches: ResMut<LongSearches>| searches.0 += 1);
    game
}

#[test]
fn leaving_a_screen_despawns_its_entities_and_so_cancels_its_jobs() {
    let mut game = Game::new();
    let tours = [
        "V Enter Escape Escape",
        "N Escape",
        "D Escape",
        "T Escape",
        "L Escape",
        "E 2 5 Ctrl+H Escape Escape",
        "E F8 Escape Escape",
        "Enter Right Escape Escape Escape",
        "O Escape",
    ];
    // Mute the game, because a sound never ends without an audio device. Then make the first visits, which
    // spawn entities that stay: the user's own pack, and a puzzle for Endless.
    game.press_keys("Ctrl+M N Escape");
    game.run_frames(60);
    game.press_keys("Enter Escape Escape Escape");
    let before = game.count::<Name>();
    for keys in tours {
        game.press_keys(keys);
        game.run_frames(100);
        assert_eq!((game.screen(), game.count::<Name>()), (Screen::Title, before), "after {keys}");
    }
}

#[test]
fn a_level_is_played_and_won_before_its_par_is_known_and_the_wait_costs_no_frames() {
    let mut game = Game::playing(Castle, "S.G");
    let round = game.round().entity;
    let solution = game.app.world_mut().entity_mut(round).take::<(LevelCostTable, Par)>().unwrap();
    game.press_keys("Right Right");
    game.assert_texts(&["Par …", "Working out par"]);
    assert!(game.stored_progress().best(game.round().level(), game.round().fingerprint).is_some());
    game.run_frame_after(std::time::Duration::from_secs(20));
    game.run_frames(30);
    assert!(game.is_asleep());

    game.app.world_mut().entity_mut(round).insert(solution);
    game.wait_for_review();
    game.assert_text("3 stars");
}

#[test]
fn a_large_level_is_solved_only_for_the_pack_in_view_and_not_again_until_it_changes() {
    let mut game = game_with_large_levels(&["G", ".G"]);
    let pars = |game: &mut Game| {
        game.library(|library| {
            library
                .all_levels()
                .filter(|level| level.source.file().is_some())
                .map(LibraryLevel::par)
                .collect::<Vec<_>>()
        })
    };
    game.press_keys("V Enter");
    assert_eq!((pars(&mut game), game.get::<LongSearches>().0), (vec![None, None], 0));
    let visit = |game: &mut Game| {
        game.press_keys("Escape");
        game.click_label("My levels");
    };
    visit(&mut game);
    visit(&mut game);
    assert_eq!((pars(&mut game), game.get::<LongSearches>().0), (vec![Some(1), Some(1)], 2));

    game.files.write("data/levels/large-1.txt", &large_grid("+G"));
    visit(&mut game);
    assert_eq!((pars(&mut game), game.get::<LongSearches>().0), (vec![Some(1), Some(2)], 3));
}

#[test]
fn level_select_reads_again_only_the_levels_whose_files_have_changed() {
    /// How many times a level has been read.
    #[derive(Resource, Default)]
    struct Reads(usize);

    let mut game = Game::new();
    game.app
        .init_resource::<Reads>()
        .add_observer(|_: On<Insert, LoadedLevel>, mut reads: ResMut<Reads>| reads.0 += 1);
    let reads_after = |game: &mut Game, names: &[&str]| {
        for name in names {
            game.files.write(&format!("data/levels/{name}"), "S.G");
        }
        game.press_keys("B");
        game.press_keys("Escape");
        game.get::<Reads>().0
    };
    assert_eq!(reads_after(&mut game, &["a.txt", "b.txt", "towers/c.txt"]), 3);
    assert_eq!(reads_after(&mut game, &[]), 3);
    assert_eq!(reads_after(&mut game, &["b.txt"]), 4);
}

#[test]
fn the_library_takes_a_large_levels_par_from_play() {
    let mut game = game_with_large_levels(&["G"]);
    game.press_keys("V Enter");
    game.drop_file("data/levels/large-0.txt");
    game.assert_text("Import large-0.txt");
    game.press_keys("Enter");
    game.assert_text("Par 1");
    game.press_keys("Escape");
    game.assert_text("Move large-0 later");
    assert_eq!(game.get::<LongSearches>().0, 0);

    // When the level is started again, its par comes from the library before its table is ready.
    let start = game.library(|library| library.all_levels().last().and_then(StartLevel::from_library_level));
    game.app.world_mut().trigger(start.unwrap());
    game.app.world_mut().flush();
    assert_eq!((game.round().par(), game.round().table.is_some()), (Some(1), false));
}

#[test]
fn a_large_level_without_a_route_is_refused_with_a_line_and_column() {
    let mut game = Game::new();
    let grid = large_grid("#G#").replacen("\n............", "\n...........#", 1);
    game.files.write("shut.ron", &to_ron(&read(grid.as_bytes(), "").unwrap().blueprint));
    game.drop_file("shut.ron");
    game.assert_text("shut.ron:6:5: the level has no route");
    assert_eq!(game.screen(), Screen::Levels);
}

#[test]
fn a_move_in_a_long_attempt_that_was_resumed_stores_only_itself() {
    let mut game = Game::playing(Castle, "S../..G");
    game.press_keys(&"Right Space Left Space ".repeat(200));
    let mut game = game.relaunch_playing("level.ron");
    game.press_keys("Down");
    let saved = game.stored_progress().attempt(game.round().fingerprint).cloned().unwrap();
    assert_eq!(saved.resume(game.round().level().clone()), **game.round().attempt);
    let journal = game.files.read("data/journal.log");
    assert!(journal.ends_with("(keep:400,turns:[Play([(1,0)])],cursor:401,aided:false))"), "{journal}");
}

#[test]
fn a_folder_that_is_nested_too_deep_says_so() {
    let mut game = Game::new();
    game.files.write(&format!("deep/{}level.txt", "d/".repeat(40)), "S.G");
    game.drop_file("deep");
    game.assert_text("the limit is 32 folders deep");
}
