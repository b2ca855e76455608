//! The deck: the two games, and a table to carry on at.

mod call_list;
mod card_room;
mod cloth;
mod earlier_logs;
mod face;
mod gliding;
mod hands;
mod lying_card;
mod methods;
mod pile;
mod screen;
mod shuffle;

pub use screen::DeckViewer;
