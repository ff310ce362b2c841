//! A finite commutative monoid with losing elements, and a map from rows into it.
//!
//! Positions are ordered by their longest row, then their next longest, and so on. Elements
//! are numbered in the order of the least position of each, so the identity is 0, and those
//! that short rows make come first.

use super::machine::Machine;
use super::set::Set;
use crate::effort::{Meter, Stopped};

/// The table of a larger one would take more than 128 MB.
const MOST_ELEMENTS: usize = 1 << 13;

#[derive(Debug)]
pub(crate) struct Monoid {
    products: Vec<u16>,
    /// For each element, those that make a losing one with it.
    pub(super) partners: Vec<Set>,
    /// For each but the identity, an earlier element and the row that makes it of that one.
    origins: Vec<(usize, usize)>,
}

impl Monoid {
    /// For no rows but those without a move. The player to move has then won.
    pub(super) fn trivial() -> Self {
        Self { products: vec![0], partners: vec![Set::empty(1)], origins: vec![(0, 0)] }
    }

    pub fn order(&self) -> usize {
        self.origins.len()
    }

    #[inline]
    pub fn times(&self, a: u16, b: u16) -> u16 {
        self.multiples(a)[usize::from(b)]
    }

    #[inline]
    pub(super) fn multiples(&self, element: u16) -> &[u16] {
        &self.products[usize::from(element) * self.order()..][..self.order()]
    }

    #[inline]
    pub fn is_losing(&self, element: u16) -> bool {
        self.partners[0].has(element)
    }

    /// The least position of an element, longest row first.
    pub(super) fn least_position(&self, element: u16) -> Vec<usize> {
        let steps = std::iter::successors(Some(usize::from(element)), |&element| {
            Some(self.origins[element].0)
        });
        steps.take_while(|&element| element > 0).map(|element| self.origins[element].1).collect()
    }

    /// How many elements the rows up to this one make.
    pub(super) fn made_by(&self, row: usize) -> usize {
        self.origins.partition_point(|&(_, longest)| longest <= row)
    }

    /// Since the order of rows does not matter, the states of a machine are a monoid. With it
    /// comes its map.
    pub(super) fn of(machine: &Machine, meter: &mut Meter) -> Result<(Self, Vec<u16>), Stopped> {
        let order = Some(machine.losing.len())
            .filter(|&order| order <= MOST_ELEMENTS)
            .ok_or(Stopped::Memory)?;
        meter.spend(3 * (order * order) as u64)?;
        let ((states, origins), mut elements) = (machine.ordered(), vec![0; order]);
        (0..).zip(&states).for_each(|(element, &state)| elements[state] = element);
        let times = |state: usize, row: usize| elements[machine.after(state, row)];

        let mut products = Vec::from_iter(0..order as u16);
        products.reserve(order * order);
        for run in origins[1..].chunk_by(|a, b| a.1 == b.1) {
            let times_row = Vec::from_iter(states.iter().map(|&state| times(state, run[0].1)));
            for &(earlier, _) in run {
                let start = products.len();
                products.extend_from_within(earlier * order..(earlier + 1) * order);
                products[start..]
                    .iter_mut()
                    .for_each(|product| *product = times_row[usize::from(*product)]);
            }
        }
        let losing = Vec::from_iter(states.iter().map(|&state| machine.losing[state]));
        let partners = products
            .chunks(order)
            .map(|multiples| Set::of(multiples, |&product| losing[usize::from(product)]))
            .collect();
        let map = (0..machine.rows()).map(|row| times(0, row)).collect();
        Ok((Self { products, partners, origins }, map))
    }
}
