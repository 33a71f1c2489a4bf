//! All the words of the result and the review.
//!
//! Sentences and labels are written out whole, not built from fragments. Only numbers, counts, directions,
//! the names of moves and figures, and the purpose of a subgoal are filled in.
//!
//! A "mistake" is a move that raised the best score that was still possible, and its "loss" is by how much. A
//! [`Fork`] is a mistake, with a best way to win from the position before it. The "sender" is the person who
//! shared the level.

use super::state::{ReviewStateItem, ReviewView};
use crate::game::input::Command;
use crate::game::library::{LevelSource, format_date};
use crate::game::nav::{SPOILER_WARNING, ShowMilestone};
use crate::game::round::RoundItem;
use crate::generator::Day;
use crate::puzzle::{Cost, Level, Move, Piece, Stars, count_paid_moves, total_cost};
use crate::solver::analysis::RouteCount;
use crate::solver::{Distance, Fork, Mistake, MistakeKind};
use crate::store::{Progress, RatingChange};
use crate::text::{count_with_noun, to_sentence};
use crate::wording::{direction_words, distance_in_brief, figure_name, purpose_clause};

// What is shown while a search is running.
const WAITING_FOR_FORK: &str = "Looking for a better way…";
pub(super) const WAITING_FOR_REASON: &str = "Working it out…";

/// The heading above the level's idea, for a player who made par.
pub(super) const FOUND_IDEA: &str = "You found the idea";
/// The label of the button that compares the player's route with the sender's.
pub(super) const SHOW_SENDERS_ROUTE: &str = "See the sender’s route";
/// The explanation of par in a level that has no ideas.
pub(super) const NO_IDEA: &str = "No single idea stands out, so here is how far each score gets.";
/// Replaces [`NO_IDEA`] if the reachable cells would take too long to find.
pub(super) const NO_REASON: &str = "No single idea was found that explains it.";
/// The short notice that follows copying the [`daily_result`].
pub(super) const RESULT_COPIED: &str = "Result copied. It gives nothing of the route away.";

/// Returns the headline, such as "7 moves, par 5".
pub(super) fn headline(round: &RoundItem, par: Distance) -> String {
    format!("{}, par {}", round.format_cost(round.attempt.score()), distance_in_brief(par))
}

/// Returns the text in place of the comparison with the best routes, which is running or has given up.
pub(super) fn without_findings(review: &ReviewStateItem) -> String {
    match review.findings_job.map(|job| (job.progress() * 100.0).round() as u8) {
        _ if review.has_given_up() => "This route is too hard to compare with the best.".to_owned(),
        Some(percent @ 1..) => format!("Comparing your route with the best… {percent} %"),
        Some(0) | None => "Comparing your route with the best…".to_owned(),
    }
}

/// Returns the sentences under the headline.
///
/// They compare the score with par, with the player's best and with the sender's score, and give the number
/// of days in a row with a solved daily puzzle, or the player's rating in endless mode. `rating` is the
/// change that this win made to it, if any.
pub(super) fn remarks(
    round: &RoundItem,
    rating: Option<RatingChange>,
    progress: &Progress,
    today: Day,
) -> String {
    let score = round.attempt.score();
    let mut remarks = vec![match score - round.par().unwrap_or(score) {
        _ if round.par().is_none() => "Par is too hard to work out, so there are no stars.".to_owned(),
        0 if round.is_playtest() => "Par.".to_owned(),
        0 if round.has_had_help() => "Par, with help.".to_owned(),
        0 => "Par, and no hints.".to_owned(),
        1 => "One over. So close.".to_owned(),
        over => format!("{over} over par."),
    }];
    remarks.extend(round.previous_best.is_some_and(|best| score < best.0).then(|| "A new best!".to_owned()));
    remarks.extend(round.senders_route.map(|route| match total_cost(route) {
        theirs if score < theirs => format!("You beat their {theirs}."),
        theirs if score == theirs => "You matched the sender.".to_owned(),
        theirs => format!("The sender took {theirs}."),
    }));
    if matches!(*round.source, LevelSource::Daily(day) if progress.counts_for_streak(day)) {
        remarks.push(format!("Streak: {}.", count_with_noun(today.streak(&progress.daily), "day")));
    }
    if matches!(round.source, LevelSource::Practice(original) if progress.history.is_practised(original)) {
        remarks.push("This level needs no more practice.".to_owned());
    }
    remarks.extend(rating.map(|RatingChange { before, after, .. }| format!("\nRating {before} → {after}.")));
    remarks.join(" ")
}

