//! The roulette table and its console.

mod bank;
mod chip;
mod console;
mod dock;
mod felt;
mod final_report;
mod help;
mod new_game;
mod notices;
mod record;
mod screen;
mod shortcuts;
mod spot;
mod stage;
mod use_seat;
mod welcome;
mod wheel;

pub use console::RouletteConsole;
pub use screen::RouletteTable;
