//! The map of the campaign. Every chapter on it is open.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Ui, UiBuilder, vec2};

use crate::art::SpriteKind;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::landscape::map_to_screen;
use crate::game::library::{Library, ListedPack, ShowPack, StarCount};
use crate::game::nav::Screen;
use crate::game::ui::{
    Button, Illustration, Palette, TextStyleExt, UiLayer, bold_font, custom_button_ui, for_window_width, gap,
    rgb, screen_inside_margins, set_toast_area, text,
};
use crate::puzzle::Piece;

/// In a narrow window, and in a wide one.
const MARKER_SIZE: [f32; 2] = [44.0, 60.0];
const LABEL_FONT_SIZE: [f32; 2] = [text::TINY, text::NOTE];
const ROAD_WIDTH: [f32; 2] = [8.0, 12.0];
const CORNER_BUTTON_WIDTH: f32 = 124.0;
const ROAD_COLOURS: [Color32; 2] = [rgb(0x9d8a62), rgb(0xf0e2b8)];
/// How much of a medallion its emblem takes.
const PICTURE_SIZE_RATIO: f32 = 0.68;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_level_select).add_systems(
        EguiPrimaryContextPass,
        map_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Map)),
    );
}

/// Holds the pack's place in the bookcase.
#[derive(Event)]
struct OpenLevelSelect(usize);

fn open_level_select(visit: On<OpenLevelSelect>, mut commands: Commands) {
    commands.trigger(ShowPack(visit.0));
    commands.set_state(Screen::Levels);
}

fn map_screen_ui(mut gui: Gui, library: Library) {
    gui.screen(|ui, menu| {
        let (window, all) = (ui.max_rect(), screen_inside_margins(ui));
        let stops: Vec<(ListedPack, Pos2)> = library
            .chapters()
            .filter_map(|pack| Some((pack, map_to_screen(window, pack.chapter?.map_position))))
            .collect();
        paint_road(
            ui.painter(),
            &stops.iter().map(|stop| stop.1).collect::<Vec<_>>(),
            for_window_width(ui, ROAD_WIDTH),
        );
        let tally = |pack| StarCount::of(library.levels_of(pack));
        let current = library.chapters().position(|pack| tally(pack).unfinished > 0);
        // The focus begins on the chapter that was open last.
        let first = library
            .shown_pack()
            .filter(|pack| pack.chapter.is_some() && pack.index > 0)
            .map(|pack| pack.index);
        for (pack, at) in stops {
            let is_first = pack.index == first.or(current).unwrap_or(0);
            if chapter_marker_ui(ui, pack, at, tally(pack), current == Some(pack.index), is_first) {
                menu.send(OpenLevelSelect(pack.index));
            }
        }

        let heading = &mut ui.new_child(UiBuilder::new().id_salt("heading").max_rect(all));
        heading.spacing_mut().item_spacing.y = gap::LINE;
        heading.label("The Road to the Keep".title(for_window_width(ui, [text::LEVEL_NAME, text::TITLE])));
        heading.label(
            StarCount::of(library.campaign_levels())
                .to_string()
                .bold(text::LEAD)
                .color(Palette::of(ui.ctx()).accent),
        );
        corner_buttons_ui(ui, menu, &library, all);
    });
}

fn corner_buttons_ui(ui: &mut Ui, menu: &UiActions, library: &Library, all: Rect) {
    let row = all.with_min_y(all.bottom() - Button::default_height(ui));
    set_toast_area(ui, row);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("corners").max_rect(row));
    egui::Sides::new().show(
        ui,
        |ui| menu.button(Command::Back).width(CORNER_BUTTON_WIDTH).show(ui),
        |ui| {
            for (label, place) in
                [("My levels", library.my_levels_index()), ("Old Roads", library.chapters().count())]
            {
                Button::new(label)
                    .width(CORNER_BUTTON_WIDTH)
                    .on_click(|| menu.send(OpenLevelSelect(place)))
                    .show(ui);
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
fn chapter_marker_ui(
    ui: &mut Ui,
    pack: ListedPack,
    at: Pos2,
    tally: StarCount,
    is_current: bool,
    is_first: bool,
) -> bool {
    let (palette, side, painter) =
        (Palette::of(ui.ctx()), for_window_width(ui, MARKER_SIZE), ui.painter().clone());
    let ink = if is_current { palette.ink } else { palette.text };
    let words = format!("{}  ★ {}{}", pack.name, tally.stars, if tally.unfinished == 0 { " ✓" } else { "" });
    let galley = painter.layout_no_wrap(words, bold_font(for_window_width(ui, LABEL_FONT_SIZE)), ink);
    let label = Align2::CENTER_TOP.anchor_size(
        at + vec2(0.0, side / 2.0 + gap::TIGHT),
        galley.size() + vec2(gap::SECTION, gap::MEDIUM),
    );
    let disc = Rect::from_center_size(at, egui::Vec2::splat(side));
    let whole = disc.union(label);
    let spoken = format!("{}, {tally}", pack.name);
    let response = custom_button_ui(
        &mut ui.new_child(UiBuilder::new().id_salt(pack.index).max_rect(whole)),
        whole.size(),
        &spoken,
        is_first,
    );

    let rim =
        if tally.stars == tally.max_stars { (gap::SNUG, palette.accent) } else { (gap::TIGHT, palette.ink) };
    let swell = if response.hovered() { gap::TIGHT } else { 0.0 };
    painter.circle(at, side / 2.0 - gap::LINE + swell, palette.floor, rim);
    match pack.chapter {
        Some(chapter) if !is_current => {
            chapter.emblem.paint(&painter, disc.scale_from_center(PICTURE_SIZE_RATIO))
        }
        _ => SpriteKind::Piece(Piece::Castle)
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
