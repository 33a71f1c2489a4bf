//! Draws the review with one board: the result of a win, or the explanation of par. Beside the board is a
//! panel with the stars, the details and the buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::controls::{ShowView, series_buttons_ui};
use super::leaving::{GoOnButton, play_from_here_button};
use super::state::{ReviewState, ReviewStateItem, ReviewView};
use super::why_par::{paint_reachable_cells, show_me_button_ui, why_par_ui};
use super::wording;
use crate::game::board::BoardPainter;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::platform::DateAndSeeds;
use crate::game::round::{LevelHeader, RatedWin, Round, RoundItem, footer_ui};
use crate::game::route_player::{RoutePlayer, route_strip_ui, split_off_strip};
use crate::game::ui::{Button, Palette, PhoneHeader, PhoneLayout, TextStyleExt, gap, height, radius, text};
use crate::game::ui::{animated_stars_ui, column_with_buttons_ui, is_phone, is_window_short, panel_frame};
use crate::puzzle::{Stars, total_cost};
use crate::wording::{CellReference, idea_sentence};

/// The size of a star in the result. The explanation of par needs the space, so its stars are smaller.
const LARGE_STAR_SIZE: f32 = 66.0;
/// How many rows of buttons there are at the bottom of the panel.
const BUTTON_ROWS: usize = 4;

/// Draws the screen. It runs only while the review's own entity, which is the second board, has no route.
pub(super) fn result_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    review: Single<ReviewState, Without<RoutePlayer>>,
    round: Single<(Round, &RoutePlayer, Option<&RatedWin>)>,
    header: LevelHeader,
    go_on_button: GoOnButton,
    dates: Res<DateAndSeeds>,
) {
    let (round, player, rating) = &*round;
    let remarks =
        wording::remarks(round, rating.map(|rating| rating.0), header.storage.progress(), dates.today());
    let (explains_par, shown_score) =
        (matches!(review.view, ReviewView::WhyPar(_)), total_cost(player.moves_so_far()));
    gui.screen(|ui, actions| {
        let top_ui = |ui: &mut Ui| {
            // A phone has room for the explanation only if that comes first.
            if explains_par && is_phone(ui.ctx()) {
                why_par_ui(ui, actions, &review, round, shown_score);
                return series_buttons_ui(ui, actions, &review);
            }
            headline_ui(ui, &review, round, &remarks);
            ui.spacing_mut().item_spacing.y = if is_window_short(ui) { gap::NARROW } else { gap::WIDE };
            if explains_par {
                series_buttons_ui(ui, actions, &review);
                why_par_ui(ui, actions, &review, round, shown_score);
            } else {
                details_ui(ui, actions, &review, round, header.is_route_secret(round));
            }
        };
        let buttons = main_buttons(actions, &review, round, &go_on_button);
        let area = if is_phone(ui.ctx()) {
            phone_panels_ui(ui, actions, &header, round, top_ui, buttons)
        } else {
            panels_ui(ui, actions, &header, round, top_ui, buttons)
        };
        let (board_area, strip) = split_off_strip(ui, area);
        route_strip_ui(ui, actions, strip, player, play_from_here_button(actions, round.entity, player));

        let Some(overlay) = boards.board_ui(round.entity, ui, board_area) else { return };
        if let Some(idea) = review.shown_idea(round) {
            overlay.paint_idea(idea);
        } else if explains_par {
            paint_reachable_cells(&overlay, &review, shown_score);
        }
        player.paint_arrows(&overlay);
        boards.paint_bursts(round.entity, &overlay);
    });
}

/// Draws the heading, the footer and the panel with `top_ui` and `buttons`. Returns the area for the board.
fn panels_ui(
    ui: &mut Ui,
    actions: &UiActions,
    header: &LevelHeader,
    round: &RoundItem,
    top_ui: impl FnOnce(&mut Ui),
    buttons: [Button; 3],
) -> Rect {
    let layout = header.header_ui(ui, round);
    ui.painter().rect_filled(layout.side_column, radius::DIALOG, Palette::of(ui.ctx()).panel);
    let bottom_ui = |ui: &mut Ui| {
        for button in buttons.into_iter().chain([actions.button(Command::More)]) {
            button.show(ui);
        }
    };
    column_with_buttons_ui(ui, layout.side_column.shrink(gap::COLUMN), BUTTON_ROWS, top_ui, bottom_ui);
    footer_ui(ui, actions, layout.footer, round.source, &[]);
    layout.board
}

