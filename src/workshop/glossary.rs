//! What the editor says of a name.

use std::sync::LazyLock;

use java_protocol::assistance::{Symbol, SymbolKind};
use project::code::simple_name;

struct Gloss {
    classes: &'static str,
    name: &'static str,
    /// The number of parameters or the type of the first, unless any overload will do.
    overload: Option<&'static str>,
    line: &'static str,
}

static GLOSSES: LazyLock<Vec<Gloss>> = LazyLock::new(|| {
    let mut classes = "";
    let gloss = |line: &'static str| {
        if line.starts_with('[') {
            classes = line.trim_matches(['[', ']']);
        }
        let (key, line) = line.split_once(": ").filter(|_| !line.starts_with('#'))?;
        let (name, overload) =
            key.split_once('/').map_or((key, None), |(name, rest)| (name, Some(rest)));
        Some(Gloss { classes, name, overload, line })
    };
    include_str!("glossary.txt").lines().filter_map(gloss).collect()
});

impl Gloss {
    fn fits(&self, symbol: &Symbol) -> bool {
        let is_overload = |overload: &str| {
            let first_type = symbol.parameters.first().and_then(|first| first.split(' ').next());
            overload.parse() == Ok(symbol.parameters.len()) || first_type == Some(overload)
        };
        self.name == symbol.name
            && symbol.owner.starts_with("java.")
            && self.classes.split(' ').any(|class| class == simple_name(&symbol.owner))
            && self.overload.is_none_or(is_overload)
    }
}

/// What one of the library's commonest members does.
pub(crate) fn gloss(symbol: &Symbol) -> Option<&'static str> {
    GLOSSES.iter().find(|gloss| gloss.fits(symbol)).map(|gloss| gloss.line)
}

/// As its declaration would begin: `char charAt(int index)`.
pub(crate) fn signature(symbol: &Symbol) -> String {
    let Symbol { name, ty, parameters, .. } = symbol;
    match symbol.kind {
        SymbolKind::Method => format!("{ty} {name}({})", parameters.join(", ")),
        _ => format!("{ty} {name}").trim().to_owned(),
    }
}

/// What follows its name in a list: `(int index): char`.
pub(crate) fn detail(symbol: &Symbol) -> String {
    match symbol.kind {
        SymbolKind::Method => format!("({}): {}", symbol.parameters.join(", "), symbol.ty),
        SymbolKind::Variable | SymbolKind::Field => format!(": {}", symbol.ty),
        SymbolKind::Class if symbol.import.is_some() => format!(" imports {}", symbol.owner),
        SymbolKind::Class | SymbolKind::Package => String::new(),
    }
}

/// What kind of thing it is, and where it belongs.
pub(crate) fn provenance(symbol: &Symbol) -> String {
    let class = simple_name(&symbol.owner);
    match symbol.kind {
        SymbolKind::Variable => "A local variable".into(),
        SymbolKind::Field if class.is_empty() => "How many elements the array has".into(),
        SymbolKind::Field => format!("A field of {class}"),
        SymbolKind::Method => format!("A method of {class}"),
        SymbolKind::Class | SymbolKind::Package if symbol.owner.is_empty() => String::new(),
        SymbolKind::Class | SymbolKind::Package => format!("In {}", symbol.owner),
    }
}

/// The higher comes first, among those that match what is typed.
pub(crate) fn rank(symbol: &Symbol) -> i32 {
    let is_librarys = symbol.owner.starts_with("java.");
    match symbol.kind {
        SymbolKind::Variable => 4,
        SymbolKind::Class if symbol.import.is_some() => -2,
        SymbolKind::Class if ["String", "System", "Math"].contains(&&*symbol.name) => 1,
        SymbolKind::Class | SymbolKind::Package if is_librarys => -1,
        _ if symbol.owner == "java.lang.Object" => -1,
        _ if !is_librarys => 3,
        _ if gloss(symbol).is_some() => 2,
        _ => 0,
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use java::{FileId, SourceFile, Span};

    use super::*;

    /// The members that the engine offers for a class, on an object and on the class itself.
    fn members_of(class: &str) -> Vec<Symbol> {
        let offers = |before: String| {
            let text = format!("void f({class} it) {{ {before}.");
            let end = text.len() as u32;
            let file = SourceFile::new("Main.java", text + " }");
            java::completions(vec![file], Span { file: FileId(0), start: end, end })
        };
        let symbol = |offer: java::Description| Symbol {
            kind: SymbolKind::Method,
            name: offer.name,
            ty: offer.ty,
            parameters: offer.parameters,
            owner: offer.owner,
            declaration: None,
            import: None,
        };
        offers("it".into()).into_iter().chain(offers(class.into())).map(symbol).collect()
    }

    #[test]
    fn every_line_is_shown_for_a_member_of_the_library() {
        let mut classes: Vec<_> = GLOSSES.iter().flat_map(|own| own.classes.split(' ')).collect();
        classes.sort_unstable();
        classes.dedup();
        let members: Vec<_> = classes.into_iter().flat_map(members_of).collect();
        let shown: Vec<_> = members.iter().filter_map(gloss).collect();
        let unused = GLOSSES.iter().filter(|own| !shown.contains(&own.line));
        assert_eq!(unused.map(|own| (own.classes, own.name)).collect::<Vec<_>>(), []);
    }

    #[test]
    fn overloads_have_lines_of_their_own() {
        let list = members_of("ArrayList");
        let removals = list.iter().filter(|member| member.name == "remove");
        for removal in removals {
            let is_by_index = removal.parameters[0].starts_with("int ");
            assert_eq!(gloss(removal).unwrap().contains("at an index"), is_by_index);
        }
    }
}
