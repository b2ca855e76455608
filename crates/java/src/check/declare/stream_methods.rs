//! The library's methods that start a stream are declared only once something has their name.
//! Their signatures would otherwise have every program load the classes of streams.

use std::rc::Rc;

use crate::check::Checker;
use crate::check::types::ClassId;
use crate::syntax::tree::{Method, Name};

const NAMES: [&str; 11] = [
    "stream",
    "spliterator",
    "chars",
    "codePoints",
    "lines",
    "tokens",
    "results",
    "splitAsStream",
    "ints",
    "longs",
    "doubles",
];

#[derive(Default)]
pub(super) struct StreamMethods {
    waiting: Vec<(ClassId, Rc<Method>)>,
    named: Vec<Name>,
}

impl Checker {
    /// Says whether the method has been put off.
    pub(super) fn put_off_stream_method(&mut self, class: ClassId, method: &Rc<Method>) -> bool {
        let name = &method.name.name;
        if !NAMES.contains(&&**name) || self.declarations.stream_methods.named.contains(name) {
            return false;
        }
        // JUnit's annotations have elements of these names, which are looked up in another way.
        if self.is_students(class) || !self.symbols[class].binary_name.starts_with("java.") {
            self.declare_stream_methods(name);
            return false;
        }
        self.declarations.stream_methods.waiting.push((class, method.clone()));
        true
    }

    /// Those of this name, in every class.
    pub(in crate::check) fn declare_stream_methods(&mut self, name: &Name) {
        let methods = &mut self.declarations.stream_methods;
        if !NAMES.contains(&&**name) || methods.named.contains(name) {
            return;
        }
        methods.named.push(name.clone());
        let due = methods.waiting.extract_if(.., |(_, method)| method.name.name == *name);
        for (class, method) in due.collect::<Vec<_>>() {
            let scope = self.declarations.classes[&class].scope.clone();
            self.declare_method(class, &method, &scope);
        }
    }

    /// For what must see every method, such as the search for a misspelt one.
    pub(in crate::check) fn declare_all_stream_methods(&mut self) {
        for name in NAMES {
            self.declare_stream_methods(&name.into());
        }
    }
}
