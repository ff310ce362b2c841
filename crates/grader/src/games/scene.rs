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

    /// How to play it again. An illegal move that it seemed to refuse may have played a part, so
    /// those are told too, unless the last turn is one that speaks for itself.
    pub fn steps(&self) -> Vec<Step> {
        let (last, tells_refusals) = (self.turns.len() - 1, self.last().1.blunder().is_none());
        let rows =
            |position: &Option<Position>| position.as_ref().map(|position| position.rows().into());
        let mut steps = Vec::new();
        for (index, (turn, ruling)) in self.turns.iter().zip(self.rulings()).enumerate() {
            // It may have held half of this move from one that is left out.
            let halves = turn.said.zip(turn.answered.last()).filter(|_| !tells_refusals);
            let sent =
                halves.map(|(said, last)| said.lines()[..=last.1].join("\n")).or(turn.sent());
            if ruling.faced.is_some() || (index > 0 && (tells_refusals || index == last)) {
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
