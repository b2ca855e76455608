//! A project and its input, packed into a link: JSON, compressed with zlib, in URL-safe base 64.

use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use java_protocol::{Input, clock_record::ClockRecord};
use marking::report::Case;
use project::{
    Project,
    files::{MOST_BYTES, MOST_FILES},
};
use serde::{Deserialize, Serialize};
use text::{InputError, grouped};

/// Mail and chat programs cut off longer links.
const LONGEST_LINK: usize = 16_000;

pub(crate) fn require_length(link: &str) -> Result<(), InputError> {
    if link.len() <= LONGEST_LINK {
        return Ok(());
    }
    Err(InputError(format!(
        "This program and its run are too long to send as a link: {} characters, where a link can have {}.",
        grouped(link.len()),
        grouped(LONGEST_LINK)
    )))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parcel {
    pub project: Project,
    pub input: Vec<Input>,
    /// Given where the run is one of the checker's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case: Option<Case>,
    /// Given where the run read the clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockRecord>,
}

impl Parcel {
    pub(crate) fn of(project: Project) -> Parcel {
        Parcel { project, input: Vec::new(), case: None, clock: None }
    }

    pub(crate) fn packed(&self) -> String {
        let pack = || {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&serde_json::to_vec(self)?)?;
            encoder.finish()
        };
        // Writing to memory does not fail.
        BASE64_URL_SAFE_NO_PAD.encode(pack().unwrap_or_default())
    }

    pub(crate) fn unpack(text: &str) -> Result<Parcel, InputError> {
        let unpack = || {
            let bytes =
                BASE64_URL_SAFE_NO_PAD.decode(text.split_whitespace().collect::<String>()).ok()?;
            let mut json = Vec::new();
            // Escapes can double a file's length.
            ZlibDecoder::new(&bytes[..]).take(2 * MOST_BYTES as u64).read_to_end(&mut json).ok()?;
            serde_json::from_slice::<Parcel>(&json).ok()
        };
        unpack().filter(|parcel| (1..=MOST_FILES).contains(&parcel.project.files.len())).ok_or_else(|| {
            InputError("This link was cut short or changed on its way. Ask for it again, or for the files.".into())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_opens_whole_or_not_at_all() {
        let parcel = Parcel {
            project: Project::of_source("public class É { /* ♠ */ }"),
            input: vec![Input::Line("5".into()), Input::End],
            case: None,
            clock: None,
        };
        let packed = parcel.packed();
        assert_eq!(Parcel::unpack(&packed), Ok(parcel.clone()));
        for length in 0..packed.len() {
            let opened = Parcel::unpack(&packed[..length]);
            assert!(opened.is_err() || opened == Ok(parcel.clone()), "{length}");
        }
        assert!(
            Parcel::unpack(&packed[..packed.len() / 2])
                .unwrap_err()
                .to_string()
                .contains("cut short")
        );
    }

    #[test]
    fn a_link_of_format_2_opens_with_its_clock() {
        let parcel = Parcel::unpack(include_str!("../../tests/fixtures/java-link-2.txt")).unwrap();
        assert_eq!(parcel.clock.unwrap().readings[0].after, 1_798_500_000_123);
    }

    #[test]
    fn a_link_of_format_1_still_opens() {
        let parcel = Parcel::unpack(include_str!("../../tests/fixtures/java-link-1.txt")).unwrap();
        assert_eq!(parcel.project.title(), "Twice");
        assert_eq!(parcel.input, [Input::Line("21".into()), Input::End]);
    }
}
