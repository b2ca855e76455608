//! A chart as an SVG file that any program can draw.

use super::{Drawing, Frame, Plot};

const WIDTH: f64 = 720.0;
const TITLE_HEIGHT: f64 = 30.0;
const CAPTION_LINE_HEIGHT: f64 = 16.0;
/// As many as fit the width in a wide font.
const CAPTION_LINE_CHARACTERS: usize = 100;

/// No title or label holds anything that a user typed, or that XML would need escaped.
pub(crate) fn svg_file(title: &str, caption: &str, plot: &Plot) -> String {
    let frame = Frame::of(plot, WIDTH);
    let Drawing { paths, labels } = Drawing::of(plot, &frame);
    let mut shapes = String::new();
    for path in paths {
        let class = path.ink.class();
        let style = path.ink.plain_style();
        shapes += &format!("<path class=\"{class}\" style=\"{style}\" d=\"{}\"/>\n", path.data);
    }
    for label in labels {
        let place = format!("text-anchor=\"{}\" transform=\"{}\"", label.anchor, label.transform);
        shapes += &format!("<text {place}>{}</text>\n", label.text);
    }
    let mut top = TITLE_HEIGHT;
    let mut caption_lines = String::new();
    for line in wrapped(caption) {
        let line = line.replace('&', "&amp;").replace('<', "&lt;");
        caption_lines += &format!("<text x=\"8\" y=\"{top}\" dy=\"8\">{line}</text>\n");
        top += CAPTION_LINE_HEIGHT;
    }
    let height = frame.height + top;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif">
<title>{title}</title>
<rect width="{WIDTH}" height="{height}" fill="#fff"/>
<text x="8" y="20" font-size="16" font-weight="bold">{title}</text>
<g class="caption" font-size="12" fill="#444">
{caption_lines}</g>
<g transform="translate(0 {top})" font-size="12" fill="#444">
{shapes}</g>
</svg>
"##
    )
}

/// SVG does not break lines itself.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < CAPTION_LINE_CHARACTERS => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
