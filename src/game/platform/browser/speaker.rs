//! Plays sounds in the browser.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::SAMPLE_RATE;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], sample_rate: u32);
}

/// Plays sounds.
#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    /// Plays one channel of samples between -1 and 1. Before the user's first input, the sound is dropped.
    pub fn play(&self, samples: Vec<f32>) {
        play_sound(&samples, SAMPLE_RATE.get());
    }
}
