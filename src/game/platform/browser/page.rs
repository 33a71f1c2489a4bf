//! Keeps the page in step with the game: its title, its address, the browser's history and the loading
//! screen.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use wasm_bindgen::prelude::*;

use crate::game::platform::wake::WorldSender;
use crate::game::platform::{
    BackRequested, BackSteps, KeepsLoadingScreen, LinkOpened, PageAddress, TouchScreen,
};

/// The number of frames that the game draws before it is shown. egui needs a few to lay out a screen.
const FRAMES_BEFORE_SHOWING: u32 = 3;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    /// Returns the text after the `#` of the page's address, if there is any.
    #[wasm_bindgen(js_name = readLink)]
    pub fn read_link() -> Option<String>;
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> String;
    #[wasm_bindgen(js_name = onNavigation)]
    fn on_navigation(on_back: JsValue, on_link: JsValue);
    #[wasm_bindgen(js_name = setPlace)]
    fn set_place(title: &str, back_steps: usize);
}

#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    /// Returns whether the computer is a Mac, on which Command takes the place of Ctrl.
    #[wasm_bindgen(js_name = isMac)]
    pub fn is_mac() -> bool;
    #[wasm_bindgen(js_name = isTouchScreen)]
    fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = onGamepadInput)]
    fn on_gamepad_input(on_input: JsValue);
}

#[wasm_bindgen(raw_module = "./status.js")]
extern "C" {
    #[wasm_bindgen(js_name = hideLoadingScreen)]
    fn hide_loading_screen();
}

pub(super) fn plugin(app: &mut App) {
    let sender = app.world().resource::<WorldSender>();
    let (back_sender, link_sender, waker) = (sender.clone(), sender.clone(), sender.waker.clone());
    let on_back = Closure::<dyn Fn()>::new(move || back_sender.send(|world| world.trigger(BackRequested)));
    let on_link = Closure::<dyn Fn(String)>::new(move |code| {
        link_sender.send(|world| world.trigger(LinkOpened(code)));
    });
    on_navigation(on_back.into_js_value(), on_link.into_js_value());
    on_gamepad_input(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    if is_touch_screen() {
        app.insert_resource(TouchScreen);
    }
    app.insert_resource(PageAddress(page_address())).add_systems(Last, update_page);
}

/// Ends the loading screen once the game has something to show, and from then on reports where the user is.
fn update_page(
    window: Single<&Window>,
    back_steps: Res<BackSteps>,
    waited_for: Query<(), With<KeepsLoadingScreen>>,
    frame_count: Res<FrameCount>,
    mut is_shown: Local<bool>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if frame_count.0 < FRAMES_BEFORE_SHOWING {
        redraw.write(RequestRedraw);
    } else if waited_for.is_empty() {
        set_place(&window.title, **back_steps);
        if !std::mem::replace(&mut *is_shown, true) {
            hide_loading_screen();
        }
    }
}
