//! Points and rectangles.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A point on a curve.
pub(crate) type Fine = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Side {
    pub(crate) const ALL: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

    pub(crate) fn opposite(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
            Side::Top => Side::Bottom,
            Side::Bottom => Side::Top,
        }
    }

    pub(crate) fn is_sideways(self) -> bool {
        matches!(self, Side::Left | Side::Right)
    }
}

impl Point {
    pub(crate) fn new(x: i32, y: i32) -> Point {
        Point { x, y }
    }

    pub(crate) fn moved(self, by: Point) -> Point {
        Point::new(self.x + by.x, self.y + by.y)
    }

    pub(crate) fn towards(self, side: Side, distance: i32) -> Point {
        self.moved(match side {
            Side::Left => Point::new(-distance, 0),
            Side::Right => Point::new(distance, 0),
            Side::Top => Point::new(0, -distance),
            Side::Bottom => Point::new(0, distance),
        })
    }

    /// How far another point lies towards a side of this one.
    pub(crate) fn lead(self, other: Point, side: Side) -> i32 {
        let unit = Point::default().towards(side, 1);
        (other.x - self.x) * unit.x + (other.y - self.y) * unit.y
    }

    /// Along the streets, not as the crow flies.
    pub(crate) fn distance(self, other: Point) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(crate) fn fine(self) -> Fine {
        [self.x as f32, self.y as f32]
    }
}

impl Rect {
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub(crate) fn middle(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn moved(self, by: Point) -> Rect {
        Rect { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub(crate) fn grown(self, by: i32) -> Rect {
        Rect::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The point of a side that is level with another point.
    pub(crate) fn edge(self, side: Side, level: Point) -> Point {
        match side {
            Side::Left => Point::new(self.x, level.y),
            Side::Right => Point::new(self.right(), level.y),
            Side::Top => Point::new(level.x, self.y),
            Side::Bottom => Point::new(level.x, self.bottom()),
        }
    }

    /// Whether the straight line between two points touches it.
    pub(crate) fn is_met_by(self, from: Fine, to: Fine) -> bool {
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (axis, low, high) in [(0, self.x, self.right()), (1, self.y, self.bottom())] {
            let [low, high] = [low, high].map(|edge| edge as f32 - from[axis]);
            let length = to[axis] - from[axis];
            if length == 0.0 {
                if low > 0.0 || high < 0.0 {
                    return false;
                }
            } else {
                enters = enters.max((low / length).min(high / length));
                leaves = leaves.min((low / length).max(high / length));
            }
        }
        enters <= leaves
    }
}

/// Points along a Bézier curve of any degree, with both of its ends.
pub(crate) fn curve<const N: usize>(
    controls: [Fine; N],
    pieces: u16,
) -> impl Iterator<Item = Fine> {
    (0..=pieces).map(move |piece| {
        let share = f32::from(piece) / f32::from(pieces);
        let mut points = controls;
        for last in (1..N).rev() {
            for index in 0..last {
                points[index] = between(points[index], points[index + 1], share);
            }
        }
        points[0]
    })
}

pub(crate) fn between(from: Fine, to: Fine, share: f32) -> Fine {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
