//! Choosing what the review shows, and running its clock.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::debrief::{Clock, Debrief, View};
use crate::game::input::ReviewCommand;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage, frame_seconds};
use crate::game::round::Round;

/// A long route plays in this time.
const SECONDS_TO_PLAY: f64 = 8.0;
const FEWEST_MOVES_A_SECOND: f64 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_observer(|chosen: On<ChooseView>, mut view: Single<&mut View>| **view = chosen.0)
        .add_observer(|scrub: On<Scrub>, mut clock: Single<&mut Clock>| {
            **clock = Clock { now: scrub.0, is_running: false }
        })
        .add_systems(PreUpdate, run_clock.in_set(Phase::Act).run_if(in_state(Screen::Review)));
}

#[derive(Event)]
pub(super) struct ChooseView(pub View);

/// Stops the clock at this score.
#[derive(Event)]
pub(super) struct Scrub(pub f64);

/// A command whose button is not on the screen does nothing.
fn obey(
    command: On<ReviewCommand>,
    debrief: Single<Debrief>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let now = *debrief.view;
    let toggled = |view| if now == view { View::Routes } else { view };
    let notable = || debrief.notable_moves(round.attempt.route()).into_iter();
    let at_move = |index: Option<usize>| index.map_or(View::Routes, View::Move);
    let next = match (*command, now) {
        (ReviewCommand::Reveal, View::Unspoiled) => {
            if !round.is_playtest() {
                storage.note_route_seen(round.fingerprint);
            }
            View::Routes
        }
        (ReviewCommand::Reveal, _) | (_, View::Unspoiled) => return,
        (ReviewCommand::WatchRoutes, _) => toggled(View::Replay),
        (ReviewCommand::WhyPar, _) => toggled(View::WhyPar),
        (ReviewCommand::NextMove, View::Move(now)) => at_move(notable().find(|&index| index > now)),
        (ReviewCommand::PreviousMove, View::Move(now)) => at_move(notable().rfind(|&index| index < now)),
        (ReviewCommand::NextMove | ReviewCommand::PreviousMove, View::Routes) => {
            at_move(debrief.chosen_move().or(notable().next()))
        }
        (ReviewCommand::NextMove | ReviewCommand::PreviousMove, View::Replay | View::WhyPar) => return,
    };
    commands.entity(debrief.entity).insert((next, Clock { now: 0.0, is_running: true }));
}

fn run_clock(
    debrief: Single<Debrief>,
    round: Single<Round>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let has_something_to_play = match debrief.view {
        View::Replay => debrief.findings.is_some(),
        View::WhyPar => debrief.within_par.is_some(),
        View::Unspoiled | View::Routes | View::Move(_) => false,
    };
    if debrief.clock.is_running && has_something_to_play {
        let end = debrief.end(&round);
        let speed = (end / SECONDS_TO_PLAY).max(FEWEST_MOVES_A_SECOND);
        let now = (debrief.clock.now + speed * f64::from(frame_seconds(&time))).min(end);
        commands.entity(debrief.entity).insert(Clock { now, is_running: now < end });
        redraw.write(RequestRedraw);
    }
}
