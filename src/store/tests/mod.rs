mod journal;
mod packs;
#[cfg(unix)]
mod writing;

use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::{
    AnimationSpeed, BestScore, Bookmark, DataFolder, DraftSlot, HelpUsed, Progress, ProgressChange,
    SavedAttempt, SavedDraft, StoreError,
};
use crate::generator::Day;
use crate::puzzle::{Cell, Level, Piece};
use crate::solver::solve;
use crate::testing::level;

fn folder() -> (TempDir, DataFolder) {
    let temporary = TempDir::new().unwrap();
    let data = DataFolder::new(temporary.path());
    (temporary, data)
}

/// A different level for each `number`.
fn corridor(number: usize) -> Level {
    level(Piece::Castle, &format!("S{}G", ".".repeat(number + 1)))
}

fn win(level: &Level) -> ProgressChange {
    let moves = level.replay(&solve(level).route.unwrap().cells[1..]).unwrap();
    ProgressChange::Finished(level.fingerprint(), BestScore::new(&moves, true))
}

fn best(progress: &Progress, level: &Level) -> Option<(u32, bool)> {
    progress.best(level, &level.fingerprint()).map(|best| (best.score, best.unaided))
}

#[test]
fn version_1_files_open_whole() {
    let (_keep, data) = folder();
    fs::create_dir(data.drafts()).unwrap();
    fs::write(data.path().join("progress.ron"), include_str!("../../../tests/samples/progress-v1.ron"))
        .unwrap();
    fs::write(data.path().join("settings.ron"), include_str!("../../../tests/samples/settings-v1.ron"))
        .unwrap();
    fs::write(data.drafts().join("draft-1.ron"), include_str!("../../../tests/samples/draft-v1.ron"))
        .unwrap();
    let keep = level(Piece::Castle, "S.#./.##./...G");

    let progress = data.progress_file().load().unwrap().value;
    assert_eq!(best(&progress, &keep), Some((2, true)));
    assert_eq!(progress.bookmark, Some(Bookmark::Campaign("1-castle/01-one-slide.ron".into())));
    assert!(progress.daily.contains(&Day(20_800)) && progress.designed.len() == 1);
    let attempt = progress.attempt(&keep.fingerprint()).unwrap().resume(keep.clone());
    assert_eq!((attempt.stops(), attempt.can_redo()), (vec![Cell::new(1, 0)], true));

    let settings = data.settings_file().load().unwrap().value;
    assert_eq!(
        (settings.scale_percent, settings.animation, settings.keys["Undo"].as_str()),
        (125, AnimationSpeed::Off, "U")
    );
    assert_eq!(DraftSlot::find_abandoned(&data).value[0].blueprint.board, *keep.board());
}

