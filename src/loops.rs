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

pub use rules::loops::{MOST_LINES, NotRun, Printout, blue, green, orange, purple, red};
