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

mod limits;
mod methods;
mod printout;

#[cfg(feature = "worker")]
mod call;

#[cfg(feature = "web")]
pub(crate) mod driver;
#[cfg(feature = "web")]
pub(crate) mod listing;
#[cfg(feature = "web")]
pub(crate) mod narration;
#[cfg(feature = "web")]
pub(crate) mod number_line;
#[cfg(feature = "web")]
mod outlook;
#[cfg(feature = "web")]
pub(crate) mod program;
#[cfg(feature = "web")]
pub(crate) mod source;
#[cfg(feature = "web")]
pub(crate) mod tint;
#[cfg(feature = "web")]
pub(crate) mod trace;
#[cfg(feature = "web")]
pub(crate) mod walkthrough;

#[cfg(feature = "worker")]
pub(crate) use call::{Loop, LoopCall, Mistake};
pub use limits::{MOST_LINES, NotRun};
#[cfg(feature = "web")]
pub(crate) use methods::ALPHABET;
#[cfg(feature = "worker")]
pub(crate) use methods::{BLUE_DRAWS, FACES, ORANGE_HITS, draw_up_to};
pub use methods::{blue, green, orange, purple, red};
pub use printout::Printout;
