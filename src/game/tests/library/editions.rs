//! Sharing a pack again as a new edition, and what a friend who has an earlier edition then sees.

use crate::cli::LaunchTarget;
use crate::format::share::{Edition, PackIdentity, SharedLevel, SharedPack};
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles, level_ron};
use crate::puzzle::Piece::Castle;
use crate::store::{PackId, PackListing};
use crate::testing::level;

/// Returns this edition of "Towers", by Ann, with a name and a grid for each level. The number 0 gives a pack
/// without an identity.
fn towers(number: u32, levels: &[(&str, &str)]) -> SharedPack {
    let shared = |&(name, grid): &(&str, &str)| {
        let named = level(Castle, grid).edited(|blueprint| blueprint.name = name.to_owned());
        SharedLevel::with_intended_route(named.unwrap())
    };
    let edition = (number > 0).then_some(Edition { pack: PackIdentity(7), number });
    let levels = levels.iter().map(shared).collect();
    SharedPack { title: "Towers".to_owned(), author: "Ann".to_owned(), levels, edition }
}

/// Returns the code of an edition that has one level called `name`.
fn code(number: u32, name: &str) -> String {
    towers(number, &[(name, &format!("S{}G", ".".repeat(name.len())))]).to_code().unwrap()
}

/// Returns the name of each pack that came from a code, with the number of its edition or 0.
fn received_packs(game: &mut Game) -> Vec<String> {
    game.library(|library| {
        let received =
            library.packs().skip(library.my_levels_index()).filter(|pack| !pack.source.is_editable());
        received
            .map(|pack| format!("{} {}", pack.name, pack.edition.map_or(0, |edition| edition.number)))
            .collect()
    })
}

/// Returns the edition that the designer's pack "Towers" was last shared as.
fn shared_edition(game: &Game) -> Edition {
    let pack = PackId::new(game.files.path("data/levels/towers"));
    PackListing::read(game.files.store().files(), &pack).edition.unwrap()
}

fn win(game: &mut Game, level: &str, keys: &str) {
    game.click_label(level);
    game.win_with_keys(keys);
    game.press_keys("Escape");
}

#[test]
fn a_pack_that_is_edited_and_shared_again_updates_the_friends_copy() {
    let mut ann = Game::editing_pack(&["S../..G", "S../.../..G"]);
    ann.press_keys("F7");
    ann.assert_text("Copied 2 levels (first edition)");
    let first = ann.clipboard();
    ann.press_keys("F7");
    assert_eq!(ann.clipboard(), first);

    let mut bea = Game::new();
    bea.paste(&first);
    bea.paste(&code(1, "Another pack"));
    ann.click_cell((1, 1));
    ann.press_keys("Ctrl+S F7");
    ann.assert_text("(second edition)");
    assert_eq!(shared_edition(&ann).number, 2);

    bea.files.write("towers.castle", &ann.clipboard());
    let mut bea = bea.relaunch_playing("towers.castle");
    bea.assert_texts(&["Boards: 1 changed, 1 unchanged.", "2. Level 2", "Changed. You had not solved it."]);
    bea.press_keys("Enter");
    bea.assert_text("SECOND EDITION");
    assert_eq!(received_packs(&mut bea), ["Towers 2", "Towers (2) 1"]);
    bea.paste(&ann.clipboard());
    bea.assert_text("In your library now");

    // The designer's own old code becomes a separate pack, and changes none of her files.
    let index = ann.files.read("data/levels/towers/index.pack");
    ann.paste(&first);
    ann.assert_text("In your library now");
    assert_eq!(ann.files.read("data/levels/towers/index.pack"), index);
}

#[test]
fn bests_stay_or_are_replayed_and_continue_follows_its_level() {
    let mut game = Game::new();
    let first =
        [("Same", "S.G"), ("Open", "S../..G"), ("Shut", "S.../...G"), ("Gone", "SG"), ("Last", "S/./G")];
    game.paste(&towers(1, &first).to_code().unwrap());
    win(&mut game, "Same", "Shift+Right");
    game.click_label("Open");
    game.press_keys("H");
    game.win_with_keys("Shift+Right Shift+Down");
    game.press_keys("Escape");
    win(&mut game, "Shut", "Shift+Right Shift+Down");
    game.click_label("Last");
    game.press_keys("Escape");

    let second =
        [("Last", "S/./G"), ("Same", "S.G"), ("Open", "S../#.G"), ("Shut", "S..#/...G"), ("Fresh", "G.S")];
    game.paste(&towers(2, &second).to_code().unwrap());
    game.assert_texts(&["Boards: 2 changed, 1 new, 1 removed, 2 unchanged.", "another order"]);
    game.assert_texts(&["Your route still wins, and scores 2.", "Your route no longer wins.", "5. Fresh"]);
    let bests = |game: &mut Game| {
        game.library(|library| {
            let levels = library.levels_of(library.shown_pack().unwrap());
            Vec::from_iter(levels.map(|level| level.best.map(|best| (best.score, best.unaided))))
        })
    };
    let expected = [None, Some((1, true)), Some((2, false)), None, None];
    assert_eq!(bests(&mut game), expected);

    let mut game = game.relaunch();
    game.click_label("Continue: Last");
    game.press_keys("Escape");
    game.click_label("Towers");
    assert_eq!(bests(&mut game), expected);
    game.click_labels(&["Other editions…", "Bring back Towers, by Ann (first edition, 5 levels)"]);
    game.assert_text("Your earlier best of 2 counts again.");
}

