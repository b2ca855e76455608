//! The roulette table and its console.

mod bank;
mod chip;
mod cloth;
mod console;
mod dock;
mod extras;
mod favourites;
mod felt;
mod final_report;
mod help;
mod layout_picker;
mod new_game;
mod notices;
mod odds;
mod racetrack;
mod record;
mod screen;
mod shortcuts;
mod spot;
mod stage;
mod use_seat;
mod use_sound;
mod welcome;
mod wheel;

pub use console::RouletteConsole;
pub(super) use layout_picker::LayoutPicker;
pub use screen::RouletteTable;
