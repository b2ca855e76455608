//! Controls for moving through a sequence of steps.

use text::grouped;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Glyph, Look, Menu, question_box::QuestionBox};
use crate::{browser::focus, components::hooks::use_timeout, prediction::Question};

const STEPS_A_SECOND: [usize; 5] = [1, 2, 5, 25, 1000];
const MOST_FRAMES_A_SECOND: usize = 25;

#[derive(PartialEq, Properties)]
pub(crate) struct StepperProps {
    /// What one step is called: `Step`, `Call`, `Swap`.
    pub unit: &'static str,
    pub at: usize,
    pub last: usize,
    pub on_move: Callback<usize>,
    /// Whether it asks before it shows a step that has a `question`.
    pub is_predicting: bool,
    /// About the next step.
    pub question: Option<Question>,
    #[prop_or("Step back")]
    pub back_label: &'static str,
    #[prop_or("Step")]
    pub forward_label: &'static str,
}

#[component]
pub(crate) fn Stepper(props: &StepperProps) -> Html {
    let &StepperProps {
        unit, at, last, ref on_move, is_predicting, back_label, forward_label, ..
    } = props;
    let stepper = use_node_ref();
    let is_asking = is_predicting && props.question.is_some();
    let speed_index = use_state_eq(|| 1);
    // Faster play would jump over questions.
    let fastest = if is_predicting { MOST_FRAMES_A_SECOND } else { usize::MAX };
    let is_playing = use_playback(
        at,
        last,
        STEPS_A_SECOND[*speed_index].min(fastest),
        is_asking,
        on_move.clone(),
    );

    let go = {
        let on_move = on_move.clone();
        let is_playing = is_playing.setter();
        Callback::from(move |to: usize| {
            is_playing.set(false);
            on_move.emit(to.min(last));
        })
    };
    let go_to = |to: usize| go.reform(move |()| to);
    let forward = if is_asking {
        let stepper = stepper.clone();
        Callback::from(move |()| focus::on_first(&stepper, ".guess :is(input, button)"))
    } else {
        go_to(at + 1)
    };
    let on_answered = on_move.reform({
        let stepper = stepper.clone();
        move |()| {
            focus::on_first(&stepper, ".forward");
            at + 1
        }
    });
    let toggle_play = {
        let on_move = on_move.clone();
        let is_playing = is_playing.clone();
        move |()| {
            if at == last {
                on_move.emit(0);
            }
            is_playing.set(!*is_playing);
        }
    };
    let onkeydown = {
        let go = go.clone();
        let forward = forward.clone();
        move |event: KeyboardEvent| {
            if event.alt_key() || event.meta_key() {
                return;
            }
            match event.key().as_str() {
                "ArrowLeft" => go.emit(at.saturating_sub(1)),
                "ArrowRight" => forward.emit(()),
                "Home" => go.emit(0),
                "End" => go.emit(last),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let oninput = go.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    let choose_speed = use_callback(speed_index.setter(), |index, chosen| chosen.set(index));

    let (play_label, play_icon) =
        if *is_playing { ("Pause", Glyph::Pause) } else { ("Play", Glyph::Play) };
    let place = format!("{unit} {} of {}", grouped(at), grouped(last));
    let speeds = STEPS_A_SECOND.map(|speed| format!("{} a second", grouped(speed))).to_vec();
    html! {
        <div ref={stepper} class="stepper" role="group" aria-label={format!("{unit} controls")}>
            if is_predicting {
                <QuestionBox question={props.question.clone()} {at} {on_answered} />
            }
            <div class="movers" {onkeydown}>
                <Button
                    label="To start"
                    icon={Glyph::First}
                    shortcut="Home"
                    is_idle={at == 0}
                    on_press={go_to(0)}
                />
                <Button
                    label={back_label}
                    icon={Glyph::Back}
                    shortcut="ArrowLeft"
                    is_idle={at == 0}
                    on_press={go_to(at.saturating_sub(1))}
                />
                <Button
                    label={play_label}
                    look={Look::Primary}
                    icon={play_icon}
                    on_press={toggle_play}
                />
                <Button
                    label={forward_label}
                    class="forward"
                    icon={Glyph::Forward}
                    shortcut="ArrowRight"
                    is_idle={at == last}
                    on_press={forward}
                />
                <Button
                    label="To end"
                    icon={Glyph::Last}
                    shortcut="End"
                    is_idle={at == last}
                    on_press={go_to(last)}
                />
            </div>
            <input
                type="range"
                min="0"
                max={last.to_string()}
                value={at.to_string()}
                aria-label={unit}
                aria-valuetext={place.clone()}
                {oninput}
            />
            <span class="place">{ place }</span>
            <Menu
                id={unit}
                label="Speed"
                options={speeds}
                chosen={*speed_index}
                on_choose={choose_speed}
            />
        </div>
    }
}

/// Whether the steps are playing. While they are, it moves on by itself unless it
/// is held, and stops at `last`.
#[hook]
fn use_playback(
    at: usize,
    last: usize,
    speed: usize,
    is_held: bool,
    on_move: Callback<usize>,
) -> UseStateHandle<bool> {
    let is_playing = use_state_eq(|| false);
    use_effect_with((*is_playing, at == last), {
        let is_playing = is_playing.setter();
        move |&(_, is_at_the_end)| {
            if is_at_the_end {
                is_playing.set(false);
            }
        }
    });
    let frames = speed.min(MOST_FRAMES_A_SECOND);
    let wait = (*is_playing && at < last && !is_held).then_some(1000 / frames as u32);
    let next = last.min(at + speed / frames);
    use_timeout(wait, (next, on_move.clone()), move || on_move.emit(next));
    is_playing
}
