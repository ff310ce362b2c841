//! Who is in the class.

use super::round::Round;
use super::work::{Headway, Work};
use super::{Lesson, Moment, PupilId};
use crate::attendance::{Attendance, is_same_secret};
use marienbad_coach::{Nickname, Refusal};
use marienbad_core::Solver;
use marienbad_locales::say;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_PUPILS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pupil {
    pub id: PupilId,
    /// One who has been removed has none, and stays only for the results.
    pub secret: Option<String>,
    /// No two are alike.
    pub name: String,
    /// The earlier pupil whose name this one gave, and may be.
    pub namesake: Option<PupilId>,
    pub joined_at: u64,
    /// By the id of the stage.
    pub work: BTreeMap<String, Work>,
}

/// A pupil as the teacher sees them.
#[derive(Clone, Debug, PartialEq)]
pub struct RollEntry {
    pub id: PupilId,
    pub name: String,
    pub is_here: bool,
    /// A pupil who is away, and whose name this one gave.
    pub may_be: Option<PupilId>,
    /// While this one is away, those who could be handed the seat.
    pub heirs: Vec<PupilId>,
    /// While the class is at a stage.
    pub headway: Option<Headway>,
}

impl Pupil {
    pub fn is_here(&self, here: &Attendance) -> bool {
        self.secret.as_ref().is_some_and(|secret| here.has(secret))
    }
}

fn checked(name: &str) -> Result<String, Refusal> {
    let name = Nickname::new(name);
    if name.as_str().is_empty() { Err(say!(type_a_name).into()) } else { Ok(name.as_str().into()) }
}

impl Lesson {
    pub(super) fn on_the_roll(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| pupil.secret.is_some())
    }

    pub(super) fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    pub(super) fn pupil_mut(&mut self, id: PupilId) -> Result<&mut Pupil, Refusal> {
        Ok(self.pupils.iter_mut().find(|pupil| pupil.id == id).ok_or(say!(not_on_the_roll))?)
    }

    pub(super) fn holder_of(&self, secret: &str) -> Option<&Pupil> {
        self.pupils
            .iter()
            .find(|it| it.secret.as_ref().is_some_and(|own| is_same_secret(own, secret)))
    }

    pub fn seats(&self, secret: &str) -> bool {
        self.holder_of(secret).is_some()
    }

    fn called(&self, name: &str) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.name.to_lowercase() == name.to_lowercase())
    }

    /// The name of another pupil gets a number, and nothing of theirs.
    pub fn enrol(&mut self, secret: &str, name: &str, time: u64) -> Result<(), Refusal> {
        if self.seats(secret) {
            return Ok(());
        }
        if self.on_the_roll().count() >= MOST_PUPILS {
            return Err(say!(roll_is_full, most = MOST_PUPILS).into());
        }
        let given = checked(name)?;
        let namesake = self.called(&given).map(|pupil| pupil.id);
        let numbered = (2..).map(|number| {
            let mark = format!(" ({number})");
            String::from_iter(given.chars().take(Nickname::LONGEST - mark.len())) + &mark
        });
        let name = [given.clone()].into_iter().chain(numbered).find(|it| self.called(it).is_none());
        self.enrolled += 1;
        self.pupils.push(Pupil {
            id: self.enrolled,
            secret: Some(secret.into()),
            name: name.unwrap_or(given),
            namesake,
            joined_at: time,
            work: BTreeMap::new(),
        });
        Ok(())
    }

    pub(super) fn rename(&mut self, id: PupilId, name: &str) -> Result<(), Refusal> {
        let name = checked(name)?;
        if self.called(&name).is_some_and(|other| other.id != id) {
            return Err(say!(name_is_taken, name).into());
        }
        self.pupil_mut(id)?.name = name;
        self.keep_apart(id)
    }

    pub(super) fn keep_apart(&mut self, id: PupilId) -> Result<(), Refusal> {
        self.pupil_mut(id)?.namesake = None;
        Ok(())
    }

    /// A game under way goes to the other side. What the pupil has done stays in the results.
    pub(super) fn remove(&mut self, id: PupilId, solver: &mut Solver) -> Result<(), Refusal> {
        let has_played = self.rounds.iter().any(|round| round.seat_of(id).is_some());
        self.pupils.retain(|pupil| pupil.id != id || has_played || !pupil.work.is_empty());
        self.pupil_mut(id).into_iter().for_each(|pupil| pupil.secret = None);
        self.rounds.last_mut().map_or(Ok(()), |round| round.forfeit(id, solver))
    }

    /// The seat also gets what was done under the other name, but for a round that both have had.
    pub(super) fn hand_over(
        &mut self,
        id: PupilId,
        to: PupilId,
        now: Moment,
    ) -> Result<(), Refusal> {
        let Some(newcomer) = self.pupil(to).filter(|it| it.secret.is_some()).cloned() else {
            return Ok(());
        };
        let seat = self.pupil(id).ok_or(say!(not_on_the_roll))?;
        if seat.is_here(now.here) {
            return Err(say!(pupil_is_here, name = seat.name.as_str()).into());
        }
        if !self.could_be(&newcomer, id) {
            return Err(say!(is_another_pupil, name = newcomer.name).into());
        }
        let seat = self.pupil_mut(id)?;
        seat.secret = newcomer.secret;
        for (stage, work) in newcomer.work {
            seat.work.entry(stage).or_default().take_in(work);
        }
        self.pupil_mut(to)?.work.clear();
        self.rounds.iter_mut().for_each(|round| round.reseat(to, id));
        self.remove(to, now.solver)
    }

    /// Whoever joined earlier, or was paired in the same round under another name, is someone else.
    fn could_be(&self, newcomer: &Pupil, seat: PupilId) -> bool {
        let has_both =
            |round: &Round| round.seat_of(seat).and(round.seat_of(newcomer.id)).is_some();
        newcomer.id > seat && (newcomer.namesake == Some(seat) || !self.rounds.iter().any(has_both))
    }

    /// Two of one name who are both here are two pupils.
    pub(super) fn tell_namesakes_apart(&mut self, here: &Attendance) {
        let present =
            Vec::from_iter(self.pupils.iter().filter(|it| it.is_here(here)).map(|it| it.id));
        for pupil in self.pupils.iter_mut().filter(|pupil| present.contains(&pupil.id)) {
            pupil.namesake.take_if(|other| present.contains(other));
        }
    }

    /// The pupil of the same name who is away, and whom this one may be.
    pub(super) fn absent_namesake(&self, pupil: &Pupil, here: &Attendance) -> Option<&Pupil> {
        self.pupil(pupil.namesake?).filter(|other| pupil.is_here(here) && !other.is_here(here))
    }

    /// By name.
    pub fn roll(&self, here: &Attendance, time: u64) -> Vec<RollEntry> {
        let entry = |pupil: &Pupil| RollEntry {
            id: pupil.id,
            name: pupil.name.clone(),
            is_here: pupil.is_here(here),
            may_be: self.absent_namesake(pupil, here).map(|other| other.id),
            heirs: (self.on_the_roll().filter(|_| !pupil.is_here(here)))
                .filter(|other| other.is_here(here) && self.could_be(other, pupil.id))
                .map(|other| other.id)
                .collect(),
            headway: self.headway_of(pupil, time),
        };
        let mut roll = Vec::from_iter(self.on_the_roll().map(entry));
        roll.sort_by_cached_key(|entry| entry.name.to_lowercase());
        roll
    }

    pub fn name_of(&self, id: PupilId) -> &str {
        self.pupil(id).map_or("", |pupil| &pupil.name)
    }
}
