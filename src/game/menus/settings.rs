//! The settings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::sheet::{CloseSheet, Sheet};
use crate::game::input::{Chord, Command, Gui, KeyCapture, KeyCaught, Keyboard, Keymap, Menu, Topic};
use crate::game::platform::Preferences;
use crate::game::ui::{
    Button, Layer, Notice, Typeset, choice, dialog, gap, height, largest_scale, sheet_area, stepper, text,
    toggle, with_room_for_focus,
};
use crate::store::{AnimationSpeed, Settings};

const WIDTH: f32 = 460.0;
const TALLEST: f32 = 330.0;
const SCALES: Percentages = Percentages { least: 75, most: 250, step: 25 };
const VOLUMES: Percentages = Percentages { least: 0, most: 100, step: 10 };

struct Percentages {
    least: u16,
    most: u16,
    step: i16,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adopt).add_observer(listen).add_observer(bind).add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Dialogs).run_if(resource_equals(Sheet::Settings)),
    );
}

#[derive(Event)]
struct Adopt(Settings);

/// The next key is to be this command's.
#[derive(Event)]
struct Listen(Command);

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Game,
    Keys,
}

fn adopt(adopt: On<Adopt>, mut preferences: ResMut<Preferences>) {
    preferences.0 = adopt.0.clone();
}

fn listen(listen: On<Listen>, mut commands: Commands) {
    commands.insert_resource(KeyCapture(listen.0));
}

fn bind(
    caught: On<KeyCaught>,
    keyboard: Res<Keyboard>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let KeyCaught(command, chord) = *caught;
    match rebind(&mut preferences, &keyboard, command, chord) {
        Ok(exchanges) if exchanges.is_empty() => {}
        Ok(exchanges) => commands.trigger(Notice::toast(exchanges.join(" "))),
        Err(why) => commands.trigger(Notice::toast(why)),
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
        settings.keys.insert(bound.stored_name().to_owned(), chord.to_string());
    }
    let keymap = Keymap { settings, keyboard };
    let others = bindings.into_iter().map(|(bound, _)| bound).filter(|&bound| bound != command);
    Ok(others
        .map(|other| format!("“{}” had that key, and is now {}.", other.label(), keymap.replaceable(other)))
        .collect())
}

fn show(mut gui: Gui, capture: Option<Res<KeyCapture>>, window: Single<&Window>, mut tab: Local<Tab>) {
    gui.dialog(|ctx, menu| {
        let mut settings = menu.settings().clone();
        let mut is_closed = false;
        let escaped = dialog(ctx, "Settings", WIDTH, |ui| {
            choice(ui, &mut *tab, &[(Tab::Game, "Game"), (Tab::Keys, "Keys")]);
            sheet_area(ui, TALLEST).id_salt(*tab as u8).show(ui, |ui| {
                with_room_for_focus(ui, |ui| match *tab {
                    Tab::Game => options(ui, &mut settings, largest_scale(window.size())),
                    Tab::Keys => keys(ui, menu, &mut settings, capture.map(|capture| capture.0)),
                });
            });
            is_closed = Button::new("Close").key("Esc").first().show(ui).clicked();
        });
        if settings != *menu.settings() {
            menu.send(Adopt(settings));
        }
        if is_closed || escaped {
            menu.send(CloseSheet);
        }
    });
}

fn percentage(ui: &mut Ui, label: &str, value: &mut u16, Percentages { least, most, step }: Percentages) {
    match stepper(ui, label, &format!("{value}%")) {
        0 => {}
        steps => *value = value.saturating_add_signed(steps * step).clamp(least, most),
    }
}

fn options(ui: &mut Ui, settings: &mut Settings, room: f32) {
    toggle(ui, "Fullscreen", &mut settings.fullscreen);
    toggle(ui, "High contrast", &mut settings.high_contrast);
    percentage(ui, "Interface scale", &mut settings.scale_percent, SCALES);
    if room + 0.01 < f32::from(settings.scale_percent) / 100.0 {
        ui.label(format!("This window has room for {:.0}%.", room * 100.0).dim().size(text::SMALL));
    }
    ui.label("Animation");
    use AnimationSpeed::{Fast, Normal, Off, Slow};
    choice(ui, &mut settings.animation, &[(Slow, "Slow"), (Normal, "Normal"), (Fast, "Fast"), (Off, "None")]);
    ui.add_space(gap::SMALL);
    percentage(ui, "Volume", &mut settings.volume_percent, VOLUMES);
    toggle(ui, "Mute", &mut settings.muted);
    toggle(ui, "Hide par until I finish", &mut settings.hide_par);
    toggle(ui, "Warn me of dead ends", &mut settings.warn_of_dead_ends);
}

fn keys(ui: &mut Ui, menu: &Menu, settings: &mut Settings, awaited: Option<Command>) {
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
    for topic in Topic::ALL {
        ui.add_space(gap::GROUP);
        ui.label(topic.label().caption());
        for &command in
            Command::ALL.iter().filter(|command| command.topic() == topic && **command != Command::Back)
        {
            let is_awaited = awaited == Some(command);
            let key = if is_awaited { "Press a key…".to_owned() } else { menu.keymap.replaceable(command) };
            if Button::new(command.label())
                .key(key)
                .selected(is_awaited)
                .height(height::LINK)
                .show(ui)
                .clicked()
            {
                menu.send(Listen(command));
            }
        }
    }
}
