//! Copying and pasting in a browser.

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiOutput, egui};
use resvg::tiny_skia::{ColorU8, Pixmap};
use wasm_bindgen::prelude::*;

use crate::game::platform::wake::WorldSender;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = takePastedText)]
    fn take_pasted_text() -> Option<String>;
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(on_text: JsValue);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = copyPng)]
    fn copy_png(png: &[u8]) -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, copy_from_text_fields);
}

/// A system parameter for reading and writing the clipboard.
#[derive(SystemParam)]
pub struct Clipboard<'w> {
    lifetime: PhantomData<&'w ()>,
}

impl Clipboard<'_> {
    /// Returns the text that came with the key for pasting. A page gets no other text without waiting, so
    /// commands use [`paste`].
    pub fn read(&mut self) -> String {
        take_pasted_text().unwrap_or_default()
    }

    /// Puts `text` on the clipboard.
    pub fn write(&mut self, text: String) {
        copy_text(&text);
    }

    /// Puts a picture on the clipboard. `pixels` are RGBA, with alpha that is not premultiplied.
    pub fn write_picture(&mut self, [width, height]: [u32; 2], pixels: &[u8]) -> Result<(), &'static str> {
        let mut pixmap = Pixmap::new(width, height).ok_or("The picture is empty.")?;
        for (target, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(pixels.as_chunks().0) {
            *target = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        let is_copied = pixmap.encode_png().is_ok_and(|png| copy_png(&png));
        if is_copied { Ok(()) } else { Err("This browser does not let the page copy a picture.") }
    }
}

/// Returns a command that reads the clipboard, and triggers the event that `to_event` makes of its text. The
/// browser may ask the user first, and nothing is triggered if they refuse.
pub fn paste<E>(to_event: fn(String) -> E) -> impl FnOnce(&mut World) + Send
where
    E: for<'a> Event<Trigger<'a>: Default>,
{
    move |world| {
        if let Some(text) = take_pasted_text() {
            return world.trigger(to_event(text));
        }
        let sender = world.resource::<WorldSender>().clone();
        let on_text = move |text: String| sender.send(move |world| world.trigger(to_event(text)));
        ask_for_text(Closure::once_into_js(on_text));
    }
}

/// Puts what the user has copied in one of egui's text fields on the clipboard.
fn copy_from_text_fields(output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let egui::OutputCommand::CopyText(text) = command {
            copy_text(text);
        }
    }
}