#[test]
fn progress_of_every_version_opens_with_nothing_lost() {
    let (_keep, data) = folder();
    let (path, keep) =
        (data.path().join("progress.ron"), level(Piece::Castle, "S.#./.##./...G").fingerprint());
    let load = |text: &str| {
        fs::write(&path, text).unwrap();
        data.progress_file().load().unwrap().value
    };
    let mut upgraded = load(include_str!("../../../tests/samples/progress-v1.ron"));
    assert!(!upgraded.has_seen_route(&keep));
    upgraded.apply(ProgressChange::SawRoute(keep));
    assert_eq!(upgraded, load(include_str!("../../../tests/samples/progress-v2.ron")));

    fs::write(data.path().join("journal.log"), include_str!("../../../tests/samples/journal-v2.log"))
        .unwrap();
    assert_eq!(data.journal().compact().unwrap().warnings, []);
    let sample = include_str!("../../../tests/samples/progress-v3.ron").replace("\r\n", "\n");
    assert_eq!(data.progress_file().load().unwrap().value, load(&sample));
    let (progress, keep) = (load(&sample), level(Piece::Castle, "S.#./.##./...G"));
    assert_eq!((progress.ladder.rating.0, progress.mechanics.len(), progress.late.len()), (265, 2, 1));
    assert_eq!(
        (progress.checkpoints(&keep, &keep.fingerprint()).len(), best(&progress, &keep)),
        (2, Some((2, true)))
    );

    fs::write(data.path().join("journal.log"), include_str!("../../../tests/samples/journal-v3.log"))
        .unwrap();
    assert_eq!(data.journal().compact().unwrap().warnings, []);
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
    let route = |stops: &[u16]| {
        level.replay(&stops.iter().map(|&col| Cell::new(0, col)).collect::<Vec<_>>()).unwrap()
    };
    for (stops, unaided, expected) in [
        (&[1, 3][..], true, (2, true)),
        (&[3], false, (1, false)),
        (&[2, 3], true, (1, false)),
        (&[3], true, (1, true)),
    ] {
        progress.apply(ProgressChange::Finished(level.fingerprint(), BestScore::new(&route(stops), unaided)));
        assert_eq!(best(&progress, &level), Some(expected));
    }
    assert!(best(&progress, &level.edited(|plan| plan.name = "Renamed".into()).unwrap()).is_some());
    assert!(best(&progress, &level.edited(|plan| plan.piece = Piece::Footman).unwrap()).is_none());
}

#[test]
fn a_saved_attempt_is_replayed_only_as_far_as_it_is_legal() {
    let saved: SavedAttempt =
        ron::from_str("(turns: [Play([(0, 1)]), Play([(0, 3)])], cursor: 9, aided: false)").unwrap();
    assert_eq!(saved.resume(level(Piece::Castle, "S.#G")).stops(), [Cell::new(0, 1)]);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_used() {
    let (_keep, data) = folder();
    data.progress_file().update(|progress| progress.apply(win(&corridor(0)))).unwrap();
    for (number, damage) in [(1, "(version: 1, bes"), (2, "")] {
        fs::write(data.path().join("progress.ron"), damage).unwrap();
        let loaded = data.progress_file().load().unwrap();
        assert!(
            best(&loaded.value, &corridor(0)).is_some()
                && loaded.warnings[0].cause.contains("last good copy")
        );
        assert_eq!(
            fs::read_to_string(data.path().join(format!("progress.ron.damaged-{number}"))).unwrap(),
            damage
        );
    }
    assert_eq!(data.progress_file().load().unwrap().warnings, []);
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (_keep, data) = folder();
    let (path, text) = (data.path().join("settings.ron"), "(version: 99, colours: [Red(1)])");
    fs::write(&path, text).unwrap();
    assert!(matches!(
        data.settings_file().update(|settings| settings.muted = true),
        Err(StoreError::Newer(_))
    ));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn two_copies_lose_none_of_each_others_bests() {
    let (_keep, data) = folder();
    std::thread::scope(|scope| {
        for copy in [0..15, 15..30] {
            scope.spawn(|| {
                copy.for_each(|number| {
                    _ = data
                        .progress_file()
                        .update(|progress| progress.apply(win(&corridor(number))))
                        .unwrap()
                })
            });
        }
    });
    let progress = data.progress_file().load().unwrap().value;
    assert!((0..30).all(|number| best(&progress, &corridor(number)).is_some()));
}

#[test]
fn a_draft_is_offered_only_once_its_owner_is_gone() {
    let (_keep, data) = folder();
    let slot = DraftSlot::claim_unused(&data).unwrap();
    let draft = SavedDraft::new(corridor(2).blueprint(), None);
    slot.write(&draft).unwrap();
    assert!(DraftSlot::find_abandoned(&data).value.is_empty());
    drop(slot);
    // A process that another test is starting holds a copy of the lock for a moment.
    let found = (0..500).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        DraftSlot::find_abandoned(&data).value.pop()
    });
    assert_eq!(found.unwrap().blueprint, *corridor(2).blueprint());
}

