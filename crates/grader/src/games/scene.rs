//! A game with its rulings, up to the turn that is of interest.

use super::referee::Referee;
use super::ruling::{Ruling, refusals};
use super::transcript::{Transcript, Turn};
use crate::report::Step;
use marienbad_core::Position;
use std::rc::Rc;

#[derive(Clone)]
pub struct Scene<'a> {
    /// Never empty.
    pub turns: &'a [Turn],
    /// It may go on past the turns.
    rulings: Rc<[Ruling]>,
}

impl<'a> Scene<'a> {
    /// As far as it can be ruled on.
    pub fn of(referee: Referee, transcript: &'a Transcript) -> Self {
        let rulings: Rc<[Ruling]> = referee.rule(&transcript.turns).into();
        Self { turns: &transcript.turns[..rulings.len()], rulings }
    }

    /// The scenes that end with each of its turns.
    pub fn turn_by_turn(&self) -> impl Iterator<Item = Self> {
        (1..=self.turns.len()).map(|end| Self { turns: &self.turns[..end], ..self.clone() })
    }

    pub fn rulings(&self) -> &[Ruling] {
        &self.rulings[..self.turns.len()]
    }

    pub fn start(&self) -> &Position {
        &self.rulings[0].before
    }

    pub fn last(&self) -> (&'a Turn, &Ruling) {
        let last = self.turns.len() - 1;
        (&self.turns[last], &self.rulings[last])
    }

    /// How many illegal moves came just before the last turn.
    pub fn refusals(&self) -> usize {
        refusals(&self.rulings[..self.turns.len() - 1]).count()
    }

    /// The turn that brought about the position of the last, if that is no opening.
    pub fn arrival(&self) -> Option<(&'a Turn, &Ruling)> {
        let at = self.turns.len().checked_sub(2 + self.refusals())?;
        Some((&self.turns[at], &self.rulings[at]))
    }

    /// How to play it again. The illegal moves that it refused are left out, except just before a
    /// legal one that came to nothing.
    pub fn steps(&self) -> Vec<Step> {
        let told_in_full =
            self.turns.len() - 1 - if self.last().1.is_lost() { self.refusals() } else { 0 };
        let rows =
            |position: &Option<Position>| position.as_ref().map(|position| position.rows().into());
        let mut steps = Vec::new();
        for (index, (turn, ruling)) in self.turns.iter().zip(self.rulings()).enumerate() {
            // It may have held half of this move from one that is left out.
            let is_after_a_gap =
                (1..=told_in_full).contains(&index) && self.rulings[index - 1].blunder().is_some();
            let sent = if is_after_a_gap {
                turn.said.map(|said| said.lines().join("\n"))
            } else {
                turn.sent()
            };
            if ruling.faced.is_some() || (index > 0 && index >= told_in_full) {
                steps.push(Step {
                    sent,
                    leaves: rows(&ruling.faced),
                    reply_leaves: rows(&ruling.reply),
                });
            }
        }
        steps
    }
}
