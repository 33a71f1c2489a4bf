//! The cards of the level select screen: one for each level of a pack, with small buttons under it.

use bevy_egui::egui::{self, Align2, FontId, Painter, Rect, Ui, vec2};

use crate::game::board::paint_thumbnail;
use crate::game::input::UiActions;
use crate::game::library::{LevelSource, LibraryLevel, ListedPack, SwapLevels, unplayable_alert};
use crate::game::menus::dialogs::remove::remove_item_question;
use crate::game::nav::{OpenEditor, OpenExternal, RequestSpoiler, SpoilerScreen, StartLevel};
use crate::game::ui::{
    Button, Palette, TextStyleExt, bold_font, custom_button_ui, focus_margin_ui, for_phone, gap, height,
    is_phone, paint_stars, paint_text, radius, tag_ui, text,
};
use crate::store::{FileId, PackSource, Progress, Settings};
use crate::text::short_name;

/// The least width of a card. All sizes in this file are in points.
const MIN_CARD_WIDTH: f32 = 168.0;
const MIN_PHONE_CARD_WIDTH: f32 = 150.0;
/// The least height that is allowed for a card's picture on a phone.
const MIN_PHONE_PICTURE_HEIGHT: f32 = 100.0;
/// The most cards in one row. A chapter has more, so that its main path and its side path each fit in one.
const MAX_COLUMNS: f32 = 4.0;
const MAX_CHAPTER_COLUMNS: f32 = 6.0;
/// The height of the heading of a chapter's side path, with the space under it.
const SIDE_PATH_HEADING_HEIGHT: f32 = 28.0;
/// The space between the edge of a card and its contents.
const PADDING: f32 = 11.0;
/// The greatest height of a card's picture, as a fraction of the card's width.
const MAX_PICTURE_ASPECT: f32 = 0.8;
/// The greatest height of a card's picture, however wide the card is.
const MAX_PICTURE_HEIGHT: f32 = 260.0;
/// What is added to the height allowed for the picture to give the height of the card.
const EXTRA_CARD_HEIGHT: f32 = 68.0;
/// The height of the part under the picture, which has the name, the stars and the score.
const CAPTION_HEIGHT: f32 = 52.0;
/// The space between the picture and the name.
const GAP_ABOVE_NAME: f32 = 9.0;
/// The side of one star.
const STAR_SIZE: f32 = 16.0;
/// The height of one line of an error message.
const ERROR_LINE_HEIGHT: f32 = 16.0;
/// The text that is shown for a pack without levels.
const EMPTY_PACK_TEXT: &str = "Levels that you save in the editor appear here. To play others, paste their \
    code, or open their file or folder.";

/// Draws the cards of `pack`. The focus starts on `last`, the level that was played last, if it is in this
/// pack. Otherwise it starts on the first level that has not been won.
pub fn level_cards_ui(
    ui: &mut Ui,
    actions: &UiActions,
    pack: &ListedPack,
    levels: &[LibraryLevel],
    last: Option<&LevelSource>,
    progress: &Progress,
) {
    if let Some(error) = &pack.error {
        ui.label(error.to_string().body().color(Palette::of(ui.ctx()).accent));
    } else if levels.is_empty() {
        ui.label(EMPTY_PACK_TEXT.body());
    }
    if !pack.notes.is_empty() {
        let notes = pack.notes.join(" ").dim().color(Palette::of(ui.ctx()).text_on_landscape);
        ui.add(egui::Label::new(notes).truncate());
    }
    let last = levels.iter().position(|level| Some(level.source) == last);
    let focused = last.or(levels.iter().position(|level| level.best.is_none())).unwrap_or(0);
    // Heights are worked out from the width without a scroll bar. Otherwise a scroll bar could shrink the
    // cards until they fit without it, and it would appear and disappear in turn.
    let width = ui.available_width() - 2.0 * gap::SMALL;
    let (max_columns, heading_height) = if pack.chapter.is_some() {
        (MAX_CHAPTER_COLUMNS, SIDE_PATH_HEADING_HEIGHT)
    } else {
        (MAX_COLUMNS, 0.0)
    };
    let min_card_width = for_phone(ui, MIN_PHONE_CARD_WIDTH, MIN_CARD_WIDTH);
    let columns = ((width + gap::LARGE) / (min_card_width + gap::LARGE)).clamp(1.0, max_columns).floor();
    let width_in = |width: f32| ((width + gap::LARGE) / columns - gap::LARGE).floor();
    // The picture is small enough for two rows to fit, so that a chapter needs no scrolling.
    let row_height = (ui.available_height() - heading_height) / 2.0;
    let tallest = row_height - EXTRA_CARD_HEIGHT - height::SLIM - gap::SECTION - gap::MEDIUM;
    let tallest = for_phone(ui, tallest.max(MIN_PHONE_PICTURE_HEIGHT), tallest);
    let picture_height = (width_in(width) * MAX_PICTURE_ASPECT).min(tallest).min(MAX_PICTURE_HEIGHT).floor();
    let cards = Vec::from_iter(levels.iter().enumerate().map(|(index, &level)| Card {
        pack,
        level,
        index,
        progress,
    }));
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(gap::LARGE, gap::NARROW);
            let size = vec2(width_in(ui.available_width()), 0.0);
            let rows_ui = |ui: &mut Ui, cards: &[Card]| {
                for row in cards.chunks(columns as usize) {
                    ui.horizontal_top(|ui| {
                        for card in row {
                            ui.allocate_ui_with_layout(
                                size,
                                egui::Layout::top_down(egui::Align::Min),
                                |ui| {
                                    card.ui(
                                        ui,
                                        actions,
                                        picture_height + EXTRA_CARD_HEIGHT,
                                        card.index == focused,
                                    );
                                    card.buttons_ui(ui, actions);
                                },
                            );
                        }
                    });
                    ui.add_space(gap::LARGE - gap::NARROW);
                }
            };
            let (main_path, side_path) = cards.split_at(pack.main_path_length().min(cards.len()));
            rows_ui(ui, main_path);
            if !side_path.is_empty() {
                side_path_heading_ui(ui);
                rows_ui(ui, side_path);
            }
        });
    });
}

