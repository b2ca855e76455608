//! The line from a reference to its object.

/// A box on the page, in pixels from the corner of the drawing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// How far down an object's side an arrow lands, which is beside its title.
const LANDING: f64 = 12.0;
const LEAST_BEND: f64 = 26.0;

/// An SVG path from the middle of a reference to the nearer side of an object, with its head.
pub(crate) fn path(reference: Bounds, object: Bounds) -> String {
    let x = reference.left + reference.width / 2.0;
    let y = reference.top + reference.height / 2.0;
    let end_y = object.top + LANDING;
    let (end_x, heading) =
        if x < object.left { (object.left, 1.0) } else { (object.left + object.width, -1.0) };
    let bend = ((end_x - x) * heading / 2.0).max(LEAST_BEND);
    let leaving = x + bend;
    let arriving = end_x - bend * heading;
    let barb = -7.0 * heading;
    format!(
        "M{x:.0} {y:.0}C{leaving:.0} {y:.0} {arriving:.0} {end_y:.0} {end_x:.0} {end_y:.0}m{barb} -4l{} 4l{barb} 4",
        -barb
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_lands_on_the_side_that_faces_it() {
        let at = |left, top| Bounds { left, top, width: 20.0, height: 20.0 };
        assert_eq!(path(at(0.0, 0.0), at(110.0, 50.0)), "M10 10C60 10 60 62 110 62m-7 -4l7 4l-7 4");
        assert!(path(at(115.0, 0.0), at(110.0, 50.0)).ends_with("130 62m7 -4l-7 4l7 4"));
    }
}
