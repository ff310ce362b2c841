//! The class at one stage of the course. A stage runs on the pupil's page, which reports on it.

use super::Lesson;
use super::roll::Pupil;
use super::work::{Headway, Report, Work};
use marienbad_coach::{MapEntry, Progress, Refusal};
use marienbad_core::text::quote;
use marienbad_locales::{Message, say};
use serde::{Deserialize, Serialize};

/// A pupil is stuck after so many wrong moves in one step, or so many seconds.
const SLIPS_OF_THE_STUCK: u32 = 2;
const SECONDS_OF_THE_STUCK: u64 = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Assignment {
    pub id: String,
    sent_at: u64,
}

/// With its number.
pub(super) fn stage_called(id: &str) -> Option<(usize, MapEntry)> {
    (1..).zip(Progress::default().map()).find(|(_, stage)| stage.id == id)
}

impl Lesson {
    pub(super) fn send_to(&mut self, id: &str, time: u64) -> Result<(), Refusal> {
        stage_called(id).ok_or_else(|| say!(not_a_stage, text = quote(id)))?;
        if self.is_playing() {
            return Err(say!(round_is_running).into());
        }
        self.stages.retain(|stage| stage.id != id);
        self.stages.push(Assignment { id: id.into(), sent_at: time });
        (self.is_at_a_stage, self.calls) = (true, self.calls + 1);
        Ok(())
    }

    pub(super) fn stage_in_hand(&self) -> Option<&Assignment> {
        self.stages.last().filter(|_| self.is_at_a_stage)
    }

    /// The number and the title of the stage that the class is at.
    pub fn stage(&self) -> Option<(usize, Message)> {
        stage_called(&self.stage_in_hand()?.id).map(|(number, stage)| (number, stage.title))
    }

    /// A report on a stage that the class was not sent to is of no interest.
    pub fn note(
        &mut self,
        secret: &str,
        stage: &str,
        report: Report,
        time: u64,
    ) -> Result<(), Refusal> {
        let id = self.holder_of(secret).ok_or(say!(not_on_the_roll))?.id;
        let is_sound =
            stage_called(stage).is_some_and(|(_, it)| it.stars.len() == report.stars.len());
        if is_sound && self.stages.iter().any(|sent| sent.id == stage) {
            let all = &mut self.pupil_mut(id)?.work;
            let same_step = all.get(stage).filter(|work| work.report.step == report.step);
            let since = same_step.map_or(time, |work| work.since);
            all.entry(stage.into()).or_default().take_in(Work { report, since });
        }
        Ok(())
    }

    pub(super) fn headway_of(&self, pupil: &Pupil, time: u64) -> Option<Headway> {
        let stage = self.stage_in_hand()?;
        let work = pupil.work.get(&stage.id);
        let since = work.map_or(pupil.joined_at, |work| work.since).max(stage.sent_at);
        let seconds = time.saturating_sub(since);
        let report = work.map(|work| &work.report);
        let (is_stuck, words) = match report {
            Some(Report { is_finished: true, .. }) => (false, say!(work_is_finished)),
            Some(&Report { slips: slips @ SLIPS_OF_THE_STUCK.., .. }) => {
                (true, say!(stuck_by_slips, slips))
            }
            Some(_) if seconds >= SECONDS_OF_THE_STUCK => {
                (true, say!(stuck_for, minutes = seconds / 60))
            }
            Some(_) => (false, say!(work_goes_on)),
            None => (seconds >= SECONDS_OF_THE_STUCK, say!(work_has_not_begun)),
        };
        let stars = match report {
            Some(report) => report.stars.clone(),
            None => stage_called(&stage.id)?.1.stars,
        };
        Some(Headway {
            stars,
            is_finished: report.is_some_and(|it| it.is_finished),
            is_stuck,
            words,
        })
    }
}
