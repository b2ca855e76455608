//! Run is mostly pressed on files that have just been checked, or just been run.

use std::{cell::RefCell, rc::Rc};

use java::{Compilation, SourceFile};

thread_local! {
    static LAST: RefCell<Option<(Vec<SourceFile>, Rc<Compilation>)>> = const { RefCell::new(None) };
}

/// Compiles the files, unless they are those of the last call.
pub(super) fn compile(files: Vec<SourceFile>) -> Rc<Compilation> {
    let same = LAST.take().filter(|(earlier, _)| *earlier == files);
    let compilation = same.map_or_else(|| Rc::new(java::compile(files.clone())), |(_, last)| last);
    LAST.set(Some((files, compilation.clone())));
    compilation
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_names_and_texts_are_not_compiled_again() {
        let compiled = |name, text| compile(vec![SourceFile::new(name, text)]);
        let first = compiled("A.java", "public class A {}");
        assert!(Rc::ptr_eq(&first, &compiled("A.java", "public class A {}")));
        assert!(compiled("B.java", "public class A {}").program.is_none());
        assert!(compiled("B.java", "public class B {}").program.is_some());
    }
}
