//! The library's sources, and the listing of what the JDK has and it lacks.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

use super::other_libraries::library_of;
use crate::source::SourceFile;

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/library");

/// The files by their paths. `Dir::get_file` would compare a path with every one in turn.
static FILES: LazyLock<FxHashMap<&str, &File>> = LazyLock::new(|| {
    let mut folders = vec![&SOURCES];
    let mut files = FxHashMap::default();
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| Some((file.path().to_str()?, file))));
    }
    files
});

/// From `package java.util` or `class java.lang.String` to the names that it lacks.
static ABSENT: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    listing("absent.txt").into_iter().chain(listing("absent-testing.txt")).collect()
});

/// From a class to the methods that the JDK calls on itself at other times than we do.
static REROUTED: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| listing("rerouted.txt"));

/// The library's own helpers, which a program cannot name.
pub(super) const INTERNAL_PACKAGE: &str = "java.internal";

/// Where a class that has not been imported is most likely to be.
pub(super) const USUAL_PACKAGES: [&str; 6] =
    ["java.util", "java.io", "java.text", "java.math", "java.util.function", "java.util.regex"];

fn listing(path: &str) -> FxHashMap<&'static str, &'static str> {
    let text = FILES.get(path).and_then(|file| file.contents_utf8());
    text.unwrap_or_default().lines().filter_map(|line| line.split_once(':')).collect()
}

pub(super) fn source(qualified_name: &str) -> Option<SourceFile> {
    let path = format!("{}.java", qualified_name.replace('.', "/"));
    let text = FILES.get(path.as_str())?.contents_utf8()?;
    Some(SourceFile::new(path, text))
}

/// The public classes that we have in a package.
pub(super) fn classes(package: &str) -> impl Iterator<Item = &'static str> + use<> {
    let files = SOURCES.get_dir(package.replace('.', "/")).into_iter().flat_map(Dir::files);
    let is_public = |text: &str| text.lines().any(|line| line.starts_with("public "));
    files
        .filter(move |file| file.contents_utf8().is_some_and(is_public))
        .filter_map(|file| file.path().file_stem()?.to_str())
}

#[cfg(test)]
pub(super) fn all_classes() -> Vec<String> {
    FILES.keys().filter_map(|path| Some(path.strip_suffix(".java")?.replace('/', "."))).collect()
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
