//! The fast method. `docs/engine.md` describes it, with an example.
//!
//! The [`Engine`] makes a [`Plan`] for the table as it is, and a new one each time the table has
//! doubled. Plans are compared by counting work, not time, so the plan and the price of a row are
//! the same on every machine.
#![cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    allow(
        dead_code,
        unreachable_patterns,
        unused_imports,
        unused_variables,
        reason = "only the plain kernels are used"
    )
)]

mod gap;
mod known;
mod marks;
mod moves;
mod pace;
mod part;
mod plan;
mod probes;
mod scan;
mod sets;
mod space;
mod team;
#[cfg(test)]
mod tests;
mod vectors;
mod worker;

use super::cells::{Cell, Cells};
use crate::effort::Stopped;
use crate::rule::Rule;
pub(super) use gap::Gap;
use moves::Moves;
use pace::Pace;
use plan::Plan;
use probes::MOST_NEW_ROWS;
use sets::SLOTS;
use space::{Space, key};
use std::time::Instant;
use team::Computed;
use vectors::Cpu;
use worker::{Halt, Worker};

/// From this many rows on, a row is much longer than any octal code and any chunk.
pub(super) const FIRST_ROW: usize = 1024;
/// With more, the part of a chunk that must wait for the one before would be all that is left.
pub(super) const MOST_THREADS: usize = 8;
/// A step with less work is over before another thread has started.
const LEAST_SHARED_WORK: u64 = 1 << 22;
/// What a row costs besides its probes, marks and searches.
const ROW_WORK: u64 = 60;
/// What it costs a search to find one value.
const FINDING_WORK: u64 = 6;
/// With a greater share of rare rows, marking them cannot beat searching every row.
const ROWS_FOR_A_RARE_ONE: u64 = 6;
/// Beyond a far smaller share of the rows, so that the list of rare rows bounds the memory.
const MOST_RARE: u64 = 1 << 19;
/// In a table with a gap, a plan lasts for at most about this many rows, which any `usize` holds.
const LONGEST_PLAN: u64 = 1 << 30;

#[derive(Debug, Default)]
pub(super) struct Engine {
    cpu: Cpu,
    /// How many of the rows from 1 up to `counted` have each [`key`].
    counts: Vec<u64>,
    counted: usize,
    priced: Option<PricedPlan>,
    pace: Pace,
    gap: Option<Gap>,
}

#[derive(Debug)]
struct PricedPlan {
    plan: Plan,
    /// The work of a row.
    price: u64,
    /// The length of the table at which it is replaced.
    until: usize,
}

/// What one step may do.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The table's greatest length afterwards.
    pub end: usize,
    pub work: u64,
    pub threads: usize,
}

/// What one step has done.
pub(super) struct Added {
    pub work: u64,
    /// The next row cannot be told without the rows in the [`Gap`].
    pub needs_gap: bool,
}

impl Engine {
    /// Adds rows to a table of one or two bytes a row.
    pub fn extend(&mut self, rule: &Rule, cells: &mut Cells, step: Step) -> Result<Added, Stopped> {
        let start = cells.len();
        loop {
            let added = match cells.width() {
                1 => self.extend_cells::<u8>(rule, cells, step),
                _ => self.extend_cells::<u16>(rule, cells, step),
            }?;
            // Otherwise it has only raised its bound on values.
            if cells.len() > start || added.needs_gap {
                return Ok(added);
            }
        }
    }

    pub fn bytes_held(&self) -> usize {
        size_of_val(&self.counts[..]) + self.priced.as_ref().map_or(0, |it| it.plan.bytes_held())
    }

    fn extend_cells<T: Cell>(
        &mut self,
        rule: &Rule,
        cells: &mut Cells,
        step: Step,
    ) -> Result<Added, Stopped> {
        let (table, start) = (T::all(cells), cells.len());
        let mut priced = match self.priced.take().filter(|priced| start < priced.until) {
            Some(priced) => priced,
            None => self.best_plan(rule, table),
        };
        priced.plan.list_rare_rows(table);
        let rows = step.work.div_ceil(priced.price).min(MOST_NEW_ROWS as u64) as usize;
        // A plan that outlasts its table has no room for more at a time.
        let rows = self.gap.map_or(rows, |gap| rows.min(gap.side()));
        let end = step.end.min(priced.until).min(start + rows);
        let computed = self.compute(&priced, table, end, step.threads);
        cells.extend(&computed.values).map_err(|_| Stopped::Memory)?;

        let price = priced.price;
        let mut needs_gap = computed.halt == Some(Halt::Depth);
        if computed.halt == Some(Halt::Bound) && !priced.plan.raise_bound() {
            // Every lower value is reached, and no XOR reaches this one. It needs a new plan.
            let value = priced.plan.value_bound;
            needs_gap = self.gap.is_some_and(|gap| !gap.allows(cells.len(), value));
            if !needs_gap {
                cells.extend(&[value as u32]).map_err(|_| Stopped::Memory)?;
            }
        } else {
            self.priced = Some(priced);
        }
        Ok(Added { work: (cells.len() - start) as u64 * price, needs_gap })
    }

