//! The course: short stages, each of which has one idea played with, then used, and then named.

mod aid;
mod feedback;
mod hands;
mod pools;
mod stage;
mod stages;

pub(crate) use feedback::what_is_left;
pub(crate) use hands::Hands;
pub use hands::Touch;
pub(crate) use stage::{Kind, Stage, Step};
pub(crate) use stages::{DAILY, FINAL, STAGES};
