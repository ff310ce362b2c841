//! A class that a teacher runs: its roll, its rounds, and its work on the course.

mod course;
mod desk;
mod pairing;
mod results;
mod roll;
mod round;
mod standings;
#[cfg(test)]
mod tests;
mod tournament;
mod traps;
mod work;

use crate::attendance::Attendance;
use course::Assignment;
pub use desk::{Desk, Task};
use marienbad_coach::{Refusal, Settings};
use marienbad_core::Solver;
pub use results::{Cell, Sheet};
use roll::Pupil;
pub use roll::RollEntry;
use round::Round;
use serde::{Deserialize, Serialize};
pub use standings::{Standing, Tally};
pub use tournament::RoundSummary;
pub use traps::Trap;
pub use work::{Headway, Report};

pub type PupilId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// An order names it, so that a late one cannot reach the next lesson.
    id: String,
    /// How many have joined, which gives the next pupil's id.
    enrolled: PupilId,
    pupils: Vec<Pupil>,
    rounds: Vec<Round>,
    /// The stages that the class was sent to, the latest last.
    stages: Vec<Assignment>,
    /// Whether that came after the last round.
    is_at_a_stage: bool,
    /// How often the class has been sent somewhere.
    calls: u32,
}

/// What only the teacher may do. One that comes again, after it was done, changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Rename {
        pupil: PupilId,
        name: String,
    },
    Remove(PupilId),
    /// The pupil who is away goes on at the device that has joined as the other.
    HandOver {
        seat: PupilId,
        to: PupilId,
    },
    /// This pupil is not the earlier one of the same name.
    KeepApart(PupilId),
    StartRound {
        number: usize,
        start: Settings,
        skips_the_absent: bool,
    },
    EndRound(usize),
    SendToStage(String),
}

/// What a change needs from outside the lesson.
pub struct Moment<'a> {
    pub here: &'a Attendance,
    /// In seconds since 1970.
    pub time: u64,
    pub luck: u64,
    pub solver: &'a mut Solver,
}

impl Lesson {
    pub fn new(id: String) -> Self {
        let (pupils, rounds, stages) = (Vec::new(), Vec::new(), Vec::new());
        Self { id, enrolled: 0, pupils, rounds, stages, is_at_a_stage: false, calls: 0 }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Checks the moves, and works out what is not stored.
    pub fn replay(&mut self, solver: &mut Solver) -> Result<(), Refusal> {
        self.rounds.iter_mut().try_for_each(|round| round.replay(solver))
    }

    pub fn obey(&mut self, order: Order, now: Moment) -> Result<(), Refusal> {
        match order {
            Order::Rename { pupil, name } => self.rename(pupil, &name),
            Order::Remove(pupil) => self.remove(pupil, now.solver),
            Order::HandOver { seat, to } => self.hand_over(seat, to, now),
            Order::KeepApart(pupil) => self.keep_apart(pupil),
            Order::StartRound { number, .. } if number != self.rounds.len() + 1 => Ok(()),
            Order::StartRound { start, skips_the_absent, .. } => {
                self.start_a_round(start, skips_the_absent, now)
            }
            Order::EndRound(number) => match self.rounds.get_mut(number.wrapping_sub(1)) {
                Some(round) => round.stop(now.solver),
                None => Ok(()),
            },
            Order::SendToStage(stage) => self.send_to(&stage, now.time),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.rounds.last().is_some_and(Round::is_running)
    }
}