#[test]
fn a_folder_that_cannot_lock_still_saves() {
    let (_keep, data) = folder();
    for lock in [data.path().join("progress.lock"), data.drafts().join("draft-1.lock")] {
        fs::create_dir_all(lock).unwrap();
    }
    data.progress_file().update(|progress| progress.apply(win(&corridor(0)))).unwrap();
    assert!(best(&data.progress_file().load().unwrap().value, &corridor(0)).is_some());
    DraftSlot::claim_unused(&data).unwrap().write(&SavedDraft::new(corridor(2).blueprint(), None)).unwrap();
    assert!(data.drafts().join("draft-1.ron").is_file());
}

#[test]
fn a_missing_file_comes_back_from_its_backup_whether_it_is_read_or_written_first() {
    let (_keep, data) = folder();
    data.progress_file().update(|progress| progress.apply(win(&corridor(0)))).unwrap();
    for is_written_first in [false, true] {
        fs::remove_file(data.path().join("progress.ron")).unwrap();
        let loaded =
            if is_written_first { data.progress_file().update(|_| {}) } else { data.progress_file().load() };
        assert!(loaded.unwrap().warnings[0].cause.contains("progress.ron was missing"));
        let again = data.progress_file().load().unwrap();
        assert!(best(&again.value, &corridor(0)).is_some() && again.warnings.is_empty());
    }
}

#[test]
fn a_lone_backup_that_cannot_be_read_is_not_overwritten() {
    let (_keep, data) = folder();
    let backup = data.path().join("progress.bak");
    fs::write(&backup, "(version: 99)").unwrap();
    assert!(matches!(data.progress_file().load(), Err(StoreError::Newer(path)) if path == backup));
    assert!(data.progress_file().update(|_| {}).is_err());
    assert_eq!(fs::read_to_string(&backup).unwrap(), "(version: 99)");

    fs::write(&backup, "(version: 1, bes").unwrap();
    assert!(data.progress_file().load().unwrap().warnings[0].cause.contains("progress.bak.damaged-1"));
    assert_eq!(fs::read_to_string(data.path().join("progress.bak.damaged-1")).unwrap(), "(version: 1, bes");
}

#[test]
fn a_read_only_backup_is_named_and_stops_no_save() {
    let (_keep, data) = folder();
    data.progress_file().update(|_| {}).unwrap();
    let backup = data.path().join("progress.bak");
    let mut permissions = backup.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(backup, permissions).unwrap();
    let saved = data.progress_file().update(|progress| progress.apply(win(&corridor(0)))).unwrap();
    assert!(saved.warnings[0].cause.contains("progress.bak: the file is read-only"));
    assert!(best(&data.progress_file().load().unwrap().value, &corridor(0)).is_some());
}

#[test]
fn a_draft_that_cannot_be_offered_is_reported_and_kept() {
    let (_keep, data) = folder();
    fs::create_dir(data.drafts()).unwrap();
    let drafts = [
        ("draft-1.ron", "(version: 1, fi", "draft-1.ron.damaged-1"),
        ("draft-2.ron", r#"(version: 1, file: None, level: "(map: [")"#, "draft-2.ron.damaged-1"),
        ("draft-3.ron", "(version: 99)", "draft-3.ron"),
    ];
    for (name, text, _) in drafts {
        fs::write(data.drafts().join(name), text).unwrap();
    }
    let found = DraftSlot::find_abandoned(&data);
    assert_eq!((found.value.len(), found.warnings.len()), (0, 3));
    for ((_, text, kept_as), report) in drafts.into_iter().zip(&found.warnings) {
        assert!(report.cause.contains(kept_as), "{report:?}");
        assert_eq!(fs::read_to_string(data.drafts().join(kept_as)).unwrap(), text);
    }
    assert!(found.warnings[2].cause.contains("newer version") && !data.drafts().join("draft-1.ron").exists());
}
