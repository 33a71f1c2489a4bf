//! Tests of the store on a real disk: files from older versions, damaged files, and two copies of the game at
//! once.

mod edition_crashes;
mod edition_sharing;
mod editions;
mod history;
mod journal;
mod packs;
mod play_record;
#[cfg(unix)]
mod writing;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::versioned_file::VersionedData;
use super::{
    AnimationSpeed, BestScore, Bookmark, Disk, HelpUsed, Loaded, Progress, ProgressChange, SavedAttempt,
    Store, StoreError, UnsavedDraft, UnsavedLevel,
};
use crate::generator::{Day, EndlessStart, Mechanic};
use crate::puzzle::{Cell, Level, Piece};
use crate::solver::analysis::DifficultyBand;
use crate::solver::solve;
use crate::testing::level;

fn store_on_disk(data_folder: impl AsRef<Path>) -> Store {
    Store::new(Arc::new(Disk), data_folder)
}

/// Returns a store on the disk, and its temporary folder, which is deleted when it is dropped.
fn temporary_store() -> (TempDir, Store) {
    let temporary = TempDir::new().unwrap();
    let store = store_on_disk(temporary.path());
    (temporary, store)
}

impl Store {
    /// Returns the path of a file in the data folder.
    fn path(&self, name: &str) -> PathBuf {
        self.data_folder.join(name)
    }

    /// Reads the progress file, without the journal.
    fn load_progress(&self) -> Loaded<Progress> {
        self.progress_file().load().unwrap()
    }

    /// Writes a win of `corridor(number)` straight to the progress file.
    fn save_win(&self, number: usize) -> Loaded<Progress> {
        self.progress_file().update(|progress| progress.apply(win(&corridor(number)))).unwrap()
    }
}

/// Returns the level that the files in `tests/samples` are about.
fn sample_level() -> Level {
    level(Piece::Castle, "S.#./.##./...G")
}

/// Returns whether `progress` has a best score on `corridor(number)`.
fn has_won(progress: &Progress, number: usize) -> bool {
    best(progress, &corridor(number)).is_some()
}

/// Copies a file from `tests/samples` into the data folder.
fn install_sample(store: &Store, sample: &str, name: &str) {
    let path = store.path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::copy(format!("{}/tests/samples/{sample}", env!("CARGO_MANIFEST_DIR")), path).unwrap();
}

fn unsaved_draft() -> UnsavedDraft {
    let level = |length| UnsavedLevel {
        blueprint: corridor(length).blueprint().clone(),
        file: None,
        file_hash: Some(7),
    };
    UnsavedDraft { level: level(2), pack: Some(super::PackId::new("towers")), other_levels: vec![level(3)] }
}

/// Returns a level of one row, whose length is different for each `number`.
fn corridor(number: usize) -> Level {
    level(Piece::Castle, &format!("S{}G", ".".repeat(number + 1)))
}

/// Returns the change that records winning `level` at par.
fn win(level: &Level) -> ProgressChange {
    let moves = level.replay(&solve(level).route.unwrap().cells[1..]).unwrap();
    ProgressChange::Finished(level.fingerprint(), BestScore::new(&moves, true))
}

/// Returns the best score on `level`, and whether it was made without help.
fn best(progress: &Progress, level: &Level) -> Option<(u32, bool)> {
    progress.best(level, &level.fingerprint()).map(|best| (best.score, best.unaided))
}

