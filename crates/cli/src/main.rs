//! The one command. It reads the disk and the terminal, and leaves the rest to the other crates.

mod check;
mod run;

use std::process;

use clap::Parser;
use project::decoding::Encoding;

/// Runs course Java without a JDK, and marks a class's work.
#[derive(Parser)]
#[command(name = "loops-and-luck", version)]
enum Command {
    Run(run::Arguments),
    Check(check::Arguments),
}

fn main() {
    process::exit(match Command::parse() {
        Command::Run(arguments) => run::exit_status(&arguments),
        Command::Check(arguments) => check::exit_status(&arguments),
    });
}

fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label(name.as_bytes()).ok_or("give a name such as windows-1252")
}
