//! What each control of the Java workshop does, with no page in sight. The Java itself runs in the
//! crate `java-worker`, which is sent the messages of `java-protocol`.

pub(crate) mod backup;
pub(crate) mod draft;
pub(crate) mod drafts;
pub(crate) mod execution;
pub(crate) mod given;
pub(crate) mod glossary;
pub(crate) mod handout;
pub(crate) mod markdown;
pub(crate) mod open_program;
mod packing;
pub(crate) mod pad;
pub(crate) mod record;
pub(crate) mod review;
pub(crate) mod sample;
pub(crate) mod sharing;
pub(crate) mod shelf;
pub(crate) mod state;
pub(crate) mod task;
