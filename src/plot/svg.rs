//! The data of SVG paths, from points in pixels.

use text::fixed;

pub(crate) type Point = (f64, f64);

pub(crate) fn point((x, y): Point) -> String {
    format!("{} {}", fixed(x, 1), fixed(y, 1))
}

pub(crate) fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    let points: Vec<String> = points.into_iter().map(point).collect();
    if points.is_empty() { String::new() } else { format!("M{}", points.join("L")) }
}

pub(crate) fn rectangle((left, top): Point, (right, bottom): Point) -> String {
    let [left, top, right, bottom] = [left, top, right, bottom].map(|pixels| fixed(pixels, 1));
    format!("M{left} {top}H{right}V{bottom}H{left}z")
}
