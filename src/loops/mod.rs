//! The five loops of the Froot Loops assignment.
//!
//! ```
//! use loops_and_luck::loops::{green, red};
//!
//! assert_eq!(red(2, 9, 3)?.lines(), ["2", "5", "8"]);
//! assert_eq!(green(2, 9, 3), red(2, 9, 3));
//! assert!(red(1, 10, 0).is_err());
//! # Ok::<(), loops_and_luck::loops::NotRun>(())
//! ```

mod call;
pub(crate) mod check;
pub(crate) mod driver;
mod limits;
pub(crate) mod listing;
mod methods;
pub(crate) mod narration;
mod pasted_values;
mod printout;
pub(crate) mod program;
pub(crate) mod source;
pub(crate) mod trace;

pub(crate) use call::{Call, Loop, Mistake};
pub use limits::{MOST_LINES, NotRun};
pub(crate) use methods::{ALPHABET, BLUE_DRAWS, FACES, ORANGE_HITS, draw_up_to};
pub use methods::{blue, green, orange, purple, red};
pub use printout::Printout;
