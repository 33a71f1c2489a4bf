//! Level select: the cards of one pack. Outside the campaign, the other packs are listed beside them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, UiBuilder};

use super::cards::show_cards;
use super::removing::Removal;
use super::replying::WriteReply;
use crate::art::Land;
use crate::game::input::{Command, Gui, Menu, PageCommand};
use crate::game::landscape::Backdrop;
use crate::game::library::{Browsing, Holding, Library, Shelved, ShowPack, Source, Tally};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::{
    Button, Layer, SHOWN_PACK_TITLE, Typeset, byline, gap, height, page, scroll_to_new_selection, text,
    with_room_for_focus,
};
use crate::store::Bookmark;
use crate::text::printable;

/// The list of packs takes this part of the width.
const LIST_SHARE: f32 = 0.21;
const NARROWEST_LIST: f32 = 206.0;
const PACK_BUTTON: f32 = 120.0;
const OPENERS: [Command; 3] = [Command::PlayPasted, Command::OpenFile, Command::OpenFolder];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entrance>()
        .add_observer(go_back.run_if(in_state(Screen::Levels)))
        .add_systems(OnEnter(Screen::Title), |mut entrance: ResMut<Entrance>| entrance.0 = Screen::Title)
        .add_systems(OnEnter(Screen::Map), |mut entrance: ResMut<Entrance>| entrance.0 = Screen::Map)
        .add_systems(OnEnter(Screen::Levels), begin_browsing)
        .add_systems(Update, show_land.in_set(Phase::Show).run_if(in_state(Screen::Levels)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Levels)));
}

/// Whether the title or the map was on the screen last.
#[derive(Resource, Default)]
struct Entrance(Screen);

impl Entrance {
    /// A chapter is a place on the map, however it was reached.
    fn way_back(&self, library: &Library) -> Screen {
        if library.shown().is_some_and(|pack| pack.chapter.is_some()) { Screen::Map } else { self.0 }
    }
}

fn go_back(command: On<PageCommand>, entrance: Res<Entrance>, library: Library, mut commands: Commands) {
    match *command {
        PageCommand::Back => commands.set_state(entrance.way_back(&library)),
    }
}

fn begin_browsing(mut commands: Commands) {
    commands.spawn((Name::new("Level select"), Browsing, DespawnOnExit(Screen::Levels)));
}

fn show_land(library: Library, mut backdrop: ResMut<Backdrop>) {
    let chapter = library.shown().and_then(|pack| pack.chapter);
    backdrop.set_if_neq(Backdrop::Land(chapter.map_or(Land::Lake, |chapter| chapter.land)));
}

fn show(mut gui: Gui, library: Library, storage: Res<Storage>, entrance: Res<Entrance>) {
    let last = match storage.progress().bookmark.clone() {
        Some(Bookmark::Campaign(name)) => Some(Source::Campaign(name)),
        Some(Bookmark::File(path)) => Some(Source::File(path)),
        _ => None,
    };
    let shown = library.shown();
    let entries: Vec<_> = shown.into_iter().flat_map(|pack| library.entries(pack)).collect();
    let chapter = shown.filter(|pack| pack.chapter.is_some());
    let title = chapter.map_or("Library".to_owned(), |pack| format!("{}. {}", pack.place + 1, pack.name));
    let remark = match Tally::of(entries.iter().copied()) {
        Tally { most_stars: 0, .. } => String::new(),
        tally => format!("{tally} · ✓ marks a best made without help"),
    };
    gui.screen(|ui, menu| {
        let back = if entrance.way_back(&library) == Screen::Map { "Map" } else { "Menu" };
        page(ui, menu.button(Command::Back).label(back), &title, &remark, |ui| {
            let all = ui.available_rect_before_wrap();
            let room = if chapter.is_some() { all } else { other_packs(ui, menu, &library, all) };
            let mut ui = ui.new_child(UiBuilder::new().id_salt(shown.map(|pack| pack.place)).max_rect(room));
            match shown {
                Some(pack) => {
                    if pack.holding != Holding::BuiltIn {
                        pack_heading(&mut ui, menu, &pack);
                    }
                    show_cards(&mut ui, menu, &pack, &entries, last.as_ref());
                }
                None => _ = ui.label("Looking for levels…"),
            }
        });
    });
}

fn pack_heading(ui: &mut Ui, menu: &Menu, pack: &Shelved) {
    let words = byline(&pack.name, &pack.author);
    let buttons = |ui: &mut Ui| {
        let button = |label| Button::new(label).width(PACK_BUTTON).height(height::LINK);
        if let Some(removal) = Removal::of_pack(pack) {
            button("Remove…").on_click(|| menu.send(removal)).show(ui);
        }
        if pack.holding != Holding::Own {
            button("Reply…").primary().on_click(|| menu.send(WriteReply)).show(ui);
        }
    };
    with_room_for_focus(ui, |ui| {
        egui::Sides::new().height(height::LINK).shrink_left().truncate().show(
            ui,
            |ui| ui.label(words.bold(text::HEADING)),
            buttons,
        )
    });
}

/// Gives what is left of `all`.
fn other_packs(ui: &mut Ui, menu: &Menu, library: &Library, all: egui::Rect) -> egui::Rect {
    let (left, right) =
        all.split_left_right_at_x(all.left() + (all.width() * LIST_SHARE).max(NARROWEST_LIST));
    let foot_height = OPENERS.len() as f32 * (height::LINK + gap::LARGE);
    let (left, foot) = left.split_top_bottom_at_y(left.bottom() - foot_height);
    pack_list(&mut ui.new_child(UiBuilder::new().id_salt("packs").max_rect(left)), menu, library);

    let mut foot = ui.new_child(UiBuilder::new().id_salt("open").max_rect(foot.shrink(gap::SMALL)));
    for command in OPENERS {
        menu.button(command).height(height::LINK).show(&mut foot);
    }
    right.with_min_x(right.left() + gap::LARGE)
}

fn pack_list(ui: &mut Ui, menu: &Menu, library: &Library) {
    let shown = library.shown().map(|pack| pack.place);
    let packs = || library.packs().filter(|pack| pack.chapter.is_none());
    // The buttons shrink before the list has to scroll.
    let pitch = (ui.available_height() - 2.0 * gap::SMALL) / packs().count() as f32;
    let row = (pitch - gap::SNUG).floor().clamp(height::SLIM, height::FULL);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        with_room_for_focus(ui, |ui| {
            ui.spacing_mut().item_spacing.y = gap::SNUG;
            for pack in packs() {
                let finished = library.entries(pack).filter(|entry| entry.best.is_some()).count();
                let button = Button::new(printable(&pack.name, SHOWN_PACK_TITLE))
                    .key(format!("{finished}/{}", pack.levels.len()));
                let is_shown = shown == Some(pack.place);
                let response = button.height(row).selected(is_shown).show(ui);
                if response.clicked() {
                    menu.send(ShowPack(pack.place));
                }
                if is_shown {
                    scroll_to_new_selection(ui, egui::Id::new(pack.entity), response.rect.expand(gap::SMALL));
                }
            }
        });
    });
}
