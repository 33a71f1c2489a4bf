//! The calendar of daily puzzles. It shows one month at a time, and any day up to today can be played.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, StrokeKind, Ui, vec2};
use chrono::{Datelike, Months, NaiveDate};

use crate::game::input::{Command, Gui, UiActions};
use crate::game::library::{calendar_date, format_date};
use crate::game::nav::{OpenDailyPuzzle, Screen};
use crate::game::platform::{DateAndSeeds, Storage};
use crate::game::ui::{
    Button, Palette, TextStyleExt, bold_font, centred_panel_ui, custom_button_ui, for_phone, gap, height,
    page_ui, radius, text, touch_size,
};
use crate::generator::Day;
use crate::store::Progress;
use crate::text::count_with_noun;

/// The width of the panel, in points.
const WIDTH: f32 = 460.0;
/// The headings of the columns.
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The number of rows. A month has days in at most this many weeks, so every month gets the same height.
const WEEK_ROWS: i32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>()
        .add_observer(|event: On<ShowMonth>, mut shown: ResMut<MonthsBack>| shown.0 = event.0)
        .add_systems(OnEnter(Screen::Title), |mut shown: ResMut<MonthsBack>| shown.0 = 0);
    super::add_screen_ui(app, Screen::Calendar, calendar_screen_ui);
}

/// How many months before the current one the calendar shows. Going to the title screen resets it.
#[derive(Resource, Default)]
struct MonthsBack(u32);

/// Sets [`MonthsBack`] to this number.
#[derive(Event)]
struct ShowMonth(u32);

fn calendar_screen_ui(mut gui: Gui, storage: Res<Storage>, dates: Res<DateAndSeeds>, shown: Res<MonthsBack>) {
    let (today, progress) = (dates.today(), storage.progress());
    let this_month = calendar_date(today).with_day(1);
    let month = this_month.and_then(|month| month.checked_sub_months(Months::new(shown.0)));
    let month = month.unwrap_or_default();
    let label = if progress.daily.contains(&today) { "Play today's again" } else { "Play today's puzzle" };
    let streak = format!("Streak: {}", count_with_noun(today.streak(&progress.daily), "day"));
    let subtitle = "The same for everyone, and harder each day from Monday to Sunday.";
    let legend = "★ solved on its day.  ✓ solved later, which does not count for the streak.";
    gui.screen(|ui, actions| {
        page_ui(ui, actions.button(Command::Back), "Daily puzzle", subtitle, |ui| {
            centred_panel_ui(ui, WIDTH, |ui| {
                let play = Button::new(label).note(streak).primary().default_focus();
                play.on_click(|| actions.send(OpenDailyPuzzle(today))).show(ui);
                month_heading_ui(ui, actions, month, shown.0);
                month_grid_ui(ui, actions, month, today, progress);
                ui.label(legend.dim().size(text::SMALL));
            });
        });
    });
}

/// Shows the name of `month`, and the buttons for the month before and the month after.
fn month_heading_ui(ui: &mut Ui, actions: &UiActions, month: NaiveDate, months_back: u32) {
    let arrows =
        [("→", "Next month", months_back.checked_sub(1)), ("←", "Previous month", Some(months_back + 1))];
    let arrows_ui = |ui: &mut Ui| {
        for (arrow, meaning, to) in arrows {
            let button = Button::new(arrow).accessible_label(meaning.to_owned()).enabled(to.is_some());
            let button = button.width(44.0).height(height::CHOICE);
            button.on_click(|| actions.send(ShowMonth(to.unwrap_or(0)))).show(ui);
        }
    };
    let name = month.format("%B %Y").to_string().title(text::HEADING);
    egui::Sides::new().height(touch_size(ui, height::CHOICE)).show(ui, |ui| ui.label(name), arrows_ui);
}

/// Shows the days of the month that begins on `month`, with a column for each day of the week.
fn month_grid_ui(ui: &mut Ui, actions: &UiActions, month: NaiveDate, today: Day, progress: &Progress) {
    let first_monday = month.to_epoch_days() - month.weekday().num_days_from_monday() as i32;
    ui.spacing_mut().item_spacing = egui::Vec2::splat(for_phone(ui, gap::LINE, gap::SMALL));
    ui.columns(WEEKDAYS.len(), |columns| {
        for ((ui, name), weekday) in columns.iter_mut().zip(WEEKDAYS).zip(0..) {
            ui.vertical_centered(|ui| ui.label(name.caption()));
            for day in (0..WEEK_ROWS).map(|week| Day(first_monday + 7 * week + weekday)) {
                let size = vec2(ui.available_width(), touch_size(ui, height::FULL));
                if calendar_date(day).month() != month.month() {
                    ui.allocate_exact_size(size, Sense::hover());
                } else if day_button_ui(ui, size, day, today, progress) {
                    actions.send(OpenDailyPuzzle(day));
                }
            }
        }
    });
}

/// Shows the button of one day, and returns whether it was pressed. A day in the future is only a number.
fn day_button_ui(ui: &mut Ui, size: egui::Vec2, day: Day, today: Day, progress: &Progress) -> bool {
    let (palette, number) = (Palette::of(ui.ctx()), calendar_date(day).day());
    if day > today {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let font = egui::FontId::proportional(text::DETAIL);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, number, font, palette.dim_text);
        return false;
    }
    let (mark, fill, ink) = match (progress.daily.contains(&day), progress.late.contains(&day)) {
        (true, _) => (" ★", palette.accent, palette.ink),
        (_, true) => (" ✓", palette.card, palette.text),
        _ => ("", palette.button, palette.text),
    };
    let response = custom_button_ui(ui, size, &format!("{}{mark}", format_date(day)), false);
    let border = (if day == today { gap::LINE } else { 0.0 }, palette.accent);
    let fill = if response.hovered() { fill.lerp_to_gamma(palette.text, 0.15) } else { fill };
    ui.painter().rect(response.rect, radius::BUTTON, fill, border, StrokeKind::Inside);
    let label = format!("{number}{mark}");
    ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, label, bold_font(text::DETAIL), ink);
    response.clicked()
}
