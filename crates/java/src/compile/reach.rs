//! Finds the functions that a program can reach, and compiles each in turn.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Compiler;
use super::accessors::Accessor;
use crate::check::symbols::MethodId;
use crate::check::types::ClassId;
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::code::FunctionIndex;

/// What a function is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Job {
    Method(MethodId),
    /// Casts the arguments of a method that takes narrower types than one that it overrides.
    Bridge(MethodId),
    Accessor(Accessor),
    /// Initialises a class, after its ancestors.
    Initialize(ClassId),
    /// Calls a method from outside, and reports what it throws.
    Entry(MethodId),
    /// The same for a `main`, which may need an object from this constructor.
    Launch {
        class: ClassId,
        main: MethodId,
        constructor: Option<MethodId>,
    },
}

/// A method that is called virtually.
pub(super) struct Selector {
    pub(super) method: MethodId,
    pub(super) targets: Vec<(ClassIndex, FunctionIndex)>,
}

#[derive(Default)]
pub(super) struct ReachableCode {
    /// One for each function, compiled or still to be.
    pub(super) jobs: Vec<Job>,
    functions: FxHashMap<Job, FunctionIndex>,
    pub(super) selectors: Vec<Selector>,
    selector_indexes: FxHashMap<MethodId, u32>,
    instantiated: FxHashSet<ClassId>,
    /// For each class, the selectors that it declares, and its subclasses that have objects.
    declared: FxHashMap<ClassId, Vec<u32>>,
    descendants: FxHashMap<ClassId, Vec<ClassId>>,
}

impl Compiler<'_> {
    pub(super) fn compile_reachable(&mut self) {
        while let Some(&job) = self.reach.jobs.get(self.code.functions.len()) {
            let function = self.compile_function(job);
            self.code.functions.push(function);
        }
    }

    pub(super) fn function(&mut self, job: Job) -> FunctionIndex {
        *self.reach.functions.entry(job).or_insert_with(|| {
            self.reach.jobs.push(job);
            FunctionIndex(self.reach.jobs.len() as u32 - 1)
        })
    }

    /// Notes that some code makes objects of this class.
    pub(super) fn instantiate(&mut self, class: ClassId) -> ClassIndex {
        let index = self.index_of_class(class);
        if self.reach.instantiated.insert(class) {
            self.describe_objects(class, index);
            for ancestor in self.symbols().ancestors(class) {
                self.reach.descendants.entry(ancestor).or_default().push(class);
                for selector in self.reach.declared.get(&ancestor).cloned().unwrap_or_default() {
                    self.add_target(selector, class);
                }
            }
        }
        index
    }

    /// Notes that some code calls this method virtually.
    pub(super) fn selector(&mut self, method: MethodId) -> u32 {
        if let Some(&selector) = self.reach.selector_indexes.get(&method) {
            return selector;
        }
        let selector = self.reach.selectors.len() as u32;
        let owner = self.symbols()[method].class;
        self.reach.selectors.push(Selector { method, targets: Vec::new() });
        self.reach.selector_indexes.insert(method, selector);
        self.reach.declared.entry(owner).or_default().push(selector);
        for class in self.reach.descendants.get(&owner).cloned().unwrap_or_default() {
            self.add_target(selector, class);
        }
        selector
    }

    fn add_target(&mut self, selector: u32, class: ClassId) {
        let called = self.reach.selectors[selector as usize].method;
        let Some(method) = self.checker.implementation(class, called) else { return };
        let symbols = self.symbols();
        let mut pairs = symbols[called].parameters.iter().zip(&symbols[method].parameters);
        let is_alike = pairs.all(|(wide, narrow)| symbols.erasure(wide) == symbols.erasure(narrow));
        let job = if is_alike { Job::Method(method) } else { Job::Bridge(method) };
        let target = (self.index_of_class(class), self.function(job));
        self.reach.selectors[selector as usize].targets.push(target);
    }

    /// A method of the library that the compiler calls for itself. It has no overloads.
    pub(super) fn library_method(&mut self, class: &str, name: &str) -> MethodId {
        let class = self.checker.library_class(class);
        let symbols = self.symbols();
        let mut methods = symbols[class].methods.iter().copied();
        methods.find(|&method| &*symbols[method].name == name).expect("the library declares it")
    }
}
