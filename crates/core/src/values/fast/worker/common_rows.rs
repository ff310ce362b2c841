//! The rows that need no search, one after another. Where rows are cheap, this is most of the time.

use super::Worker;
use crate::values::cells::Cell;
use crate::values::fast::part::{Part, within};
use crate::values::fast::plan::Plan;
use crate::values::fast::sets::{GROUP, Sets};

/// The parts that are so small that the other part may be in the same group of slots.
pub(super) struct NearParts {
    /// The sticks and the value of each.
    parts: Vec<(u8, u16)>,
    /// For each number of sticks, how many have fewer.
    fewer_than: [u8; GROUP + 1],
}

impl NearParts {
    pub fn of(parts: &[Part]) -> Self {
        let near = within(parts, 0..GROUP);
        Self {
            parts: near.iter().map(|part| (part.sticks as u8, part.value as u16)).collect(),
            fewer_than: std::array::from_fn(|sticks| within(near, 0..sticks).len() as u8),
        }
    }
}

/// Some rows of one group.
#[derive(Clone, Copy)]
struct Rows {
    /// The first of them, and the sticks of slot 0.
    row: usize,
    first: usize,
    count: usize,
    /// The slot after the group.
    group_end: usize,
    /// The value of the first, if it has been found by a search.
    value: Option<usize>,
}

impl<T: Cell> Worker<'_, T> {
    /// Adds rows up to `end`, of which the first may have a known value, while the least value
    /// that they are not known to reach is common. It returns the first such value that is not.
    pub(super) fn add_common_rows(
        &mut self,
        value: Option<usize>,
        end: usize,
        group_end: usize,
    ) -> Option<usize> {
        let (plan, near, row) = (self.plan, &self.near, self.known.len());
        let count = end.checked_sub(row)?;
        let rows = Rows { row, first: self.chunk.first, count, group_end, value };
        let (sets, table) = (&mut self.sets, self.known.with_room(count));
        let (added, least) = plan.cpu.enabled(
            #[inline(always)]
            || match plan.value_bound {
                ..=64 => common_rows::<T, true>(plan, near, rows, sets, table),
                _ => common_rows::<T, false>(plan, near, rows, sets, table),
            },
        );
        self.known.keep(added);
        least
    }
}

/// Fills the end of `table`, and returns how many rows it added.
#[inline(always)]
fn common_rows<T: Cell, const ONE_WORD: bool>(
    plan: &Plan,
    near: &NearParts,
    rows: Rows,
    sets: &mut Sets,
    table: &mut [T],
) -> (usize, Option<usize>) {
    let words = if ONE_WORD { 1 } else { plan.words() };
    let (singles, takes) = (&plan.moves.singles[..], plan.moves.to_slots());
    let (parts, bound, mut found) = (&near.parts[..], plan.value_bound, rows.value);
    for added in 0..rows.count {
        let (row, index) = (rows.row + added, table.len() - rows.count + added);
        let slot = row - rows.first;
        let mut value = bound;
        if let Some(found) = found.take() {
            value = found;
        } else {
            for word in 0..words {
                let mut reached = 0;
                for take in takes {
                    reached |= sets.word(slot - take, word);
                }
                for take in singles {
                    let left = table[index - take].get();
                    reached |= u64::from(ONE_WORD || left / 64 == word) << (left % 64);
                }
                if reached != u64::MAX {
                    value = 64 * word + reached.trailing_ones() as usize;
                    break;
                }
            }
            if value >= bound || !plan.is_common(row, value) {
                return (added, Some(value));
            }
        }
        table[index] = T::new(value);
        // This row was not yet known when its group was marked.
        let in_group = near.fewer_than[rows.group_end.saturating_sub(slot).min(GROUP)];
        for &(sticks, worth) in &parts[..in_group.into()] {
            let left = value ^ usize::from(worth);
            sets.insert(slot + usize::from(sticks), if ONE_WORD { left % 64 } else { left });
        }
    }
    (rows.count, None)
}
