//! The result of a finished level, and the review that shows where par was lost.

mod marks;
mod panel;
mod strip;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::board::{BoardView, Scene};
use crate::game::editor::Workbench;
use crate::game::input::{Action, Command};
use crate::game::library::{Library, Open, Source, date};
use crate::game::nav::Screen;
use crate::game::platform::{Almanac, Clipboard, Pending, Phase, Storage, Workers, frame_seconds};
use crate::game::play::{Session, Start};
use crate::game::ui::{Layer, Notices};
use crate::puzzle::{Attempt, Cost, Move, Stars};
use crate::solver::{Review, Spread};
use crate::store::Change;

pub(super) fn plugin(app: &mut App) {
    let in_review = || in_state(Screen::Review);
    app.add_systems(OnEnter(Screen::Review), enter)
        .add_systems(Update, (steer, move_on).in_set(Phase::Act).run_if(in_review()))
        .add_systems(Update, study.in_set(Phase::Solve).run_if(in_review()))
        .add_systems(Update, (run_clock, marks::show_pieces).chain().in_set(Phase::Show).run_if(in_review()))
        .add_systems(EguiPrimaryContextPass, panel::show.in_set(Layer::Screen).run_if(in_review()));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum View {
    /// Only the player's own route, for one who wants to find par alone.
    Unspoiled,
    Routes,
    /// The position before this move of the player's, with a better one.
    Move(usize),
    /// Both routes played together. The clock is the score so far.
    Replay,
    /// What can be reached for the score on the clock.
    WhyPar,
}

#[derive(Resource)]
struct Debrief {
    view: View,
    clock: f64,
    is_running: bool,
    /// `None` until the cost-to-go table is there to start it from.
    findings: Option<Pending<Findings>>,
}

struct Findings {
    review: Review,
    spread: Spread,
}

impl Debrief {
    fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()?.get()
    }

    /// The move that "Retry from move N" would take back.
    fn chosen_move(&self) -> Option<usize> {
        match self.view {
            View::Unspoiled => None,
            View::Move(index) => Some(index),
            _ => self.findings()?.review.first_mistake(),
        }
    }

    /// Whether `command` has its button on the screen. Without one, its key does nothing either.
    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Reveal => self.view == View::Unspoiled,
            Command::WatchRoutes | Command::WhyPar => self.view != View::Unspoiled,
            Command::PreviousMove | Command::NextMove => matches!(self.view, View::Routes | View::Move(_)),
            Command::RetryFromMove => self.chosen_move().is_some(),
            _ => true,
        }
    }

    /// Where the clock stops.
    fn end(&self, session: &Session) -> f64 {
        f64::from(if self.view == View::WhyPar {
            session.par().unwrap_or(0)
        } else {
            session.attempt().score()
        })
    }

    fn toggle(&mut self, view: View) {
        (self.view, self.clock, self.is_running) =
            (if self.view == view { View::Routes } else { view }, 0.0, true);
    }

    /// The moves that are worth a place in the strip: all but free steps that lost nothing.
    fn notable_moves(&self, route: &[Move]) -> Vec<usize> {
        let lost = |index: usize| self.findings().is_some_and(|findings| findings.review.losses[index] > 0);
        (0..route.len()).filter(|&index| route[index].cost > 0 || lost(index)).collect()
    }
}

/// The command that leads on from a finished level.
fn onward(source: &Source) -> Command {
    match source {
        Source::Playtest => Command::KeepRoute,
        Source::Daily(_) => Command::CopyResult,
        Source::Campaign(_) | Source::File(_) | Source::Shared | Source::Endless(..) => Command::NextLevel,
    }
}

/// The number that the board shows on each move: the score once it is made. A free step takes
/// that of the paid move after it.
fn move_numbers(route: &[Move]) -> Vec<Cost> {
    let mut score = 0;
    let number = |step: &Move| {
        score += step.cost;
        score + Cost::from(step.cost == 0)
    };
    route.iter().map(number).collect()
}

fn enter(session: Res<Session>, storage: Res<Storage>, mut commands: Commands) {
    let is_known = session.is_from_store && storage.progress().has_seen_route(&session.fingerprint);
    let view = if is_known || session.is_at_par() { View::Routes } else { View::Unspoiled };
    commands.insert_resource(Debrief { view, clock: 0.0, is_running: false, findings: None });
    commands.spawn((
        BoardView,
        Scene::of_plan(session.attempt().level().blueprint()),
        DespawnOnExit(Screen::Review),
    ));
}

fn study(mut debrief: ResMut<Debrief>, session: Res<Session>, workers: Res<Workers>) {
    if let (None, Some(table)) = (&debrief.findings, session.table().cloned()) {
        // A stored best on a large board is opened before its par is known.
        if session.is_at_par() {
            debrief.view = View::Routes;
        }
        let played = session.attempt().route().to_vec();
        debrief.findings = Some(workers.search(session.attempt().level(), move |level, cancel| Findings {
            review: Review::new(&table, &played, cancel),
            spread: Spread::new(level, table.par().unwrap_or(0), cancel),
        }));
    }
}

