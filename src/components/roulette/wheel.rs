//! The wheel and its ball. The style sheet turns them; this says only where they start and rest.

use std::f64::consts::PI;

use yew::prelude::*;

use crate::{
    roulette::{Pocket, Wheel},
    text::{Keyword, fixed},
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
        degrees(wheel, wheel.pockets().iter().position(|other| Some(*other) == pocket).unwrap_or(0))
    };
    let style =
        format!("--from:{}deg;--to:{}deg;--spin:{SPIN_MILLISECONDS}ms", angle(from), angle(to));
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

fn degrees(wheel: Wheel, index: usize) -> String {
    fixed(360.0 * index as f64 / wheel.pockets().len() as f64, 3)
}

fn rotor(wheel: Wheel) -> Html {
    // A pocket is so narrow that its half-angle stands in for the sine.
    let half = PI / wheel.pockets().len() as f64;
    let (outer, inner) = (fixed(78.0 * half, 2), fixed(47.0 * half, 2));
    let wedge = format!("M-{outer}-77.7Q0-78.3 {outer}-77.7L{inner}-46.8H-{inner}Z");
    let pockets = wheel.pockets().iter().enumerate().map(|(index, &pocket)| {
        html! {
            <g class={classes!("pocket", wheel.color(pocket).keyword())} transform={format!("rotate({})", degrees(wheel, index))}>
                <path d={wedge.clone()} />
                <text y="-67">{ pocket.to_string() }</text>
            </g>
        }
    });
    html! { <svg viewBox="-100 -100 200 200">{ for pockets }<use href="#wheel-cone" /></svg> }
}
