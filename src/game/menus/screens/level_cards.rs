//! The cards of level select: one for each level of a pack, with small buttons under it.

use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Rect, Ui, vec2};

use crate::game::board::paint_thumbnail;
use crate::game::input::UiActions;
use crate::game::library::{LevelSource, LibraryLevel, ListedPack, SwapLevels, unplayable_alert};
use crate::game::menus::dialogs::remove::remove_item_question;
use crate::game::nav::{OpenEditor, OpenExternal, RequestSpoiler, SpoilerScreen, StartLevel};
use crate::game::ui::{
    Button, Palette, TextStyleExt, bold_font, custom_button_ui, focus_margin_ui, gap, height, paint_stars,
    radius, text,
};
use crate::store::{FileId, PackSource, Settings};
use crate::text::short_name;

const MIN_CARD_WIDTH: f32 = 168.0;
const MAX_COLUMNS: f32 = 4.0;
const PADDING: f32 = 11.0;
/// The greatest height of a card's picture, as a fraction of the card's width.
const MAX_PICTURE_ASPECT: f32 = 0.8;
const MAX_PICTURE_HEIGHT: f32 = 260.0;
const CARD_HEIGHT_WITHOUT_PICTURE: f32 = 68.0;
const CAPTION_HEIGHT: f32 = 52.0;
const GAP_ABOVE_NAME: f32 = 9.0;
const STAR_SIZE: f32 = 16.0;
const ERROR_LINE_HEIGHT: f32 = 16.0;

/// Draws the cards of `pack`. The focus starts on the level that was played `last`, if that is in this pack.
pub fn level_cards_ui(
    ui: &mut Ui,
    actions: &UiActions,
    pack: &ListedPack,
    levels: &[LibraryLevel],
    last: Option<&LevelSource>,
) {
    if let Some(error) = &pack.error {
        ui.label(error.to_string().body().color(Palette::of(ui.ctx()).accent));
    } else if levels.is_empty() {
        ui.label(
            "Levels that you save in the editor appear here. To play others, paste their code, or open their file or folder."
                .body(),
        );
    }
    if !pack.notes.is_empty() {
        let notes = pack.notes.join(" ").dim().color(Palette::of(ui.ctx()).text_on_landscape);
        ui.add(egui::Label::new(notes).truncate());
    }
    let last = levels.iter().position(|level| Some(level.source) == last);
    let first = last.or(levels.iter().position(|level| level.best.is_none())).unwrap_or(0);
    // Heights are worked out from the width without a scroll bar. Otherwise a scroll bar would make the cards
    // smaller, which could make it disappear again, in every frame.
    let width = ui.available_width() - 2.0 * gap::SMALL;
    let columns = ((width + gap::LARGE) / (MIN_CARD_WIDTH + gap::LARGE)).clamp(1.0, MAX_COLUMNS).floor();
    let width_in = |width: f32| ((width + gap::LARGE) / columns - gap::LARGE).floor();
    // The picture is small enough for two rows to fit, so that a chapter needs no scrolling.
    let height_for_two_rows =
        ui.available_height() / 2.0 - CARD_HEIGHT_WITHOUT_PICTURE - height::SLIM - gap::SECTION - gap::MEDIUM;
    let picture =
        (width_in(width) * MAX_PICTURE_ASPECT).min(height_for_two_rows).min(MAX_PICTURE_HEIGHT).floor();
    let cell = |ui: &mut Ui, index: usize| {
        level_card_ui(
            ui,
            actions,
            pack,
            levels[index],
            index,
            picture + CARD_HEIGHT_WITHOUT_PICTURE,
            index == first,
        );
        card_buttons_ui(ui, actions, pack, levels[index], index);
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(gap::LARGE, gap::SNUG);
            let size = vec2(width_in(ui.available_width()), 0.0);
            let indexes: Vec<usize> = (0..levels.len()).collect();
            for row in indexes.chunks(columns as usize) {
                ui.horizontal_top(|ui| {
                    for &index in row {
                        ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                            cell(ui, index)
                        });
                    }
                });
                ui.add_space(gap::LARGE - gap::SNUG);
            }
        });
    });
}

fn level_name(level: LibraryLevel) -> String {
    let name = level.playable().map(|playable| playable.level.blueprint().name.clone());
    short_name(&name.or_else(|| level.source.file().map(FileId::name)).unwrap_or_default())
}

fn level_card_ui(
    ui: &mut Ui,
    actions: &UiActions,
    pack: &ListedPack,
    level: LibraryLevel,
    index: usize,
    height: f32,
    is_first: bool,
) {
    let response = custom_button_ui(ui, vec2(ui.available_width(), height), &level_name(level), is_first);
    if response.clicked() {
        match (level.loaded(), level.source.file()) {
            (Some(Ok(playable)), _) if !playable.is_guessed() => {
                actions.send(StartLevel::new(playable.clone(), level.source.clone()))
            }
            // Opening the file asks about a guessed grid, explains an error, and does not wait for other files.
            (_, Some(file)) => actions.send(OpenExternal::File(file.clone())),
            (Some(Err(error)), None) => actions.send(unplayable_alert(error)),
            (_, None) => {}
        }
    }
    if ui.is_rect_visible(response.rect) {
        let palette = Palette::of(ui.ctx());
        ui.painter().rect_filled(
            response.rect,
            radius::CARD,
            if response.hovered() { palette.hovered } else { palette.panel },
        );
        paint_card(ui.painter(), response.rect.shrink(PADDING), pack, level, index, actions.settings());
    }
}

