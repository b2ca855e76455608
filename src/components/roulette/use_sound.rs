//! The table's sound, which is off until it is asked for.

use rules::{roulette::sound::Sound, storage::Store};
use text::Keyword;
use yew::prelude::*;

use super::wheel::SPIN_MILLISECONDS;
use crate::browser::{speaker, storage::WebStorage};

const KEY: &str = "sound";

#[derive(Clone, PartialEq)]
pub(super) struct SoundHandle {
    pub is_on: bool,
    pub switch: Callback<bool>,
    /// Each sound cuts off the last, so that a skipped spin stops rattling.
    pub play: Callback<Sound>,
}

#[hook]
pub(super) fn use_sound() -> SoundHandle {
    // Not state, because the timer of a spin must see a switch that is made after it was set.
    let is_on = use_mut_ref(|| {
        WebStorage::Local.get(KEY).ok().flatten().as_deref() == Some(true.keyword())
    });
    let playing = use_mut_ref(|| None);
    let redraw = use_force_update();
    let play = use_callback((), {
        let is_on = is_on.clone();
        let playing = playing.clone();
        move |sound: Sound, ()| {
            if *is_on.borrow() {
                playing.replace(speaker::play(&sound.notes(f64::from(SPIN_MILLISECONDS) / 1000.0)));
            }
        }
    });
    let switch = use_callback(play.clone(), {
        let is_on = is_on.clone();
        move |wanted: bool, play| {
            // If this cannot be stored, the only harm is that it must be chosen again.
            let _ = WebStorage::Local.set(KEY, wanted.keyword());
            is_on.replace(wanted);
            playing.take();
            play.emit(Sound::Chips);
            redraw.force_update();
        }
    });
    let is_on = *is_on.borrow();
    SoundHandle { is_on, switch, play }
}
