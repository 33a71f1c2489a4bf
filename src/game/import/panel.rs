//! The import dialog: the board and its par on the left, and the symbols on the right.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Layout, Ui, vec2};

use super::picture::picture;
use super::preview::Preview;
use super::state::{Accept, Choice, Choose, Dialog, DialogItem, Par};
use super::symbols::symbols;
use crate::format::pack::file_name;
use crate::game::board::piece_choice;
use crate::game::input::{Gui, Menu};
use crate::game::nav::Purpose;
use crate::game::ui::{Layer, Reply, Typeset, form, gap, text};
use crate::text::printable;

const SHOWN_IN_HEADING: usize = 40;
const WIDTH: f32 = 880.0;
/// Of the two columns, and the most that a window may leave over above and below them.
const HEIGHT: f32 = 400.0;
const AROUND: f32 = 190.0;
const SYMBOLS_WIDTH: f32 = 472.0;
/// What the left column keeps under the picture, for the piece and the verdict.
const UNDER_PICTURE: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

fn show(mut gui: Gui, dialogs: Query<Dialog>) {
    let Some(dialog) = dialogs.iter().min_by_key(|dialog| dialog.entity) else { return };
    let (verb, file) = match &dialog.import.purpose {
        Purpose::Play(file) => ("Play", file.as_ref()),
        Purpose::Edit(file) => ("Edit", Some(file)),
        Purpose::Paste(_) => ("Paste", None),
    };
    let name =
        file.map_or("the pasted grid".to_owned(), |file| printable(&file_name(file), SHOWN_IN_HEADING));
    gui.dialog(|ctx, menu| {
        let reply = form(ctx, &format!("Import {name}"), WIDTH, verb, |ui| {
            let height = HEIGHT.min(ctx.content_rect().height() - AROUND);
            let both = vec2(ui.available_width(), height);
            ui.allocate_ui_with_layout(both, Layout::right_to_left(Align::Min), |ui| {
                let down = Layout::top_down(Align::Min);
                let in_view = ui
                    .allocate_ui_with_layout(vec2(SYMBOLS_WIDTH, height), down, |ui| {
                        symbols(ui, menu, &dialog)
                    })
                    .inner;
                ui.add_space(gap::GROUP);
                ui.with_layout(down, |ui| {
                    let (grid, preview) = (&dialog.import.grid, dialog.preview);
                    if let Some((which, cell)) = picture(ui, height - UNDER_PICTURE, grid, preview, in_view) {
                        menu.send(Choose { entity: dialog.entity, choice: Choice::Place(which, cell) });
                    }
                    let mut piece = preview.plan.piece;
                    if ui.add_enabled_ui(!preview.is_part, |ui| piece_choice(ui, &mut piece)).inner {
                        menu.send(Choose { entity: dialog.entity, choice: Choice::Piece(piece) });
                    }
                    verdict(ui, menu, &dialog);
                });
            });
            dialog.can_be_accepted()
        });
        match reply {
            Some(Reply::Chose(())) => menu.send(Accept(dialog.entity)),
            Some(Reply::Refused) => menu.close(dialog.entity),
            None => {}
        }
    });
}

fn verdict(ui: &mut Ui, menu: &Menu, dialog: &DialogItem) {
    let is_hidden = menu.settings().hide_par && matches!(dialog.import.purpose, Purpose::Play(_));
    let remark = remark(dialog.preview);
    let (headline, detail) = match (&dialog.preview.level, dialog.par) {
        (Err(_), _) if dialog.preview.is_part && dialog.preview.document.is_ok() => {
            ("A part of the level".to_owned(), remark.as_str())
        }
        (Err(fault), _) => ("No par yet".to_owned(), fault.as_str()),
        (Ok(_), None) => ("Solving…".to_owned(), remark.as_str()),
        (Ok(_), Some(Par(None))) if remark.is_empty() => {
            ("No route".to_owned(), "Are the walls and the floor the right way round?")
        }
        (Ok(_), Some(Par(None))) => ("No route".to_owned(), remark.as_str()),
        (Ok(_), Some(_)) if is_hidden => ("It has a route".to_owned(), remark.as_str()),
        (Ok(_), Some(Par(Some(par)))) => (format!("Par {par}"), remark.as_str()),
    };
    let size = dialog.import.grid.size().to_string();
    egui::Sides::new().show(ui, |ui| ui.label(headline.bold(text::HEADLINE)), |ui| ui.label(size.dim()));
    ui.label(detail.body().size(text::NOTE));
}

fn remark(preview: &Preview) -> String {
    match preview.plan.start.zip(preview.plan.goal) {
        _ if preview.is_part => "It will follow the mouse until a click puts it down.".to_owned(),
        Some((start, goal)) if !preview.loose.is_empty() => {
            format!(
                "The level runs from {start} to {goal}.\nThe grid does not say so: drag in the picture to change it."
            )
        }
        _ => preview.picked.clone().unwrap_or_default(),
    }
}