fn paint_card(
    painter: &Painter,
    inner: Rect,
    pack: &ListedPack,
    level: LibraryLevel,
    index: usize,
    settings: &Settings,
) {
    let palette = Palette::of(painter.ctx());
    let picture = inner.with_max_y(inner.bottom() - CAPTION_HEIGHT);
    let name = format!("{}. {}", index + 1, level_name(level));
    paint_text(
        painter,
        name,
        bold_font(text::ITEM),
        palette.text,
        inner.with_min_y(picture.bottom() + GAP_ABOVE_NAME),
        1,
    );
    let note = FontId::proportional(text::NOTE);
    match level.loaded() {
        None => _ = painter.text(picture.center(), Align2::CENTER_CENTER, "Loading…", note, palette.dim_text),
        Some(Err(error)) if error.is_missing_legend() => {
            paint_text(
                painter,
                "Open it to say what its symbols mean.".to_owned(),
                note,
                palette.text,
                picture,
                2,
            );
        }
        Some(Err(error)) => {
            let message = match error.position() {
                Some((line, column)) => format!("Line {line}, column {column}: {}", error.cause()),
                None => error.cause().to_owned(),
            };
            let rows = (picture.height() / ERROR_LINE_HEIGHT) as usize;
            paint_text(painter, message, note, palette.accent, picture, rows);
        }
        Some(Ok(playable)) => {
            paint_thumbnail(painter, picture, playable.level.blueprint(), pack.land_of(&playable.level));
            paint_stars(
                painter,
                inner.left_bottom() - vec2(0.0, STAR_SIZE + gap::HAIR),
                STAR_SIZE,
                level.stars(),
            );
            let font = FontId::proportional(text::SMALL);
            painter.text(
                inner.right_bottom(),
                Align2::RIGHT_BOTTOM,
                score_line(level, settings),
                font,
                palette.dim_text,
            );
        }
    }
}

/// Paints `text` at the top of `area`, cut short after this many `rows`.
fn paint_text(painter: &Painter, text: String, font: FontId, colour: Color32, area: Rect, rows: usize) {
    let mut job = egui::text::LayoutJob::simple(text, font, colour, area.width());
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    painter.galley(area.min, painter.layout_job(job), colour);
}

/// Returns the text at the bottom right of a card: the player's best score, and par.
fn score_line(level: LibraryLevel, settings: &Settings) -> String {
    let par = level.par().map_or("solving…".to_owned(), |par| format!("par {par}"));
    match level.best {
        Some(best) => format!("best {}{} · {par}", best.score, if best.unaided { " ✓" } else { "" }),
        None if settings.hide_par => String::new(),
        None if level.playable().is_some_and(|playable| playable.is_guessed()) => {
            format!("{par}, by guesswork")
        }
        None => par,
    }
}

/// A button under a card.
#[derive(Clone, Copy)]
enum CardButton {
    Review,
    Edit,
    Remove,
    Earlier,
    Later,
}

impl CardButton {
    /// Returns the button's label, and its width in relation to the other buttons.
    const fn label_and_width(self) -> (&'static str, f32) {
        match self {
            Self::Review => ("Review", 2.4),
            Self::Edit => ("Edit", 1.6),
            Self::Remove => ("Remove", 2.4),
            Self::Earlier => ("←", 1.0),
            Self::Later => ("→", 1.0),
        }
    }
}

fn card_buttons_ui(ui: &mut Ui, actions: &UiActions, pack: &ListedPack, level: LibraryLevel, index: usize) {
    let mut kinds = Vec::from_iter(level.best.map(|_| CardButton::Review));
    if pack.source.is_editable() {
        kinds.extend([CardButton::Edit, CardButton::Earlier, CardButton::Later]);
    } else if pack.source == PackSource::SingleLevels {
        kinds.push(CardButton::Remove);
    }
    let unit =
        (ui.available_width() + gap::SMALL) / kinds.iter().map(|kind| kind.label_and_width().1).sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        for kind in kinds {
            let (label, share) = kind.label_and_width();
            let button = Button::new(label).width((unit * share - gap::SMALL).floor()).height(height::SLIM);
            let name = level_name(level);
            let swap = |button: Button, ui: &mut Ui, other: Option<usize>, tooltip: String| {
                let button = button.enabled(other.is_some()).accessible_label(tooltip.clone());
                if let (true, Some(other)) = (button.show(ui).on_hover_text(tooltip).clicked(), other) {
                    actions.send(SwapLevels([index, other]));
                }
            };
            match (kind, level.source.file()) {
                (CardButton::Review, _) => _ = button.on_click(|| open_review(actions, level)).show(ui),
                (CardButton::Edit, _) => _ = button.on_click(|| open_in_editor(actions, level)).show(ui),
                (CardButton::Remove, Some(file)) => {
                    let ask = || actions.open(remove_item_question(file.clone(), &name));
                    button.accessible_label(format!("Remove {name}")).on_click(ask).show(ui);
                }
                (CardButton::Remove, None) => {}
                (CardButton::Earlier, _) => {
                    swap(button, ui, index.checked_sub(1), format!("Move {name} earlier"))
                }
                (CardButton::Later, _) => {
                    swap(
                        button,
                        ui,
                        Some(index + 1).filter(|&next| next < pack.levels.len()),
                        format!("Move {name} later"),
                    );
                }
            }
        }
    });
}

fn open_review(actions: &UiActions, level: LibraryLevel) {
    if let Some(start) = StartLevel::from_library_level(level) {
        actions.send(StartLevel { is_review: true, ..start });
    }
}

fn open_in_editor(actions: &UiActions, level: LibraryLevel) {
    let Some(edit) = level.source.file().cloned().map(OpenEditor::File) else { return };
    match level.playable() {
        Some(playable) => actions.send(RequestSpoiler {
            level: playable.level.clone(),
            par: level.par(),
            screen: SpoilerScreen::Editor(edit),
        }),
        None => actions.send(edit),
    }
}
