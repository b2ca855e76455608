//! An SVG chart. Every chart has a data table, and downloads as a file of its own.

use web_sys::Element;
use yew::prelude::*;

use super::{Button, DataTable, DownloadButton, Look, ScrollingTable};
use crate::{
    components::hooks::use_width,
    plot::{Drawing, Frame, svg_file},
    report::{ChartData, files::file_name},
};

#[derive(PartialEq, Properties)]
pub(crate) struct ChartProps {
    pub figure: ChartData,
    /// How the name of its file begins.
    pub file_stem: AttrValue,
    /// What the file says that it shows. On the page, what stands around the chart says it.
    #[prop_or_default]
    pub caption: AttrValue,
    /// Called with the values at a point that is clicked.
    #[prop_or_default]
    pub on_pick: Option<Callback<(f64, f64)>>,
    /// More controls to stand beside the chart's own.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Chart(props: &ChartProps) -> Html {
    let ChartProps { figure, file_stem, caption, on_pick, children } = props;
    let holder = use_node_ref();
    let svg = use_node_ref();
    let shows_data = use_state(|| false);
    let Some(width) = use_width(&holder) else {
        return html! { <figure ref={holder} class="stack" /> };
    };
    let ChartData { title, plot, data } = figure;
    let frame = Frame::of(plot, width);
    let drawing = Drawing::of(plot, &frame);

    let toggle_data = {
        let shows_data = shows_data.clone();
        move |()| shows_data.set(!*shows_data)
    };
    let file_text = {
        let title = *title;
        let plot = plot.clone();
        let caption = caption.clone();
        move |()| svg_file(title, &caption, &plot)
    };
    let onclick = on_pick.as_ref().map(|on_pick| {
        let svg = svg.clone();
        let frame = frame.clone();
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
                    <path class={path.ink.class()} style={path.ink.themed_style()} d={path.data} />
                }
                for label in drawing.labels {
                    <text text-anchor={label.anchor} transform={label.transform}>
                        { label.text }
                    </text>
                }
            </svg>
            <div class="row">
                { children.clone() }
                <DownloadButton
                    label="Download SVG"
                    file_name={file_name(file_stem, title, "svg")}
                    media_type="image/svg+xml"
                    text={file_text}
                />
                <Button
                    label="Show data"
                    look={Look::Quiet}
                    is_pressed={*shows_data}
                    on_press={toggle_data}
                />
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
