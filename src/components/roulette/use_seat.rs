//! The [`Seat`], tied to the browser: its storage, its clock and the address.

use yew::prelude::*;

use super::wheel::SPIN_MILLISECONDS;
use crate::{
    browser::{
        fresh_seed, motion,
        storage::{self, LocalStore},
    },
    components::hooks::{LinkHandle, Model, use_model, use_timeout},
    link::roulette::{RouletteSettings, WHEEL},
    roulette::{
        seat::{Seat, SeatAction},
        session::Session,
    },
};

/// The seat that the link asks for, and the callback that acts on it.
#[hook]
pub(super) fn use_seat(
    settings: RouletteSettings,
    link: LinkHandle,
) -> (Model<Seat>, Callback<SeatAction>) {
    let seat = use_model(|memory| &memory.seats, settings.replay, move || open(settings));
    let act = seat.callback(|seat, action| {
        seat.act(action);
        if motion::is_reduced() {
            seat.act(SeatAction::Reveal);
        }
    });

    use_effect_with((settings, link.visit), {
        let act = act.clone();
        move |(settings, _)| {
            act.emit(SeatAction::Arrive(settings.wheel));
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
            let new_wheel = seat.read().new_wheel_after(&action);
            match (settings.replay, new_wheel) {
                // A replay on another wheel is another link.
                (Some(replay), Some(wheel)) if wheel != replay.wheel => {
                    seat.update(|seat| *seat = open(settings));
                    link.set(link.with(WHEEL, wheel));
                }
                // The address must not go on asking for a wheel that was turned down or left.
                (None, _) if settings.wheel.is_some() && action.decides_the_wheel() => {
                    act.emit(action);
                    link.set(link.without(&[WHEEL.name]));
                }
                _ => act.emit(action),
            }
        }
    });
    (seat, on_action)
}

fn open(settings: RouletteSettings) -> Seat {
    let session = match settings.replay {
        Some(replay) => Session::replay(replay.wheel, replay.seed),
        None => Session::open(
            Box::new(LocalStore),
            settings.wheel.unwrap_or(WHEEL.default),
            fresh_seed(),
        ),
    };
    Seat::new(session, fresh_seed)
}
