//! Spawning the level that is to be played.

use bevy::prelude::*;

use super::state::{
    AidTaken, CurrentAttempt, FromStore, Identity, Opened, Par, PreviousBest, SendersRoute, StoredTurns,
};
use super::table::work_out_table;
use super::turns::TakeTurn;
use crate::art::Land;
use crate::game::board::{BoardView, Scene};
use crate::game::landscape::Backdrop;
use crate::game::library::{Library, Playable, ShowPack, Source};
use crate::game::nav::{Screen, StartLevel};
use crate::game::platform::{Phase, Storage};
use crate::game::ui::Notice;
use crate::puzzle::{Attempt, Level};
use crate::store::{Aid, Best, Change, SavedAttempt};

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_state(Screen::Play).or_else(in_state(Screen::Review));
    app.add_observer(start).add_systems(Update, show_land.in_set(Phase::Show).run_if(is_shown));
}

fn start(
    start: On<StartLevel>,
    earlier: Query<Entity, With<CurrentAttempt>>,
    library: Library,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let StartLevel { playable, source, is_review } = start.event();
    let Playable { level, fingerprint, .. } = playable;
    for round in &earlier {
        commands.entity(round).despawn();
    }
    if let Some((pack, _)) = library.find(source) {
        commands.trigger(ShowPack(pack.place));
    } else if source.file().is_some() {
        commands.trigger(ShowPack(library.own_place()));
    }
    if !playable.notes().is_empty() {
        commands.trigger(Notice::toast(playable.notes().join(" ")));
    }

    let mut round = commands.spawn((
        Name::new("Level in play"),
        (Identity(fingerprint.clone()), source.clone(), CurrentAttempt(Attempt::new(level.clone()))),
        (Opened(playable.clone()), AidTaken(Aid::None), StoredTurns(0)),
        (BoardView, Scene::at(level, level.start()), library.land_of(source, level)),
        // A visit to the lab leaves the level as it is.
        DespawnWhen::<Screen>::new(|change| {
            !matches!(change.entered, Some(Screen::Play | Screen::Review | Screen::Lab))
        }),
    ));
    round.insert(work_out_table(playable.clone()));
    if let Some(par) = playable.par.or_else(|| library.par_of(fingerprint)) {
        round.insert(Par(par));
    }
    if let Some(route) = playable.challenge().and_then(|stops| level.replay_win(stops)) {
        round.insert(SendersRoute(route));
    }
    let best = storage.progress().best(level, fingerprint).filter(|_| *source != Source::Playtest);
    if let Some(best) = best {
        round.insert(PreviousBest(best.score));
    }
    if let Some(best) = best.filter(|_| *is_review) {
        let aid = if best.unaided { Aid::None } else { Aid::Helped };
        round.insert((CurrentAttempt(replayed(best, level)), AidTaken(aid), FromStore));
        return commands.set_state(Screen::Review);
    }
    if let Some(bookmark) = source.bookmark(level, playable.challenge()) {
        if let Some(saved) = storage.progress().attempt(fingerprint) {
            round.insert(resumed(saved, level));
        }
        storage.record(Change::Bookmark(bookmark));
    }
    // A level whose start is its goal is won before any move, and that has to be announced too.
    if level.is_won(level.start()) {
        commands.trigger(TakeTurn::RewindTo(0));
    }
    commands.set_state(Screen::Play);
}

fn show_land(land: Single<&Land, With<CurrentAttempt>>, mut backdrop: ResMut<Backdrop>) {
    backdrop.set_if_neq(Backdrop::Land(**land));
}

fn replayed(best: &Best, level: &Level) -> Attempt {
    let mut attempt = Attempt::new(level.clone());
    for step in best.replay(level).unwrap_or_default() {
        attempt.play(vec![step]);
    }
    attempt
}

fn resumed(saved: &SavedAttempt, level: &Level) -> impl Bundle {
    let attempt = saved.resume(level.clone());
    // If a stored turn was not legal, the next save writes them all afresh.
    let is_whole = attempt.history().0.len() == saved.turn_count();
    let stored = StoredTurns(if is_whole { saved.turn_count() } else { 0 });
    (CurrentAttempt(attempt), AidTaken(saved.aid()), stored)
}
