//! What a chart shows, in the units of its axes.

use super::{Axis, Ink};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    /// Its entry in the legend, if it has one.
    pub name: Option<&'static str>,
    pub ink: Ink,
    pub shape: Shape,
    pub points: Vec<(f64, f64)>,
}

impl Series {
    pub(crate) fn new(
        name: &'static str,
        ink: Ink,
        shape: Shape,
        points: Vec<(f64, f64)>,
    ) -> Series {
        Series { name: Some(name), ink, shape, points }
    }

    pub(crate) fn unnamed(ink: Ink, shape: Shape, points: Vec<(f64, f64)>) -> Series {
        Series { name: None, ink, shape, points }
    }

    pub(crate) fn heights(&self) -> impl Iterator<Item = f64> {
        self.points.iter().map(|&(_, y)| y)
    }
}

/// Widths are in the units of the x axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Line,
    Bars(f64),
    /// A short level stroke at each point, to set against a bar.
    Strokes(f64),
    /// A unit square at each point.
    Cells,
}
