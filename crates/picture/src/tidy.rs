//! Spreads out a tree so that each node is centred over its children, and no level overlaps.

/// Where a node goes: how far its middle is from the root's, and how many levels down it is.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub node: usize,
    pub middle: i32,
    pub depth: i32,
}

pub(crate) struct Tree<'t> {
    pub widths: &'t [i32],
    /// A gap among a node's children is one that it could have, as a missing `left` is.
    pub children: &'t [Vec<Option<usize>>],
    pub gap: i32,
}

impl Tree<'_> {
    /// Each node comes before its children.
    pub(crate) fn seats(&self, root: usize) -> Vec<Seat> {
        let mut below: Vec<Seat> = Vec::new();
        let mut middles = Vec::new();
        for &child in self.children[root].iter().flatten() {
            let subtree = self.seats(child);
            let middle = self.clearance(&below, &subtree);
            let moved = |seat: Seat| Seat { middle: seat.middle + middle, ..seat };
            below.extend(subtree.into_iter().map(moved));
            middles.push(middle);
        }
        let lean = (self.widths[root] + self.gap) / 2;
        let middle = match (&middles[..], &self.children[root][..]) {
            ([only], [Some(_), .., None]) => only + lean,
            ([only], [None, .., Some(_)]) => only - lean,
            ([first, .., last], _) => (first + last) / 2,
            _ => 0,
        };
        let lowered =
            |seat: Seat| Seat { middle: seat.middle - middle, depth: seat.depth + 1, ..seat };
        let own = Seat { node: root, middle: 0, depth: 0 };
        [own].into_iter().chain(below.into_iter().map(lowered)).collect()
    }

    /// How far a subtree must move to be clear of those on its left.
    fn clearance(&self, left: &[Seat], subtree: &[Seat]) -> i32 {
        let pairs = left.iter().flat_map(|one| subtree.iter().map(move |other| (one, other)));
        let needed = pairs.filter(|(one, other)| one.depth == other.depth).map(|(one, other)| {
            let apart = (self.widths[one.node] + self.widths[other.node] + 1) / 2 + self.gap;
            one.middle + apart - other.middle
        });
        needed.max().unwrap_or(0)
    }

    /// The left and right edges of the whole.
    pub(crate) fn extent(&self, seats: &[Seat]) -> (i32, i32) {
        let left = |seat: &Seat| seat.middle - self.widths[seat.node] / 2;
        let right = |seat: &Seat| left(seat) + self.widths[seat.node];
        (seats.iter().map(left).min().unwrap_or(0), seats.iter().map(right).max().unwrap_or(0))
    }
}
