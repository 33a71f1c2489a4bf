//! Drawing the dialogs with fields.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Context, RichText, Ui};

use super::assist::GenerateLevel;
use super::forms::{About, Edges, Form, FormEdit};
use super::workbench::Workbench;
use crate::game::board::piece_choice;
use crate::game::input::{Gui, Menu};
use crate::game::ui::{
    Button, Layer, Palette, Reply, SHOWN_AUTHOR, SHOWN_NAME, SHOWN_TEACHING, Typeset, dialog, gap, height,
    stepper, text, toggle,
};
use crate::generator::Request;
use crate::puzzle::limits::{MAX_COMPANIONS, MAX_SIDE};
use crate::puzzle::{Size, TileKind};

const ABOUT_WIDTH: f32 = 460.0;
const RESIZE_WIDTH: f32 = 340.0;
const GENERATE_WIDTH: f32 = 400.0;
const FIELD_PADDING: f32 = 7.0;
/// The widths in a row of the resize dialog.
const EDGE_NAME: f32 = 70.0;
const EDGE_FIELD: f32 = 90.0;
const EDGE_BUTTON: f32 = 40.0;
const LINES_TO_A_POINT: f64 = 0.1;
/// The least and most rows or columns that the generator can be asked for.
const ALLOWED_SIDES: (u16, u16) = (3, 64);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

fn show(mut gui: Gui, form: Single<(Entity, &mut Form)>, bench: Res<Workbench>) {
    let (entity, mut form) = form.into_inner();
    gui.dialog(|ctx, menu| {
        let reply = match &mut *form {
            Form::About(about) => show_about(ctx, menu, about),
            Form::Resize(edges) => show_resize(ctx, menu, edges, bench.plan().board.size()),
            Form::Generate(request) => show_generate(ctx, request),
        };
        let Some(reply) = reply else { return };
        menu.close(entity);
        match (reply, &*form) {
            (Reply::Chose(()), Form::Generate(request)) => menu.send(GenerateLevel(Request::clone(request))),
            (Reply::Chose(()), Form::About(_) | Form::Resize(_)) => menu.send(FormEdit::Keep),
            (Reply::Refused, _) => menu.send(FormEdit::TakeBack),
        }
    });
}

/// A dialog that ends in a button called `verb`, and Cancel.
fn confirmed(
    ctx: &Context,
    heading: &str,
    width: f32,
    verb: &str,
    fields: impl FnOnce(&mut Ui),
) -> Option<Reply<()>> {
    let mut reply = None;
    let escaped = dialog(ctx, heading, width, |ui| {
        fields(ui);
        ui.add_space(gap::GROUP);
        ui.columns(2, |columns| {
            if Button::new(verb).primary().first().show(&mut columns[0]).clicked() {
                reply = Some(Reply::Chose(()));
            }
            if Button::new("Cancel").key("Esc").show(&mut columns[1]).clicked() {
                reply = Some(Reply::Refused);
            }
        });
    });
    reply.or(escaped.then_some(Reply::Refused))
}

/// A longer text is kept whole, so this only warns. It starts to count when the end is near.
fn length_warning(ui: &Ui, text: &str, shown: usize) -> RichText {
    match text.chars().count() {
        length if length > shown => format!("{length} characters: players see only the first {shown}")
            .bold(text::NOTE)
            .color(Palette::of(ui.ctx()).accent),
        length if length * 4 >= shown * 3 => format!("{length} of {shown}").dim().size(text::NOTE),
        _ => RichText::default(),
    }
}

