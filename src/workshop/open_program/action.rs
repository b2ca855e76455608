//! What the workshop's controls can ask of the open program.

use java_protocol::{
    Conditions, Focus, Input, Jump,
    assistance::{Cure, Replacement},
    scene::SourceRange,
};
use marking::report::Finding;
use project::File;

use super::{FileKey, Pane};
use crate::workshop::pad::PadChange;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Edit(Edit),
    ChooseTab(usize),
    ChoosePane(Pane),
    /// These two matter only on a phone.
    ShowCode,
    ShowPicture,
    /// The lines that have breakpoints in a file.
    SetBreakpoints(FileKey, Vec<u32>),
    DismissRemoval,
    Reveal(SourceRange),
    Command(EditorCommand),
    /// Does what one of the problems advises.
    Cure(Cure),
    ShowPad,
    HidePad,
    /// With a seed.
    ChangePad(PadChange, u64),
    /// The student has stopped typing.
    Check,
    /// With the step to show, if it is to be stepped through.
    Start {
        conditions: Conditions,
        input: Vec<Input>,
        step: Option<u64>,
    },
    Stop,
    Wake,
    Send(Vec<Input>),
    GoTo(u64),
    Travel(Jump),
    Refocus(Focus),
    StopStepping,
    DownloadOutput,
    /// Has the checker judge the program.
    Judge,
    /// With the name of the check whose failure to show.
    JudgeAndShow(String),
    ShowFailure(Finding),
    /// With a seed.
    Sample(Finding, u64),
}

/// What only the editor can do, as it alone knows where the caret is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorCommand {
    Focus,
    Explain,
}

/// A change to the draft.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// A file's text, as the editor now has it.
    Text(FileKey, String),
    Mend,
    Format,
    Replace(Vec<Replacement>),
    AddFile(String),
    /// Any of the same names go among the removed files.
    AddFiles(Vec<File>),
    /// With what renames its class.
    RenameFile(String, Vec<Replacement>),
    RemoveFile,
    /// With an index into the draft's removed files.
    RestoreFile(usize),
    /// All of the files as they are to be, and those to keep among the removed.
    Files {
        files: Vec<File>,
        set_aside: Vec<File>,
    },
    KeepWritten,
    Name(String),
    Main(String),
    Arguments(String),
}
