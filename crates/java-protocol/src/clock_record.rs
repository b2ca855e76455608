//! The times that a run read, which a link carries so that the run can be repeated.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockRecord {
    pub readings: Vec<Reading>,
    /// Whether the run read more times than are kept.
    #[serde(default)]
    pub is_cut_short: bool,
}

/// A time that was read once or more in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// Milliseconds after the reading before, or for the first, after 1970.
    pub after: i64,
    pub times: u64,
}
