//! Starts the app in the page.

fn main() {
    loops_and_luck::components::start();
}
