//! The values of the rows under one rule, when the last stick wins.

mod formula;
mod period;
pub(crate) mod plain;
mod plot;
mod report;
mod table;
#[cfg(test)]
mod tests;

use crate::effort::{Effort, Progress, Stopped};
use crate::rule::Rule;
use either::Either::Right;
pub(crate) use formula::{Formula, RowMoves};
pub use period::Period;
use plain::Plain;
pub use report::Stretch;
use std::sync::Arc;
use table::Table;

/// The default budget, in moves looked at.
const DEFAULT_WORK: u64 = 2_000_000_000;
/// The price of a row, which makes the budget bound the memory too.
const WORK_PER_ROW: u64 = 64;
const BETWEEN_REPORTS: u64 = 1 << 24;

/// The Sprague-Grundy values of the rows under one rule, as far as they are known.
///
/// ```
/// use marienbad_core::{Effort, Sequence};
///
/// let mut kayles = Sequence::new("kayles".parse()?);
/// kayles.extend_to(1_000_000_000_000, &Effort::default())?;
/// assert_eq!(kayles.period().map(|period| period.length()), Some(12));
/// assert_eq!(kayles.value(1_000_000_000_000), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Sequence {
    rule: Rule,
    values: Values,
    method: Plain,
    /// The work since row 0, so that how far a budget reaches depends on the rule alone.
    work: u64,
    /// The length of the table at which a period is next looked for.
    next_proof: u64,
}

/// What is known of a rule's values. It is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    Formula(Formula),
    Table(Arc<Table>),
}

impl Values {
    /// The value of a row that is covered.
    #[inline]
    pub fn of(&self, sticks: u64) -> u128 {
        match self {
            Self::Formula(formula) => formula.value(sticks),
            Self::Table(table) => table.value(sticks).into(),
        }
    }

    /// The moves that leave a row worth `target`, lazily.
    #[inline]
    pub fn moves_to<'a>(&'a self, rule: &'a Rule, sticks: u64, target: u128) -> RowMoves<'a> {
        match self {
            Self::Formula(formula) => formula.moves_to(sticks, target),
            Self::Table(table) => Right(Box::new(table.moves_to(rule, sticks, target))),
        }
    }
}

impl Sequence {
    /// A sequence with nothing computed yet.
    pub fn new(rule: Rule) -> Self {
        // The empty row is worth 0 under every rule.
        let table = || Values::Table(Arc::new(Table { cells: vec![0], period: None }));
        let values = Formula::of(&rule).map_or_else(table, Values::Formula);
        Self { rule, values, method: Plain::default(), work: 0, next_proof: 64 }
    }

    /// The rule.
    pub const fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The value of a row, if it is known.
    pub fn value(&self, sticks: u64) -> Option<u128> {
        self.covers(sticks).then(|| self.values.of(sticks))
    }

    /// The period, if one has been proved.
    pub fn period(&self) -> Option<Period> {
        match &self.values {
            Values::Formula(formula) => Some(formula.period()),
            Values::Table(table) => table.period,
        }
    }

    /// The last row that was computed: 0 if a formula gives them all.
    pub fn checked_to(&self) -> u64 {
        match &self.values {
            Values::Formula(_) => 0,
            Values::Table(table) => table.len() - 1,
        }
    }

    /// Computes values until this row's is known. If it stops sooner, what it found is kept.
    ///
    /// The budget covers the whole sequence, not one call.
    pub fn extend_to(&mut self, sticks: u64, effort: &Effort) -> Result<(), Stopped> {
        let limit = effort.budget.of(DEFAULT_WORK);
        while !self.covers(sticks) {
            if self.work >= limit {
                return Err(Stopped::Budget);
            }
            self.step(sticks, limit)?;
            if !self.covers(sticks) {
                let total = sticks.checked_add(1).filter(|_| limit == u64::MAX);
                effort.report(Progress { done: self.checked_to(), total, unit: "rows" })?;
            }
        }
        Ok(())
    }

    /// Computes values until they prove a period, but not past row `to`.
    pub fn find_period(&mut self, to: u64, effort: &Effort) -> Result<Option<Period>, Stopped> {
        let extended = self.extend_to(to, effort);
        if let Values::Table(table) = &mut self.values
            && table.period.is_none()
        {
            Arc::make_mut(table).period = period::prove(&self.rule, &table.cells);
        }
        self.period().map_or(extended.map(|()| None), |period| Ok(Some(period)))
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    fn covers(&self, sticks: u64) -> bool {
        match &self.values {
            Values::Formula(_) => true,
            Values::Table(table) => table.covers(sticks),
        }
    }

    /// Adds the rows that can be computed between two reports.
    fn step(&mut self, to: u64, limit: u64) -> Result<(), Stopped> {
        let Values::Table(table) = &mut self.values else { return Ok(()) };
        let table = Arc::make_mut(table);
        let pause = limit.min(self.work + BETWEEN_REPORTS);
        while !table.covers(to) && self.work < pause {
            let (value, moves) = self.method.next(&self.rule, &table.cells);
            table.cells.try_reserve(1).map_err(|_| Stopped::Memory)?;
            table.cells.push(value);
            self.work += WORK_PER_ROW + moves;
            if table.len() >= self.next_proof || self.work >= limit {
                self.next_proof = table.len() + table.len() / 8;
                table.period = period::prove(&self.rule, &table.cells);
            }
        }
        Ok(())
    }
}
