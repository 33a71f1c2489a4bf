//! The position that the review's board shows, and the figures that replay a fork.

use bevy::prelude::*;
use bevy_egui::egui;

use super::state::{Debrief, ReviewView, RouteSplit};
use crate::game::board::{BoardScene, DrawOrder, Pose, figure_bundle};
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::round::Round;
use crate::game::ui::{Contrast, Palette};
use crate::puzzle::{Figure, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_scene, update_replay_figures).in_set(Phase::Show).run_if(in_state(Screen::Review)),
    );
}

/// Two figures have to fit on one cell.
const REPLAY_FIGURE_SCALE: f32 = 0.78;
/// How much paler than the best route its figure is.
const BEST_FIGURE_PALENESS: f32 = 0.35;

/// How far each route is moved off the centre line, in cells, so that both can be seen.
pub(super) const ROUTE_OFFSET_CELLS: f32 = 0.13;

/// How many moves are wholly made when the score is `clock`, and `figure` at that moment.
/// Free steps share the time of the paid move that follows them.
pub(super) fn playback_at(route: &[Move], figure: Figure, clock: f64) -> (usize, Option<Pose>) {
    let (mut made, mut score) = (0, 0.0);
    for turn in route.split_inclusive(|step| step.cost > 0) {
        let cost = f64::from(turn[turn.len() - 1].cost);
        if clock < score + cost {
            let done = ((clock - score) / cost) as f32;
            return (made + (done * turn.len() as f32) as usize, Pose::along_route(turn, figure, done));
        }
        made += turn.len();
        score += cost;
    }
    (made, Pose::along_route(route, figure, 1.0))
}

/// Whose route a figure follows.
#[derive(Clone, Copy, PartialEq)]
enum ReplayedRoute {
    Player,
    Best,
}

#[derive(Component, Clone, Copy, PartialEq)]
struct ReplayFigure(ReplayedRoute, Figure);

fn update_scene(debrief: Single<Debrief>, round: Single<(Round, &mut BoardScene)>) {
    let (round, mut scene) = round.into_inner();
    let (level, route) = (round.level(), round.attempt.route());
    let shown = match (*debrief.view, debrief.parting(route), debrief.clock) {
        (_, Some(RouteSplit { player_moves: own, .. }), Some(clock)) => {
            let (made, _) = playback_at(&route[own.clone()], Figure::Hero, clock.score);
            BoardScene::from_position(level, level.position_after(&route[..own.start + made]))
                .without_figures()
        }
        (_, Some(parting), None) => {
            BoardScene::from_position(level, level.position_after(&route[..parting.player_moves.start]))
        }
        (ReviewView::Move(index), ..) => BoardScene::from_position(level, route[index].from),
        (ReviewView::WhyPar(_), ..) => {
            let moment = debrief.idea(&round).and_then(|(_, lead_up)| lead_up.last());
            BoardScene::from_position(level, moment.map_or(level.start(), |step| step.from))
        }
        (ReviewView::FinalPosition | ReviewView::FirstMistake | ReviewView::OtherBestRoute(_), ..) => {
            BoardScene::from_position(level, round.attempt.position())
        }
    };
    scene.set_if_neq(shown);
}

fn update_replay_figures(
    debrief: Single<Debrief>,
    round: Single<Round>,
    mut figures: Query<(Entity, &ReplayFigure, &mut Pose)>,
    mut commands: Commands,
) {
    let route = round.attempt.route();
    let Some((parting, clock)) = debrief.parting(route).zip(debrief.clock) else {
        for (figure, ..) in &figures {
            commands.entity(figure).despawn();
        }
        return;
    };
    let blue =
        Palette::for_contrast(Contrast::Normal).best.lerp_to_gamma(Pose::UNTINTED, BEST_FIGURE_PALENESS);
    let outset = round.level().position_after(&route[..parting.player_moves.start]);
    for (side, way, shift, tint, depth) in [
        (ReplayedRoute::Best, parting.other_moves, -ROUTE_OFFSET_CELLS, blue, DrawOrder::Ghost),
        (
            ReplayedRoute::Player,
            &route[parting.player_moves.clone()],
            ROUTE_OFFSET_CELLS,
            Pose::UNTINTED,
            DrawOrder::Figure,
        ),
    ] {
        for figure in round.level().start().figures() {
            let replayer = ReplayFigure(side, figure);
            let moves_in = |way: &[Move]| way.iter().any(|step| step.figure == figure);
            let stands_by = !moves_in(parting.other_moves) && !moves_in(&route[parting.player_moves.clone()]);
            if stands_by && side == ReplayedRoute::Best {
                continue;
            }
            let (shift, shrink) = if stands_by { (0.0, 1.0) } else { (shift, REPLAY_FIGURE_SCALE) };
            let pose = playback_at(way, figure, clock.score).1.unwrap_or(Pose::at_position(figure, outset));
            let pose =
                Pose { at: pose.at + egui::Vec2::splat(shift), scale: pose.scale * shrink, tint, ..pose };
            if let Some((.., mut shown)) = figures.iter_mut().find(|(_, own, _)| **own == replayer) {
                shown.set_if_neq(pose);
            } else {
                let sprite = (Name::new("Replayer"), replayer, figure_bundle(pose, depth));
                commands.spawn((sprite, ChildOf(round.entity), DespawnOnExit(Screen::Review)));
            }
        }
    }
}
