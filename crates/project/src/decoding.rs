//! Bytes to text, for the workshop, the checker and the command.

pub use encoding_rs::Encoding;

use crate::code::is_only_in_comments;

/// What a file that is not UTF-8 may be, each with a name to choose it by.
pub static ENCODINGS: [(&str, &Encoding); 17] = [
    ("Western (Windows-1252)", encoding_rs::WINDOWS_1252),
    ("Central European (Windows-1250)", encoding_rs::WINDOWS_1250),
    ("Cyrillic (Windows-1251)", encoding_rs::WINDOWS_1251),
    ("Greek (Windows-1253)", encoding_rs::WINDOWS_1253),
    ("Turkish (Windows-1254)", encoding_rs::WINDOWS_1254),
    ("Hebrew (Windows-1255)", encoding_rs::WINDOWS_1255),
    ("Arabic (Windows-1256)", encoding_rs::WINDOWS_1256),
    ("Baltic (Windows-1257)", encoding_rs::WINDOWS_1257),
    ("Vietnamese (Windows-1258)", encoding_rs::WINDOWS_1258),
    ("Thai (Windows-874)", encoding_rs::WINDOWS_874),
    ("Western (Mac Roman)", encoding_rs::MACINTOSH),
    ("Chinese, simplified (GBK)", encoding_rs::GBK),
    ("Chinese, traditional (Big5)", encoding_rs::BIG5),
    ("Japanese (Shift JIS)", encoding_rs::SHIFT_JIS),
    ("Korean (EUC-KR)", encoding_rs::EUC_KR),
    ("UTF-16, little-endian", encoding_rs::UTF_16LE),
    ("UTF-16, big-endian", encoding_rs::UTF_16BE),
];

/// Some bytes mean nothing in the encoding that was tried.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not {encoding} text")]
pub struct Undecodable {
    /// The first line that has any, from 1.
    pub line: usize,
    /// The name of the encoding.
    pub encoding: &'static str,
    with_replacements: String,
}

/// Reads UTF-8, or what a byte-order mark says. Any other file is read in the `chosen` encoding.
pub fn decode(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<String, Undecodable> {
    match (decode_as(encoding_rs::UTF_8, bytes), chosen) {
        (Err(_), Some(encoding)) => decode_as(encoding, bytes),
        (decoded, _) => decoded,
    }
}

/// For Java that is run and not kept, where bad bytes in comments change nothing.
pub fn decode_to_run(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<String, Undecodable> {
    decode(bytes, chosen).or_else(|error| {
        let text = &error.with_replacements;
        if BAD_CHARACTERS.iter().all(|&bad| is_only_in_comments(text, bad)) {
            Ok(error.with_replacements)
        } else {
            Err(error)
        }
    })
}

/// No text has a NUL, but UTF-16 without its mark is full of them.
const BAD_CHARACTERS: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, Undecodable> {
    let (text, encoding, has_bad_bytes) = convert(encoding, bytes);
    if !has_bad_bytes && !text.contains('\0') {
        return Ok(text);
    }
    let line = text.lines().take_while(|line| !line.contains(BAD_CHARACTERS)).count() + 1;
    Err(Undecodable { line, encoding: encoding.name(), with_replacements: text })
}

/// The text, the encoding that a byte-order mark may have put in this one's place, and whether any
/// bytes were replaced.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn convert(
    encoding: &'static Encoding,
    bytes: &[u8],
) -> (String, &'static Encoding, bool) {
    let (text, encoding, has_bad_bytes) = encoding.decode(bytes);
    (text.into_owned(), encoding, has_bad_bytes)
}

/// A browser follows the same standard, and using its tables keeps them out of the download.
#[cfg(target_arch = "wasm32")]
pub(crate) fn convert(
    encoding: &'static Encoding,
    bytes: &[u8],
) -> (String, &'static Encoding, bool) {
    let encoding = Encoding::for_bom(bytes).map_or(encoding, |(marked, _)| marked);
    let read = |is_strict| {
        let options = web_sys::TextDecoderOptions::new();
        options.set_fatal(is_strict);
        web_sys::TextDecoder::new_with_label_and_options(encoding.name(), &options)?
            .decode_with_u8_array(bytes)
    };
    match read(true) {
        Ok(text) => (text, encoding, false),
        Err(_) => (read(false).unwrap_or_default(), encoding, true),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "class A {\n String s = \"£5 café\"; }";
    const WINDOWS: &[u8] = b"class A {\n String s = \"\xa35 caf\xe9\"; }";

    #[test]
    fn a_byte_order_mark_says_the_encoding_whatever_was_chosen() {
        let marked = format!("\u{feff}{TEXT}");
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [TEXT.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes, None).unwrap(), TEXT);
            assert_eq!(decode(bytes, Some(encoding_rs::GBK)).unwrap(), TEXT);
        }
    }

    #[test]
    fn any_other_file_is_read_only_in_an_encoding_that_was_chosen() {
        assert_eq!(decode(WINDOWS, None).unwrap_err().to_string(), "line 2 is not UTF-8 text");
        assert_eq!(decode(WINDOWS, Some(encoding_rs::WINDOWS_1252)).unwrap(), TEXT);
        let unmarked: Vec<_> = "class A {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(decode_to_run(&unmarked, None).is_err());
        assert_eq!(decode(&unmarked, Some(encoding_rs::UTF_16LE)).unwrap(), "class A {}");
    }

    #[test]
    fn bad_bytes_in_comments_do_not_stop_a_run() {
        let commented = b"/* \xa9 */ class A {} // caf\xe9";
        assert!(decode(commented, None).is_err());
        assert!(decode_to_run(commented, None).is_ok());
        assert!(decode_to_run(WINDOWS, None).is_err());
    }
}
