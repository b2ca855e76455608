//! The library's sources, and the listing of what the JDK has and it lacks.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::other_libraries::library_of;
use crate::diagnostic::Diagnostic;
use crate::source::{FileId, LinedFile, SourceFile};
use crate::syntax::{self, tree::Unit};

/// A top-level class, as `build.rs` has packed it.
struct Packed {
    /// Qualified.
    name: &'static str,
    text: &'static str,
    is_public: bool,
}

#[derive(Clone)]
pub(super) struct Parsed {
    pub(super) id: FileId,
    pub(super) file: Rc<LinedFile>,
    pub(super) unit: Result<Rc<Unit>, Vec<Diagnostic>>,
}

/// In the order of their names.
static CLASSES: LazyLock<Vec<Packed>> = LazyLock::new(|| {
    let mut texts = include_str!(concat!(env!("OUT_DIR"), "/texts.txt"));
    let unpack = |line: &'static str| {
        let mut words = line.split(' ');
        let name = words.next()?;
        let text;
        (text, texts) = texts.split_at(words.next()?.parse().ok()?);
        Some(Packed { name, text, is_public: words.next()? == "true" })
    };
    include_str!(concat!(env!("OUT_DIR"), "/index.txt")).lines().filter_map(unpack).collect()
});

thread_local! {
    /// A tree never changes, so each class is parsed once for all programs.
    static PARSED: RefCell<FxHashMap<FileId, Parsed>> = RefCell::default();
}

/// From `package java.util` or `class java.lang.String` to the names that it lacks.
static ABSENT: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let of_the_jdk = listing(include_str!("../../library/absent.txt"));
    of_the_jdk.chain(listing(include_str!("../../library/absent-testing.txt"))).collect()
});

/// From a class to the methods that the JDK calls on itself at other times than we do.
static REROUTED: LazyLock<FxHashMap<&str, &str>> =
    LazyLock::new(|| listing(include_str!("../../library/rerouted.txt")).collect());

/// The library's own helpers, which a program cannot name.
pub(super) const INTERNAL_PACKAGE: &str = "java.internal";

/// Where a class that has not been imported is most likely to be.
pub(super) const USUAL_PACKAGES: [&str; 6] =
    ["java.util", "java.io", "java.text", "java.math", "java.util.function", "java.util.regex"];

fn listing(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| line.split_once(':'))
}

/// None if we have no class of this qualified name.
pub(super) fn place_of(name: &str) -> Option<usize> {
    CLASSES.binary_search_by_key(&name, |class| class.name).ok()
}

pub(super) fn parse(name: &str) -> Option<Parsed> {
    let place = place_of(name)?;
    let id = FileId::of_library(place as u32);
    let parse = || {
        let source =
            SourceFile::new(format!("{}.java", name.replace('.', "/")), CLASSES[place].text);
        let unit = syntax::parse(id, &source).map(Rc::new);
        Parsed { id, file: Rc::new(LinedFile::new(source)), unit }
    };
    Some(PARSED.with_borrow_mut(|all| all.entry(id).or_insert_with(parse).clone()))
}

/// The public classes that we have in a package.
pub(super) fn classes(package: &str) -> impl Iterator<Item = &'static str> + use<> {
    contents(package).filter(|(_, is_package)| !is_package).map(|(name, _)| name)
}

/// The same and the packages within it, which come many times. Each says whether it is a package.
pub(super) fn contents(package: &str) -> impl Iterator<Item = (&'static str, bool)> + use<> {
    let prefix = format!("{package}.");
    let public = CLASSES.iter().filter(|class| class.is_public);
    let rests = public.filter_map(move |class| class.name.strip_prefix(&prefix));
    let split =
        rests.map(|rest| rest.split_once('.').map_or((rest, false), |(inner, _)| (inner, true)));
    split.filter(|&(name, _)| name != "internal")
}

#[cfg(test)]
pub(super) fn all_classes() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|class| class.name)
}

