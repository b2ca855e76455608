//! Gives each class a symbol, before anything inside it is read.

use std::rc::Rc;

use super::modifiers::access;
use super::{ClassOrigin, Progress};
use crate::check::scope::{Entry, File, Scope};
use crate::check::symbols::{Access, Class, ClassKind, Symbols, qualified};
use crate::check::types::{ClassId, Type};
use crate::check::{Checker, library};
use crate::diagnostic::{self, DiagnosticCode};
use crate::source::{FileId, SourceFile};
use crate::syntax::parse;
use crate::syntax::tree::{self, ClassForm, Ident, Member, Modifier, Name, Unit};

#[derive(Clone, Copy)]
pub(super) enum Placement {
    TopLevel,
    Member(ClassId),
    /// In a body of this class.
    Local(ClassId),
}

pub(in crate::check) fn dotted(path: &[Ident]) -> String {
    path.iter().map(|part| &*part.name).collect::<Vec<_>>().join(".")
}

impl Checker {
    pub(in crate::check) fn declare_student_files(&mut self, units: Vec<Unit>) {
        let mut scopes = Vec::new();
        for (file, unit) in self.sources.student_files().zip(units) {
            if let Some(first) = unit.package.first().filter(|first| &*first.name == "java") {
                let message =
                    "Java keeps the packages under `java` for itself. Choose another name.";
                let _ = self.refuse::<()>(first.span, message);
                continue;
            }
            let scope = self.declare_file(file, &unit);
            self.declarations.student_packages.insert(scope.file.package.clone());
            scopes.push(scope);
        }
        if scopes.iter().all(|scope| self.count_imports(scope).is_ok()) {
            self.note_unknown_publishers(&scopes);
            self.read_waiting_headers();
            for scope in &scopes {
                self.check_imports(scope);
            }
            // A bad import is the cause of what follows it.
            diagnostic::sort(&mut self.diagnostics);
        }
    }

    /// A top-level class of the library, such as `java.lang.String`, with its members declared.
    pub(crate) fn library_class(&mut self, name: &str) -> ClassId {
        let class = self.library_type(name).class().unwrap_or(Symbols::OBJECT);
        self.declare_members(class);
        class
    }

    pub(in crate::check) fn library_type(&mut self, name: &str) -> Type {
        let class = self.top_level_class(name);
        Type::plain(class.unwrap_or_else(|| panic!("the library has {name}")))
    }

    /// The student's class of this qualified name, or else the library's, which is loaded.
    pub(super) fn top_level_class(&mut self, name: &str) -> Option<ClassId> {
        if !self.declarations.top_level.contains_key(name) {
            let library::Parsed { id, file, unit } = library::parse(name)?;
            self.sources.add_as(id, file);
            let unit = unit.map_err(|errors| self.diagnostics.extend(errors)).ok()?;
            self.declare_file(id, &unit);
            self.read_waiting_headers();
        }
        self.declarations.top_level.get(name).copied()
    }

    pub(super) fn parse_our_own(&mut self, source: SourceFile) -> Option<Unit> {
        let file = self.sources.add(source);
        let unit = parse(file, self.sources.file(file));
        unit.map_err(|errors| self.diagnostics.extend(errors)).ok()
    }

    fn declare_file(&mut self, id: FileId, unit: &Unit) -> Scope {
        let package = dotted(&unit.package).into();
        let scope = Scope::of_file(File {
            id,
            package,
            package_semicolon: unit.package_semicolon,
            imports: unit.imports.clone(),
        });
        for tree in &unit.classes {
            let name: Name = qualified(&scope.file.package, &tree.name.name).into();
            if self.declarations.top_level.contains_key(&name) {
                let message = format!("duplicate class: there is another class called `{name}`.");
                self.report(DiagnosticCode::DuplicateDeclaration, tree.name.span, message);
                continue;
            }
            let class = self.declare_class(tree, Placement::TopLevel, &scope);
            self.declarations.top_level.insert(name, class);
            let own = &tree.name.name;
            let file = self.sources.file(id);
            if tree.modifiers.has(Modifier::Public) && **own != *file.stem() {
                let message = format!(
                    "class {own} is public, should be declared in a file named {own}.java: this \
                     file is `{}`. Rename one to match the other.",
                    file.base_name()
                );
                self.report(DiagnosticCode::WrongFileName, tree.name.span, message);
            }
        }
        scope
    }

    /// Declares a named class that stands in a body, with its supertypes.
    pub(in crate::check) fn declare_local_class(
        &mut self,
        tree: &Rc<tree::Class>,
        enclosing: ClassId,
        scope: &Scope,
    ) -> ClassId {
        // It can name itself, so it is in scope from its own header on.
        let next = ClassId(self.symbols.classes.len() as u32);
        let scope = scope.with(Entry::LocalClass(next));
        let class = self.declare_class(tree, Placement::Local(enclosing), &scope);
        self.read_waiting_headers();
        class
    }

