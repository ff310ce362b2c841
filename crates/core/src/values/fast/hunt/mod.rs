//! Where rare rows have died out: hunting rows as if none were rare, and checking that after.
//! `docs/engine.md` describes it.
//!
//! A hunt only ever gives rows that it has checked. It stops at the first that is in doubt, and
//! leaves that to the [`Worker`](super::Worker).

mod bitmaps;
mod checker;
mod head;
mod hunter;
mod leads;
mod marks;
mod party;
mod rows;
#[cfg(test)]
mod tests;

use super::plan::Plan;
use super::planes::MOST_VALUES_IN_PLANES;
use super::probes::MOST_PART;
use super::sets::SLOTS;
use super::space::Space;
use super::vectors::Cpu;
use crate::values::cells::Cell;
use bitmaps::BLOCK;
use checker::Checker;
use either::Either::{self, Left, Right};
use hunter::Hunter;
use leads::Leads;
use marks::Marks;
use party::Party;

/// The most rows at a time. Each thread has a copy of them.
pub(super) const MOST_ROWS: usize = 1 << 22;
/// The widest set of codes that there is a kernel for.
const MOST_CODES: usize = 1024;
/// The last stretch leaves the hunter idle, so there should be this many.
const STRETCHES: usize = 64;
/// Fewer rows would not fill the strips of a check.
const LEAST_STRETCH: usize = 7 * BLOCK;

/// What is known of the codes of a plan, in as few bytes as they need.
#[derive(Debug)]
pub(super) struct Hunt {
    codes: Either<Box<HuntOf<u8>>, Box<HuntOf<u16>>>,
    /// The plan's space, its number of rare rows and its bound.
    made_for: (Option<Space>, usize, usize),
    /// The length of the table from which its probes were chosen.
    made_at: usize,
}

/// What a hunt may do.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub rows: usize,
    pub threads: usize,
    pub trust: Trust,
}

/// Whether hunted rows count before they are checked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::values) enum Trust {
    #[default]
    Checked,
    /// The rows are then only claims, which someone else must check.
    Unchecked,
}

impl Hunt {
    /// Whether a plan's rare rows all lie so early that no row from here on splits into two.
    pub fn is_possible(plan: &Plan, rows: usize) -> bool {
        !matches!(plan.cpu, Cpu::Portable)
            && plan.space.is_some()
            && plan.value_bound <= MOST_VALUES_IN_PLANES
            && rows >= 2 * plan.last_rare() + 4 * SLOTS
    }

    /// One for a plan that has listed the table's rare rows, if it is possible.
    pub fn new<T: Cell>(plan: &Plan, table: &[T]) -> Option<Self> {
        let space = plan.space.filter(|_| Self::is_possible(plan, table.len()))?;
        let last_code = (0..plan.value_bound).map(|value| space.code(value as u16)).max()?;
        let bound = usize::from(last_code) + 1;
        let codes = if bound <= 1 << u8::BITS {
            Left(HuntOf::new(plan, space, table, bound).into())
        } else if bound <= MOST_CODES {
            Right(HuntOf::new(plan, space, table, bound).into())
        } else {
            return None;
        };
        Some(Self {
            codes,
            made_for: (plan.space, plan.parts.len(), plan.value_bound),
            made_at: table.len(),
        })
    }

    /// Whether it serves this plan too.
    pub fn fits(&self, plan: &Plan) -> bool {
        self.made_for == (plan.space, plan.parts.len(), plan.value_bound)
    }

    /// Whether a table this long has no better ones to offer.
    pub const fn has_the_best_probes(&self, rows: usize) -> bool {
        self.made_at > 2 * MOST_PART || rows < 2 * self.made_at
    }

    /// Hunts the rows after a table, and returns how many came before a doubt.
    pub fn hunt<T: Cell>(&mut self, plan: &Plan, table: &[T], order: Order) -> usize {
        either::for_both!(&mut self.codes, hunt => {
            hunt.hunt(plan, table, order);
            hunt.codes.len() - hunt.first_new
        })
    }

