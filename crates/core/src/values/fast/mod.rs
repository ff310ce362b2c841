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
mod hunt;
mod hunting;
mod known;
mod marks;
mod moves;
mod pace;
mod part;
mod plan;
mod planes;
mod probes;
mod race;
mod scan;
mod sets;
mod space;
mod tally;
mod team;
#[cfg(test)]
mod tests;
mod vectors;
mod worker;

use super::cells::{Cell, Cells};
use super::{STEP_WORK, step_work};
use crate::effort::Stopped;
use crate::rule::Rule;
pub(super) use gap::Gap;
pub(super) use hunt::Trust;
use hunting::Hunting;
use moves::Moves;
use pace::Pace;
use plan::Plan;
use probes::MOST_NEW_ROWS;
use sets::SLOTS;
use space::Space;
use tally::Tally;
use team::Computed;
pub(super) use vectors::Cpu;
use worker::{Halt, Worker};

/// From this many rows on, a row is much longer than any octal code and any chunk.
pub(super) const FIRST_ROW: usize = 1024;
/// With more, the part of a chunk that must wait for the one before would be all that is left.
pub(super) const MOST_THREADS: usize = 8;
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
    tally: Tally,
    priced: Option<PricedPlan>,
    pace: Pace,
    hunting: Hunting,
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
    /// What is left of the budget. It does no more than fits between two reports.
    pub work: u64,
    pub threads: usize,
    pub trust: Trust,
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
        let plan = self.priced.as_ref().map_or(0, |priced| priced.plan.bytes_held());
        self.tally.bytes_held() + plan + self.hunting.bytes_held()
    }

    fn extend_cells<T: Cell>(
        &mut self,
        rule: &Rule,
        cells: &mut Cells,
        step: Step,
    ) -> Result<Added, Stopped> {
        let start = cells.len();
        let mut priced = self.plan_for(rule, T::all(cells));
        let hunted = self.hunting.extend::<T>(&mut priced, cells, step);
        if hunted.is_err() || cells.len() > start {
            let work = (cells.len() - start) as u64 * priced.price;
            self.priced = Some(priced);
            return hunted.map(|()| Added { work, needs_gap: false });
        }

        let work = step_work(step.work, step.threads);
        let rows = work.div_ceil(priced.price).min(MOST_NEW_ROWS as u64) as usize;
        // A plan that outlasts its table has no room for more at a time.
        let rows = self.gap.map_or(rows, |gap| rows.min(gap.side()));
        let end = step.end.min(priced.until).min(start + rows);
        let clock = self.hunting.clock();
        let computed = self.compute(&priced, T::all(cells), end, step.threads);
        cells.extend(&computed.values).map_err(|_| Stopped::Memory)?;
        let price = priced.price;
        self.hunting.workers_did(computed.values.len() as u64 * price, clock);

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
        let mut computed = Computed { values: Vec::new(), halt: None };
        self.pace.run(most, work, |threads| {
            computed = team::compute(plan, table, end, threads);
            computed.halt.is_none()
        });
        computed
    }

    /// The plan in use, or else a new one, with all of the table's rare rows.
    fn plan_for<T: Cell>(&mut self, rule: &Rule, table: &[T]) -> PricedPlan {
        let mut last = self.priced.take();
        last.iter_mut().for_each(|priced| priced.plan.list_rare_rows(table));
        match last {
            Some(priced) if table.len() < priced.until => priced,
            _ => {
                let has_died_out = |last: &PricedPlan| last.plan.last_rare() < table.len() / 4;
                self.best_plan(rule, table, last.filter(has_died_out).and_then(|it| it.plan.space))
            }
        }
    }

    /// A space whose rare rows have died out is kept, which spares counting every value.
    fn best_plan<T: Cell>(&mut self, rule: &Rule, table: &[T], kept: Option<Space>) -> PricedPlan {
        let largest = self.tally.largest(table);
        let deepest_part = self.gap.map_or(usize::MAX, |gap| gap.depth);
        let plan = |space, until| {
            Plan::new(self.cpu, Moves::of(rule, until), space, table, largest, deepest_part)
        };
        let tried = |space| {
            let rows = table.len() as u64;
            let lasts = self.gap.map_or(rows, |gap| (rows + gap.rows).min(LONGEST_PLAN));
            let until = table.len() + lasts as usize - SLOTS;
            let plan = plan(Some(space), until);
            PricedPlan { price: price_by_trial(&plan, table), plan, until }
        };
        if let Some(space) = self.gap.map(|gap| gap.space).or(kept) {
            return tried(space);
        }
        let moves = Moves::of(rule, FIRST_ROW);
        if moves.is_subtraction() {
            return tried(Space::ALL_COMMON);
        }
        // The price of a search grows with the row, so this plan does not last as long.
        let until = table.len() + table.len() / 2;
        let price = price_of_searching::<T>(table.len(), largest);
        let rows = table.len() as u64;
        Space::sparsest(self.tally.counts(table), &moves.splitting)
            .filter(|&(_, rare)| rare <= (rows / ROWS_FOR_A_RARE_ONE).min(MOST_RARE + rows / 256))
            .map(|(space, _)| tried(space))
            .filter(|sparse| sparse.price < price)
            .unwrap_or_else(|| PricedPlan { plan: plan(None, until), price, until })
    }
}

/// The rare rows of a table, from row 1, in its sparsest space.
pub(super) fn fewest_rare_rows<T: Cell>(rule: &Rule, table: &[T]) -> Option<u64> {
    let moves = Moves::of(rule, FIRST_ROW);
    if moves.is_subtraction() {
        return Some(0);
    }
    Space::sparsest(Tally::default().counts(table), &moves.splitting).map(|(_, rare)| rare)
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
