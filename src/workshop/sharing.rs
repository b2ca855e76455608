//! A project and its input, packed into a link.

use std::rc::Rc;

use java_protocol::{Input, clock_record::ClockRecord};
use marking::assignment::Assignment;
use project::{Project, files::MOST_FILES};
use serde::{Deserialize, Serialize};
use text::InputError;

use super::{
    handout,
    packing::{self, damaged, pack, unpack},
};

pub(crate) fn require_length(link: &str) -> Result<(), InputError> {
    packing::require_length(link, "This program and its run are")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parcel {
    pub project: Project,
    pub input: Vec<Input>,
    /// Given where the run is one of the checker's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case: Option<SharedCase>,
    /// Given where the run read the clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockRecord>,
    /// A built-in one is recognised instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assignment: Option<Rc<Assignment>>,
    /// Whether the run is of the code pad's lines.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_pad: bool,
}

/// The program is checked again, which comes to the same failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedCase {
    /// The earliest links do not name it, and open on the verdicts.
    #[serde(default)]
    pub check: String,
}

impl Parcel {
    pub(crate) fn of(project: Project) -> Parcel {
        Parcel {
            project,
            input: Vec::new(),
            case: None,
            clock: None,
            assignment: None,
            is_pad: false,
        }
    }

    /// The assignment is left out where only it stands in the way of sending the program.
    pub(crate) fn packed(&self) -> String {
        const ROOM_FOR_THE_ADDRESS: usize = 300;
        let whole = pack(self);
        let is_too_long = whole.len() + ROOM_FOR_THE_ADDRESS > packing::LONGEST_LINK;
        if is_too_long && self.assignment.is_some() && self.case.is_none() {
            return pack(&Parcel { assignment: None, ..self.clone() });
        }
        whole
    }

    pub(crate) fn unpack(text: &str) -> Result<Parcel, InputError> {
        let parcel: Parcel = unpack(text).ok_or_else(damaged)?;
        if !(1..=MOST_FILES).contains(&parcel.project.files.len()) {
            return Err(damaged());
        }
        parcel.assignment.as_deref().map(handout::require_fit_for_students).transpose()?;
        Ok(parcel)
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
            assignment: None,
            is_pad: false,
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
    fn a_link_of_format_3_opens_with_its_code_pad() {
        let parcel = Parcel::unpack(include_str!("../../tests/fixtures/java-link-3.txt")).unwrap();
        assert!(parcel.is_pad);
        assert_eq!(parcel.project.pad_lines().collect::<Vec<_>>(), ["int n = 21;", "twice(n)"]);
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
