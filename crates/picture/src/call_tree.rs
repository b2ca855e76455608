//! The tree of a recursion's calls.

use java_protocol::scene::{Call, CallState};

use crate::{
    geometry::{Fine, Point, Rect},
    tidy::Tree,
    type_size::SMALL,
};

const LINE: i32 = 22;
const TWO_LINES: i32 = 36;
const BETWEEN_LEVELS: i32 = 18;
const INDENT: i32 = 16;

/// A way to draw a tree from the top down.
struct Fit {
    padding: i32,
    gap: i32,
    /// Whether a call of its caller's own method says which, or only gives the arguments.
    repeats_names: bool,
}

/// The first that there is room for is taken.
const FITS: [Fit; 4] = [
    Fit { padding: 14, gap: 8, repeats_names: true },
    Fit { padding: 8, gap: 4, repeats_names: true },
    Fit { padding: 14, gap: 8, repeats_names: false },
    Fit { padding: 8, gap: 4, repeats_names: false },
];

#[derive(Clone, Debug, PartialEq)]
pub struct CallBox {
    pub at: Rect,
    pub text: String,
    /// Such as `→ 8`, once it has returned.
    pub result: Option<String>,
    /// Whether its text is centred, with the result under the call and not after it.
    pub is_centred: bool,
    pub state: CallState,
    /// The root's is 0.
    pub depth: i32,
    /// The line from its caller.
    pub branch: Vec<Fine>,
}

/// The calls that have begun, and how far down the whole tree will reach.
pub(crate) fn lay_out(calls: &[Call], corner: Point, room: i32) -> (Vec<CallBox>, i32) {
    let mut boxes: Vec<CallBox> = Vec::new();
    for call in calls {
        boxes.push(CallBox {
            at: Rect::default(),
            text: format!("{}{}", call.text, if call.is_folded { "…" } else { "" }),
            result: call.result.as_ref().map(|result| format!("→ {result}")),
            is_centred: false,
            state: call.state,
            depth: call.caller.map_or(0, |caller| boxes[caller].depth + 1),
            branch: Vec::new(),
        });
    }
    if !(branches(calls) && FITS.iter().any(|fit| spread_out(calls, &mut boxes, corner, room, fit)))
    {
        indent(calls, &mut boxes, corner);
    }
    let bottom = boxes.iter().map(|each| each.at.bottom()).max().unwrap_or(corner.y);
    for (call, own) in calls.iter().zip(&mut boxes) {
        own.result.take_if(|_| !call.has_returned);
    }
    boxes.retain(|each| each.state != CallState::ToCome);
    (boxes, bottom)
}

/// Whether it is whole, and some call makes two. Part of a large tree would change its shape at
/// every call.
pub(crate) fn branches(calls: &[Call]) -> bool {
    let follows_a_sibling =
        |(index, call): (usize, &Call)| call.caller.is_some_and(|caller| caller + 1 != index);
    calls.iter().enumerate().any(follows_a_sibling) && !calls.iter().any(|call| call.is_folded)
}

/// From the top down, if there is room.
fn spread_out(calls: &[Call], boxes: &mut [CallBox], corner: Point, room: i32, fit: &Fit) -> bool {
    let mut children = vec![Vec::new(); calls.len()];
    for (index, call) in calls.iter().enumerate() {
        if let Some(caller) = call.caller {
            children[caller].push(Some(index));
        }
    }
    let name = |call: &Call| call.text.find('(').map(|end| call.text[..end].to_owned());
    let texts: Vec<&str> = (calls.iter())
        .map(|call| match (name(call), call.caller.and_then(|caller| name(&calls[caller]))) {
            (Some(own), Some(callers)) if own == callers && !fit.repeats_names => {
                &call.text[own.len()..]
            }
            _ => &call.text,
        })
        .collect();
    let width = |(text, own): (&&str, &CallBox)| {
        SMALL.width(text).max(SMALL.width(own.result.as_deref().unwrap_or_default())) + fit.padding
    };
    let widths: Vec<_> = texts.iter().zip(boxes.iter()).map(width).collect();
    let tree = Tree { widths: &widths, children: &children, gap: fit.gap };
    let seats = tree.seats(0);
    let (left, right) = tree.extent(&seats);
    if right - left > room {
        return false;
    }
    let height = if calls.iter().any(|call| call.result.is_some()) { TWO_LINES } else { LINE };
    let root = corner.x + (room - (right - left)) / 2 - left;
    for seat in seats {
        let width = widths[seat.node];
        let top = corner.y + seat.depth * (height + BETWEEN_LEVELS);
        let at = Rect::new(root + seat.middle - width / 2, top, width, height);
        let branch = calls[seat.node].caller.map(|caller| {
            let above = boxes[caller].at;
            [Point::new(above.middle().x, above.bottom()), Point::new(at.middle().x, at.y)]
        });
        let own = &mut boxes[seat.node];
        own.branch = branch.into_iter().flatten().map(Point::fine).collect();
        (own.at, own.is_centred) = (at, true);
        own.text = texts[seat.node].into();
    }
    true
}

/// A call to a line, as in an outline.
fn indent(calls: &[Call], boxes: &mut [CallBox], corner: Point) {
    for (index, call) in calls.iter().enumerate() {
        let own = &boxes[index];
        let result = own.result.as_ref().map_or(0, |result| SMALL.width(&format!(" {result}")));
        let top = corner.y + index as i32 * (LINE + 4);
        let at = Rect::new(
            corner.x + own.depth * INDENT,
            top,
            SMALL.width(&own.text) + result + 12,
            LINE,
        );
        let branch = call.caller.map(|caller| {
            let start = Point::new(boxes[caller].at.x + INDENT / 2, boxes[caller].at.bottom());
            [start, Point::new(start.x, at.middle().y), Point::new(at.x, at.middle().y)]
        });
        boxes[index].at = at;
        boxes[index].branch = branch.into_iter().flatten().map(Point::fine).collect();
    }
}
