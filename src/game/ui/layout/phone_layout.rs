//! The parts of a screen on a phone: a header, a board, notes that scroll, and one row of buttons.
//!
//! Upright, they lie under one another. Sideways, the board is on the left, and the others form a column.

use bevy_egui::egui::{Align, Align2, FontId, Label, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::game::ui::{
    Button, Palette, bold_font, gap, height, is_upright, set_toast_area, text, text_in_rows,
};

const MARGIN: f32 = gap::GROUP;
/// The width of the column on a phone that is held sideways.
const COLUMN_WIDTH: f32 = 270.0;
/// The least and the greatest part of the height between the header and the buttons that the notes get on an
/// upright phone.
const NOTES_FRACTION: [f32; 2] = [0.27, 0.4];

/// The bar at the top of a screen: Back, a title over a subtitle, and perhaps a button for more commands.
pub struct PhoneHeader<'a> {
    pub back: Button<'a>,
    pub title: &'a str,
    pub subtitle: &'a str,
    pub more: Option<Button<'a>>,
}

impl PhoneHeader<'_> {
    pub const HEIGHT: f32 = height::TOUCH + 2.0 * MARGIN;

    /// Shows the header at the top of `rect`, and gives all of `rect` its background.
    pub fn show(self, ui: &mut Ui, rect: Rect) {
        let palette = Palette::of(ui.ctx());
        ui.painter().rect_filled(rect, 0, palette.panel);
        let row = rect.with_max_y(rect.top() + Self::HEIGHT).shrink(MARGIN);
        let back = Some((self.back.symbol("←"), Align2::LEFT_TOP));
        let more = self.more.map(|more| (more.symbol("•••"), Align2::RIGHT_TOP));
        for (button, align) in back.into_iter().chain(more) {
            let square = align.align_size_within_rect(Vec2::splat(height::TOUCH), row);
            button.show(&mut ui.new_child(UiBuilder::new().id_salt(align).max_rect(square)));
        }

        let width = row.width() - 2.0 * (height::TOUCH + MARGIN);
        let lay_out = |words: &str, font, colour, max_rows| {
            let mut job = text_in_rows(words.to_owned(), font, colour, width, max_rows);
            job.halign = Align::Center;
            ui.painter().layout_job(job)
        };
        let mut lines = vec![lay_out(self.title, bold_font(text::LEAD), palette.text, 1)];
        if !self.subtitle.is_empty() {
            lines.push(lay_out(self.subtitle, FontId::proportional(text::TINY), palette.dim_text, 2));
        }
        let mut at = row.center() - vec2(0.0, lines.iter().map(|line| line.size().y).sum::<f32>() / 2.0);
        for line in lines {
            let line_rect = Align2::CENTER_TOP.anchor_size(at, line.size());
            at.y = line_rect.bottom();
            ui.place(line_rect, Label::new(line));
        }
    }
}

/// Where the parts of a screen with a board are.
pub struct PhoneLayout {
    pub header: Rect,
    pub board: Rect,
    notes: Rect,
    buttons: Rect,
}

impl PhoneLayout {
    /// Divides the screen. `board_aspect` is the board's height divided by its width.
    pub fn new(ui: &Ui, header_height: f32, board_aspect: f32) -> Self {
        let screen = ui.max_rect();
        let column = if is_upright(ui) { screen } else { screen.with_min_x(screen.right() - COLUMN_WIDTH) };
        let (header, rest) = column.split_top_bottom_at_y(column.top() + header_height);
        let (middle, buttons) = rest.split_top_bottom_at_y(rest.bottom() - PhoneHeader::HEIGHT);
        let (board, notes) = if is_upright(ui) {
            let [least, most] = NOTES_FRACTION.map(|fraction| (fraction * middle.height()).max(0.0));
            let notes_height = (middle.height() - board_aspect * middle.width()).clamp(least, most);
            middle.split_top_bottom_at_y((middle.bottom() - notes_height).round())
        } else {
            (screen.with_max_x(column.left()), middle)
        };
        Self { header, board: board.shrink(MARGIN), notes, buttons }
    }

    /// Shows `buttons` in the bar at the bottom, and `notes` in a scroll area. Toasts appear over the notes.
    pub fn notes_and_buttons_ui<'a>(
        &self,
        ui: &mut Ui,
        notes: impl FnOnce(&mut Ui),
        buttons: impl IntoIterator<Item = Button<'a>>,
    ) {
        ui.painter().rect_filled(self.buttons, 0, Palette::of(ui.ctx()).panel);
        let mut child_ui =
            |name, rect: Rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink(MARGIN)));
        button_row_ui(&mut child_ui("buttons", self.buttons), buttons);
        let notes_ui = &mut child_ui("notes", self.notes);
        notes_ui.spacing_mut().item_spacing.y = MARGIN;
        set_toast_area(notes_ui, notes_ui.max_rect());
        ScrollArea::vertical().auto_shrink(false).show(notes_ui, notes);
    }
}

/// Shows `buttons` side by side, all equally wide.
pub fn button_row_ui<'a>(ui: &mut Ui, buttons: impl IntoIterator<Item = Button<'a>>) {
    let buttons = Vec::from_iter(buttons);
    let width = (ui.available_width() + MARGIN) / buttons.len() as f32 - MARGIN;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = MARGIN;
        for button in buttons {
            button.width(width.floor()).show(ui);
        }
    });
}
