//! Controls for moving through a sequence of steps.

use gloo_timers::callback::Timeout;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{Button, menu, tag};
use crate::text::grouped;

const STEPS_A_SECOND: [usize; 5] = [1, 2, 5, 25, 1000];
const MOST_FRAMES_A_SECOND: usize = 25;

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// What one step is called: `Step`, `Call`, `Swap`.
    pub unit: &'static str,
    pub at: usize,
    pub last: usize,
    pub on_move: Callback<usize>,
    /// The names of the buttons that go back and forward by one.
    #[prop_or(["Step back", "Step"])]
    pub verbs: [&'static str; 2],
}

#[component]
pub fn Stepper(props: &StepperProps) -> Html {
    let StepperProps { unit, at, last, verbs, .. } = *props;
    let is_playing = use_state_eq(|| false);
    let speed = use_state_eq(|| 1);
    use_effect_with((*is_playing, STEPS_A_SECOND[*speed], at, last, props.on_move.clone()), {
        let set_playing = is_playing.setter();
        move |&(is_playing, speed, at, last, ref on_move)| {
            set_playing.set(is_playing && at < last);
            let (frames, on_move) = (speed.min(MOST_FRAMES_A_SECOND), on_move.clone());
            let advance = move || on_move.emit(last.min(at + speed / frames));
            let timer =
                (is_playing && at < last).then(|| Timeout::new(1000 / frames as u32, advance));
            move || drop(timer)
        }
    });

    let go = Callback::from({
        let (on_move, set_playing) = (props.on_move.clone(), is_playing.setter());
        move |to: usize| {
            set_playing.set(false);
            on_move.emit(to.min(last));
        }
    });
    let mover = |label, icon, shortcut, to: usize| {
        let button = Button {
            label,
            icon: Some(icon),
            shortcut: Some(shortcut),
            is_idle: to.min(last) == at,
            ..Button::default()
        };
        button.view(go.reform(move |()| to))
    };
    let toggle_play = Callback::from({
        let (on_move, is_playing) = (props.on_move.clone(), is_playing.clone());
        move |()| {
            if at == last {
                on_move.emit(0);
            }
            is_playing.set(!*is_playing);
        }
    });
    let (label, icon) = if *is_playing { ("Pause", "pause") } else { ("Play", "play") };
    let onkeydown = Callback::from({
        let go = go.clone();
        move |event: KeyboardEvent| {
            let to = match event.key().as_str() {
                "ArrowLeft" => at.saturating_sub(1),
                "ArrowRight" => at + 1,
                "Home" => 0,
                "End" => last,
                _ => return,
            };
            if event.target_unchecked_into::<Element>().tag_name() == "BUTTON"
                && !event.alt_key()
                && !event.meta_key()
            {
                event.prevent_default();
                go.emit(to);
            }
        }
    });
    let oninput = go.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    let place = format!("{unit} {} of {}", grouped(at), grouped(last));
    let speeds = STEPS_A_SECOND.map(|speed| format!("{} a second", grouped(speed)));
    let choose_speed = Callback::from({
        let speed = speed.setter();
        move |chosen| speed.set(chosen)
    });

    html! {
        <div class="stepper" role="group" aria-label={format!("{unit} controls")} {onkeydown}>
            <div class="movers">
                { mover("To start", "first", "Home", 0) }
                { mover(verbs[0], "back", "ArrowLeft", at.saturating_sub(1)) }
                { Button { label, class: "primary", icon: Some(icon), ..Button::default() }.view(toggle_play) }
                { mover(verbs[1], "forward", "ArrowRight", at + 1) }
                { mover("To end", "last", "End", last) }
            </div>
            <input type="range" min="0" max={last.to_string()} value={at.to_string()} aria-label={unit} aria-valuetext={place.clone()} {oninput} />
            { tag("span", "place", place) }
            { menu(unit, "Speed", *speed, speeds.into(), choose_speed) }
        </div>
    }
}
