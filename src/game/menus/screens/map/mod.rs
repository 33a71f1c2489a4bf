//! The map of the campaign: a road with a marker for each chapter, from which its side path branches off. No
//! level is locked.

mod phone;
mod side_path;

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Ui, UiBuilder, vec2};

use super::continue_target::ContinueFinder;
use crate::art::{Land, SpriteKind};
use crate::game::input::{Command, Gui, UiActions};
use crate::game::landscape::{Backdrop, map_to_screen};
use crate::game::library::{Library, ListedPack, ShowPack, StarCount};
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::ui::{
    Button, Illustration, Palette, TextStyleExt, bold_font, custom_button_ui, for_window_width, gap,
    is_phone, rgb, screen_inside_margins, set_toast_area, text,
};
use crate::puzzle::Piece;

const MAP_TITLE: &str = "The Road to the Keep";
/// The diameter of a chapter's disc, in points: in a narrow window, and in a wide one.
const MARKER_SIZE: [f32; 2] = [44.0, 60.0];
/// The radius of the circle with a chapter's number, and how far its centre is from the top left corner of
/// the chapter's disc. Both are fractions of the disc's diameter.
const NUMBER_RADIUS: f32 = 0.2;
const NUMBER_INSET: f32 = 0.06;
/// The font size of a chapter's label: in a narrow window, and in a wide one.
const LABEL_FONT_SIZE: [f32; 2] = [text::TINY, text::NOTE];
/// The width of the road, in points: in a narrow window, and in a wide one.
const ROAD_WIDTH: [f32; 2] = [8.0, 12.0];
/// The width of the buttons at the bottom, in points.
const CORNER_BUTTON_WIDTH: f32 = 124.0;
/// The colour of the road's surface.
const ROAD_COLOUR: Color32 = rgb(0xf0e2b8);
/// The colour of the wider line under the road, which shows as its edges.
const ROAD_EDGE_COLOUR: Color32 = rgb(0x9d8a62);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_level_select);
    app.add_systems(Update, set_backdrop.in_set(Phase::Show).run_if(in_state(Screen::Map)));
    super::add_screen_ui(app, Screen::Map, map_screen_ui);
}

/// Opens level select on the pack that has this index in the library.
#[derive(Event)]
struct OpenLevelSelect(usize);

fn open_level_select(event: On<OpenLevelSelect>, mut commands: Commands) {
    commands.trigger(ShowPack(event.0));
    commands.set_state(Screen::Levels);
}

/// Shows the picture of the map, except on a phone, where the road does not follow that picture.
fn set_backdrop(mut context: Single<&mut EguiContext>, mut backdrop: ResMut<Backdrop>) {
    backdrop.set_if_neq(if is_phone(context.get_mut()) {
        Backdrop::Land(Land::Meadow)
    } else {
        Backdrop::Map
    });
}

fn map_screen_ui(mut gui: Gui, finder: ContinueFinder) {
    let library = &finder.library;
    let current = finder
        .current_campaign_level()
        .and_then(|level| library.find(level.source))
        .map(|(pack, _)| pack.index);
    gui.screen(|ui, actions| {
        if is_phone(ui.ctx()) {
            return phone::phone_map_ui(ui, actions, library, current);
        }
        let (window, screen) = (ui.max_rect(), screen_inside_margins(ui));
        let point_of = |pack: ListedPack| Some(map_to_screen(window, pack.chapter?.map_position));
        let points: Vec<Pos2> = library.chapters().filter_map(point_of).collect();
        for pack in library.chapters() {
            side_path::side_path_ui(ui, actions, library, pack);
        }
        road_ui(ui, actions, library, &points, current);

        let heading = &mut ui.new_child(UiBuilder::new().id_salt("heading").max_rect(screen));
        heading.spacing_mut().item_spacing.y = gap::LINE;
        heading.label(MAP_TITLE.title(for_window_width(ui, [text::LEVEL_NAME, text::TITLE])));
        let stars = StarCount::of(library.campaign_levels());
        heading.label(stars.to_string().bold(text::LEAD).color(Palette::of(ui.ctx()).accent));
        heading.label(
            "Each dot is a harder, optional level.".body().size(for_window_width(ui, LABEL_FONT_SIZE)),
        );
        corner_buttons_ui(ui, actions, library, screen);
    });
}

/// Shows the road, and the marker of each chapter at its point. `current` is the chapter that the player is
/// at.
fn road_ui(ui: &mut Ui, actions: &UiActions, library: &Library, points: &[Pos2], current: Option<usize>) {
    paint_road(ui.painter(), points, for_window_width(ui, ROAD_WIDTH));
    // The focus starts on the chapter that was open last. Index 0 does not count, because the library has
    // that index before any chapter has been opened.
    let last_opened = library.shown_pack().filter(|pack| pack.chapter.is_some() && pack.index > 0);
    let focused = last_opened.map(|pack| pack.index).or(current).unwrap_or(0);
    for (pack, &at) in library.chapters().zip(points) {
        let is_current = current == Some(pack.index);
        if chapter_marker_ui(ui, pack, at, library, is_current, pack.index == focused) {
            actions.send(OpenLevelSelect(pack.index));
        }
    }
}

