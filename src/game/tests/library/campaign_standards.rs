//! The standards that the campaign's levels must meet, and the levels that stored progress can refer to.

use std::collections::{BTreeSet, HashSet};

use crate::game::library::{Library, PlayableLevel};
use crate::game::platform::Storage;
use crate::game::tests::harness::Game;
use crate::generator::Rating;
use crate::puzzle::{Level, Move, Position, Tile, TileKind};
use crate::solver::analysis::{
    Difficulty, count_best_routes, has_idle_levers, idle_companions, idle_fences, idle_kinds, is_idle_tile,
};
use crate::solver::{CancelToken, CostToGo, count_rivals, find_first_idea, find_ideas};
use crate::store::{Bookmark, ProgressChange};

/// Levels up to this difficulty only teach a rule, so they may come in any order.
const TEACHING_POINTS: u32 = 3;

fn points(level: &Level) -> u32 {
    let cancel = &CancelToken::default();
    Difficulty::new(&CostToGo::table_if_quick(level, cancel), cancel).unwrap().points()
}

/// Returns the levels of the campaign that have fences.
fn fenced_levels() -> Vec<PlayableLevel> {
    let mut levels = Game::new().chapters().concat();
    levels.retain(|playable| playable.level.has_tile_kind(TileKind::Fence));
    levels
}

#[test]
fn campaign_levels_have_unique_names_a_text_and_nothing_idle() {
    let (mut names, cancel) = (BTreeSet::new(), &CancelToken::default());
    for PlayableLevel { level, par, .. } in Game::new().chapters().concat() {
        let (name, par) = (level.blueprint().name.clone(), par.unwrap());
        assert!(
            names.insert(name.clone())
                && !(level.blueprint().teaching.is_empty() && level.blueprint().hint.is_empty()),
            "{name}"
        );
        assert_eq!(idle_kinds(&level, par, cancel), [], "{name}");
        assert_eq!(idle_companions(&level, par, cancel).count(), 0, "{name}");
        assert!(!has_idle_levers(&level, par, cancel), "{name}");
    }
}

#[test]
fn the_campaign_has_many_short_levels_with_many_rivals_and_mostly_small_boards() {
    let levels = Game::new().chapters().concat();
    let short = levels.iter().filter(|playable| playable.par <= Some(20) && !playable.level.is_large());
    let rivals: Vec<u32> = short
        .map(|playable| {
            count_rivals(&playable.level, playable.par.unwrap(), &CancelToken::default()).unwrap()
        })
        .collect();
    let with_at_least = |minimum| rivals.iter().filter(|&&count| count >= minimum).count();
    assert!(with_at_least(500) >= 40 && with_at_least(3000) >= 16, "{rivals:?}");
    let is_small =
        |playable: &&PlayableLevel| playable.level.size().rows().max(playable.level.size().cols()) <= 8;
    assert!(levels.iter().filter(is_small).count() >= 80);
}

#[test]
fn each_mechanic_first_appears_on_a_tiny_board() {
    let levels = Game::new().chapters().concat();
    let first_level_with = |has_feature: &dyn Fn(&Level) -> bool| {
        let index = levels.iter().position(|playable| has_feature(&playable.level)).unwrap();
        assert!(levels[index].level.size().area() <= 21, "{}", levels[index].level.blueprint().name);
        index
    };
    assert!(first_level_with(&|level| level.has_tile_kind(TileKind::Fence)) < 8);
    assert!(first_level_with(&|level| level.has_tile_kind(TileKind::Ice)) < 16);
    assert!(first_level_with(&Level::has_companions) < 20);
    for kind in
        [TileKind::Gem, TileKind::OneWay, TileKind::Gate, TileKind::Shrine, TileKind::Sentry, TileKind::Rough]
    {
        first_level_with(&|level| level.has_tile_kind(kind));
    }
}

#[test]
fn each_main_path_is_short_and_rises_steadily_and_its_side_path_is_harder() {
    let mut game = Game::new();
    let lengths = game.library(|library| Vec::from_iter(library.chapters().map(|it| it.main_path_length())));
    let chapters = game.chapters();
    for (index, (chapter, main_length)) in chapters.iter().zip(lengths).enumerate() {
        let mut points = Vec::from_iter(chapter.iter().map(|it| points(&it.level).max(TEACHING_POINTS)));
        assert!(main_length <= 6 && main_length < points.len(), "chapter {index}");
        assert!(points[..main_length].windows(2).all(|pair| pair[1] <= pair[0] + 18), "{points:?}");
        if index == chapters.len() - 1 {
            // The finale is harder than the side path too.
            points[main_length - 1..].rotate_left(1);
        }
        assert!(points.is_sorted(), "chapter {index}: {points:?}");
    }
}

