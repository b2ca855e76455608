//! Finds the methods that a run can start with, and compiles a way into each.

use super::Compiler;
use super::reach::Job;
use crate::check::symbols::{Access, ClassKind, MethodId, MethodKind};
use crate::check::types::{ClassId, Primitive, Type};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::entries::{Callable, Main, Method, Shape};
use crate::instruction_set::test_runner::TestRunner;

/// A program has tests for JUnit 5, or for JUnit 3 and 4, only if it names one of these.
const JUPITER_MARKS: [&str; 4] = [
    "org.junit.jupiter.api.Test",
    "org.junit.jupiter.api.RepeatedTest",
    "org.junit.jupiter.api.TestFactory",
    "org.junit.jupiter.params.ParameterizedTest",
];
const VINTAGE_MARKS: [&str; 2] = ["org.junit.Test", "junit.framework.TestCase"];

impl Compiler<'_> {
    pub(super) fn add_entries(&mut self) {
        for id in self.checker.student_classes() {
            let class = &self.symbols()[id];
            let methods = class.methods.clone();
            let fields = class.fields.clone();
            let is_callable = !class.is_local && !class.has_outer;
            for field in fields {
                if self.symbols()[field].is_static {
                    self.static_index(field);
                }
            }
            if is_callable {
                self.add_main(id);
                methods.into_iter().for_each(|method| self.add_callable(method));
            }
        }
        self.code.entries.mains.sort_by_key(|main| main.span);
    }

    pub(super) fn add_test_runner(&mut self) {
        let uses = |marks: &[&str]| marks.iter().any(|mark| self.checker.has_loaded(mark));
        let entry = match (uses(&JUPITER_MARKS), uses(&VINTAGE_MARKS)) {
            (true, true) => "runBoth",
            (true, false) => "runJupiter",
            (false, true) => "runVintage",
            (false, false) => return,
        };
        let entry = self.library_method("org.junit.engine.TestRunner", entry);
        let function = self.function(Job::Entry(entry));
        let abandoned = self.checker.library_class("java.internal.Abandoned");
        let abandoned = self.instantiate(abandoned);
        self.code.entries.test_runner = Some(TestRunner { function, abandoned });
    }

    /// Java prefers a `main` that takes the arguments, and then the nearest class's.
    fn add_main(&mut self, class: ClassId) {
        let symbols = self.symbols();
        let candidates = symbols.ancestors(class).into_iter().flat_map(|ancestor| {
            let is_inherited = ancestor == class || !symbols[ancestor].is_interface();
            let methods = symbols[ancestor].methods.iter().copied();
            methods.filter(move |&method| is_inherited || !symbols[method].is_static)
        });
        let mains = candidates.filter(|&method| self.is_main(method));
        let Some(main) = mains.min_by_key(|&main| symbols[main].parameters.is_empty()) else {
            return;
        };
        let constructor = symbols[class].methods.iter().copied().find(|&id| {
            let method = &symbols[id];
            self.makes_objects(id)
                && method.parameters.is_empty()
                && method.access > Access::Private
        });
        if symbols[main].is_static || constructor.is_some() {
            let constructor = constructor.filter(|_| !symbols[main].is_static);
            let name = symbols[class].binary_name.to_string();
            let span = symbols[class].span;
            let function = self.function(Job::Launch { class, main, constructor });
            self.code.entries.mains.push(Main { class: name, span, function });
        }
    }

    fn is_main(&self, method: MethodId) -> bool {
        let symbols = self.symbols();
        let method = &symbols[method];
        &*method.name == "main"
            && method.result == Type::Void
            && method.access > Access::Private
            && match &method.parameters[..] {
                [] => true,
                [Type::Array(element)] => symbols.is_a(element, "java.lang.String"),
                _ => false,
            }
    }

    pub(super) fn makes_objects(&self, method: MethodId) -> bool {
        let method = &self.symbols()[method];
        let class = &self.symbols()[method.class];
        method.kind == MethodKind::Constructor
            && !class.is_abstract
            && class.kind != ClassKind::Enum
    }

    fn add_callable(&mut self, id: MethodId) {
        let symbols = self.symbols();
        let method = &symbols[id];
        let is_constructor = self.makes_objects(id);
        // What the compiler wrote can be called too, but a record's `toString` and the like would
        // bring in much of the library for nothing.
        let is_written = method.kind == MethodKind::Ordinary && !method.span.is_implied();
        if !is_constructor && !is_written {
            return;
        }
        let takes_object = !method.is_static && !is_constructor;
        let description = Method {
            class: symbols[method.class].binary_name.to_string(),
            name: method.name.to_string(),
            parameters: method.parameters.iter().map(|ty| symbols.describe(ty)).collect(),
            result: symbols.describe(&method.result),
            takes_object,
            span: method.span,
        };
        let gives_value = is_constructor || method.result != Type::Void;
        let result = gives_value.then(|| method.result.primitive());
        let object = takes_object.then(|| Type::plain(method.class));
        let types: Vec<_> = object.into_iter().chain(method.parameters.clone()).collect();
        let parameters = types.iter().map(|ty| self.shape(ty)).collect();
        let function = self.function(Job::Entry(id));
        self.code.entries.methods.push(description);
        self.code.entries.callables.push(Callable { function, is_constructor, parameters, result });
    }

    fn shape(&mut self, ty: &Type) -> Shape {
        let class = self.class_index(ty);
        match ty {
            &Type::Primitive(primitive) => Shape::Primitive(primitive),
            Type::Array(element) => Shape::Array { class, element: Box::new(self.shape(element)) },
            Type::Extends(bound) => self.shape(bound),
            &Type::Class(id, _) if let Some(primitive) = self.boxed_primitive(id) => {
                self.boxed_shape(id, primitive).unwrap_or(Shape::Object(class))
            }
            Type::Class(id, arguments) if self.is_list(*id) => {
                let element = arguments.first().map(|element| self.shape(element));
                let element = Box::new(element.unwrap_or(Shape::Object(ClassIndex::OBJECT)));
                let from_array = self.library_method("java.internal.Inspector", "list");
                Shape::List { class, element, from_array: self.function(Job::Method(from_array)) }
            }
            _ => Shape::Object(class),
        }
    }

    pub(super) fn boxing_method(
        &mut self,
        class: ClassId,
        primitive: Primitive,
    ) -> Option<MethodId> {
        self.checker.declare_members(class);
        let symbols = self.symbols();
        symbols[class].methods.iter().copied().find(|&method| {
            let method = &symbols[method];
            &*method.name == "valueOf" && method.parameters == [Type::Primitive(primitive)]
        })
    }

    fn boxed_shape(&mut self, class: ClassId, primitive: Primitive) -> Option<Shape> {
        let value_of = self.boxing_method(class, primitive)?;
        let value_of = self.function(Job::Entry(value_of));
        Some(Shape::Boxed { class: self.index_of_class(class), primitive, value_of })
    }

    fn is_list(&self, class: ClassId) -> bool {
        matches!(
            &*self.symbols()[class].binary_name,
            "java.util.ArrayList"
                | "java.util.List"
                | "java.util.Collection"
                | "java.lang.Iterable"
        )
    }
}
