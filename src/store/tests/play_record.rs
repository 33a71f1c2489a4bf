//! Tests of the records of how levels were played.

use super::{corridor, install_sample, sample_level, temporary_store};
use crate::format::share::PlayTotals;
use crate::store::{Progress, ProgressChange, RunId};

/// Adds an attempt of ten seconds to `progress`, and returns the change that did it.
fn play(progress: &mut Progress, run: u32) -> ProgressChange {
    let addition =
        progress.played.next_addition(RunId(run), PlayTotals { seconds: 10, attempts: 1, hints: 0 });
    let change = ProgressChange::Played(corridor(0).fingerprint(), addition);
    progress.apply(change.clone());
    change
}

#[test]
fn the_samples_open_whole() {
    let (_folder, store) = temporary_store();
    let (level, fingerprint) = (sample_level(), sample_level().fingerprint());
    let load = || {
        let played = store.journal().load().unwrap().value.played;
        (played.totals(&fingerprint).unwrap(), played.first_route(&level, &fingerprint).unwrap().len())
    };
    install_sample(&store, "journal-v3-played.log", "journal.log");
    assert_eq!(load(), (PlayTotals { seconds: 42, attempts: 2, hints: 2 }, 2));
    // The progress file has the first line of the journal already, and an earlier first route.
    install_sample(&store, "progress-v4-played.ron", "progress.ron");
    assert_eq!(load(), (PlayTotals { seconds: 130, attempts: 4, hints: 3 }, 3));
}

#[test]
fn two_copies_add_up_even_if_the_journal_is_applied_twice() {
    let (_folder, store) = temporary_store();
    let (mut one, mut other) = (Progress::default(), Progress::default());
    let changes = [play(&mut one, 1), play(&mut other, 2), play(&mut one, 1)];
    for _ in 0..2 {
        store.journal().append(&changes).unwrap();
        store.journal().compact().unwrap();
    }
    let totals = store.load_progress().value.played.totals(&corridor(0).fingerprint());
    assert_eq!(totals, Some(PlayTotals { seconds: 30, attempts: 3, hints: 0 }));
}

#[test]
fn the_record_of_a_level_stays_small_however_often_the_game_is_run() {
    let mut progress = Progress::default();
    for run in 0..1000 {
        play(&mut progress, run);
    }
    assert_eq!(progress.played.totals(&corridor(0).fingerprint()).unwrap().attempts, 1000);
    assert!(ron::to_string(&progress.played).unwrap().len() < 300);
}
