//! Draws axes and marks as SVG, at the size in pixels that they will be shown.

use yew::prelude::*;

use super::{
    Axis,
    svg::{path, point, rectangle, segment, text},
};
use crate::components::parts::together;

/// About how wide a character of a label is.
const CHARACTER: f64 = 7.0;
const LEGEND_ROW: f64 = 20.0;

/// Widths are in the units of the x axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Line,
    Bars(f64),
    /// A short level stroke at each point, to set against a bar.
    Strokes(f64),
    /// A unit square at each point.
    Cells,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// Its entry in the legend; none if empty.
    pub name: &'static str,
    /// Its look in `chart.css`.
    pub class: &'static str,
    pub shape: Shape,
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

/// The rectangle that holds the marks.
#[derive(Clone, Copy)]
pub struct Frame {
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    pub height: f64,
    /// Names that do not fit side by side are set at a slant.
    is_slanted: bool,
}

impl Plot {
    pub fn frame(&self, width: f64) -> Frame {
        let top = self.legend(width).last().map_or(12.0, |(_, y, _)| y + LEGEND_ROW);
        let has_cells = self.series.iter().any(|series| series.shape == Shape::Cells);
        let bottom = top
            + if has_cells { (width - 60.0).min(440.0) } else { (width * 0.5).clamp(170.0, 290.0) };
        let (left, right) = (30.0 + widest(&self.y.ticks(5)), width - 16.0);
        let names = self.x.names();
        let is_slanted = (widest(&names) + 4.0) * names.len() as f64 > right - left;
        let slant = if is_slanted { widest(&names) * 0.75 } else { 0.0 };
        Frame { left, right, top, bottom, height: bottom + 42.0 + slant, is_slanted }
    }

    fn legend(&self, width: f64) -> Vec<(f64, f64, &Series)> {
        let (mut legend, mut x, mut y) = (Vec::new(), 4.0, 10.0);
        for series in self.series.iter().filter(|series| !series.name.is_empty()) {
            let length = 40.0 + CHARACTER * series.name.len() as f64;
            if x + length > width && x > 4.0 {
                (x, y) = (4.0, y + LEGEND_ROW);
            }
            legend.push((x, y, series));
            x += length;
        }
        legend
    }

    pub fn draw(&self, width: f64) -> Html {
        let frame = self.frame(width);
        let mut shapes = self.axes(frame);
        shapes.extend(self.series.iter().map(|series| self.marks(frame, series)));
        for (x, y, series) in self.legend(width) {
            let is_solid = matches!(series.shape, Shape::Bars(_) | Shape::Cells);
            shapes.push(path(
                series.class,
                if is_solid {
                    rectangle((x, y - 6.0), (x + 22.0, y + 6.0))
                } else {
                    segment((x, y), (x + 22.0, y))
                },
            ));
            shapes.push(text("start", x + 28.0, y + 4.0, 0, series.name));
        }
        together(shapes)
    }

    /// The values at a point given in pixels.
    pub fn values_at(&self, frame: Frame, x: f64, y: f64) -> (f64, f64) {
        (
            self.x.value((x - frame.left) / (frame.right - frame.left)),
            self.y.value((frame.bottom - y) / (frame.bottom - frame.top)),
        )
    }

    fn pixels(&self, frame: Frame, x: f64, y: f64) -> (f64, f64) {
        (
            frame.left + self.x.share(x) * (frame.right - frame.left),
            frame.bottom - self.y.share(y) * (frame.bottom - frame.top),
        )
    }

    fn axes(&self, frame: Frame) -> Vec<Html> {
        let Frame { left, right, top, bottom, height, is_slanted } = frame;
        let mut shapes = Vec::new();
        for (value, label) in self.y.ticks(5) {
            let y = self.pixels(frame, 0.0, value).1;
            shapes.push(path("grid", segment((left, y), (right, y))));
            shapes.push(text("end", left - 6.0, y + 4.0, 0, &label));
        }
        let label_room = if is_slanted { 18.0 } else { widest(&self.x.ticks(8)) + 4.0 };
        let most = ((right - left) / label_room) as usize;
        for (value, label) in
            self.x.ticks(if self.x.names().is_empty() { (most * 3 / 4).min(14) } else { most })
        {
            let x = self.pixels(frame, value, 0.0).0;
            shapes.push(path("axis", segment((x, bottom), (x, bottom + 4.0))));
            shapes.push(if is_slanted {
                text("end", x + 4.0, bottom + 12.0, -50, &label)
            } else {
                text("middle", x, bottom + 18.0, 0, &label)
            });
        }
        shapes.push(path("axis", segment((left, bottom), (right, bottom))));
        shapes.push(text("middle", (left + right) / 2.0, height - 5.0, 0, self.x.title));
        shapes.push(text("middle", 13.0, (top + bottom) / 2.0, -90, self.y.title));
        shapes
    }

    fn marks(&self, frame: Frame, series: &Series) -> Html {
        // Cells side by side make one rectangle, so an even heat map is quick to draw.
        let runs = series
            .points
            .chunk_by(|&(x, y), &next| series.shape == Shape::Cells && next == (x + 1.0, y));
        let mark = |(index, run): (usize, &[(f64, f64)])| {
            let (x, y) = (run[0].0.midpoint(run[run.len() - 1].0), run[0].1);
            let corners = |half_width: f64, high: f64, low: f64| {
                (self.pixels(frame, x - half_width, high), self.pixels(frame, x + half_width, low))
            };
            let ((left, top), (right, bottom)) = match series.shape {
                Shape::Line => corners(0.0, y, y),
                Shape::Bars(width) => corners(width * 0.42, y, 0.0),
                Shape::Strokes(width) => corners(width * 0.5, y, y),
                Shape::Cells => corners(run.len() as f64 / 2.0, y + 0.5, y - 0.5),
            };
            match series.shape {
                Shape::Line => {
                    format!("{}{}", if index == 0 { 'M' } else { 'L' }, point(left, top))
                }
                Shape::Strokes(_) => segment((left, top), (right, top)),
                Shape::Bars(_) | Shape::Cells => rectangle((left, top), (right, bottom)),
            }
        };
        path(series.class, runs.enumerate().map(mark).collect())
    }
}

fn widest(ticks: &[(f64, String)]) -> f64 {
    CHARACTER * ticks.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0) as f64
}
