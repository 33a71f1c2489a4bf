//! All the words of the result and the review.
//!
//! Sentences and labels are written out whole, not built from fragments. Only numbers, counts, directions and
//! the names of moves, pieces and ideas are filled in.
//!
//! A "mistake" is a move that raised the best score that was still possible, and its "loss" is by how much. A
//! [`Fork`] is the part of the player's route that begins with a mistake, with a better way to play it. An
//! [`Idea`] is a tactic that every best route uses. The "sender" is the person who shared the level.

use super::state::{ReviewStateItem, ReviewView, move_number};
use crate::game::input::Command;
use crate::game::library::{LevelSource, format_date};
use crate::game::nav::{SPOILER_WARNING, ShowMilestone};
use crate::game::round::RoundItem;
use crate::generator::{Day, Rating};
use crate::puzzle::{Cost, Level, Move, Piece, Stars, count_paid_moves, total_cost};
use crate::solver::analysis::RouteCount;
use crate::solver::{Distance, FigureRole, Fork, Idea, MistakeKind};
use crate::store::Progress;
use crate::text::{count_with_noun, to_sentence};
use crate::wording::{CellReference, cost_without_idea, distance_in_brief, idea_claim};

// What is shown while a search is running.
pub(super) const WAITING_FOR_FORK: &str = "Looking for a better way…";
pub(super) const WAITING_FOR_REASON: &str = "Working it out…";

// The names of the lines in the legend of each view.
pub(super) const FORK_LEGEND: [&str; 3] = ["You", "Best", "Both"];
pub(super) const OTHER_ROUTE_LEGEND: [&str; 2] = ["Yours", "This one"];
pub(super) const SENDER_LEGEND: [&str; 1] = ["The sender's route"];

/// The note for a fork that is too long to be drawn whole.
pub(super) const FORK_IS_CUT_SHORT: &str = "Only the first moves are drawn.";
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
    match review.comparison_job.map(|job| (job.progress() * 100.0).round() as u8) {
        _ if review.has_given_up() => "This route is too hard to compare with the best.".to_owned(),
        Some(percent @ 1..) => format!("Comparing your route with the best… {percent} %"),
        Some(0) | None => "Comparing your route with the best…".to_owned(),
    }
}

