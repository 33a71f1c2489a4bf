//! Chooses the position that the review's board shows, and moves the figures of a playback. A playback
//! animates two "ways" at once: a part of the player's route, and a best way to play that part.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::state::{ReviewState, ReviewView};
use crate::game::board::{BoardScene, DrawOrder, Pose, figure_bundle};
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::round::Round;
use crate::game::ui::{Contrast, Palette};
use crate::puzzle::{Figure, Move};

pub(super) fn plugin(app: &mut App) {
    let systems = (update_scene, update_playback_figures);
    app.add_systems(Update, systems.in_set(Phase::Show).run_if(in_state(Screen::Review)));
}

/// The scale of a figure that moves in a playback. It is below 1 so that two figures fit on one cell.
const PLAYBACK_FIGURE_SCALE: f32 = 0.78;
/// How much paler the figure on the best way is than that way's line, from 0 to 1.
const PALENESS: f32 = 0.35;
/// How far each of two ways is moved from the centres of the cells, in cells, so that both can be seen.
pub(super) const ROUTE_OFFSET_CELLS: f32 = 0.13;

/// Returns how many moves of `route` are finished when the playback clock shows `score`, and the pose of
/// `figure` at that moment.
///
/// Steps that cost nothing share the time of the next move that has a cost.
pub(super) fn playback_at(route: &[Move], figure: Figure, score: f64) -> (usize, Option<Pose>) {
    let (mut finished_moves, mut finished_cost) = (0, 0.0);
    for group in route.split_inclusive(|step| step.cost > 0) {
        let cost = f64::from(group[group.len() - 1].cost);
        if score < finished_cost + cost {
            let fraction = ((score - finished_cost) / cost) as f32;
            finished_moves += (fraction * group.len() as f32) as usize;
            return (finished_moves, Pose::along_route(group, figure, fraction));
        }
        finished_moves += group.len();
        finished_cost += cost;
    }
    (finished_moves, Pose::along_route(route, figure, 1.0))
}

/// A sprite that replaces one of the level's figures during a playback.
#[derive(Component, Clone, Copy, PartialEq)]
struct PlaybackFigure {
    figure: Figure,
    /// Whether it follows the best way. Otherwise it follows the player's way.
    is_best: bool,
}

fn update_scene(review: Single<ReviewState>, round: Single<(Round, &mut BoardScene)>) {
    let (round, mut scene) = round.into_inner();
    let (level, route, split) = (round.level(), round.attempt.route(), review.route_split(&round));
    let position = match (*review.view, &split, review.clock) {
        (_, Some(split), Some(clock)) => {
            let (finished_moves, _) = playback_at(split.player_moves, Figure::Hero, clock.score);
            level.position_after(&route[..split.before.len() + finished_moves])
        }
        (_, Some(split), None) => level.position_after(split.before),
        (ReviewView::Move(index), ..) => route[index].from,
        _ if let Some((_, [.., move_with_idea])) = review.shown_idea(&round) => move_with_idea.from,
        (ReviewView::WhyPar(_), ..) => level.start(),
        _ => round.attempt.position(),
    };
    let new_scene = BoardScene::from_position(level, position);
    // During a playback, the playback figures take the place of the board's own.
    let is_playback = split.is_some() && review.clock.is_some();
    scene.set_if_neq(if is_playback { new_scene.without_figures() } else { new_scene });
}

/// Spawns and moves the [`PlaybackFigure`]s while two ways are played back, and despawns them afterwards.
fn update_playback_figures(
    review: Single<ReviewState>,
    round: Single<Round>,
    mut sprites: Query<(Entity, &PlaybackFigure, &mut Pose)>,
    mut commands: Commands,
) {
    let Some((split, clock)) = review.route_split(&round).zip(review.clock) else {
        for (entity, ..) in &sprites {
            commands.entity(entity).despawn();
        }
        return;
    };
    let blue = Palette::for_contrast(Contrast::Normal).best.lerp_to_gamma(Pose::UNTINTED, PALENESS);
    let start = round.level().position_after(split.before);
    for (is_best, moves, offset, tint, draw_order) in [
        (true, split.other_moves, -ROUTE_OFFSET_CELLS, blue, DrawOrder::Ghost),
        (false, split.player_moves, ROUTE_OFFSET_CELLS, Pose::UNTINTED, DrawOrder::Figure),
    ] {
        for figure in round.level().start().figures() {
            // A figure that moves in neither way is drawn only once, at its usual place and size.
            let is_still =
                split.other_moves.iter().chain(split.player_moves).all(|step| step.figure != figure);
            if is_still && is_best {
                continue;
            }
            let (offset, scale) = if is_still { (0.0, 1.0) } else { (offset, PLAYBACK_FIGURE_SCALE) };
            let pose = playback_at(moves, figure, clock.score).1.unwrap_or(Pose::at_position(figure, start));
            let pose = Pose { at: pose.at + vec2(offset, offset), scale: pose.scale * scale, tint, ..pose };
            let id = PlaybackFigure { figure, is_best };
            if let Some((.., mut old_pose)) = sprites.iter_mut().find(|(_, other, _)| **other == id) {
                old_pose.set_if_neq(pose);
            } else {
                let sprite = (Name::new("Playback figure"), id, figure_bundle(pose, draw_order));
                commands.spawn((sprite, ChildOf(round.entity), DespawnOnExit(Screen::Review)));
            }
        }
    }
}
