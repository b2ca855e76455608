//! How the stepper shows the objects of each class.

use std::rc::Rc;

use super::Compiler;
use super::layout::Slot;
use super::reach::Job;
use crate::check::symbols::{ClassKind, FieldId};
use crate::check::types::{ClassId, Type};
use crate::instruction_set::classes::{Appearance, ClassIndex, Variable};

/// The fields of the library that the stepper shows.
const SHOWN_FIELDS: [(&str, &str); 12] = [
    ("java.lang.Enum", "name"),
    ("java.lang.Throwable", "message"),
    ("java.util.BaseEntry", "key"),
    ("java.util.BaseEntry", "value"),
    ("java.util.Optional", "value"),
    ("java.util.OptionalDouble", "value"),
    ("java.util.OptionalInt", "value"),
    ("java.util.OptionalLong", "value"),
    ("java.util.concurrent.atomic.AtomicBoolean", "value"),
    ("java.util.concurrent.atomic.AtomicInteger", "value"),
    ("java.util.concurrent.atomic.AtomicLong", "value"),
    ("java.util.concurrent.atomic.AtomicReference", "value"),
];

/// The library's classes whose objects are best shown by their `toString`.
const WRITTEN: &[&str] = &[
    "java.io.File",
    "java.math.BigDecimal",
    "java.math.BigInteger",
    "java.time.Duration",
    "java.time.Instant",
    "java.time.LocalDate",
    "java.time.LocalDateTime",
    "java.time.LocalTime",
    "java.time.OffsetDateTime",
    "java.time.Period",
    "java.time.Year",
    "java.time.YearMonth",
    "java.time.ZoneOffset",
    "java.time.ZonedDateTime",
    "java.util.BitSet",
    "java.util.StringJoiner",
    "java.util.UUID",
    "java.util.regex.Pattern",
];

/// What a student calls a class that is private to the library. The first that it is counts.
const FAMILIAR_NAMES: [(&str, &str); 11] = [
    ("java.util.Map$Entry", "Map.Entry"),
    ("java.util.Iterator", "Iterator"),
    ("java.util.List", "List"),
    ("java.util.Set", "Set"),
    ("java.util.Map", "Map"),
    ("java.util.Collection", "Collection"),
    ("java.util.Comparator", "Comparator"),
    ("java.util.stream.Stream", "Stream"),
    ("java.util.stream.IntStream", "IntStream"),
    ("java.util.stream.LongStream", "LongStream"),
    ("java.util.stream.DoubleStream", "DoubleStream"),
];

impl Compiler<'_> {
    /// Fills in what the machine must know of a class that has objects.
    pub(super) fn describe_objects(&mut self, class: ClassId, index: ClassIndex) {
        let layouts = self.layouts_of_lineage(class);
        let slots = layouts.iter().flat_map(|layout| &layout.slots);
        let fields = slots.map(|&slot| self.describe_slot(class, slot)).collect();
        let is_stand_in = self.code.class(index).is_stand_in;
        let appearance = self.appearance(class, is_stand_in);
        let known_as = self.familiar_name(class, is_stand_in);
        let class = &mut self.code.classes[index.0 as usize];
        class.fields = fields;
        class.appearance = appearance;
        class.known_as = known_as;
    }

    fn describe_slot(&self, class: ClassId, slot: Slot) -> Variable {
        let symbols = self.symbols();
        match slot {
            Slot::Field(field) => self.describe_field(class, field),
            Slot::Outer => {
                let is_shown = self.is_students(class) && symbols[class].kind == ClassKind::Lambda;
                Variable { name: "this".into(), is_shown, ..Variable::default() }
            }
            Slot::Captured(local) => {
                let variable = self.describe_local(local);
                Variable { is_shown: variable.is_shown && self.is_students(class), ..variable }
            }
        }
    }

    fn describe_field(&self, class: ClassId, field: FieldId) -> Variable {
        let symbols = self.symbols();
        let field = &symbols[field];
        let owner = &symbols[field.class];
        let is_students = self.is_students(field.class);
        let is_own_kind =
            |held: ClassId| self.is_students(held) && symbols.ancestors(class).contains(&held);
        let is_inherited = field.class != class && self.is_students(class);
        Variable {
            name: field.name.clone(),
            kind: field.ty.primitive(),
            span: field.span,
            is_shown: is_students || SHOWN_FIELDS.contains(&(&owner.binary_name, &field.name)),
            inherited_from: is_inherited.then(|| Rc::from(&*owner.name)),
            is_link: is_students && field.ty.class().is_some_and(is_own_kind),
        }
    }

    fn appearance(&self, class: ClassId, is_stand_in: bool) -> Appearance {
        let is_a = |name| self.symbols().is_a(&Type::plain(class), name);
        let name = &*self.symbols()[class].binary_name;
        if is_a("java.lang.Enum") {
            Appearance::EnumConstant
        } else if self.is_students(class) {
            Appearance::Fields
        } else if self.boxed_primitive(class).is_some() {
            Appearance::Boxed
        } else if is_a("java.lang.TextBuffer") {
            Appearance::TextBuffer
        } else if is_a("java.util.Collection") {
            Appearance::Collection
        } else if is_a("java.util.Map") {
            Appearance::Map
        } else if is_stand_in && name.starts_with("java.util.") && is_a("java.util.Iterator") {
            Appearance::Iterator
        } else if WRITTEN.contains(&name) {
            Appearance::Written
        } else {
            Appearance::Fields
        }
    }

    fn familiar_name(&self, class: ClassId, is_stand_in: bool) -> Option<&'static str> {
        let symbols = self.symbols();
        let is_a = |name| is_stand_in && symbols.is_a(&Type::plain(class), name);
        let name = FAMILIAR_NAMES.iter().find(|(ancestor, _)| is_a(ancestor)).map(|each| each.1);
        name.or((symbols[class].kind == ClassKind::Lambda).then_some("lambda"))
    }

    /// Compiles the Java that the stepper runs to see what the library's objects hold.
    pub(super) fn add_inspector(&mut self) {
        if self.code.classes.iter().any(|class| class.appearance.is_listed()) {
            let contents = self.library_method("java.internal.Inspector", "contents");
            self.code.entries.contents = Some(self.function(Job::Method(contents)));
        }
        for index in 0..self.code.classes.len() {
            let is_written = self.code.classes[index].appearance == Appearance::Written;
            let Some(class) = self.types[index].class().filter(|_| is_written) else { continue };
            let symbols = self.symbols();
            let to_string = symbols[class].methods.iter().copied().find(|&method| {
                &*symbols[method].name == "toString" && symbols[method].parameters.is_empty()
            });
            let to_string = to_string.map(|method| self.function(Job::Method(method)));
            self.code.classes[index].to_string = to_string;
        }
    }
}