    pub(in crate::check) fn declare_anonymous_class(
        &mut self,
        tree: &Rc<tree::Class>,
        supertype: Type,
        enclosing: ClassId,
        scope: &Scope,
    ) -> ClassId {
        let class = self.declare_class(tree, Placement::Local(enclosing), scope);
        if supertype.class().is_some_and(|supertype| self.symbols[supertype].is_interface()) {
            self.symbols[class].interfaces.push(supertype);
            self.symbols[class].superclass = Some(Type::plain(Symbols::OBJECT));
        } else {
            self.symbols[class].superclass = Some(supertype);
        }
        self.advance(class, Progress::HasHeader);
        self.read_waiting_headers();
        class
    }

    fn declare_class(
        &mut self,
        tree: &Rc<tree::Class>,
        placement: Placement,
        scope: &Scope,
    ) -> ClassId {
        let symbol = self.class_symbol(tree, placement, scope);
        let is_static = match placement {
            Placement::TopLevel => false,
            Placement::Member(_) => !symbol.has_outer,
            Placement::Local(_) => tree.form != ClassForm::Class,
        };
        let class = self.symbols.add_class(symbol);
        let variables = self.declare_type_parameters(&tree.type_parameters);
        self.symbols[class].type_parameters.extend(&variables);
        let header_scope = scope.static_if(is_static).with(Entry::TypeVariables(variables.into()));
        let scope = header_scope.with(Entry::Class(class));
        let progress = Progress::Named;
        let origin =
            ClassOrigin { tree: tree.clone(), header_scope, scope: scope.clone(), progress };
        self.declarations.classes.insert(class, origin);
        self.declarations.headless.push(class);
        self.check_class_modifiers(tree, placement);

        for member in &tree.members {
            let Member::Class(member) = member else { continue };
            let Ident { name, span } = &member.name;
            let is_taken = self.declarations.classes_by_name.contains_key(&(class, name.clone()))
                || self.symbols.outwards(class).any(|outer| self.symbols[outer].name == *name);
            if is_taken && tree.form != ClassForm::Implicit {
                self.report(
                    DiagnosticCode::DuplicateDeclaration,
                    *span,
                    format!("class {name} is already defined: choose another name."),
                );
                continue;
            }
            let nested = self.declare_class(member, Placement::Member(class), &scope);
            self.symbols[class].classes.push(nested);
            self.declarations.classes_by_name.insert((class, name.clone()), nested);
        }
        class
    }

    fn class_symbol(&mut self, tree: &tree::Class, placement: Placement, scope: &Scope) -> Class {
        let kind = match tree.form {
            ClassForm::Class | ClassForm::Implicit => ClassKind::Class,
            ClassForm::Interface | ClassForm::Annotation => ClassKind::Interface,
            ClassForm::Enum => ClassKind::Enum,
            ClassForm::Record => ClassKind::Record,
        };
        let name = &tree.name.name;
        let has = |modifier| tree.modifiers.has(modifier);
        let mut class = Class::new(name.clone(), scope.file.package.clone(), tree.name.span, kind);
        class.access = access(&tree.modifiers);
        class.is_abstract = has(Modifier::Abstract) || kind == ClassKind::Interface;
        class.is_final = match kind {
            // A constant with a body is an object of a subclass.
            ClassKind::Enum => tree.constants.iter().all(|constant| constant.body.is_none()),
            ClassKind::Record => true,
            _ => has(Modifier::Final),
        };
        class.is_sealed = has(Modifier::Sealed);
        let can_be_inner = kind == ClassKind::Class && !has(Modifier::Static);
        match placement {
            Placement::TopLevel => {}
            Placement::Member(enclosing) => {
                let outer = &self.symbols[enclosing];
                class.binary_name = format!("{}${name}", outer.binary_name).into();
                class.enclosing = Some(enclosing);
                class.is_local = outer.is_local;
                class.has_outer = can_be_inner && !outer.is_interface();
                if outer.is_interface() {
                    class.access = Access::Public;
                }
                if class.has_outer {
                    class.type_parameters = outer.type_parameters.clone();
                    class.outer_type_parameters = outer.type_parameters.len();
                }
            }
            Placement::Local(enclosing) => {
                class.binary_name = self.local_binary_name(name, scope);
                class.enclosing = Some(enclosing);
                class.is_local = true;
                class.has_outer = can_be_inner && scope.has_this();
            }
        }
        class
    }

    pub(in crate::check) fn local_binary_name(&mut self, name: &Name, scope: &Scope) -> Name {
        let (owner, _) = scope.classes().next().unwrap_or((Symbols::OBJECT, true));
        let count = self.declarations.local_counts.entry((owner, name.clone())).or_default();
        *count += 1;
        format!("{}${count}{name}", self.symbols[owner].binary_name).into()
    }

    /// Moves a class on to a later stage, and says whether it had yet to reach it.
    pub(super) fn advance(&mut self, class: ClassId, progress: Progress) -> bool {
        match self.declarations.classes.get_mut(&class) {
            Some(origin) if origin.progress < progress => {
                origin.progress = progress;
                true
            }
            _ => false,
        }
    }
}
