//! The days in a row on which the puzzle of the day was solved.

/// The latest run, by the numbers of its puzzles. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Streak {
    pub last: u32,
    pub length: u32,
}

impl Streak {
    pub const fn of(day: u32) -> Self {
        Self { last: day, length: 1 }
    }

    const fn day_before(self) -> u32 {
        self.last.saturating_sub(self.length)
    }

    pub const fn holds(self, day: u32) -> bool {
        self.day_before() < day && day <= self.last
    }

    pub const fn length_on(self, today: u32) -> u32 {
        if self.last.saturating_add(1) >= today { self.length } else { 0 }
    }

    /// Two runs that meet are one. Otherwise the later counts.
    pub fn merge(&mut self, other: Self) {
        let (earlier, later) =
            if self.last <= other.last { (*self, other) } else { (other, *self) };
        *self = later;
        if earlier.length > 0 && later.day_before() <= earlier.last {
            self.length = later.last - earlier.day_before().min(later.day_before());
        }
    }
}