/// Returns the result of a daily puzzle as text to show to other people. It names no direction and no cell.
pub(super) fn daily_result(round: &RoundItem, day: Day, par: Cost, streak: usize) -> String {
    let score = round.attempt.score();
    let earned = Stars::earned(score, par).count();
    let stars = "★".repeat(earned) + &"☆".repeat(Stars::Three.count() - earned);
    let result = match (score - par, round.has_had_help()) {
        (0, false) => "par, no hints".to_owned(),
        (0, true) => "par, with help".to_owned(),
        (over, false) => format!("{over} over par, no hints"),
        (over, true) => format!("{over} over par, with help"),
    };
    format!("Castle on the Grid, daily {}\n{stars} {result}\nStreak: {streak}", format_date(day))
}

/// Returns the text that is shown until the player asks for the review.
pub(super) fn invitation(is_route_secret: bool) -> String {
    if is_route_secret {
        format!("The best route stays hidden until you ask. {SPOILER_WARNING}")
    } else {
        "The review shows where par was lost.".to_owned()
    }
}

/// Returns the names of the two ways that `view` compares.
pub(super) fn board_captions(view: ReviewView) -> [&'static str; 2] {
    match view {
        ReviewView::OtherBestRoute(_) => ["Your way", "Another best way"],
        ReviewView::SendersRoute => ["Your way", "The sender’s way"],
        _ => ["Your way", "A best way"],
    }
}

/// Returns the two sentences above the boards of a comparison. The second may be empty.
pub(super) fn explain_comparison(review: &ReviewStateItem, round: &RoundItem) -> [String; 2] {
    let (Some(comparison), Some(findings)) = (review.comparison(round), review.findings()) else {
        return Default::default();
    };
    let number = count_paid_moves(comparison.shared_moves) + 1;
    match (*review.view, review.fork()) {
        (ReviewView::Mistake(Mistake { loss, .. }), Some(fork)) => {
            let step = comparison.player_moves[0];
            [mistake(fork.mistake, step, number, loss, round), better_way(fork, step, round)]
        }
        (ReviewView::Mistake(_), None) => [WAITING_FOR_FORK.to_owned(), String::new()],
        (ReviewView::OtherBestRoute(_), _) => [
            format!("This best route leaves yours at move {number}."),
            other_route_count(findings.best_route_count, round.level()),
        ],
        _ if comparison.player_moves == comparison.other_moves => {
            ["You and the sender took the same route.".to_owned(), String::new()]
        }
        _ => [format!("The sender’s route leaves yours at move {number}."), String::new()],
    }
}

/// Returns the sentences that say what was wrong with `step` and what it cost. `number` is the number of that
/// move, or of the next move that is not free.
fn mistake(kind: MistakeKind, step: Move, number: usize, loss: Cost, round: &RoundItem) -> String {
    use MistakeKind::*;
    let (level, loss) = (round.level(), round.format_cost(loss));
    let when = if step.cost == 0 { format!("Before move {number}") } else { format!("At move {number}") };
    let figure = figure_name(step.figure, step.from.piece, level);
    let direction = direction_words(step.origin(), step.target());
    let cells = |count: u32| count_with_noun(count, "cell");
    let fault = match kind {
        LeftUsefulCell(_) => {
            return to_sentence(&format!(
                "{figure} was already where you would need it. Moving it costs you {loss}"
            ));
        }
        Loop(cost) => {
            return format!(
                "{when}, you begin a trip of {} that only leads back here.",
                round.format_cost(cost)
            );
        }
        NeedlessShrine(piece) => format!("{when}, {figure} stops on the shrine and becomes a {piece}."),
        NeedlessCapture(sentry) => format!("{when}, {figure} takes a {sentry} that is better left standing."),
        NeedlessLever => format!("{when}, {figure} pulls a lever that is better left alone."),
        NeedlessMud => format!("{when}, {figure} steps into the mud."),
        TooFar(count) => format!("{when}, {figure} slides {} too far.", cells(count)),
        TooShort(count) => format!("{when}, {figure} stops {} short.", cells(count)),
        TooEarly => format!("{when}, {figure} goes {direction} too early."),
        WrongFigure => format!("{when}, {figure} goes {direction}, to a cell where it is not needed."),
        WrongDirection => format!("{when}, {figure} goes {direction}, which is the wrong way."),
        NeedlessJump => format!("{when}, {figure} jumps where a walk is free."),
        WrongJump => format!("{when}, {figure} jumps to the wrong cell."),
        MissedJump => format!("{when}, {figure} walks where it needs to jump."),
    };
    format!("{fault} That costs you {loss}.")
}

