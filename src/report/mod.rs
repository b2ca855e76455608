//! What a game or a run comes to: its sentences, tables and plots. The views only place them.

pub(crate) mod captions;
mod chart_data;
pub(crate) mod custom;
pub(crate) mod felt;
pub(crate) mod files;
pub(crate) mod fit;
pub(crate) mod game;
pub(crate) mod heat_map;
pub(crate) mod histogram;
pub(crate) mod loops;
pub(crate) mod run;
pub(crate) mod sample_games;
pub(crate) mod shuffles;
pub(crate) mod systems;
#[cfg(test)]
mod tests;

pub(crate) use chart_data::ChartData;
