//! Telling the user something: a passing toast, or an alert that waits to be read.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::button::Button;
use super::layout::dialog;
use super::palette::Palette;
use super::pass::Layer;
use super::typeset::Typeset;
use crate::game::platform::{Phase, StoreTrouble, Waker};
use crate::store::Report;
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(|trouble: On<StoreTrouble>, mut notices: ResMut<Notices>| {
            notices.report(trouble.0.clone())
        })
        .add_observer(post)
        .add_systems(Update, expire_toast.in_set(Phase::Show))
        .add_systems(EguiPrimaryContextPass, show_notices.in_set(Layer::Notices));
}

#[derive(Event)]
pub enum Notice {
    /// It passes by itself.
    Toast(String),
    /// It waits to be read.
    Alert { heading: &'static str, cause: String },
}

impl Notice {
    pub fn toast(text: impl Into<String>) -> Self {
        Self::Toast(text.into())
    }

    pub fn alert(heading: &'static str, cause: impl ToString) -> Self {
        Self::Alert { heading, cause: cause.to_string() }
    }
}

fn post(notice: On<Notice>, mut notices: ResMut<Notices>) {
    match notice.event() {
        Notice::Toast(text) => notices.toast(text),
        Notice::Alert { heading, cause } => notices.alert(heading, cause),
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    /// With the time at which it goes, once it has been shown.
    toast: Option<(String, Option<Duration>)>,
    /// Each has a heading and a cause.
    alerts: VecDeque<(String, String)>,
}

impl Notices {
    pub fn toast(&mut self, text: impl AsRef<str>) {
        self.toast = Some((printable(text.as_ref(), 300), None));
    }

    pub fn report(&mut self, Report { heading, cause }: Report) {
        crate::cli::tell(format_args!("warning: {heading}: {cause}"));
        self.alert(heading, cause);
    }

    pub fn alert(&mut self, heading: &str, cause: impl ToString) {
        let alert = (heading.to_owned(), cause.to_string());
        if !self.alerts.contains(&alert) {
            self.alerts.push_back(alert);
        }
    }
}

fn expire_toast(mut notices: ResMut<Notices>, time: Res<Time<Real>>, waker: Res<Waker>) {
    let Some((text, deadline)) = &mut notices.toast else { return };
    let deadline = *deadline.get_or_insert_with(|| {
        let reading_time = Duration::from_millis(2000 + 50 * text.chars().count() as u64);
        waker.wake_after(reading_time);
        time.elapsed() + reading_time
    });
    if time.elapsed() >= deadline {
        notices.toast = None;
    }
}

fn show_notices(mut contexts: EguiContexts, mut notices: ResMut<Notices>) {
    let Ok(ctx) = contexts.ctx_mut().cloned() else { return };
    let palette = Palette::of(&ctx);
    if let Some((text, _)) = &notices.toast {
        let area = egui::Area::new("toast".into()).order(egui::Order::Tooltip).interactable(false);
        area.anchor(egui::Align2::CENTER_BOTTOM, [0.0, -14.0]).show(&ctx, |ui| {
            egui::Frame::new()
                .fill(palette.card)
                .stroke((1.0, palette.best))
                .corner_radius(8)
                .inner_margin(12)
                .show(ui, |ui| {
                    ui.set_max_width(520.0);
                    ui.label(text);
                });
        });
    }
    if let Some((heading, cause)) = notices.alerts.front() {
        let mut is_read = false;
        let escaped = dialog(&ctx, heading, 560.0, |ui| {
            // Lines after the first are an excerpt with a caret under it, or advice.
            for line in cause.lines() {
                ui.label(if line.starts_with("    ") { line.body().monospace() } else { line.body() });
            }
            ui.add_space(8.0);
            is_read = Button::new("OK").primary().first().show(ui).clicked();
        });
        if is_read || escaped {
            notices.alerts.pop_front();
        }
    }
}
