//! The Simulate view of each table: a question, its answer, the charts and the settings.

mod evidence;
mod game_replay;
mod heat_map;
mod histogram;
mod move_blank;
mod own_system;
mod presets;
mod progress;
mod sample;
mod screen;
mod settings;
mod strip;
mod systems;
mod use_run;

pub(super) use screen::Simulation;
