//! Checks a student's work, or a class's, and writes the verdicts as CSV.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [path] = &paths[..] else {
        eprintln!("Usage: scripts/check PATH\nPATH is a Java file, a folder or a zip.");
        return ExitCode::from(2);
    };
    let written = loops_and_luck::check_path(path)
        .and_then(|csv| Ok(io::stdout().write_all(csv.as_bytes())?));
    match written {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}