fn absent(kind: &str, name: &str) -> impl Iterator<Item = &'static str> + use<> {
    ABSENT.get(format!("{kind} {name}").as_str()).copied().unwrap_or_default().split_whitespace()
}

pub(super) fn is_jdk_package(package: &str) -> bool {
    package != INTERNAL_PACKAGE
        && (absent("package", package).next().is_some() || classes(package).next().is_some())
}

/// Whether the JDK has this class, and we do not.
pub(super) fn lacks_class(package: &str, name: &str) -> bool {
    absent("package", package).any(|class| class == name)
}

/// Whether the package is the JDK's, and its classes are not listed.
pub(super) fn is_unlisted(package: &str) -> bool {
    lacks_class(package, "*")
}

/// Whether a class that we lack is of the JDK, or of a library that we can name.
pub(super) fn knows_of(class: &str) -> bool {
    let package = class.rsplit_once('.').map_or("", |(package, _)| package);
    is_jdk_package(package) || library_of(class).is_some()
}

/// Whether the JDK's class has this field or nested class, and ours does not.
pub(super) fn lacks_member(class: &str, name: &str) -> bool {
    absent("class", class).any(|member| member == name)
}

/// The same for a method, with any number of arguments if none is given.
pub(super) fn lacks_method(class: &str, name: &str, arguments: Option<usize>) -> bool {
    // Each release of AssertJ adds to the thousands that its classes of assertions have.
    if class == "org.assertj.core.api.AbstractAssert" {
        return true;
    }
    let takes =
        |arity: &str| arity == "*" || arguments.is_none() || arity.parse().ok() == arguments;
    let mut methods = absent("class", class).filter_map(|member| member.split_once('/'));
    methods.any(|(method, arity)| method == name && takes(arity))
}

/// Whether a subclass that overrides this method could tell our class from the JDK's.
pub(super) fn is_rerouted(class: &str, name: &str) -> bool {
    REROUTED.get(class).is_some_and(|names| names.split_whitespace().any(|listed| listed == name))
}

/// The sentence that refuses a class of the JDK's, or a member of one.
pub(super) fn refusal(class: &str, member: Option<&str>) -> String {
    if let Some(library) = library_of(class) {
        return format!("{library} is not supported here, and this program uses `{class}`.");
    }
    let within = |prefixes: &[&str]| prefixes.iter().any(|prefix| class.starts_with(prefix));
    let subject = if matches!(member, Some("parallel" | "parallelStream")) {
        Some("Parallel streams are")
    } else if within(&["java.awt.", "javax.swing.", "java.applet.", "javax.imageio."]) {
        Some("Graphics are")
    } else if within(&["java.lang.Thread", "java.util.concurrent."])
        || matches!(member, Some("wait" | "notify" | "notifyAll"))
    {
        Some("Threads are")
    } else if within(&["java.net.", "javax.net."]) {
        Some("Sockets and networks are")
    } else if within(&["java.lang.reflect.", "java.lang.invoke."]) || class == "java.lang.Class" {
        Some("Some of reflection is")
    } else {
        None
    };
    let class = class.replace('$', ".");
    let used = match member {
        None => format!("`{class}`"),
        Some("<init>") => format!("this constructor of `{class}`"),
        Some(member) => format!("`{class}.{member}`"),
    };
    match subject {
        Some(subject) => format!("{subject} not supported here, and this program uses {used}."),
        None => format!("This program uses {used}, which is valid Java but not supported here."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_editor_gets_the_compilers_tree_for_code_without_errors() {
        for class in CLASSES.iter().step_by(8) {
            let file = SourceFile::new(class.name, class.text);
            let strict = syntax::parse(FileId::default(), &file).unwrap();
            let lenient = syntax::parse_leniently(FileId::default(), &file);
            assert!(format!("{strict:?}") == format!("{lenient:?}"), "{}", class.name);
        }
    }
}
