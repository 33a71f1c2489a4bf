//! Choosing what the review shows, and running its clocks.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{BestRouteRevealed, Debrief, DebriefItem, PlaybackClock, ReviewView, StarAnimation};
use crate::game::board::AnimateMoves;
use crate::game::input::{Command, MoreDialog, ReviewCommand};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, Storage, frame_seconds};
use crate::game::round::{Round, RoundItem};

/// A long route plays in this time.
const MAX_PLAYBACK_SECONDS: f64 = 8.0;
const MIN_MOVES_PER_SECOND: f64 = 1.6;
const STAR_ANIMATION_SECONDS: f32 = 0.9;
const CLOCK_AT_START: PlaybackClock = PlaybackClock { score: 0.0, is_running: true };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_review_command)
        .add_observer(change_view)
        .add_observer(|scrub: On<SeekPlayback>, mut clock: Single<&mut PlaybackClock>| {
            **clock = PlaybackClock { score: scrub.0, is_running: false }
        })
        .add_systems(
            PreUpdate,
            (advance_playback_clock, animate_stars).in_set(Phase::Act).run_if(in_state(Screen::Review)),
        );
}

#[derive(Event)]
pub(super) struct ChooseReviewView(pub ReviewView);

/// Stops the clock at this score.
#[derive(Event)]
pub(super) struct SeekPlayback(pub f64);

fn change_view(
    chosen: On<ChooseReviewView>,
    debrief: Single<Entity, With<ReviewView>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let is_why = matches!(chosen.0, ReviewView::WhyPar(_));
    commands.entity(*debrief).insert(chosen.0).remove::<PlaybackClock>().insert_if(CLOCK_AT_START, || is_why);
    commands.trigger(AnimateMoves::nothing(round.entity));
}

/// A command that is not on offer does nothing.
fn handle_review_command(
    command: On<ReviewCommand>,
    debrief: Single<Debrief>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let next = match (*command, *debrief.view) {
        (ReviewCommand::More, _) => {
            commands.spawn(more_menu(&debrief, &round));
            None
        }
        (ReviewCommand::Reveal, _) if !round.is_at_par() => {
            if !round.is_playtest() {
                storage.record_route_seen(round.fingerprint);
            }
            commands.entity(debrief.entity).insert(BestRouteRevealed);
            Some(ReviewView::FirstMistake)
        }
        (ReviewCommand::Reveal, _) => None,
        _ if !debrief.is_revealed => None,
        (ReviewCommand::WatchRoutes, _) => {
            if debrief.parting(round.attempt.route()).is_some() {
                commands
                    .entity(debrief.entity)
                    .remove::<PlaybackClock>()
                    .insert_if(CLOCK_AT_START, || debrief.clock.is_none());
            }
            None
        }
        (ReviewCommand::WhyPar, ReviewView::WhyPar(_)) => Some(ReviewView::FirstMistake),
        (ReviewCommand::WhyPar, _) => Some(ReviewView::WhyPar(0)),
        (ReviewCommand::NextMove, now) => {
            let series = debrief.series();
            series
                .iter()
                .find(|&&view| index_in_series(view) > index_in_series(now))
                .or(series.first())
                .copied()
        }
        (ReviewCommand::PreviousMove, now) => {
            let series = debrief.series();
            series
                .iter()
                .rfind(|&&view| index_in_series(view) < index_in_series(now))
                .or(series.last())
                .copied()
        }
    };
    if let Some(next) = next {
        commands.trigger(ChooseReviewView(next));
    }
}

/// Within its series.
fn index_in_series(view: ReviewView) -> Option<usize> {
    match view {
        ReviewView::Move(place) | ReviewView::OtherBestRoute(place) | ReviewView::WhyPar(place) => {
            Some(place)
        }
        ReviewView::FinalPosition | ReviewView::FirstMistake => None,
    }
}

pub(super) fn why_label(round: &RoundItem) -> String {
    format!("Why is par {}?", round.par().unwrap_or(0))
}

fn more_menu(debrief: &DebriefItem, round: &RoundItem) -> MoreDialog {
    use Command::{EditCopy, Help, OpenLab, Retry, Settings, Share, WhyPar};
    let why = debrief.is_revealed.then_some(WhyPar);
    MoreDialog::new("More", why.into_iter().chain([Retry, Share, EditCopy, OpenLab, Help, Settings]))
        .with_label(WhyPar, &why_label(round))
        .with_label(Retry, if round.is_at_par() { "Play again" } else { Retry.label() })
        .with_label(EditCopy, if round.is_playtest() { "Edit" } else { EditCopy.label() })
}

fn advance_playback_clock(
    debrief: Single<Debrief>,
    round: Single<Round>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if let (Some(&PlaybackClock { score: now, is_running: true }), Some(end)) =
        (debrief.clock, debrief.end(&round))
    {
        let speed = (end / MAX_PLAYBACK_SECONDS).max(MIN_MOVES_PER_SECOND);
        let now = (now + speed * f64::from(frame_seconds(&time))).min(end);
        let run_on =
            move |mut clock: Mut<PlaybackClock>| *clock = PlaybackClock { score: now, is_running: now < end };
        commands.entity(debrief.entity).entry::<PlaybackClock>().and_modify(run_on);
        redraw.write(RequestRedraw);
    }
}

fn animate_stars(
    mut applause: Single<&mut StarAnimation>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if applause.0 < 1.0 {
        applause.0 = (applause.0
            + frame_seconds(&time) / (STAR_ANIMATION_SECONDS * preferences.animation.duration_factor()))
        .min(1.0);
        redraw.write(RequestRedraw);
    }
}
