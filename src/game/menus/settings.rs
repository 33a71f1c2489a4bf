//! The settings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::Sheet;
use crate::game::board::{Cue, CueKind};
use crate::game::input::{Chord, Command, KeyCapture, Keyboard, Keymap};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences};
use crate::game::ui::{Button, Layer, Notices, Typeset, choice, dialog, stepper, toggle};
use crate::store::{AnimationSpeed, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, bind_caught_key.in_set(Phase::Act)).add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Dialogs).run_if(resource_equals(Sheet::Settings)),
    );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Game,
    Keys,
}

fn bind_caught_key(
    mut capture: ResMut<KeyCapture>,
    sheet: Res<Sheet>,
    keyboard: Res<Keyboard>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if let KeyCapture::Caught(command, chord) = *capture {
        match rebind(&mut preferences, &keyboard, command, chord) {
            Ok(exchanges) if exchanges.is_empty() => {}
            Ok(exchanges) => notices.toast(exchanges.join(" ")),
            Err(why) => notices.toast(why),
        }
    }
    if *sheet != Sheet::Settings || matches!(*capture, KeyCapture::Caught(..)) {
        capture.set_if_neq(KeyCapture::Off);
    }
}

/// Returns a sentence for each other command whose key changed.
fn rebind(
    settings: &mut Settings,
    keyboard: &Keyboard,
    command: Command,
    chord: Chord,
) -> Result<Vec<String>, String> {
    let bindings = Keymap { settings, keyboard }.rebinding(command, chord)?;
    for (bound, chord) in &bindings {
        settings.keys.insert(bound.name().to_owned(), chord.to_string());
    }
    let keymap = Keymap { settings, keyboard };
    let others = bindings.into_iter().map(|(bound, _)| bound).filter(|&bound| bound != command);
    Ok(others
        .map(|other| format!("“{}” had that key, and is now {}.", other.label(), keymap.replaceable(other)))
        .collect())
}

fn show(
    mut contexts: bevy_egui::EguiContexts,
    mut preferences: ResMut<Preferences>,
    mut sheet: ResMut<Sheet>,
    mut capture: ResMut<KeyCapture>,
    keyboard: Res<Keyboard>,
    mut cues: MessageWriter<Cue>,
    mut tab: Local<Tab>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut settings, mut is_closed) = (preferences.0.clone(), false);
    let escaped = dialog(ctx, "Settings", 460.0, |ui| {
        choice(ui, &mut *tab, &[(Tab::Game, "Game"), (Tab::Keys, "Keys")]);
        let height = (ui.ctx().content_rect().height() - 200.0).min(330.0);
        egui::ScrollArea::vertical()
            .id_salt(*tab as u8)
            .auto_shrink(false)
            .min_scrolled_height(height)
            .max_height(height)
            .show(ui, |ui| {
                egui::Frame::new().inner_margin(4).show(ui, |ui| match *tab {
                    Tab::Game => options(ui, &mut settings),
                    Tab::Keys => keys(ui, &mut settings, &keyboard, &mut capture),
                });
            });
        is_closed = Button::new("Close").key("Esc").first().show(ui).clicked();
    });
    if settings.volume_percent != preferences.volume_percent {
        cues.write(Cue { kind: CueKind::Step, cell: default() });
    }
    preferences.set_if_neq(Preferences(settings));
    if is_closed || escaped {
        *sheet = Sheet::None;
    }
}

fn percentage(ui: &mut Ui, label: &str, value: &mut u16, step: i16, (least, most): (u16, u16)) {
    match stepper(ui, label, &format!("{value}%")) {
        0 => {}
        steps => *value = value.saturating_add_signed(steps * step).clamp(least, most),
    }
}

fn options(ui: &mut Ui, settings: &mut Settings) {
    toggle(ui, "Fullscreen", &mut settings.fullscreen);
    toggle(ui, "High contrast", &mut settings.high_contrast);
    percentage(ui, "Interface scale", &mut settings.scale_percent, 25, (75, 250));
    if ui.ctx().zoom_factor() + 0.01 < f32::from(settings.scale_percent) / 100.0 {
        ui.label(
            format!("This window has room for {:.0}%.", ui.ctx().zoom_factor() * 100.0).dim().size(12.0),
        );
    }
    ui.label("Animation");
    use AnimationSpeed::{Fast, Normal, Off, Slow};
    choice(ui, &mut settings.animation, &[(Slow, "Slow"), (Normal, "Normal"), (Fast, "Fast"), (Off, "None")]);
    ui.add_space(4.0);
    percentage(ui, "Volume", &mut settings.volume_percent, 10, (0, 100));
    toggle(ui, "Mute", &mut settings.muted);
    toggle(ui, "Hide par until I finish", &mut settings.hide_par);
    toggle(ui, "Warn me of dead ends", &mut settings.warn_of_dead_ends);
}

fn keys(ui: &mut Ui, settings: &mut Settings, keyboard: &Keyboard, capture: &mut KeyCapture) {
    ui.spacing_mut().item_spacing.y = 4.0;
    if Button::new("Reset all keys").height(28.0).enabled(!settings.keys.is_empty()).show(ui).clicked() {
        settings.keys.clear();
    }
    ui.label("The arrows always move. A place is where a US keyboard has that letter.".dim().size(12.0));
    let group = |command: &Command| match command.screens() {
        [_, _, _, _, ..] => "Anywhere",
        [Screen::Play, ..] => "Playing",
        [Screen::Review, ..] => "Review",
        [Screen::Lab, ..] => "Solver lab",
        [Screen::Editor, ..] => "Editor",
        _ => "Title",
    };
    for title in ["Playing", "Review", "Title", "Solver lab", "Editor", "Anywhere"] {
        ui.add_space(6.0);
        ui.label(title.caption());
        for &command in
            Command::ALL.iter().filter(|&command| group(command) == title && *command != Command::Back)
        {
            let is_waiting = *capture == KeyCapture::Waiting(command);
            let key = if is_waiting {
                "Press a key…".to_owned()
            } else {
                Keymap { settings, keyboard }.replaceable(command)
            };
            if Button::new(command.label()).key(key).selected(is_waiting).height(28.0).show(ui).clicked() {
                *capture = KeyCapture::Waiting(command);
            }
        }
    }
}
