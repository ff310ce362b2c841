//! The values of one chunk of rows.
//!
//! A row's value is the least that is in none of its slots, one for each take that splits.
//! Probes and marks fill the slots cheaply, and a search settles what they leave open.
//!
//! Only the *recent* splits, which have a small part, depend on rows that are not yet known.
//! Everything else can be done while another thread finishes the chunk before.

mod common_rows;
mod dense;
mod sparse;

use super::known::Known;
use super::marks::Marker;
use super::part::{Part, within};
use super::plan::Plan;
use super::probes::Bitmaps;
use super::scan::Band;
use super::sets::{GROUP, SLOTS, Sets};
use crate::values::cells::Cell;
use common_rows::NearParts;
use dense::Scans;
use std::ops::Range;

/// Why the next row has no value under this plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Halt {
    /// Every value below the plan's bound is reached.
    Bound,
    /// It takes splits that have been cut out of the table to tell.
    Depth,
}

pub(super) struct Worker<'a, T> {
    plan: &'a Plan,
    pub known: Known<'a, T>,
    /// The rare rows that are shared, and those after them.
    parts: &'a [Part],
    new_parts: Vec<Part>,
    marker: Option<Marker<'a>>,
    near: NearParts,
    bitmaps: Bitmaps,
    scans: Scans,
    chunk: Chunk,
    sets: Sets,
    /// The work of its probes, marks and searches, which is the same on every CPU.
    pub work: u64,
}

#[derive(Default)]
struct Chunk {
    rows: Range<usize>,
    /// The sticks of slot 0.
    first: usize,
    /// How many rows were known when it was begun.
    old_rows: usize,
    /// A split is recent if a part has fewer sticks than this.
    recent: usize,
}

impl<'a, T: Cell> Worker<'a, T> {
    /// One that will learn or compute up to so many rows after the shared ones.
    pub fn new(plan: &'a Plan, shared: &'a [T], new_rows: usize) -> Self {
        let is_subtraction = plan.moves.is_subtraction();
        Self {
            plan,
            known: Known::new(shared, new_rows),
            parts: within(&plan.parts, 0..if is_subtraction { usize::MAX } else { shared.len() }),
            new_parts: Vec::new(),
            marker: plan.space.map(|space| Marker::new(plan, space)),
            near: NearParts::of(&plan.parts),
            bitmaps: plan.probes.bitmaps(shared),
            scans: Scans::new(plan),
            chunk: Chunk::default(),
            sets: Sets::new(plan.value_bound),
            work: 0,
        }
    }

    /// Adds the next row.
    #[inline]
    pub fn learn(&mut self, value: usize) {
        let row = self.known.len();
        self.known.push(value);
        if let Some(space) = self.plan.space.filter(|_| !self.plan.is_common(row, value)) {
            self.new_parts.push(Part::after(&self.new_parts, space, row, value));
        }
    }

    /// Computes the rows before `end` with no help.
    pub fn compute_to(&mut self, end: usize) -> Result<(), Halt> {
        while self.known.len() < end {
            self.begin(self.known.len()..end.min(self.known.len() + self.plan.moves.chunk_rows()));
            self.finish()?;
        }
        Ok(())
    }

    /// Begins a chunk, and fills its slots with what it can without recent splits.
    pub fn begin(&mut self, rows: Range<usize>) {
        let plan = self.plan;
        let (noted, old_rows) = (self.chunk.old_rows.max(self.known.shared()), self.known.len());
        plan.probes.note(&mut self.bitmaps, noted, self.known.run(noted..old_rows));

        let first = (rows.start - plan.moves.most_take()) / 8 * 8;
        self.chunk = Chunk { rows, first, old_rows, recent: first + SLOTS - old_rows };
        self.sets.clear(plan.value_bound);
        if plan.space.is_none() {
            return self.sweep();
        }
        plan.probes.probe(plan.cpu, &self.bitmaps, first, &mut self.sets);
        self.mark(self.chunk.recent..first + SLOTS, 0..SLOTS);
    }

