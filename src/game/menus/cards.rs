//! A card for each level of a pack.

use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Rect, Ui, vec2};

use super::removing::Removal;
use crate::format::pack::file_name;
use crate::game::board::paint_thumbnail;
use crate::game::input::Menu;
use crate::game::library::{Entry, Holding, Shelved, Source, SwapLevels, unplayable};
use crate::game::nav::{Edit, Receive, Spoil, Spoiler, StartLevel};
use crate::game::ui::{
    Button, Palette, Typeset, bold, gap, height, pressable, radius, stars, text, with_room_for_focus,
};
use crate::store::Settings;
use crate::text::printable;

const NARROWEST: f32 = 168.0;
const MOST_COLUMNS: f32 = 4.0;
const PADDING: f32 = 11.0;
/// A picture's height as a part of the card's width, at the most.
const PICTURE_SHAPE: f32 = 0.8;
const TALLEST_PICTURE: f32 = 260.0;
/// What a card has besides its picture.
const REST_OF_CARD: f32 = 68.0;
const UNDER_PICTURE: f32 = 52.0;
const ABOVE_NAME: f32 = 9.0;
const STAR: f32 = 16.0;
const LINE_OF_ERROR: f32 = 16.0;
const SHOWN_LEVEL_NAME: usize = 60;

