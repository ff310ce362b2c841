//! Checking a candidate quotient on all of the infinitely many positions.
//!
//! It is right if no move leads from a losing element to a losing one, and if every other
//! position that has a move has one to a losing element.
//!
//! The first is a look at each row. For the second, call an element a *trap* for some rows if
//! with them it makes a position that is said to be won, but by no move in those rows. A
//! position fails if the identity is a trap for it. The traps of two groups of rows side by
//! side follow from their own traps and elements, and a group whose traps are among those of
//! an earlier group with the same element can be ignored. So the search is finite.

use super::monoid::Monoid;
use super::set::Set;
use crate::Rule;
use crate::effort::{Meter, Stopped};

/// Rows, longest first. Such lists compare in the order of positions.
pub(super) type Rows = Vec<usize>;

/// The elements that the moves in a row leave. The map must reach the row before.
pub(super) fn options(
    rule: &Rule,
    monoid: &Monoid,
    map: &[u16],
    sticks: usize,
    meter: &mut Meter,
) -> Result<Set, Stopped> {
    let mut options = Set::empty(monoid.order());
    for take in rule.takes(sticks as u64) {
        let (rest, parts) = (sticks - take.count as usize, take.smaller_parts(sticks as u64));
        meter.spend(8 + 2 * parts.end)?;
        parts.for_each(|part| {
            options.add(monoid.times(map[part as usize], map[rest - part as usize]))
        });
    }
    Ok(options)
}

/// The elements beside which one of these options is a winning move.
pub(super) fn won_beside(
    monoid: &Monoid,
    options: &Set,
    meter: &mut Meter,
) -> Result<Set, Stopped> {
    let mut won = Set::empty(monoid.order());
    for option in options.iter() {
        meter.spend(4 + monoid.order() as u64 / 64)?;
        won.add_all(&monoid.partners[usize::from(option)]);
    }
    Ok(won)
}

/// A row with a move.
struct Row {
    sticks: usize,
    element: u16,
    traps: Set,
    /// How many elements it and the shorter rows make.
    made: usize,
    /// For each product, the first of those elements that makes it with this row, and for each
    /// of them the next that makes the same.
    first_factor: Vec<u16>,
    next_factor: Vec<u16>,
}

const NONE: u16 = u16::MAX;

/// Rows of which the search is adding shorter ones.
struct Frame {
    element: u16,
    traps: Vec<u16>,
    /// Indices of [`Verifier::rows`]: its own shortest, and the next to add.
    shortest: usize,
    next: usize,
}

/// The rows whose positions are known to be right.
#[derive(Default)]
pub(super) struct Verifier {
    /// Without those that a shorter one can stand for.
    rows: Vec<Row>,
    /// The least position with a move from a losing element to a losing one, in those rows.
    losing_to_losing: Option<Rows>,
}

impl Verifier {
    /// Adds the next row, given the elements beside which it has a winning move.
    pub fn add(
        &mut self,
        monoid: &Monoid,
        sticks: usize,
        element: u16,
        won: &Set,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let wrong = losing_to_losing(monoid, sticks, element, won);
        self.losing_to_losing = wrong.into_iter().chain(self.losing_to_losing.take()).min();
        self.rows.extend(self.row(monoid, sticks, element, won, meter)?);
        Ok(())
    }

    fn row(
        &self,
        monoid: &Monoid,
        sticks: usize,
        element: u16,
        won: &Set,
        meter: &mut Meter,
    ) -> Result<Option<Row>, Stopped> {
        meter.spend((4 * monoid.order() + self.rows.len()) as u64)?;
        let (losing, mut traps) =
            (&monoid.partners[usize::from(element)], Set::empty(monoid.order()));
        (0..monoid.order() as u16)
            .filter(|&beside| !losing.has(beside) && !won.has(beside))
            .for_each(|trap| traps.add(trap));
        if self.rows.iter().any(|row| row.element == element && traps.is_within(&row.traps)) {
            return Ok(None);
        }
        let made = monoid.made_by(sticks);
        let (mut first_factor, mut next_factor) = (vec![NONE; monoid.order()], vec![NONE; made]);
        for (factor, &product) in monoid.multiples(element)[..made].iter().enumerate() {
            next_factor[factor] =
                std::mem::replace(&mut first_factor[usize::from(product)], factor as u16);
        }
        Ok(Some(Row { sticks, element, traps, made, first_factor, next_factor }))
    }

    /// The least position that fails if one more row has this element.
    pub fn least_failure(
        &self,
        monoid: &Monoid,
        sticks: usize,
        element: u16,
        won: &Set,
        meter: &mut Meter,
    ) -> Result<Option<Rows>, Stopped> {
        let known = losing_to_losing(monoid, sticks, element, won)
            .into_iter()
            .chain(self.losing_to_losing.clone())
            .min();
        let Some(newest) = self.row(monoid, sticks, element, won, meter)? else { return Ok(known) };
        let rows = Vec::from_iter(self.rows.iter().chain([&newest]));
        let traps = newest.traps.iter().filter(|&trap| usize::from(trap) < newest.made).collect();
        let mut stack = vec![Frame { element, traps, shortest: rows.len() - 1, next: 0 }];
        let mut position = vec![sticks];
        let mut seen: Vec<Vec<(usize, Set)>> = vec![Vec::new(); monoid.order()];
        let mut traps = Vec::new();
        if newest.traps.has(0) {
            return Ok(Some(position));
        }

        // Depth first and shortest first, which is the order of positions.
        while let Some(frame) = stack.last_mut() {
            let index = frame.next;
            if index > frame.shortest {
                stack.pop();
                position.pop();
                continue;
            }
            frame.next += 1;
            let (row, multiples) = (rows[index], monoid.multiples(frame.element));
            let mut work = 8 + frame.traps.len();
            traps.clear();
            for &trap in &frame.traps {
                let mut factor = row.first_factor[usize::from(trap)];
                while factor != NONE {
                    if row.traps.has(multiples[usize::from(factor)]) {
                        traps.push(factor);
                    }
                    (factor, work) = (row.next_factor[usize::from(factor)], work + 3);
                }
            }
            meter.spend(work as u64)?;
            if traps.is_empty() {
                continue;
            }
            let (element, mut set) = (multiples[usize::from(row.element)], Set::empty(row.made));
            traps.iter().for_each(|&trap| set.add(trap));
            let earlier = &mut seen[usize::from(element)];
            meter.spend((40 + traps.len() + 3 * earlier.len()) as u64)?;
            if earlier
                .iter()
                .rev()
                .any(|(shortest, more)| *shortest >= index && set.is_within(more))
            {
                continue;
            }
            position.push(row.sticks);
            if known.as_ref().is_some_and(|known| *known < position) {
                break;
            }
            if set.has(0) {
                return Ok(Some(position));
            }
            meter.spend(100)?;
            earlier.push((index, set));
            stack.push(Frame { element, traps: traps.clone(), shortest: index, next: 0 });
        }
        Ok(known)
    }
}

/// The least position in which a move in this row leads from a losing element to a losing one.
pub(super) fn losing_to_losing(
    monoid: &Monoid,
    sticks: usize,
    element: u16,
    won: &Set,
) -> Option<Rows> {
    let mut rows = monoid.least_position(monoid.partners[usize::from(element)].least_in_both(won)?);
    rows.insert(rows.partition_point(|&row| row > sticks), sticks);
    Some(rows)
}