    /// Does the searches that need no recent split, ahead of [`finish`](Self::finish). In a sparse
    /// space there are none: recent marks settle most of what would be searched for.
    pub fn search_ahead(&mut self) {
        if self.plan.space.is_none() {
            self.chunk.rows.clone().for_each(|row| self.search_dense_ahead(row));
        }
    }

    /// Marks the splits into a common row and a rare one of these sizes.
    fn mark(&mut self, sticks: Range<usize>, slots: Range<usize>) {
        let Some(marker) = &mut self.marker else { return };
        for parts in [self.parts, &self.new_parts] {
            let parts = within(parts, sticks.clone());
            marker.mark(&self.known, parts, self.chunk.first, slots.clone(), &mut self.sets);
            self.work += marker.work(parts.len(), slots.len());
        }
    }

    /// Adds the chunk's rows, once all before them are known.
    pub fn finish(&mut self) -> Result<(), Halt> {
        let Chunk { first, old_rows, recent, .. } = self.chunk;
        let moves = &self.plan.moves;
        let unmarked = within(&self.new_parts, old_rows..usize::MAX).to_vec();
        unmarked.iter().for_each(|part| self.mark_new_rare(part.sticks, part.value));

        let slots_end = self.chunk.rows.end - moves.least_take() - first;
        for group in (0..slots_end).step_by(GROUP) {
            self.mark(0..recent, group..group + GROUP);
            let end = first + slots_end.min(group + GROUP) + moves.least_take();
            let mut value = None;
            while let Some(least) = self.add_common_rows(value, end, group + GROUP) {
                value = self.search(least)?;
            }
        }
        Ok(())
    }

    /// Settles the next row, given the least value that is not known to be reached. It adds the
    /// row if it is rare, and otherwise returns its value.
    fn search(&mut self, least: usize) -> Result<Option<usize>, Halt> {
        let (plan, row) = (self.plan, self.known.len());
        if least >= plan.value_bound {
            return Err(Halt::Bound);
        }
        // No later row reads the slot of the greatest take.
        let own_slot = row - plan.moves.most_take() - self.chunk.first;
        for take in &plan.moves.singles {
            self.sets.insert(own_slot, self.known.value(row - take));
        }
        let value = match plan.space {
            Some(_) => self.search_sparse(row, least)?,
            None => self.search_dense(row, least)?,
        };
        if plan.is_common(row, value) {
            return Ok(Some(value));
        }
        self.learn(value);
        if plan.space.is_some() {
            self.mark_new_rare(row, value);
        }
        Ok(None)
    }

    /// Marks the splits of which the larger part is a rare row that came after the chunk began.
    fn mark_new_rare(&mut self, row: usize, value: usize) {
        let first = self.chunk.first;
        for sticks in first.max(row + 1)..first + SLOTS {
            self.sets.insert(sticks - first, value ^ self.known.value(sticks - row));
        }
        self.work += SLOTS as u64;
    }

    /// Adds the values of a band, counted from `base`, to the slot of these sticks.
    #[inline(always)]
    fn add_to_slot(&mut self, sticks: usize, base: usize, found: Band) {
        for (word, found) in (base / 64..self.plan.words()).zip(found) {
            self.sets.words_mut(word)[sticks - self.chunk.first] |= found;
        }
    }

    /// A bit for each of 64 values that is in one of a row's slots.
    #[inline(always)]
    fn reached(&self, row: usize, word: usize) -> u64 {
        let word_of = |take: &usize| self.sets.word(row - take - self.chunk.first, word);
        self.plan.moves.to_slots().iter().fold(0, |reached, take| reached | word_of(take))
    }

    #[inline(always)]
    fn least_unreached(&self, row: usize, from: usize) -> Option<usize> {
        self.least_of(from, |word| !self.reached(row, word))
    }

    /// The least value, from `from` up to the bound, in a set that is given word by word.
    #[inline(always)]
    fn least_of(&self, from: usize, set: impl Fn(usize) -> u64) -> Option<usize> {
        let mut from_there = u64::MAX << (from % 64);
        for word in from / 64..self.plan.words() {
            if let bits @ 1.. = set(word) & from_there {
                let value = 64 * word + bits.trailing_zeros() as usize;
                return (value < self.plan.value_bound).then_some(value);
            }
            from_there = u64::MAX;
        }
        None
    }
}
