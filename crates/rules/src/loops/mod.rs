//! The five loops of the Froot Loops assignment.

mod limits;
mod methods;
mod printout;

mod call;

pub mod driver;
pub mod listing;
pub mod narration;
pub mod number_line;
mod outlook;
pub mod program;
pub mod source;
pub mod tint;
pub mod trace;
pub mod walkthrough;

pub use call::{Loop, LoopCall, Mistake};
pub use limits::{MOST_LINES, NotRun};
pub(crate) use methods::ALPHABET;
pub use methods::{BLUE_DRAWS, FACES, ORANGE_HITS, draw_up_to};
pub use methods::{blue, green, orange, purple, red};
pub use printout::Printout;
