//! The settings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::{CloseGlobalDialog, GlobalDialog};
use crate::game::input::{
    Chord, Command, CommandGroup, Gui, KeyCapture, KeyCaptured, KeyboardLayout, Keymap, UiActions,
};
use crate::game::platform::Preferences;
use crate::game::ui::{
    Button, Notice, TextStyleExt, UiLayer, checkbox_ui, choice_ui, dialog_scroll_area, dialog_ui,
    focus_margin_ui, gap, height, max_user_scale, stepper_ui, text,
};
use crate::store::{AnimationSpeed, Settings};

const WIDTH: f32 = 460.0;
const MAX_CONTENT_HEIGHT: f32 = 330.0;
const SCALE_RANGE: PercentRange = PercentRange { min: 75, max: 250, step: 25 };
const VOLUME_RANGE: PercentRange = PercentRange { min: 0, max: 100, step: 10 };

struct PercentRange {
    min: u16,
    max: u16,
    step: i16,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_settings)
        .add_observer(start_key_capture)
        .add_observer(bind_captured_key)
        .add_systems(
            EguiPrimaryContextPass,
            settings_dialog_ui.in_set(UiLayer::Dialogs).run_if(resource_equals(GlobalDialog::Settings)),
        );
}

#[derive(Event)]
struct ApplySettings(Settings);

/// The next key is to be this command's.
#[derive(Event)]
struct StartKeyCapture(Command);

#[derive(Clone, Copy, Default, PartialEq)]
enum SettingsTab {
    #[default]
    Game,
    Keys,
}

fn apply_settings(adopt: On<ApplySettings>, mut preferences: ResMut<Preferences>) {
    preferences.0 = adopt.0.clone();
}

fn start_key_capture(listen: On<StartKeyCapture>, mut commands: Commands) {
    commands.insert_resource(KeyCapture(listen.0));
}

fn bind_captured_key(
    caught: On<KeyCaptured>,
    keyboard: Res<KeyboardLayout>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let KeyCaptured(command, chord) = *caught;
    match rebind(&mut preferences, &keyboard, command, chord) {
        Ok(exchanges) if exchanges.is_empty() => {}
        Ok(exchanges) => commands.trigger(Notice::toast(exchanges.join(" "))),
        Err(why) => commands.trigger(Notice::toast(why)),
    }
}

/// Returns a sentence for each other command whose key changed.
fn rebind(
    settings: &mut Settings,
    keyboard: &KeyboardLayout,
    command: Command,
    chord: Chord,
) -> Result<Vec<String>, String> {
    let bindings = Keymap { settings, layout: keyboard }.bindings_after_rebind(command, chord)?;
    for (bound, chord) in &bindings {
        settings.keys.insert(bound.stored_name().to_owned(), chord.stored_name());
    }
    let keymap = Keymap { settings, layout: keyboard };
    let others = bindings.into_iter().map(|(bound, _)| bound).filter(|&bound| bound != command);
    Ok(others
        .map(|other| {
            format!("“{}” had that key, and is now {}.", other.label(), keymap.rebindable_key_label(other))
        })
        .collect())
}

fn settings_dialog_ui(
    mut gui: Gui,
    capture: Option<Res<KeyCapture>>,
    window: Single<&Window>,
    mut tab: Local<SettingsTab>,
) {
    gui.dialog(|ctx, menu| {
        let mut settings = menu.settings().clone();
        let mut is_closed = false;
        let escaped = dialog_ui(ctx, "Settings", WIDTH, |ui| {
            choice_ui(ui, &mut *tab, &[(SettingsTab::Game, "Game"), (SettingsTab::Keys, "Keys")]);
            dialog_scroll_area(ui, MAX_CONTENT_HEIGHT).id_salt(*tab as u8).show(ui, |ui| {
                focus_margin_ui(ui, |ui| match *tab {
                    SettingsTab::Game => game_tab_ui(ui, &mut settings, max_user_scale(window.size())),
                    SettingsTab::Keys => {
                        keys_tab_ui(ui, menu, &mut settings, capture.map(|capture| capture.0))
                    }
                });
            });
            is_closed = Button::new("Close").key("Esc").default_focus().show(ui).clicked();
        });
        if settings != *menu.settings() {
            menu.send(ApplySettings(settings));
        }
        if is_closed || escaped {
            menu.send(CloseGlobalDialog);
        }
    });
}

fn percent_stepper_ui(
    ui: &mut Ui,
    label: &str,
    value: &mut u16,
    PercentRange { min: least, max: most, step }: PercentRange,
) {
    match stepper_ui(ui, label, &format!("{value}%")) {
        0 => {}
        steps => *value = value.saturating_add_signed(steps * step).clamp(least, most),
    }
}

fn game_tab_ui(ui: &mut Ui, settings: &mut Settings, room: f32) {
    checkbox_ui(ui, "Fullscreen", &mut settings.fullscreen);
    checkbox_ui(ui, "High contrast", &mut settings.high_contrast);
    percent_stepper_ui(ui, "Interface scale", &mut settings.scale_percent, SCALE_RANGE);
    if room + 0.01 < f32::from(settings.scale_percent) / 100.0 {
        ui.label(format!("This window has room for {:.0}%.", room * 100.0).dim().size(text::SMALL));
    }
    ui.label("Animation");
    use AnimationSpeed::{Fast, Normal, Off, Slow};
    choice_ui(
        ui,
        &mut settings.animation,
        &[(Slow, "Slow"), (Normal, "Normal"), (Fast, "Fast"), (Off, "None")],
    );
    ui.add_space(gap::SMALL);
    percent_stepper_ui(ui, "Volume", &mut settings.volume_percent, VOLUME_RANGE);
    checkbox_ui(ui, "Mute", &mut settings.muted);
    checkbox_ui(ui, "Hide par until I finish", &mut settings.hide_par);
    checkbox_ui(ui, "Warn me of dead ends", &mut settings.warn_of_dead_ends);
}

fn keys_tab_ui(ui: &mut Ui, menu: &UiActions, settings: &mut Settings, awaited: Option<Command>) {
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    if Button::new("Reset all keys")
        .height(height::LINK)
        .enabled(!settings.keys.is_empty())
        .show(ui)
        .clicked()
    {
        settings.keys.clear();
    }
    ui.label(
        "The arrows always move. A place is where a US keyboard has that letter.".dim().size(text::SMALL),
    );
    for topic in CommandGroup::ALL {
        ui.add_space(gap::GROUP);
        ui.label(topic.label().caption());
        for &command in
            Command::ALL.iter().filter(|command| command.group() == topic && **command != Command::Back)
        {
            let is_awaited = awaited == Some(command);
            let key = if is_awaited {
                "Press a key…".to_owned()
            } else {
                menu.keymap.rebindable_key_label(command)
            };
            if Button::new(command.label())
                .key(key)
                .selected(is_awaited)
                .height(height::LINK)
                .show(ui)
                .clicked()
            {
                menu.send(StartKeyCapture(command));
            }
        }
    }
}