/// Returns the sentences under the headline.
///
/// They compare the score with par, with the player's best and with the sender's score, and give the number
/// of days in a row with a solved daily puzzle, or the player's rating in endless mode. `rating` is the
/// rating before this win, if the win changed it.
pub(super) fn remarks(round: &RoundItem, rating: Option<Rating>, progress: &Progress, today: Day) -> String {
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
    remarks.extend(rating.map(|before| format!("\nRating {before} → {}.", progress.endless.rating)));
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

/// Returns the name of the move at `index`, such as "Move 3", for use as the subject of a sentence.
fn move_name(route: &[Move], index: usize) -> String {
    match route[index].cost {
        0 => format!("A free step before move {}", move_number(route, index)),
        _ => format!("Move {}", move_number(route, index)),
    }
}

/// Returns the sentence for a move that was not a mistake.
pub(super) fn lost_nothing(route: &[Move], index: usize) -> String {
    format!("{} lost nothing.", move_name(route, index))
}

/// Returns what a screen reader says for the numbered button of a move.
pub(super) fn move_chip(number: usize, loss: Cost) -> String {
    format!("Move {number} lost {loss}")
}

/// Returns the sentence that says what was wrong with the player's first move at `fork`.
pub(super) fn mistake(fork: &Fork, route: &[Move]) -> String {
    use MistakeKind::*;
    let name = move_name(route, fork.player_moves.start);
    let moved_companion = FigureRole::of(route[fork.player_moves.start].figure) == FigureRole::Companion;
    match fork.mistake {
        Loop => format!("{name} began a trip that led back here."),
        NeedlessShrine(piece) => format!("{name} stopped on the shrine, and made you a {piece}."),
        NeedlessLever => format!("{name} pulled a lever that was better left alone."),
        NeedlessMud => format!("{name} headed into the mud, where going round was cheaper."),
        TooFar(1) => format!("{name} slid one cell too far."),
        TooFar(cells) => format!("{name} slid {cells} cells too far."),
        TooShort(1) => format!("{name} stopped one cell short."),
        TooShort(cells) => format!("{name} stopped {cells} cells short."),
        TooEarly => format!("{name} came too early."),
        WrongFigure(FigureRole::Hero) => format!("{name} was better spent on the hero."),
        WrongFigure(_) if moved_companion => format!("{name} was better spent on another companion."),
        WrongFigure(FigureRole::Companion) => format!("{name} was better spent on a companion."),
        WrongDirection { taken, better } => format!("{name} went {taken}, where {better} was better."),
        NeedlessJump => format!("{name} jumped where a walk was free."),
        WrongJump => format!("{name} jumped to the wrong place."),
        MissedJump => format!("{name} walked where a jump was needed."),
    }
}

/// Returns the sentences that compare the cost of the player's way at `fork` with the cost of the better way.
pub(super) fn cost_of_mistake(fork: &Fork, round: &RoundItem) -> String {
    let route = round.attempt.route();
    let cost = round.format_cost(total_cost(&route[fork.player_moves.clone()]));
    let (best, ends_level) = (total_cost(&fork.better_moves), fork.player_moves.end == route.len());
    match fork.mistake {
        MistakeKind::Loop => format!("It took {cost}."),
        _ if ends_level => format!("From here you took {cost} to finish. The best takes {best}."),
        _ if best == 0 => format!("Your way took {cost}. The best is free."),
        _ => format!("Your way took {cost} to where the two meet. The best takes {best}."),
    }
}

/// Returns the sentence for an idea that the player's route used.
pub(super) fn found_idea(idea: Idea, level: &Level) -> String {
    format!("You found the idea: {}.", idea_claim(idea, level, CellReference::ByMark))
}

/// Returns the sentence for an idea that the player's route did not use.
pub(super) fn missed_idea(idea: Idea, level: &Level) -> String {
    format!("The idea you missed: {}.", idea_claim(idea, level, CellReference::ByMark))
}

/// Returns the sentence that says where another best route differs, after the `shared` first moves.
pub(super) fn other_route_start(shared: &[Move]) -> String {
    format!("This one leaves yours at move {}.", count_paid_moves(shared) + 1)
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

/// Returns an idea as a reason for par: what has to happen, and what a route costs without it.
pub(super) fn reason_for_par(idea: Idea, level: &Level) -> (String, String) {
    let claim = to_sentence(&idea_claim(idea, level, CellReference::ByMark));
    (claim, format!("{} The board shows the moment in a best route.", cost_without_idea(idea)))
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

/// Returns the label that says which of a series of `count` views is shown, such as "Fork 1 of 3".
pub(super) fn view_counter(view: ReviewView, number: usize, count: usize) -> String {
    match view {
        ReviewView::OtherBestRoute(_) => format!("Route {number} of {count}"),
        ReviewView::WhyPar(_) => format!("Reason {number} of {count}"),
        _ => format!("Fork {number} of {count}"),
    }
}

/// Returns the label that `command` has in the review, which depends on the result and on what is shown.
pub(super) fn command_label(command: Command, review: &ReviewStateItem, round: &RoundItem) -> String {
    match command {
        Command::WatchRoutes if review.clock.is_some() => "Stop watching".to_owned(),
        Command::WatchRoutes => "Watch both ways".to_owned(),
        Command::WhyPar if matches!(review.view, ReviewView::WhyPar(_)) => "Back to your route".to_owned(),
        Command::WhyPar => why_par(round),
        Command::NextMove => "Other best routes".to_owned(),
        Command::Retry if round.is_at_par() => "Play again".to_owned(),
        Command::RetryFromMove if let Some(index) = review.move_to_retry() => {
            format!("Retry from move {}", move_number(round.attempt.route(), index))
        }
        Command::EditCopy if round.is_playtest() => "Edit".to_owned(),
        _ => command.label().to_owned(),
    }
}

/// Returns the label of [`Command::NextLevel`]. `has_next` says whether another level follows in the library.
pub(super) fn next_label(source: &LevelSource, milestone: Option<&ShowMilestone>, has_next: bool) -> String {
    match milestone {
        _ if *source == LevelSource::Endless => "Next puzzle",
        Some(milestone) if milestone.is_ending => "Raise the flag",
        Some(_) => "Finish the chapter",
        None if has_next => "Next level",
        None => "Done",
    }
    .to_owned()
}
