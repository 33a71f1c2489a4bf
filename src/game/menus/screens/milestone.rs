//! The screen that celebrates a milestone: the end of a chapter, or of the whole campaign.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};

use crate::art::{Land, SpriteKind};
use crate::game::input::{Command, Gui};
use crate::game::landscape::{Backdrop, Confetti};
use crate::game::library::{Library, LibraryLevel, ListedPack, StarCount};
use crate::game::nav::{Screen, ShowMilestone, StartLevel};
use crate::game::ui::{
    Button, Illustration, Palette, TextStyleExt, button_row_ui, for_window_width, gap, height,
    is_sideways_phone, paint_stars, panel_frame, screen_inside_margins, set_toast_area, text,
};
use crate::puzzle::Piece;
use crate::text::count_with_noun;

/// The size of the area in the centre of the window that holds everything, in points.
const CONTENT_SIZE: Vec2 = vec2(620.0, 550.0);
/// The width of the buttons, in points.
const BUTTON_WIDTH: f32 = 320.0;
/// The greatest side of each picture in the banner, in points.
const PICTURE_SIZE: f32 = 84.0;
const SIDEWAYS_PHONE_PICTURE_SIZE: f32 = 44.0;
/// The greatest side of one star, in points.
const STAR_SIZE: f32 = 15.0;
/// The distance between the stars of two levels, as a multiple of the side of a star.
const STAR_SPACING: f32 = 4.4;
/// The number of pieces of confetti for a chapter. The end of the campaign gets twice as many.
const CONFETTI_COUNT: usize = 160;
/// The closing text of the campaign.
const ENDING_TEXT: &str = "The Keep has fallen without a blow. It was taken by going the long way round, by \
    stopping short, and by friends who stood where they were needed.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_milestone_screen);
    super::add_screen_ui(app, Screen::Milestone, milestone_screen_ui);
}

/// The milestone that the screen shows.
#[derive(Component)]
struct ShownMilestone(ShowMilestone);

fn open_milestone_screen(
    event: On<ShowMilestone>,
    library: Library,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let chapter =
        library.packs().nth(event.chapter).and_then(|pack| pack.chapter).filter(|_| !event.is_ending);
    *backdrop = Backdrop::Land(chapter.map_or(Land::Keep, |chapter| chapter.land));
    let confetti = Confetti::new(if event.is_ending { 2 * CONFETTI_COUNT } else { CONFETTI_COUNT });
    let shown = ShownMilestone(event.event().clone());
    commands.spawn((Name::new("Milestone"), shown, DespawnOnExit(Screen::Milestone))).with_child(confetti);
    commands.set_state(Screen::Milestone);
}

fn milestone_screen_ui(mut gui: Gui, shown: Single<&ShownMilestone>, library: Library) {
    let ShowMilestone { chapter, is_ending } = shown.0;
    let Some(pack) = library.packs().nth(chapter) else { return };
    // Offer the first unfinished level of a later chapter, or else one that was skipped earlier.
    let later = library.chapters().skip(chapter + 1).flat_map(|pack| library.main_path(pack));
    let next = later.chain(library.campaign_main_path()).find(|entry| entry.best.is_none());
    let harder = library.side_path(pack).find(|entry| entry.best.is_none());
    gui.screen(|ui, actions| {
        set_toast_area(ui, screen_inside_margins(ui));
        let rect = Rect::from_center_size(
            ui.max_rect().center(),
            CONTENT_SIZE.min(ui.max_rect().shrink(gap::LARGE).size()),
        );
        let summary_ui = |ui: &mut Ui| {
            if is_ending { campaign_end_ui(ui, &library) } else { chapter_end_ui(ui, &library, pack) }
        };
        let mut buttons = Vec::new();
        if let Some(entry) = next
            && let Some(start) = StartLevel::from_library_level(entry)
            && let Some((pack, _)) = library.find(entry.source)
        {
            let button = Button::new(format!("On to {}", pack.name)).on_click(|| actions.send(start));
            buttons.push(button.primary().default_focus());
        }
        if let Some(start) = harder.and_then(StartLevel::from_library_level) {
            buttons.push(Button::new("Try the harder side path").on_click(|| actions.send(start)));
        }
        buttons.push(actions.button(Command::Back).label("The map").selected(next.is_none()).default_focus());
        summary_and_buttons_ui(ui, rect, summary_ui, buttons);
    });
}

