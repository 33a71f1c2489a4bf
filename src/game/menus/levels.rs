//! Level select: the packs on the left, and a card for each level of one of them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FontId, Rect, Ui, vec2};

use super::spoilers::{Spoil, Spoiler};
use crate::format::pack::file_name;
use crate::game::board::paint_thumbnail;
use crate::game::editor::Intent;
use crate::game::input::{Command, Gui, Menu};
use crate::game::library::{Entry, Library, Pack, Playable};
use crate::game::nav::Screen;
use crate::game::play::Start;
use crate::game::ui::{Button, Layer, Notices, Palette, Typeset, bold, page, pressable, stars};
use crate::text::printable;

const GAP: f32 = 12.0;
const OPEN_BUTTON: f32 = 28.0;
const NARROWEST_CARD: f32 = 168.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Levels)));
}

/// What was pressed on a card.
enum Pick {
    Play,
    Review,
    Edit,
    MoveTo(usize),
}

fn show(mut gui: Gui, mut library: ResMut<Library>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let mut picked = None;
    gui.screen(|ui, menu| {
        page(
            ui,
            menu.button(Command::Back),
            "Levels",
            "No level is locked. ✓ marks a best made without help.",
            |ui| {
                let all = ui.available_rect_before_wrap();
                let (left, right) = all.split_left_right_at_x(all.left() + (all.width() * 0.21).max(206.0));
                let (left, foot) = left.split_top_bottom_at_y(left.bottom() - 2.0 * (OPEN_BUTTON + GAP));
                pack_list(
                    &mut ui.new_child(egui::UiBuilder::new().id_salt("packs").max_rect(left)),
                    &mut library,
                );
                open_buttons(
                    &mut ui.new_child(egui::UiBuilder::new().id_salt("open").max_rect(foot.shrink(4.0))),
                    menu,
                );
                let mut ui = ui.new_child(
                    egui::UiBuilder::new()
                        .id_salt(library.shown)
                        .max_rect(right.with_min_x(right.left() + GAP)),
                );
                picked = library.packs.get(library.shown).and_then(|pack| cards(&mut ui, menu, pack));
            },
        );
    });

    let shown = library.shown;
    let Some((place, pick)) = picked else { return };
    let entry = &library.packs[shown].entries[place];
    match (pick, &entry.loaded, Start::of_entry(entry)) {
        (Pick::Play, _, Some(start)) => commands.trigger(start),
        (Pick::Review, _, Some(start)) => commands.trigger(start.reviewing_best()),
        (Pick::Play, Some(Err(error)), _) => notices.alert("That level cannot be played", error),
        (Pick::Edit, ..) => edit(entry, &mut commands),
        (Pick::MoveTo(other), ..) => {
            if let Err(cause) = library.packs[shown].swap(place, other) {
                notices.alert("The order could not be saved", cause);
            }
        }
        _ => {}
    }
}

fn edit(entry: &Entry, commands: &mut Commands) {
    let Some(intent) = entry.source.file().map(|path| Intent::Open(path.to_owned())) else { return };
    match entry.playable() {
        Some(Playable { level, par, .. }) => {
            commands.trigger(Spoil { level: level.clone(), par: Some(*par), by: Spoiler::Editor(intent) })
        }
        None => commands.trigger(intent),
    }
}

fn pack_list(ui: &mut Ui, library: &mut Library) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        egui::Frame::new().inner_margin(4).show(ui, |ui| {
            for (number, pack) in library.packs.iter().enumerate() {
                let finished = pack.entries.iter().filter(|entry| entry.best.is_some()).count();
                let button =
                    Button::new(printable(&pack.name, 60)).key(format!("{finished}/{}", pack.entries.len()));
                if button.selected(number == library.shown).show(ui).clicked() {
                    library.shown = number;
                }
            }
        });
    });
}

fn open_buttons(ui: &mut Ui, menu: &Menu) {
    for command in [Command::OpenFile, Command::OpenFolder] {
        menu.button(command).height(OPEN_BUTTON).show(ui);
    }
}

