//! The screen of the replies to one level: the list of routes on the left, and on the right the board with
//! the selected route. All sizes are in points.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Label, Rect, Ui, UiBuilder, vec2};

use super::route_board::{PlayFromHere, RouteBoard, paint_group_marks};
use super::route_list::RouteList;
use super::selection::{LevelTab, Selection};
use super::state::{EditLevel, RepliesState};
use super::wording;
use crate::game::board::BoardPainter;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::route_player::{RoutePlayer, route_strip_ui, split_off_strip};
use crate::game::ui::{
    Button, Palette, TextStyleExt, UiLayer, focus_margin_ui, for_window_width, gap, height, page_ui, radius,
    text,
};
use crate::scoreboard::{LevelReplies, RouteKind};
use crate::text::{count_with_noun, short_name};

/// The width of the panel with the list, in a narrow window and in a wide window.
const PANEL_WIDTHS: [f32; 2] = [336.0, 400.0];
/// The height of the text above the board, in a narrow window and in a wide window.
const CAPTION_HEIGHTS: [f32; 2] = [76.0, 60.0];

pub(super) fn plugin(app: &mut App) {
    let system = level_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::LevelReplies));
    app.add_systems(EguiPrimaryContextPass, system);
}

fn level_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    state: Single<&RepliesState>,
    board: Single<(Entity, &RoutePlayer), With<RouteBoard>>,
) {
    let (board, player) = *board;
    let Some(level) = state.level() else { return };
    let list = RouteList { level, players: &state.scoreboard.players, selection: state.selection };
    let subtitle = format!("Replies to {}", short_name(&state.sources.pack.title));
    gui.screen(|ui, actions| {
        page_ui(ui, actions.button(Command::Back), &wording::level_title(level), &subtitle, |ui| {
            let area = ui.available_rect_before_wrap();
            let (left, right) = area.split_left_right_at_x(area.left() + for_window_width(ui, PANEL_WIDTHS));
            list_panel_ui(&mut panel_ui(ui, "list", left), actions, &list);

            let right = right.with_min_x(right.left() + gap::LARGE);
            let (caption, rest) =
                right.split_top_bottom_at_y(right.top() + for_window_width(ui, CAPTION_HEIGHTS));
            caption_ui(&mut panel_ui(ui, "caption", caption), level, state.selection);
            let (board_area, strip) = split_off_strip(ui, rest.with_min_y(rest.top() + gap::MEDIUM));
            let button = player.play_from_here_button(|| actions.send(PlayFromHere));
            route_strip_ui(ui, actions, strip, player, button);
            let Some(overlay) = boards.board_ui(board, ui, board_area) else { return };
            if let Some((group, _)) = state.selection.selected_group(level) {
                paint_group_marks(&overlay, &level.level, group, player);
            }
            player.paint_arrows(&overlay);
            boards.paint_bursts(board, &overlay);
        });
    });
}

/// Paints a panel on `rect`, and returns the `Ui` inside it.
fn panel_ui(ui: &mut Ui, id: &str, rect: Rect) -> Ui {
    ui.painter().rect_filled(rect, radius::PANEL, Palette::of(ui.ctx()).panel);
    let mut inner = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect.shrink(gap::MEDIUM)));
    inner.set_clip_rect(rect);
    inner
}

/// Shows the level's figures, the tabs, the list and the button that edits the level.
fn list_panel_ui(ui: &mut Ui, actions: &UiActions, list: &RouteList) {
    let (level, area) = (list.level, ui.max_rect());
    let footer = area.with_min_y(area.bottom() - height::COMPACT - 2.0 * gap::SMALL);
    let upper = &mut ui
        .new_child(UiBuilder::new().id_salt("upper").max_rect(area.with_max_y(footer.top() - gap::SMALL)));
    upper.spacing_mut().item_spacing = vec2(gap::SMALL, gap::SMALL);
    focus_margin_ui(upper, |ui| {
        ui.label(wording::par(level).bold(text::HEADLINE).color(Palette::of(ui.ctx()).accent));
        ui.label(wording::level_summary(level).body().size(text::DETAIL));
        ui.add_space(gap::SMALL);
        if let Some(mistake) = level.common_mistake {
            let players = count_with_noun(mistake.player_count, "player");
            let label = format!("First mistake: move {}", mistake.move_number);
            let show = || actions.send(Selection::of_group(RouteKind::First, mistake.group));
            Button::new(label).note(players).height(height::CHOICE).on_click(show).show(ui);
        }
        ui.add_space(gap::GROUP);
        tabs_ui(ui, actions, level, list.selection.tab);
    });
    list.show(upper, actions);
    let footer = &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(footer.shrink(gap::SMALL)));
    Button::new("Edit this level").height(height::COMPACT).on_click(|| actions.send(EditLevel)).show(footer);
}

fn tabs_ui(ui: &mut Ui, actions: &UiActions, level: &LevelReplies, shown: LevelTab) {
    let unsolved: usize = level.groups(RouteKind::Unfinished).iter().map(|group| group.players.len()).sum();
    let rows = [
        [
            (LevelTab::Routes(RouteKind::Best), "Best routes".to_owned()),
            (LevelTab::Routes(RouteKind::First), "First routes".to_owned()),
        ],
        [
            (LevelTab::Routes(RouteKind::Unfinished), format!("Unsolved ({unsolved})")),
            (LevelTab::Comments, format!("Comments ({})", level.comments.len())),
        ],
    ];
    let width = (ui.available_width() - gap::SMALL) / 2.0;
    for row in rows {
        ui.horizontal(|ui| {
            for (tab, label) in row {
                let mut button =
                    Button::new(label).selected(tab == shown).width(width).height(height::CHOICE);
                // On the other tabs, the selected card takes the focus.
                if tab == shown && tab == LevelTab::Comments {
                    button = button.default_focus();
                }
                button.on_click(|| actions.send(Selection::of_tab(level, tab))).show(ui);
            }
        });
    }
}

/// Shows what the route on the board is, and what its marks mean.
fn caption_ui(ui: &mut Ui, level: &LevelReplies, selection: Selection) {
    let [heading, details] = match selection.selected_group(level) {
        Some((group, kind)) => [wording::group_verdict(level, group, kind), wording::group_details(group)],
        None => wording::intended_route(level),
    };
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(ui.max_rect().shrink2(vec2(gap::SMALL, 0.0))));
    ui.spacing_mut().item_spacing.y = gap::LINE;
    ui.add(Label::new(heading.bold(text::LEAD)).truncate());
    ui.label(details.dim().size(text::NOTE));
}
