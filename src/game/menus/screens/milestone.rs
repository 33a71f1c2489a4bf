//! The moment at the end of a chapter, and the ending of the campaign.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Layout, Ui, UiBuilder, vec2};

use crate::art::{Land, SpriteKind};
use crate::game::input::{Command, Gui};
use crate::game::landscape::{Backdrop, Confetti};
use crate::game::library::{Library, LibraryLevel, ListedPack, StarCount};
use crate::game::nav::{Screen, ShowMilestone, StartLevel};
use crate::game::ui::{
    Button, Illustration, Palette, TextStyleExt, UiLayer, for_window_width, gap, paint_stars, panel_frame,
    screen_inside_margins, set_toast_area, text,
};
use crate::puzzle::Piece;
use crate::text::count_with_noun;

const CONTENT_SIZE: egui::Vec2 = vec2(620.0, 520.0);
const BUTTON_WIDTH: f32 = 320.0;
const PICTURE_SIZE: f32 = 84.0;
const STAR_SIZE: f32 = 15.0;
const CONFETTI_COUNT: usize = 160;
const ENDING_TEXT: &str = "The Keep has fallen without a blow. It was taken by going the long way round, by \
    stopping short, and by friends who stood where they were needed.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_milestone_screen).add_systems(
        EguiPrimaryContextPass,
        milestone_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Milestone)),
    );
}

#[derive(Component)]
struct ShownMilestone(ShowMilestone);

fn open_milestone_screen(
    milestone: On<ShowMilestone>,
    library: Library,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let chapter =
        library.packs().nth(milestone.chapter).and_then(|pack| pack.chapter).filter(|_| !milestone.is_ending);
    *backdrop = Backdrop::Land(chapter.map_or(Land::Keep, |chapter| chapter.land));
    let scraps = if milestone.is_ending { 2 * CONFETTI_COUNT } else { CONFETTI_COUNT };
    let celebration =
        (Name::new("Milestone"), ShownMilestone(milestone.event().clone()), DespawnOnExit(Screen::Milestone));
    commands.spawn(celebration).with_child(Confetti::new(scraps));
    commands.set_state(Screen::Milestone);
}

fn milestone_screen_ui(mut gui: Gui, celebration: Single<&ShownMilestone>, library: Library) {
    let ShowMilestone { chapter, is_ending } = celebration.0;
    let Some(pack) = library.packs().nth(chapter) else { return };
    // The road goes on from here, and then comes round to whatever was passed over.
    let later = library.chapters().skip(chapter + 1).flat_map(|pack| library.levels_of(pack));
    let next = later.chain(library.campaign_levels()).find(|entry| entry.best.is_none());
    gui.screen(|ui, menu| {
        set_toast_area(ui, screen_inside_margins(ui));
        let room = egui::Rect::from_center_size(ui.max_rect().center(), CONTENT_SIZE);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Center)));
        if is_ending {
            campaign_end_ui(ui, &library)
        } else {
            chapter_end_ui(ui, &library, pack)
        }
        ui.add_space(gap::SECTION);
        if let Some((start, (pack, _))) =
            next.and_then(|entry| StartLevel::from_library_level(entry).zip(library.find(entry.source)))
        {
            let button = Button::new(format!("On to {}", pack.name)).on_click(|| menu.send(start));
            button.primary().default_focus().width(BUTTON_WIDTH).show(ui);
        }
        menu.button(Command::Back)
            .label("The map")
            .selected(next.is_none())
            .default_focus()
            .width(BUTTON_WIDTH)
            .show(ui);
    });
}

fn banner_ui(ui: &mut Ui, figures: &[SpriteKind], caption: &str, title: &str, line: &str) {
    let sky = Palette::of(ui.ctx()).text_on_landscape;
    ui.label(caption.caption().color(sky));
    ui.label(title.title(for_window_width(ui, [text::TITLE, text::BANNER])));
    ui.add_space(gap::MEDIUM);
    panel_frame(ui).inner_margin(gap::SECTION).show(ui, |ui| {
        let (row, _) = ui.allocate_exact_size(
            vec2(PICTURE_SIZE * figures.len() as f32, PICTURE_SIZE),
            egui::Sense::hover(),
        );
        ui.painter().rect_filled(
            row.expand2(vec2(gap::WIDE, gap::SMALL)),
            gap::SECTION,
            Palette::of(ui.ctx()).floor,
        );
        for (place, art) in figures.iter().enumerate() {
            art.paint(
                ui.painter(),
                egui::Rect::from_min_size(
                    row.min + vec2(place as f32 * PICTURE_SIZE, 0.0),
                    egui::Vec2::splat(PICTURE_SIZE),
                ),
            );
        }
        ui.add_space(gap::MEDIUM);
        ui.label(line.body().size(text::LEAD));
    });
}

fn chapter_end_ui(ui: &mut Ui, library: &Library, pack: ListedPack) {
    let Some(chapter) = pack.chapter else { return };
    banner_ui(
        ui,
        &[chapter.emblem],
        &format!("Chapter {} finished", pack.index + 1),
        &pack.name,
        chapter.closing_text,
    );
    let entries: Vec<LibraryLevel> = library.levels_of(pack).collect();
    panel_frame(ui).show(ui, |ui| {
        ui.label(
            StarCount::of(entries.iter().copied())
                .to_string()
                .bold(text::HEADLINE)
                .color(Palette::of(ui.ctx()).accent),
        );
        let pitch = 4.4 * STAR_SIZE;
        let (row, _) = ui.allocate_exact_size(
            vec2(pitch * entries.len() as f32 - STAR_SIZE, STAR_SIZE),
            egui::Sense::hover(),
        );
        for (place, entry) in entries.iter().enumerate() {
            paint_stars(ui.painter(), row.min + vec2(place as f32 * pitch, 0.0), STAR_SIZE, entry.stars());
        }
    });
}

fn campaign_end_ui(ui: &mut Ui, library: &Library) {
    let [castle, wizard, footman] = Piece::ALL.map(SpriteKind::Piece);
    let company =
        [SpriteKind::Companion(0), wizard, castle, SpriteKind::Goal, footman, SpriteKind::Companion(1)];
    banner_ui(ui, &company, "The end of the road", "The Keep Is Yours", ENDING_TEXT);
    let tally = StarCount::of(library.campaign_levels());
    let unaided = library
        .campaign_levels()
        .filter(|entry| entry.best.is_some_and(|best| best.unaided && Some(best.score) == entry.par()));
    let left = match (tally.unfinished, tally.max_stars - tally.stars) {
        (0, 0) => "There is nothing left to better. Thank you for playing.".to_owned(),
        (0, stars) => {
            format!("The road still holds {}. Thank you for playing.", count_with_noun(stars, "star"))
        }
        (levels, _) => format!("The road still holds {} to finish.", count_with_noun(levels, "level")),
    };
    panel_frame(ui).show(ui, |ui| {
        ui.label(tally.to_string().bold(text::HEADLINE).color(Palette::of(ui.ctx()).accent));
        let alone = match unaided.count() {
            0 => String::new(),
            levels => format!("Par without help on {}. ", count_with_noun(levels, "level")),
        };
        ui.label((alone + &left).dim());
    });
}
