//! The map of the campaign. Every chapter on it is open.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Ui, UiBuilder, vec2};

use crate::art::Art;
use crate::game::input::{Command, Gui, Menu};
use crate::game::landscape::on_map;
use crate::game::library::{Library, Shelved, ShowPack, Tally};
use crate::game::nav::Screen;
use crate::game::ui::{
    Button, Illustration, Layer, Palette, Typeset, bold, for_window, gap, keep_toasts_in, pressable, rgb,
    screen_inside_margins, text,
};
use crate::puzzle::Piece;

/// In a narrow window, and in a wide one.
const MEDALLION: [f32; 2] = [44.0, 60.0];
const LETTERS: [f32; 2] = [text::TINY, text::NOTE];
const ROAD: [f32; 2] = [8.0, 12.0];
const CORNER_BUTTON: f32 = 124.0;
const ROAD_COLOURS: [Color32; 2] = [rgb(0x9d8a62), rgb(0xf0e2b8)];
/// How much of a medallion its emblem takes.
const EMBLEM: f32 = 0.68;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(visit)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Map)));
}

/// Holds the pack's place in the bookcase.
#[derive(Event)]
struct Visit(usize);

fn visit(visit: On<Visit>, mut commands: Commands) {
    commands.trigger(ShowPack(visit.0));
    commands.set_state(Screen::Levels);
}

fn show(mut gui: Gui, library: Library) {
    gui.screen(|ui, menu| {
        let (window, all) = (ui.max_rect(), screen_inside_margins(ui));
        let stops: Vec<(Shelved, Pos2)> = library
            .chapters()
            .filter_map(|pack| Some((pack, on_map(window, pack.chapter?.on_map))))
            .collect();
        paint_road(ui.painter(), &stops.iter().map(|stop| stop.1).collect::<Vec<_>>(), for_window(ui, ROAD));
        let tally = |pack| Tally::of(library.entries(pack));
        let current = library.chapters().position(|pack| tally(pack).unfinished > 0);
        // The focus begins on the chapter that was open last.
        let first =
            library.shown().filter(|pack| pack.chapter.is_some() && pack.place > 0).map(|pack| pack.place);
        for (pack, at) in stops {
            let is_first = pack.place == first.or(current).unwrap_or(0);
            if chapter_stop(ui, pack, at, tally(pack), current == Some(pack.place), is_first) {
                menu.send(Visit(pack.place));
            }
        }

        let heading = &mut ui.new_child(UiBuilder::new().id_salt("heading").max_rect(all));
        heading.spacing_mut().item_spacing.y = gap::LINE;
        heading.label("The Road to the Keep".title(for_window(ui, [text::LEVEL_NAME, text::TITLE])));
        heading.label(
            Tally::of(library.campaign()).to_string().bold(text::LEAD).color(Palette::of(ui.ctx()).accent),
        );
        corners(ui, menu, &library, all);
    });
}

fn corners(ui: &mut Ui, menu: &Menu, library: &Library, all: Rect) {
    let row = all.with_min_y(all.bottom() - Button::usual_height(ui));
    keep_toasts_in(ui, row);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("corners").max_rect(row));
    egui::Sides::new().show(
        ui,
        |ui| menu.button(Command::Back).width(CORNER_BUTTON).show(ui),
        |ui| {
            for (label, place) in
                [("My levels", library.own_place()), ("Old Roads", library.chapters().count())]
            {
                Button::new(label).width(CORNER_BUTTON).on_click(|| menu.send(Visit(place))).show(ui);
            }
        },
    );
}

/// A smooth curve through every stop.
fn paint_road(painter: &Painter, stops: &[Pos2], width: f32) {
    let tangent =
        |place: usize| (stops[(place + 1).min(stops.len() - 1)] - stops[place.saturating_sub(1)]) / 5.0;
    for (colour, width) in ROAD_COLOURS.into_iter().zip([width + gap::SMALL, width]) {
        for (place, ends) in stops.windows(2).enumerate() {
            let points = [ends[0], ends[0] + tangent(place), ends[1] - tangent(place + 1), ends[1]];
            painter.add(CubicBezierShape::from_points_stroke(
                points,
                false,
                Color32::TRANSPARENT,
                (width, colour),
            ));
        }
    }
}

/// A medallion with its label. The hero stands on the first that is not finished. Returns whether it was pressed.
fn chapter_stop(
    ui: &mut Ui,
    pack: Shelved,
    at: Pos2,
    tally: Tally,
    is_current: bool,
    is_first: bool,
) -> bool {
    let (palette, side, painter) = (Palette::of(ui.ctx()), for_window(ui, MEDALLION), ui.painter().clone());
    let ink = if is_current { palette.ink } else { palette.text };
    let words = format!("{}  ★ {}{}", pack.name, tally.stars, if tally.unfinished == 0 { " ✓" } else { "" });
    let galley = painter.layout_no_wrap(words, bold(for_window(ui, LETTERS)), ink);
    let label = Align2::CENTER_TOP.anchor_size(
        at + vec2(0.0, side / 2.0 + gap::TIGHT),
        galley.size() + vec2(gap::SECTION, gap::MEDIUM),
    );
    let disc = Rect::from_center_size(at, egui::Vec2::splat(side));
    let whole = disc.union(label);
    let spoken = format!("{}, {tally}", pack.name);
    let response = pressable(
        &mut ui.new_child(UiBuilder::new().id_salt(pack.place).max_rect(whole)),
        whole.size(),
        &spoken,
        is_first,
    );

    let rim =
        if tally.stars == tally.most_stars { (gap::SNUG, palette.accent) } else { (gap::TIGHT, palette.ink) };
    let swell = if response.hovered() { gap::TIGHT } else { 0.0 };
    painter.circle(at, side / 2.0 - gap::LINE + swell, palette.floor, rim);
    match pack.chapter {
        Some(chapter) if !is_current => chapter.emblem.paint(&painter, disc.scale_from_center(EMBLEM)),
        _ => Art::Piece(Piece::Castle)
            .paint(&painter, disc.expand(gap::SMALL).translate(vec2(0.0, -side / 4.0))),
    }
    let fill = if is_current {
        palette.accent
    } else if response.hovered() {
        palette.hovered
    } else {
        palette.panel
    };
    painter.rect_filled(label, label.height() / 2.0, fill);
    painter.galley(label.center() - galley.size() / 2.0, galley, ink);
    response.clicked()
}
