//! What names mean at a place in the source.

use std::rc::Rc;

use super::symbols::LocalId;
use super::types::{ClassId, TypeVariableId};
use crate::source::{FileId, Span};
use crate::syntax::tree::{Import, Name};

#[derive(Debug, Default)]
pub(super) struct File {
    pub(super) id: FileId,
    pub(super) package: Name,
    /// A new import goes after it.
    pub(super) package_semicolon: Option<Span>,
    pub(super) imports: Vec<Import>,
}

#[derive(Clone, Debug)]
pub(super) enum Entry {
    /// The members of a class.
    Class(ClassId),
    /// Beyond this there is no `this`, and no variable or type variable can be used.
    Static,
    TypeVariables(Rc<[TypeVariableId]>),
    Local(LocalId),
    LocalClass(ClassId),
}

/// A chain from the innermost declaration out to the file. Scopes share their tails, so a class
/// or a lambda can keep the one in which it stands.
#[derive(Clone, Debug)]
pub(super) struct Scope {
    pub(super) file: Rc<File>,
    innermost: Option<Rc<Link>>,
    pub(super) depth: usize,
}

#[derive(Debug)]
struct Link {
    entry: Entry,
    outer: Option<Rc<Link>>,
}

impl Scope {
    pub(super) fn of_file(file: File) -> Self {
        Self { file: Rc::new(file), innermost: None, depth: 0 }
    }

    pub(super) fn with(&self, entry: Entry) -> Self {
        let link = Link { entry, outer: self.innermost.clone() };
        Self { file: self.file.clone(), innermost: Some(Rc::new(link)), depth: self.depth + 1 }
    }

    pub(super) fn static_if(&self, is_static: bool) -> Self {
        if is_static { self.with(Entry::Static) } else { self.clone() }
    }

    /// Each entry from the inside out, and whether a static context lies between here and it.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&Entry, bool)> {
        let links = std::iter::successors(self.innermost.as_deref(), |link| link.outer.as_deref());
        links.scan(false, |is_static, link| {
            *is_static |= matches!(link.entry, Entry::Static);
            Some((&link.entry, *is_static))
        })
    }

    /// The classes around this place, and whether each is seen from a static context.
    pub(super) fn classes(&self) -> impl Iterator<Item = (ClassId, bool)> {
        self.entries().filter_map(|(entry, is_static)| match entry {
            Entry::Class(class) => Some((*class, is_static)),
            _ => None,
        })
    }

    pub(super) fn has_this(&self) -> bool {
        self.classes().next().is_some_and(|(_, is_static)| !is_static)
    }
}

impl Default for Scope {
    fn default() -> Self {
        Self::of_file(File::default())
    }
}
