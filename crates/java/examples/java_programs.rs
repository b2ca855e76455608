//! Writes a folder of random Java programs, for `scripts/compare-java` to run.
//!
//! ```sh
//! cargo run -p loops-and-luck-java --example java_programs -- expressions|classes FOLDER COUNT [FIRST_SEED]
//! ```

#[path = "../tests/java/dice.rs"]
mod dice;
#[path = "../tests/java/generator/mod.rs"]
mod generator;

use std::{env, error::Error, fs, path::Path};

const USAGE: &str = "give expressions|classes FOLDER COUNT [FIRST_SEED]";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let (kind, folder, count, first) = match &arguments[..] {
        [kind, folder, count] => (kind, Path::new(folder), count.parse()?, 0),
        [kind, folder, count, first] => (kind, Path::new(folder), count.parse()?, first.parse()?),
        _ => return Err(USAGE.into()),
    };
    let program = match kind.as_str() {
        "expressions" => generator::expressions::program,
        "classes" => generator::classes::program,
        _ => return Err(USAGE.into()),
    };
    fs::create_dir_all(folder)?;
    for (name, text) in (first..=u64::MAX).take(count).map(program) {
        fs::write(folder.join(name + ".java"), text)?;
    }
    Ok(())
}
