//! Programs of random class hierarchies, which print the order of their calls and initialisers.

use super::hierarchy::{Declared, Hierarchy, Kind, METHODS, Type};
use super::library_classes;
use crate::dice::Dice;

const FRAME: &str = include_str!("classes.txt");
/// The places in the hierarchy of the two types that the frame declares.
const BASE: usize = 0;
const ROOT: usize = 1;
const INTERFACES: usize = 3;
const CLASSES: usize = 5;
const CONSTANTS: [&str; 3] = ["A", "B", "C"];
const STATEMENTS: usize = 14;
const LIBRARY_SUBCLASSES: usize = 2;

/// The class name and the text of a seed's program.
pub(crate) fn program(seed: u64) -> (String, String) {
    let mut author = Author::new(seed);
    let mut types = String::new();
    for number in 0..INTERFACES {
        types += &author.interface(&format!("Face{number}"));
    }
    for number in 0..CLASSES {
        types += &author.class(&format!("Class{number}"));
    }
    types += &author.enumeration("Choice");
    types += &author.record("Pair");
    let mut statements = String::new();
    for _ in 0..STATEMENTS {
        statements += &format!("        {{ {} }}\n", author.statement());
    }
    for _ in 0..LIBRARY_SUBCLASSES {
        statements += &library_classes::block(&mut author.dice);
    }
    let name = format!("Family{seed}");
    let text = FRAME.replace("$types", &types).replace("$statements", &statements);
    let text = text.replace("$name", &name);
    (name, text)
}

struct Author {
    dice: Dice,
    hierarchy: Hierarchy,
    /// Tells apart the marks of classes that have no name.
    bodies: usize,
}

impl Author {
    fn new(seed: u64) -> Self {
        let methods = [Declared::Concrete; METHODS];
        let base = Type { methods, ..Type::new("Base", Kind::Interface, None) };
        let root = Type { interfaces: vec![BASE], ..Type::new("Root", Kind::Class, None) };
        Self { dice: Dice::new(seed), hierarchy: Hierarchy { types: vec![base, root] }, bodies: 0 }
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.dice.below(count) == 0
    }

    /// The members that the dice keep, a line each.
    fn some_of(&mut self, members: &[String]) -> String {
        let mut text = String::new();
        for member in members {
            if self.one_in(2) {
                text += &format!("        {member}\n");
            }
        }
        text
    }

    fn any(&mut self, kinds: &[Kind]) -> usize {
        *self.dice.pick(&self.hierarchy.of_kinds(kinds))
    }

    fn any_name(&mut self, kinds: &[Kind]) -> String {
        let at = self.any(kinds);
        self.name(at)
    }

    fn name(&self, at: usize) -> String {
        self.hierarchy.types[at].name.clone()
    }

    /// Gives a type one or two interfaces, and lists them.
    fn add_interfaces(&mut self, ty: &mut Type) -> String {
        ty.interfaces = vec![self.any(&[Kind::Interface]), self.any(&[Kind::Interface])];
        ty.interfaces.dedup();
        ty.interfaces.iter().map(|&at| self.name(at)).collect::<Vec<_>>().join(", ")
    }

    /// Declares the methods that a type must have, and some that it may. `values` are whole
    /// numbers that their bodies can see.
    fn methods(&mut self, ty: &mut Type, may_be_abstract: bool, values: &[String]) -> String {
        let mut text = String::new();
        for method in 0..METHODS {
            let owners = self.hierarchy.inherited(ty, method);
            let is_needed = match self.hierarchy.types[owners[0]].methods[method] {
                Declared::Final => continue,
                _ if owners.len() > 1 => true,
                inherited => inherited == Declared::Abstract && !may_be_abstract,
            };
            if !is_needed && self.one_in(2) {
                continue;
            }
            if may_be_abstract && self.one_in(4) {
                ty.methods[method] = Declared::Abstract;
                text += &format!("        public abstract int m{method}(int x);\n");
                continue;
            }
            let (declared, modifier) = match ty.kind {
                Kind::Interface => (Declared::Concrete, "default"),
                _ if self.one_in(8) => (Declared::Final, "public final"),
                _ => (Declared::Concrete, "public"),
            };
            let result = self.result(ty, method, values);
            ty.methods[method] = declared;
            text += &format!(
                "        {modifier} int m{method}(int x) {{ return mark(\"{}.m{method}\", {result}); }}\n",
                ty.name
            );
        }
        text
    }

    fn result(&mut self, ty: &Type, method: usize, values: &[String]) -> String {
        let mut terms = vec![format!("x * {}", self.dice.below(9))];
        terms.extend_from_slice(values);
        for receiver in self.hierarchy.supers(ty, method) {
            terms.push(format!("{receiver}.m{method}(x + 1)"));
        }
        let mut result = format!("{} + {}", self.dice.pick(&terms), self.dice.pick(&terms));
        if method > 0 && self.one_in(2) {
            let receiver = self.dice.pick(&["this.", "", "((Base) this)."]);
            result += &format!(" + {receiver}m{}(x)", self.dice.below(method));
        }
        result
    }

