//! Drawing the dialogs in which the draft changes as their fields do.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Ui};

use super::forms::{About, Form, FormEdit, Resizing};
use super::workbench::Workbench;
use crate::draft::casualty;
use crate::game::board::piece_choice;
use crate::game::input::{Gui, Menu};
use crate::game::ui::{
    Button, Field, Layer, Palette, Reply, SHOWN_AUTHOR, SHOWN_NAME, SHOWN_TEACHING, Typeset, dialog, form,
    gap, is_entered, stepper,
};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Blueprint, Direction};

const ABOUT_WIDTH: f32 = 460.0;
const RESIZE_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

fn show(mut gui: Gui, form: Single<(Entity, &mut Form)>, bench: Res<Workbench>) {
    let (entity, mut form) = form.into_inner();
    gui.dialog(|ctx, menu| {
        let reply = match &mut *form {
            Form::About(about) => show_about(ctx, menu, about),
            Form::Resize(resizing) => show_resize(ctx, menu, resizing, bench.plan()),
        };
        let Some(reply) = reply else { return };
        menu.close(entity);
        menu.send(match reply {
            Reply::Chose(()) => FormEdit::Keep,
            Reply::Refused => FormEdit::TakeBack,
        });
    });
}

/// However it is closed, what was typed is kept.
fn show_about(ctx: &Context, menu: &Menu, about: &mut About) -> Option<Reply<()>> {
    let (before, mut is_done) = (about.clone(), is_entered(ctx));
    let escaped = dialog(ctx, "About this level", ABOUT_WIDTH, |ui| {
        Field::new("Name", &mut about.name).first().shown_up_to(SHOWN_NAME).show(ui);
        Field::new("Author", &mut about.author).shown_up_to(SHOWN_AUTHOR).show(ui);
        Field::new("Teaching text", &mut about.teaching).shown_up_to(SHOWN_TEACHING).show(ui);
        ui.label("Piece".dim());
        piece_choice(ui, &mut about.piece);
        ui.add_space(gap::GROUP);
        is_done |= Button::new("Done").key("Enter").primary().show(ui).clicked();
    });
    if *about != before {
        menu.send(FormEdit::About(about.clone()));
    }
    (is_done || escaped).then_some(Reply::Chose(()))
}

fn show_resize(ctx: &Context, menu: &Menu, resizing: &mut Resizing, now: &Blueprint) -> Option<Reply<()>> {
    let before = resizing.edges;
    let reply = form(ctx, "Resize", RESIZE_WIDTH, "Apply", |ui| {
        ui.columns(2, |columns| {
            side_field(&mut columns[0], "Rows", resizing, Direction::Down);
            side_field(&mut columns[1], "Columns", resizing, Direction::Right);
        });
        ui.label("A typed size adds or cuts at the bottom and right. Or choose the edge:".dim());
        for (edge, name) in Direction::ALL.into_iter().zip(["Top", "Right", "Bottom", "Left"]) {
            let lines = match resizing.edges[edge as usize] {
                0 => "0".to_owned(),
                lines => format!("{lines:+}").replace('-', "−"),
            };
            let step = stepper(ui, name, &lines);
            if step != 0 {
                resizing.add_lines(edge, step);
            }
        }
        ui.label(casualty(&resizing.before, now).unwrap_or_default().dim().color(Palette::of(ctx).accent));
        [Direction::Down, Direction::Right].into_iter().all(|edge| resizing.typed_side(edge).is_some())
    });
    if resizing.edges != before {
        menu.send(FormEdit::Resize(resizing.edges));
    }
    reply
}

fn side_field(ui: &mut Ui, label: &str, resizing: &mut Resizing, edge: Direction) {
    let range = format!("1 to {MAX_SIDE}");
    let fault = resizing.typed_side(edge).is_none().then_some(range.as_str());
    let field = Field::new(label, resizing.typed_mut(edge)).fault(fault);
    if if edge.is_vertical() { field.first() } else { field }.show(ui) {
        resizing.follow_typing(edge);
    }
}
