//! The command line.

use std::path::PathBuf;

use loops_and_luck::source_text::decoding::Encoding;

use crate::{BAD_USAGE, Failure};

pub(crate) const USAGE: &str = "\
usage: scripts/java [OPTION...] FILE... [-- ARG...]

Compiles Java files, or folders of them, and runs the program with the ARGs. It can read and
write a copy of the current folder's text files. The real ones are never changed.

  --check       Compile, and do not run.
  --encoding E  What source that is not UTF-8 is written in, such as windows-1252.
  --main CLASS  The class to run, where several have a main method. Otherwise it is the one in
                the first file that is named, or else Main.
  --seed N      Draw the same random numbers as any other run with this seed.

It exits as java would, or with 97 (did not compile), 98 (valid but not supported), 99 (over a
limit) or 2 (bad usage).
";

/// What was asked for.
#[derive(Default)]
pub(crate) struct Request {
    /// At least one, unless help is wanted.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) arguments: Vec<String>,
    pub(crate) main_class: Option<String>,
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) seed: Option<u64>,
    pub(crate) only_checks: bool,
    pub(crate) wants_help: bool,
}

impl Request {
    pub(crate) fn parse(mut words: impl Iterator<Item = String>) -> Result<Self, Failure> {
        let mut request = Self::default();
        while let Some(word) = words.next() {
            match word.as_str() {
                "--" => request.arguments.extend(&mut words),
                "-h" | "--help" => request.wants_help = true,
                "--check" => request.only_checks = true,
                "--main" => {
                    let class = words.next().filter(|class| !class.starts_with('-'));
                    request.main_class = Some(class.ok_or(misuse("--main needs a class."))?);
                }
                "--encoding" => {
                    let encoding =
                        words.next().and_then(|name| Encoding::for_label(name.as_bytes()));
                    request.encoding = Some(
                        encoding.ok_or(misuse("--encoding needs a name such as windows-1252."))?,
                    );
                }
                "--seed" => {
                    let seed = words.next().and_then(|seed| seed.parse().ok());
                    request.seed = Some(seed.ok_or(misuse("--seed needs a whole number."))?);
                }
                _ if word.starts_with('-') => {
                    return Err(misuse(&format!("There is no option {word}.")));
                }
                _ => request.paths.push(word.into()),
            }
        }
        if request.paths.is_empty() && !request.wants_help {
            return Err(misuse("Name a Java file, or a folder of them."));
        }
        Ok(request)
    }
}

fn misuse(reason: &str) -> Failure {
    Failure::new(BAD_USAGE, format!("{reason}\n\n{}", USAGE.trim_end()))
}
