//! Notes, played through Web Audio.

use rules::roulette::sound::Note;
use wasm_bindgen::prelude::*;

/// An exponential fade cannot reach 0.
const SILENCE: f64 = 0.0001;

// Only the few members that are used, with oscillators and gains under one type.
#[wasm_bindgen]
extern "C" {
    type AudioContext;
    type AudioNode;
    type AudioParam;

    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn current_time(this: &AudioContext) -> f64;
    #[wasm_bindgen(method, getter)]
    fn destination(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createGain)]
    fn create_gain(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createOscillator)]
    fn create_oscillator(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method)]
    fn resume(this: &AudioContext);

    #[wasm_bindgen(method)]
    fn connect(this: &AudioNode, to: &AudioNode) -> AudioNode;
    #[wasm_bindgen(method)]
    fn disconnect(this: &AudioNode);
    #[wasm_bindgen(method, getter)]
    fn frequency(this: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method, getter)]
    fn gain(this: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method)]
    fn start(this: &AudioNode, when: f64);
    #[wasm_bindgen(method)]
    fn stop(this: &AudioNode, when: f64);

    #[wasm_bindgen(method, js_name = setValueAtTime)]
    fn set_at(this: &AudioParam, value: f64, when: f64);
    #[wasm_bindgen(method, js_name = exponentialRampToValueAtTime)]
    fn ramp_to(this: &AudioParam, value: f64, when: f64);
}

thread_local! {
    /// Made for the first sound, because a browser lets it start only after a press.
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

/// Notes that are sounding. Dropping it cuts them off.
pub(crate) struct Playing(AudioNode);

impl Drop for Playing {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}

/// None in a browser that has no sound.
pub(crate) fn play(notes: &[Note]) -> Option<Playing> {
    CONTEXT.with(|context| {
        let context = context.as_ref()?;
        context.resume();
        let output = context.create_gain();
        let now = context.current_time();
        output.connect(&context.destination());
        for note in notes {
            let start = now + note.start;
            let end = now + note.start + note.length;
            let tone = context.create_oscillator();
            let fade = context.create_gain();
            tone.frequency().set_at(note.hertz, start);
            fade.gain().set_at(note.loudness, start);
            fade.gain().ramp_to(SILENCE, end);
            tone.connect(&fade).connect(&output);
            tone.start(start);
            tone.stop(end);
        }
        Some(Playing(output))
    })
}
