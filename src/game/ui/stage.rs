//! The layout of play and its review. The board has the window, and the rest keeps to the corners.

use bevy_egui::egui::{Color32, FontId, Label, Rect, Ui, UiBuilder, Vec2, vec2};

use super::button::Button;
use super::palette::Palette;
use super::room::{for_window, is_narrow};
use super::size::{gap, text};
use super::typeset::{Typeset, serif};
use crate::text::printable;

/// The most characters of a level's texts that its heading shows.
pub const SHOWN_NAME: usize = 80;
pub const SHOWN_AUTHOR: usize = 40;
pub const SHOWN_PACK_TITLE: usize = 60;
pub const SHOWN_TEACHING: usize = 240;

/// Each pair is for a narrow window, and for a wide one.
const MARGIN: [Vec2; 2] = [vec2(14.0, 14.0), vec2(32.0, 26.0)];
const SIDE: [f32; 2] = [250.0, 296.0];
const NAME: [f32; 2] = [text::LEVEL_NAME, text::TITLE];
const HEADING_BESIDE: f32 = 260.0;
const USUAL_HEADING_ABOVE: f32 = 100.0;
/// The heading stands beside the board unless that would leave cells less than this part of their size.
const WORTH_STANDING_BESIDE: f32 = 0.85;

/// A heading that would take more than this part of the height beside the board stands above it instead.
const TALLEST_BESIDE: f32 = 0.55;

pub struct Heading<'a> {
    pub caption: &'a str,
    pub name: &'a str,
    pub line: &'a str,
}

pub struct Stage {
    pub board: Rect,
    /// The column on the right.
    pub side: Rect,
    /// The corner on the bottom left. It is a column if the heading is beside the board, and else a row.
    pub footer: Rect,
}

/// Writes the heading, and shares out the rest. `extent` is the board's columns and rows.
pub fn stage(ui: &mut Ui, heading: Heading, extent: Vec2) -> Stage {
    let all = screen_inside_margins(ui);
    let side = all.with_min_x(all.right() - for_window(ui, SIDE));
    let rest = all.with_max_x(side.left() - gap::SECTION);
    let row = rest.with_min_y(rest.bottom() - Button::usual_height(ui));
    let beside = rest.with_min_x(rest.left() + HEADING_BESIDE + gap::SECTION);
    let below = rest.with_max_y(row.top() - gap::MEDIUM);
    let cell = |room: Rect| (room.size() / extent).min_elem();
    let is_beside = !is_narrow(ui)
        && height_beside(ui, &heading) <= TALLEST_BESIDE * rest.height()
        && cell(beside) >= WORTH_STANDING_BESIDE * cell(below.with_min_y(below.top() + USUAL_HEADING_ABOVE));
    // Width that the board has no use for goes to bringing it to the middle of the window.
    let centred = |room: Rect| {
        let spare = room.width() - cell(room) * extent.x;
        room.with_min_x(room.left() + spare.min(2.0 * (all.center().x - room.center().x)).max(0.0))
    };
    if is_beside {
        let column = rest.with_max_x(rest.left() + HEADING_BESIDE);
        let heading = write_heading(ui, column, heading, true);
        Stage { board: centred(beside), side, footer: column.with_min_y(heading.bottom()) }
    } else {
        let heading = write_heading(ui, rest, heading, false);
        Stage { board: centred(below.with_min_y(heading.bottom() + gap::LARGE)), side, footer: row }
    }
}

pub fn screen_inside_margins(ui: &Ui) -> Rect {
    ui.max_rect().shrink2(for_window(ui, MARGIN))
}

/// The height of the name and the teaching text if they stood beside the board.
fn height_beside(ui: &Ui, heading: &Heading) -> f32 {
    let height = |words, font| ui.painter().layout(words, font, Color32::WHITE, HEADING_BESIDE).size().y;
    height(printable(heading.name, SHOWN_NAME), serif(for_window(ui, NAME)))
        + height(printable(heading.line, SHOWN_TEACHING), FontId::proportional(text::BODY))
}

fn write_heading(ui: &mut Ui, room: Rect, Heading { caption, name, line }: Heading, wraps: bool) -> Rect {
    let (palette, size) = (Palette::of(ui.ctx()), for_window(ui, NAME));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("heading").max_rect(room));
    ui.spacing_mut().item_spacing.y = gap::TIGHT;
    let caption = printable(caption, SHOWN_NAME + SHOWN_AUTHOR).caption().color(palette.on_sky);
    for words in [caption, printable(name, SHOWN_NAME).title(size)] {
        ui.add(if wraps { Label::new(words).wrap() } else { Label::new(words).truncate() });
    }
    if !line.is_empty() {
        ui.label(printable(line, SHOWN_TEACHING).body().color(palette.on_sky));
    }
    ui.min_rect()
}

/// A pack's title, with its author if it has one.
pub fn byline(title: &str, author: &str) -> String {
    let title = printable(title, SHOWN_PACK_TITLE);
    if author.is_empty() { title } else { format!("{title}, by {}", printable(author, SHOWN_AUTHOR)) }
}
