//! Handles the commands that choose what the review shows, and advances its animations.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{PlaybackClock, ReviewState, ReviewStateItem, ReviewView, RouteRevealed, StarAnimation};
use super::wording;
use crate::game::board::AnimateMoves;
use crate::game::input::{Command, MoreDialog, ReviewCommand};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, Storage, frame_seconds};
use crate::game::round::{Round, RoundItem};

/// The longest time that a playback (an animation of routes, or of the reachable cells) takes. A long route
/// is played faster so that it fits.
const MAX_PLAYBACK_SECONDS: f64 = 8.0;
/// The lowest speed of a playback, in points of score a second.
const MIN_MOVES_PER_SECOND: f64 = 1.6;
const STAR_ANIMATION_SECONDS: f32 = 0.9;
const CLOCK_AT_START: PlaybackClock = PlaybackClock { score: 0.0, is_running: true };

pub(super) fn plugin(app: &mut App) {
    let animations = (advance_clock, animate_stars);
    app.add_observer(handle_review_command).add_observer(show_view).add_observer(seek_playback);
    app.add_systems(PreUpdate, animations.in_set(Phase::Act).run_if(in_state(Screen::Review)));
}

/// Makes the review show this view.
#[derive(Event)]
pub(super) struct ShowView(pub ReviewView);

/// Pauses the playback at this score.
#[derive(Event)]
pub(super) struct SeekPlayback(pub f64);

fn show_view(show: On<ShowView>, review: Single<ReviewState>, round: Single<Round>, mut commands: Commands) {
    let mut review = commands.entity(review.entity);
    review.insert(show.0).remove::<PlaybackClock>();
    review.insert_if(CLOCK_AT_START, || matches!(show.0, ReviewView::WhyPar(_)));
    // Stop any animation of the figures, which belongs to the previous view.
    commands.trigger(AnimateMoves::nothing(round.entity));
}

fn seek_playback(seek: On<SeekPlayback>, mut clock: Single<&mut PlaybackClock>) {
    **clock = PlaybackClock { score: seek.0, is_running: false };
}

/// Carries out a command. A command that does not apply to what is shown does nothing.
fn handle_review_command(
    command: On<ReviewCommand>,
    review: Single<ReviewState>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    match *command {
        ReviewCommand::More => _ = commands.spawn(more_menu(&review, &round)),
        ReviewCommand::Reveal if round.is_at_par() || review.has_given_up() => {}
        ReviewCommand::Reveal => {
            if !round.is_playtest() {
                storage.record_route_seen(round.fingerprint);
            }
            commands.entity(review.entity).insert(RouteRevealed);
            commands.trigger(ShowView(ReviewView::FirstMistake));
        }
        // The other commands would show the best route before the player has asked for it.
        _ if !review.is_revealed => {}
        ReviewCommand::WatchRoutes => match review.clock {
            _ if review.route_split(&round).is_none() => {}
            Some(_) => _ = commands.entity(review.entity).remove::<PlaybackClock>(),
            None => _ = commands.entity(review.entity).insert(CLOCK_AT_START),
        },
        ReviewCommand::WhyPar => match review.view {
            ReviewView::WhyPar(_) => commands.trigger(ShowView(ReviewView::FirstMistake)),
            _ => commands.trigger(ShowView(ReviewView::WhyPar(0))),
        },
        // Next and Previous wrap around at the ends of the list of views.
        ReviewCommand::NextMove | ReviewCommand::PreviousMove => {
            let (series, current) = (review.series(), review.view.index());
            let target = if *command == ReviewCommand::NextMove {
                series.iter().find(|view| view.index() > current).or(series.first())
            } else {
                series.iter().rfind(|view| view.index() < current).or(series.last())
            };
            let Some(&view) = target else { return };
            commands.trigger(ShowView(view));
        }
    }
}

fn more_menu(review: &ReviewStateItem, round: &RoundItem) -> MoreDialog {
    use Command::{EditCopy, Help, OpenLab, Retry, Settings, Share, WhyPar};
    let why_par = (review.is_revealed && !review.has_given_up()).then_some(WhyPar);
    MoreDialog::new("More", why_par.into_iter().chain([Retry, Share, EditCopy, OpenLab, Help, Settings]))
        .with_label(WhyPar, &wording::why_par(round))
        .with_label(Retry, &wording::command_label(Retry, review, round))
        .with_label(EditCopy, &wording::command_label(EditCopy, review, round))
}

/// Moves a running playback on by one frame, and stops it at its end.
fn advance_clock(review: Single<ReviewState>, round: Single<Round>, time: Res<Time>, mut commands: Commands) {
    let Some(clock) = review.clock.filter(|clock| clock.is_running) else { return };
    let Some(end) = review.playback_end(&round) else { return };
    let speed = (end / MAX_PLAYBACK_SECONDS).max(MIN_MOVES_PER_SECOND);
    let score = (clock.score + speed * f64::from(frame_seconds(&time))).min(end);
    let advanced = PlaybackClock { score, is_running: score < end };
    commands.entity(review.entity).entry::<PlaybackClock>().and_modify(move |mut clock| *clock = advanced);
    commands.write_message(RequestRedraw);
}

fn animate_stars(
    mut animation: Single<&mut StarAnimation>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if animation.0 < 1.0 {
        let duration = STAR_ANIMATION_SECONDS * preferences.animation.duration_factor();
        animation.0 = (animation.0 + frame_seconds(&time) / duration).min(1.0);
        redraw.write(RequestRedraw);
    }
}
