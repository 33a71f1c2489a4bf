//! The layout of play and its review. The board has the window, and the rest keeps to the corners.

use bevy_egui::egui::{Color32, FontId, Label, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::game::ui::style::palette::Palette;
use crate::game::ui::style::sizes::{gap, text};
use crate::game::ui::style::text_styles::{TextStyleExt, serif_font};
use crate::game::ui::style::window_size::{for_window_width, is_window_narrow};
use crate::game::ui::widgets::button::Button;
use crate::text::printable;

/// The most characters of a level's texts that its heading shows.
pub const MAX_SHOWN_NAME_CHARS: usize = 80;
pub const MAX_SHOWN_AUTHOR_CHARS: usize = 40;
pub const MAX_SHOWN_PACK_TITLE_CHARS: usize = 60;
pub const MAX_SHOWN_TEACHING_CHARS: usize = 240;

/// Each pair is for a narrow window, and for a wide one.
const SCREEN_MARGIN: [Vec2; 2] = [vec2(14.0, 14.0), vec2(32.0, 26.0)];
const SIDE_COLUMN_WIDTH: [f32; 2] = [250.0, 296.0];
const NAME_FONT_SIZE: [f32; 2] = [text::LEVEL_NAME, text::TITLE];
const SIDE_HEADING_WIDTH: f32 = 260.0;
const TYPICAL_TOP_HEADING_HEIGHT: f32 = 100.0;
/// The heading stands beside the board unless that would leave cells less than this part of their size.
const MIN_CELL_SIZE_RATIO: f32 = 0.85;

/// A heading that would take more than this part of the height beside the board stands above it instead.
const MAX_SIDE_HEADING_HEIGHT_RATIO: f32 = 0.55;

pub struct LevelHeading<'a> {
    pub caption: &'a str,
    pub name: &'a str,
    pub description: &'a str,
}

pub struct PlayLayout {
    pub board: Rect,
    /// The column on the right.
    pub side_column: Rect,
    /// The corner on the bottom left. It is a column if the heading is beside the board, and else a row.
    pub footer: Rect,
}

/// Writes the heading, and shares out the rest. `extent` is the board's columns and rows.
pub fn play_layout_ui(ui: &mut Ui, heading: LevelHeading, extent: Vec2) -> PlayLayout {
    let all = screen_inside_margins(ui);
    let side = all.with_min_x(all.right() - for_window_width(ui, SIDE_COLUMN_WIDTH));
    let rest = all.with_max_x(side.left() - gap::SECTION);
    let row = rest.with_min_y(rest.bottom() - Button::default_height(ui));
    let beside = rest.with_min_x(rest.left() + SIDE_HEADING_WIDTH + gap::SECTION);
    let below = rest.with_max_y(row.top() - gap::MEDIUM);
    let cell = |room: Rect| (room.size() / extent).min_elem();
    let is_beside = !is_window_narrow(ui)
        && side_heading_height(ui, &heading) <= MAX_SIDE_HEADING_HEIGHT_RATIO * rest.height()
        && cell(beside)
            >= MIN_CELL_SIZE_RATIO * cell(below.with_min_y(below.top() + TYPICAL_TOP_HEADING_HEIGHT));
    // Width that the board has no use for goes to bringing it to the middle of the window.
    let centred = |room: Rect| {
        let spare = room.width() - cell(room) * extent.x;
        room.with_min_x(room.left() + spare.min(2.0 * (all.center().x - room.center().x)).max(0.0))
    };
    if is_beside {
        let column = rest.with_max_x(rest.left() + SIDE_HEADING_WIDTH);
        let heading = heading_ui(ui, column, heading, true);
        PlayLayout { board: centred(beside), side_column: side, footer: column.with_min_y(heading.bottom()) }
    } else {
        let heading = heading_ui(ui, rest, heading, false);
        PlayLayout {
            board: centred(below.with_min_y(heading.bottom() + gap::LARGE)),
            side_column: side,
            footer: row,
        }
    }
}

pub fn screen_inside_margins(ui: &Ui) -> Rect {
    ui.max_rect().shrink2(for_window_width(ui, SCREEN_MARGIN))
}

/// The height of the name and the teaching text if they stood beside the board.
fn side_heading_height(ui: &Ui, heading: &LevelHeading) -> f32 {
    let height = |words, font| ui.painter().layout(words, font, Color32::WHITE, SIDE_HEADING_WIDTH).size().y;
    height(printable(heading.name, MAX_SHOWN_NAME_CHARS), serif_font(for_window_width(ui, NAME_FONT_SIZE)))
        + height(printable(heading.description, MAX_SHOWN_TEACHING_CHARS), FontId::proportional(text::BODY))
}

fn heading_ui(
    ui: &mut Ui,
    room: Rect,
    LevelHeading { caption, name, description: line }: LevelHeading,
    wraps: bool,
) -> Rect {
    let (palette, size) = (Palette::of(ui.ctx()), for_window_width(ui, NAME_FONT_SIZE));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("heading").max_rect(room));
    ui.spacing_mut().item_spacing.y = gap::TIGHT;
    let caption = printable(caption, MAX_SHOWN_NAME_CHARS + MAX_SHOWN_AUTHOR_CHARS)
        .caption()
        .color(palette.text_on_landscape);
    for words in [caption, printable(name, MAX_SHOWN_NAME_CHARS).title(size)] {
        ui.add(if wraps { Label::new(words).wrap() } else { Label::new(words).truncate() });
    }
    if !line.is_empty() {
        ui.label(printable(line, MAX_SHOWN_TEACHING_CHARS).body().color(palette.text_on_landscape));
    }
    ui.min_rect()
}

/// A pack's title, with its author if it has one.
pub fn pack_title_with_author(title: &str, author: &str) -> String {
    let title = printable(title, MAX_SHOWN_PACK_TITLE_CHARS);
    if author.is_empty() {
        title
    } else {
        format!("{title}, by {}", printable(author, MAX_SHOWN_AUTHOR_CHARS))
    }
}
