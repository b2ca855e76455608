//! The Java workshop. It is an app of its own, so that the first screen does not carry it.

mod assignment_files;
mod assistant;
mod checks;
mod class;
mod code_pad;
mod console;
mod difference;
mod draft_list;
mod editor;
mod editor_tools;
mod encoding_question;
mod file_tabs;
mod launch;
mod markdown;
mod memory;
mod mistakes;
mod notices;
mod opening;
mod own_work;
mod pane_bar;
mod problems;
mod programs;
mod root;
mod run_bar;
mod screen;
mod sentence;
mod share;
mod steps;
mod symbol_row;
mod task_pane;
mod teach;
mod test_list;
mod use_workshop;
mod way_on;

pub use root::start_workshop;
