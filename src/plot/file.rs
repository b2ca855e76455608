//! A chart as an SVG file that any program can draw.

use super::{Drawing, Frame, Plot};

const WIDTH: f64 = 720.0;
const TITLE_HEIGHT: f64 = 30.0;

/// No title or label holds anything that a user typed, or that XML would need escaped.
pub(crate) fn svg_file(title: &str, plot: &Plot) -> String {
    let frame = Frame::of(plot, WIDTH);
    let Drawing { paths, labels } = Drawing::of(plot, &frame);
    let mut shapes = String::new();
    for path in paths {
        let (class, style) = (path.ink.class(), path.ink.plain_style());
        shapes += &format!("<path class=\"{class}\" style=\"{style}\" d=\"{}\"/>\n", path.data);
    }
    for label in labels {
        let place = format!("text-anchor=\"{}\" transform=\"{}\"", label.anchor, label.transform);
        shapes += &format!("<text {place}>{}</text>\n", label.text);
    }
    let height = frame.height + TITLE_HEIGHT;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif">
<title>{title}</title>
<rect width="{WIDTH}" height="{height}" fill="#fff"/>
<text x="8" y="20" font-size="16" font-weight="bold">{title}</text>
<g transform="translate(0 {TITLE_HEIGHT})" font-size="12" fill="#444">
{shapes}</g>
</svg>
"##
    )
}