/// Shows the heading above the cards of a chapter's side path.
fn side_path_heading_ui(ui: &mut Ui) {
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).corner_radius(radius::FIELD);
    frame.inner_margin(vec2(PADDING, gap::TIGHT)).show(ui, |ui| {
        ui.label("Side path: harder levels, which you do not need to finish the chapter".dim())
    });
}

/// The card of one level.
struct Card<'a> {
    pack: &'a ListedPack<'a>,
    level: LibraryLevel<'a>,
    /// The index of the level in its pack.
    index: usize,
    progress: &'a Progress,
}

impl Card<'_> {
    /// Returns the name of the level, or the name of its file while it is loading or if it has an error.
    fn name(&self) -> String {
        let name = self.level.playable().map(|playable| playable.level.blueprint().name.clone());
        short_name(&name.or_else(|| self.level.source.file().map(FileId::name)).unwrap_or_default())
    }

    /// Shows the card, which is a button that opens the level. With `has_focus`, the focus starts on it.
    fn ui(&self, ui: &mut Ui, actions: &UiActions, height: f32, has_focus: bool) {
        let level = self.level;
        let response = custom_button_ui(ui, vec2(ui.available_width(), height), &self.name(), has_focus);
        if response.clicked() {
            match (level.loaded(), level.source.file()) {
                (Some(Ok(playable)), _) if !playable.is_guessed() => {
                    actions.send(StartLevel::new(playable.clone(), level.source.clone()))
                }
                // Opening the file asks what the symbols of a grid mean if they were guessed, and explains an
                // error. It also reads the file at once, without waiting for the other files of the pack.
                (_, Some(file)) => actions.send(OpenExternal::File(file.clone())),
                (Some(Err(error)), None) => actions.send(unplayable_alert(error)),
                (_, None) => {}
            }
        }
        if ui.is_rect_visible(response.rect) {
            let palette = Palette::of(ui.ctx());
            let fill = if response.hovered() { palette.hovered } else { palette.panel };
            ui.painter().rect_filled(response.rect, radius::CARD, fill);
            self.paint(ui.painter(), response.rect.shrink(PADDING), actions.settings());
            if level
                .playable()
                .is_some_and(|playable| self.progress.is_in_progress(&playable.level, &playable.fingerprint))
            {
                tag_ui(
                    ui,
                    Align2::CENTER_TOP,
                    response.rect.center_top() - vec2(0.0, gap::SMALL),
                    "In progress",
                    text::TINY,
                );
            }
        }
    }

    /// Fills `inner` with the name, and with the picture, stars and score or the reason why there are none.
    fn paint(&self, painter: &Painter, inner: Rect, settings: &Settings) {
        let Palette { text: text_colour, dim_text, accent, .. } = *Palette::of(painter.ctx());
        let picture = inner.with_max_y(inner.bottom() - CAPTION_HEIGHT);
        // A side path is numbered from 1 again.
        let index_in_path = self.index.checked_sub(self.pack.main_path_length()).unwrap_or(self.index);
        let name = format!("{}. {}", index_in_path + 1, self.name());
        let name_area = inner.with_min_y(picture.bottom() + GAP_ABOVE_NAME);
        paint_text(painter, name, bold_font(text::ITEM), text_colour, name_area, 1);
        let note_font = FontId::proportional(text::NOTE);
        match self.level.loaded() {
            None => {
                _ = painter.text(picture.center(), Align2::CENTER_CENTER, "Loading…", note_font, dim_text)
            }
            Some(Err(error)) if error.is_missing_legend() => {
                let message = "Open it to say what its symbols mean.".to_owned();
                paint_text(painter, message, note_font, text_colour, picture, 2);
            }
            Some(Err(error)) => {
                let message = match error.position() {
                    Some((line, column)) => format!("Line {line}, column {column}: {}", error.cause()),
                    None => error.cause().to_owned(),
                };
                let rows = (picture.height() / ERROR_LINE_HEIGHT) as usize;
                paint_text(painter, message, note_font, accent, picture, rows);
            }
            Some(Ok(playable)) => {
                let land = self.pack.land_of(&playable.level);
                paint_thumbnail(painter, picture, playable.level.blueprint(), land);
                let stars_corner = inner.left_bottom() - vec2(0.0, STAR_SIZE + gap::THIN_LINE);
                paint_stars(painter, stars_corner, STAR_SIZE, self.level.stars());
                let font =
                    FontId::proportional(if is_phone(painter.ctx()) { text::LEAST } else { text::SMALL });
                let score = score_line(self.level, settings);
                painter.text(inner.right_bottom(), Align2::RIGHT_BOTTOM, score, font, dim_text);
            }
        }
    }

    /// Shows the row of small buttons under the card.
    fn buttons_ui(&self, ui: &mut Ui, actions: &UiActions) {
        let Self { pack, level, index, .. } = *self;
        // The editor needs a larger screen than a phone has.
        let is_editable = pack.source.is_editable() && !is_phone(ui.ctx());
        let is_removable = pack.source == PackSource::SingleLevels;
        // The buttons that are shown divide the width of the card between them, in these shares.
        let (review, edit, arrow, remove) = (2.4, 1.6, 1.0, 2.4);
        let mut shares = Vec::from_iter(level.best.map(|_| review));
        if is_editable {
            shares.extend([edit, arrow, arrow]);
        } else if is_removable {
            shares.push(remove);
        }
        let unit = (ui.available_width() + gap::SMALL) / shares.iter().sum::<f32>();
        let width = |share: f32| (unit * share - gap::SMALL).floor();
        let button = |label, share| Button::new(label).width(width(share)).height(height::SLIM);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = gap::SMALL;
            if level.best.is_some() {
                button("Review", review).on_click(|| open_review(actions, level)).show(ui);
            }
            if is_editable {
                button("Edit", edit).on_click(|| open_in_editor(actions, level)).show(ui);
                let (name, next) = (self.name(), Some(index + 1).filter(|&next| next < pack.levels.len()));
                let earlier = ("←", format!("Move {name} earlier"), index.checked_sub(1));
                let later = ("→", format!("Move {name} later"), next);
                for (label, tooltip, other) in [earlier, later] {
                    let swap = || actions.send(SwapLevels([index, other.unwrap_or(index)]));
                    let button = button(label, arrow).enabled(other.is_some()).on_click(swap);
                    button.accessible_label(tooltip.clone()).show(ui).on_hover_text(tooltip);
                }
            } else if is_removable && let Some(file) = level.source.file() {
                let ask = || actions.open(remove_item_question(file.clone(), &self.name()));
                let label = format!("Remove {}", self.name());
                button("Remove", remove).accessible_label(label).on_click(ask).show(ui);
            }
        });
    }
}

