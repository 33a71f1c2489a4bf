//! The standards that the campaign's levels must meet, and the levels that stored progress can refer to.

use std::collections::BTreeSet;

use crate::game::library::PlayableLevel;
use crate::game::platform::Storage;
use crate::game::tests::harness::Game;
use crate::puzzle::{Level, TileKind};
use crate::solver::analysis::{Difficulty, has_idle_levers, idle_companions, idle_kinds};
use crate::solver::{CancelToken, CostToGo, count_rivals};
use crate::store::{Bookmark, ProgressChange};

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
    let chapters = Game::new().chapters();
    assert_eq!(chapters.iter().map(Vec::len).collect::<Vec<_>>(), [8; 12]);
    let levels = chapters.concat();
    let short = levels.iter().filter(|playable| playable.par <= Some(20));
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
fn each_mechanic_first_appears_on_a_tiny_board_and_each_chapter_grows_harder() {
    let chapters = Game::new().chapters();
    let levels = chapters.concat();
    let first_level_with = |has_feature: &dyn Fn(&Level) -> bool| {
        let index = levels.iter().position(|playable| has_feature(&playable.level)).unwrap();
        assert!(levels[index].level.size().area() <= 21, "{}", levels[index].level.blueprint().name);
        index
    };
    assert!(
        first_level_with(&Level::has_companions) < 16
            && first_level_with(&|level| level.has_tile_kind(TileKind::Ice)) < 16
    );
    for kind in
        [TileKind::Gem, TileKind::OneWay, TileKind::Gate, TileKind::Shrine, TileKind::Sentry, TileKind::Rough]
    {
        first_level_with(&|level| level.has_tile_kind(kind));
    }
    let points = |half: &[PlayableLevel]| {
        let rate = |playable: &PlayableLevel| {
            Difficulty::new(&CostToGo::new(&playable.level), &CancelToken::default())
        };
        half.iter().filter_map(rate).map(Difficulty::points).sum::<u32>()
    };
    for chapter in &chapters {
        assert!(points(&chapter[..4]) < points(&chapter[4..]), "{}", chapter[0].level.blueprint().name);
    }
}

#[test]
fn every_released_bookmark_finds_a_level_with_the_released_fingerprint() {
    let mut game = Game::new();
    let released = include_str!("../../../../tests/samples/bookmarks-v1.txt");
    assert_eq!(released.lines().count(), 64);
    for (path, fingerprint) in released.lines().filter_map(|line| line.split_once(' ')) {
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