    fn compute<T: Cell>(
        &mut self,
        priced: &PricedPlan,
        table: &[T],
        end: usize,
        threads: usize,
    ) -> Computed<T> {
        let (plan, rows) = (&priced.plan, end - table.len());
        // Each thread needs two chunks, and the rows in hand must be far from half the table.
        let chunks = (rows / plan.least_chunk_rows()).min(table.len() / 2 / SLOTS);
        let (most, work) = (threads.min(MOST_THREADS).min(chunks / 2), rows as u64 * priced.price);
        if most < 2 || work < LEAST_SHARED_WORK {
            return team::compute(plan, table, end, 1);
        }
        let (threads, begun) = (self.pace.threads(most), Instant::now());
        let computed = team::compute(plan, table, end, threads);
        if computed.halt.is_none() {
            self.pace.record(threads, work, begun.elapsed());
        }
        computed
    }

    fn best_plan<T: Cell>(&mut self, rule: &Rule, table: &[T]) -> PricedPlan {
        self.count(table);
        let largest = self.largest();
        let deepest_part = self.gap.map_or(usize::MAX, |gap| gap.depth);
        let plan = |space, until| {
            Plan::new(self.cpu, Moves::of(rule, until), space, table, largest, deepest_part)
        };
        let tried = |space| {
            let rows_cut = self.gap.map_or(0, |gap| gap.rows.min(LONGEST_PLAN)) as usize;
            let until = 2 * table.len() - SLOTS + rows_cut;
            let plan = plan(Some(space), until);
            PricedPlan { price: price_by_trial(&plan, table), plan, until }
        };
        if let Some(gap) = self.gap {
            return tried(gap.space);
        }
        let moves = Moves::of(rule, FIRST_ROW);
        if moves.is_subtraction() {
            return tried(Space::ALL_COMMON);
        }
        // The price of a search grows with the row, so this plan does not last as long.
        let until = table.len() + table.len() / 2;
        let price = price_of_searching::<T>(table.len(), largest);
        let rows = table.len() as u64;
        Space::sparsest(&self.counts, &moves.splitting)
            .filter(|&(_, rare)| rare <= (rows / ROWS_FOR_A_RARE_ONE).min(MOST_RARE + rows / 256))
            .map(|(space, _)| tried(space))
            .filter(|sparse| sparse.price < price)
            .unwrap_or_else(|| PricedPlan { plan: plan(None, until), price, until })
    }

    /// The largest value that has been counted.
    fn largest(&self) -> usize {
        self.counts.iter().rposition(|&count| count > 0).unwrap_or(0) / 2
    }

    fn count<T: Cell>(&mut self, table: &[T]) {
        let first = self.counted.max(1);
        let bits = table[first..].iter().fold(1, |bits, value| bits | value.get());
        self.counts.resize(self.counts.len().max(2 * (bits + 1).next_power_of_two()), 0);
        for (row, value) in (first..).zip(&table[first..]) {
            self.counts[key(row, value.get())] += 1;
        }
        self.counted = table.len();
    }
}

/// The work of a row that is searched to its end, and finds half of the values on the way. It
/// scans the band of its own value, and half of the splits for each band before.
fn price_of_searching<T>(row: usize, largest: usize) -> u64 {
    let splits = row / 2 + largest / scan::BAND * row / 4;
    ROW_WORK + scan::work::<T>(splits) + largest as u64 / 2 * FINDING_WORK
}

/// The work of a row, over the last rows of the table.
fn price_by_trial<T: Cell>(plan: &Plan, table: &[T]) -> u64 {
    /// A trial takes one chunk for this many rows, so that it costs under 1% of the table.
    const ROWS_FOR_A_CHUNK: usize = 128 * SLOTS;
    const MOST_CHUNKS: usize = 32;
    let chunks = (table.len() / ROWS_FOR_A_CHUNK).clamp(1, MOST_CHUNKS);
    let rows = chunks * plan.moves.chunk_rows();
    let mut worker = Worker::new(plan, &table[..table.len() - rows], rows);
    // These rows are known, so a halt only cuts the trial short.
    let _ = worker.compute_to(table.len());
    ROW_WORK + (worker.work + chunks as u64 * plan.probes.work()) / rows as u64
}
