//! A card for each level of a pack.

use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Rect, Ui, vec2};

use crate::format::pack::file_name;
use crate::game::board::paint_thumbnail;
use crate::game::input::UiActions;
use crate::game::library::{LevelSource, LibraryLevel, ListedPack, PackSource, SwapLevels, unplayable_alert};
use crate::game::menus::dialogs::remove::AskToRemove;
use crate::game::nav::{OpenEditor, OpenExternal, RequestSpoiler, SpoilerScreen, StartLevel};
use crate::game::ui::{
    Button, Palette, TextStyleExt, bold_font, custom_button_ui, focus_margin_ui, gap, height, paint_stars,
    radius, text,
};
use crate::store::Settings;
use crate::text::printable;

const MIN_CARD_WIDTH: f32 = 168.0;
const MAX_COLUMNS: f32 = 4.0;
const PADDING: f32 = 11.0;
/// A picture's height as a part of the card's width, at the most.
const MAX_PICTURE_ASPECT: f32 = 0.8;
const MAX_PICTURE_HEIGHT: f32 = 260.0;
/// What a card has besides its picture.
const CARD_HEIGHT_WITHOUT_PICTURE: f32 = 68.0;
const CAPTION_HEIGHT: f32 = 52.0;
const GAP_ABOVE_NAME: f32 = 9.0;
const STAR_SIZE: f32 = 16.0;
const ERROR_LINE_HEIGHT: f32 = 16.0;
const MAX_LEVEL_NAME_CHARS: usize = 60;

/// The focus begins on the level that was played `last`, if that is here.
pub fn level_cards_ui(
    ui: &mut Ui,
    menu: &UiActions,
    pack: &ListedPack,
    entries: &[LibraryLevel],
    last: Option<&LevelSource>,
) {
    if let Some(fault) = &pack.error {
        ui.label(fault.to_string().body().color(Palette::of(ui.ctx()).accent));
    } else if entries.is_empty() {
        ui.label(
            "Levels that you save in the editor appear here. To play others, paste their code, or open their file or folder."
                .body(),
        );
    }
    if !pack.notes.is_empty() {
        let notes = pack.notes.join(" ").dim().color(Palette::of(ui.ctx()).text_on_landscape);
        ui.add(egui::Label::new(notes).truncate());
    }
    let last = entries.iter().position(|entry| Some(entry.source) == last);
    let first = last.or(entries.iter().position(|entry| entry.best.is_none())).unwrap_or(0);
    // Heights go by the width without a scroll bar, or one could make itself unnecessary.
    let room = ui.available_width() - 2.0 * gap::SMALL;
    let columns = ((room + gap::LARGE) / (MIN_CARD_WIDTH + gap::LARGE)).clamp(1.0, MAX_COLUMNS).floor();
    let width_in = |room: f32| ((room + gap::LARGE) / columns - gap::LARGE).floor();
    // A chapter is two rows, and fits.
    let half =
        ui.available_height() / 2.0 - CARD_HEIGHT_WITHOUT_PICTURE - height::SLIM - gap::SECTION - gap::MEDIUM;
    let picture = (width_in(room) * MAX_PICTURE_ASPECT).min(half).min(MAX_PICTURE_HEIGHT).floor();
    let cell = |ui: &mut Ui, place: usize| {
        level_card_ui(
            ui,
            menu,
            pack,
            entries[place],
            place,
            picture + CARD_HEIGHT_WITHOUT_PICTURE,
            place == first,
        );
        card_buttons_ui(ui, menu, pack, entries[place], place);
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(gap::LARGE, gap::SNUG);
            let size = vec2(width_in(ui.available_width()), 0.0);
            let places: Vec<usize> = (0..entries.len()).collect();
            for row in places.chunks(columns as usize) {
                ui.horizontal_top(|ui| {
                    for &place in row {
                        ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                            cell(ui, place)
                        });
                    }
                });
                ui.add_space(gap::LARGE - gap::SNUG);
            }
        });
    });
}

fn level_name(entry: LibraryLevel) -> String {
    let name = entry.playable().map(|playable| playable.level.blueprint().name.clone());
    printable(&name.or_else(|| entry.source.file().map(file_name)).unwrap_or_default(), MAX_LEVEL_NAME_CHARS)
}

