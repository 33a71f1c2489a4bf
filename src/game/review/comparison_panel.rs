//! Draws the review with two boards side by side: the player's way, and another way from the same position.
//!
//! Every part has a fixed place and size, so nothing moves when the player goes to the next mistake. All
//! sizes in this file are in points.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Label, Layout, Rect, TextWrapMode, Ui, UiBuilder};

use super::controls::series_buttons_ui;
use super::leaving::{GoOnButton, play_from_here_button};
use super::result_panel::phone_panels_ui;
use super::state::{ReviewState, ReviewStateItem, ReviewView};
use super::wording;
use crate::game::board::{BoardOverlay, BoardPainter};
use crate::game::input::{Command, Gui, UiActions};
use crate::game::round::{LevelHeader, Round, RoundItem, back_button};
use crate::game::route_player::{RoutePlayer, route_strip_ui, split_off_strip};
use crate::game::ui::{Button, MAX_SHOWN_NAME_CHARS, Palette, TextStyleExt, for_window_width};
use crate::game::ui::{
    for_phone, gap, is_phone, is_window_narrow, is_window_short, radius, screen_inside_margins,
    set_toast_area, text,
};
use crate::puzzle::{Size, total_cost};
use crate::solver::{Fork, MistakeKind};
use crate::text::printable;

/// The height of the row with the level's name and the score. A short window has no such row.
const HEADING_HEIGHT: f32 = 38.0;
/// The height of the explanation, in a narrow and in a wide window.
const EXPLANATION_HEIGHT: [f32; 2] = [92.0, 80.0];
/// The width of the part of the explanation that has Previous and Next, in a narrow and in a wide window.
const SERIES_WIDTH: [f32; 2] = [190.0, 230.0];
/// The height of the line above each board that says whose way it shows.
const CAPTION_HEIGHT: f32 = 30.0;

/// Draws the screen. It runs only while the review's own entity, which is the second board, has a route.
pub(super) fn comparison_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    review: Single<(ReviewState, &RoutePlayer)>,
    round: Single<(Round, &RoutePlayer)>,
    header: LevelHeader,
    go_on_button: GoOnButton,
) {
    let ((review, other_way), (round, own_way)) = (&*review, &*round);
    gui.screen(|ui, actions| {
        let buttons = FooterButtons::new(actions, review, round, &go_on_button);
        let is_phone = is_phone(ui.ctx());
        let [first_area, second_area] = if is_phone {
            let top_ui = |ui: &mut Ui| {
                sentences_ui(ui, review, round);
                series_buttons_ui(ui, actions, review);
            };
            let buttons = [buttons.result, buttons.retry, buttons.go_on];
            let area = phone_panels_ui(ui, actions, &header, round, top_ui, buttons);
            // One strip is enough to step through both ways, and there is no room for two.
            let (area, strip) = split_off_strip(ui, area);
            route_strip_ui(
                ui,
                actions,
                strip,
                other_way,
                play_from_here_button(actions, review.entity, other_way),
            );
            split_for_two_boards(area, round.level().size())
        } else {
            panels_ui(ui, actions, review, round, buttons)
        };

        let [own_caption, other_caption] = wording::board_captions(*review.view);
        for (board, player, caption, area) in [
            (round.entity, own_way, own_caption, first_area),
            (review.entity, other_way, other_caption, second_area),
        ] {
            let (caption_area, mut board_area) = area.split_top_bottom_at_y(area.top() + CAPTION_HEIGHT);
            caption_ui(ui, caption_area, caption, player, round);
            if !is_phone {
                let (above_strip, strip) = split_off_strip(ui, board_area);
                route_strip_ui(ui, actions, strip, player, play_from_here_button(actions, board, player));
                board_area = above_strip;
            }
            let Some(overlay) = boards.board_ui(board, ui, board_area) else { continue };
            if let Some(fork) = review.fork().filter(|_| board == review.entity) {
                paint_explanation(&overlay, fork, own_way);
            }
            player.paint_arrows(&overlay);
            boards.paint_bursts(board, &overlay);
        }
    });
}

/// Draws the heading, the explanation and the footer, and returns the areas of the two boards.
fn panels_ui(
    ui: &mut Ui,
    actions: &UiActions,
    review: &ReviewStateItem,
    round: &RoundItem,
    buttons: FooterButtons,
) -> [Rect; 2] {
    let screen = screen_inside_margins(ui);
    let heading_height = if is_window_short(ui) { 0.0 } else { HEADING_HEIGHT };
    let (heading, rest) = screen.split_top_bottom_at_y(screen.top() + heading_height);
    let (explanation, rest) =
        rest.split_top_bottom_at_y(rest.top() + for_window_width(ui, EXPLANATION_HEIGHT));
    let footer = rest.with_min_y(rest.bottom() - Button::default_height(ui));
    let (left, right) = rest.with_max_y(footer.top() - gap::LARGE).split_left_right_at_fraction(0.5);
    if !is_window_short(ui) {
        heading_ui(&mut child_ui(ui, "heading", heading), round);
    }
    set_toast_area(ui, explanation);
    buttons.show(&mut child_ui(ui, "footer", footer));
    explanation_ui(ui, actions, explanation, review, round);
    [left.with_max_x(left.right() - gap::MEDIUM), right.with_min_x(right.left() + gap::MEDIUM)]
}

