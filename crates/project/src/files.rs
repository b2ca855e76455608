//! What holds for a student's files, wherever they come from.

use encoding_rs::Encoding;

pub const MOST_FILES: usize = 2_000;
pub const MOST_MEGABYTES: usize = 20;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;
pub const DATA_ENDINGS: [&str; 11] =
    ["txt", "csv", "tsv", "dat", "in", "data", "text", "md", "json", "properties", "ser"];

/// In lower case.
pub fn ending(path: &str) -> String {
    path.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Whether an editor or a system made the file for itself.
pub fn is_made_by_a_tool(path: &str) -> bool {
    ["README.TXT", "module-info.java"].iter().any(|name| path.ends_with(name))
        || path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}

/// The last part of each string in some Java, which may be the name of a file that it opens.
pub fn file_names_in(source: &[u8]) -> impl Iterator<Item = &[u8]> {
    let pieces = source.split(|&byte| byte == b'"');
    pieces.filter_map(|piece| piece.rsplit(|byte| b"/\\".contains(byte)).next())
}

/// Files here are text, so a note stands for data that is not. The engine knows how it begins, and
/// refuses to read it.
pub fn or_note_if_binary(bytes: Vec<u8>) -> Vec<u8> {
    const NOTE: &str = "[Not text] The real file cannot be read here.\n";
    if bytes.contains(&0) && Encoding::for_bom(&bytes).is_none() { NOTE.into() } else { bytes }
}

/// As the editor has them.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
