//! The class that calls a student's code, for the checker and for a call that is typed.

use java::SourceFile;

use crate::trial::SAYS;

/// No student's class has a name like it.
pub const DRIVER: &str = "$Driver";

/// A [`DRIVER`] in the package of a class, whose `main` runs these statements.
pub fn driver(beside_class: &str, statements: &str) -> SourceFile {
    let package = match beside_class.rsplit_once('.') {
        Some((package, _)) => format!("package {package};"),
        None => String::new(),
    };
    let text = format!(
        "{package} import java.util.*; class {DRIVER} {{
            static void say(Object value) {{ System.out.println(\"{SAYS}\" + value); }}
            public static void main(String[] args) throws Throwable {{ {statements} }}
        }}"
    );
    SourceFile::new("Driver.java", text)
}