#[test]
fn version_1_files_open_whole() {
    let (_folder, store) = temporary_store();
    install_sample(&store, "progress-v1.ron", "progress.ron");
    install_sample(&store, "settings-v1.ron", "settings.ron");
    install_sample(&store, "draft-v1.ron", "drafts/draft-1.ron");
    let keep = sample_level();

    let progress = store.load_progress().value;
    assert_eq!(best(&progress, &keep), Some((2, true)));
    assert_eq!(progress.bookmark, Some(Bookmark::Campaign("1-castle/01-one-slide.ron".into())));
    assert!(progress.daily.contains(&Day(20_800)) && progress.designed.len() == 1);
    let attempt = progress.attempt(&keep.fingerprint()).unwrap().resume(keep.clone());
    assert_eq!((attempt.stops(), attempt.can_redo()), (vec![Cell::new(1, 0)], true));

    let settings = store.settings_file().load().unwrap().value;
    assert_eq!((settings.scale_percent, settings.animation), (125, AnimationSpeed::Off));
    assert_eq!(settings.keys["Undo"], "U");
    assert_eq!(store.find_abandoned_drafts().value[0].draft.level.blueprint.board, *keep.board());
}

#[test]
fn the_settings_and_the_draft_that_remember_the_editors_pack_open_whole() {
    let (_folder, store) = temporary_store();
    install_sample(&store, "settings-v3.ron", "settings.ron");
    install_sample(&store, "draft-v2.ron", "drafts/draft-1.ron");
    let (pack, file) = (super::PackId::new("levels/towers"), super::FileId::new("levels/towers/keep.ron"));

    let settings = store.settings_file().load().unwrap().value;
    assert_eq!(
        settings.last_edited,
        super::LastEdited { pack: Some(pack.clone()), level: Some(file.clone()) }
    );
    let request = settings.generator.unwrap().to_request(1);
    assert_eq!((request.size.to_string().as_str(), request.par, request.companions), ("7 × 9", 6, 2));
    assert_eq!((request.difficulty, request.tiles.len()), (Some(DifficultyBand::Medium.range()), 2));

    let draft = store.find_abandoned_drafts().value.remove(0).draft;
    assert_eq!((draft.pack, draft.level.file), (Some(pack), Some(file)));
    assert_eq!([&draft.level.blueprint.name, &draft.other_levels[0].blueprint.name], ["Keep", "Level 2"]);
}

