//! What all threads need to know to compute some rows.

use super::moves::Moves;
use super::part::Part;
use super::probes::Probes;
use super::space::Space;
use super::vectors::Cpu;
use crate::values::cells::Cell;

/// Bounds are multiples of this, which is two planes of codes.
const BOUND_STEP: usize = 32;
/// The rows that are tested at once for a rare one.
const SIEVE: usize = 256;

/// Whatever a plan says, the values are exact: it only decides how long they take.
#[derive(Debug)]
pub(super) struct Plan {
    pub cpu: Cpu,
    pub moves: Moves,
    /// Every value so far is below this, and no greater one is looked for.
    pub value_bound: usize,
    /// Without one, every value is searched for.
    pub space: Option<Space>,
    /// The rare rows from row 1, or the takes of a subtraction game.
    pub parts: Vec<Part>,
    /// The rows before this one have been looked through for rare ones.
    pub listed: usize,
    /// For an even and an odd row, a bit for each value that makes it common.
    common: Vec<[u64; 2]>,
    pub probes: Probes,
    /// The table has no splits with a larger small part, if its middle has been cut out.
    pub deepest_part: usize,
}

impl Plan {
    /// A plan for up to as many rows again as the table has, of which none exceeds `largest`.
    pub fn new<T: Cell>(
        cpu: Cpu,
        moves: Moves,
        space: Option<Space>,
        table: &[T],
        largest: usize,
        deepest_part: usize,
    ) -> Self {
        let value_bound = (largest + 1).next_multiple_of(BOUND_STEP);
        let is_common =
            |row, value: usize| space.is_some_and(|space| space.is_common(row, value as u16));
        let common_bits = |row, word: usize| {
            (0..64).rfold(0, |bits, bit| bits << 1 | u64::from(is_common(row, 64 * word + bit)))
        };
        let words = 0..value_bound.next_power_of_two().div_ceil(64);
        let mut plan = Self {
            cpu,
            value_bound,
            space,
            parts: Vec::new(),
            listed: 1,
            common: words.map(|word| [0, 1].map(|row| common_bits(row, word))).collect(),
            probes: Probes::default(),
            deepest_part,
            moves,
        };
        if plan.moves.is_subtraction() {
            for &take in &plan.moves.singles {
                plan.parts.push(Part::after(&plan.parts, Space::ALL_COMMON, take, 0));
            }
            plan.moves.singles = Vec::new();
        } else if space.is_some() {
            plan.list_rare_rows(table);
            let is_unmarked = |value| !(is_common(0, value) && is_common(1, value));
            let slots_read = plan.moves.splitting.len();
            plan.probes = Probes::new(table, value_bound, slots_read, deepest_part, is_unmarked);
        }
        plan
    }

    /// Brings the list of rare rows up to the table's end.
    pub fn list_rare_rows<T: Cell>(&mut self, table: &[T]) {
        let Some(space) = self.space.filter(|_| !self.moves.is_subtraction()) else { return };
        let starts = (self.listed..).step_by(SIEVE);
        for (start, values) in starts.zip(table[self.listed..].chunks(SIEVE)) {
            let is_common = |index: usize, value: &T| {
                space.is_common((start as u16).wrapping_add(index as u16), value.get() as u16)
            };
            let rows = values.iter().enumerate();
            let are_common = self.cpu.enabled(
                #[inline(always)]
                || rows.clone().fold(true, |all, (index, value)| all & is_common(index, value)),
            );
            if !are_common {
                for (index, value) in rows.filter(|&(index, value)| !is_common(index, value)) {
                    self.parts.push(Part::after(&self.parts, space, start + index, value.get()));
                }
            }
        }
        self.listed = table.len();
    }

    /// The last that is listed.
    pub fn last_rare(&self) -> usize {
        self.parts.last().map_or(0, |part| part.sticks)
    }

    /// Looks for somewhat greater values, unless the bound is a power of two. No XOR reaches that.
    pub fn raise_bound(&mut self) -> bool {
        let before = self.value_bound;
        let raised = (before + before / 8).next_multiple_of(BOUND_STEP);
        self.value_bound = raised.min(before.next_power_of_two());
        self.value_bound > before
    }

    /// The fewest rows that are worth a chunk. Probes and marks take as long for any number.
    pub fn least_chunk_rows(&self) -> usize {
        /// Two chunks both search the slots that they share, so few should be.
        const ROWS_FOR_A_SHARED_SLOT: usize = 16;
        let shared_slots = self.moves.most_take() - self.moves.least_take();
        match self.space {
            Some(_) => self.moves.chunk_rows(),
            None => self.moves.chunk_rows().min(ROWS_FOR_A_SHARED_SLOT * (shared_slots + 1)),
        }
    }

    /// The words of a set.
    #[inline(always)]
    pub fn words(&self) -> usize {
        self.value_bound.div_ceil(64)
    }

    /// A bit for each of 64 values that makes this row common. The marks show for certain
    /// whether a move leaves such a value.
    #[inline(always)]
    pub fn common(&self, row: usize, word: usize) -> u64 {
        self.common[word][row % 2]
    }

    #[inline(always)]
    pub fn is_common(&self, row: usize, value: usize) -> bool {
        self.common(row, value / 64) >> (value % 64) & 1 == 1
    }

    pub fn bytes_held(&self) -> usize {
        self.parts.capacity() * size_of::<Part>() + self.probes.bytes_held()
    }
}
