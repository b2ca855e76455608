//! The Java workshop. It is an app of its own, so that the first screen does not carry it.

mod arrow_layer;
mod checks;
mod class_screen;
mod console;
mod draft_list;
mod editor;
mod encoding_question;
mod file_tabs;
mod launch;
mod memory;
mod notices;
mod opening;
mod own_work;
mod problems;
mod programs;
mod root;
mod run_bar;
mod screen;
mod sentence;
mod share;
mod steps;
mod test_list;
mod use_class;
mod use_workshop;

pub use root::start_workshop;
