//! The felt by itself, for choosing the layout of a betting system.

use std::cell::RefCell;

use rules::roulette::{
    Bets, Wheel,
    seat::{Seat, SeatAction},
};
use yew::prelude::*;

use super::{cloth::Cloth, dock::Dock, shortcuts};
use crate::components::parts::{Button, Dialog, Look};

#[derive(PartialEq, Properties)]
pub(crate) struct LayoutPickerProps {
    pub is_open: bool,
    pub wheel: Wheel,
    pub bets: Bets,
    /// Given the chips on the felt, however the picker is closed.
    pub on_close: Callback<Bets>,
}

#[component]
pub(crate) fn LayoutPicker(props: &LayoutPickerProps) -> Html {
    let &LayoutPickerProps { is_open, wheel, ref bets, ref on_close } = props;
    // Each opening starts from the system's own bets.
    let seat = use_memo((is_open, wheel, bets.clone()), |(_, wheel, bets)| {
        RefCell::new(Seat::for_layout(*wheel, bets))
    });
    let redraw = use_force_update();
    let on_action = Callback::from({
        let seat = seat.clone();
        move |action| {
            seat.borrow_mut().act(action);
            redraw.force_update();
        }
    });
    let onkeydown = {
        let on_action = on_action.clone();
        move |event: KeyboardEvent| {
            if let Some(action @ (SeatAction::Edit(_) | SeatAction::SetChip(_))) =
                shortcuts::action_for(&event)
            {
                on_action.emit(action);
            }
        }
    };
    let close = on_close.reform({
        let seat = seat.clone();
        move |()| seat.borrow().table().placed().clone()
    });
    let seat = seat.borrow();

    html! {
        <Dialog named_by="picker-title" class="table-screen picker" {is_open} on_escape={&close}>
            if is_open {
                <div class="baize" {onkeydown}>
                    <div class="picker-top">
                        <h2 id="picker-title">{ "Lay out your bets" }</h2>
                        <p id="felt-keys">{ "Arrow keys move over the felt, and Enter places a chip." }</p>
                    </div>
                    <Cloth table={seat.table().clone()} on_action={&on_action} />
                    <Dock
                        table={seat.table().clone()}
                        chip={seat.chip.clone()}
                        is_removing={seat.is_removing}
                        feedback={seat.feedback.clone()}
                        has_repeat=false
                        {on_action}
                    >
                        <Button label="Done" look={Look::Brass} class="spin" on_press={&close} />
                    </Dock>
                </div>
            }
        </Dialog>
    }
}