/// Returns the text at the bottom right of a card: the player's best score, and par.
fn score_line(level: LibraryLevel, settings: &Settings) -> String {
    let without_par =
        if level.needs_par_search() || level.playable().is_none() { "solving…" } else { "par unknown" };
    let par = level.par().map_or(without_par.to_owned(), |par| format!("par {par}"));
    let is_guessed = level.playable().is_some_and(|playable| playable.is_guessed());
    match level.best {
        Some(best) => format!("best {}{} · {par}", best.score, if best.unaided { " ✓" } else { "" }),
        None if settings.hide_par => String::new(),
        None if is_guessed => format!("{par}, by guesswork"),
        None => par,
    }
}

/// Opens the review of the player's best route on the level.
fn open_review(actions: &UiActions, level: LibraryLevel) {
    let Some(start) = StartLevel::from_library_level(level) else { return };
    actions.send(StartLevel { is_review: true, ..start });
}

/// Opens the level's file in the editor. The editor shows a best route, so the player may be warned first.
fn open_in_editor(actions: &UiActions, level: LibraryLevel) {
    let Some(edit) = level.source.file().cloned().map(OpenEditor::File) else { return };
    let Some(playable) = level.playable() else { return actions.send(edit) };
    let screen = SpoilerScreen::Editor(edit);
    actions.send(RequestSpoiler { level: playable.level.clone(), par: level.par(), screen });
}
