//! The codes of the rows that would follow if none were rare.
//!
//! Marks that reach back past a group of rows, or a quarter of one, are made for all of its rows
//! in vectors. Only the nearest are made row by row.

use super::marks::{GROUP, Marks, Placed, QUARTER};
use super::rows::Rows;
use crate::values::cells::Cell;
use crate::values::fast::planes::{self, Plane, Splits};
use crate::values::fast::vectors::{Cpu, NO_INDEX, Vectors, with_vectors};
use std::ops::Range;

type Planes = Vec<Plane<{ 2 * GROUP }>>;

#[derive(Debug, Default)]
pub(super) struct Hunter<C> {
    codes: Codes<C>,
    /// Those of the group in hand, and room for vectors that begin within it.
    planes: Planes,
    /// The shared marks of the group before, and of this one.
    shared: Planes,
    /// For each word of a set, that word of each row in hand.
    words: Vec<[u64; GROUP]>,
}

/// The codes of as many rows as the marks reach, or more, and then of the new ones.
#[derive(Debug, Default)]
struct Codes<C> {
    whole: Vec<C>,
    low: Vec<u8>,
    high: Vec<u8>,
    known: usize,
}

impl<C: Cell> Hunter<C> {
    /// How many rows it must be given to begin.
    pub const fn rows_needed(marks: &Marks) -> usize {
        marks.reach + GROUP
    }

    /// Begins again, after rows with these codes.
    pub fn begin(&mut self, marks: &Marks, before: &[C]) {
        let before = &before[before.len() - Self::rows_needed(marks)..];
        let Codes { whole, low, high, known } = &mut self.codes;
        whole.splice(.., before.iter().copied());
        low.splice(.., before.iter().map(|code| code.get() as u8 % 16));
        high.splice(.., before.iter().map(|code| (code.get() / 16) as u8));
        *known = before.len();
        self.planes = vec![Plane([0; 2 * GROUP]); marks.planes() + 2];
        self.shared = self.planes.clone();
        self.words = vec![[0; GROUP]; marks.words()];
    }

    /// The codes of so many more rows, or of those before the first that reaches the bound.
    pub fn hunt(&mut self, cpu: Cpu, marks: &Marks, rows: usize) -> &[C] {
        self.codes.make_room(Self::rows_needed(marks), rows);
        let (start, end) = (self.codes.known, self.codes.known + rows);
        with_vectors!(cpu, vectors => self.add_groups(cpu, vectors, marks, end), else ());
        self.codes.known = self.codes.known.min(end);
        &self.codes.whole[start..self.codes.known]
    }

    #[inline(always)]
    fn add_groups<V: Vectors>(&mut self, cpu: Cpu, vectors: V, marks: &Marks, end: usize) {
        self.share(vectors, marks, self.codes.known - GROUP);
        while self.codes.known < end {
            let first = self.codes.known;
            if marks.shared.is_empty() {
                self.planes.iter_mut().for_each(|plane| plane.0[..GROUP].fill(0));
            } else {
                self.share(vectors, marks, first);
            }
            self.codes.mark(vectors, marks, &marks.far, first..first + GROUP, &mut self.planes, 0);
            if marks.middle.is_empty() {
                self.add_rows::<GROUP>(cpu, marks, 0);
            } else {
                self.add_quarters(cpu, vectors, marks);
            }
            if self.codes.known < first + GROUP {
                return;
            }
        }
    }

    /// Fills the planes of the group from this row with the shared marks of every take.
    #[inline(always)]
    fn share<V: Vectors>(&mut self, v: V, marks: &Marks, first: usize) {
        for plane in &mut self.shared {
            plane.0.copy_within(GROUP.., 0);
            plane.0[GROUP..].fill(0);
        }
        self.codes.mark(v, marks, &marks.shared, first..first + GROUP, &mut self.shared, GROUP);
        for (index, plane) in self.planes.iter_mut().enumerate() {
            for vector in 0..GROUP / V::WIDTH {
                let (slot, mut marked) = (vector * V::WIDTH, v.repeat(0));
                for delay in &marks.delays {
                    marked = v.or(marked, v.load(&self.shared[index].0[GROUP + slot - delay..]));
                }
                v.store(marked, &mut plane.0[slot..]);
            }
        }
    }

    #[inline(always)]
    fn add_quarters<V: Vectors>(&mut self, cpu: Cpu, vectors: V, marks: &Marks) {
        for quarter in 0..GROUP / QUARTER {
            let (rows, slot) = (self.codes.known..self.codes.known + QUARTER, quarter * QUARTER);
            self.codes.mark(vectors, marks, &marks.middle, rows.clone(), &mut self.planes, slot);
            self.add_rows::<QUARTER>(cpu, marks, slot);
            if self.codes.known < rows.end {
                return;
            }
        }
    }

    /// Adds so many rows whose other marks are in the planes, from this slot.
    #[inline(always)]
    fn add_rows<const ROWS: usize>(&mut self, cpu: Cpu, marks: &Marks, slot: usize) {
        for (word, planes) in self.planes[..marks.planes()].chunks(8).enumerate() {
            let words: [u64; ROWS] = planes::words_of(planes, slot);
            self.words[word][..ROWS].copy_from_slice(&words);
        }
        let Codes { whole, low, high, known } = &mut self.codes;
        let rows = Rows::<C, ROWS> {
            marked: &self.words,
            codes: whole[*known - GROUP..].first_chunk_mut().expect("room for a group"),
            low: low[*known..].first_chunk_mut().expect("room for a group"),
            high: high[*known..].first_chunk_mut().expect("room for a group"),
        };
        *known += rows.add(cpu, marks);
    }
}

impl<C: Cell> Codes<C> {
    /// For so many more rows, and a whole group after them. It drops all but the last rows once
    /// that frees as many as it moves, since the marks may reach back millions.
    fn make_room(&mut self, kept: usize, rows: usize) {
        let Self { whole, low, high, known } = self;
        if *known >= 2 * kept {
            whole.copy_within(*known - kept..*known, 0);
            low.copy_within(*known - kept..*known, 0);
            high.copy_within(*known - kept..*known, 0);
            *known = kept;
        }
        let length = *known + rows + 2 * GROUP;
        whole.resize(length, C::default());
        low.resize(length, 0);
        high.resize(length, 0);
        // A vector for a quarter reads rows that are still to come.
        low[*known..].fill(NO_INDEX);
    }

    /// Makes some of the marks for these rows, of which the first has this slot.
    #[inline(always)]
    fn mark<V: Vectors>(
        &self,
        vectors: V,
        marks: &Marks,
        some: &[Placed],
        rows: Range<usize>,
        planes: &mut Planes,
        slot: usize,
    ) {
        for vector in 0..if some.is_empty() { 0 } else { rows.len().div_ceil(V::WIDTH) } {
            let row = vector * V::WIDTH;
            let low = &self.low[rows.start + row - marks.reach..][..marks.reach + V::WIDTH];
            let high = &self.high[rows.start + row - marks.reach..][..low.len()];
            let place = |mark: &Placed| mark.place as usize;
            let splits = Splits { parts: some, place, low, high };
            planes::mark(vectors, &splits, planes, marks.planes(), slot + row);
        }
    }
}
