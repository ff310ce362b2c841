//! Whether experiments have confirmed a dialogue.

use super::study::Tally;
use crate::games::dialogue::{Layout, Order};
use crate::games::game::shows;
use crate::games::referee::Referee;
use crate::games::ruling::{Following, Ruling, Wrong};
use crate::games::scene::Scene;
use crate::games::transcript::{Transcript, Turn};
use marienbad_core::Position;
use std::collections::{BTreeMap, BTreeSet};

/// What the games that were typed in a dialogue's own way say for it.
pub struct Evidence<'a> {
    tally: Tally,
    /// The moves that were followed by none of its own, which may be its move and none of ours.
    unanswered: u32,
    /// Those that were drawn, and then answered.
    drawn_and_answered: u32,
    /// Whether, in a turn that went well, we read as a board what was none.
    pub has_strays: bool,
    /// For each layout, the boards that it has shown as they should be after a move.
    shown: BTreeMap<&'a Layout, BTreeSet<Vec<u64>>>,
    /// Those that took the place of a board in the same layout.
    changes: BTreeSet<Vec<u64>>,
}

impl<'a> Evidence<'a> {
    pub fn of(referee: Referee<'a>, transcripts: &[Transcript]) -> Self {
        let mut evidence = Self {
            tally: Tally::default(),
            unanswered: 0,
            drawn_and_answered: 0,
            has_strays: false,
            shown: BTreeMap::new(),
            changes: BTreeSet::new(),
        };
        for whole in referee.own(transcripts).map(|transcript| Scene::of(referee, transcript)) {
            for scene in whole.turn_by_turn() {
                let (turn, ruling) = scene.last();
                evidence.tally.add(ruling);
                evidence.drawn_and_answered +=
                    u32::from(ruling.following == Following::Drawn && ruling.reply.is_some());
                evidence.has_strays |=
                    ruling.is_followed() && ruling.wrong().is_none() && ruling.strays > 0;
                evidence.unanswered += u32::from(ruling.wrong() == Some(&Wrong::NoMove));
                if let Some((earlier, _)) = scene.arrival().filter(|_| ruling.is_followed()) {
                    referee
                        .dialogue
                        .layouts
                        .iter()
                        .for_each(|layout| evidence.add(layout, earlier, turn, ruling));
                }
            }
        }
        evidence
    }

    fn add(&mut self, layout: &'a Layout, earlier: &Turn, turn: &Turn, ruling: &Ruling) {
        for after in
            ruling.faced.iter().chain(&ruling.reply).filter(|after| draws(layout, turn, after))
        {
            self.shown.entry(layout).or_default().insert(after.rows().into());
            self.changes
                .extend(draws(layout, earlier, &ruling.before).then(|| after.rows().into()));
        }
    }

    /// Those that have shown so many different boards as they should be.
    pub fn layouts_with(&self, fewest: usize) -> Vec<&'a Layout> {
        self.shown
            .iter()
            .filter(|(_, boards)| boards.len() >= fewest)
            .map(|(&layout, _)| layout)
            .collect()
    }

    /// A program may skip our turn when it cannot read our keys. Its own move then often looks like
    /// ours and a reply, but it never draws both.
    pub const fn may_be_chance(&self) -> bool {
        let Tally { followed, lost, .. } = self.tally;
        self.drawn_and_answered < 2 && lost > 0 && followed < 4 * (lost + self.unanswered)
    }

    /// One and the same board must have been seen to change, which an echo of our move does not.
    /// And it can change as it should by chance, but not more often than it fails to.
    pub fn confirms(&self) -> bool {
        let failed = self.tally.failed();
        self.changes.len() > 1
            && !self.may_be_chance()
            && (failed == 0 || self.tally.followed > failed + self.unanswered)
    }
}

pub fn draws(layout: &Layout, turn: &Turn, position: &Position) -> bool {
    let height = Some(position.rows().len());
    let mut boards = turn.printed().flat_map(|printed| layout.boards(printed, height));
    boards.any(|board| shows(&board.rows, position, Order::Changed))
}
