//! What one pupil has done in a stage of the course.

use marienbad_coach::Star;
use marienbad_locales::Message;
use serde::{Deserialize, Serialize};

/// Where a pupil stands in a stage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Report {
    pub step: usize,
    /// The wrong moves in that step.
    pub slips: u32,
    pub stars: Vec<Star>,
    pub is_finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Work {
    pub report: Report,
    /// When the pupil came to that step.
    pub since: u64,
}

/// How a pupil is doing, for the teacher.
#[derive(Clone, Debug, PartialEq)]
pub struct Headway {
    pub stars: Vec<Star>,
    pub is_finished: bool,
    pub is_stuck: bool,
    pub words: Message,
}

impl Report {
    pub fn earned(&self) -> usize {
        self.stars.iter().filter(|&&star| star == Star::Earned).count()
    }
}

impl Work {
    /// A stage that is finished stays so, with the most stars that it was finished with.
    pub fn take_in(&mut self, later: Self) {
        let (ours, theirs) = (&self.report, &later.report);
        if !ours.is_finished || (theirs.is_finished && theirs.earned() > ours.earned()) {
            *self = later;
        }
    }
}