fn run_clock(
    mut debrief: ResMut<Debrief>,
    session: Res<Session>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if debrief.is_running && matches!(debrief.view, View::Replay | View::WhyPar) {
        let end = debrief.end(&session);
        let per_second = (end / 8.0).max(1.8);
        debrief.clock = (debrief.clock + per_second * f64::from(frame_seconds(&time))).min(end);
        debrief.is_running = debrief.clock < end;
        redraw.write(RequestRedraw);
    }
}

/// The commands that choose what is shown, and those that go back into the level.
fn steer(
    mut actions: MessageReader<Action>,
    mut debrief: ResMut<Debrief>,
    mut session: ResMut<Session>,
    mut storage: ResMut<Storage>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for command in actions.read().filter_map(Action::command) {
        if !debrief.offers(command) {
            continue;
        }
        let keep = match command {
            Command::Retry => Some(0),
            Command::RetryFromMove => debrief.chosen_move(),
            _ => None,
        };
        if let Some(keep) = keep {
            retry(&mut session, keep, &mut storage);
            return screen.set(Screen::Play);
        }
        match command {
            Command::Reveal => {
                debrief.view = View::Routes;
                if session.source != Source::Playtest {
                    storage.note_route_seen(&session.fingerprint);
                }
            }
            Command::WatchRoutes => debrief.toggle(View::Replay),
            Command::WhyPar => debrief.toggle(View::WhyPar),
            Command::PreviousMove | Command::NextMove => {
                let notable = debrief.notable_moves(session.attempt().route());
                let next = match (debrief.view, command == Command::NextMove) {
                    (View::Move(now), true) => notable.into_iter().find(|&index| index > now),
                    (View::Move(now), false) => notable.into_iter().rfind(|&index| index < now),
                    _ => debrief.chosen_move().or(notable.first().copied()),
                };
                debrief.view = next.map_or(View::Routes, View::Move);
            }
            _ => {}
        }
    }
}

fn retry(session: &mut Session, keep: usize, storage: &mut Storage) {
    let (level, score) = (session.attempt().level().clone(), session.attempt().score());
    let kept = session.attempt().route()[..keep].to_vec();
    // Behind a stored best there may be an attempt under way. It stays one undo away.
    let under_way =
        storage.progress().attempt(&session.fingerprint).filter(|_| session.is_from_store).cloned();
    if let Some(bookmark) = session.source.bookmark(&level, None).filter(|_| session.is_from_store) {
        storage.record(Change::Bookmark(bookmark));
    }
    session.best = Some(session.best.map_or(score, |best| best.min(score)));
    session.is_aided = keep > 0 && session.is_aided || under_way.as_ref().is_some_and(|saved| saved.aided);
    session.is_guided &= session.is_aided;
    session.change(|attempt| {
        *attempt = under_way.map_or_else(|| Attempt::new(level.clone()), |saved| saved.resume(level.clone()));
        attempt.rewind_to(0);
        kept.into_iter().for_each(|step| attempt.play(vec![step]));
    });
}

/// The commands that take the result somewhere else.
#[expect(clippy::too_many_arguments, reason = "a system's parameters are its dependencies")]
fn move_on(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    library: Res<Library>,
    storage: Res<Storage>,
    almanac: Res<Almanac>,
    mut bench: ResMut<Workbench>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for command in
        actions.read().filter_map(Action::command).filter(|&command| command == onward(&session.source))
    {
        match (command, &session.source) {
            (Command::NextLevel, &Source::Endless(piece, challenge)) => {
                commands.trigger(Open::Endless(piece, challenge))
            }
            (Command::NextLevel, source) => match library.after(source).and_then(Start::of_entry) {
                Some(start) => commands.trigger(start),
                None => commands.set_state(source.home()),
            },
            (Command::KeepRoute, Source::Playtest) => {
                bench.keep_route(session.attempt().stops());
                commands.set_state(Screen::Editor);
            }
            (Command::CopyResult, _) => {
                clipboard.write(result_text(&session, almanac.today().streak(&storage.progress().daily)));
                notices.toast("Result copied. It gives nothing of the route away.");
            }
            _ => {}
        }
    }
}

/// A result to show others. It has no direction or cell in it.
fn result_text(session: &Session, streak: usize) -> String {
    let (score, par) = (session.attempt().score(), session.par().unwrap_or(0));
    let stars = Stars::earned(score, par).count();
    let standing = if score == par { "par".to_owned() } else { format!("{} over par", score - par) };
    let hints = if session.is_aided { "with help" } else { "no hints" };
    let line = format!("{}{} {standing}, {hints}", "★".repeat(stars), "☆".repeat(3 - stars));
    match session.source {
        Source::Daily(day) => format!("Castle on the Grid, daily {}\n{line}\nStreak: {streak}", date(day)),
        _ => format!(
            "Castle on the Grid, {}\n{line}",
            crate::text::printable(&session.attempt().level().blueprint().name, 80)
        ),
    }
}
