//! Telling the user something: a passing toast, or an alert that waits to be read.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::dialog::dialog_ui;
use super::egui_pass::{Outbox, UiLayer};
use super::style::palette::Palette;
use super::style::sizes::{gap, radius, text};
use super::style::text_styles::TextStyleExt;
use super::widgets::button::Button;
use crate::format::share::MAX_CHAT_MESSAGE_CHARS;
use crate::game::platform::{JobPanicked, Phase, StoreWarningRaised, Waker};
use crate::store::StoreWarning;
use crate::text::printable;

const MAX_TOAST_CHARS: usize = 300;
const TOAST_BASE_DURATION: Duration = Duration::from_secs(2);
const TOAST_DURATION_PER_CHAR: Duration = Duration::from_millis(50);
const TOAST_WIDTH: f32 = 520.0;
const ALERT_WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AlertQueue>()
        .add_observer(add_notice)
        .add_observer(clear_toasts)
        .add_observer(report_store_error)
        .add_observer(report_job_panic)
        .add_observer(|_: On<DismissAlert>, mut alerts: ResMut<AlertQueue>| _ = alerts.0.pop_front())
        .add_systems(Update, expire_toast.in_set(Phase::Show))
        .add_systems(EguiPrimaryContextPass, (toast_ui, alert_ui).in_set(UiLayer::Notices));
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

    /// A toast that says `text` about a share code that was copied, or else warns that the code is very long.
    pub fn code_copied(code: &str, text: &str) -> Self {
        if code.len() <= MAX_CHAT_MESSAGE_CHARS {
            return Self::toast(text);
        }
        Self::toast(format!(
            "Copied. The code has {} characters, and chat programs may cut it off after {MAX_CHAT_MESSAGE_CHARS}. \
             Paste it into a text file, and send the file.",
            code.len()
        ))
    }

    pub fn alert(heading: &'static str, cause: impl ToString) -> Self {
        Self::Alert { heading, cause: cause.to_string() }
    }
}

/// The screen has changed. A toast that has not been shown yet came with the new one, and stays.
#[derive(Event)]
pub struct ClearToasts;

/// Says where this screen has room for a toast, clear of any board. It stands at the foot of `room`.
pub fn set_toast_area(ui: &egui::Ui, room: egui::Rect) {
    ui.data_mut(|data| data.insert_temp(toast_id(), room));
}

fn toast_id() -> egui::Id {
    egui::Id::new("toast")
}

#[derive(Component)]
struct Toast {
    text: String,
    /// When it goes, once it has been shown.
    deadline: Option<Duration>,
}

/// Each has a heading and a cause. The first is on the screen.
#[derive(Resource, Default)]
struct AlertQueue(VecDeque<(&'static str, String)>);

#[derive(Event)]
struct DismissAlert;

fn add_notice(
    notice: On<Notice>,
    toasts: Query<Entity, With<Toast>>,
    mut alerts: ResMut<AlertQueue>,
    mut commands: Commands,
) {
    match notice.event() {
        Notice::Toast(text) => {
            for earlier in &toasts {
                commands.entity(earlier).despawn();
            }
            commands.spawn((
                Name::new("Toast"),
                Toast { text: printable(text, MAX_TOAST_CHARS), deadline: None },
            ));
        }
        Notice::Alert { heading, cause } => {
            let alert = (*heading, cause.clone());
            if !alerts.0.contains(&alert) {
                alerts.0.push_back(alert);
            }
        }
    }
}

fn clear_toasts(_: On<ClearToasts>, toast: Single<(Entity, &Toast)>, mut commands: Commands) {
    if toast.1.deadline.is_some() {
        commands.entity(toast.0).despawn();
    }
}

fn report_store_error(trouble: On<StoreWarningRaised>, mut commands: Commands) {
    let StoreWarning { heading, cause } = &trouble.0;
    crate::cli::print_to_stderr(format_args!("warning: {heading}: {cause}"));
    commands.trigger(Notice::alert(heading, cause));
}

fn report_job_panic(_: On<JobPanicked>, mut commands: Commands) {
    commands.trigger(Notice::alert(
        "Some work could not be finished",
        "A fault in the game stopped a search or another task in the background. Your levels and progress are not affected.",
    ));
}

fn expire_toast(
    toast: Single<(Entity, &mut Toast)>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let (entity, mut toast) = toast.into_inner();
    let reading_time = TOAST_BASE_DURATION + TOAST_DURATION_PER_CHAR * toast.text.chars().count() as u32;
    let deadline = *toast.deadline.get_or_insert_with(|| {
        waker.wake_after(reading_time);
        time.elapsed() + reading_time
    });
    if time.elapsed() >= deadline {
        commands.entity(entity).despawn();
    }
}

fn toast_ui(mut contexts: EguiContexts, toast: Single<&Toast>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let palette = Palette::of(ctx);
    let frame =
        egui::Frame::new().fill(palette.card).stroke((gap::HAIR, palette.best)).corner_radius(radius::BUTTON);
    let room = ctx.data(|data| data.get_temp(toast_id())).unwrap_or(ctx.content_rect());
    let area = egui::Area::new(toast_id()).order(egui::Order::Tooltip).interactable(false);
    area.pivot(egui::Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom()).show(ctx, |ui| {
        frame.inner_margin(gap::WIDE).show(ui, |ui| {
            ui.set_max_width(TOAST_WIDTH.min(room.width() - 2.0 * (gap::WIDE + gap::HAIR)));
            ui.label(toast.text.as_str().body().size(text::DETAIL));
        });
    });
}

/// Shows an error message. Its indented lines are an excerpt of a file and a caret, which have to line up.
pub fn error_message_ui(ui: &mut egui::Ui, message: &str) {
    for line in message.lines() {
        ui.label(if line.starts_with("    ") { line.body().monospace() } else { line.body() });
    }
}

fn alert_ui(mut contexts: EguiContexts, alerts: Res<AlertQueue>, outbox: Res<Outbox>) {
    let (Ok(ctx), Some((heading, cause))) = (contexts.ctx_mut(), alerts.0.front()) else { return };
    let mut is_read = false;
    let escaped = dialog_ui(ctx, heading, ALERT_WIDTH, |ui| {
        error_message_ui(ui, cause);
        ui.add_space(gap::MEDIUM);
        is_read = Button::new("OK").primary().default_focus().show(ui).clicked();
    });
    if is_read || escaped {
        outbox.send(DismissAlert);
    }
}
