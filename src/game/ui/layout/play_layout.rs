//! The layout of the play screen and of the review that follows a win, and the limits on the texts that they
//! show.
//!
//! The board gets as much of the window as possible. A column on the right holds the score and the main
//! buttons. The level's heading goes to the left of the board where it fits, and otherwise above the board.

use bevy_egui::egui::{Color32, FontId, Label, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::game::ui::{
    Button, Palette, TextStyleExt, for_window_width, gap, is_window_narrow, serif_font, text,
};
use crate::text::printable;

/// The most characters of a level's name that are shown.
pub const MAX_SHOWN_NAME_CHARS: usize = 80;
/// The most characters of an author's name that are shown.
pub const MAX_SHOWN_AUTHOR_CHARS: usize = 40;
/// The most characters of a pack's title that are shown.
pub const MAX_SHOWN_PACK_TITLE_CHARS: usize = 60;
/// The most characters of a level's teaching text (the advice under its name), or of its hint, that are
/// shown.
pub const MAX_SHOWN_TEACHING_CHARS: usize = 240;

// Each pair has the value for a narrow window and the value for a wide window.
const SCREEN_MARGIN: [Vec2; 2] = [vec2(14.0, 14.0), vec2(32.0, 26.0)];
const SIDE_COLUMN_WIDTH: [f32; 2] = [250.0, 296.0];
const NAME_FONT_SIZE: [f32; 2] = [text::LEVEL_NAME, text::TITLE];

/// The width of a heading that is beside the board.
const SIDE_HEADING_WIDTH: f32 = 260.0;
/// The height that is assumed for a heading above the board, when choosing between above and beside.
const TYPICAL_TOP_HEADING_HEIGHT: f32 = 100.0;
/// The heading goes beside the board only if the cells keep this fraction of the size that they would have
/// with the heading above the board.
const MIN_CELL_SIZE_RATIO: f32 = 0.85;
/// The heading goes beside the board only if it takes no more than this fraction of the height there.
const MAX_SIDE_HEADING_HEIGHT_RATIO: f32 = 0.55;

/// The texts that introduce a level, from the top down.
pub struct LevelHeading<'a> {
    /// A small line above the name, which says where the level comes from and who made it.
    pub caption: &'a str,
    pub name: &'a str,
    /// The level's teaching text, which may be empty.
    pub description: &'a str,
}

/// The parts of the screen that are left once the heading has been drawn.
pub struct PlayLayout {
    pub board: Rect,
    /// The column on the right.
    pub side_column: Rect,
    /// The free space at the bottom left. It is the column under the heading if that is beside the board, and
    /// otherwise a row under the board.
    pub footer: Rect,
}

/// Shows the heading, and divides the rest of the screen. `board_size` is the number of columns and of rows.
pub fn play_layout_ui(ui: &mut Ui, heading: LevelHeading, board_size: Vec2) -> PlayLayout {
    let screen = screen_inside_margins(ui);
    let side_column = screen.with_min_x(screen.right() - for_window_width(ui, SIDE_COLUMN_WIDTH));
    let main = screen.with_max_x(side_column.left() - gap::SECTION);
    let footer_row = main.with_min_y(main.bottom() - Button::default_height(ui));
    let above_footer = main.with_max_y(footer_row.top() - gap::MEDIUM);
    let beside_heading = main.with_min_x(main.left() + SIDE_HEADING_WIDTH + gap::SECTION);
    let below_heading = above_footer.with_min_y(main.top() + TYPICAL_TOP_HEADING_HEIGHT);

    let cell_size = |area: Rect| (area.size() / board_size).min_elem();
    let is_heading_beside = !is_window_narrow(ui)
        && side_heading_height(ui, &heading) <= MAX_SIDE_HEADING_HEIGHT_RATIO * main.height()
        && cell_size(beside_heading) >= MIN_CELL_SIZE_RATIO * cell_size(below_heading);
    let (board, footer) = if is_heading_beside {
        let column = main.with_max_x(main.left() + SIDE_HEADING_WIDTH);
        (beside_heading, column.with_min_y(heading_ui(ui, column, heading, true).bottom()))
    } else {
        (above_footer.with_min_y(heading_ui(ui, main, heading, false).bottom() + gap::LARGE), footer_row)
    };

    // Remove unused width from the left of the board's area, so that the board is nearer to the middle of the
    // window.
    let spare_width = board.width() - cell_size(board) * board_size.x;
    let inset = spare_width.min(2.0 * (screen.center().x - board.center().x)).max(0.0);
    PlayLayout { board: board.with_min_x(board.left() + inset), side_column, footer }
}

/// Returns the rectangle of the screen's root `ui` without the usual margins.
pub fn screen_inside_margins(ui: &Ui) -> Rect {
    ui.max_rect().shrink2(for_window_width(ui, SCREEN_MARGIN))
}

/// Returns the height that the name and the description would have beside the board.
fn side_heading_height(ui: &Ui, heading: &LevelHeading) -> f32 {
    let height = |text, font| ui.painter().layout(text, font, Color32::WHITE, SIDE_HEADING_WIDTH).size().y;
    height(printable(heading.name, MAX_SHOWN_NAME_CHARS), serif_font(for_window_width(ui, NAME_FONT_SIZE)))
        + height(printable(heading.description, MAX_SHOWN_TEACHING_CHARS), FontId::proportional(text::BODY))
}

/// Shows the heading at the top of `rect`, and returns the rectangle that it took.
///
/// A caption or a name that is too wide continues on the next line if `wrap` is set, and is cut off if not.
fn heading_ui(ui: &mut Ui, rect: Rect, heading: LevelHeading, wrap: bool) -> Rect {
    let colour = Palette::of(ui.ctx()).text_on_landscape;
    let caption = printable(heading.caption, MAX_SHOWN_NAME_CHARS + MAX_SHOWN_AUTHOR_CHARS).caption();
    let name = printable(heading.name, MAX_SHOWN_NAME_CHARS).title(for_window_width(ui, NAME_FONT_SIZE));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("heading").max_rect(rect));
    ui.spacing_mut().item_spacing.y = gap::TIGHT;
    for label in [Label::new(caption.color(colour)), Label::new(name)] {
        ui.add(if wrap { label.wrap() } else { label.truncate() });
    }
    if !heading.description.is_empty() {
        ui.label(printable(heading.description, MAX_SHOWN_TEACHING_CHARS).body().color(colour));
    }
    ui.min_rect()
}

/// Returns a pack's title, followed by its author if it has one. Both are cut to the lengths that are shown.
pub fn pack_title_with_author(title: &str, author: &str) -> String {
    let title = printable(title, MAX_SHOWN_PACK_TITLE_CHARS);
    let author = printable(author, MAX_SHOWN_AUTHOR_CHARS);
    if author.is_empty() { title } else { format!("{title}, by {author}") }
}