/// Returns the sentence that says what the best way at `fork` prepares. `mistake` is the player's move there.
fn better_way(fork: &Fork, mistake: Move, round: &RoundItem) -> String {
    let (level, subgoal) = (round.level(), fork.subgoal);
    if let MistakeKind::LeftUsefulCell(purpose) = fork.mistake {
        let figure = figure_name(mistake.figure, mistake.from.piece, level);
        return format!("A best way leaves {figure} on the marked cell, {}.", purpose_clause(purpose, level));
    }
    let (figure, purpose) =
        (figure_name(subgoal.figure, subgoal.piece, level), purpose_clause(subgoal.purpose, level));
    let cost = round.format_cost(fork.cost_of_subgoal);
    match fork.cost_of_subgoal {
        _ if subgoal.cell == level.goal() && total_cost(&fork.best_moves) == fork.cost_of_subgoal => {
            format!("A best way goes straight to the flag, for {cost}.")
        }
        0 => format!("A best way gets {figure} to the marked cell for free, {purpose}."),
        _ => format!("A best way takes {cost} to get {figure} to the marked cell, {purpose}."),
    }
}

/// Returns the sentence that says how many best routes there are besides the player's.
///
/// A Wizard's steps cost nothing, so it moves freely within an area of connected cells. Its routes count as
/// different only if their areas differ.
pub(super) fn other_route_count(count: RouteCount, level: &Level) -> String {
    use RouteCount::{Few, Many, Uncounted};
    let sentence = match (count, level.pieces().contains(&Piece::Wizard)) {
        (Uncounted, _) => "The best routes cover too much ground to be counted.",
        (Few(0 | 1), false) => "This is the only best route.",
        (Few(2), false) => "There is one other best route.",
        (Few(count), false) => &format!("There are {} other best routes.", count - 1),
        (Many(_), false) => "There are over a million other best routes.",
        (Few(0 | 1), true) => {
            "Every best route goes through the same areas, though the cells within them may differ."
        }
        (Few(2), true) => "There is one other best route, counting only those through different areas.",
        (Few(count), true) => &format!(
            "There are {} other best routes, counting only those through different areas.",
            count - 1
        ),
        (Many(_), true) => {
            "There are over a million other best routes, counting only those through different areas."
        }
    };
    sentence.to_owned()
}

/// Returns the question that the view [`ReviewView::WhyPar`] answers.
pub(super) fn why_par(round: &RoundItem) -> String {
    round.par().map_or("Why is that par?".to_owned(), |par| format!("Why is par {par}?"))
}

/// Returns the sentence that explains the cells that are shown as reachable for `score`.
pub(super) fn reachable_cells(round: &RoundItem, score: Cost) -> String {
    let par = round.par().unwrap_or(0);
    let cost = round.format_cost(score.min(par));
    match round.level().gems() {
        _ if score < par => format!("This is everywhere that the hero can be after {cost}."),
        [] => format!("It takes {cost} to reach the flag."),
        _ => format!("It takes {cost} to reach the flag with every gem."),
    }
}

/// Returns the label that says which of a series of `count` views is shown, such as "Mistake 1 of 3".
pub(super) fn view_counter(view: ReviewView, number: usize, count: usize) -> String {
    match view {
        ReviewView::OtherBestRoute(_) => format!("Route {number} of {count}"),
        ReviewView::WhyPar(_) => format!("Idea {number} of {count}"),
        _ => format!("Mistake {number} of {count}"),
    }
}

/// Returns the label that `command` has in the review, which depends on the result and on what is shown.
pub(super) fn command_label(command: Command, view: ReviewView, round: &RoundItem) -> String {
    match command {
        Command::Reveal if !matches!(view, ReviewView::Result | ReviewView::FirstMistake) => {
            "Your result".to_owned()
        }
        Command::WhyPar if matches!(view, ReviewView::WhyPar(_)) => "Back to the review".to_owned(),
        Command::WhyPar => why_par(round),
        Command::NextMove => "Other best routes".to_owned(),
        Command::Retry if round.is_at_par() => "Play again".to_owned(),
        Command::EditCopy if round.is_from_editor() => "Edit".to_owned(),
        _ => command.label().to_owned(),
    }
}

/// Returns the label of [`Command::NextLevel`]. `has_next` says whether another level follows in the library.
pub(super) fn next_label(source: &LevelSource, milestone: Option<&ShowMilestone>, has_next: bool) -> String {
    match milestone {
        _ if *source == LevelSource::Endless => "Next puzzle",
        _ if matches!(source, LevelSource::Practice(_)) => "Go on practising",
        Some(milestone) if milestone.is_ending => "Raise the flag",
        Some(_) => "Finish the chapter",
        None if has_next => "Next level",
        None => "Done",
    }
    .to_owned()
}
