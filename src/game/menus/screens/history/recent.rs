//! The list of recent puzzles, each with its result and with buttons to replay, review and share it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Sense, Ui, Vec2};
use serde::{Deserialize, Serialize};

use crate::art::Land;
use crate::format::share;
use crate::game::board::paint_thumbnail;
use crate::game::input::UiActions;
use crate::game::library::{LevelSource, PlayableLevel, format_date};
use crate::game::nav::{Screen, StartLevel};
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Storage};
use crate::game::ui::{
    Button, CopyShareCode, Palette, TextStyleExt, button_row_ui, gap, height, is_phone, is_upright, text,
};
use crate::store::{Outcome, Progress, PuzzleOrigin, PuzzleResult, RatingChange};
use crate::text::short_name;

/// The side of the picture of a level, which is also the height of a row. All sizes are in points.
const PICTURE_SIDE: f32 = 64.0;
const BUTTON_WIDTH: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::History), read_recent_levels).add_observer(share_level);
}

/// A request to decode the levels of these results.
#[derive(Serialize, Deserialize)]
struct ReadRecentLevels(Vec<PuzzleResult>);

/// The recent results with their levels, newest first.
#[derive(Component, Serialize, Deserialize)]
pub struct RecentLevels(Vec<(PuzzleResult, PlayableLevel)>);

impl JobRequest for ReadRecentLevels {
    type Output = RecentLevels;

    fn run(self, _: &JobContext) -> RecentLevels {
        let with_level = |result: PuzzleResult| {
            let level = result.read_level()?;
            Some((result, PlayableLevel::new(level)))
        };
        RecentLevels(self.0.into_iter().rev().filter_map(with_level).collect())
    }
}

fn read_recent_levels(storage: Res<Storage>, mut commands: Commands) {
    let job =
        Job::new(JobPriority::Foreground, ReadRecentLevels(storage.progress().history.results().to_vec()));
    commands.spawn((Name::new("Recent levels"), job, DespawnOnExit(Screen::History)));
}

/// Copies the share code of this level, with the player's best route as the score to beat.
#[derive(Event)]
struct ShareLevel(PlayableLevel);

fn share_level(event: On<ShareLevel>, storage: Res<Storage>, mut commands: Commands) {
    let PlayableLevel { level, fingerprint, .. } = &event.0;
    let route = storage.progress().best(level, fingerprint).map(|best| best.stops());
    let code = share::encode_level(level, route.as_deref());
    commands.trigger(CopyShareCode::played_level(code, route.is_some()));
}

impl RecentLevels {
    /// Shows a row for each result.
    pub fn ui(&self, ui: &mut Ui, actions: &UiActions, progress: &Progress) {
        if self.0.is_empty() {
            ui.label("Each level that you finish for the first time is listed here.".dim());
        }
        for (result, playable) in &self.0 {
            let size = egui::vec2(ui.available_width(), PICTURE_SIDE);
            let result_ui =
                |ui: &mut Ui| result_ui(ui, result, playable, progress.history.is_practised(&result.level));
            let buttons = buttons(actions, playable, progress);
            if is_phone(ui.ctx()) && is_upright(ui) {
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), result_ui);
                button_row_ui(ui, buttons);
                ui.add_space(gap::GROUP);
                continue;
            }
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = gap::GROUP;
                for button in buttons.into_iter().rev() {
                    button.width(BUTTON_WIDTH).height(height::LINK).show(ui);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), result_ui);
            });
        }
    }
}

/// Shows the level's picture and name, where it came from, and its result.
fn result_ui(ui: &mut Ui, result: &PuzzleResult, playable: &PlayableLevel, is_practised: bool) {
    let (palette, level) = (Palette::of(ui.ctx()), &playable.level);
    let (picture, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
    if ui.is_rect_visible(picture) {
        paint_thumbnail(ui.painter(), picture, level.blueprint(), Land::for_level(level));
    }
    ui.add_space(gap::GROUP);
    let colour = if result.outcome == Outcome::Par { palette.accent } else { palette.text };
    let mut details = format!("{} · {}", origin_name(&result.origin), format_date(result.day));
    if let Some(RatingChange { before, after, .. }) = result.rating {
        details += &format!(" · rating {before} → {after}");
    }
    let outcome = outcome_text(result.outcome) + if is_practised { " · practised since ✓" } else { "" };
    let lines = [
        short_name(&level.blueprint().name).bold(text::BODY),
        outcome.body().size(text::DETAIL).color(colour),
        details.dim().size(text::SMALL),
    ];
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = gap::LINE;
        for line in lines {
            ui.add(egui::Label::new(line).truncate());
        }
    });
}

/// Returns the buttons of a row. Only a level that has been won can be reviewed.
fn buttons<'a>(actions: &'a UiActions, playable: &'a PlayableLevel, progress: &Progress) -> [Button<'a>; 3] {
    let name = short_name(&playable.level.blueprint().name);
    let button = |label: &str| Button::new(label).accessible_label(format!("{label} {name}"));
    let start = move |is_review| {
        actions.send(StartLevel { is_review, ..StartLevel::new(playable.clone(), LevelSource::History) })
    };
    [
        button("Replay").on_click(move || start(false)),
        button("Review").enabled(progress.has_best(&playable.fingerprint)).on_click(move || start(true)),
        button("Share").on_click(|| actions.send(ShareLevel(playable.clone()))),
    ]
}

fn origin_name(origin: &PuzzleOrigin) -> &'static str {
    match origin {
        PuzzleOrigin::Campaign => "Campaign",
        PuzzleOrigin::Endless => "Endless",
        PuzzleOrigin::Daily => "Daily puzzle",
        PuzzleOrigin::Practice(_) => "Practice",
        PuzzleOrigin::Other => "Shared level or file",
    }
}

fn outcome_text(outcome: Outcome) -> String {
    match outcome {
        Outcome::Par => "★★★ Par".to_owned(),
        Outcome::ParWithHelp => "Par, with help".to_owned(),
        Outcome::OverPar(cost) => format!("{cost} over par"),
        Outcome::Restarted => "Restarted".to_owned(),
        Outcome::Skipped => "Skipped".to_owned(),
    }
}
