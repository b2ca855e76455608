//! Methods that were meant to be `main` or a constructor, and are not.

use super::Hints;
use crate::check::symbols::{Access, Method, MethodKind};
use crate::check::types::Type;
use crate::diagnostic::DiagnosticCode;
use crate::instruction_set::entries::Main;

impl Hints<'_> {
    pub(super) fn near_misses(&mut self, mains: &[Main]) {
        let symbols = self.symbols;
        for class in self.checker.student_classes() {
            let class = &symbols[class];
            let file_has_main = mains.iter().any(|main| main.span.file == class.span.file);
            for &method in &class.methods {
                let method = &symbols[method];
                if method.kind != MethodKind::Ordinary {
                    continue;
                }
                if !file_has_main && self.is_meant_as_main(method) {
                    let faults = self.faults_as_main(method).join(" ");
                    self.add(
                        DiagnosticCode::AlmostMain,
                        method.span,
                        format!("Java cannot start the program here. {faults}"),
                    );
                } else if method.name == class.name
                    && method.result == Type::Void
                    && !method.is_static
                {
                    let message = format!(
                        "`void` makes this an ordinary method, which `new {}(…)` does not run. To \
                         make it a constructor, take `void` away.",
                        class.name
                    );
                    self.add(DiagnosticCode::AlmostConstructor, method.span, message);
                }
            }
        }
    }

    fn is_meant_as_main(&self, method: &Method) -> bool {
        if method.name.eq_ignore_ascii_case("main") {
            return true;
        }
        // `min` and `gain` are as near, so a misspelling needs all the rest to be right.
        strsim::osa_distance(&method.name, "main") == 1
            && method.result == Type::Void
            && method.is_static
            && self.takes_arguments(method)
    }

    fn faults_as_main(&self, method: &Method) -> Vec<String> {
        let class = &self.symbols[method.class];
        let mut faults = Vec::new();
        if &*method.name != "main" {
            faults.push(format!("Name it `main`, in small letters, not `{}`.", method.name));
        }
        if !method.parameters.is_empty() && !self.takes_arguments(method) {
            let written = self.symbols.describe_all(&method.parameters);
            faults.push(format!("It must take `(String[] args)`, not `({written})`."));
        }
        if method.result != Type::Void {
            let written = self.symbols.describe(&method.result);
            faults.push(format!("It must be `void`, not `{written}`, and return no value."));
        }
        if method.access == Access::Private {
            faults.push("It must be `public`, not `private`.".to_owned());
        }
        if class.is_local || class.has_outer {
            faults.push("Move it to the outermost class.".to_owned());
        } else if faults.is_empty() {
            faults.push(format!(
                "Make it `static`, since Java cannot make a `{}` with no arguments to call it on.",
                class.name
            ));
        }
        faults
    }

    fn takes_arguments(&self, method: &Method) -> bool {
        let [Type::Array(element)] = &method.parameters[..] else { return false };
        self.symbols.is_a(element, "java.lang.String")
    }
}
