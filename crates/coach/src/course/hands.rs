//! Steps in which no move is made: the learner handles the groups, and sees what that does.

use super::aid::Aid;
use crate::marks::{GroupState, Marks, Style};
use crate::selection::Selection;
use marienbad_core::{Position, Solver};
use marienbad_locales::{Message, say};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handwork {
    /// Each row is gathered into groups.
    Gather,
    /// Groups are paired, two touches to a pair.
    Pair,
    /// The largest lonely group is broken.
    Break,
    /// The digits of the top row are flipped, until it has so many sticks.
    Flip(u64),
}

/// A row, or the place of one of its groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Touch {
    /// The index of the row.
    pub row: usize,
    /// That of the group. Without one, it is the whole row.
    pub size: Option<u32>,
}

impl Touch {
    pub fn name(self) -> Message {
        let number = self.row + 1;
        self.size.map_or(say!(row, number), |size| say!(group_in_row, size, number))
    }

    /// Its sticks, with the groups standing from the largest on. A place may have none.
    pub fn sticks(self, position: &Position) -> Selection {
        let (row, whole) = (self.row, position.rows()[self.row]);
        match self.size.map(u64::from) {
            Some(size) => Selection { row, left: whole & !(2 * size - 1), take: whole & size },
            None => Selection { row, left: 0, take: whole },
        }
    }

    /// Such as `3` for a row, and `3 4` for its group of 4.
    pub fn as_typed(self) -> String {
        let size = self.size.map(|size| format!(" {size}"));
        format!("{}{}", self.row + 1, size.unwrap_or_default())
    }
}

/// The table after some touches.
#[derive(Debug)]
pub(crate) struct Hands {
    pub position: Position,
    pub marks: Marks,
    /// None are left once the work is done.
    pub touchable: Vec<Touch>,
    /// Why the last touch did not help.
    pub remark: Option<Message>,
}

impl Hands {
    /// `None` if the rows are too long for groups.
    pub fn after(
        work: Handwork,
        start: &Position,
        touches: &[Touch],
        solver: &mut Solver,
    ) -> Option<Self> {
        let (position, marks) = (start.clone(), Marks::of_groups(Style::Groups, start)?);
        let mut hands = Self { position, marks, touchable: Vec::new(), remark: None };
        match work {
            Handwork::Gather => hands.gather(touches),
            Handwork::Pair => hands.pair(touches),
            Handwork::Break => {
                hands.marks = Aid::Wanted.marks(start, solver)?;
                hands.break_a_group(touches.last());
            }
            Handwork::Flip(target) => hands.flip(touches, target)?,
        }
        Some(hands)
    }

    fn gather(&mut self, touches: &[Touch]) {
        for (row, marks) in self.marks.rows.iter_mut().enumerate().rev() {
            if touches.iter().all(|touch| touch.row != row) {
                marks.groups.clear();
                self.touchable.push(Touch { row, size: None });
            }
        }
    }

    fn pair(&mut self, touches: &[Touch]) {
        let mut held: Option<Touch> = None;
        for &touch in touches {
            self.remark = None;
            match held.take() {
                Some(first) if first == touch => {}
                Some(first) if first.size == touch.size => {
                    [first, touch].into_iter().for_each(|it| self.set(it, GroupState::Paired));
                }
                first => {
                    self.remark = first.map(|_| say!(partners_are_alike));
                    held = Some(touch);
                }
            }
        }
        let single = self.groups(GroupState::Plain);
        let has_a_partner =
            |one: &Touch| single.iter().any(|other| other != one && other.size == one.size);
        if single.iter().any(has_a_partner) {
            self.touchable = single;
        }
        held.into_iter().for_each(|held| self.set(held, GroupState::Held));
    }

    fn break_a_group(&mut self, last: Option<&Touch>) {
        let lonely = self.groups(GroupState::Lonely);
        if last != lonely.iter().max_by_key(|group| group.size) {
            (self.touchable, self.remark) = (lonely, last.map(|_| say!(too_small_to_break)));
        }
    }

    fn flip(&mut self, touches: &[Touch], target: u64) -> Option<()> {
        let mut rows = self.position.rows().to_vec();
        let row = rows.len() - 1;
        // Digits have the columns 8, 4, 2 and 1.
        rows[row] ^=
            touches.iter().filter_map(|it| it.size).fold(0, |all, it| all ^ u64::from(it)) & 15;
        let is_done = rows[row] == target;
        self.position = Position::new(rows, self.position.rule().clone(), self.position.ending());
        let marks = Marks::of_groups(Style::Digits, &self.position)?;
        // One row has no partners to lack.
        self.marks = if row > 0 { marks.with_the_lonely(row) } else { marks };
        let sizes = self.marks.sizes.iter().filter(|_| !is_done);
        self.touchable = sizes.map(|&size| Touch { row, size: Some(size) }).collect();
        Some(())
    }

    /// From the top left, as they are read.
    fn groups(&self, state: GroupState) -> Vec<Touch> {
        let rows = self.marks.rows.iter().enumerate().rev();
        let all = rows.flat_map(|(row, marks)| marks.groups.iter().map(move |group| (row, group)));
        let found = all.filter(|(_, group)| group.state == state);
        found.map(|(row, group)| Touch { row, size: Some(group.size) }).collect()
    }

    fn set(&mut self, touch: Touch, state: GroupState) {
        let groups = self.marks.rows.get_mut(touch.row).into_iter().flat_map(|row| &mut row.groups);
        groups.filter(|group| Some(group.size) == touch.size).for_each(|group| group.state = state);
    }
}
