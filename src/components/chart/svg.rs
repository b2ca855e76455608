//! SVG's shapes, from places in pixels.

use yew::prelude::*;

use crate::text::fixed;

type Place = (f64, f64);

pub fn point(x: f64, y: f64) -> String {
    [fixed(x, 1), fixed(y, 1)].join(" ")
}

pub fn segment(from: Place, to: Place) -> String {
    format!("M{}L{}", point(from.0, from.1), point(to.0, to.1))
}

pub fn rectangle((left, top): Place, (right, bottom): Place) -> String {
    let [left, top, right, bottom] = [left, top, right, bottom].map(|pixels| fixed(pixels, 1));
    format!("M{left} {top}H{right}V{bottom}H{left}z")
}

pub fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

pub fn text(anchor: &'static str, x: f64, y: f64, turn: i32, content: &str) -> Html {
    let transform = format!("translate({}) rotate({turn})", point(x, y));
    html! { <text text-anchor={anchor} {transform}>{ content }</text> }
}
