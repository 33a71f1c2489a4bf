//! Dialogs that ask a question, and have a button for each answer.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{Button, Outbox, UiLayer, closable_dialog_ui, gap};
use crate::game::platform::FilePickerUi;

const WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    // The file dialog is not drawn while a question is open.
    let is_uncovered = not(any_with_component::<Question>);
    app.configure_sets(EguiPrimaryContextPass, FilePickerUi.in_set(UiLayer::Dialogs).run_if(is_uncovered))
        .add_systems(EguiPrimaryContextPass, question_ui.in_set(UiLayer::Dialogs));
}

/// Sends the event that belongs to a button.
type SendAnswer = Box<dyn Fn(&Outbox) + Send + Sync>;

/// An open question. Spawn it to ask. Its entity is despawned when the user answers or cancels.
///
/// The newest question hides all others, and the file dialog, until it is answered.
#[derive(Component)]
pub struct Question {
    heading: &'static str,
    text: String,
    answers: Vec<(&'static str, SendAnswer)>,
    cancel_label: &'static str,
}

impl Question {
    /// Creates a question that has only the button that cancels it. `cancel_label` is its label. Escape does
    /// the same as that button.
    pub fn new(heading: &'static str, text: impl Into<String>, cancel_label: &'static str) -> Self {
        Self { heading, text: text.into(), answers: Vec::new(), cancel_label }
    }

    /// Adds a button that triggers `event`. The first such button is highlighted, and has the focus.
    pub fn answer(
        mut self,
        label: &'static str,
        event: impl for<'a> Event<Trigger<'a>: Default> + Clone,
    ) -> Self {
        self.answers.push((label, Box::new(move |outbox| outbox.send(event.clone()))));
        self
    }
}

fn question_ui(mut contexts: EguiContexts, questions: Query<(Entity, Ref<Question>)>, outbox: Res<Outbox>) {
    let newest = questions.iter().max_by_key(|(_, question)| question.added().get());
    let (Ok(ctx), Some((entity, question))) = (contexts.ctx_mut(), newest) else { return };
    let cancel = Button::new(question.cancel_label).key("Esc");
    let is_cancelled = closable_dialog_ui(ctx, question.heading, WIDTH, cancel, |ui| {
        ui.label(&question.text);
        ui.add_space(gap::SMALL);
        for (index, (label, send_answer)) in question.answers.iter().enumerate() {
            // The second click of a double click was meant for the button that opened the dialog.
            let button = Button::new(*label).ignore_double_click().on_click(|| {
                outbox.close(entity);
                send_answer(&outbox);
            });
            if index == 0 { button.primary().default_focus() } else { button }.show(ui);
        }
    });
    if is_cancelled {
        outbox.close(entity);
    }
}
