//! A small SVG chart kit. Every chart has a data table, and downloads as a file of its own.

mod plot;
mod scale;
pub mod svg;

use gloo_events::EventListener;
pub use plot::{Plot, Series, Shape};
pub use scale::{Axis, Labels, outline};
use web_sys::Element;
use yew::prelude::*;

use super::parts::{Button, Grid, download_button, filtered, group, tag};
use crate::browser::window;

/// The page and a downloaded chart share these rules.
const STYLE: &str = include_str!("../../../styles/chart.css");
const TITLE_HEIGHT: u32 = 30;

/// The width of an element in pixels, kept up to date. It is 0 until the element is in the page.
#[hook]
pub fn use_width(node: &NodeRef) -> f64 {
    let width = use_state_eq(|| 0);
    use_effect_with(node.clone(), {
        let width = width.setter();
        move |node| {
            let node = node.clone();
            let measure = move || {
                node.cast::<Element>()
                    .iter()
                    .for_each(|element| width.set(element.client_width().max(200)))
            };
            measure();
            let listener = EventListener::new(&window(), "resize", move |_| measure());
            move || drop(listener)
        }
    });
    f64::from(*width)
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub title: &'static str,
    pub plot: Plot,
    pub data: Grid,
    /// Called with the values at a point that is clicked.
    #[prop_or_default]
    pub on_pick: Option<Callback<(f64, f64)>>,
    /// More controls to stand beside the chart's own.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let (figure, svg) = (use_node_ref(), use_node_ref());
    let width = use_width(&figure);
    let shows_data = use_state(|| false);
    if width == 0.0 {
        return html! { <figure ref={figure} class="stack" /> };
    }
    let frame = props.plot.frame(width);
    let title = props.title;
    let [across, down] = [width, frame.height].map(|pixels| pixels.ceil() as u32);

    let toggle_data = Callback::from({
        let shows_data = shows_data.clone();
        move |()| shows_data.set(!*shows_data)
    });
    let download = download_button("Download SVG", &format!("{title}.svg"), "image/svg+xml", {
        let svg = svg.clone();
        move || {
            standalone(
                title,
                across,
                down,
                &svg.cast::<Element>().map(|svg| svg.inner_html()).unwrap_or_default(),
            )
        }
    });
    let onclick = props.on_pick.as_ref().map(|on_pick| {
        let (svg, axes) = (
            svg.clone(),
            Plot { x: props.plot.x.clone(), y: props.plot.y.clone(), series: Vec::new() },
        );
        filtered(on_pick, move |event: MouseEvent| {
            let corner = svg.cast::<Element>()?.get_bounding_client_rect();
            Some(axes.values_at(
                frame,
                f64::from(event.client_x()) - corner.left(),
                f64::from(event.client_y()) - corner.top(),
            ))
        })
    });
    let controls = [
        props.children.clone(),
        download,
        Button {
            label: "Show data",
            class: "quiet",
            is_pressed: Some(*shows_data),
            ..Button::default()
        }
        .view(toggle_data),
    ];
    html! {
        <figure ref={figure} class="stack">
            <svg ref={svg} class={classes!("chart", props.on_pick.as_ref().map(|_| "picks"))} {onclick} viewBox={format!("0 0 {across} {down}")} role="img" aria-label={title}>{ props.plot.draw(width) }</svg>
            { group("div", "row", controls) }
            { if *shows_data { props.data.view(title) } else { tag("div", "visually-hidden", props.data.table(title)) } }
        </figure>
    }
}

/// A drawing as a file of its own, under the title that the page would give it.
fn standalone(title: &str, width: u32, height: u32, drawing: &str) -> String {
    let height = height + TITLE_HEIGHT;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" class="chart" width="{width}" height="{height}" viewBox="0 0 {width} {height}"><title>{title}</title><style>{STYLE}</style><rect width="100%" height="100%" fill="#fff"/><text x="8" y="20" font-size="16" font-weight="700">{title}</text><g transform="translate(0 {TITLE_HEIGHT})">{drawing}</g></svg>"##
    )
}
