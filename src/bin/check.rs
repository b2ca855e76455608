//! Checks a student's work, or a class's, and writes the verdicts as CSV.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use loops_and_luck::source_text::decoding::Encoding;

const USAGE: &str = "\
Usage: scripts/check [--encoding NAME] PATH
PATH is a Java file, a folder or a zip. NAME, such as windows-1252, is for Java that is not UTF-8.";

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let (path, encoding) = match &words[..] {
        [path] => (PathBuf::from(path), None),
        [flag, name, path]
            if flag == "--encoding"
                && let Some(encoding) = Encoding::for_label(name.as_encoded_bytes()) =>
        {
            (PathBuf::from(path), Some(encoding))
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    let written = loops_and_luck::check_path(&path, encoding)
        .and_then(|csv| Ok(io::stdout().write_all(csv.as_bytes())?));
    match written {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}