    /// Reading it starts the initialisation of a class, which may be under way or come later.
    fn static_value(&mut self) -> String {
        match self.dice.below(4) {
            0 => format!("Face{0}.Face{0}Value", self.dice.below(INTERFACES)),
            1 => format!("Class{}.CONSTANT", self.dice.below(CLASSES)),
            _ => format!("Class{}.shared", self.dice.below(CLASSES)),
        }
    }

    fn interface(&mut self, name: &str) -> String {
        let mut ty = Type::new(name, Kind::Interface, None);
        let interfaces = self.add_interfaces(&mut ty);
        let methods = self.methods(&mut ty, true, &[format!("{name}Value")]);
        self.hierarchy.types.push(ty);
        let value = self.dice.below(100);
        format!(
            "    interface {name} extends {interfaces} {{
        int {name}Value = mark(\"{name}.value\", {value});\n{methods}    }}\n\n"
        )
    }

    fn class(&mut self, name: &str) -> String {
        let is_abstract = self.one_in(3);
        let kind = if is_abstract { Kind::AbstractClass } else { Kind::Class };
        let superclass = self.any(&[Kind::Class, Kind::AbstractClass]);
        let mut ty = Type::new(name, kind, Some(superclass));
        let interfaces = self.add_interfaces(&mut ty);
        let values = ["field", "super.field", "((Root) this).field", "shared"].map(str::to_owned);
        let mut members = self.methods(&mut ty, is_abstract, &values);
        self.hierarchy.types.push(ty);

        let other = self.any_name(&[Kind::Class, Kind::AbstractClass]);
        let first_static = self.static_value();
        let second_static = self.static_value();
        let method = self.dice.below(METHODS);
        members += &self.some_of(&[
            format!("static int shared = mark(\"{name}.shared\", {first_static} + 1);"),
            format!("static {{ mark(\"{name}.static\", {second_static}); }}"),
            format!("int field = mark(\"{name}.field\", m0(5));"),
            format!("{{ mark(\"{name}.block\", this.field++); }}"),
            format!("static String who() {{ return \"{name}\"; }}"),
            format!("private int secret() {{ return {method}; }} int reveal() {{ return secret() + super.reveal(); }}"),
            format!("{name} self() {{ mark(\"{name}.self\", 0); return this; }}"),
            format!("String take({other} other) {{ return \"{name}.take({other})\"; }}"),
            format!("String take(Object other) {{ return \"{name}.take(Object)\"; }}"),
            format!("public int accept(String value) {{ return mark(\"{name}.accept\", super.accept(value)); }}"),
            format!("public String toString() {{ return \"{name}<\" + super.toString(); }}"),
        ]);
        let inner = self.inner_class(name);
        format!(
            "    static {}class {name} extends {} implements {interfaces} {{
        static final int CONSTANT = 6;
        {name}(int x) {{ this(mark(\"{name}(int)\", x), true); }}
        {name}(int x, boolean z) {{ super(x + 1); mark(\"{name}()\", m{method}(x)); }}
{members}{inner}    }}\n\n",
            if is_abstract { "abstract " } else { "" },
            self.name(superclass),
        )
    }

    /// It may extend the class around it, so that each name could mean either object.
    fn inner_class(&mut self, outer: &str) -> String {
        let name = format!("{outer}Inner");
        let superclass = self.any(&[Kind::Class, Kind::AbstractClass]);
        let mut ty = Type::new(&name, Kind::Class, Some(superclass));
        let values = [
            "field".to_owned(),
            format!("{outer}.this.field"),
            format!("{outer}.super.field"),
            format!("{outer}.this.m0(x)"),
            format!("{outer}.super.reveal()"),
        ];
        let methods = self.methods(&mut ty, false, &values);
        format!(
            "        class {name} extends {} {{ {name}() {{ super(2); }}\n{methods}        }}
        Root inner() {{ return new {name}(); }}\n",
            self.name(superclass)
        )
    }

    fn enumeration(&mut self, name: &str) -> String {
        let mut ty = Type::new(name, Kind::Enum, None);
        let interfaces = self.add_interfaces(&mut ty);
        let all_have_bodies = self.one_in(2);
        let values = ["weight", "ordinal()"].map(str::to_owned);
        let methods = self.methods(&mut ty, all_have_bodies, &values);
        self.hierarchy.types.push(ty);
        let at = self.hierarchy.types.len() - 1;

        let mut constants = String::new();
        for constant in CONSTANTS {
            constants += &format!("        {constant}({})", self.static_value());
            if all_have_bodies || self.one_in(2) {
                let mut body = Type::new(constant, Kind::Class, Some(at));
                let mut members = self.methods(&mut body, false, &values);
                members += &self.some_of(&[
                    format!("int weight = mark(\"{constant}.weight\", 8);"),
                    "public String toString() { return super.toString() + weight; }".to_owned(),
                ]);
                constants += &format!(" {{\n{members}        }}");
            }
            constants += ",\n";
        }
        let method = self.dice.below(METHODS);
        format!(
            "    enum {name} implements {interfaces} {{\n{constants}        ;
        static {{ mark(\"{name}.static\", values().length); }}
        final int weight;
        {name}(int x) {{ mark(\"{name}()\", m{method}(x)); weight = x; }}\n{methods}    }}\n\n"
        )
    }

    fn record(&mut self, name: &str) -> String {
        let mut ty = Type::new(name, Kind::Record, None);
        let interfaces = self.add_interfaces(&mut ty);
        let methods = self.methods(&mut ty, false, &["left".to_owned(), "right()".to_owned()]);
        self.hierarchy.types.push(ty);
        format!(
            "    record {name}(int left, int right) implements {interfaces} {{
        public int right() {{ return mark(\"{name}.right\", right + 1); }}\n{methods}    }}\n"
        )
    }

    /// An expression that gives an object of this type.
    fn object(&mut self, at: usize) -> String {
        let name = self.name(at);
        let mut anonymous = Type::new(&format!("Body{}", self.bodies), Kind::Class, Some(at));
        anonymous.is_anonymous = true;
        let kind = self.hierarchy.types[at].kind;
        let arguments = match kind {
            Kind::Enum => return format!("{name}.{}", self.dice.pick(&CONSTANTS)),
            Kind::Record => return format!("new {name}(1, captured)"),
            Kind::Class if !self.one_in(3) => return format!("new {name}(3)"),
            Kind::Class | Kind::AbstractClass => "4",
            Kind::Interface => {
                anonymous.superclass = None;
                anonymous.interfaces = vec![at];
                ""
            }
        };
        self.bodies += 1;
        let values = ["captured", "own"].map(str::to_owned);
        let methods = self.methods(&mut anonymous, false, &values);
        format!("new {name}({arguments}) {{ int own = captured + 1;\n{methods}        }}")
    }

    fn statement(&mut self) -> String {
        match self.dice.below(8) {
            0 => format!("show({});", self.static_value()),
            1 => self.use_of_local_class(),
            2 | 3 => self.use_of_class(),
            4 => self.use_of_methods(&[Kind::Enum]),
            _ => self.use_of_methods(&[
                Kind::Interface,
                Kind::Class,
                Kind::AbstractClass,
                Kind::Enum,
                Kind::Record,
            ]),
        }
    }

    /// Calls the methods of an object through its own type or one of its ancestors.
    fn use_of_methods(&mut self, kinds: &[Kind]) -> String {
        let at = self.any(kinds);
        let mut views = self.hierarchy.ancestors(&self.hierarchy.types[at]);
        views.extend([at, at]);
        let view = *self.dice.pick(&views);
        let interface = self.any_name(&[Kind::Interface]);
        let first = self.dice.below(METHODS);
        let second = self.dice.below(METHODS);
        let mut text = format!(
            "{0} it = {1};
        show(it.m{first}(1));
        IntUnaryOperator bound = it::m{second}; show(bound.applyAsInt(2));
        ToIntBiFunction<{0}, Integer> unbound = {0}::m{first}; show(unbound.applyAsInt(it, 3));
        show(it.getClass().getName() + ((Object) it instanceof {interface}));",
            self.name(view),
            self.object(at)
        );
        if self.hierarchy.types[view].kind == Kind::Enum {
            text += " show(it + it.name() + switch (it) { case A -> 1; case B, C -> 2; });";
        }
        text
    }

    /// Uses what is chosen by the declared type beside what is chosen by the object.
    fn use_of_class(&mut self) -> String {
        let at = self.any(&[Kind::Class, Kind::AbstractClass]);
        let mut views = self.hierarchy.ancestors(&self.hierarchy.types[at]);
        views.retain(|&view| self.hierarchy.types[view].kind != Kind::Interface);
        views.push(at);
        let view = *self.dice.pick(&views);
        let mut text = format!(
            "{} it = {};
        show(it + \" \" + it.field + \" \" + it.shared + it.who() + it.reveal() + it.self().field);
        Sink<String> sink = it; show(sink.accept(\"abc\") + it.take(sink) + it.take((Object) it));",
            self.name(view),
            self.object(at)
        );
        if view != ROOT {
            text += &format!(" show(it.inner().m{}(4));", self.dice.below(METHODS));
        }
        text + " show(it.take(it));"
    }

    fn use_of_local_class(&mut self) -> String {
        let superclass = self.any(&[Kind::Class, Kind::AbstractClass]);
        let mut ty = Type::new("Local", Kind::Class, Some(superclass));
        let interfaces = self.add_interfaces(&mut ty);
        let methods = self.methods(&mut ty, false, &["captured".to_owned(), "field".to_owned()]);
        format!(
            "class Local extends {} implements {interfaces} {{ Local() {{ super(captured); }}
{methods}        }}
        Supplier<Local> maker = Local::new; show(maker.get().m{}(5));",
            self.name(superclass),
            self.dice.below(METHODS)
        )
    }
}
