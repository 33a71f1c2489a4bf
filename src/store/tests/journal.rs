//! Tests of saving progress through the journal, the file of recent changes. To *compact* it is to merge it
//! into the progress file.

use std::fs;

use proptest::prelude::*;

use super::{best, corridor, has_won, install_sample, sample_level, temporary_store, win};
use crate::generator::Day;
use crate::puzzle::{Attempt, Cell};
use crate::store::{AttemptUpdate, BestScore, HelpUsed, Progress, ProgressChange, StoreError};
use crate::testing::seeded_config;

fn slide_to(attempt: &mut Attempt, col: u16) {
    attempt.play(Vec::from_iter(attempt.level().move_to(attempt.position(), Cell::new(0, col))));
}

/// Returns the change that stores `attempt`, given that its first `keep` turns are stored already.
fn change_for(attempt: &Attempt, keep: usize) -> ProgressChange {
    ProgressChange::Attempt(attempt.level().fingerprint(), AttemptUpdate::new(attempt, keep, HelpUsed::None))
}

#[test]
fn a_version_1_journal_opens_whole() {
    let (_folder, store) = temporary_store();
    install_sample(&store, "journal-v1.log", "journal.log");
    let keep = sample_level();
    let progress = store.journal().load().unwrap().value;
    assert_eq!(best(&progress, &keep), Some((2, true)));
    let saved = progress.attempt(&keep.fingerprint()).unwrap();
    assert_eq!(saved.help_used(), HelpUsed::Helped);
    assert!(progress.has_seen_route(&keep.fingerprint()) && progress.bookmark.is_some());
    assert_eq!(saved.resume(keep).stops(), [Cell::new(1, 0), Cell::new(2, 0)]);
    assert!(progress.daily.contains(&Day(20_800)) && progress.designed.len() == 1);

    assert_eq!(store.journal().compact().unwrap().warnings, []);
    assert_eq!(store.load_progress().value, progress);
    assert!(!store.path("journal.log").exists());
}

#[test]
fn a_move_adds_one_short_line_however_much_is_stored() {
    let (_folder, store) = temporary_store();
    let mut attempt = Attempt::new(corridor(3));
    for turn in 0..5000 {
        slide_to(&mut attempt, 1 + turn % 2);
    }
    store.journal().append(&[change_for(&attempt, 0)]).unwrap();
    store.journal().compact().unwrap();
    // Any attempt to read the progress would now fail.
    let [file, away] = ["progress.ron", "away"].map(|name| store.path(name));
    fs::rename(&file, &away).and_then(|()| fs::create_dir(&file)).unwrap();

    slide_to(&mut attempt, 3);
    store.journal().append(&[change_for(&attempt, 5000)]).unwrap();
    assert!(store.path("journal.log").metadata().unwrap().len() < 130);
    fs::remove_dir(&file).and_then(|()| fs::rename(&away, &file)).unwrap();
    let progress = store.journal().load().unwrap().value;
    assert_eq!(progress.attempt(&corridor(3).fingerprint()).unwrap().resume(corridor(3)), attempt);
}

#[test]
fn a_line_cut_short_loses_only_itself() {
    let (_folder, store) = temporary_store();
    let path = store.path("journal.log");
    let cut_short = || fs::write(&path, fs::read_to_string(&path).unwrap() + "\nSolvedDai").unwrap();
    store.journal().append(&[win(&corridor(0))]).unwrap();
    cut_short();
    assert_eq!(store.journal().compact().unwrap().warnings, []);

    store.journal().append(&[win(&corridor(1))]).unwrap();
    cut_short();
    store.journal().append(&[win(&corridor(2))]).unwrap();
    assert!(store.journal().compact().unwrap().warnings[0].cause.contains("journal.log.damaged-1"));
    let progress = store.load_progress().value;
    assert!((0..3).all(|number| has_won(&progress, number)));
}

#[test]
fn a_newer_journal_is_left_untouched() {
    let (_folder, store) = temporary_store();
    let (path, text) = (store.path("journal.log"), "(version: 4)\nLeapt(3)");
    fs::write(&path, text).unwrap();
    assert!(matches!(store.journal().load(), Err(StoreError::Newer(_))));
    assert!(store.journal().compact().is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn two_copies_that_append_and_compact_lose_none_of_each_others_bests() {
    super::assert_two_copies_lose_no_win(|store, number| {
        store.journal().append(&[win(&corridor(number))]).unwrap();
        store.journal().compact().unwrap();
    });
}

#[test]
fn a_true_best_replaces_a_lower_one_that_its_route_does_not_bear_out() {
    let level = corridor(1);
    let claim: BestScore = ron::from_str("(score: 0, unaided: true, route: [])").unwrap();
    let mut progress = Progress::default();
    progress.apply(ProgressChange::Finished(level.fingerprint(), claim));
    let true_best = BestScore::new(&level.replay(&[level.goal()]).unwrap(), true);
    progress.apply_all(progress.changes_for_win(&level, true_best));
    assert_eq!(best(&progress, &level), Some((1, true)));
}

proptest! {
    #![proptest_config(seeded_config(200))]

    /// If the game is killed during compaction, after the progress file is written and before the journal is
    /// removed, the same changes are applied again.
    #[test]
    fn changes_that_are_applied_twice_count_once(
        turns in prop::collection::vec(0..7_u16, 1..30),
        compacted in 0..30_usize,
    ) {
        let level = corridor(4);
        let mut attempt = Attempt::new(level.clone());
        let mut changes = Vec::new();
        for turn in turns {
            let keep = attempt.history().1;
            if turn < 4 { slide_to(&mut attempt, turn) } else { attempt.undo() }
            changes.push(change_for(&attempt, keep));
        }
        let mut progress = Progress::default();
        for change in changes.iter().chain(changes.iter().skip(compacted)) {
            progress.apply(change.clone());
        }
        prop_assert_eq!(progress.attempt(&level.fingerprint()).unwrap().resume(level), attempt);
    }
}

#[test]
fn two_copies_of_the_game_keep_each_others_settings() {
    use crate::store::{MemoryFileSystem, SaveRequest, Saver, Store};
    let store = Store::new(std::sync::Arc::new(MemoryFileSystem::default()), "data");
    let [(mut first, _, mut named), (mut second, _, mut muted)] =
        [(); 2].map(|()| Saver::open(store.clone(), |_| {}));
    (named.name, muted.muted) = ("Dee".to_owned(), true);
    _ = first.save([SaveRequest::Settings(named)]);
    _ = second.save([SaveRequest::Settings(muted)]);
    let stored = store.settings_file().load().unwrap().value;
    assert_eq!((stored.name.as_str(), stored.muted), ("Dee", true));
}