fn level_card_ui(
    ui: &mut Ui,
    menu: &UiActions,
    pack: &ListedPack,
    entry: LibraryLevel,
    place: usize,
    height: f32,
    is_first: bool,
) {
    let response = custom_button_ui(ui, vec2(ui.available_width(), height), &level_name(entry), is_first);
    if response.clicked() {
        match (entry.loaded(), entry.source.file()) {
            (Some(Ok(playable)), _) if !playable.is_guessed() => {
                menu.send(StartLevel::new(playable.clone(), entry.source.clone()))
            }
            // It is a grid to ask about, or has a fault to tell of, or need not wait for its turn to be read.
            (_, Some(path)) => menu.send(OpenExternal::Path(path.to_owned())),
            (Some(Err(error)), None) => menu.send(unplayable_alert(error)),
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
        paint_card(ui.painter(), response.rect.shrink(PADDING), pack, entry, place, menu.settings());
    }
}

fn paint_card(
    painter: &Painter,
    inner: Rect,
    pack: &ListedPack,
    entry: LibraryLevel,
    place: usize,
    settings: &Settings,
) {
    let palette = Palette::of(painter.ctx());
    let picture = inner.with_max_y(inner.bottom() - CAPTION_HEIGHT);
    let name = format!("{}. {}", place + 1, level_name(entry));
    paint_text(
        painter,
        name,
        bold_font(text::ITEM),
        palette.text,
        inner.with_min_y(picture.bottom() + GAP_ABOVE_NAME),
        1,
    );
    let note = FontId::proportional(text::NOTE);
    match entry.loaded() {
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
            let place = error
                .position()
                .map_or(String::new(), |(line, column)| format!("Line {line}, column {column}: "));
            let rows = (picture.height() / ERROR_LINE_HEIGHT) as usize;
            paint_text(painter, format!("{place}{}", error.cause()), note, palette.accent, picture, rows);
        }
        Some(Ok(playable)) => {
            paint_thumbnail(painter, picture, playable.level.blueprint(), pack.land_of(&playable.level));
            paint_stars(
                painter,
                inner.left_bottom() - vec2(0.0, STAR_SIZE + gap::HAIR),
                STAR_SIZE,
                entry.stars(),
            );
            let font = FontId::proportional(text::SMALL);
            painter.text(
                inner.right_bottom(),
                Align2::RIGHT_BOTTOM,
                score_line(entry, settings),
                font,
                palette.dim_text,
            );
        }
    }
}

fn paint_text(painter: &Painter, text: String, font: FontId, colour: Color32, area: Rect, rows: usize) {
    let mut job = egui::text::LayoutJob::simple(text, font, colour, area.width());
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    painter.galley(area.min, painter.layout_job(job), colour);
}

fn score_line(entry: LibraryLevel, settings: &Settings) -> String {
    let par = entry.par().map_or("solving…".to_owned(), |par| format!("par {par}"));
    match entry.best {
        Some(best) => format!("best {}{} · {par}", best.score, if best.unaided { " ✓" } else { "" }),
        None if settings.hide_par => String::new(),
        None if entry.playable().is_some_and(|playable| playable.is_guessed()) => {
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
    /// Its label, and its width beside the others'.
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

fn card_buttons_ui(ui: &mut Ui, menu: &UiActions, pack: &ListedPack, entry: LibraryLevel, place: usize) {
    let mut extras = Vec::from_iter(entry.best.map(|_| CardButton::Review));
    if pack.source.is_editable() {
        extras.extend([CardButton::Edit, CardButton::Earlier, CardButton::Later]);
    } else if pack.source == PackSource::SingleLevels {
        extras.push(CardButton::Remove);
    }
    let unit = (ui.available_width() + gap::SMALL)
        / extras.iter().map(|extra| extra.label_and_width().1).sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        for extra in extras {
            let (label, share) = extra.label_and_width();
            let button = Button::new(label).width((unit * share - gap::SMALL).floor()).height(height::SLIM);
            let (way, other) = match extra {
                CardButton::Review => {
                    button.on_click(|| open_review(menu, entry)).show(ui);
                    continue;
                }
                CardButton::Edit => {
                    button.on_click(|| open_in_editor(menu, entry)).show(ui);
                    continue;
                }
                CardButton::Remove => {
                    let removal = entry
                        .source
                        .file()
                        .map(|file| AskToRemove::for_received_item(file.to_owned(), &level_name(entry)));
                    if let Some(removal) = removal {
                        button
                            .accessible_label(format!("Remove {}", level_name(entry)))
                            .on_click(|| menu.send(removal))
                            .show(ui);
                    }
                    continue;
                }
                CardButton::Earlier => ("earlier", place.checked_sub(1)),
                CardButton::Later => ("later", Some(place + 1).filter(|&next| next < pack.levels.len())),
            };
            let meaning = format!("Move {} {way}", level_name(entry));
            let response = button
                .enabled(other.is_some())
                .accessible_label(meaning.clone())
                .show(ui)
                .on_hover_text(meaning);
            if let Some(other) = other.filter(|_| response.clicked()) {
                menu.send(SwapLevels([place, other]));
            }
        }
    });
}

fn open_review(menu: &UiActions, entry: LibraryLevel) {
    if let Some(start) = StartLevel::from_library_level(entry) {
        menu.send(StartLevel { is_review: true, ..start });
    }
}

fn open_in_editor(menu: &UiActions, entry: LibraryLevel) {
    let Some(edit) = entry.source.file().map(|path| OpenEditor::File(path.to_owned())) else { return };
    match entry.playable() {
        Some(playable) => menu.send(RequestSpoiler {
            level: playable.level.clone(),
            par: entry.par(),
            screen: SpoilerScreen::Editor(edit),
        }),
        None => menu.send(edit),
    }
}
