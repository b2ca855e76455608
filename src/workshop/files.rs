//! What holds for a student's files, wherever they come from.

pub(crate) const MOST_FILES: usize = 100;
/// The engine takes 1 MB of Java. The rest is room for data, within what a browser will store.
pub(crate) const MOST_BYTES: usize = 2 << 20;

/// Whether an editor or a system made the file for itself.
pub(crate) fn is_tools(path: &str) -> bool {
    ["README.TXT", "module-info.java"].iter().any(|name| path.ends_with(name))
        || path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}

/// With line ends as the editor has them.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
