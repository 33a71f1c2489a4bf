//! The dialogs with fields. Each returns once it is to be closed.

use bevy_egui::egui::{self, Context, RichText, Ui};

use crate::game::board::piece_choice;
use crate::game::editor::Workbench;
use crate::game::ui::{
    Button, Palette, SHOWN_AUTHOR, SHOWN_NAME, SHOWN_TEACHING, Typeset, dialog, stepper, toggle,
};
use crate::generator::Request;
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Direction, Size, TileKind};

/// `Some(true)` for the first button, and `Some(false)` for Cancel.
fn confirm_or_cancel(ui: &mut Ui, label: &str) -> Option<bool> {
    ui.add_space(6.0);
    ui.columns(2, |columns| {
        let confirmed = Button::new(label).primary().first().show(&mut columns[0]).clicked();
        let cancelled = Button::new("Cancel").key("Esc").show(&mut columns[1]).clicked();
        (confirmed || cancelled).then_some(confirmed)
    })
}

/// A longer text is kept whole, so this only warns. It starts to count when the end is near.
fn length_warning(ui: &Ui, text: &str, shown: usize) -> RichText {
    match text.chars().count() {
        length if length > shown => format!("{length} characters: players see only the first {shown}")
            .bold(13.0)
            .color(Palette::of(ui.ctx()).accent),
        length if length * 4 >= shown * 3 => format!("{length} of {shown}").dim().size(13.0),
        _ => RichText::default(),
    }
}

/// Everything typed before the dialog closes is one undo step.
pub(super) fn details(ctx: &Context, bench: &mut Workbench) -> bool {
    let mut is_done = false;
    is_done |= dialog(ctx, "About this level", 460.0, |ui| {
        let plan = bench.draft.plan_mut();
        for (label, text, shown) in [
            ("Name", &mut plan.name, SHOWN_NAME),
            ("Author", &mut plan.author, SHOWN_AUTHOR),
            ("Teaching text", &mut plan.teaching, SHOWN_TEACHING),
        ] {
            let warning = length_warning(ui, text, shown);
            let (caption, _) =
                egui::Sides::new().show(ui, |ui| ui.label(label.dim()), |ui| ui.label(warning));
            let field = ui
                .add(egui::TextEdit::singleline(text).margin(7.0).desired_width(f32::INFINITY))
                .labelled_by(caption.id);
            is_done |= field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if label == "Name" && !is_done && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
        }
        ui.label("Piece".dim());
        piece_choice(ui, &mut plan.piece);
        ui.add_space(6.0);
        is_done |= Button::new("Done").key("Enter").primary().show(ui).clicked();
    });
    if is_done {
        bench.edit(|_| {});
    }
    is_done
}

/// The board changes behind the dialog as the numbers do.
pub(super) fn resize(ctx: &Context, edges: &mut [i16; 4], bench: &mut Workbench) -> bool {
    let (before, mut outcome) = (*edges, None);
    let escaped = dialog(ctx, "Resize", 340.0, |ui| {
        ui.label("Lines to add at each edge, or to cut if negative. Click a number to type it.".dim());
        for (lines, edge) in edges.iter_mut().zip(["Top", "Right", "Bottom", "Left"]) {
            ui.horizontal(|ui| {
                let caption = ui.add_sized([70.0, 28.0], egui::Label::new(edge));
                let limit = MAX_SIDE as i16;
                ui.add_sized([90.0, 28.0], egui::DragValue::new(lines).range(-limit..=limit).speed(0.1))
                    .labelled_by(caption.id);
                for (sign, meaning, step) in [("−", "less", -1), ("+", "more", 1)] {
                    *lines += step
                        * i16::from(
                            Button::new(sign)
                                .meaning(format!("{edge}: {meaning}"))
                                .width(40.0)
                                .height(28.0)
                                .show(ui)
                                .clicked(),
                        );
                }
            });
        }
        ui.label(
            format!(
                "{} rows × {} columns",
                bench.plan().board.size().rows(),
                bench.plan().board.size().cols()
            )
            .bold(16.0),
        );
        outcome = confirm_or_cancel(ui, "Apply");
    });
    if *edges != before || escaped || outcome == Some(false) {
        bench.draft.restart_gesture();
    }
    if *edges != before && !escaped {
        // Growing first keeps a cut from running into the smallest size.
        let mut steps: Vec<(Direction, i16)> = Direction::ALL.into_iter().zip(*edges).collect();
        steps.sort_by_key(|&(_, lines)| -lines);
        steps.into_iter().for_each(|(edge, lines)| bench.draft.resize(edge, lines));
    }
    let is_over = escaped || outcome.is_some();
    if is_over {
        bench.edit(|_| {});
    }
    is_over
}

/// `Some(true)` to start the search.
pub(super) fn generate(ctx: &Context, request: &mut Request) -> Option<bool> {
    let mut outcome = None;
    let escaped = dialog(ctx, "Generate a level", 400.0, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.label("It makes a new level with no file; one undo brings yours back.".dim());
        if piece_choice(ui, &mut request.piece) {
            request.par = Request::usual_par(request.piece, request.size, request.tiles.len());
        }
        let mut side =
            |label, side: u16| side.saturating_add_signed(stepper(ui, label, &side.to_string())).clamp(3, 64);
        request.size = Size::clamped(side("Rows", request.size.rows()), side("Columns", request.size.cols()));
        request.par =
            request.par.saturating_add_signed(stepper(ui, "Par", &request.par.to_string()).into()).max(1);
        request.seed =
            request.seed.saturating_add_signed(stepper(ui, "Seed", &request.seed.to_string()).into());
        let labels = ["Gems", "Moats", "One-ways", "Levers and gates", "Shrines", "Rough ground"];
        let mut wanted = TileKind::SPECIAL.map(|kind| request.tiles.contains(&kind));
        ui.columns(2, |columns| {
            for (place, (label, is_on)) in labels.into_iter().zip(&mut wanted).enumerate() {
                toggle(&mut columns[place % 2], label, is_on);
            }
        });
        request.tiles = TileKind::SPECIAL
            .into_iter()
            .zip(wanted)
            .filter_map(|(kind, is_on)| is_on.then_some(kind))
            .collect();
        outcome = confirm_or_cancel(ui, "Generate");
    });
    outcome.or(escaped.then_some(false))
}
