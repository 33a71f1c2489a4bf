//! The daily puzzles, a month at a time. Any day up to today can be played.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Sense, StrokeKind, Ui, vec2};
use chrono::{Datelike, Months, NaiveDate};

use crate::game::input::{Command, Gui, UiActions};
use crate::game::library::{calendar_date, format_date};
use crate::game::nav::{OpenLevel, Screen};
use crate::game::platform::{DateAndSeeds, Storage};
use crate::game::ui::{
    Button, Palette, TextStyleExt, UiLayer, bold_font, centred_panel_ui, custom_button_ui, gap, height,
    page_ui, radius, text,
};
use crate::generator::Day;
use crate::store::Progress;
use crate::text::count_with_noun;

const WIDTH: f32 = 460.0;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// As many as any month touches, so that the page keeps its size.
const WEEK_ROWS: i32 = 6;
const ARROW_BUTTON_WIDTH: f32 = 44.0;
const HOVER_BLEND: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>()
        .add_observer(|turn: On<ShowMonth>, mut shown: ResMut<MonthsBack>| *shown = turn.0)
        .add_systems(OnEnter(Screen::Title), |mut shown: ResMut<MonthsBack>| *shown = default())
        .add_systems(
            EguiPrimaryContextPass,
            calendar_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Calendar)),
        );
}

/// How long before this month the one on show is.
#[derive(Resource, Clone, Copy, Default)]
struct MonthsBack(u32);

#[derive(Event)]
struct ShowMonth(MonthsBack);

fn calendar_screen_ui(
    mut gui: Gui,
    storage: Res<Storage>,
    almanac: Res<DateAndSeeds>,
    shown: Res<MonthsBack>,
) {
    let (today, progress) = (almanac.today(), storage.progress());
    let month =
        calendar_date(today).with_day(1).and_then(|first| first.checked_sub_months(Months::new(shown.0)));
    let month = month.unwrap_or_default();
    gui.screen(|ui, menu| {
        page_ui(
            ui,
            menu.button(Command::Back),
            "Daily puzzle",
            "The same for everyone, and harder at weekends.",
            |ui| {
                centred_panel_ui(ui, WIDTH, |ui| {
                    let label = if progress.daily.contains(&today) {
                        "Play today's again"
                    } else {
                        "Play today's puzzle"
                    };
                    let streak = format!("Streak: {}", count_with_noun(today.streak(&progress.daily), "day"));
                    Button::new(label)
                        .key(streak)
                        .primary()
                        .default_focus()
                        .on_click(|| menu.send(OpenLevel::Daily(today)))
                        .show(ui);
                    month_heading_ui(ui, menu, month, *shown);
                    month_grid_ui(ui, menu, month, today, progress);
                    ui.label(
                        "★ solved on its day.  ✓ solved later, which does not count for the streak."
                            .dim()
                            .size(text::SMALL),
                    );
                });
            },
        );
    });
}

fn month_heading_ui(ui: &mut Ui, menu: &UiActions, month: NaiveDate, MonthsBack(back): MonthsBack) {
    egui::Sides::new().height(height::CHOICE).show(
        ui,
        |ui| ui.label(month.format("%B %Y").to_string().title(text::HEADING)),
        |ui| {
            for (arrow, meaning, to) in
                [("→", "Next month", back.checked_sub(1)), ("←", "Previous month", Some(back + 1))]
            {
                let button = Button::new(arrow).accessible_label(meaning.to_owned()).enabled(to.is_some());
                button
                    .width(ARROW_BUTTON_WIDTH)
                    .height(height::CHOICE)
                    .on_click(|| menu.send(ShowMonth(MonthsBack(to.unwrap_or(0)))))
                    .show(ui);
            }
        },
    );
}

fn month_grid_ui(ui: &mut Ui, menu: &UiActions, month: NaiveDate, today: Day, progress: &Progress) {
    let monday = month.to_epoch_days() - month.weekday().num_days_from_monday() as i32;
    ui.spacing_mut().item_spacing = egui::Vec2::splat(gap::SMALL);
    ui.columns(WEEKDAYS.len(), |columns| {
        for ((ui, name), weekday) in columns.iter_mut().zip(WEEKDAYS).zip(0..) {
            ui.vertical_centered(|ui| ui.label(name.caption()));
            for day in (0..WEEK_ROWS).map(|week| Day(monday + 7 * week + weekday)) {
                let size = vec2(ui.available_width(), height::FULL);
                if calendar_date(day).month() != month.month() {
                    ui.allocate_exact_size(size, Sense::hover());
                } else if day_button_ui(ui, size, day, today, progress) {
                    menu.send(OpenLevel::Daily(day));
                }
            }
        }
    });
}

/// Returns whether it was pressed.
fn day_button_ui(ui: &mut Ui, size: egui::Vec2, day: Day, today: Day, progress: &Progress) -> bool {
    let (palette, number) = (Palette::of(ui.ctx()), calendar_date(day).day());
    if day > today {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            number,
            egui::FontId::proportional(text::DETAIL),
            palette.dim_text,
        );
        return false;
    }
    let (mark, fill, ink) = match (progress.daily.contains(&day), progress.late.contains(&day)) {
        (true, _) => (" ★", palette.accent, palette.ink),
        (_, true) => (" ✓", palette.card, palette.text),
        _ => ("", palette.button, palette.text),
    };
    let response = custom_button_ui(ui, size, &format!("{}{mark}", format_date(day)), false);
    let edge = (if day == today { gap::LINE } else { 0.0 }, palette.accent);
    let fill = if response.hovered() { fill.lerp_to_gamma(palette.text, HOVER_BLEND) } else { fill };
    ui.painter().rect(response.rect, radius::BUTTON, fill, edge, StrokeKind::Inside);
    ui.painter().text(
        response.rect.center(),
        Align2::CENTER_CENTER,
        format!("{number}{mark}"),
        bold_font(text::DETAIL),
        ink,
    );
    response.clicked()
}
