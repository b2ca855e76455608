//! Writes a folder of random Java programs, for `scripts/compare-java` to run.
//!
//! ```sh
//! cargo run --no-default-features --example java_programs -- FOLDER COUNT [FIRST_SEED]
//! ```

#[path = "../tests/java/dice.rs"]
mod dice;
#[path = "../tests/java/generator/mod.rs"]
mod generator;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let (folder, count, first) = match &arguments[..] {
        [folder, count] => (Path::new(folder), count.parse()?, 0),
        [folder, count, first] => (Path::new(folder), count.parse()?, first.parse()?),
        _ => return Err("give FOLDER COUNT [FIRST_SEED]".into()),
    };
    fs::create_dir_all(folder)?;
    for (name, text) in (first..=u64::MAX).take(count).map(generator::program) {
        fs::write(folder.join(name + ".java"), text)?;
    }
    Ok(())
}
