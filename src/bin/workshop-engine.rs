//! Starts the worker that runs the workshop's Java.

fn main() {
    loops_and_luck::start_workshop_engine();
}