#[test]
fn progress_of_every_version_opens_with_nothing_lost() {
    let (_folder, store) = temporary_store();
    let (path, keep) = (store.path("progress.ron"), sample_level());
    let load = |text: &str| {
        fs::write(&path, text).unwrap();
        store.load_progress().value
    };
    let mut upgraded = load(include_str!("../../../tests/samples/progress-v1.ron"));
    assert!(!upgraded.has_seen_route(&keep.fingerprint()));
    upgraded.apply(ProgressChange::SawRoute(keep.fingerprint()));
    assert_eq!(upgraded, load(include_str!("../../../tests/samples/progress-v2.ron")));

    install_sample(&store, "journal-v2.log", "journal.log");
    assert_eq!(store.journal().compact().unwrap().warnings, []);
    let sample = include_str!("../../../tests/samples/progress-v3.ron").replace("\r\n", "\n");
    assert_eq!(store.load_progress().value, load(&sample));
    let progress = load(&sample);
    assert_eq!((progress.endless.rating.0, progress.late.len()), (265, 1));
    assert_eq!(progress.mechanics(), [Mechanic::Castle, Mechanic::Ice, Mechanic::Fences].into());
    assert_eq!(progress.checkpoints(&keep, &keep.fingerprint()).len(), 2);
    assert_eq!(best(&progress, &keep), Some((2, true)));

    install_sample(&store, "journal-v3.log", "journal.log");
    assert_eq!(store.journal().compact().unwrap().warnings, []);
    let sample = include_str!("../../../tests/samples/progress-v4.ron").replace("\r\n", "\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), sample);
    let progress = load(&sample);
    assert_eq!(progress.attempt(&keep.fingerprint()).unwrap().help_used(), HelpUsed::Guided);
    assert_eq!([20_801, 20_802, 20_803].map(|day| progress.counts_for_streak(Day(day))), [true, true, false]);
}

#[test]
fn a_best_belongs_to_the_content_and_only_improves() {
    let level = corridor(1);
    let mut progress = Progress::default();
    let route = |cols: &[u16]| level.replay(&Vec::from_iter(cols.iter().map(|&col| Cell::new(0, col))));
    for (stops, unaided, expected) in [
        (&[1, 3][..], true, (2, true)),
        (&[3], false, (1, false)),
        (&[2, 3], true, (1, false)),
        (&[3], true, (1, true)),
    ] {
        let score = BestScore::new(&route(stops).unwrap(), unaided);
        progress.apply(ProgressChange::Finished(level.fingerprint(), score));
        assert_eq!(best(&progress, &level), Some(expected));
    }
    assert!(best(&progress, &level.edited(|blueprint| blueprint.name = "Renamed".into()).unwrap()).is_some());
    assert!(best(&progress, &level.edited(|blueprint| blueprint.piece = Piece::Footman).unwrap()).is_none());
}

#[test]
fn a_saved_attempt_is_replayed_only_as_far_as_it_is_legal() {
    let saved: SavedAttempt =
        ron::from_str("(turns: [Play([(0, 1)]), Play([(0, 3)])], cursor: 9, aided: false)").unwrap();
    assert_eq!(saved.resume(level(Piece::Castle, "S.#G")).stops(), [Cell::new(0, 1)]);
}

#[test]
fn both_kinds_of_endless_bookmark_keep_their_stored_names() {
    let bookmarks = [
        (r#"Ladder("code")"#, Bookmark::Endless("code".to_owned())),
        (
            r#"Endless(Castle,Easy,"code")"#,
            Bookmark::UnratedEndless(Piece::Castle, EndlessStart::Easy, "code".to_owned()),
        ),
    ];
    for (text, bookmark) in bookmarks {
        assert_eq!(ron::to_string(&bookmark).unwrap(), text);
        assert_eq!(ron::from_str(text), Ok(bookmark));
    }
}

/// An older release would call a file with an unknown mechanic damaged, unless its version is newer.
#[test]
fn a_new_mechanic_needs_a_new_version_of_the_progress_and_the_journal() {
    assert_eq!((Mechanic::ALL.len(), Progress::VERSION, super::journal::VERSION), (13, 4, 3));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_used() {
    let (_folder, store) = temporary_store();
    store.save_win(0);
    for (number, damage) in [(1, "(version: 1, bes"), (2, "")] {
        fs::write(store.path("progress.ron"), damage).unwrap();
        let loaded = store.load_progress();
        assert!(has_won(&loaded.value, 0) && loaded.warnings[0].cause.contains("last good copy"));
        let copy = store.path(&format!("progress.ron.damaged-{number}"));
        assert_eq!(fs::read_to_string(copy).unwrap(), damage);
    }
    assert_eq!(store.load_progress().warnings, []);
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (_folder, store) = temporary_store();
    let (path, text) = (store.path("settings.ron"), "(version: 99, colours: [Red(1)])");
    fs::write(&path, text).unwrap();
    let result = store.settings_file().update(|settings| settings.muted = true);
    assert!(matches!(result, Err(StoreError::Newer(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

/// Calls `save_win` for 30 corridors from two threads at once, and checks that every win is stored.
fn assert_two_copies_lose_no_win(save_win: impl Fn(&Store, usize) + Sync) {
    let (_folder, store) = temporary_store();
    std::thread::scope(|scope| {
        for numbers in [0..15, 15..30] {
            scope.spawn(|| numbers.for_each(|number| save_win(&store, number)));
        }
    });
    let progress = store.load_progress().value;
    assert!((0..30).all(|number| has_won(&progress, number)));
}

#[test]
fn two_copies_lose_none_of_each_others_bests() {
    assert_two_copies_lose_no_win(|store, number| _ = store.save_win(number));
}

#[test]
fn a_draft_is_offered_only_once_its_owner_is_gone() {
    let (_folder, store) = temporary_store();
    let slot = store.claim_draft_slot().unwrap();
    store.write_draft(&slot, &unsaved_draft()).unwrap();
    assert!(store.find_abandoned_drafts().value.is_empty());
    drop(slot);
    // A process that another test is starting holds a copy of the lock for a moment.
    let found = (0..500).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        store.find_abandoned_drafts().value.pop()
    });
    assert_eq!(found.unwrap().draft, unsaved_draft());
}

#[test]
fn a_folder_that_cannot_lock_still_saves() {
    let (_folder, store) = temporary_store();
    for lock in [store.path("progress.lock"), store.drafts_folder().join("draft-1.lock")] {
        fs::create_dir_all(lock).unwrap();
    }
    store.save_win(0);
    assert!(has_won(&store.load_progress().value, 0));
    store.write_draft(&store.claim_draft_slot().unwrap(), &unsaved_draft()).unwrap();
    assert!(store.drafts_folder().join("draft-1.ron").is_file());
}

#[test]
fn a_missing_file_comes_back_from_its_backup_whether_it_is_read_or_written_first() {
    let (_folder, store) = temporary_store();
    store.save_win(0);
    for is_written_first in [false, true] {
        fs::remove_file(store.path("progress.ron")).unwrap();
        let file = store.progress_file();
        let loaded = if is_written_first { file.update(|_| {}) } else { file.load() };
        assert!(loaded.unwrap().warnings[0].cause.contains("progress.ron was missing"));
        let again = store.load_progress();
        assert!(has_won(&again.value, 0) && again.warnings.is_empty());
    }
}

#[test]
fn a_lone_backup_that_cannot_be_read_is_not_overwritten() {
    let (_folder, store) = temporary_store();
    let backup = store.path("progress.bak");
    fs::write(&backup, "(version: 99)").unwrap();
    assert!(matches!(store.progress_file().load(), Err(StoreError::Newer(path)) if path == backup));
    assert!(store.progress_file().update(|_| {}).is_err());
    fs::write(store.path("progress.ron"), "damaged").unwrap();
    assert!(store.progress_file().update(|_| {}).is_err() && !store.path("progress.ron.damaged-1").exists());
    assert_eq!(fs::read_to_string(&backup).unwrap(), "(version: 99)");

    fs::remove_file(store.path("progress.ron")).unwrap();
    fs::write(&backup, "(version: 1, bes").unwrap();
    assert!(store.load_progress().warnings[0].cause.contains("progress.bak.damaged-1"));
    assert_eq!(fs::read_to_string(store.path("progress.bak.damaged-1")).unwrap(), "(version: 1, bes");
}

#[test]
fn a_read_only_backup_is_named_and_stops_no_save() {
    let (_folder, store) = temporary_store();
    store.progress_file().update(|_| {}).unwrap();
    let backup = store.path("progress.bak");
    let mut permissions = backup.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(backup, permissions).unwrap();
    let saved = store.save_win(0);
    assert!(saved.warnings[0].cause.contains("progress.bak: the file is read-only"));
    assert!(has_won(&store.load_progress().value, 0));
}

#[test]
fn a_draft_that_cannot_be_offered_is_reported_and_kept() {
    let (_folder, store) = temporary_store();
    fs::create_dir(store.drafts_folder()).unwrap();
    let drafts = [
        ("draft-1.ron", "(version: 1, fi", "draft-1.ron.damaged-1"),
        ("draft-2.ron", r#"(version: 1, file: None, level: "(map: [")"#, "draft-2.ron.damaged-1"),
        ("draft-3.ron", "(version: 99)", "draft-3.ron"),
    ];
    for (name, text, _) in drafts {
        fs::write(store.drafts_folder().join(name), text).unwrap();
    }
    let found = store.find_abandoned_drafts();
    assert_eq!((found.value.len(), found.warnings.len()), (0, 3));
    for ((_, text, kept_as), warning) in drafts.into_iter().zip(&found.warnings) {
        assert!(warning.cause.contains(kept_as), "{warning:?}");
        assert_eq!(fs::read_to_string(store.drafts_folder().join(kept_as)).unwrap(), text);
    }
    assert!(found.warnings[2].cause.contains("newer version"));
    assert!(!store.path("drafts/draft-1.ron").exists());
}