/// However it is closed, what was typed is kept.
fn show_about(ctx: &Context, menu: &Menu, about: &mut About) -> Option<Reply<()>> {
    let before = about.clone();
    let mut is_done = false;
    let escaped = dialog(ctx, "About this level", ABOUT_WIDTH, |ui| {
        let fields = [
            ("Name", &mut about.name, SHOWN_NAME),
            ("Author", &mut about.author, SHOWN_AUTHOR),
            ("Teaching text", &mut about.teaching, SHOWN_TEACHING),
        ];
        for (place, (label, text, shown)) in fields.into_iter().enumerate() {
            let warning = length_warning(ui, text, shown);
            let (caption, _) =
                egui::Sides::new().show(ui, |ui| ui.label(label.dim()), |ui| ui.label(warning));
            let field = egui::TextEdit::singleline(text).margin(FIELD_PADDING).desired_width(f32::INFINITY);
            let field = ui.add(field).labelled_by(caption.id);
            is_done |= field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if place == 0 && !is_done && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
        }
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

fn show_resize(ctx: &Context, menu: &Menu, edges: &mut Edges, size: Size) -> Option<Reply<()>> {
    let before = *edges;
    let reply = confirmed(ctx, "Resize", RESIZE_WIDTH, "Apply", |ui| {
        ui.label("Lines to add at each edge, or to cut if negative. Click a number to type it.".dim());
        for (lines, edge) in edges.iter_mut().zip(["Top", "Right", "Bottom", "Left"]) {
            ui.horizontal(|ui| edge_row(ui, edge, lines));
        }
        ui.label(format!("{} rows × {} columns", size.rows(), size.cols()).bold(text::LEAD));
    });
    if *edges != before {
        menu.send(FormEdit::Resize(*edges));
    }
    reply
}

fn edge_row(ui: &mut Ui, edge: &str, lines: &mut i16) {
    let caption = ui.add_sized([EDGE_NAME, height::LINK], egui::Label::new(edge));
    let limit = MAX_SIDE as i16;
    let field = egui::DragValue::new(lines).range(-limit..=limit).speed(LINES_TO_A_POINT);
    ui.add_sized([EDGE_FIELD, height::LINK], field).labelled_by(caption.id);
    for (sign, meaning, step) in [("−", "less", -1), ("+", "more", 1)] {
        let button = Button::new(sign).meaning(format!("{edge}: {meaning}"));
        if button.width(EDGE_BUTTON).height(height::LINK).show(ui).clicked() {
            *lines += step;
        }
    }
}

fn show_generate(ctx: &Context, request: &mut Request) -> Option<Reply<()>> {
    confirmed(ctx, "Generate a level", GENERATE_WIDTH, "Generate", |ui| {
        ui.spacing_mut().item_spacing.y = gap::GROUP;
        ui.label("It makes a new level with no file; one undo brings yours back.".dim());
        if piece_choice(ui, &mut request.piece) {
            request.par = Request::usual_par(request.piece, request.size, request.tiles.len());
        }
        let mut side = |label, side: u16| {
            side.saturating_add_signed(stepper(ui, label, &side.to_string()))
                .clamp(ALLOWED_SIDES.0, ALLOWED_SIDES.1)
        };
        request.size = Size::clamped(side("Rows", request.size.rows()), side("Columns", request.size.cols()));
        request.par =
            request.par.saturating_add_signed(stepper(ui, "Par", &request.par.to_string()).into()).max(1);
        let more = stepper(ui, "Companions", &request.companions.to_string());
        request.companions = request.companions.saturating_add_signed(more.into()).min(MAX_COMPANIONS);
        if more > 0 {
            // A large board would be slow to search, or past the limit.
            request.size =
                std::cmp::min_by_key(request.size, Request::usual_size(request.companions), |size| {
                    size.area()
                });
            request.par =
                request.par.max(Request::usual_par(request.piece, request.size, 2 * request.companions));
        }
        request.seed =
            request.seed.saturating_add_signed(stepper(ui, "Seed", &request.seed.to_string()).into());
        let before = std::mem::take(&mut request.tiles);
        ui.columns(2, |columns| {
            for (place, kind) in TileKind::SPECIAL.into_iter().enumerate() {
                let mut is_wanted = before.contains(&kind);
                toggle(&mut columns[place % 2], plural(kind), &mut is_wanted);
                request.tiles.extend(is_wanted.then_some(kind));
            }
        });
    })
}

const fn plural(kind: TileKind) -> &'static str {
    match kind {
        TileKind::Wall => "Walls",
        TileKind::Gem => "Gems",
        TileKind::Moat => "Moats",
        TileKind::OneWay => "One-ways",
        TileKind::Gate => "Levers and gates",
        TileKind::Shrine => "Shrines",
        TileKind::Rough => "Rough ground",
        TileKind::Ice => "Ice",
        TileKind::Sentry => "Sentries",
    }
}
