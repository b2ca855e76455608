//! The Simulate view of each table: a question, its answer, the charts and the settings. It is an
//! app of its own, so that the first screen does not carry it.

mod evidence;
mod game_replay;
mod heat_map;
mod histogram;
mod move_blank;
mod own_system;
mod presets;
mod progress;
mod root;
mod sample;
mod screen;
mod settings;
mod strip;
mod systems;
mod use_run;

pub use root::start_simulate;
