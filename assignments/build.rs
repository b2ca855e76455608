//! Cargo does not otherwise notice a file that is added to an embedded folder.

fn main() {
    for folder in ["loops", "roulette", "deck"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
