//! The settings dialog, with tabs for the game, for changing keys, and for the user's data.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::{CloseGlobalDialog, GlobalDialog};
use crate::format::share::SiteAddress;
use crate::game::input::{
    Command, CommandGroup, Gui, KeyCapture, KeyCaptured, KeyboardLayout, Keymap, UiActions,
};
use crate::game::menus::data_transfer::TransferData;
use crate::game::platform::{IS_BROWSER, Preferences};
use crate::game::ui::{
    Button, Notice, TextField, TextStyleExt, UiLayer, button_row_ui, checkbox_ui, choice_ui,
    closable_dialog_ui, dialog_scroll_area, focus_margin_ui, gap, height, max_user_scale, stepper_ui, text,
};
use crate::store::{AnimationSpeed, Settings};

/// The width of the dialog, in points.
const WIDTH: f32 = 460.0;
/// The greatest height of the part that scrolls, in points.
const MAX_CONTENT_HEIGHT: f32 = 330.0;

pub(super) fn plugin(app: &mut App) {
    let is_open = resource_equals(GlobalDialog::Settings);
    app.add_observer(|apply: On<ApplySettings>, mut preferences: ResMut<Preferences>| {
        preferences.0 = apply.0.clone()
    })
    .add_observer(|start: On<StartKeyCapture>, mut commands: Commands| {
        commands.insert_resource(KeyCapture(start.0))
    })
    .add_observer(bind_captured_key)
    .add_systems(EguiPrimaryContextPass, settings_dialog_ui.in_set(UiLayer::Dialogs).run_if(is_open));
}

/// Replaces the settings with these.
#[derive(Event)]
struct ApplySettings(Settings);

/// Starts waiting for a key press, which will be bound to this command.
#[derive(Event)]
struct StartKeyCapture(Command);

/// The pages of the settings dialog.
#[derive(Clone, Copy, Default, PartialEq)]
enum SettingsTab {
    #[default]
    Game,
    Keys,
    Data,
}

/// Binds the key that was pressed to the command that waited for it, or tells the user why that is refused.
///
/// A command that had the key gets another one in exchange, and the user is told of that too.
fn bind_captured_key(
    event: On<KeyCaptured>,
    keyboard: Res<KeyboardLayout>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let KeyCaptured(command, chord) = *event;
    let keymap = Keymap { settings: &preferences, layout: &keyboard };
    let bindings = match keymap.bindings_after_rebind(command, chord) {
        Ok(bindings) => bindings,
        Err(error) => return commands.trigger(Notice::toast(error)),
    };
    for (command, chord) in &bindings {
        preferences.keys.insert(command.stored_name().to_owned(), chord.stored_name());
    }
    let keymap = Keymap { settings: &preferences, layout: &keyboard };
    let mut sentences = Vec::new();
    for (other, _) in bindings.into_iter().filter(|&(other, _)| other != command) {
        let key = keymap.rebindable_key_label(other);
        sentences.push(format!("“{}” had that key, and is now {key}.", other.label()));
    }
    if !sentences.is_empty() {
        commands.trigger(Notice::toast(sentences.join(" ")));
    }
}

fn settings_dialog_ui(
    mut gui: Gui,
    capture: Option<Res<KeyCapture>>,
    window: Single<&Window>,
    mut tab: Local<SettingsTab>,
) {
    let awaited = capture.map(|capture| capture.0);
    gui.dialog(|ctx, actions| {
        // The widgets edit a copy, because a panel may change the game only by sending events.
        let mut settings = actions.settings().clone();
        let close = Button::new("Close").key("Esc").default_focus();
        let is_closed = closable_dialog_ui(ctx, "Settings", WIDTH, close, |ui| {
            let mut tabs =
                vec![(SettingsTab::Game, "Game"), (SettingsTab::Keys, "Keys"), (SettingsTab::Data, "Data")];
            tabs.retain(|&(listed, _)| listed != SettingsTab::Keys || listed == *tab || !actions.is_touch());
            choice_ui(ui, &mut *tab, &tabs);
            dialog_scroll_area(ui, MAX_CONTENT_HEIGHT).id_salt(*tab as u8).show(ui, |ui| {
                focus_margin_ui(ui, |ui| match *tab {
                    SettingsTab::Game => game_tab_ui(ui, &mut settings, max_user_scale(window.size())),
                    SettingsTab::Keys => keys_tab_ui(ui, actions, &mut settings, awaited),
                    SettingsTab::Data => data_tab_ui(ui, actions, &mut settings),
                });
            });
        });
        if settings != *actions.settings() {
            actions.send(ApplySettings(settings));
        }
        if is_closed {
            actions.send(CloseGlobalDialog);
        }
    });
}