    /// The values of those rows, a few at a time, up to the first that reaches the plan's bound.
    pub fn values<T: Cell>(
        &self,
        plan: &Plan,
        first_row: usize,
    ) -> impl Iterator<Item = Vec<T>> + use<'_, T> {
        either::map_both!(&self.codes, hunt => hunt.values(plan.cpu, first_row, plan.value_bound))
    }

    pub fn bytes_held(&self) -> usize {
        either::for_both!(&self.codes, hunt => hunt.bytes_held())
    }
}

#[derive(Debug)]
struct HuntOf<C> {
    space: Space,
    marks: Marks,
    /// A subtraction game has no rare value to check for.
    leads: Option<Leads<C>>,
    hunter: Hunter<C>,
    checkers: Vec<Checker<C>>,
    /// Those of the table's last rows, and from `first_new` on those of the hunt.
    codes: Vec<C>,
    first_new: usize,
}

impl<C: Cell> HuntOf<C> {
    fn new<T: Cell>(plan: &Plan, space: Space, table: &[T], code_bound: usize) -> Self {
        let has_rare_values = !plan.moves.is_subtraction();
        Self {
            space,
            marks: Marks::new(plan, space, code_bound),
            leads: has_rare_values.then(|| Leads::new(plan, space, table, code_bound)),
            hunter: Hunter::default(),
            checkers: Vec::new(),
            codes: Vec::new(),
            first_new: 0,
        }
    }

    fn hunt<T: Cell>(&mut self, plan: &Plan, table: &[T], order: Order) {
        let Self { space, marks, hunter, checkers, codes, .. } = self;
        self.leads.iter_mut().for_each(|leads| leads.head.grow(plan, table));
        let leads = self.leads.as_ref().filter(|_| order.trust == Trust::Checked);
        let needed = leads.map_or(0, |leads| leads.rows_needed(plan));
        let first_row = table.len().saturating_sub(needed.max(Hunter::<C>::rows_needed(marks)));
        let (space, known) = (*space, &table[first_row..]);
        codes.resize(known.len(), C::default());
        plan.cpu.enabled(
            #[inline(always)]
            || space.encode(known, codes),
        );
        self.first_new = codes.len();
        hunter.begin(marks, codes);

        let stretch = (order.rows / STRETCHES).max(LEAST_STRETCH).next_multiple_of(BLOCK);
        let mut hunt = |post: &mut dyn FnMut(&[C]) -> bool| {
            for start in (0..order.rows).step_by(stretch) {
                let codes = hunter.hunt(plan.cpu, marks, stretch.min(order.rows - start));
                if !post(codes) || codes.len() < stretch {
                    break;
                }
            }
        };
        let Some(leads) = leads else {
            return hunt(&mut |more| {
                codes.extend_from_slice(more);
                true
            });
        };
        checkers.resize_with(checkers.len().max(order.threads), Checker::default);
        let checkers = &mut checkers[..order.threads];
        checkers.iter_mut().for_each(|checker| checker.begin(leads, first_row));
        Party::new(plan, leads, stretch, codes).run(checkers, hunt);
    }

    fn values<T: Cell>(
        &self,
        cpu: Cpu,
        first_row: usize,
        bound: usize,
    ) -> impl Iterator<Item = Vec<T>> + use<'_, C, T> {
        const AT_A_TIME: usize = 1 << 14;
        let (space, mut is_whole) = (self.space, true);
        self.codes[self.first_new..].chunks(AT_A_TIME).map_while(move |codes| {
            let mut values = is_whole.then(|| vec![T::default(); codes.len()])?;
            let largest = cpu.enabled(
                #[inline(always)]
                || space.decode(first_row, codes, &mut values),
            );
            is_whole = largest < bound;
            if !is_whole {
                let rows = (first_row..).zip(codes);
                let values_of =
                    rows.map(|(row, code)| space.common_value(row as u16, code.get() as u16));
                values.truncate(values_of.take_while(|&value| usize::from(value) < bound).count());
            }
            Some(values)
        })
    }

    fn bytes_held(&self) -> usize {
        let checkers: usize = self.checkers.iter().map(Checker::bytes_held).sum();
        let leads = self.leads.as_ref().map_or(0, Leads::bytes_held);
        self.marks.bytes_held() + leads + checkers + self.codes.capacity() * size_of::<C>()
    }
}
