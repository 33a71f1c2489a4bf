//! Draws the review screen: the board, and beside it a panel with the stars, the details and the buttons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::details::details_ui;
use super::leaving::{MilestoneReached, continue_command};
use super::state::{ReviewState, ReviewStateItem, ReviewView};
use super::{marks, wording};
use crate::game::board::BoardPainter;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::platform::DateAndSeeds;
use crate::game::round::{LevelHeader, RatingBeforeWin, Round, RoundItem, footer_ui};
use crate::game::ui::{Button, Palette, TextStyleExt, UiLayer, gap, radius, text};
use crate::game::ui::{animated_stars_ui, column_with_buttons_ui, is_window_short};
use crate::puzzle::Stars;

/// The size of a star while the final position is shown. The other views need the space, so theirs are
/// smaller.
const LARGE_STAR_SIZE: f32 = 66.0;
/// How many rows of buttons there are at the bottom of the panel.
const BUTTON_ROWS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let screen_ui = review_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Review));
    app.add_systems(EguiPrimaryContextPass, screen_ui);
}

fn review_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    review: Single<ReviewState>,
    round: Single<(Round, Option<&RatingBeforeWin>, Option<&MilestoneReached>)>,
    header: LevelHeader,
    dates: Res<DateAndSeeds>,
) {
    let (round, rating, milestone) = &*round;
    let (rating, milestone) = (rating.map(|rating| rating.0), milestone.map(|milestone| &milestone.0));
    let remarks = wording::remarks(round, rating, header.storage.progress(), dates.today());
    let has_next = header.library.next_level(round.source).is_some();
    let next_label = wording::next_label(round.source, milestone, has_next);
    gui.screen(|ui, actions| {
        let layout = header.header_ui(ui, round);
        ui.painter().rect_filled(layout.side_column, radius::DIALOG, Palette::of(ui.ctx()).panel);
        let top_ui = |ui: &mut Ui| {
            headline_ui(ui, &review, round, &remarks);
            ui.spacing_mut().item_spacing.y = if is_window_short(ui) { gap::NARROW } else { gap::WIDE };
            if review.is_revealed || review.has_given_up() {
                details_ui(ui, actions, &review, round);
            } else {
                ui.label(wording::invitation(header.is_route_secret(round)).dim());
            }
        };
        let bottom_ui = |ui: &mut Ui| buttons_ui(ui, actions, &review, round, &next_label);
        column_with_buttons_ui(ui, layout.side_column.shrink(gap::COLUMN), BUTTON_ROWS, top_ui, bottom_ui);
        footer_ui(ui, actions, layout.footer, round.source, &[]);
        let Some(overlay) = boards.board_ui(round.entity, ui, layout.board) else { return };
        marks::paint_marks(&overlay, &review, round);
        boards.paint_bursts(round.entity, &overlay);
    });
}

/// Draws the stars and the score, once the search for par has ended. `remarks`, the sentences under the
/// score, are shown only while the board shows the final position.
fn headline_ui(ui: &mut Ui, review: &ReviewStateItem, round: &RoundItem, remarks: &str) {
    let Some(par) = round.par_distance().filter(|_| !round.is_waiting_for_par()) else { return };
    let stars = par.exact().map_or(0, |par| Stars::earned(round.attempt.score(), par).count());
    let is_final_position = *review.view == ReviewView::FinalPosition;
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = gap::TIGHT;
        let star_size = if is_final_position { LARGE_STAR_SIZE } else { Button::default_height(ui) };
        ui.add_space(if is_final_position { star_size / 2.0 } else { 0.0 });
        animated_stars_ui(ui, star_size, stars, review.star_animation.0);
        let text_size = if is_window_short(ui) { text::HEADLINE } else { text::LEVEL_NAME };
        ui.label(wording::headline(round, par).title(text_size));
        if is_final_position {
            ui.label(remarks.body());
        }
    });
    ui.add_space(if is_final_position { gap::SECTION } else { 0.0 });
}

/// Draws the three most useful buttons, with the most likely choice first, and then the More button.
///
/// `next` is the label for [`Command::NextLevel`].
fn buttons_ui(ui: &mut Ui, actions: &UiActions, review: &ReviewStateItem, round: &RoundItem, next: &str) {
    use Command::{More, NextLevel, NextMove, Retry, RetryFromMove, Reveal, Share, WatchRoutes, WhyPar};
    let (go_on, has_split) = (continue_command(round.source), review.route_split(round).is_some());
    let offers_other_routes = !matches!(review.view, ReviewView::WhyPar(_))
        && review.findings().is_some_and(|findings| !findings.other_best_routes.is_empty());
    let commands = match (round.is_at_par(), review.move_to_retry()) {
        _ if review.has_given_up() => [go_on, Retry, Share],
        (true, _) if has_split => [go_on, WatchRoutes, WhyPar],
        (true, _) if offers_other_routes => [go_on, NextMove, WhyPar],
        (true, _) => [go_on, Retry, WhyPar],
        (false, Some(_)) if has_split => [RetryFromMove, WatchRoutes, go_on],
        (false, Some(_)) => [RetryFromMove, WhyPar, go_on],
        (false, None) => [Retry, Reveal, go_on],
    };
    let [first, second, third] = commands.map(|command| match command {
        NextLevel => actions.button(command).label(next),
        _ => actions.button(command).label(wording::command_label(command, review, round)),
    });
    for button in [first.primary().default_focus(), second, third, actions.button(More)] {
        button.show(ui);
    }
}
