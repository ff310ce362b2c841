//! The positions that pupils could have won, and threw away.

use super::{Lesson, PupilId};
use crate::start::in_words;
use marienbad_core::{Position, Verdict};
use marienbad_locales::Message;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    /// With its rows in order, and none that is empty.
    pub position: Position,
    /// The pupils who had it before them, and those of them who went wrong in it.
    pub met_by: BTreeSet<PupilId>,
    pub missed_by: BTreeSet<PupilId>,
}

impl Trap {
    pub fn in_words(&self) -> Message {
        in_words(&self.position)
    }
}

impl Lesson {
    /// Those that most pupils got wrong first. Every rule is one for a single row, so the order of
    /// the rows makes no difference.
    pub fn traps(&self) -> Vec<Trap> {
        let mut traps = BTreeMap::new();
        for round in &self.rounds {
            let moves =
                round.games.iter().flat_map(|it| it.verdicts.iter().zip(it.pupils.iter().cycle()));
            for ((before, verdict), &seat) in moves {
                let (Some(id), Verdict::Winning | Verdict::Mistake) = (seat, verdict) else {
                    continue;
                };
                let mut rows = Vec::from_iter(before.rows().iter().copied().filter(|&row| row > 0));
                rows.sort();
                let key = (rows.clone(), &round.start.rule, &round.start.last_stick);
                let trap = traps.entry(key).or_insert_with(|| Trap {
                    position: Position::new(rows, before.rule().clone(), before.ending()),
                    met_by: BTreeSet::new(),
                    missed_by: BTreeSet::new(),
                });
                trap.met_by.insert(id);
                trap.missed_by.extend((*verdict == Verdict::Mistake).then_some(id));
            }
        }
        let mut traps = Vec::from_iter(traps.into_values().filter(|it| !it.missed_by.is_empty()));
        traps
            .sort_by_key(|it| (Reverse(it.missed_by.len()), it.met_by.len(), it.position.sticks()));
        traps
    }
}
