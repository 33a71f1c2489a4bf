//! The history screen. It has the button that starts practice, and two tabs: the recent puzzles, and the
//! player's rating and ideas.

mod ideas;
mod rating_chart;
mod recent;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, UiBuilder};

use crate::game::input::{Command, Gui, UiActions};
use crate::game::library::Library;
use crate::game::menus::opening::practice::levels_to_practise;
use crate::game::nav::{OpenPractice, Screen};
use crate::game::platform::Storage;
use crate::game::ui::{
    Button, TextStyleExt, choice_ui, focus_margin_ui, gap, is_phone, page_ui, panel_frame,
};
use crate::store::Progress;
use crate::text::count_with_noun;
use recent::RecentLevels;

/// The greatest width of the panel, in points.
const MAX_WIDTH: f32 = 820.0;
/// The greatest width of the button that starts practice, in points.
const PRACTISE_BUTTON_WIDTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HistoryTab>()
        .add_plugins(recent::plugin)
        .add_observer(|event: On<ShowTab>, mut tab: ResMut<HistoryTab>| *tab = event.0);
    super::add_screen_ui(app, Screen::History, history_screen_ui);
}

/// The tab that is shown.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum HistoryTab {
    #[default]
    RecentPuzzles,
    RatingAndIdeas,
}

#[derive(Event)]
struct ShowTab(HistoryTab);

fn history_screen_ui(
    mut gui: Gui,
    tab: Res<HistoryTab>,
    levels: Option<Single<&RecentLevels>>,
    storage: Res<Storage>,
    library: Library,
) {
    let progress = storage.progress();
    let missed_count = levels_to_practise(progress, &library).len();
    gui.screen(|ui, actions| {
        page_ui(ui, actions.button(Command::Back), "History", "How your recent puzzles went.", |ui| {
            let page = ui.available_rect_before_wrap();
            let rect = page.shrink2(egui::vec2((page.width() - MAX_WIDTH).max(0.0) / 2.0, 0.0));
            let ui = &mut ui.new_child(UiBuilder::new().id_salt("history").max_rect(rect));
            let panels_ui = |ui: &mut Ui| {
                panel_frame(ui).show(ui, |ui| practice_ui(ui, actions, missed_count));
                panel_frame(ui).show(ui, |ui| {
                    tabs_ui(ui, actions, *tab);
                    // An empty list would make the scroll area forget its position.
                    let Some(levels) = &levels else { return };
                    let contents_ui = |ui: &mut Ui| tab_contents_ui(ui, actions, *tab, levels, progress);
                    if is_phone(ui.ctx()) {
                        contents_ui(ui);
                    } else {
                        let scroll_area = egui::ScrollArea::vertical().id_salt(*tab as u8).auto_shrink(false);
                        scroll_area.show(ui, |ui| focus_margin_ui(ui, contents_ui));
                    }
                });
            };
            // A phone has too little room under the tabs, so the whole page scrolls.
            if is_phone(ui.ctx()) {
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, panels_ui);
            } else {
                panels_ui(ui);
            }
        });
    });
}

fn tab_contents_ui(
    ui: &mut Ui,
    actions: &UiActions,
    tab: HistoryTab,
    levels: &RecentLevels,
    progress: &Progress,
) {
    match tab {
        HistoryTab::RecentPuzzles => levels.ui(ui, actions, progress),
        HistoryTab::RatingAndIdeas => {
            rating_chart::rating_chart_ui(ui, &progress.history);
            ui.add_space(gap::MEDIUM);
            ideas::idea_counts_ui(ui, &progress.history);
        }
    }
}

/// Shows the button that starts practice, and says what it offers.
fn practice_ui(ui: &mut Ui, actions: &UiActions, missed_count: usize) {
    let explanation = match missed_count {
        0 => "Nothing needs practice. A level on which you miss par comes back here.".to_owned(),
        count => format!(
            "You have {} to practise. A level on which you miss par comes back turned or mirrored.",
            count_with_noun(count, "level")
        ),
    };
    ui.set_width(ui.available_width());
    ui.horizontal(|ui| {
        let width = PRACTISE_BUTTON_WIDTH.min(ui.available_width() / 3.0);
        let button = Button::new("Practise").enabled(missed_count > 0).width(width);
        button.selected(missed_count > 0).default_focus().on_click(|| actions.send(OpenPractice)).show(ui);
        ui.add(egui::Label::new(explanation.dim()).wrap());
    });
}

fn tabs_ui(ui: &mut Ui, actions: &UiActions, mut tab: HistoryTab) {
    let tabs =
        [(HistoryTab::RecentPuzzles, "Recent puzzles"), (HistoryTab::RatingAndIdeas, "Rating and ideas")];
    if choice_ui(ui, &mut tab, &tabs) {
        actions.send(ShowTab(tab));
    }
}
