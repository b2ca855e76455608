//! The class that makes a typed call.

use grader::DRIVER;
use java::SourceFile;

/// A [`DRIVER`] in the package of a class, whose `main` runs these statements.
pub(super) fn driver(beside_class: &str, statements: &str) -> SourceFile {
    let package = match beside_class.rsplit_once('.') {
        Some((package, _)) => format!("package {package};"),
        None => String::new(),
    };
    let text = format!(
        "{package} import java.util.*; class {DRIVER} {{
            public static void main(String[] args) throws Throwable {{ {statements} }}
        }}"
    );
    SourceFile::new("Driver.java", text)
}
