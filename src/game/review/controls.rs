//! The commands and buttons that choose what the review shows, and the animation of its stars.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Ui;

use super::state::{ReviewState, ReviewStateItem, ReviewView, RouteRevealed, StarAnimation};
use super::wording;
use crate::game::input::{Command, MoreDialog, ReviewCommand, UiActions};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, Storage, frame_seconds};
use crate::game::round::{Round, RoundItem};
use crate::game::ui::{TextStyleExt, gap, height, is_phone};

const STAR_ANIMATION_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_review_command).add_observer(show_view);
    app.add_systems(PreUpdate, animate_stars.in_set(Phase::Act).run_if(in_state(Screen::Review)));
}

/// Makes the review show this view from its beginning.
#[derive(Event)]
pub(super) struct ShowView(pub ReviewView);

fn show_view(show: On<ShowView>, mut view: Single<&mut ReviewView>) {
    **view = show.0;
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
        // The command that opens a comparison also closes it.
        ReviewCommand::Reveal if review.comparison(&round).is_some() => {
            commands.trigger(ShowView(ReviewView::Result))
        }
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
        ReviewCommand::WhyPar => match review.view {
            ReviewView::WhyPar(_) => commands.trigger(ShowView(ReviewView::FirstMistake)),
            _ => commands.trigger(ShowView(ReviewView::WhyPar(0))),
        },
        // These two go through the series, and wrap around at its ends. They do not step through moves, but
        // their names are stored in settings files.
        ReviewCommand::NextMove | ReviewCommand::PreviousMove => {
            let mut series = review.series();
            if *command == ReviewCommand::PreviousMove {
                series.reverse();
            }
            let mut later_views = series.iter().skip_while(|&view| view != review.view).skip(1);
            if let Some(&view) = later_views.next().or(series.first()) {
                commands.trigger(ShowView(view));
            }
        }
    }
}

/// Draws a counter such as "Mistake 1 of 3" with Previous and Next under it, if the view is part of a series.
pub(super) fn series_buttons_ui(ui: &mut Ui, actions: &UiActions, review: &ReviewStateItem) {
    let series = review.series();
    let Some(index) = series.iter().position(|view| view == review.view) else { return };
    if series.len() == 1 && is_phone(ui.ctx()) {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = [gap::GROUP; 2].into();
        ui.label(wording::view_counter(*review.view, index + 1, series.len()).dim());
        ui.columns(2, |columns| {
            for (ui, (command, label)) in
                columns.iter_mut().zip([(Command::PreviousMove, "Previous"), (Command::NextMove, "Next")])
            {
                let button = actions.button(command).label(label).key("").enabled(series.len() > 1);
                button.height(height::COMPACT).show(ui).on_hover_text(actions.tooltip(command));
            }
        });
    });
}

fn more_menu(review: &ReviewStateItem, round: &RoundItem) -> MoreDialog {
    use Command::{EditCopy, Help, OpenLab, Retry, Settings, Share, WhyPar};
    let why_par = (review.is_revealed && !review.has_given_up()).then_some(WhyPar);
    MoreDialog::new("More", why_par.into_iter().chain([Retry, Share, EditCopy, OpenLab, Help, Settings]))
        .with_label(WhyPar, &wording::why_par(round))
        .with_label(Retry, &wording::command_label(Retry, *review.view, round))
        .with_label(EditCopy, &wording::command_label(EditCopy, *review.view, round))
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