fn cards(ui: &mut Ui, menu: &Menu, pack: &Pack) -> Option<(usize, Pick)> {
    let mut picked = None;
    if let Some(fault) = &pack.fault {
        ui.label(fault.to_string().body().color(Palette::of(ui.ctx()).accent));
    }
    if pack.entries.is_empty() {
        ui.label(
            "Levels that you save in the editor appear here. To play others, open their file or folder."
                .dim(),
        );
    }
    let first = pack.entries.iter().position(|entry| entry.best.is_none()).unwrap_or(0);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        egui::Frame::new().inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 5.0);
            let columns = ((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)).clamp(1.0, 4.0).floor();
            let width = ((ui.available_width() + GAP) / columns - GAP).floor();
            let places: Vec<usize> = (0..pack.entries.len()).collect();
            for row in places.chunks(columns as usize) {
                ui.horizontal_top(|ui| {
                    for &place in row {
                        ui.allocate_ui_with_layout(
                            vec2(width, 0.0),
                            egui::Layout::top_down(egui::Align::Min),
                            |ui| {
                                let pick =
                                    level_card(ui, menu, pack, place, place == first).then_some(Pick::Play);
                                picked = picked
                                    .take()
                                    .or(card_buttons(ui, pack, place).or(pick).map(|pick| (place, pick)));
                            },
                        );
                    }
                });
                ui.add_space(GAP - 5.0);
            }
        });
    });
    picked
}

fn name_of(entry: &Entry) -> String {
    let name = entry.playable().map(|playable| playable.level.blueprint().name.clone());
    printable(&name.or_else(|| entry.source.file().map(file_name)).unwrap_or_default(), 60)
}

/// Returns whether it was pressed.
fn level_card(ui: &mut Ui, menu: &Menu, pack: &Pack, place: usize, is_first: bool) -> bool {
    let (palette, entry) = (Palette::of(ui.ctx()), &pack.entries[place]);
    let width = ui.available_width();
    let response = pressable(
        ui,
        vec2(
            width,
            (width * if ui.ctx().content_rect().height() < 700.0 { 0.7 } else { 0.84 }).min(260.0).floor()
                + 68.0,
        ),
        &name_of(entry),
        is_first,
    );
    if !ui.is_rect_visible(response.rect) {
        return response.clicked();
    }
    let (painter, inner) = (ui.painter(), response.rect.shrink(11.0));
    painter.rect_filled(response.rect, 10, if response.hovered() { palette.hovered } else { palette.panel });
    let picture = inner.with_max_y(inner.bottom() - 52.0);
    let line = |text: String, font: FontId, colour, area: Rect, rows| {
        let mut job = egui::text::LayoutJob::simple(text, font, colour, area.width());
        (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
        painter.galley(area.min, painter.layout_job(job), colour);
    };
    line(
        format!("{}. {}", place + 1, name_of(entry)),
        bold(14.5),
        palette.text,
        inner.with_min_y(picture.bottom() + 9.0),
        1,
    );
    match &entry.loaded {
        None => {}
        Some(Err(error)) => {
            let place = error
                .position()
                .map_or(String::new(), |(line, column)| format!("Line {line}, column {column}: "));
            line(
                format!("{place}{}", error.cause()),
                FontId::proportional(13.0),
                palette.accent,
                picture,
                (picture.height() / 16.0) as usize,
            );
        }
        Some(Ok(playable)) => {
            paint_thumbnail(painter, picture, &playable.level);
            stars(painter, inner.left_bottom() - vec2(0.0, 17.0), 16.0, entry.stars());
            let score = match &entry.best {
                Some(best) => format!(
                    "best {}{} · par {}",
                    best.score,
                    if best.unaided { " ✓" } else { "" },
                    playable.par
                ),
                None if menu.settings().hide_par => String::new(),
                None => format!("par {}", playable.par),
            };
            painter.text(
                inner.right_bottom(),
                Align2::RIGHT_BOTTOM,
                score,
                FontId::proportional(12.0),
                palette.dim,
            );
        }
    }
    response.clicked()
}

fn card_buttons(ui: &mut Ui, pack: &Pack, place: usize) -> Option<Pick> {
    let mut offers =
        Vec::from_iter(pack.entries[place].best.as_ref().map(|_| ("Review", 2.4, true, Pick::Review)));
    if pack.folder.is_some() {
        offers.push(("Edit", 1.6, true, Pick::Edit));
        offers.push(("←", 1.0, place > 0, Pick::MoveTo(place.saturating_sub(1))));
        offers.push(("→", 1.0, place + 1 < pack.entries.len(), Pick::MoveTo(place + 1)));
    }
    let unit = (ui.available_width() + 4.0) / offers.iter().map(|offer| offer.1).sum::<f32>();
    let mut picked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (label, share, is_enabled, pick) in offers {
            let button =
                Button::new(label).enabled(is_enabled).width((unit * share - 4.0).floor()).height(26.0);
            let button = match pick {
                Pick::MoveTo(other) => {
                    let meaning = format!(
                        "Move {} {}",
                        name_of(&pack.entries[place]),
                        if other > place { "later" } else { "earlier" }
                    );
                    button.meaning(meaning.clone()).show(ui).on_hover_text(meaning)
                }
                _ => button.show(ui),
            };
            picked = picked.take().or(button.clicked().then_some(pick));
        }
    });
    picked
}
