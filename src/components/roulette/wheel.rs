//! The wheel and its ball. The style sheet turns them; this says only where they start and rest.

use std::f64::consts::PI;

use rules::roulette::{Pocket, Wheel};
use text::Keyword;
use yew::prelude::*;

pub(super) const SPIN_MILLISECONDS: u32 = 3200;
const VIEW_BOX: &str = "-100 -100 200 200";

#[derive(PartialEq, Properties)]
pub(super) struct WheelPictureProps {
    pub wheel: Wheel,
    /// Where the ball lay before this spin.
    pub from: Option<Pocket>,
    /// Where it comes to rest.
    pub to: Option<Pocket>,
}

#[component]
pub(super) fn WheelPicture(&WheelPictureProps { wheel, from, to }: &WheelPictureProps) -> Html {
    let angle = |pocket: Option<Pocket>| degrees(wheel, pocket.unwrap_or(Pocket::ZERO));
    let style = format!(
        "--from:{:.3}deg;--to:{:.3}deg;--spin:{SPIN_MILLISECONDS}ms",
        angle(from),
        angle(to)
    );
    html! {
        <div class="wheel" {style} translate="no" role="img" aria-label={format!("{wheel} wheel")}>
            <svg viewBox={VIEW_BOX}><use href="#wheel-bowl" /></svg>
            // The ball rides on the rotor, so once it has dropped it turns with its pocket.
            <div class="rotor">
                <Pockets {wheel} />
                if to.is_some() {
                    <div class="orbit">
                        <svg class="drop" viewBox={VIEW_BOX}>
                            <circle class="ball" cy="-54" r="3.7" />
                        </svg>
                    </div>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PocketsProps {
    wheel: Wheel,
}

#[component]
fn Pockets(&PocketsProps { wheel }: &PocketsProps) -> Html {
    // A pocket is so narrow that its half-angle stands in for the sine.
    let half = PI / wheel.pockets().len() as f64;
    let outer = 78.0 * half;
    let inner = 47.0 * half;
    let wedge = format!("M-{outer:.2}-77.7Q0-78.3 {outer:.2}-77.7L{inner:.2}-46.8H-{inner:.2}Z");
    html! {
        <svg viewBox={VIEW_BOX}>
            for &pocket in wheel.pockets() {
                <g
                    class={classes!("pocket", wheel.color(pocket).keyword())}
                    transform={format!("rotate({:.3})", degrees(wheel, pocket))}
                >
                    <path d={wedge.clone()} />
                    <text y="-67">{ pocket.to_string() }</text>
                </g>
            }
            <use href="#wheel-cone" />
        </svg>
    }
}

/// How far round from 0 a pocket is.
fn degrees(wheel: Wheel, pocket: Pocket) -> f64 {
    let index = wheel.pockets().iter().position(|&other| other == pocket).unwrap_or(0);
    360.0 * index as f64 / wheel.pockets().len() as f64
}