#[test]
fn an_older_or_differing_edition_replaces_nothing_without_an_answer() {
    let mut game = Game::new();
    game.paste(&code(2, "Two"));
    game.paste(&code(1, "First"));
    game.assert_texts(&["This is an older edition", "You have: Towers, by Ann (second edition, 1 level)"]);
    game.press_keys("Escape");
    game.paste(&code(2, "Other two"));
    game.click_label("Add it as a separate pack");
    assert_eq!(received_packs(&mut game), ["Towers 2", "Towers (2) 2"]);
    game.paste(&code(1, "First"));
    game.click_labels(&["Replace my copy", "OK"]);
    assert_eq!(received_packs(&mut game), ["Towers 1", "Towers (2) 2"]);
}

#[test]
fn the_real_edition_is_brought_back_after_two_false_ones() {
    let mut game = Game::new();
    game.paste(&code(1, "Real"));
    for number in [u32::MAX - 1, u32::MAX] {
        game.paste(&code(number, "False"));
        game.press_keys("Enter");
    }
    game.click_labels(&["Other editions…", "Bring back Towers, by Ann (first edition", "OK"]);
    game.paste(&code(u32::MAX, "False"));
    game.click_label("Do not add it");
    game.paste(&code(2, "Real"));
    game.assert_texts(&["(second edition, 1 level)", "Boards: 1 unchanged."]);
    game.click_labels(&["OK", "Remove…"]);
    game.assert_text("Its other editions are removed too.");
    game.click_label("Remove it");
    assert!(game.files.list("data/received/editions").is_empty());
}

#[test]
fn the_player_says_whether_an_edition_updates_a_pack_from_an_old_code() {
    for (answer, packs) in [("Replace my copy", &["Towers 1"][..]), ("Add it", &["Towers 0", "Towers (2) 1"])]
    {
        let mut game = Game::new();
        game.paste(&code(0, "Old"));
        game.paste(&code(1, "Newer"));
        game.assert_texts(&["Is this an update?", "no edition number"]);
        game.click_label(answer);
        assert_eq!(received_packs(&mut game), packs);
    }
}

#[test]
fn of_the_editions_in_one_text_the_newest_is_used_and_questions_come_one_at_a_time() {
    let mut game = Game::new();
    game.paste(&[code(1, "A"), code(2, "Two")].join("\n"));
    game.assert_text("Left out: 1 older edition");
    game.paste(&[code(4, "Four"), code(3, "Three"), code(4, "Other four")].join("\n"));
    game.assert_text("(fourth edition, 1 level)");
    game.assert_no_text("This differs from your copy");
    game.press_keys("Enter");
    game.assert_text("This differs from your copy");
    game.press_keys("Escape");
    assert_eq!(received_packs(&mut game), ["Towers 4"]);
}

#[test]
fn a_pack_that_is_only_in_memory_is_updated_and_brought_back_there() {
    let files = TestFiles::on_disk().with("data/received", "a file, where the folder should be");
    let mut game = Game::launch(files, LaunchTarget::Title);
    game.paste(&code(1, "One"));
    game.paste(&code(2, "Second"));
    assert_eq!(received_packs(&mut game), ["Towers 2"]);
    game.click_labels(&["OK", "Other editions…", "Bring back", "OK", "One"]);
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn an_update_that_cannot_be_stored_leaves_the_pack_and_can_be_played() {
    let files = TestFiles::on_disk().with("data/received/editions", "a file, where the folder should be");
    let mut game = Game::launch(files, LaunchTarget::Title);
    game.paste(&code(1, "One"));
    game.paste(&code(2, "Second"));
    game.assert_texts(&["That edition could not be stored", "until you quit the game"]);
    assert_eq!(received_packs(&mut game), ["Towers 1", "Towers 2"]);
}

#[test]
fn the_report_on_many_levels_fits_a_small_window() {
    let mut game = Game::new();
    game.resize(800.0, 600.0);
    for (number, row) in [(1, "."), (2, "#")] {
        let grids = Vec::from_iter(
            (0..60).map(|length| format!("S{}G/{}", ".".repeat(length), row.repeat(length + 2))),
        );
        let levels = Vec::from_iter(grids.iter().map(|grid| ("Level", grid.as_str())));
        game.paste(&towers(number, &levels).to_code().unwrap());
    }
    game.assert_text("Boards: 60 changed.");
    assert!(game.rect_of("The pack has changed").top() > 0.0 && game.rect_of("OK").bottom() < 600.0);
}

#[test]
fn the_designer_is_asked_about_a_pack_whose_folder_was_copied() {
    let mut game = Game::editing_pack(&["S../..G"]);
    game.press_keys("F7");
    let first = shared_edition(&game);
    game.files.write("data/levels/copy/index.pack", &game.files.read("data/levels/towers/index.pack"));
    game.files.write("data/levels/copy/one.ron", &level_ron("S.G"));
    game.click_cell((1, 0));
    game.press_keys("Ctrl+S F7");
    game.click_label("Share the next edition");
    assert_eq!(shared_edition(&game), Edition { number: 2, ..first });
    game.click_cell((1, 1));
    game.press_keys("Ctrl+S F7");
    game.click_label("Share it as a new pack");
    assert!(shared_edition(&game).number == 1 && shared_edition(&game).pack != first.pack);
}

#[test]
fn no_code_is_copied_if_its_edition_cannot_be_stored() {
    let mut game = Game::on_disk();
    game.make_pack(&["S../..G"]);
    let index = game.files.path("data/levels/towers/index.pack");
    let mut permissions = index.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(index, permissions).unwrap();
    game.set_clipboard("before");
    game.press_keys("F7");
    game.assert_texts(&["The number of its edition could not be stored", "read-only"]);
    assert_eq!(game.clipboard(), "before");
}
