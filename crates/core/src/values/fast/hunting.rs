//! When the engine hunts. No value, and no budget, depends on that.

use super::hunt::{Hunt, MOST_ROWS, Order, Trust};
use super::pace::Pace;
use super::plan::Plan;
use super::race::{Race, Way};
use super::sets::SLOTS;
use super::{PricedPlan, STEP_WORK, Step};
use crate::effort::Stopped;
use crate::values::cells::{Cell, Cells};
use std::time::Instant;

/// A hunt is often this many times as fast as its price says, so its steps may be longer.
const SPEED: u64 = 4;
/// The hunter keeps no more threads than these busy.
const MOST_THREADS: usize = 4;
/// After making a hunt, it makes no other for this many times as long as that took.
const WAIT_AFTER_MAKING: u32 = 16;

#[derive(Debug, Default)]
pub(super) struct Hunting {
    hunt: Option<Hunt>,
    next_making: Option<Instant>,
    pace: Pace,
    race: Race,
    /// Only the workers can settle the next row.
    is_in_doubt: bool,
}

impl Hunting {
    pub fn bytes_held(&self) -> usize {
        self.hunt.as_ref().map_or(0, Hunt::bytes_held)
    }

    /// Adds the rows that a hunt gives, if any.
    pub fn extend<T: Cell>(
        &mut self,
        priced: &mut PricedPlan,
        cells: &mut Cells,
        step: Step,
    ) -> Result<(), Stopped> {
        let (plan, table, start) = (&priced.plan, T::all(cells), cells.len());
        let work = step.work.min(SPEED * STEP_WORK * step.threads.min(2) as u64);
        let rows = work.div_ceil(priced.price).min(MOST_ROWS as u64) as usize;
        let rows = rows.min(step.end.min(priced.until) - start);
        let is_its_turn = step.trust == Trust::Unchecked || self.race.is_turn_of(Way::Hunt);
        if self.is_in_doubt || !is_its_turn || rows < SLOTS || !Hunt::is_possible(plan, start) {
            return Ok(());
        }
        self.prepare(plan, table, step.trust);
        let Some(hunt) = self.hunt.as_mut().filter(|hunt| hunt.fits(plan)) else { return Ok(()) };

        let (begun, most_threads) = (Instant::now(), step.threads.min(MOST_THREADS));
        self.pace.run(most_threads, rows as u64 * priced.price, |threads| {
            hunt.hunt(plan, table, Order { rows, threads, trust: step.trust }) == rows
        });
        for values in hunt.values::<T>(plan, start) {
            cells.extend(&values).map_err(|_| Stopped::Memory)?;
        }
        priced.plan.listed = cells.len();
        let added = cells.len() - start;
        self.is_in_doubt = added < rows;
        self.race.record(Way::Hunt, added as u64 * priced.price, begun.elapsed());
        Ok(())
    }

    /// Makes a hunt for this plan, unless it has a good one, or the workers may as well go on.
    fn prepare<T: Cell>(&mut self, plan: &Plan, table: &[T], trust: Trust) {
        let is_good = |hunt: &Hunt| hunt.fits(plan) && hunt.has_the_best_probes(table.len());
        let begun = Instant::now();
        let is_due = trust == Trust::Unchecked || self.next_making <= Some(begun);
        if is_due && !self.hunt.as_ref().is_some_and(is_good) {
            self.hunt = Hunt::new(plan, table);
            self.next_making = Some(Instant::now() + WAIT_AFTER_MAKING * begun.elapsed());
        }
    }

    /// For a step of the workers. There is none before the first hunt, and so none on a CPU that
    /// cannot hunt, which may have no clock.
    pub fn clock(&self) -> Option<Instant> {
        self.next_making.map(|_| Instant::now())
    }

    pub fn workers_did(&mut self, work: u64, clock: Option<Instant>) {
        self.is_in_doubt = false;
        clock.inspect(|begun| self.race.record(Way::Workers, work, begun.elapsed()));
    }
}
