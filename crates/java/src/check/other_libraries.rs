//! Well-known libraries that are not part of the JDK, and that we do not have.

use crate::diagnostic::Diagnostic;

/// The package that holds each, and its name.
const LIBRARIES: [(&str, &str); 37] = [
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
    ("javax.persistence", "Java EE"),
    ("javax.servlet", "Java EE"),
    ("lombok", "Lombok"),
    ("org.apache.commons", "Apache Commons"),
    ("org.apache.log4j", "Log4j"),
    ("org.apache.logging", "Log4j"),
    ("org.hibernate", "Hibernate"),
    ("org.jetbrains.annotations", "JetBrains' annotation library"),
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

/// Keeps only the first refusal of each library.
pub(super) fn refuse_each_once(refusals: &mut Vec<Diagnostic>) {
    let mut refused = Vec::new();
    refusals.retain(|refusal| {
        let mut names = LIBRARIES.iter().map(|(_, name)| *name);
        let Some(name) = names.find(|name| refusal.message.starts_with(name)) else { return true };
        let is_first = !refused.contains(&name);
        refused.push(name);
        is_first
    });
}
