//! The page that takes the place of the editor, the solver lab and the replies in a window as small as a
//! phone's. Those screens are still open behind it, so they come back when the window grows.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use crate::game::input::{Command, Gui};
use crate::game::nav::Screen;
use crate::game::ui::{Palette, UiLayer, card_ui, is_phone, page_ui};

const ADVICE: &str = "Make the window larger, or use a tablet or a computer. “Export my data” in the settings \
    takes your levels there.";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HiddenScreen>()
        .add_systems(PostUpdate, find_hidden_screen.before(bevy_egui::EguiPostUpdateSet::EndPass))
        .configure_sets(
            EguiPrimaryContextPass,
            UiLayer::Screen.run_if(|hidden: Res<HiddenScreen>| hidden.0.is_none()),
        )
        .add_systems(EguiPrimaryContextPass, too_small_ui.before(UiLayer::Dialogs));
}

/// The name of the current screen, if the window is too small for it.
#[derive(Resource, Default)]
struct HiddenScreen(Option<&'static str>);

fn find_hidden_screen(
    screen: Res<State<Screen>>,
    mut context: Single<&mut EguiContext>,
    mut hidden: ResMut<HiddenScreen>,
) {
    hidden.0 = match **screen {
        _ if !is_phone(context.get_mut()) => None,
        Screen::Editor => Some("Level editor"),
        Screen::Lab => Some("Solver lab"),
        Screen::Replies | Screen::LevelReplies => Some("Replies"),
        _ => None,
    };
}

fn too_small_ui(mut gui: Gui, hidden: Res<HiddenScreen>) {
    let Some(title) = hidden.0 else { return };
    gui.screen(|ui, actions| {
        page_ui(ui, actions.button(Command::Back), title, "", |ui| {
            card_ui(ui, Palette::of(ui.ctx()).card, "This needs a larger screen", ADVICE, |_| {});
        });
    });
}
