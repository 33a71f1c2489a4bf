//! Tests of the history of first results.

use super::{corridor, install_sample, sample_level, temporary_store};
use crate::generator::{Day, Mechanic, Rating};
use crate::solver::IdeaTopic;
use crate::store::history::MAX_RESULTS;
use crate::store::{Outcome, Progress, ProgressChange, PuzzleOrigin, PuzzleResult, RatingChange};

#[test]
fn the_samples_with_a_history_open_whole() {
    let (_folder, store) = temporary_store();
    install_sample(&store, "journal-v3-history.log", "journal.log");
    let from_journal = store.journal().load().unwrap().value;
    install_sample(&store, "progress-v4-history.ron", "progress.ron");
    let progress = store.load_progress().value;
    assert_eq!(progress, from_journal);

    let (history, keep) = (&progress.history, sample_level());
    let result = history.result_of(&keep.fingerprint()).unwrap();
    assert_eq!(result.read_level().unwrap().fingerprint(), keep.fingerprint());
    assert_eq!((result.outcome, result.winning_route(&keep).unwrap().len()), (Outcome::OverPar(1), 3));
    assert_eq!(history.rating_changes().map(|change| change.after).collect::<Vec<_>>(), [Rating(330)]);
    assert_eq!(history.idea_counts()[&IdeaTopic::Route].missed, 1);
    assert!(history.is_practised(&keep.fingerprint()) && history.practice_count(&keep.fingerprint()) == 1);
    assert_eq!(progress.endless.puzzle_rating, Some(Rating(562)));
    assert_eq!(progress.mechanics(), [Mechanic::Castle, Mechanic::Ice].into());
}

#[test]
fn old_results_are_dropped_but_their_ratings_stay_and_a_journal_can_be_applied_twice() {
    let (mut progress, mut journal) = (Progress::default(), Vec::new());
    for number in 0..MAX_RESULTS + 5 {
        let (level, day) = (corridor(number), Day(0));
        let mut result =
            PuzzleResult::new(&progress.history, &level, day, PuzzleOrigin::Endless, Outcome::Skipped, &[]);
        result.rating = Some(RatingChange { day, before: Rating::MIN, after: Rating(number as u32) });
        journal.push(ProgressChange::Result(result));
        progress.apply(journal[number].clone());
    }
    let history = progress.history.clone();
    assert_eq!((history.results().len(), history.rating_changes().len()), (MAX_RESULTS, MAX_RESULTS + 5));
    assert_eq!(history.results()[0].level, corridor(5).fingerprint());
    progress.apply_all(journal);
    assert_eq!(progress.history, history);
}

#[test]
fn a_rating_from_an_earlier_release_is_kept_and_moves_in_large_steps_once_more() {
    let (_folder, store) = temporary_store();
    install_sample(&store, "progress-v3.ron", "progress.ron");
    let after = store.load_progress().value.endless_after(true);
    assert_eq!((after.rating, after.streak, after.best_streak), (Rating(265 + 250), 3, 4));
}

#[test]
fn merged_histories_have_every_result_once_in_the_order_of_their_days() {
    use crate::generator::{Day, Rating};
    use crate::store::{Outcome, Progress, ProgressChange, PuzzleOrigin, PuzzleResult, RatingChange};
    let play = |progress: &mut Progress, day: i32| {
        let level = crate::testing::level(crate::Piece::Castle, &format!("S{}G", ".".repeat(day as usize)));
        let mut result =
            PuzzleResult::new(&progress.history, &level, Day(day), PuzzleOrigin::Endless, Outcome::Par, &[]);
        result.rating = Some(RatingChange { day: Day(day), before: Rating(300), after: Rating(400) });
        progress.apply(ProgressChange::Result(result));
    };
    let (mut own, mut other) = (Progress::default(), Progress::default());
    [1, 3].into_iter().for_each(|day| play(&mut own, day));
    [1, 2, 4].into_iter().for_each(|day| play(&mut other, day));
    for _ in 0..2 {
        own.apply(ProgressChange::Imported(Box::new(other.clone())));
    }
    play(&mut own, 5);
    assert_eq!(Vec::from_iter(own.history.results().iter().map(|result| result.day.0)), [1, 2, 3, 4, 5]);
    assert_eq!(Vec::from_iter(own.history.rating_changes().map(|change| change.day.0)), [1, 2, 3, 4, 5]);
}
