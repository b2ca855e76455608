//! The wheel and its ball. The style sheet turns them; this says only where they start and rest.

use yew::prelude::*;

use crate::{
    roulette::{Pocket, Wheel},
    text::Keyword,
};

pub const SPIN_MILLISECONDS: u32 = 3200;

#[derive(PartialEq, Properties)]
pub struct WheelProps {
    pub wheel: Wheel,
    /// Where the ball lay before this spin, and where it comes to rest.
    pub from: Option<Pocket>,
    pub to: Option<Pocket>,
}

#[component]
pub fn WheelPicture(&WheelProps { wheel, from, to }: &WheelProps) -> Html {
    let rotor = use_memo(wheel, |&wheel| rotor(wheel));
    let angle = |pocket: Option<Pocket>| {
        angle(wheel, wheel.pockets().iter().position(|other| Some(*other) == pocket).unwrap_or(0))
    };
    let style = format!(
        "--from:{:.3}deg;--to:{:.3}deg;--spin:{SPIN_MILLISECONDS}ms",
        angle(from),
        angle(to)
    );
    html! {
        <div class="wheel" {style} role="img" aria-label={format!("{wheel} wheel")}>
            <svg viewBox="-100 -100 200 200"><use href="#wheel-bowl" /></svg>
            // The ball rides on the rotor, so once it has dropped it turns with its pocket.
            <div class="rotor">
                { (*rotor).clone() }
                if to.is_some() {
                    <div class="orbit"><svg class="drop" viewBox="-100 -100 200 200"><circle class="ball" cy="-54" r="3.7" /></svg></div>
                }
            </div>
        </div>
    }
}

fn angle(wheel: Wheel, index: usize) -> f64 {
    360.0 * index as f64 / wheel.pockets().len() as f64
}

fn rotor(wheel: Wheel) -> Html {
    // A pocket is so narrow that its half-angle stands in for the sine.
    let half = angle(wheel, 1).to_radians() / 2.0;
    let (outer, inner) = (78.0 * half, 47.0 * half);
    let wedge = format!("M-{outer:.2}-77.7Q0-78.3 {outer:.2}-77.7L{inner:.2}-46.8H-{inner:.2}Z");
    let pockets = wheel.pockets().iter().enumerate().map(|(index, &pocket)| {
        html! {
            <g class={classes!("pocket", wheel.color(pocket).keyword())} transform={format!("rotate({:.3})", angle(wheel, index))}>
                <path d={wedge.clone()} />
                <text y="-67">{ pocket.to_string() }</text>
            </g>
        }
    });
    html! { <svg viewBox="-100 -100 200 200">{ for pockets }<use href="#wheel-cone" /></svg> }
}
