//! Messages to the user: toasts, which disappear after a while, and alerts, which wait to be dismissed.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{Button, Outbox, Palette, TextStyleExt, UiLayer, closable_dialog_ui, gap, radius, text};
use crate::game::platform::{JobPanicked, Phase, StoreWarningRaised, Waker};
use crate::store::StoreWarning;
use crate::text::printable;

/// The most characters that a toast shows. The rest is cut off.
const MAX_TOAST_CHARS: usize = 300;
/// A toast stays for this time, plus [`TOAST_DURATION_PER_CHAR`] for each of its characters.
const TOAST_BASE_DURATION: Duration = Duration::from_secs(2);
const TOAST_DURATION_PER_CHAR: Duration = Duration::from_millis(50);
/// The most errors that one alert lists. More would not fit the window.
const MAX_SHOWN_ERRORS: usize = 4;
const TOAST_WIDTH: f32 = 520.0;
const ALERT_WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AlertQueue>()
        .init_resource::<CurrentToast>()
        .add_observer(add_notice)
        .add_observer(clear_toasts)
        .add_observer(report_store_warning)
        .add_observer(report_job_panic)
        .add_observer(|_: On<DismissAlert>, mut alerts: ResMut<AlertQueue>| _ = alerts.0.pop_front())
        .add_systems(Update, expire_toast.in_set(Phase::Show))
        .add_systems(EguiPrimaryContextPass, (toast_ui, alert_ui).in_set(UiLayer::Notices));
}

/// Trigger this event to show the user a message.
#[derive(Event)]
pub enum Notice {
    /// A short text that disappears after a while. It replaces any earlier toast.
    Toast(String),
    /// A dialog that stays until the user dismisses it. Several alerts are shown one after another.
    Alert { heading: &'static str, cause: String },
}

impl Notice {
    /// Creates a [`Notice::Toast`].
    pub fn toast(text: impl Into<String>) -> Self {
        Self::Toast(text.into())
    }

    /// Creates a [`Notice::Alert`]. `cause` is the text under the heading, and is usually an error.
    pub fn alert(heading: &'static str, cause: impl ToString) -> Self {
        Self::Alert { heading, cause: cause.to_string() }
    }

    /// Creates a [`Notice::Alert`] that lists the first few of `errors`.
    pub fn errors(heading: &'static str, errors: &[impl ToString]) -> Self {
        let mut lines = Vec::from_iter(errors.iter().take(MAX_SHOWN_ERRORS).map(ToString::to_string));
        if errors.len() > MAX_SHOWN_ERRORS {
            lines.push(format!("And {} more.", errors.len() - MAX_SHOWN_ERRORS));
        }
        Self::alert(heading, lines.join("\n"))
    }
}

/// Removes the toast, because the screen has changed. A toast that has not been shown yet belongs to the new
/// screen, so it stays.
#[derive(Event)]
pub struct ClearToasts;

/// Sets where toasts appear on this screen: at the bottom of `area`, which should not overlap a board.
pub fn set_toast_area(ui: &egui::Ui, area: egui::Rect) {
    ui.data_mut(|data| data.insert_temp(toast_id(), area));
}

fn toast_id() -> egui::Id {
    egui::Id::new("toast")
}

/// The toast that is on the screen, if there is one.
#[derive(Resource, Default)]
struct CurrentToast(Option<Toast>);

struct Toast {
    text: String,
    /// When the toast disappears, as time since the app started. `None` until it is first shown.
    deadline: Option<Duration>,
}

/// The heading and the text of each alert that has not been dismissed. The first is on the screen.
#[derive(Resource, Default)]
struct AlertQueue(VecDeque<(&'static str, String)>);

/// Removes the alert that is on the screen.
#[derive(Event)]
struct DismissAlert;

fn add_notice(notice: On<Notice>, mut toast: ResMut<CurrentToast>, mut alerts: ResMut<AlertQueue>) {
    match notice.event() {
        Notice::Toast(text) => {
            toast.0 = Some(Toast { text: printable(text, MAX_TOAST_CHARS), deadline: None });
        }
        Notice::Alert { heading, cause } => {
            let alert = (*heading, cause.clone());
            if !alerts.0.contains(&alert) {
                alerts.0.push_back(alert);
            }
        }
    }
}

fn clear_toasts(_: On<ClearToasts>, mut toast: ResMut<CurrentToast>) {
    toast.0.take_if(|toast| toast.deadline.is_some());
}

fn report_store_warning(warning: On<StoreWarningRaised>, mut commands: Commands) {
    let StoreWarning { heading, cause } = &warning.0;
    crate::cli::print_to_stderr(format_args!("warning: {heading}: {cause}"));
    commands.trigger(Notice::alert(heading, cause));
}

fn report_job_panic(_: On<JobPanicked>, mut commands: Commands) {
    let cause = "A fault in the game stopped a search or another task in the background. \
        Your levels and progress are not affected.";
    commands.trigger(Notice::alert("Some work could not be finished", cause));
}

/// Sets the deadline of a new toast, and removes the toast when its deadline has passed.
fn expire_toast(mut current: ResMut<CurrentToast>, time: Res<Time<Real>>, waker: Res<Waker>) {
    let Some(toast) = &mut current.0 else { return };
    let reading_time = TOAST_BASE_DURATION + TOAST_DURATION_PER_CHAR * toast.text.chars().count() as u32;
    let deadline = *toast.deadline.get_or_insert_with(|| {
        waker.wake_after(reading_time);
        time.elapsed() + reading_time
    });
    if time.elapsed() >= deadline {
        current.0 = None;
    }
}

fn toast_ui(mut contexts: EguiContexts, toast: Res<CurrentToast>) {
    let (Ok(ctx), Some(toast)) = (contexts.ctx_mut(), &toast.0) else { return };
    let palette = Palette::of(ctx);
    let frame = egui::Frame::new()
        .fill(palette.card)
        .stroke((gap::THIN_LINE, palette.best))
        .corner_radius(radius::BUTTON);
    let area = ctx.data(|data| data.get_temp(toast_id())).unwrap_or(ctx.content_rect());
    let layer = egui::Area::new(toast_id()).order(egui::Order::Tooltip).interactable(false);
    layer.pivot(egui::Align2::CENTER_BOTTOM).fixed_pos(area.center_bottom()).show(ctx, |ui| {
        frame.inner_margin(gap::WIDE).show(ui, |ui| {
            ui.set_max_width(TOAST_WIDTH.min(area.width() - 2.0 * (gap::WIDE + gap::THIN_LINE)));
            ui.label(toast.text.as_str().body().size(text::DETAIL));
        });
    });
}

/// Shows an error message. Its indented lines are an excerpt of a file and a caret under it. They are shown
/// in a monospace font so that they line up.
pub fn error_message_ui(ui: &mut egui::Ui, message: &str) {
    for line in message.lines() {
        ui.label(if line.starts_with("    ") { line.body().monospace() } else { line.body() });
    }
}

fn alert_ui(mut contexts: EguiContexts, alerts: Res<AlertQueue>, outbox: Res<Outbox>) {
    let (Ok(ctx), Some((heading, cause))) = (contexts.ctx_mut(), alerts.0.front()) else { return };
    let ok = Button::new("OK").primary().default_focus();
    let is_dismissed = closable_dialog_ui(ctx, heading, ALERT_WIDTH, ok, |ui| {
        error_message_ui(ui, cause);
        ui.add_space(gap::MEDIUM);
    });
    if is_dismissed {
        outbox.send(DismissAlert);
    }
}
