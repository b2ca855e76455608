//! The Java workshop. The page keeps a [`desk::Desk`], a worker keeps an `Engine`, and they share
//! only the messages of [`protocol`], so that neither's code is in the other's download.

#[cfg(any(feature = "web", feature = "check"))]
pub(crate) mod archive;
#[cfg(feature = "web")]
pub(crate) mod arrows;
#[cfg(feature = "web")]
pub(crate) mod backup;
pub(crate) mod clock_record;
#[cfg(feature = "web")]
pub(crate) mod desk;
#[cfg(feature = "web")]
pub(crate) mod draft;
#[cfg(feature = "web")]
pub(crate) mod drafts;
#[cfg(feature = "web")]
mod editing;
#[cfg(feature = "workshop-engine")]
pub(crate) mod engine;
#[cfg(feature = "web")]
pub(crate) mod examples;
#[cfg(feature = "web")]
pub(crate) mod execution;
#[cfg(any(feature = "web", feature = "check"))]
pub(crate) mod files;
#[cfg(feature = "web")]
pub(crate) mod mending;
#[cfg(feature = "web")]
pub(crate) mod opening;
pub(crate) mod project;
pub(crate) mod protocol;
#[cfg(feature = "web")]
pub(crate) mod review;
#[cfg(feature = "web")]
pub(crate) mod sample;
pub(crate) mod scene;
#[cfg(feature = "web")]
pub(crate) mod sharing;
#[cfg(feature = "web")]
pub(crate) mod workbench;
#[cfg(feature = "workshop-engine")]
pub(crate) mod worker;
