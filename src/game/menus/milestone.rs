//! The moment at the end of a chapter, and the ending of the campaign.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Layout, Ui, UiBuilder, vec2};

use crate::art::{Art, Land};
use crate::game::input::{Command, Gui};
use crate::game::landscape::{Backdrop, Confetti};
use crate::game::library::{Entry, Library, Shelved, Tally};
use crate::game::nav::{Milestone, Screen, StartLevel};
use crate::game::ui::{
    Button, Illustration, Layer, Palette, Typeset, for_window, gap, keep_toasts_in, plate,
    screen_inside_margins, stars, text,
};
use crate::puzzle::Piece;
use crate::text::counted;

const SIZE: egui::Vec2 = vec2(620.0, 520.0);
const BUTTON: f32 = 320.0;
const FIGURE: f32 = 84.0;
const STAR: f32 = 15.0;
const SCRAPS: usize = 160;
const ENDING: &str = "The Keep has fallen without a blow. It was taken by going the long way round, by \
    stopping short, and by friends who stood where they were needed.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Milestone)));
}

#[derive(Component)]
struct Celebration(Milestone);

fn open(milestone: On<Milestone>, library: Library, mut backdrop: ResMut<Backdrop>, mut commands: Commands) {
    let chapter =
        library.packs().nth(milestone.chapter).and_then(|pack| pack.chapter).filter(|_| !milestone.is_ending);
    *backdrop = Backdrop::Land(chapter.map_or(Land::Keep, |chapter| chapter.land));
    let scraps = if milestone.is_ending { 2 * SCRAPS } else { SCRAPS };
    let celebration =
        (Name::new("Milestone"), Celebration(milestone.event().clone()), DespawnOnExit(Screen::Milestone));
    commands.spawn(celebration).with_child(Confetti::of(scraps));
    commands.set_state(Screen::Milestone);
}

fn show(mut gui: Gui, celebration: Single<&Celebration>, library: Library) {
    let Milestone { chapter, is_ending } = celebration.0;
    let Some(pack) = library.packs().nth(chapter) else { return };
    // The road goes on from here, and then comes round to whatever was passed over.
    let later = library.chapters().skip(chapter + 1).flat_map(|pack| library.entries(pack));
    let next = later.chain(library.campaign()).find(|entry| entry.best.is_none());
    gui.screen(|ui, menu| {
        keep_toasts_in(ui, screen_inside_margins(ui));
        let room = egui::Rect::from_center_size(ui.max_rect().center(), SIZE);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Center)));
        if is_ending {
            ending(ui, &library)
        } else {
            chapter_end(ui, &library, pack)
        }
        ui.add_space(gap::SECTION);
        if let Some((start, (pack, _))) =
            next.and_then(|entry| StartLevel::of_entry(entry).zip(library.find(entry.source)))
        {
            let button = Button::new(format!("On to {}", pack.name)).on_click(|| menu.send(start));
            button.primary().first().width(BUTTON).show(ui);
        }
        menu.button(Command::Back).label("The map").selected(next.is_none()).first().width(BUTTON).show(ui);
    });
}

fn banner(ui: &mut Ui, figures: &[Art], caption: &str, title: &str, line: &str) {
    let sky = Palette::of(ui.ctx()).on_sky;
    ui.label(caption.caption().color(sky));
    ui.label(title.title(for_window(ui, [text::TITLE, text::BANNER])));
    ui.add_space(gap::MEDIUM);
    plate(ui).inner_margin(gap::SECTION).show(ui, |ui| {
        let (row, _) =
            ui.allocate_exact_size(vec2(FIGURE * figures.len() as f32, FIGURE), egui::Sense::hover());
        ui.painter().rect_filled(
            row.expand2(vec2(gap::WIDE, gap::SMALL)),
            gap::SECTION,
            Palette::of(ui.ctx()).floor,
        );
        for (place, art) in figures.iter().enumerate() {
            art.paint(
                ui.painter(),
                egui::Rect::from_min_size(
                    row.min + vec2(place as f32 * FIGURE, 0.0),
                    egui::Vec2::splat(FIGURE),
                ),
            );
        }
        ui.add_space(gap::MEDIUM);
        ui.label(line.body().size(text::LEAD));
    });
}

fn chapter_end(ui: &mut Ui, library: &Library, pack: Shelved) {
    let Some(chapter) = pack.chapter else { return };
    banner(
        ui,
        &[chapter.emblem],
        &format!("Chapter {} finished", pack.place + 1),
        &pack.name,
        chapter.closing,
    );
    let entries: Vec<Entry> = library.entries(pack).collect();
    plate(ui).show(ui, |ui| {
        ui.label(
            Tally::of(entries.iter().copied())
                .to_string()
                .bold(text::HEADLINE)
                .color(Palette::of(ui.ctx()).accent),
        );
        let pitch = 4.4 * STAR;
        let (row, _) =
            ui.allocate_exact_size(vec2(pitch * entries.len() as f32 - STAR, STAR), egui::Sense::hover());
        for (place, entry) in entries.iter().enumerate() {
            stars(ui.painter(), row.min + vec2(place as f32 * pitch, 0.0), STAR, entry.stars());
        }
    });
}

fn ending(ui: &mut Ui, library: &Library) {
    let [castle, wizard, footman] = Piece::ALL.map(Art::Piece);
    let company = [Art::Companion(0), wizard, castle, Art::Goal, footman, Art::Companion(1)];
    banner(ui, &company, "The end of the road", "The Keep Is Yours", ENDING);
    let tally = Tally::of(library.campaign());
    let unaided = library
        .campaign()
        .filter(|entry| entry.best.is_some_and(|best| best.unaided && Some(best.score) == entry.par()));
    let left = match (tally.unfinished, tally.most_stars - tally.stars) {
        (0, 0) => "There is nothing left to better. Thank you for playing.".to_owned(),
        (0, stars) => format!("The road still holds {}. Thank you for playing.", counted(stars, "star")),
        (levels, _) => format!("The road still holds {} to finish.", counted(levels, "level")),
    };
    plate(ui).show(ui, |ui| {
        ui.label(tally.to_string().bold(text::HEADLINE).color(Palette::of(ui.ctx()).accent));
        let alone = match unaided.count() {
            0 => String::new(),
            levels => format!("Par without help on {}. ", counted(levels, "level")),
        };
        ui.label((alone + &left).dim());
    });
}