/// Does what [`panels_ui`] does, on a phone.
pub(super) fn phone_panels_ui(
    ui: &mut Ui,
    actions: &UiActions,
    header: &LevelHeader,
    round: &RoundItem,
    top_ui: impl FnOnce(&mut Ui),
    buttons: [Button; 3],
) -> Rect {
    // A review has much to say, so the notes get their greatest height, whatever the board.
    let layout = PhoneLayout::new(ui, PhoneHeader::HEIGHT, 0.0);
    header.phone_header_ui(ui, actions, round, layout.header, actions.button(Command::More));
    let notes_ui = |ui: &mut Ui| {
        panel_frame(ui).inner_margin(gap::WIDE).show(ui, |ui| {
            ui.set_width(ui.available_width());
            top_ui(ui);
        });
    };
    layout.notes_and_buttons_ui(ui, notes_ui, buttons);
    layout.board
}

/// Draws what the result says under the score. `is_route_secret` says whether to warn before the review.
fn details_ui(
    ui: &mut Ui,
    actions: &UiActions,
    review: &ReviewStateItem,
    round: &RoundItem,
    is_route_secret: bool,
) {
    if !review.is_revealed && !review.has_given_up() {
        ui.label(wording::invitation(is_route_secret).dim());
        return;
    }
    let Some(findings) = review.findings() else {
        ui.label(wording::without_findings(review).dim());
        return;
    };
    if let Some(idea) = review.shown_idea(round) {
        ui.label(wording::FOUND_IDEA.caption());
        ui.label(idea_sentence(idea, round.level(), CellReference::ByMark).body().size(text::DETAIL));
        show_me_button_ui(ui, actions, ReviewView::WhyPar(0));
    }
    if round.is_at_par() {
        ui.label(wording::other_route_count(findings.best_route_count, round.level()).dim());
    }
    if round.senders_route.is_some() {
        let button = Button::new(wording::SHOW_SENDERS_ROUTE).height(height::CHOICE);
        button.on_click(|| actions.send(ShowView(ReviewView::SendersRoute))).show(ui);
    }
}

/// Draws the stars and the score, once the search for par has ended. `remarks`, the sentences under the
/// score, are left out while par is explained.
fn headline_ui(ui: &mut Ui, review: &ReviewStateItem, round: &RoundItem, remarks: &str) {
    let Some(par) = round.par_distance().filter(|_| !round.is_waiting_for_par()) else { return };
    let stars = par.exact().map_or(0, |par| Stars::earned(round.attempt.score(), par).count());
    let is_result = !matches!(review.view, ReviewView::WhyPar(_));
    let has_room = is_result && !is_phone(ui.ctx());
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = gap::TIGHT;
        let star_size = if has_room { LARGE_STAR_SIZE } else { Button::default_height(ui) };
        ui.add_space(if has_room { star_size / 2.0 } else { 0.0 });
        animated_stars_ui(ui, star_size, stars, review.star_animation.0);
        let text_size =
            if is_window_short(ui) || is_phone(ui.ctx()) { text::HEADLINE } else { text::LEVEL_NAME };
        ui.label(wording::headline(round, par).title(text_size));
        if is_result {
            ui.label(remarks.body());
        }
    });
    ui.add_space(if has_room { gap::SECTION } else { 0.0 });
}

/// Returns the three most useful buttons, with the most likely choice first.
fn main_buttons<'a>(
    actions: &'a UiActions,
    review: &ReviewStateItem,
    round: &RoundItem,
    go_on_button: &GoOnButton,
) -> [Button<'a>; 3] {
    use Command::{NextMove, Retry, Reveal, Share, WhyPar};
    let button =
        |command| actions.button(command).label(wording::command_label(command, *review.view, round));
    let go_on = go_on_button.button(actions, round);
    let has_other_routes = !matches!(review.view, ReviewView::WhyPar(_))
        && review.findings().is_some_and(|findings| !findings.other_best_routes.is_empty());
    let [first, second, third] = match round.is_at_par() {
        _ if review.has_given_up() => [go_on, button(Retry), button(Share)],
        true if has_other_routes => [go_on, button(NextMove), button(WhyPar)],
        true => [go_on, button(Retry), button(WhyPar)],
        false if matches!(review.view, ReviewView::WhyPar(_)) => [button(Retry), button(WhyPar), go_on],
        false => [button(Retry), button(Reveal), go_on],
    };
    [first.primary().default_focus(), second, third]
}
