//! The position that the review's board shows, and the figures that replay a fork.

use bevy::prelude::*;
use bevy_egui::egui;

use super::debrief::{Debrief, Parting, View};
use crate::game::board::{Depth, Pose, Scene, figure_at};
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::round::Round;
use crate::game::ui::{Contrast, Palette};
use crate::puzzle::{Figure, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_position, move_replayers).in_set(Phase::Show).run_if(in_state(Screen::Review)),
    );
}

/// Two figures have to fit on one cell.
const SHRINK: f32 = 0.78;
/// How much paler than the best route its figure is.
const PALLOR: f32 = 0.35;

/// How far each route is moved off the centre line, in cells, so that both can be seen.
pub(super) const APART: f32 = 0.13;

/// How many moves are wholly made when the score is `clock`, and `figure` at that moment.
/// Free steps share the time of the paid move that follows them.
pub(super) fn replayed(route: &[Move], figure: Figure, clock: f64) -> (usize, Option<Pose>) {
    let (mut made, mut score) = (0, 0.0);
    for turn in route.split_inclusive(|step| step.cost > 0) {
        let cost = f64::from(turn[turn.len() - 1].cost);
        if clock < score + cost {
            let done = ((clock - score) / cost) as f32;
            return (made + (done * turn.len() as f32) as usize, Pose::along(turn, figure, done));
        }
        made += turn.len();
        score += cost;
    }
    (made, Pose::along(route, figure, 1.0))
}

/// Whose route a figure follows.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Player,
    Best,
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Replayer(Side, Figure);

fn show_position(debrief: Single<Debrief>, round: Single<(Round, &mut Scene)>) {
    let (round, mut scene) = round.into_inner();
    let (level, route) = (round.level(), round.attempt.route());
    let shown = match (*debrief.view, debrief.parting(route), debrief.clock) {
        (_, Some(Parting { own, .. }), Some(clock)) => {
            let (made, _) = replayed(&route[own.clone()], Figure::Hero, clock.now);
            Scene::at(level, level.position_after(&route[..own.start + made])).without_actors()
        }
        (_, Some(parting), None) => Scene::at(level, level.position_after(&route[..parting.own.start])),
        (View::Move(index), ..) => Scene::at(level, route[index].from),
        (View::Why(_), ..) => {
            let moment = debrief.idea(&round).and_then(|(_, lead_up)| lead_up.last());
            Scene::at(level, moment.map_or(level.start(), |step| step.from))
        }
        (View::Ending | View::Comparing | View::Other(_), ..) => Scene::at(level, round.attempt.position()),
    };
    scene.set_if_neq(shown);
}

fn move_replayers(
    debrief: Single<Debrief>,
    round: Single<Round>,
    mut figures: Query<(Entity, &Replayer, &mut Pose)>,
    mut commands: Commands,
) {
    let route = round.attempt.route();
    let Some((parting, clock)) = debrief.parting(route).zip(debrief.clock) else {
        for (figure, ..) in &figures {
            commands.entity(figure).despawn();
        }
        return;
    };
    let blue = Palette::with(Contrast::Normal).best.lerp_to_gamma(Pose::UNTINTED, PALLOR);
    let outset = round.level().position_after(&route[..parting.own.start]);
    for (side, way, shift, tint, depth) in [
        (Side::Best, parting.other, -APART, blue, Depth::Ghost),
        (Side::Player, &route[parting.own.clone()], APART, Pose::UNTINTED, Depth::Figure),
    ] {
        for figure in round.level().start().figures() {
            let replayer = Replayer(side, figure);
            let moves_in = |way: &[Move]| way.iter().any(|step| step.figure == figure);
            let stands_by = !moves_in(parting.other) && !moves_in(&route[parting.own.clone()]);
            if stands_by && side == Side::Best {
                continue;
            }
            let (shift, shrink) = if stands_by { (0.0, 1.0) } else { (shift, SHRINK) };
            let pose = replayed(way, figure, clock.now).1.unwrap_or(Pose::of(figure, outset));
            let pose =
                Pose { at: pose.at + egui::Vec2::splat(shift), scale: pose.scale * shrink, tint, ..pose };
            if let Some((.., mut shown)) = figures.iter_mut().find(|(_, own, _)| **own == replayer) {
                shown.set_if_neq(pose);
            } else {
                let sprite = (Name::new("Replayer"), replayer, figure_at(pose, depth));
                commands.spawn((sprite, ChildOf(round.entity), DespawnOnExit(Screen::Review)));
            }
        }
    }
}
