//! An SVG chart. Every chart has a data table, and downloads as a file of its own.

use web_sys::Element;
use yew::prelude::*;

use super::{Button, DataTable, DownloadButton, Look, ScrollingTable};
use crate::{
    components::hooks::use_width,
    plot::{Drawing, Frame},
    report::Figure,
};

/// The page and a downloaded chart share these rules.
const STYLE: &str = include_str!("../../../styles/common/chart.css");
const TITLE_HEIGHT: f64 = 30.0;

#[derive(PartialEq, Properties)]
pub(crate) struct ChartProps {
    pub figure: Figure,
    /// Called with the values at a point that is clicked.
    #[prop_or_default]
    pub on_pick: Option<Callback<(f64, f64)>>,
    /// More controls to stand beside the chart's own.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Chart(ChartProps { figure, on_pick, children }: &ChartProps) -> Html {
    let (holder, svg) = (use_node_ref(), use_node_ref());
    let shows_data = use_state(|| false);
    let Some(width) = use_width(&holder) else {
        return html! { <figure ref={holder} class="stack" /> };
    };
    let Figure { title, plot, data } = figure;
    let frame = Frame::of(plot, width);
    let drawing = Drawing::of(plot, &frame);

    let toggle_data = {
        let shows_data = shows_data.clone();
        move |()| shows_data.set(!*shows_data)
    };
    let file_text = {
        let (svg, title, frame) = (svg.clone(), *title, frame.clone());
        move |()| standalone(title, &frame, &svg)
    };
    let onclick = on_pick.as_ref().map(|on_pick| {
        let (svg, frame) = (svg.clone(), frame.clone());
        on_pick.reform(move |event: MouseEvent| frame.values_at(pixels_within(&svg, &event)))
    });

    html! {
        <figure ref={holder} class="stack">
            <svg
                ref={svg}
                class={classes!("chart", on_pick.is_some().then_some("picks"))}
                viewBox={format!("0 0 {} {}", frame.width, frame.height)}
                role="img"
                aria-label={*title}
                {onclick}
            >
                for path in drawing.paths {
                    <path class={path.ink.class()} d={path.data} />
                }
                for label in drawing.labels {
                    <text text-anchor={label.anchor} transform={label.transform}>{ label.text }</text>
                }
            </svg>
            <div class="row">
                { children.clone() }
                <DownloadButton
                    label="Download SVG"
                    file_name={format!("{title}.svg")}
                    media_type="image/svg+xml"
                    text={file_text}
                />
                <Button label="Show data" look={Look::Quiet} is_pressed={*shows_data} on_press={toggle_data} />
            </div>
            if *shows_data {
                <ScrollingTable name={*title} table={data.clone()} />
            } else {
                <div class="visually-hidden"><DataTable name={*title} table={data.clone()} /></div>
            }
        </figure>
    }
}

/// Where a click fell, from the element's top left corner.
fn pixels_within(node: &NodeRef, event: &MouseEvent) -> (f64, f64) {
    let Some(element) = node.cast::<Element>() else { return (0.0, 0.0) };
    let corner = element.get_bounding_client_rect();
    (f64::from(event.client_x()) - corner.left(), f64::from(event.client_y()) - corner.top())
}

/// The chart as a file of its own, under the title that the page would give it.
fn standalone(title: &str, frame: &Frame, svg: &NodeRef) -> String {
    let drawing = svg.cast::<Element>().map(|svg| svg.inner_html()).unwrap_or_default();
    let (width, height) = (frame.width, frame.height + TITLE_HEIGHT);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" class="chart" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="100%" height="100%" fill="#fff"/>
<text x="8" y="20" font-size="16" font-weight="700">{title}</text>
<g transform="translate(0 {TITLE_HEIGHT})">{drawing}</g>
</svg>"##
    )
}
