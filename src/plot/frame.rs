//! Where a plot's marks go, at the width in pixels that it will be shown.

use super::{Axis, Plot, Series, Shape, svg::Point};

/// About how wide a character of a label is.
const CHARACTER: f64 = 7.0;
const LEGEND_ROW: f64 = 20.0;
pub(super) const Y_TICKS: usize = 5;

/// The rectangle that holds the marks, and the axes along its sides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frame {
    pub x: Axis,
    pub y: Axis,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    /// The size of the whole chart.
    pub width: f64,
    pub height: f64,
    /// Names that do not fit side by side are set at a slant.
    pub is_slanted: bool,
}

impl Frame {
    pub(crate) fn of(plot: &Plot, width: f64) -> Frame {
        let top = legend(plot, width).last().map_or(12.0, |entry| entry.at.1 + LEGEND_ROW);
        let is_square = plot.series.iter().any(|series| series.shape == Shape::Cells);
        let depth =
            if is_square { (width - 60.0).min(440.0) } else { (width * 0.5).clamp(170.0, 290.0) };
        let left = 30.0 + widest(&plot.y.ticks(Y_TICKS));
        let right = width - 16.0;
        let bottom = top + depth;
        let names = plot.x.names();
        let is_slanted = (widest(&names) + 4.0) * names.len() as f64 > right - left;
        let slant = if is_slanted { widest(&names) * 0.75 } else { 0.0 };
        let height = (bottom + 42.0 + slant).ceil();
        Frame {
            x: plot.x.clone(),
            y: plot.y.clone(),
            left,
            right,
            top,
            bottom,
            width,
            height,
            is_slanted,
        }
    }

    pub(crate) fn pixels(&self, x: f64, y: f64) -> Point {
        (
            self.left + self.x.share(x) * (self.right - self.left),
            self.bottom - self.y.share(y) * (self.bottom - self.top),
        )
    }

    pub(crate) fn values_at(&self, (x, y): Point) -> (f64, f64) {
        (
            self.x.value((x - self.left) / (self.right - self.left)),
            self.y.value((self.bottom - y) / (self.bottom - self.top)),
        )
    }

    /// As many ticks as there is room to label.
    pub(super) fn x_ticks(&self) -> Vec<(f64, String)> {
        let label_room = if self.is_slanted { 18.0 } else { widest(&self.x.ticks(8)) + 4.0 };
        let most = ((self.right - self.left) / label_room) as usize;
        self.x.ticks(if self.x.names().is_empty() { (most * 3 / 4).min(14) } else { most })
    }
}

pub(super) struct LegendEntry<'a> {
    pub name: &'static str,
    pub series: &'a Series,
    pub at: Point,
}

/// The named series, in rows above the frame.
pub(super) fn legend(plot: &Plot, width: f64) -> Vec<LegendEntry<'_>> {
    const MARGIN: f64 = 4.0;
    let mut entries = Vec::new();
    let mut x = MARGIN;
    let mut y = 10.0;
    for series in &plot.series {
        let Some(name) = series.name else { continue };
        let length = 40.0 + CHARACTER * name.len() as f64;
        if x + length > width && x > MARGIN {
            x = MARGIN;
            y += LEGEND_ROW;
        }
        entries.push(LegendEntry { name, series, at: (x, y) });
        x += length;
    }
    entries
}

fn widest(ticks: &[(f64, String)]) -> f64 {
    CHARACTER * ticks.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Labels;

    #[test]
    fn a_click_on_a_mark_gives_its_values_back() {
        let axis = |high| Axis::new("", Labels::Whole, 0.0, high);
        let frame = Frame::of(&Plot { x: axis(8.0), y: axis(400.0), series: Vec::new() }, 600.0);
        assert_eq!(frame.values_at(frame.pixels(2.0, 300.0)), (2.0, 300.0));
        assert_eq!(frame.pixels(0.0, 0.0), (frame.left, frame.bottom));
    }
}