/// Fills `rect` with a summary and the buttons under it. On a sideways phone a column of buttons would be out
/// of view, so there they form a row that does not scroll.
fn summary_and_buttons_ui(ui: &mut Ui, rect: Rect, summary_ui: impl FnOnce(&mut Ui), buttons: Vec<Button>) {
    let column = |rect| UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center));
    if is_sideways_phone(ui) {
        let (above, row) = rect.split_top_bottom_at_y(rect.bottom() - height::TOUCH);
        let above = above.with_max_y(above.bottom() - gap::MEDIUM);
        ScrollArea::vertical().show(&mut ui.new_child(column(above)), summary_ui);
        return button_row_ui(&mut ui.new_child(column(row)), buttons);
    }
    ScrollArea::vertical().show(&mut ui.new_child(column(rect)), |ui| {
        summary_ui(ui);
        ui.add_space(gap::SECTION);
        for button in buttons {
            button.width(BUTTON_WIDTH).show(ui);
        }
    });
}

/// Shows a caption and a title, and under them a panel with a row of pictures and the closing text.
fn banner_ui(ui: &mut Ui, sprites: &[SpriteKind], caption: &str, title: &str, closing_text: &str) {
    let palette = Palette::of(ui.ctx());
    ui.label(caption.caption().color(palette.text_on_landscape));
    ui.label(title.title(for_window_width(ui, [text::TITLE, text::BANNER])));
    ui.add_space(gap::MEDIUM);
    panel_frame(ui).inner_margin(gap::SECTION).show(ui, |ui| {
        let max_side = if is_sideways_phone(ui) { SIDEWAYS_PHONE_PICTURE_SIZE } else { PICTURE_SIZE };
        let side = max_side.min(ui.available_width() / sprites.len() as f32);
        let (row, _) = ui.allocate_exact_size(vec2(sprites.len() as f32, 1.0) * side, Sense::hover());
        ui.painter().rect_filled(row.expand2(vec2(gap::WIDE, gap::SMALL)), gap::SECTION, palette.floor);
        for (index, sprite) in sprites.iter().enumerate() {
            let corner = row.min + vec2(index as f32 * side, 0.0);
            sprite.paint(ui.painter(), Rect::from_min_size(corner, Vec2::splat(side)));
        }
        ui.add_space(gap::MEDIUM);
        ui.label(closing_text.body().size(text::LEAD));
    });
}

/// Shows the end of a chapter, with the stars of each level of its main path.
fn chapter_end_ui(ui: &mut Ui, library: &Library, pack: ListedPack) {
    let Some(chapter) = pack.chapter else { return };
    let caption = format!("Chapter {} finished", pack.index + 1);
    banner_ui(ui, &[chapter.emblem], &caption, &pack.name, chapter.closing_text);
    let count = StarCount::of(library.main_path(pack));
    panel_frame(ui).show(ui, |ui| {
        ui.label(count.to_string().bold(text::HEADLINE).color(Palette::of(ui.ctx()).accent));
        let level_count = library.main_path(pack).count() as f32;
        let spacing = (STAR_SPACING * STAR_SIZE).min(ui.available_width() / level_count);
        let star_size = spacing / STAR_SPACING;
        let (row, _) =
            ui.allocate_exact_size(vec2(spacing * level_count - star_size, star_size), Sense::hover());
        for (index, entry) in library.main_path(pack).enumerate() {
            paint_stars(ui.painter(), row.min + vec2(index as f32 * spacing, 0.0), star_size, entry.stars());
        }
    });
}

/// Shows the end of the campaign, with what the player has achieved and what is left to do.
fn campaign_end_ui(ui: &mut Ui, library: &Library) {
    let [castle, wizard, footman] = Piece::ALL.map(SpriteKind::Piece);
    let sprites =
        [SpriteKind::Companion(0), wizard, castle, SpriteKind::Goal, footman, SpriteKind::Companion(1)];
    banner_ui(ui, &sprites, "The end of the road", "The Keep Is Yours", ENDING_TEXT);
    let count = StarCount::of(library.campaign_levels());
    let stars = count_with_noun(count.max_stars - count.stars, "star");
    let remaining = match count.unfinished {
        0 if count.stars == count.max_stars => {
            "There is nothing left to better. Thank you for playing.".to_owned()
        }
        0 => format!("The road still holds {stars}. Thank you for playing."),
        levels => format!("The road still holds {} to finish.", count_with_noun(levels, "level")),
    };
    let has_unaided_par =
        |entry: &LibraryLevel| entry.best.is_some_and(|best| best.unaided && Some(best.score) == entry.par());
    let summary = match library.campaign_levels().filter(has_unaided_par).count() {
        0 => remaining,
        levels => format!("Par without help on {}. {remaining}", count_with_noun(levels, "level")),
    };
    panel_frame(ui).show(ui, |ui| {
        ui.label(count.to_string().bold(text::HEADLINE).color(Palette::of(ui.ctx()).accent));
        ui.label(summary.dim());
    });
}
