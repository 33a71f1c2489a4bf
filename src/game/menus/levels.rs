//! Level select: the packs on the left, and the cards of one of them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, UiBuilder};

use super::cards::show_cards;
use crate::game::input::{Command, Gui, Menu};
use crate::game::library::{Browsing, Library, ShowPack};
use crate::game::nav::Screen;
use crate::game::ui::{Button, Layer, Typeset, gap, height, page, with_room_for_focus};
use crate::text::printable;

/// The list of packs takes this part of the width.
const LIST_SHARE: f32 = 0.21;
const NARROWEST_LIST: f32 = 206.0;
const SHOWN_PACK_NAME: usize = 60;
const OPENERS: [Command; 2] = [Command::OpenFile, Command::OpenFolder];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), begin_browsing)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Levels)));
}

fn begin_browsing(mut commands: Commands) {
    commands.spawn((Name::new("Level select"), Browsing, DespawnOnExit(Screen::Levels)));
}

fn show(mut gui: Gui, library: Library) {
    gui.screen(|ui, menu| {
        page(
            ui,
            menu.button(Command::Back),
            "Levels",
            "No level is locked. ✓ marks a best made without help.",
            |ui| {
                let all = ui.available_rect_before_wrap();
                let (left, right) =
                    all.split_left_right_at_x(all.left() + (all.width() * LIST_SHARE).max(NARROWEST_LIST));
                let foot_height = OPENERS.len() as f32 * (height::LINK + gap::LARGE);
                let (left, foot) = left.split_top_bottom_at_y(left.bottom() - foot_height);
                pack_list(
                    &mut ui.new_child(UiBuilder::new().id_salt("packs").max_rect(left)),
                    menu,
                    &library,
                );

                let mut foot =
                    ui.new_child(UiBuilder::new().id_salt("open").max_rect(foot.shrink(gap::SMALL)));
                for command in OPENERS {
                    menu.button(command).height(height::LINK).show(&mut foot);
                }

                let shown = library.shown();
                let right = right.with_min_x(right.left() + gap::LARGE);
                let mut ui =
                    ui.new_child(UiBuilder::new().id_salt(shown.map(|pack| pack.place)).max_rect(right));
                match shown {
                    Some(pack) => {
                        show_cards(&mut ui, menu, &pack, &library.entries(pack).collect::<Vec<_>>())
                    }
                    None => _ = ui.label("Looking for levels…".dim()),
                }
            },
        );
    });
}

fn pack_list(ui: &mut Ui, menu: &Menu, library: &Library) {
    let shown = library.shown().map(|pack| pack.place);
    // The buttons shrink before the list has to scroll.
    let pitch = (ui.available_height() - 2.0 * gap::SMALL) / library.packs().count() as f32;
    let row = (pitch - gap::TIGHT).floor().clamp(height::SLIM, height::FULL);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        with_room_for_focus(ui, |ui| {
            ui.spacing_mut().item_spacing.y = gap::TIGHT;
            for pack in library.packs() {
                let finished = library.entries(pack).filter(|entry| entry.best.is_some()).count();
                let button = Button::new(printable(&pack.name, SHOWN_PACK_NAME))
                    .key(format!("{finished}/{}", pack.levels.len()));
                if button.height(row).selected(shown == Some(pack.place)).show(ui).clicked() {
                    menu.send(ShowPack(pack.place));
                }
            }
        });
    });
}
