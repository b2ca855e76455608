//! Draws axes and marks as SVG, at the size in pixels that they will be shown.

use yew::prelude::*;

use super::Axis;
use crate::components::parts::together;

/// About how wide a character of a label is.
const CHARACTER: f64 = 7.0;
const LEGEND_ROW: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Line,
    Dashed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// Its entry in the legend; none if empty.
    pub name: &'static str,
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
pub struct Frame<'a> {
    plot: &'a Plot,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    pub height: f64,
    y_ticks: Vec<(f64, String)>,
    legend: Vec<(f64, f64, &'a Series)>,
}

impl<'a> Frame<'a> {
    pub fn new(plot: &'a Plot, width: f64) -> Frame<'a> {
        let (mut legend, mut x, mut y) = (Vec::new(), 4.0, 10.0);
        for series in plot.series.iter().filter(|series| !series.name.is_empty()) {
            let length = 42.0 + CHARACTER * series.name.len() as f64;
            if x + length > width && x > 4.0 {
                (x, y) = (4.0, y + LEGEND_ROW);
            }
            legend.push((x, y, series));
            x += length;
        }
        let y_ticks = plot.y.ticks(5);
        let widest = y_ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(1);
        let top = y + LEGEND_ROW;
        let bottom = top + (width * 0.42).clamp(170.0, 270.0);
        let left = 30.0 + CHARACTER * widest as f64;
        Frame {
            plot,
            left,
            right: width - 16.0,
            top,
            bottom,
            height: bottom + 42.0,
            y_ticks,
            legend,
        }
    }

    fn x(&self, value: f64) -> f64 {
        self.left + self.plot.x.share(value) * (self.right - self.left)
    }

    fn y(&self, value: f64) -> f64 {
        self.bottom - self.plot.y.share(value) * (self.bottom - self.top)
    }

    pub fn draw(&self) -> Html {
        let mut shapes = self.axes();
        shapes.extend(self.plot.series.iter().map(|series| self.marks(series)));
        for &(x, y, series) in &self.legend {
            shapes.push(path(series.shape.class(), format!("M{x:.1} {y:.1}h22")));
            shapes.push(text("start", x + 28.0, y + 4.0, 0, series.name));
        }
        together(shapes)
    }

    fn axes(&self) -> Vec<Html> {
        let Frame { left, right, top, bottom, .. } = *self;
        let mut shapes = Vec::new();
        for (value, label) in &self.y_ticks {
            shapes.push(path("grid", format!("M{left:.1} {:.1}H{right:.1}", self.y(*value))));
            shapes.push(text("end", left - 6.0, self.y(*value) + 4.0, 0, label));
        }
        let widest = self.plot.x.ticks(8).iter().map(|(_, label)| label.len()).max().unwrap_or(1);
        let room = (right - left) / (CHARACTER * widest as f64 + 10.0);
        for (value, label) in self.plot.x.ticks((room as usize).min(14)) {
            shapes.push(path("axis", format!("M{:.1} {bottom:.1}v4", self.x(value))));
            shapes.push(text("middle", self.x(value), bottom + 18.0, 0, &label));
        }
        shapes.push(path("axis", format!("M{left:.1} {bottom:.1}H{right:.1}")));
        shapes.push(text("middle", (left + right) / 2.0, bottom + 37.0, 0, self.plot.x.title));
        shapes.push(text("middle", 13.0, (top + bottom) / 2.0, -90, self.plot.y.title));
        shapes
    }

    fn marks(&self, series: &Series) -> Html {
        let points = series.points.iter().map(|&(x, y)| (self.x(x), self.y(y)));
        let outline: String = match series.shape {
            Shape::Line | Shape::Dashed => points
                .enumerate()
                .map(|(index, (x, y))| {
                    format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' })
                })
                .collect(),
        };
        path(series.shape.class(), outline)
    }
}

impl Shape {
    fn class(self) -> &'static str {
        match self {
            Shape::Line => "line",
            Shape::Dashed => "dashed",
        }
    }
}

pub fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

pub fn text(anchor: &'static str, x: f64, y: f64, turn: i32, content: &str) -> Html {
    html! { <text text-anchor={anchor} transform={format!("translate({x:.1} {y:.1}) rotate({turn})")}>{ content }</text> }
}
