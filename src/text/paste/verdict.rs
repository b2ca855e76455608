//! What a check says of a paste.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) is_right: bool,
    /// Sentences, the weightiest first.
    pub(crate) findings: Vec<String>,
    /// Remarks on how the paste was read.
    pub(crate) notes: Vec<String>,
}

impl Verdict {
    pub(crate) fn wrong(fault: String) -> Verdict {
        Verdict { is_right: false, findings: vec![fault], notes: Vec::new() }
    }

    /// Right, with this praise, unless there are faults.
    pub(crate) fn new(faults: Vec<String>, praise: String, notes: Vec<String>) -> Verdict {
        let is_right = faults.is_empty();
        Verdict { is_right, findings: if is_right { vec![praise] } else { faults }, notes }
    }
}
