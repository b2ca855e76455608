//! Pieces that every table uses.

mod basics;
mod heading;
mod later;
mod output;
mod output_check;
mod settings;
mod stepper;

pub use basics::*;
pub use heading::{Heading, nav_link, titles};
pub use later::Later;
pub use output::{Lines, Output};
pub use output_check::OutputCheck;
pub use settings::{Field, Form, choices, fieldset, menu, mistake_switches};
pub use stepper::Stepper;
