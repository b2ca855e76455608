//! A plot as paths and labels, in pixels.

use super::{
    Frame, Ink, Plot, Series, Shape,
    frame::{LegendEntry, Y_TICKS, legend},
    svg::{Point, point, polyline, rectangle},
};

/// The share of its slot that a bar fills.
const BAR_SHARE: f64 = 0.84;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Path {
    pub ink: Ink,
    pub data: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    pub text: String,
    /// SVG's `text-anchor`.
    pub anchor: &'static str,
    pub transform: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Drawing {
    pub paths: Vec<Path>,
    pub labels: Vec<Label>,
}

impl Drawing {
    pub(crate) fn of(plot: &Plot, frame: &Frame) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.y_axis(frame);
        drawing.x_axis(frame);
        for series in &plot.series {
            drawing.path(series.ink, marks(series, frame));
        }
        for entry in legend(plot, frame.width) {
            drawing.legend_entry(&entry);
        }
        drawing
    }

    fn y_axis(&mut self, frame: &Frame) {
        for (value, label) in frame.y.ticks(Y_TICKS) {
            let (_, y) = frame.pixels(0.0, value);
            self.path(Ink::Grid, polyline([(frame.left, y), (frame.right, y)]));
            self.label(&label, "end", (frame.left - 6.0, y + 4.0), 0);
        }
        self.label(frame.y.title, "middle", (13.0, frame.top.midpoint(frame.bottom)), -90);
    }

    fn x_axis(&mut self, frame: &Frame) {
        let Frame { left, right, bottom, height, .. } = *frame;
        for (value, label) in frame.x_ticks() {
            let (x, _) = frame.pixels(value, 0.0);
            self.path(Ink::Axis, polyline([(x, bottom), (x, bottom + 4.0)]));
            if frame.is_slanted {
                self.label(&label, "end", (x + 4.0, bottom + 12.0), -50);
            } else {
                self.label(&label, "middle", (x, bottom + 18.0), 0);
            }
        }
        self.path(Ink::Axis, polyline([(left, bottom), (right, bottom)]));
        self.label(frame.x.title, "middle", (left.midpoint(right), height - 5.0), 0);
    }

    fn legend_entry(&mut self, &LegendEntry { name, series, at: (x, y) }: &LegendEntry) {
        let sample = match series.shape {
            Shape::Bars(_) | Shape::Cells => rectangle((x, y - 6.0), (x + 22.0, y + 6.0)),
            Shape::Line | Shape::Strokes(_) => polyline([(x, y), (x + 22.0, y)]),
        };
        self.path(series.ink, sample);
        self.label(name, "start", (x + 28.0, y + 4.0), 0);
    }

    fn path(&mut self, ink: Ink, data: String) {
        self.paths.push(Path { ink, data });
    }

    fn label(&mut self, text: &str, anchor: &'static str, at: Point, degrees: i32) {
        let transform = format!("translate({}) rotate({degrees})", point(at));
        self.labels.push(Label { text: text.into(), anchor, transform });
    }
}

/// All of a series' marks, as one path.
fn marks(series: &Series, frame: &Frame) -> String {
    let points = series.points.iter().copied();
    match series.shape {
        Shape::Line => polyline(points.map(|(x, y)| frame.pixels(x, y))),
        Shape::Bars(width) => {
            let half = width * BAR_SHARE / 2.0;
            points
                .map(|(x, y)| rectangle(frame.pixels(x - half, y), frame.pixels(x + half, 0.0)))
                .collect()
        }
        Shape::Strokes(width) => {
            let half = width / 2.0;
            points
                .map(|(x, y)| polyline([frame.pixels(x - half, y), frame.pixels(x + half, y)]))
                .collect()
        }
        // Cells side by side make one rectangle, so an even heat map is quick to draw.
        Shape::Cells => {
            let runs = series.points.chunk_by(|&(x, y), &next| next == (x + 1.0, y));
            runs.map(|run| {
                let (first, y) = run[0];
                let (last, _) = run[run.len() - 1];
                rectangle(frame.pixels(first - 0.5, y + 0.5), frame.pixels(last + 0.5, y - 0.5))
            })
            .collect()
        }
    }
}
