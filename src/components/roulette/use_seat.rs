//! The [`Seat`], tied to the browser: its storage, its clock and the address.

use rules::roulette::{
    seat::{Seat, SeatAction},
    session::Session,
    sound::Sound,
};
use yew::prelude::*;

use super::wheel::SPIN_MILLISECONDS;
use crate::{
    browser::{
        fresh_seed, motion,
        storage::{self, WebStorage},
    },
    components::hooks::{LinkHandle, Model, use_model, use_timeout},
    link::roulette::{AddressChange, BANK, READY, RouletteSettings, WHEEL, with_opening},
};

/// The seat that the link asks for, and the callback that acts on it.
#[hook]
pub(super) fn use_seat(
    settings: RouletteSettings,
    link: LinkHandle,
    on_sound: Callback<Sound>,
) -> (Model<Seat>, Callback<SeatAction>) {
    let seat = use_model(|memory| &memory.seats, settings.replay, move || open(settings));
    let act = seat.callback(move |seat, action: SeatAction| {
        let before = action.is_the_players().then(|| seat.table().clone());
        seat.act(action);
        if motion::is_reduced() {
            seat.act(SeatAction::Reveal);
        }
        if let Some(sound) = before.and_then(|before| Sound::between(&before, seat.table())) {
            on_sound.emit(sound);
        }
    });

    // The table's own change to the address is no arrival, which would close the question just asked.
    use_effect_with((settings.replay, link.visit), {
        let act = act.clone();
        let link = link.clone();
        move |_| {
            act.emit(SeatAction::Arrive(settings.wheel, settings.bank));
            if link.is_on(READY) {
                act.emit(SeatAction::ReadyFirstSpin);
                link.set(link.without(&[READY.name]));
            }
            let listener = storage::on_change(move || act.emit(SeatAction::CatchUp));
            move || drop(listener)
        }
    });

    let is_spinning = seat.read().table().is_spinning();
    use_timeout(is_spinning.then_some(SPIN_MILLISECONDS), settings.replay, {
        let act = act.clone();
        move || act.emit(SeatAction::Reveal)
    });

    let on_action = Callback::from({
        let seat = seat.clone();
        move |action: SeatAction| {
            let change = settings.change_after(&seat.read(), &action);
            match change {
                Some(AddressChange::ReplayOn(opening)) => {
                    // The player has given this game up, so a return to its wheel starts afresh.
                    seat.update(|seat| *seat = open(settings));
                    link.set(with_opening(&link, opening));
                }
                Some(AddressChange::DropOpening) => {
                    act.emit(action);
                    link.set(link.without(&[WHEEL.name, BANK.name]));
                }
                None => act.emit(action),
            }
        }
    });
    (seat, on_action)
}

fn open(settings: RouletteSettings) -> Seat {
    let session = match settings.replay {
        Some(replay) => Session::replay(replay.opening, replay.seed),
        None => Session::open(Box::new(WebStorage::Local), settings.opening(), fresh_seed()),
    };
    Seat::new(session, fresh_seed)
}
