//! A value inside a link: JSON, compressed with zlib, in URL-safe base 64.

use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use project::files::MOST_BYTES;
use serde::{Serialize, de::DeserializeOwned};
use text::{InputError, grouped};

/// Mail and chat programs cut off longer links.
pub(super) const LONGEST_LINK: usize = 16_000;

/// `subject` begins the refusal, and ends in its verb.
pub(super) fn require_length(link: &str, subject: &str) -> Result<(), InputError> {
    if link.len() <= LONGEST_LINK {
        return Ok(());
    }
    Err(InputError(format!(
        "{subject} too long to send as a link: {} characters, where a link can have {}.",
        grouped(link.len()),
        grouped(LONGEST_LINK)
    )))
}

pub(super) fn pack(value: &impl Serialize) -> String {
    let pack = || {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&serde_json::to_vec(value)?)?;
        encoder.finish()
    };
    // Writing to memory does not fail.
    BASE64_URL_SAFE_NO_PAD.encode(pack().unwrap_or_default())
}

pub(super) fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(text.split_whitespace().collect::<String>()).ok()?;
    let mut json = Vec::new();
    // Escapes can double a file's length.
    ZlibDecoder::new(&bytes[..]).take(2 * MOST_BYTES as u64).read_to_end(&mut json).ok()?;
    serde_json::from_slice(&json).ok()
}

pub(super) fn damaged() -> InputError {
    InputError(
        "This link was cut short or changed on its way. Ask for it again, or for the files.".into(),
    )
}
