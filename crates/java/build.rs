//! Cargo does not otherwise notice a file that is added to the embedded Java library.

fn main() {
    println!("cargo::rerun-if-changed=library");
}
