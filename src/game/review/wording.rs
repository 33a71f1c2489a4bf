//! The review, in words.

use super::state::move_number;
use crate::game::round::RoundItem;
use crate::puzzle::{Level, Move, Piece, count_paid_moves, total_cost};
use crate::solver::analysis::RouteCount;
use crate::solver::{FigureRole, Fork, Idea, MistakeKind};
use crate::text::count_with_noun;

/// "Move 3", as the subject of a sentence.
pub(super) fn subject(route: &[Move], index: usize) -> String {
    let number = move_number(route, index);
    if route[index].cost == 0 {
        format!("A free step before move {number}")
    } else {
        format!("Move {number}")
    }
}

pub(super) fn what_went_wrong(fork: &Fork, route: &[Move]) -> String {
    let cells = |count| if count == 1 { "one cell".to_owned() } else { count_with_noun(count, "cell") };
    let fault = match fork.mistake {
        MistakeKind::Loop => "began a trip that led back here".to_owned(),
        MistakeKind::NeedlessShrine(piece) => format!("stopped on the shrine, and made you a {piece}"),
        MistakeKind::NeedlessLever => "pulled a lever that was better left alone".to_owned(),
        MistakeKind::NeedlessMud => "headed into the mud, where going round was cheaper".to_owned(),
        MistakeKind::TooFar(by) => format!("slid {} too far", cells(by)),
        MistakeKind::TooShort(by) => format!("stopped {} short", cells(by)),
        MistakeKind::TooEarly => "came too early".to_owned(),
        MistakeKind::WrongFigure(FigureRole::Hero) => "was better spent on the hero".to_owned(),
        MistakeKind::WrongFigure(FigureRole::Companion)
            if FigureRole::of(route[fork.player_moves.start].figure) == FigureRole::Companion =>
        {
            "was better spent on another companion".to_owned()
        }
        MistakeKind::WrongFigure(FigureRole::Companion) => "was better spent on a companion".to_owned(),
        MistakeKind::WrongDirection { taken, better } => format!("went {taken}, where {better} was better"),
        MistakeKind::NeedlessJump => "jumped where a walk was free".to_owned(),
        MistakeKind::WrongJump => "jumped to the wrong place".to_owned(),
        MistakeKind::MissedJump => "walked where a jump was needed".to_owned(),
    };
    format!("{} {fault}.", subject(route, fork.player_moves.start))
}

pub(super) fn what_it_cost(fork: &Fork, round: &RoundItem) -> String {
    let route = round.attempt.route();
    let (own, best) =
        (round.amount(total_cost(&route[fork.player_moves.clone()])), total_cost(&fork.better_moves));
    match fork.mistake {
        MistakeKind::Loop => format!("It took {own}."),
        _ if fork.player_moves.end == route.len() => {
            format!("From here you took {own} to finish. The best takes {best}.")
        }
        _ if count_paid_moves(&fork.better_moves) == 0 => format!("Your way took {own}. The best is free."),
        _ => format!("Your way took {own} to where the two meet. The best takes {best}."),
    }
}

/// An idea that the better way carries out, and the player's route never does.
pub(super) fn missed_idea(ideas: &[Idea], fork: &Fork, round: &RoundItem) -> Option<Idea> {
    let is_in = |idea: &Idea, route| idea.first_use_in(route, round.level()).is_some();
    ideas.iter().copied().find(|idea| is_in(idea, &fork.better_moves) && !is_in(idea, round.attempt.route()))
}

/// Routes are counted by the areas that they pass through, within which a Wizard walks for free.
pub(super) fn other_routes(count: RouteCount, level: &Level) -> String {
    let others = match count {
        RouteCount::Uncounted => return "The best routes cover too much ground to be counted.".to_owned(),
        RouteCount::Many(_) => "are over a million other best routes".to_owned(),
        RouteCount::Few(2) => "is one other best route".to_owned(),
        RouteCount::Few(count) => format!("are {} other best routes", count.saturating_sub(1)),
    };
    match (count.number() > Some(1), level.pieces().contains(&Piece::Wizard)) {
        (false, false) => "This is the only best route.".to_owned(),
        (true, false) => format!("There {others}."),
        (false, true) => {
            "Every best route goes through the same areas, though the cells within them may differ."
                .to_owned()
        }
        (true, true) => format!("There {others}, counting only those through different areas."),
    }
}