#[test]
fn the_finale_is_the_hardest_level_and_needs_ideas_of_several_kinds() {
    let mut game = Game::new();
    let last = |library: &Library| library.campaign_main_path().last()?.playable().cloned();
    let finale = game.library(last).unwrap().level;
    let hardest = game.chapters().concat().iter().map(|playable| points(&playable.level)).max().unwrap();
    assert!(points(&finale) == hardest && Rating::from_difficulty_points(hardest) <= Rating::HARDEST);
    let ideas = find_ideas(&CostToGo::new(&finale), finale.start(), &CancelToken::default()).unwrap();
    assert!(BTreeSet::from_iter(ideas.iter().map(|idea| idea.topic)).len() >= 2, "{ideas:?}");
}

#[test]
fn the_fenced_levels_have_an_idea_few_best_routes_and_nothing_that_is_not_needed() {
    let (levels, cancel) = (fenced_levels(), &CancelToken::default());
    let is_full_size = |level: &Level| level.size().rows() >= 12 && level.start().companions().count() >= 3;
    assert!(levels.len() >= 24 && levels.iter().filter(|it| is_full_size(&it.level)).count() >= 8);
    for PlayableLevel { level, par, .. } in levels {
        let (name, par, table) =
            (&level.blueprint().name, par.unwrap(), CostToGo::table_if_quick(&level, cancel));
        assert!(find_first_idea(&table, cancel).is_some(), "{name}");
        let max_routes = if is_full_size(&level) { 15 } else { 3 };
        assert!(
            count_best_routes(&table, cancel).number().is_some_and(|count| count <= max_routes),
            "{name}"
        );
        assert_eq!(idle_fences(&level, par, cancel).count(), 0, "{name}");
        let ground = [Tile::Floor, level.board().default_ground()];
        let mut tiles = level.board().tiles().filter(|(_, tile)| !ground.contains(tile));
        assert!(tiles.all(|(cell, _)| !is_idle_tile(&level, par, cell, cancel)), "{name}");
    }
}

/// Returns whether some best route from `position` takes a sentry whenever one can be taken.
fn can_always_take(table: &CostToGo, position: Position, seen: &mut HashSet<Position>) -> bool {
    let (level, takes) = (table.level(), |step: &Move| step.to.taken_sentries != step.from.taken_sentries);
    let mut moves = level.moves(position);
    if moves.iter().any(takes) {
        moves.retain(|step| takes(step) || level.is_won(step.to));
    }
    moves.retain(|&step| table.loss(step) == Some(0) && seen.insert(step.to));
    level.is_won(position) || moves.iter().any(|step| can_always_take(table, step.to, seen))
}

#[test]
fn taking_every_unguarded_sentry_loses_par_on_the_fenced_levels_with_sentries() {
    let levels = Vec::from_iter(fenced_levels().into_iter().filter(|it| !it.level.sentries().is_empty()));
    assert!(levels.len() >= 8);
    for PlayableLevel { level, .. } in levels {
        let is_enough = can_always_take(&CostToGo::new(&level), level.start(), &mut HashSet::new());
        assert!(!is_enough, "{}", level.blueprint().name);
    }
}

#[test]
fn every_released_bookmark_finds_a_level_with_the_released_fingerprint() {
    let mut game = Game::new();
    let released = [
        include_str!("../../../../tests/samples/bookmarks-v1.txt"),
        include_str!("../../../../tests/samples/bookmarks-v2.txt"),
    ];
    assert_eq!(released.map(|sample| sample.lines().count()), [64, 144]);
    for (path, fingerprint) in released.iter().flat_map(|it| it.lines()).filter_map(|it| it.split_once(' ')) {
        let found =
            game.library(move |library| Some(library.find_built_in(path)?.playable()?.fingerprint.clone()));
        assert_eq!(ron::to_string(&found.expect(path)).unwrap(), format!("{fingerprint:?}"), "{path}");
    }
}

#[test]
fn continue_opens_a_bookmarked_level_that_has_moved_to_old_roads() {
    let mut game = Game::new();
    let bookmark = Bookmark::Campaign("6-gates/08-the-strongroom.ron".into());
    game.app.world_mut().resource_mut::<Storage>().record(ProgressChange::Bookmark(bookmark));
    let mut game = game.relaunch();
    game.click_label("Continue: The Strongroom");
    game.assert_text("OLD ROADS");
}