/// The focus begins on the level that was played `last`, if that is here.
pub(super) fn show_cards(ui: &mut Ui, menu: &Menu, pack: &Shelved, entries: &[Entry], last: Option<&Source>) {
    if let Some(fault) = &pack.fault {
        ui.label(fault.to_string().body().color(Palette::of(ui.ctx()).accent));
    } else if entries.is_empty() {
        ui.label(
            "Levels that you save in the editor appear here. To play others, paste their code, or open their file or folder."
                .body(),
        );
    }
    if !pack.notes.is_empty() {
        let notes = pack.notes.join(" ").dim().color(Palette::of(ui.ctx()).on_sky);
        ui.add(egui::Label::new(notes).truncate());
    }
    let last = entries.iter().position(|entry| Some(entry.source) == last);
    let first = last.or(entries.iter().position(|entry| entry.best.is_none())).unwrap_or(0);
    // Heights go by the width without a scroll bar, or one could make itself unnecessary.
    let room = ui.available_width() - 2.0 * gap::SMALL;
    let columns = ((room + gap::LARGE) / (NARROWEST + gap::LARGE)).clamp(1.0, MOST_COLUMNS).floor();
    let width_in = |room: f32| ((room + gap::LARGE) / columns - gap::LARGE).floor();
    // A chapter is two rows, and fits.
    let half = ui.available_height() / 2.0 - REST_OF_CARD - height::SLIM - gap::SECTION - gap::MEDIUM;
    let picture = (width_in(room) * PICTURE_SHAPE).min(half).min(TALLEST_PICTURE).floor();
    let cell = |ui: &mut Ui, place: usize| {
        level_card(ui, menu, pack, entries[place], place, picture + REST_OF_CARD, place == first);
        card_buttons(ui, menu, pack, entries[place], place);
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        with_room_for_focus(ui, |ui| {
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

fn name_of(entry: Entry) -> String {
    let name = entry.playable().map(|playable| playable.level.blueprint().name.clone());
    printable(&name.or_else(|| entry.source.file().map(file_name)).unwrap_or_default(), SHOWN_LEVEL_NAME)
}

fn level_card(
    ui: &mut Ui,
    menu: &Menu,
    pack: &Shelved,
    entry: Entry,
    place: usize,
    height: f32,
    is_first: bool,
) {
    let response = pressable(ui, vec2(ui.available_width(), height), &name_of(entry), is_first);
    if response.clicked() {
        match (entry.loaded(), entry.source.file()) {
            (Some(Ok(playable)), _) if !playable.is_guessed() => {
                menu.send(StartLevel::new(playable.clone(), entry.source.clone()))
            }
            // It is a grid to ask about, or has a fault to tell of, or need not wait for its turn to be read.
            (_, Some(path)) => menu.send(Receive::Path(path.to_owned())),
            (Some(Err(error)), None) => menu.send(unplayable(error)),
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
    pack: &Shelved,
    entry: Entry,
    place: usize,
    settings: &Settings,
) {
    let palette = Palette::of(painter.ctx());
    let picture = inner.with_max_y(inner.bottom() - UNDER_PICTURE);
    let name = format!("{}. {}", place + 1, name_of(entry));
    write(painter, name, bold(text::ITEM), palette.text, inner.with_min_y(picture.bottom() + ABOVE_NAME), 1);
    let note = FontId::proportional(text::NOTE);
    match entry.loaded() {
        None => _ = painter.text(picture.center(), Align2::CENTER_CENTER, "Loading…", note, palette.dim),
        Some(Err(error)) if error.wants_legend() => {
            write(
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
            let rows = (picture.height() / LINE_OF_ERROR) as usize;
            write(painter, format!("{place}{}", error.cause()), note, palette.accent, picture, rows);
        }
        Some(Ok(playable)) => {
            paint_thumbnail(painter, picture, playable.level.blueprint(), pack.land_of(&playable.level));
            stars(painter, inner.left_bottom() - vec2(0.0, STAR + gap::HAIR), STAR, entry.stars());
            let font = FontId::proportional(text::SMALL);
            painter.text(
                inner.right_bottom(),
                Align2::RIGHT_BOTTOM,
                score_line(entry, settings),
                font,
                palette.dim,
            );
        }
    }
}

fn write(painter: &Painter, text: String, font: FontId, colour: Color32, area: Rect, rows: usize) {
    let mut job = egui::text::LayoutJob::simple(text, font, colour, area.width());
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    painter.galley(area.min, painter.layout_job(job), colour);
}

fn score_line(entry: Entry, settings: &Settings) -> String {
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
enum Extra {
    Review,
    Edit,
    Remove,
    Earlier,
    Later,
}

impl Extra {
    /// Its label, and its width beside the others'.
    const fn look(self) -> (&'static str, f32) {
        match self {
            Self::Review => ("Review", 2.4),
            Self::Edit => ("Edit", 1.6),
            Self::Remove => ("Remove", 2.4),
            Self::Earlier => ("←", 1.0),
            Self::Later => ("→", 1.0),
        }
    }
}

fn card_buttons(ui: &mut Ui, menu: &Menu, pack: &Shelved, entry: Entry, place: usize) {
    let mut extras = Vec::from_iter(entry.best.map(|_| Extra::Review));
    if pack.holding.is_editable() {
        extras.extend([Extra::Edit, Extra::Earlier, Extra::Later]);
    } else if pack.holding == Holding::Singles {
        extras.push(Extra::Remove);
    }
    let unit = (ui.available_width() + gap::SMALL) / extras.iter().map(|extra| extra.look().1).sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        for extra in extras {
            let (label, share) = extra.look();
            let button = Button::new(label).width((unit * share - gap::SMALL).floor()).height(height::SLIM);
            let (way, other) = match extra {
                Extra::Review => {
                    button.on_click(|| review(menu, entry)).show(ui);
                    continue;
                }
                Extra::Edit => {
                    button.on_click(|| edit(menu, entry)).show(ui);
                    continue;
                }
                Extra::Remove => {
                    let removal =
                        entry.source.file().map(|file| Removal::of_copy(file.to_owned(), &name_of(entry)));
                    if let Some(removal) = removal {
                        button
                            .meaning(format!("Remove {}", name_of(entry)))
                            .on_click(|| menu.send(removal))
                            .show(ui);
                    }
                    continue;
                }
                Extra::Earlier => ("earlier", place.checked_sub(1)),
                Extra::Later => ("later", Some(place + 1).filter(|&next| next < pack.levels.len())),
            };
            let meaning = format!("Move {} {way}", name_of(entry));
            let response =
                button.enabled(other.is_some()).meaning(meaning.clone()).show(ui).on_hover_text(meaning);
            if let Some(other) = other.filter(|_| response.clicked()) {
                menu.send(SwapLevels([place, other]));
            }
        }
    });
}

fn review(menu: &Menu, entry: Entry) {
    if let Some(start) = StartLevel::of_entry(entry) {
        menu.send(StartLevel { is_review: true, ..start });
    }
}

fn edit(menu: &Menu, entry: Entry) {
    let Some(edit) = entry.source.file().map(|path| Edit::File(path.to_owned())) else { return };
    match entry.playable() {
        Some(playable) => {
            menu.send(Spoil { level: playable.level.clone(), par: entry.par(), by: Spoiler::Editor(edit) })
        }
        None => menu.send(edit),
    }
}
