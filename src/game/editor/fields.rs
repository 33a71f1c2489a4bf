//! Drawing the dialogs in which the draft changes as their fields do.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Ui};

use super::forms::{DetailsForm, DraftForm, FormEdit, ResizeForm};
use super::workbench::EditorState;
use crate::draft::edit_side_effect;
use crate::game::board::piece_choice_ui;
use crate::game::input::{Gui, UiActions};
use crate::game::ui::{
    Button, DialogResult, MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_NAME_CHARS, MAX_SHOWN_TEACHING_CHARS, Palette,
    TextField, TextStyleExt, UiLayer, dialog_ui, form_dialog_ui, gap, is_enter_pressed_in_field, stepper_ui,
};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Blueprint, Direction};

const DETAILS_WIDTH: f32 = 460.0;
const RESIZE_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draft_form_ui.in_set(UiLayer::Dialogs));
}

fn draft_form_ui(mut gui: Gui, form: Single<(Entity, &mut DraftForm)>, bench: Res<EditorState>) {
    let (entity, mut form) = form.into_inner();
    gui.dialog(|ctx, menu| {
        let reply = match &mut *form {
            DraftForm::Details(about) => details_form_ui(ctx, menu, about),
            DraftForm::Resize(resizing) => resize_form_ui(ctx, menu, resizing, bench.blueprint()),
        };
        let Some(reply) = reply else { return };
        menu.close(entity);
        menu.send(match reply {
            DialogResult::Accepted(()) => FormEdit::Confirm,
            DialogResult::Cancelled => FormEdit::Cancel,
        });
    });
}

/// However it is closed, what was typed is kept.
fn details_form_ui(ctx: &Context, menu: &UiActions, about: &mut DetailsForm) -> Option<DialogResult<()>> {
    let (before, mut is_done) = (about.clone(), is_enter_pressed_in_field(ctx));
    let escaped = dialog_ui(ctx, "About this level", DETAILS_WIDTH, |ui| {
        TextField::new("Name", &mut about.name)
            .default_focus()
            .max_shown_chars(MAX_SHOWN_NAME_CHARS)
            .show(ui);
        TextField::new("Author", &mut about.author).max_shown_chars(MAX_SHOWN_AUTHOR_CHARS).show(ui);
        TextField::new("Teaching text", &mut about.teaching)
            .max_shown_chars(MAX_SHOWN_TEACHING_CHARS)
            .show(ui);
        ui.label("Piece".dim());
        piece_choice_ui(ui, &mut about.piece);
        ui.add_space(gap::GROUP);
        is_done |= Button::new("Done").key("Enter").primary().show(ui).clicked();
    });
    if *about != before {
        menu.send(FormEdit::Details(about.clone()));
    }
    (is_done || escaped).then_some(DialogResult::Accepted(()))
}

fn resize_form_ui(
    ctx: &Context,
    menu: &UiActions,
    resizing: &mut ResizeForm,
    now: &Blueprint,
) -> Option<DialogResult<()>> {
    let before = resizing.added_lines;
    let reply = form_dialog_ui(ctx, "Resize", RESIZE_WIDTH, "Apply", |ui| {
        ui.columns(2, |columns| {
            side_field_ui(&mut columns[0], "Rows", resizing, Direction::Down);
            side_field_ui(&mut columns[1], "Columns", resizing, Direction::Right);
        });
        ui.label("A typed size adds or cuts at the bottom and right. Or choose the edge:".dim());
        for (edge, name) in Direction::ALL.into_iter().zip(["Top", "Right", "Bottom", "Left"]) {
            let lines = match resizing.added_lines[edge as usize] {
                0 => "0".to_owned(),
                lines => format!("{lines:+}").replace('-', "−"),
            };
            let step = stepper_ui(ui, name, &lines);
            if step != 0 {
                resizing.add_lines(edge, step);
            }
        }
        ui.label(
            edit_side_effect(&resizing.before, now).unwrap_or_default().dim().color(Palette::of(ctx).accent),
        );
        [Direction::Down, Direction::Right].into_iter().all(|edge| resizing.parse_typed_side(edge).is_some())
    });
    if resizing.added_lines != before {
        menu.send(FormEdit::Resize(resizing.added_lines));
    }
    reply
}

fn side_field_ui(ui: &mut Ui, label: &str, resizing: &mut ResizeForm, edge: Direction) {
    let range = format!("1 to {MAX_SIDE}");
    let fault = resizing.parse_typed_side(edge).is_none().then_some(range.as_str());
    let field = TextField::new(label, resizing.typed_side_mut(edge)).error(fault);
    if if edge.is_vertical() { field.default_focus() } else { field }.show(ui) {
        resizing.apply_typed_side(edge);
    }
}
