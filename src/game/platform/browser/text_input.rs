//! The on-screen keyboard. A browser opens it only for a field of the page, so `web/game/keyboard.js` puts an
//! invisible one over egui's focused field. What is typed there is passed on to egui.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput, EguiOutput};
use wasm_bindgen::prelude::*;

use crate::game::platform::wake::WorldSender;

#[wasm_bindgen(raw_module = "./keyboard.js")]
extern "C" {
    /// `on_edit` gets the number of characters that were deleted, and the text that was typed after that.
    #[wasm_bindgen(js_name = onTextEdit)]
    fn on_text_edit(on_edit: JsValue);
    /// The position is in CSS pixels.
    #[wasm_bindgen(js_name = showTextField)]
    fn show_text_field(left: f32, top: f32);
    #[wasm_bindgen(js_name = hideTextField)]
    fn hide_text_field();
}

pub(super) fn plugin(app: &mut App) {
    let sender = app.world().resource::<WorldSender>().clone();
    let on_edit = Closure::<dyn Fn(usize, String)>::new(move |deleted_count, typed| {
        sender.send(move |world| _ = world.run_system_cached_with(pass_edit_to_egui, (deleted_count, typed)));
    });
    on_text_edit(on_edit.into_js_value());
    app.add_systems(Last, follow_focused_field);
}

fn pass_edit_to_egui(In((deleted_count, typed)): In<(usize, String)>, mut input: Single<&mut EguiInput>) {
    let press_and_release = |key| {
        let modifiers = Modifiers::NONE;
        [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
    };
    for _ in 0..deleted_count {
        input.events.extend(press_and_release(Key::Backspace));
    }
    match typed.as_str() {
        "" => {}
        "\n" => input.events.extend(press_and_release(Key::Enter)),
        _ => input.events.push(Event::Text(typed)),
    }
}

fn follow_focused_field(egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = egui.into_inner();
    match output.platform_output.ime {
        Some(field) => {
            let corner = field.rect.min * context.get_mut().zoom_factor();
            show_text_field(corner.x, corner.y);
        }
        None => hide_text_field(),
    }
}
