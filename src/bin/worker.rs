//! Starts a simulation worker.

fn main() {
    loops_and_luck::worker::start();
}
