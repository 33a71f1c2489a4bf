//! What the review shows on the board.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Debrief, Findings, View};
use crate::game::board::{Depth, GridCell, Overlay, Pose, RouteStyle, Scene, figure_at};
use crate::game::play::Session;
use crate::game::ui::{Contrast, Palette, Translucent};
use crate::puzzle::{Cost, Move};
use crate::solver::Hint;

/// How far each route is moved off the centre line, in cells, so that both can be seen.
const APART: f32 = 0.13;

/// How many moves are wholly made when the score is `clock`, and the piece at that moment.
/// Free steps share the time of the paid move that follows them.
fn replayed(route: &[Move], clock: f64, is_over: bool) -> (usize, Option<Pose>) {
    let (mut made, mut score) = (0, 0.0);
    for turn in route.split_inclusive(|step| step.cost > 0) {
        let cost = f64::from(turn[turn.len() - 1].cost);
        if !is_over && clock < score + cost {
            let done = ((clock - score) / cost) as f32;
            return (made + (done * turn.len() as f32) as usize, Pose::along(turn, done));
        }
        (made, score) = (made + turn.len(), score + cost);
    }
    (made, Pose::along(route, 1.0))
}

pub(super) fn show_pieces(
    debrief: Res<Debrief>,
    session: Res<Session>,
    board: Single<(Entity, &mut Scene)>,
    ghosts: Query<Entity, (With<Pose>, Without<GridCell>)>,
    mut commands: Commands,
) {
    let (level, route) = (session.attempt().level(), session.attempt().route());
    let (board, mut scene) = board.into_inner();
    let is_over = debrief.clock >= debrief.end(&session);
    ghosts.iter().for_each(|ghost| commands.entity(ghost).despawn());
    scene.set_if_neq(match (debrief.view, debrief.findings()) {
        (View::Move(index), _) if index < route.len() => Scene::at(level, route[index].from),
        (View::Replay, Some(findings)) => {
            let (made, own) = replayed(route, debrief.clock, is_over);
            let beside = |pose: Pose, shift: f32| Pose {
                at: pose.at + bevy_egui::egui::Vec2::splat(shift),
                scale: pose.scale * 0.78,
                ..pose
            };
            let tint = Palette::with(Contrast::Normal).best.lerp_to_gamma(Color32::WHITE, 0.35);
            if let Some(best) = replayed(&findings.review.closest, debrief.clock, is_over).1 {
                commands
                    .spawn((figure_at(Pose { tint, ..beside(best, -APART) }, Depth::Ghost), ChildOf(board)));
            }
            if let Some(own) = own {
                commands.spawn((figure_at(beside(own, APART), Depth::Figure), ChildOf(board)));
            }
            Scene::at(level, level.position_after(&route[..made])).without_hero()
        }
        _ => Scene::at(level, level.start()),
    });
}

pub(super) fn paint(overlay: &Overlay, debrief: &Debrief, session: &Session) {
    let (palette, route) = (overlay.palette, session.attempt().route());
    let (own, best) = (RouteStyle::player(palette), RouteStyle::best(palette));
    let Some(findings) = debrief.findings().filter(|_| debrief.view != View::Unspoiled) else {
        return overlay.route(route, own.numbered());
    };
    let closest = &findings.review.closest;
    match debrief.view {
        View::Unspoiled | View::Routes => {
            if let Some(challenge) = &session.challenge {
                overlay.route(challenge, sender_style(palette).shifted(-2.4 * APART));
            }
            if closest == route {
                return overlay.route(route, own.numbered());
            }
            overlay.route(closest, best.shifted(-APART));
            for (step, _) in route.iter().zip(&findings.review.losses).filter(|&(_, &loss)| loss > 0) {
                overlay.circle(step.to.cell, palette.player);
            }
            overlay.route(route, own.numbered().shifted(APART));
        }
        View::Move(index) if index < route.len() => {
            overlay.route(&route[..index], own.faded(0.35));
            if let Some(table) = session.table().filter(|_| findings.review.losses[index] > 0) {
                let hint = Hint::new(table, &route[..index]);
                overlay.route(&hint.route[hint.leg().len()..], best.faded(0.35).shifted(-APART));
                overlay.route(hint.leg(), best.shifted(-APART));
                hint.leg().last().into_iter().for_each(|better| overlay.ring(better.to.cell, palette.best));
                overlay.badge(
                    route[index].to.cell,
                    &format!("+{}", findings.review.losses[index]),
                    palette.player,
                );
            }
            overlay.route(&route[index..=index], own.shifted(APART));
        }
        View::Move(_) => {}
        View::Replay => {
            let is_over = debrief.clock >= debrief.end(session);
            overlay.route(&closest[..replayed(closest, debrief.clock, is_over).0], best.shifted(-APART));
            overlay.route(&route[..replayed(route, debrief.clock, is_over).0], own.shifted(APART));
        }
        View::WhyPar => paint_spread(overlay, findings, session, debrief.clock as Cost),
    }
}

pub(super) fn sender_style(palette: &Palette) -> RouteStyle {
    RouteStyle::player(palette).coloured(palette.magic).thin()
}

fn paint_spread(overlay: &Overlay, findings: &Findings, session: &Session, budget: Cost) {
    let (palette, level) = (overlay.palette, session.attempt().level());
    let arrival = |cell| findings.spread.best_within(cell, budget);
    overlay.tint(|cell| {
        arrival(cell).map(|found| {
            if found.cost == budget { palette.accent.opacity(0.65) } else { palette.best.opacity(0.3) }
        })
    });
    for (cell, found) in overlay.labellable_cells().filter_map(|cell| Some((cell, arrival(cell)?))) {
        overlay.number(cell, &found.cost.to_string());
        overlay.gem_count(cell, found.gems);
    }
    if Some(budget) == session.par() {
        overlay.ring(level.goal(), palette.player);
    }
}
