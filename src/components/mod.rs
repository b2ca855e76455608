//! The Yew app. Each table reads its settings from the address, so none takes properties.

mod app;
mod deck;
mod hooks;
mod lessons;
mod loops;
mod masthead;
mod parts;
mod practice;
mod roulette;
mod simulate;
mod workshop;

pub use app::{App, start};
pub use deck::DeckViewer;
pub use loops::LoopPlayground;
pub use roulette::{RouletteConsole, RouletteTable};
#[doc(hidden)]
pub use simulate::start_simulate;
#[doc(hidden)]
pub use workshop::start_workshop;
