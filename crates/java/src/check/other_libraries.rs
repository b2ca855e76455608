//! Libraries that are not part of the JDK, and that we do not have.

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;

const UNKNOWN: &str = "Other libraries are not supported here, and ";

/// The package that holds each, and its name.
const LIBRARIES: &[(&str, &str)] = &[
    ("acm", "The ACM library"),
    ("com.fasterxml.jackson", "Jackson"),
    ("com.github.stefanbirkner", "System Rules"),
    ("com.google.common", "Guava"),
    ("com.google.gson", "Gson"),
    ("com.gradescope", "Gradescope's library"),
    ("com.mysql", "MySQL's driver"),
    ("com.opencsv", "OpenCSV"),
    ("edu.duke", "Duke's course library"),
    ("edu.princeton.cs", "Princeton's course library"),
    ("android", "Android"),
    ("androidx", "Android"),
    ("fi.helsinki.cs.tmc", "TestMyCode"),
    ("greenfoot", "Greenfoot"),
    ("jakarta", "Jakarta EE"),
    ("javafx", "JavaFX"),
    ("javalib", "Northeastern's course library"),
    ("javax.inject", "Java EE"),
    ("javax.mail", "Java EE"),
    ("javax.money", "JavaMoney"),
    ("javax.persistence", "Java EE"),
    ("javax.servlet", "Java EE"),
    ("javax.validation", "Java EE"),
    ("javax.ws", "Java EE"),
    ("javax.xml.bind", "Java EE"),
    ("lombok", "Lombok"),
    ("org.apache.commons", "Apache Commons"),
    ("org.apache.log4j", "Log4j"),
    ("org.apache.logging", "Log4j"),
    ("org.hibernate", "Hibernate"),
    ("org.jetbrains.annotations", "This part of JetBrains' annotation library"),
    ("org.jfree", "JFreeChart"),
    ("org.jgrapht", "JGraphT"),
    ("org.joda", "Joda-Time"),
    ("org.json", "JSON-java"),
    ("org.jsoup", "jsoup"),
    ("org.mockito", "Mockito"),
    ("org.postgresql", "PostgreSQL's driver"),
    ("org.slf4j", "SLF4J"),
    ("org.springframework", "Spring"),
    ("org.sqlite", "SQLite's driver"),
    ("org.testng", "TestNG"),
    ("picocli", "picocli"),
    ("processing.core", "Processing"),
];

/// The library that a package or a class belongs to.
pub(super) fn library_of(qualified_name: &str) -> Option<&'static str> {
    let is_within = |package| {
        qualified_name
            .strip_prefix(package)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    LIBRARIES.iter().find(|(package, _)| is_within(*package)).map(|(_, name)| *name)
}

/// The reversed domain that a published library's packages begin with, such as `org.jline`.
pub(super) fn publisher_of(package: &str) -> Option<&str> {
    let (top, rest) = package.split_once('.')?;
    let is_domain = top.len() == 2 || matches!(top, "com" | "org" | "net" | "edu" | "dev" | "info");
    let name = rest.split('.').next()?;
    is_domain.then(|| &package[..top.len() + 1 + name.len()])
}

/// Nothing tells a library that we have not heard of from a folder that was left out.
pub(super) fn refusal_of_unknown(publisher: &str) -> String {
    format!(
        "{UNKNOWN}`{publisher}` is neither Java's nor among these files. If it is yours, add its \
         files."
    )
}

/// Keeps only the first refusal of each library.
pub(super) fn refuse_each_once(refusals: &mut Vec<Diagnostic>) {
    let mut refused = FxHashSet::default();
    refusals.retain(|Diagnostic { message, .. }| {
        let mut names = LIBRARIES.iter().map(|(_, name)| *name);
        let known = names.find(|name| message.starts_with(name));
        known.or(message.strip_prefix(UNKNOWN)).is_none_or(|name| refused.insert(name.to_owned()))
    });
}
