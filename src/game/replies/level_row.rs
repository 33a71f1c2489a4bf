//! The table of levels on the first replies screen: its headings, and the row of each level. All sizes are in
//! points.

use bevy_egui::egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::card::{
    LINE_HEIGHT, LineStyle, card_button_ui, paint_line, paint_shortcut_tag, shortcut_tag_width,
};
use super::wording;
use crate::art::Land;
use crate::game::board::paint_thumbnail;
use crate::game::ui::{Palette, bold_font, gap, radius, text};
use crate::scoreboard::{LevelReplies, LevelSummary};
use crate::text::count_with_noun;
use crate::wording::format_duration;

const ROW_HEIGHT: f32 = 57.0;
pub(super) const HEADINGS_HEIGHT: f32 = 18.0;
/// The width of the level's picture, with its margins.
const PICTURE_WIDTH: f32 = 72.0;
/// The least side of the mark on the picture.
const MIN_MARK_SIDE: f32 = 9.0;
/// The heading of each column, and the fraction that it has of the width beside the picture.
const COLUMNS: [(&str, f32); 7] = [
    ("Level", 0.27),
    ("Solved", 0.13),
    ("Made par", 0.11),
    ("Attempts", 0.11),
    ("Time", 0.12),
    ("Took hints", 0.115),
    ("First mistake", 0.145),
];
/// What a cell shows if the replies do not have its figure.
const UNKNOWN: &str = "–";

/// The two lines of text in a cell. The second may be empty.
type CellLines = [String; 2];

/// Paints the headings of the columns in `row`, which is as wide as the rows under it.
pub(super) fn paint_headings(painter: &Painter, row: Rect) {
    let colour = Palette::of(painter.ctx()).dim_text;
    for ((heading, _), cell) in COLUMNS.iter().zip(cell_rects(row)) {
        let font = bold_font(text::TINY);
        painter.text(cell.left_center(), Align2::LEFT_CENTER, heading.to_uppercase(), font, colour);
    }
}

/// Shows the row of `level`, and returns whether it was chosen.
pub(super) fn level_row_ui(ui: &mut Ui, level: &LevelReplies, is_current: bool) -> bool {
    let cells = cell_lines(level);
    let response = card_button_ui(ui, ROW_HEIGHT, &describe_row(level, &cells), is_current);
    if !ui.is_rect_visible(response.rect) {
        return response.clicked();
    }
    let painter = ui.painter();
    paint_picture(painter, response.rect.with_max_x(response.rect.left() + PICTURE_WIDTH), level);
    for (index, ([value, note], cell)) in cells.iter().zip(cell_rects(response.rect)).enumerate() {
        let (offset, width) = (vec2(0.0, LINE_HEIGHT / 2.0 + gap::THIN_LINE), cell.width() - gap::SMALL);
        let style = if value == UNKNOWN { LineStyle::Faint } else { LineStyle::Heading };
        paint_line(painter, cell.left_center() - offset, width, value, style);
        let second_line = cell.left_center() + offset;
        match level.shortcut {
            Some(status) if index == 0 => {
                paint_shortcut_tag(painter, second_line, status);
                // The tag takes the place of par, but the comments must not be overlooked.
                let indent = shortcut_tag_width(painter, status) + gap::SMALL;
                paint_line(
                    painter,
                    second_line + vec2(indent, 0.0),
                    width - indent,
                    &comments(level),
                    LineStyle::Faint,
                );
            }
            _ => paint_line(painter, second_line, width, note, LineStyle::Faint),
        }
    }
    response.clicked()
}

/// Returns the rectangle of each column in `row`.
fn cell_rects(row: Rect) -> [Rect; COLUMNS.len()] {
    let (mut left, width) = (row.left() + PICTURE_WIDTH, row.width() - PICTURE_WIDTH);
    COLUMNS.map(|(_, fraction)| {
        let cell = Rect::from_min_size(pos2(left, row.top()), vec2(width * fraction, row.height()));
        left = cell.right();
        cell
    })
}

/// Returns the text of each column.
fn cell_lines(level: &LevelReplies) -> [CellLines; COLUMNS.len()] {
    let LevelSummary { opened_count, solved_count, par_count, typical, .. } = level.summary;
    let lines = |value: Option<String>, note: &str| match value {
        Some(value) => [value, note.to_owned()],
        None => [UNKNOWN.to_owned(), String::new()],
    };
    let about_level = match level.comments.len() {
        0 => wording::par(level),
        _ => format!("{} · {}", wording::par(level), comments(level)),
    };
    let solved_note = match level.summary.earlier_only_count {
        _ if level.summary.is_of_earlier_boards => "before edit",
        0 => "",
        _ => "since edit",
    };
    let typical_note = if level.summary.with_totals_count > 1 { "typical" } else { "" };
    let hinted = typical.map(|_| level.summary.hinted_count.to_string());
    let mistake = level.common_mistake;
    let mistake_note = mistake.map(|mistake| count_with_noun(mistake.player_count, "player"));
    [
        [wording::level_title(level), about_level],
        lines((opened_count > 0).then(|| format!("{solved_count} of {opened_count}")), solved_note),
        lines(par_count.filter(|_| opened_count > 0).map(|count| count.to_string()), ""),
        lines(typical.map(|totals| totals.attempts.to_string()), typical_note),
        lines(typical.map(|totals| format_duration(totals.seconds)), typical_note),
        lines(hinted, if level.summary.hinted_count == 1 { "player" } else { "players" }),
        lines(
            mistake.map(|mistake| format!("Move {}", mistake.move_number)),
            &mistake_note.unwrap_or_default(),
        ),
    ]
}

/// Returns the whole row as one text, for screen readers.
fn describe_row(level: &LevelReplies, cells: &[CellLines]) -> String {
    let [title, about_level] = &cells[0];
    let mut parts = vec![title.clone(), about_level.clone()];
    parts.extend(level.shortcut.map(|status| wording::shortcut_tag(status).to_owned()));
    for ((heading, _), [value, note]) in COLUMNS.iter().zip(cells).skip(1) {
        parts.push(format!("{heading}: {value} {note}").trim_end().to_owned());
    }
    parts.join(". ")
}

/// Paints a small picture of the level, and marks the cell from which most players first went wrong.
fn paint_picture(painter: &Painter, rect: Rect, level: &LevelReplies) {
    let (blueprint, land) = (level.level.blueprint(), Land::for_level(&level.level));
    let board = paint_thumbnail(painter, rect.shrink2(vec2(gap::MEDIUM, gap::SMALL)), blueprint, land);
    let Some(mistake) = level.common_mistake else { return };
    let side = board.width() / f32::from(level.level.size().cols());
    let centre =
        board.min + (vec2(mistake.from.col.into(), mistake.from.row.into()) + Vec2::splat(0.5)) * side;
    let mark = Rect::from_center_size(centre, Vec2::splat(side.max(MIN_MARK_SIDE)));
    painter.rect_stroke(mark, radius::BAR, (gap::LINE, Palette::of(painter.ctx()).magic), StrokeKind::Middle);
}

/// Returns how many comments the level has, or an empty text if it has none.
fn comments(level: &LevelReplies) -> String {
    if level.comments.is_empty() { String::new() } else { count_with_noun(level.comments.len(), "comment") }
}
