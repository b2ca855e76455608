//! A Java string as the UTF-8 that the engine searches.

use super::parser::Fault;

pub(super) struct Subject {
    pub(super) text: String,
    /// The byte offset of each unit and of the end, unless each unit is one byte. The second half
    /// of a surrogate pair is given an offset inside its character.
    offsets: Option<Vec<usize>>,
}

impl Subject {
    pub(super) fn new(units: &[u16]) -> Result<Self, Fault> {
        let text = String::from_utf16(units).map_err(|_| half_a_pair())?;
        let offsets = (!text.is_ascii()).then(|| {
            let starts = text.char_indices().flat_map(|(offset, c)| offset..offset + c.len_utf16());
            starts.chain([text.len()]).collect()
        });
        Ok(Self { text, offsets })
    }

    /// None past the end.
    pub(super) fn offset_of(&self, index: usize) -> Result<Option<usize>, Fault> {
        let offset = match &self.offsets {
            Some(offsets) => offsets.get(index).copied(),
            None => (index <= self.text.len()).then_some(index),
        };
        match offset {
            Some(offset) if !self.text.is_char_boundary(offset) => Err(half_a_pair()),
            _ => Ok(offset),
        }
    }

    pub(super) fn index_of(&self, offset: usize) -> usize {
        self.offsets.as_ref().map_or(offset, |offsets| offsets.partition_point(|&it| it < offset))
    }
}

fn half_a_pair() -> Fault {
    Fault::unsupported("half of a surrogate pair to match")
}
