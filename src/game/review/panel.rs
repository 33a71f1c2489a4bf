//! The result screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::controls::why_label;
use super::details::details_ui;
use super::leaving::{MilestoneReached, continue_command};
use super::marks;
use super::state::{Debrief, DebriefItem, ReviewView, move_number};
use crate::game::board::BoardPainter;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::library::LevelSource;
use crate::game::nav::{Screen, ShowMilestone};
use crate::game::platform::DateAndSeeds;
use crate::game::round::{LevelHeader, RatingBeforeWin, Round, RoundItem, footer_ui};
use crate::game::ui::{
    Button, Palette, TextStyleExt, UiLayer, animated_stars_ui, column_with_buttons_ui, gap, is_window_short,
    radius, text,
};
use crate::generator::Day;
use crate::puzzle::{Stars, total_cost};
use crate::store::Progress;
use crate::text::count_with_noun;

/// Other views need the room, and have smaller stars.
const LARGE_STAR_SIZE: f32 = 66.0;
const BUTTON_ROWS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        review_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Review)),
    );
}

fn review_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    debrief: Single<Debrief>,
    round: Single<(Round, Option<&RatingBeforeWin>, Option<&MilestoneReached>)>,
    setting: LevelHeader,
    almanac: Res<DateAndSeeds>,
) {
    let ((round, rated, milestone), progress) = (&*round, setting.storage.progress());
    let onward_label = match (round.source, milestone) {
        (LevelSource::Playtest | LevelSource::Daily(_), _) => continue_command(round.source).label(),
        (LevelSource::Endless, _) => "Next puzzle",
        (_, Some(MilestoneReached(ShowMilestone { is_ending: true, .. }))) => "Raise the flag",
        (_, Some(_)) => "Finish the chapter",
        _ if setting.library.next_level(round.source).is_some() => "Next level",
        _ => "Done",
    };
    gui.screen(|ui, menu| {
        let stage = setting.header_ui(ui, round);
        ui.painter().rect_filled(stage.side_column, radius::DIALOG, Palette::of(ui.ctx()).panel);
        let top = |ui: &mut Ui| {
            headline_ui(ui, &debrief, round, &remarks(round, *rated, progress, almanac.today()));
            details_ui(ui, menu, &debrief, round, setting.is_route_secret(round));
        };
        let onward = menu.button(continue_command(round.source)).label(onward_label);
        column_with_buttons_ui(ui, stage.side_column.shrink(gap::COLUMN), BUTTON_ROWS, top, |ui| {
            buttons_ui(ui, menu, &debrief, round, onward)
        });
        footer_ui(ui, menu, stage.footer, round.source, &[]);
        if let Some(overlay) = boards.board_ui(round.entity, ui, stage.board) {
            marks::paint_marks(&overlay, &debrief, round);
            boards.paint_bursts(round.entity, &overlay);
        }
    });
}

fn headline_ui(ui: &mut Ui, debrief: &DebriefItem, round: &RoundItem, remarks: &str) {
    let (score, Some(par)) = (round.attempt.score(), round.par()) else { return };
    let is_ending = *debrief.view == ReviewView::FinalPosition;
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = gap::TIGHT;
        let side = if is_ending { LARGE_STAR_SIZE } else { Button::default_height(ui) };
        ui.add_space(if is_ending { side / 2.0 } else { 0.0 });
        animated_stars_ui(ui, side, Stars::earned(score, par).count(), debrief.star_animation.0);
        ui.label(format!("{}, par {par}", round.amount(score)).title(if is_window_short(ui) {
            text::HEADLINE
        } else {
            text::LEVEL_NAME
        }));
        if is_ending {
            ui.label(remarks.body());
        }
    });
    ui.add_space(if is_ending { gap::SECTION } else { 0.0 });
}

fn remarks(round: &RoundItem, rated: Option<&RatingBeforeWin>, progress: &Progress, today: Day) -> String {
    let score = round.attempt.score();
    let mut remarks = vec![match score - round.par().unwrap_or(score) {
        0 if round.is_playtest() => "Par.".to_owned(),
        0 if round.is_aided() => "Par, with help.".to_owned(),
        0 => "Par, and no hints.".to_owned(),
        1 => "One over. So close.".to_owned(),
        over => format!("{over} over par."),
    }];
    remarks.extend(round.previous_best.filter(|best| score < best.0).map(|_| "A new best!".to_owned()));
    remarks.extend(round.senders_route.map(|theirs| match total_cost(theirs) {
        theirs if score < theirs => format!("You beat their {theirs}."),
        theirs if score == theirs => "You matched the sender.".to_owned(),
        theirs => format!("The sender took {theirs}."),
    }));
    let is_on_time = matches!(*round.source, LevelSource::Daily(day) if progress.counts_for_streak(day));
    remarks.extend(
        is_on_time.then(|| format!("Streak: {}.", count_with_noun(today.streak(&progress.daily), "day"))),
    );
    remarks.extend(rated.map(|before| format!("\nRating {} → {}.", before.0, progress.ladder.rating)));
    remarks.join(" ")
}

/// Three, of which the first is the likeliest, and More.
fn buttons_ui(ui: &mut Ui, menu: &UiActions, debrief: &DebriefItem, round: &RoundItem, onward: Button) {
    let route = round.attempt.route();
    let watch = || {
        menu.button(Command::WatchRoutes).label(if debrief.clock.is_some() {
            "Stop watching"
        } else {
            "Watch both ways"
        })
    };
    let is_why = matches!(debrief.view, ReviewView::WhyPar(_));
    let why = || {
        menu.button(Command::WhyPar).label(if is_why {
            "Back to your route".to_owned()
        } else {
            why_label(round)
        })
    };
    let has_fork = debrief.parting(route).is_some();
    let [first, second, third] = if round.is_at_par() {
        let others = match debrief.comparison.is_some_and(|findings| !findings.other_best_routes.is_empty()) {
            _ if has_fork => watch(),
            true if !is_why => menu.button(Command::NextMove).label("Other best routes"),
            _ => menu.button(Command::Retry).label("Play again"),
        };
        [onward, others, why()]
    } else if let Some(index) = debrief.chosen_move() {
        let retry = menu
            .button(Command::RetryFromMove)
            .label(format!("Retry from move {}", move_number(route, index)));
        [retry, if has_fork { watch() } else { why() }, onward]
    } else {
        [menu.button(Command::Retry), menu.button(Command::Reveal), onward]
    };
    for button in [first.primary().default_focus(), second, third, menu.button(Command::More)] {
        button.show(ui);
    }
}
