//! From declarations to symbols, and the rules that declarations must keep.

mod class_rules;
mod classes;
mod generated;
mod headers;
mod imports;
mod members;
mod modifiers;
mod overriding;
mod stream_methods;
mod type_names;
mod written;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::scope::Scope;
use super::symbols::{FieldId, MethodId};
use super::types::{ClassId, Type};
use crate::source::{FileId, Span};
use crate::syntax::tree::{self, Name};
pub(super) use classes::dotted;

#[derive(Default)]
pub(super) struct Declarations {
    /// By qualified name.
    top_level: FxHashMap<Name, ClassId>,
    student_packages: FxHashSet<Name>,
    /// Those whose packages are imported, though neither the files nor the library have any.
    unknown_publishers: FxHashSet<String>,
    /// What a simple name was found to mean at the top level of a file.
    imported: FxHashMap<(FileId, Name), Option<ClassId>>,
    pub(super) classes: FxHashMap<ClassId, ClassOrigin>,
    pub(super) methods: FxHashMap<MethodId, MethodOrigin>,
    pub(super) field_trees: FxHashMap<FieldId, Rc<tree::Variable>>,
    pub(super) classes_by_name: FxHashMap<(ClassId, Name), ClassId>,
    pub(super) fields_by_name: FxHashMap<(ClassId, Name), FieldId>,
    pub(super) methods_by_name: FxHashMap<(ClassId, Name), Vec<MethodId>>,
    stream_methods: stream_methods::StreamMethods,
    /// How many local classes of each name a class has, which numbers them.
    local_counts: FxHashMap<(ClassId, Name), usize>,
    /// Classes whose supertypes are still to be read.
    headless: Vec<ClassId>,
    headers_under_way: usize,
    /// The methods of `Class` that nothing has named yet. Their signatures would have every program
    /// load the classes of reflection.
    deferred: Vec<(ClassId, Rc<tree::Method>)>,
    /// Types whose arguments can be held to their bounds only once every header has been read.
    unbounded: Vec<(Type, Span)>,
}

pub(super) struct ClassOrigin {
    pub(super) tree: Rc<tree::Class>,
    /// With its type parameters, but not its members.
    pub(super) header_scope: Scope,
    pub(super) scope: Scope,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Named,
    ReadingHeader,
    HasHeader,
    HasMembers,
}

/// Where a method's body comes from.
#[derive(Clone)]
pub(super) enum MethodOrigin {
    Written(Rc<tree::Method>, Scope),
    /// For a record, it sets the components.
    DefaultConstructor,
    /// An anonymous class's, which hands its arguments to this constructor of its superclass.
    ForwardingConstructor(MethodId),
    Accessor(FieldId),
    Initializer,
}
