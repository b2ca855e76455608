//! A counting loop as hops along a number line.

use rules::loops::{number_line::LineLayout, walkthrough::Moment};
use text::counted;
use yew::prelude::*;

use crate::{
    components::hooks::use_width,
    plot::svg::{point, polyline},
};

const HEIGHT: f64 = 144.0;
/// How far down the line itself lies.
const RAIL: f64 = 84.0;

#[derive(PartialEq, Properties)]
pub(super) struct NumberLineProps {
    pub moment: Moment,
}

#[component]
pub(super) fn NumberLine(NumberLineProps { moment }: &NumberLineProps) -> Html {
    let holder = use_node_ref();
    let Some(width) = use_width(&holder) else { return html! { <div ref={holder} /> } };
    let trace = moment.trace();
    let at = moment.at;
    let line = LineLayout::new(trace, at, width);
    let stretch = &line.stretch;
    let x = |value| line.x(value);
    let printed = counted(trace.lines_at(at).len(), "value");

    html! {
        <div ref={holder}>
            <svg
                class="number-line"
                translate="no"
                viewBox={format!("0 0 {width} {HEIGHT}")}
                role="img"
                aria-label={format!("Number line, with {printed} printed so far")}
            >
                <path class="rail" d={polyline([(0.0, RAIL), (width, RAIL)])} />
                if let Some(bound) = stretch.bound {
                    <g transform={shifted(x(bound), 0.0)}>
                        <path class="bound" d={polyline([(0.0, 22.0), (0.0, RAIL)])} />
                        <text
                            y="14"
                            text-anchor={if x(bound) > width / 2.0 { "end" } else { "start" }}
                        >
                            { format!("upperBound {bound}") }
                        </text>
                    </g>
                }
                for pair in stretch.stops.windows(2) {
                    <path d={hop(x(pair[0].value), x(pair[1].value))} />
                }
                for stop in &stretch.stops {
                    <circle
                        class={stop.is_printed.then_some("printed")}
                        transform={shifted(x(stop.value), RAIL)}
                        r="6"
                    />
                }
                for value in line.labels() {
                    <text transform={shifted(x(value), RAIL)} y="24" text-anchor="middle">
                        { value }
                    </text>
                }
                if let Some(current) = stretch.stops.last() {
                    <g transform={shifted(x(current.value), RAIL)}>
                        <path class="pointer" d="M0 30l6 9h-12z" />
                        <text y="54" text-anchor="middle">{ "i" }</text>
                    </g>
                }
            </svg>
            <p class="hint">{ "A filled dot is a value that was printed." }</p>
        </div>
    }
}

fn shifted(x: f64, y: f64) -> String {
    format!("translate({})", point((x, y)))
}

/// An arch from one place on the rail to another, or a ring if they are the same.
fn hop(from: f64, to: f64) -> String {
    let (spread, rise) =
        if from == to { (26.0, 56.0) } else { (0.0, (to - from).abs().clamp(24.0, 56.0)) };
    let curve = [(from - spread, RAIL - rise), (to + spread, RAIL - rise), (to, RAIL)].map(point);
    format!("M{}C{}", point((from, RAIL)), curve.join(" "))
}
