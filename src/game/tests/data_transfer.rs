//! "Export my data" and "Import" move progress and levels to another device, and lose nothing.

use super::harness::{Game, level_ron};
use crate::game::platform::{FilePicked, FilePicker, Preferences, Storage};
use crate::puzzle::Piece::Castle;
use crate::testing::level;

const FILE: &str = "mine.castledata";
const GRID: &str = "S../..G";
const SAMPLE: &str = include_str!("../../../tests/samples/export-v1.castledata");

/// Presses `button` in the settings, and chooses [`FILE`] in the file dialog.
fn transfer(game: &mut Game, button: &str) {
    game.press_keys("F10");
    game.click_labels(&["Data", button]);
    let (entity, file) = (game.entity_with::<FilePicker>(), game.files.id(FILE));
    game.app.world_mut().trigger(FilePicked { entity, file });
    game.app.world_mut().despawn(entity);
    game.settle();
}

fn export(game: &mut Game) -> String {
    transfer(game, "Export my data");
    game.files.read(FILE)
}

fn import(game: &mut Game, text: &str) {
    game.files.write(FILE, text);
    transfer(game, "Import");
}

fn game_after_win(keys: &str) -> Game {
    let mut game = Game::playing(Castle, GRID);
    game.win_with_keys(keys);
    game
}

fn stored_best(game: &Game) -> Option<u32> {
    let level = level(Castle, GRID);
    game.stored_progress().best(&level, &level.fingerprint()).map(|best| best.score)
}

#[test]
fn importing_keeps_the_better_score_of_the_two() {
    let (mut better, mut worse) = (game_after_win("Down Right Right"), game_after_win("Right Down Right"));
    let (better_data, worse_data) = (export(&mut better), export(&mut worse));
    import(&mut better, &worse_data);
    better.assert_text("Imported, with 0 new or better scores");
    import(&mut worse, &better_data);
    worse.assert_text("Imported, with 1 new or better score.");
    assert_eq!([&better, &worse].map(stored_best), [Some(2); 2]);
}

#[test]
fn a_score_that_its_route_does_not_prove_cannot_replace_a_true_one() {
    let mut game = game_after_win("Down Right Right");
    let data = export(&mut game);
    assert!(data.contains("score: 2"));
    game.press_keys("Escape");
    import(&mut game, &data.replace("score: 2", "score: 1"));
    assert_eq!(stored_best(&game), Some(2));
}

#[test]
fn levels_and_packs_arrive_without_overwriting_and_a_second_import_changes_nothing() {
    let mut first = Game::editing_pack(&["S..G", "S.../...G"]);
    first.files.write("data/levels/keep.ron", &level_ron("S.G"));
    first.press_keys("Escape");
    first.paste(include_str!("../../../tests/samples/pack-v1.castle"));
    let data = export(&mut first);

    let mut second = game_after_win("Down Right Right");
    second.files.write("data/levels/keep.ron", &level_ron("S....G"));
    import(&mut second, &data);
    let state = |game: &mut Game| {
        let store = game.files.store();
        let packs = store.find_user_packs(&Default::default(), &Default::default(), &Default::default());
        let level_counts = Vec::from_iter(packs.iter().map(|pack| pack.listing.levels.len()));
        (level_counts, game.get::<Storage>().progress().clone())
    };
    let after_first_import = state(&mut second);
    assert_eq!(after_first_import.0, [2, 2, 1, 2]);
    let kept = ["keep.ron", "keep-2.ron"].map(|name| second.files.read(&format!("data/levels/{name}")));
    assert_eq!(kept, ["S....G", "S.G"].map(level_ron));
    import(&mut second, &data);
    assert_eq!(state(&mut second), after_first_import);

    import(&mut first, &export(&mut second));
    assert_eq!(state(&mut first).0[0], 2, "its own level has come back under another name");
}

#[test]
fn a_level_that_was_saved_in_another_folder_is_exported_too() {
    let mut game = Game::editing_file("S..G");
    game.click_cell((0, 1));
    game.press_keys("Ctrl+S");
    let mut other = Game::new();
    import(&mut other, &export(&mut game));
    assert_eq!(other.files.read("data/levels/keep.ron"), level_ron("S#.G"));
}

#[test]
fn the_sample_of_version_1_opens_also_as_an_editor_may_have_saved_it() {
    for text in [SAMPLE.to_owned(), format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n"))] {
        let mut game = Game::new();
        import(&mut game, &text);
        game.assert_text("Imported, with 1 new or better score.");
        assert_eq!(game.get::<Preferences>().name, "Dee");
        assert!(game.files.read("data/levels/my-keep.ron").contains("My Keep"));
        assert_eq!(game.files.list("data/received/levels").len(), 1);
    }
}

#[test]
fn any_other_file_is_refused_with_the_reason() {
    let newer = SAMPLE.replacen("version: 1", "version: 2", 1);
    let cut_off = &SAMPLE[..SAMPLE.len() / 2];
    for (text, reason) in
        [(&*newer, "newer version"), (cut_off, "not a whole file"), (&level_ron(GRID), "not a whole file")]
    {
        let mut game = Game::new();
        import(&mut game, text);
        game.assert_texts(&["That cannot be imported", reason]);
    }
}
