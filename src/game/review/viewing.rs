//! Choosing what the review shows, and running its clocks.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::debrief::{Applause, Clock, Debrief, DebriefItem, Revealed, View};
use crate::game::board::Animate;
use crate::game::input::{Command, More, ReviewCommand};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, Storage, frame_seconds};
use crate::game::round::{Round, RoundItem};

/// A long route plays in this time.
const SECONDS_TO_PLAY: f64 = 8.0;
const FEWEST_MOVES_A_SECOND: f64 = 1.6;
const SECONDS_OF_APPLAUSE: f32 = 0.9;
const FROM_THE_TOP: Clock = Clock { now: 0.0, is_running: true };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_observer(change_view)
        .add_observer(|scrub: On<Scrub>, mut clock: Single<&mut Clock>| {
            **clock = Clock { now: scrub.0, is_running: false }
        })
        .add_systems(PreUpdate, (run_clock, applaud).in_set(Phase::Act).run_if(in_state(Screen::Review)));
}

#[derive(Event)]
pub(super) struct ChooseView(pub View);

/// Stops the clock at this score.
#[derive(Event)]
pub(super) struct Scrub(pub f64);

fn change_view(
    chosen: On<ChooseView>,
    debrief: Single<Entity, With<View>>,
    round: Single<Round>,
    mut commands: Commands,
) {
    let is_why = matches!(chosen.0, View::Why(_));
    commands.entity(*debrief).insert(chosen.0).remove::<Clock>().insert_if(FROM_THE_TOP, || is_why);
    commands.trigger(Animate::nothing(round.entity));
}

/// A command that is not on offer does nothing.
fn obey(
    command: On<ReviewCommand>,
    debrief: Single<Debrief>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let next = match (*command, *debrief.view) {
        (ReviewCommand::More, _) => {
            commands.spawn(more(&debrief, &round));
            None
        }
        (ReviewCommand::Reveal, _) if !round.is_at_par() => {
            if !round.is_playtest() {
                storage.note_route_seen(round.fingerprint);
            }
            commands.entity(debrief.entity).insert(Revealed);
            Some(View::Comparing)
        }
        (ReviewCommand::Reveal, _) => None,
        _ if !debrief.is_revealed => None,
        (ReviewCommand::WatchRoutes, _) => {
            if debrief.parting(round.attempt.route()).is_some() {
                commands
                    .entity(debrief.entity)
                    .remove::<Clock>()
                    .insert_if(FROM_THE_TOP, || debrief.clock.is_none());
            }
            None
        }
        (ReviewCommand::WhyPar, View::Why(_)) => Some(View::Comparing),
        (ReviewCommand::WhyPar, _) => Some(View::Why(0)),
        (ReviewCommand::NextMove, now) => {
            let series = debrief.series();
            series.iter().find(|&&view| place(view) > place(now)).or(series.first()).copied()
        }
        (ReviewCommand::PreviousMove, now) => {
            let series = debrief.series();
            series.iter().rfind(|&&view| place(view) < place(now)).or(series.last()).copied()
        }
    };
    if let Some(next) = next {
        commands.trigger(ChooseView(next));
    }
}

/// Within its series.
fn place(view: View) -> Option<usize> {
    match view {
        View::Move(place) | View::Other(place) | View::Why(place) => Some(place),
        View::Ending | View::Comparing => None,
    }
}

pub(super) fn why_label(round: &RoundItem) -> String {
    format!("Why is par {}?", round.par().unwrap_or(0))
}

fn more(debrief: &DebriefItem, round: &RoundItem) -> More {
    use Command::{EditCopy, Help, OpenLab, Retry, Settings, Share, WhyPar};
    let why = debrief.is_revealed.then_some(WhyPar);
    More::new("More", why.into_iter().chain([Retry, Share, EditCopy, OpenLab, Help, Settings]))
        .calling(WhyPar, &why_label(round))
        .calling(Retry, if round.is_at_par() { "Play again" } else { Retry.label() })
        .calling(EditCopy, if round.is_playtest() { "Edit" } else { EditCopy.label() })
}

fn run_clock(
    debrief: Single<Debrief>,
    round: Single<Round>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if let (Some(&Clock { now, is_running: true }), Some(end)) = (debrief.clock, debrief.end(&round)) {
        let speed = (end / SECONDS_TO_PLAY).max(FEWEST_MOVES_A_SECOND);
        let now = (now + speed * f64::from(frame_seconds(&time))).min(end);
        let run_on = move |mut clock: Mut<Clock>| *clock = Clock { now, is_running: now < end };
        commands.entity(debrief.entity).entry::<Clock>().and_modify(run_on);
        redraw.write(RequestRedraw);
    }
}

fn applaud(
    mut applause: Single<&mut Applause>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if applause.0 < 1.0 {
        applause.0 = (applause.0
            + frame_seconds(&time) / (SECONDS_OF_APPLAUSE * preferences.animation.stretch()))
        .min(1.0);
        redraw.write(RequestRedraw);
    }
}
