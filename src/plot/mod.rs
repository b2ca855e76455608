//! Charts without a page: a [`Plot`] of values is laid out as a [`Drawing`] of paths and labels.

mod axis;
mod drawing;
mod file;
mod frame;
mod ink;
mod outline;
mod series;
pub(crate) mod svg;

pub(crate) use axis::{Axis, Labels};
pub(crate) use drawing::Drawing;
pub(crate) use file::svg_file;
pub(crate) use frame::Frame;
pub(crate) use ink::Ink;
pub(crate) use outline::thinned;
pub(crate) use series::{Plot, Series, Shape};