/// Returns the buttons for "My levels" and for "Old Roads", the built-in pack that follows the chapters.
fn other_pack_buttons<'a>(actions: &'a UiActions, library: &Library) -> [Button<'a>; 2] {
    let packs = [("My levels", library.my_levels_index()), ("Old Roads", library.chapters().count())];
    packs.map(|(label, index)| Button::new(label).on_click(move || actions.send(OpenLevelSelect(index))))
}

/// Shows Back in the bottom left corner, and the buttons of other packs in the bottom right.
fn corner_buttons_ui(ui: &mut Ui, actions: &UiActions, library: &Library, screen: Rect) {
    let row = screen.with_min_y(screen.bottom() - Button::default_height(ui));
    set_toast_area(ui, row);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("corners").max_rect(row));
    let packs_ui = |ui: &mut Ui| {
        for button in other_pack_buttons(actions, library) {
            button.width(CORNER_BUTTON_WIDTH).show(ui);
        }
    };
    let back = actions.button(Command::Back).width(CORNER_BUTTON_WIDTH);
    egui::Sides::new().show(ui, |ui| back.show(ui), packs_ui);
}

/// Paints the road as a smooth curve through `points`.
fn paint_road(painter: &Painter, points: &[Pos2], width: f32) {
    // At each point, the road is parallel to the line between the neighbours of that point.
    let tangent =
        |index: usize| (points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)]) / 5.0;
    for stroke in [(width + gap::SMALL, ROAD_EDGE_COLOUR), (width, ROAD_COLOUR)] {
        for (index, ends) in points.windows(2).enumerate() {
            let controls = [ends[0], ends[0] + tangent(index), ends[1] - tangent(index + 1), ends[1]];
            painter.add(CubicBezierShape::from_points_stroke(controls, false, Color32::TRANSPARENT, stroke));
        }
    }
}

/// Shows the marker of a chapter, which is a disc with a number, and a label below it. Returns whether it was
/// pressed.
///
/// The current chapter is the one that the player is at. Its disc shows the Castle piece, and the others
/// show their chapter's emblem.
fn chapter_marker_ui(
    ui: &mut Ui,
    pack: ListedPack,
    at: Pos2,
    library: &Library,
    is_current: bool,
    has_default_focus: bool,
) -> bool {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter().clone());
    let count = StarCount::of(library.levels_of(pack));
    let is_finished = library.main_path(pack).all(|level| level.best.is_some());
    let side = for_window_width(ui, MARKER_SIZE);
    let text_colour = if is_current { palette.ink } else { palette.text };
    let tick = if is_finished { " ✓" } else { "" };
    let label = format!("{}  ★ {}{tick}", pack.name, count.stars);
    let font = bold_font(for_window_width(ui, LABEL_FONT_SIZE));
    let galley = painter.layout_no_wrap(label, font.clone(), text_colour);
    let label_size = galley.size() + vec2(gap::SECTION, gap::MEDIUM);
    let label_rect = Align2::CENTER_TOP.anchor_size(at + vec2(0.0, side / 2.0 + gap::TIGHT), label_size);
    let disc = Rect::from_center_size(at, egui::Vec2::splat(side));
    let rect = disc.union(label_rect);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(pack.index).max_rect(rect));
    let description = format!(
        "{}, {count}. Chapter {}{}",
        pack.name,
        pack.index + 1,
        if is_current { ". You are here." } else { "" }
    );
    let response = custom_button_ui(ui, rect.size(), &description, has_default_focus);

    let has_every_star = count.stars == count.max_stars;
    let outline = if has_every_star { (gap::NARROW, palette.accent) } else { (gap::TIGHT, palette.ink) };
    let (grow, fill) = if response.hovered() { (gap::TIGHT, palette.hovered) } else { (0.0, palette.panel) };
    painter.circle(at, side / 2.0 - gap::LINE + grow, palette.floor, outline);
    let (sprite, square) = match pack.chapter {
        Some(chapter) if !is_current => (chapter.emblem, disc.scale_from_center(0.68)),
        _ => (SpriteKind::Piece(Piece::Castle), disc.expand(gap::SMALL).translate(vec2(0.0, -side / 4.0))),
    };
    sprite.paint(&painter, square);
    let fill = if is_current { palette.accent } else { fill };
    painter.rect_filled(label_rect, label_rect.height() / 2.0, fill);
    painter.galley(label_rect.center() - galley.size() / 2.0, galley, text_colour);
    let number_centre = disc.left_top() + egui::Vec2::splat(side * NUMBER_INSET);
    painter.circle_filled(number_centre, side * NUMBER_RADIUS, fill);
    painter.text(number_centre, Align2::CENTER_CENTER, pack.index + 1, font, text_colour);
    response.clicked()
}
