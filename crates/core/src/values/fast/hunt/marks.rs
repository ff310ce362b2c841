//! A game whose rare rows have died out, as a list of marks.
//!
//! A *mark* says that a row cannot have the code of the row so far back, XOR the code of a rare
//! part. If a row is common, it has the least code that no mark forbids.

use crate::values::fast::plan::Plan;
use crate::values::fast::planes::Halves;
use crate::values::fast::space::Space;
use std::array::from_fn;

/// The rows whose far marks are made at once: a byte each fills the widest vector.
pub(super) const GROUP: usize = 64;
/// Where many marks lie within a group, most are made for this many rows at once.
pub(super) const QUARTER: usize = GROUP / 4;
/// With more marks within a group, a pass of vectors for each quarter costs less than they do.
const MOST_NEAR: usize = 8;
/// The loop over [`Marks::tables`] is unrolled for each multiple of this.
pub(super) const TABLES_AT_ONCE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub distance: usize,
    pub code: u16,
}

/// A mark for the vector kernel.
#[derive(Debug)]
pub(super) struct Placed {
    /// How much less than the reach it goes back.
    pub place: u32,
    code: Halves,
}

impl AsRef<Halves> for Placed {
    #[inline(always)]
    fn as_ref(&self) -> &Halves {
        &self.code
    }
}

/// For one distance, the set of codes that each code there forbids.
pub(super) type Table = (usize, [u64; 256]);

/// The marks, by how they are made.
#[derive(Debug)]
pub(super) struct Marks {
    /// For each row. The furthest comes first, so that the nearest is waited for last.
    pub near: Vec<Mark>,
    /// The same, if a set of codes is one word.
    pub tables: Vec<Table>,
    /// For each code, the set that has it alone.
    pub singletons: Vec<u64>,
    /// For each quarter.
    pub middle: Vec<Placed>,
    /// For each group.
    pub far: Vec<Placed>,
    /// Far marks of the least take. They serve each other take too, so many rows later.
    pub shared: Vec<Placed>,
    pub delays: Vec<usize>,
    /// No mark goes further back.
    pub reach: usize,
    /// No code from this one on is looked for.
    pub code_bound: usize,
}

impl Marks {
    pub fn new(plan: &Plan, space: Space, code_bound: usize) -> Self {
        let (moves, least) = (&plan.moves, plan.moves.least_take());
        let delays = moves.to_slots().iter().map(|take| take - least);
        let delays = Vec::from_iter(delays.filter(|&delay| delay <= GROUP));
        let (mut marks, mut shared) = (Vec::new(), Vec::new());
        for part in &plan.parts {
            let code = space.code(part.value as u16);
            let is_shared = delays.len() > 1 && part.sticks + least >= GROUP;
            shared.extend(is_shared.then_some(Mark { distance: part.sticks + least, code }));
            let takes = &moves.to_slots()[if is_shared { delays.len() } else { 0 }..];
            marks.extend(takes.iter().map(|take| Mark { distance: part.sticks + take, code }));
        }
        let singles = moves.singles.iter().filter(|&&take| space.is_alike_after(take));
        marks.extend(singles.map(|&distance| Mark { distance, code: 0 }));
        marks.sort_unstable();
        marks.dedup();

        let nearer_than = |distance| marks.partition_point(|mark| mark.distance < distance);
        let far = nearer_than(GROUP);
        let middle = if far <= MOST_NEAR { far } else { nearer_than(QUARTER) };
        let near = Vec::from_iter(marks[..middle].iter().rev().copied());
        let distances = marks.iter().chain(&shared).map(|mark| mark.distance);
        let reach = distances.max().unwrap_or(0).max(GROUP);
        let placed = |mark: &Mark| Placed {
            place: (reach - mark.distance) as u32,
            code: Halves::of(mark.code),
        };
        let words = words_for(code_bound);
        let singleton =
            |code| (0..words).map(move |word| u64::from(code / 64 == word) << (code % 64));
        Self {
            tables: if words == 1 { tables(&near) } else { Vec::new() },
            near,
            singletons: (0..64 * words).flat_map(singleton).collect(),
            middle: marks[middle..far].iter().map(placed).collect(),
            far: marks[far..].iter().map(placed).collect(),
            shared: shared.iter().map(placed).collect(),
            delays,
            reach,
            code_bound,
        }
    }

    /// The planes that hold every code below the bound. It is an even number.
    pub const fn planes(&self) -> usize {
        2 * self.code_bound.div_ceil(16)
    }

    pub const fn words(&self) -> usize {
        words_for(self.code_bound)
    }

    pub fn bytes_held(&self) -> usize {
        let placed = self.middle.len() + self.far.len() + self.shared.len();
        placed * size_of::<Placed>() + size_of_val(&self.tables[..])
    }
}

/// The words of a set that has room for the XOR of any two codes.
const fn words_for(code_bound: usize) -> usize {
    code_bound.next_power_of_two().div_ceil(64)
}

fn tables(near: &[Mark]) -> Vec<Table> {
    let table = |marks: &[Mark]| {
        let forbidden = |code: usize, mark: &Mark| 1 << ((code ^ usize::from(mark.code)) % 64);
        let set = |code| marks.iter().fold(0, |set, mark| set | forbidden(code, mark));
        (marks[0].distance, from_fn(set))
    };
    let mut tables = Vec::from_iter(near.chunk_by(|a, b| a.distance == b.distance).map(table));
    let padding = tables.len().next_multiple_of(TABLES_AT_ONCE) - tables.len();
    tables.splice(..0, vec![(GROUP, [0; 256]); padding]);
    tables
}