/// Shows a percentage with − and + buttons. One press changes it by `step`.
fn percent_stepper_ui(ui: &mut Ui, label: &str, value: &mut u16, range: RangeInclusive<u16>, step: i16) {
    let steps = stepper_ui(ui, label, &format!("{value}%"));
    if steps != 0 {
        *value = value.saturating_add_signed(steps * step).clamp(*range.start(), *range.end());
    }
}

/// Shows the settings of the Game tab. `max_scale` is the largest interface scale that fits the window.
fn game_tab_ui(ui: &mut Ui, settings: &mut Settings, max_scale: f32) {
    checkbox_ui(ui, "Fullscreen", &mut settings.fullscreen);
    checkbox_ui(ui, "High contrast", &mut settings.high_contrast);
    percent_stepper_ui(ui, "Interface scale", &mut settings.scale_percent, 75..=250, 25);
    if max_scale + 0.01 < f32::from(settings.scale_percent) / 100.0 {
        let note = format!("This window has room for {:.0}%.", max_scale * 100.0);
        ui.label(note.dim().size(text::SMALL));
    }
    ui.label("Animation");
    use AnimationSpeed::{Fast, Normal, Off, Slow};
    let speeds = [(Slow, "Slow"), (Normal, "Normal"), (Fast, "Fast"), (Off, "None")];
    choice_ui(ui, &mut settings.animation, &speeds);
    ui.add_space(gap::SMALL);
    percent_stepper_ui(ui, "Volume", &mut settings.volume_percent, 0..=100, 10);
    checkbox_ui(ui, "Mute", &mut settings.muted);
    checkbox_ui(ui, "Hide par until I finish", &mut settings.hide_par);
    checkbox_ui(ui, "Warn me of dead ends", &mut settings.warn_of_dead_ends);
}

/// Shows a button for changing the key of each command. `awaited` is the command that waits for a key press.
fn keys_tab_ui(ui: &mut Ui, actions: &UiActions, settings: &mut Settings, awaited: Option<Command>) {
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    let reset = Button::new("Reset all keys").height(height::LINK).enabled(!settings.keys.is_empty());
    reset.on_click(|| settings.keys.clear()).show(ui);
    let note = "The arrows always move. A place is where a US keyboard has that letter.";
    ui.label(note.dim().size(text::SMALL));
    for group in CommandGroup::ALL {
        ui.add_space(gap::GROUP);
        ui.label(group.label().caption());
        let is_listed = |command: &Command| command.group() == group && *command != Command::Back;
        for command in Command::ALL.iter().copied().filter(is_listed) {
            let is_awaited = awaited == Some(command);
            let key = actions.keymap.rebindable_key_label(command);
            let key = if is_awaited { "Press a key…" } else { &key };
            let button = Button::new(command.label()).note(key).selected(is_awaited).height(height::LINK);
            button.on_click(|| actions.send(StartKeyCapture(command))).show(ui);
        }
    }
}

/// Shows the buttons that export and import the user's data, and on a desktop the address for links.
fn data_tab_ui(ui: &mut Ui, actions: &UiActions, settings: &mut Settings) {
    let explanation = "One file takes your progress, your levels and your packs to another device. Importing it \
        adds to what is there, and never lowers a best score.";
    ui.label(explanation.dim());
    let transfers = [("Export my data…", TransferData::Export), ("Import…", TransferData::Import)];
    button_row_ui(
        ui,
        transfers.map(|(label, transfer)| Button::new(label).on_click(move || actions.send(transfer))),
    );
    // In a browser, links lead to the page itself.
    if IS_BROWSER {
        return;
    }
    ui.add_space(gap::LARGE);
    let address = &mut settings.site_address;
    let error =
        (!address.trim().is_empty() && SiteAddress::parse(address).is_none()).then_some("Not a web address");
    TextField::new("Address of the game's web page", address).error(error).show(ui);
    ui.label("With an address, Share copies a link that opens in a browser, and not a bare code.".dim());
}