/// Halves `area` in the way that gives two boards of this `size` the larger cells.
fn split_for_two_boards(area: Rect, size: Size) -> [Rect; 2] {
    let cell_side = |half: Rect| {
        (half.width() / f32::from(size.cols())).min((half.height() - CAPTION_HEIGHT) / f32::from(size.rows()))
    };
    let (beside, above) = (area.split_left_right_at_fraction(0.5), area.split_top_bottom_at_fraction(0.5));
    if cell_side(beside.0) >= cell_side(above.0) { beside.into() } else { above.into() }
}

fn child_ui(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}

fn heading_ui(ui: &mut Ui, round: &RoundItem) {
    let name = printable(&round.level().blueprint().name, MAX_SHOWN_NAME_CHARS).title(text::LEVEL_NAME);
    let score = round.par_distance().map(|par| wording::headline(round, par)).unwrap_or_default();
    let sides = egui::Sides::new().shrink_left().truncate();
    sides.show(ui, |ui| ui.label(name), |ui| ui.label(score.title(text::HEADLINE)));
}

/// Draws the sentences that explain the difference between the two ways, and Previous and Next beside them.
fn explanation_ui(ui: &mut Ui, actions: &UiActions, rect: Rect, review: &ReviewStateItem, round: &RoundItem) {
    ui.painter().rect_filled(rect, radius::DIALOG, Palette::of(ui.ctx()).panel);
    let inner = rect.shrink2(egui::vec2(gap::SECTION, gap::WIDE));
    let (sentences, series) = inner.split_left_right_at_x(inner.right() - for_window_width(ui, SERIES_WIDTH));
    series_buttons_ui(&mut child_ui(ui, "series", series), actions, review);

    let sentences = sentences.with_max_x(sentences.right() - gap::LARGE);
    sentences_ui(&mut child_ui(ui, "sentences", sentences), review, round);
}

fn sentences_ui(ui: &mut Ui, review: &ReviewStateItem, round: &RoundItem) {
    let [first_size, second_size] =
        for_window_width(ui, [[text::DETAIL, text::NOTE], [text::HEADING, text::BODY]]);
    ui.spacing_mut().item_spacing.y = gap::LINE;
    let [first, second] = wording::explain_comparison(review, round);
    ui.label(first.bold(first_size));
    ui.label(second.body().size(second_size));
}

/// Draws the name of a board's way, and what that way costs.
fn caption_ui(ui: &mut Ui, rect: Rect, name: &str, player: &RoutePlayer, round: &RoundItem) {
    let caption = match player.moves() {
        [] => name.to_owned(),
        moves => {
            format!("{name}:{}{} from here", for_phone(ui, "\n", " "), round.format_cost(total_cost(moves)))
        }
    };
    let layout = Layout::centered_and_justified(egui::Direction::TopDown).with_cross_align(Align::Center);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
    let label = Label::new(caption.bold(for_phone(ui, text::SMALL, text::LEAD)));
    ui.add(label.wrap_mode(for_phone(ui, TextWrapMode::Extend, TextWrapMode::Truncate)));
}

/// Marks the cell that the explanation of `fork` speaks of.
fn paint_explanation(overlay: &BoardOverlay, fork: &Fork, own_way: &RoutePlayer) {
    match (fork.mistake, own_way.moves().first()) {
        (MistakeKind::LeftUsefulCell(_), Some(mistake)) => overlay.paint_marked_cell(mistake.origin()),
        _ => overlay.paint_subgoal(fork.subgoal),
    }
}

/// The buttons under the boards.
struct FooterButtons<'a> {
    back: Button<'a>,
    result: Button<'a>,
    why_par: Button<'a>,
    retry: Button<'a>,
    go_on: Button<'a>,
    more: Button<'a>,
}

impl<'a> FooterButtons<'a> {
    fn new(
        actions: &'a UiActions,
        review: &ReviewStateItem,
        round: &RoundItem,
        go_on_button: &GoOnButton,
    ) -> Self {
        let button =
            |command| actions.button(command).label(wording::command_label(command, *review.view, round));
        let is_over_par = matches!(review.view, ReviewView::Mistake(_));
        let [retry, go_on] = [button(Command::Retry), go_on_button.button(actions, round)];
        let [retry, go_on] = if is_over_par {
            [retry.primary().default_focus(), go_on]
        } else {
            [retry, go_on.primary().default_focus()]
        };
        let [result, why_par, more] = [Command::Reveal, Command::WhyPar, Command::More].map(button);
        Self { back: back_button(actions, round.source), result, why_par, retry, go_on, more }
    }

    fn show(self, ui: &mut Ui) {
        let buttons = [self.back, self.result, self.why_par, self.retry, self.go_on, self.more];
        let has_room_for_keys = !is_window_narrow(ui);
        ui.columns(buttons.len(), |columns| {
            for (ui, button) in columns.iter_mut().zip(buttons) {
                if has_room_for_keys { button } else { button.key("") }.show(ui);
            }
        });
    }
}
