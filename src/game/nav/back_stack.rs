//! The stack of screens that decides where the Back command leads.
//!
//! The stack follows every change of [`Screen`] by itself. To go back, other modules only trigger [`GoBack`].

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPostUpdateSet};

use super::{Screen, StartLevel};
use crate::game::input::PageCommand;
use crate::game::library::Library;
use crate::game::platform::{BackSteps, Phase};

pub(super) fn plugin(app: &mut App) {
    // The game can start on another screen, from which Back must lead to the title screen too.
    let visits = vec![Visit { screen: Screen::Title, level: None }];
    app.insert_resource(BackStack { visits, latest_level: None })
        .add_observer(remember_started_level)
        .add_observer(go_back)
        .add_systems(PostUpdate, count_back_steps.after(EguiPostUpdateSet::EndPass))
        .add_observer(handle_page_command)
        .add_systems(Update, record_screen.before(Phase::Solve).run_if(state_changed::<Screen>));
}

/// Leaves the current screen for the one below it on the [`BackStack`].
#[derive(Event)]
pub struct GoBack;

/// The screens that lead from the title to the current screen, which is the last.
#[derive(Resource)]
pub struct BackStack {
    visits: Vec<Visit>,
    /// The level that was started last. It is the one that [`Screen::Play`] and [`Screen::Review`] show.
    latest_level: Option<StartLevel>,
}

/// One entry of the [`BackStack`].
struct Visit {
    screen: Screen,
    /// For Play and Review, the event that opens their level again.
    level: Option<StartLevel>,
}

impl BackStack {
    /// Returns the screen that Back leads to, or `None` on the title screen.
    pub fn previous_screen(&self) -> Option<Screen> {
        self.previous_visit().map(|visit| visit.screen)
    }

    fn previous_visit(&self) -> Option<&Visit> {
        self.visits.iter().nth_back(1)
    }

    fn position_of(&self, screen: Screen) -> Option<usize> {
        self.visits.iter().position(|visit| visit.screen == screen)
    }

    /// Makes `screen` the top of the stack.
    ///
    /// A screen with a [fixed parent](Self::fixed_parent) is put on that parent, which is entered first in
    /// the same way. Any other screen is put on the current one, unless it is on the stack already: then all
    /// above it is dropped.
    fn enter(&mut self, screen: Screen, is_chapter_shown: bool) {
        if let Some(parent) = self.fixed_parent(screen, is_chapter_shown) {
            self.enter(parent, is_chapter_shown);
        } else if let Some(position) = self.position_of(screen) {
            return self.visits.truncate(position + 1);
        }
        // The editor makes the replies out of date, so Back does not return to them or to a level that was
        // played from them.
        if screen == Screen::Editor
            && let Some(position) = self.position_of(Screen::Replies)
        {
            self.visits.truncate(position);
        }
        // These screens despawn what they show when they are left, so Back cannot return to them.
        let transient = [Screen::Lab, Screen::Milestone];
        self.visits.retain(|visit| !transient.contains(&visit.screen));
        let level = self.latest_level.clone().filter(|_| matches!(screen, Screen::Play | Screen::Review));
        self.visits.push(Visit { screen, level });
    }

    /// Returns the screen that is always below `screen` on the stack, no matter how `screen` was reached.
    ///
    /// Returns `None` if `screen` leads back to whichever screen opened it. `is_chapter_shown` says whether
    /// the pack that level select shows is a chapter of the campaign.
    fn fixed_parent(&self, screen: Screen, is_chapter_shown: bool) -> Option<Screen> {
        let leads_to_map = is_chapter_shown || self.position_of(Screen::Map).is_some();
        match screen {
            Screen::Title | Screen::Lab | Screen::Editor | Screen::Replies => None,
            Screen::Map | Screen::Endless | Screen::Calendar | Screen::History => Some(Screen::Title),
            Screen::LevelReplies => Some(Screen::Replies),
            Screen::Milestone => Some(Screen::Map),
            Screen::Levels if leads_to_map => Some(Screen::Map),
            Screen::Levels => Some(Screen::Title),
            Screen::Play | Screen::Review => {
                Some(Screen::parent_of_level(&self.latest_level.as_ref()?.source))
            }
        }
    }
}

fn remember_started_level(start: On<StartLevel>, mut stack: ResMut<BackStack>) {
    stack.latest_level = Some(start.event().clone());
}

/// Puts the screen that has just opened on the stack.
fn record_screen(screen: Res<State<Screen>>, library: Library, mut stack: ResMut<BackStack>) {
    let is_chapter_shown = library.shown_pack().is_some_and(|pack| pack.chapter.is_some());
    stack.enter(**screen, is_chapter_shown);
}

/// Counts one step for each screen below the current one, and one for an open dialog.
fn count_back_steps(
    stack: Res<BackStack>,
    mut context: Single<&mut EguiContext>,
    mut steps: ResMut<BackSteps>,
) {
    let has_dialog = context.get_mut().memory(|memory| memory.top_modal_layer().is_some());
    steps.set_if_neq(BackSteps(stack.visits.len() - 1 + usize::from(has_dialog)));
}

fn handle_page_command(command: On<PageCommand>, mut commands: Commands) {
    match *command {
        PageCommand::Back => commands.trigger(GoBack),
    }
}

fn go_back(_: On<GoBack>, stack: Res<BackStack>, screen: Res<State<Screen>>, mut commands: Commands) {
    let Some(previous) = stack.previous_visit() else { return };
    match &previous.level {
        // The level has to be started again, because it was despawned when its screen was left. Only the
        // solver lab keeps it.
        Some(level) if *screen != Screen::Lab => {
            commands.trigger(StartLevel { is_review: previous.screen == Screen::Review, ..level.clone() });
        }
        _ => commands.set_state(previous.screen),
    }
}
