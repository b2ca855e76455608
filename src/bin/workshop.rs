//! Starts the Java workshop, which the page loads when it is first opened.

fn main() {
    loops_and_luck::components::start_workshop();
}
