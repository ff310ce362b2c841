//! What researchers note of a stretch of values.

use super::{Stretch, walsh};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Values below this, which are nearly all, are counted without a look-up.
const SMALL: u128 = 1 << 16;
/// Bounds the memory.
const MOST_DIFFERENT_VALUES: usize = 2_000_000;
/// Trying every mask of more bits would take over 128 MB.
const MOST_MASK_BITS: u32 = 23;

/// How often each value occurs in a [`Stretch`], and what follows from that.
///
/// ```
/// use marienbad_core::{Effort, Sequence};
///
/// let mut sequence = Sequence::new("0.156".parse()?);
/// sequence.extend_to(10_000, &Effort::default())?;
/// let summary = sequence.stretch(0..=10_000).and_then(|rows| rows.summary()).expect("few values");
/// assert_eq!((summary.largest(), summary.largest_at()), (23, 1032));
/// let rare = summary.rare_rows().expect("small values");
/// assert_eq!((rare.mask(), rare.count(), rare.last()), (0x1b, 15, Some(357)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Summary {
    /// Each value that occurs, rising.
    values: Vec<(u128, Occurrences)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Occurrences {
    count: u64,
    first: u64,
    last: u64,
}

/// The rows whose value has an even number of the bits of a mask, under the least mask that makes
/// them fewest. The rest are called common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RareRows {
    mask: u128,
    count: u64,
    last: Option<u64>,
}

impl RareRows {
    /// The mask.
    pub const fn mask(&self) -> u128 {
        self.mask
    }

    /// How many rows are rare.
    pub const fn count(&self) -> u64 {
        self.count
    }

    /// The last of them.
    pub const fn last(&self) -> Option<u64> {
        self.last
    }
}

impl Stretch<'_> {
    /// The largest value and the first row that has it, however many values there are. It looks at
    /// each row, or at the preperiod and one period.
    pub fn largest(&self) -> Option<(u128, u64)> {
        let (from, to) = self.rows.clone().into_inner();
        let period = self.sequence.period().and_then(|period| {
            Some((period.preperiod.max(from), u64::try_from(period.length).ok()?, period.saltus))
        });
        // Values that rise are largest in the last period, and those that repeat in the first.
        let (head, tail) = match period {
            Some((start, length, 0)) => {
                (from..from, from..=to.min(start.saturating_add(length - 1)))
            }
            Some((start, length, _)) if start <= to => {
                (from..start, to.saturating_sub(length - 1).max(start)..=to)
            }
            _ => (from..from, from..=to),
        };
        let values = head.chain(tail).map(|row| (self.sequence.values.of(row), row));
        values.max_by_key(|&(value, row)| (value, Reverse(row)))
    }

    /// It looks at each row, or at one period. There is none for more than about 2,000,000
    /// different values, or 2^62 rows.
    pub fn summary(&self) -> Option<Summary> {
        let (from, to) = self.rows.clone().into_inner();
        // Counts are added and subtracted in 64 bits.
        if to.saturating_sub(from) >= 1 << 62 {
            return None;
        }
        let cycle = self.sequence.period().filter(|period| period.saltus == 0).and_then(|period| {
            Some((period.preperiod.max(from), u64::try_from(period.length).ok()?))
        });
        let last_seen =
            cycle.map_or(to, |(start, length)| to.min(start.saturating_add(length - 1)));
        let mut small = vec![Occurrences::default(); SMALL as usize];
        let mut large = BTreeMap::new();
        for row in from..=last_seen {
            let value = self.sequence.values.of(row);
            let seen = if value < SMALL {
                &mut small[value as usize]
            } else {
                large.entry(value).or_default()
            };
            let (repeats, last) = match cycle {
                Some((start, length)) if row >= start => {
                    ((to - row) / length, to - (to - row) % length)
                }
                _ => (0, row),
            };
            *seen = Occurrences {
                count: seen.count + 1 + repeats,
                first: if seen.count == 0 { row } else { seen.first },
                last: seen.last.max(last),
            };
            if large.len() > MOST_DIFFERENT_VALUES {
                return None;
            }
        }
        let small = (0..).zip(small).filter(|(_, seen)| seen.count > 0);
        Some(Summary { values: small.chain(large).collect() })
    }
}

impl Summary {
    /// The largest value: 0 if there are no rows.
    pub fn largest(&self) -> u128 {
        self.values.last().map_or(0, |&(value, _)| value)
    }

    /// The first row that has it.
    pub fn largest_at(&self) -> u64 {
        self.values.last().map_or(0, |(_, seen)| seen.first)
    }

    /// Each value that occurs, rising, with its number of rows.
    pub fn counts(&self) -> impl Iterator<Item = (u128, u64)> + '_ {
        self.values.iter().map(|&(value, seen)| (value, seen.count))
    }

    /// It is `None` if more than 23 bits of the values vary independently.
    pub fn rare_rows(&self) -> Option<RareRows> {
        let bits = self.independent_bits();
        if bits.len() > MOST_MASK_BITS as usize {
            return None;
        }
        let mut counts = vec![0; 1 << bits.len()];
        for (value, count) in self.counts() {
            let picked = bits.iter().rfold(0, |picked, bit| picked << 1 | (value >> bit & 1));
            counts[picked as usize] = count;
        }
        let even = walsh::even_counts(&counts).into_iter().enumerate();
        let (picked, _) = even.min_by_key(|&(_, even)| even)?;
        let spread =
            bits.iter().enumerate().map(|(index, bit)| (picked as u128 >> index & 1) << bit);
        let mask: u128 = spread.sum();
        let rare =
            self.values.iter().filter(|(value, _)| (value & mask).count_ones().is_multiple_of(2));
        Some(RareRows {
            mask,
            count: rare.clone().map(|(_, seen)| seen.count).sum(),
            last: rare.map(|(_, seen)| seen.last).max(),
        })
    }

    /// The bits that are not, in every value, the XOR of some lower ones. A least mask has no
    /// others, since it could have those lower ones in their place.
    fn independent_bits(&self) -> Vec<u32> {
        // Gaussian elimination, by the lowest bit.
        let mut basis = [0; u128::BITS as usize];
        for (mut value, _) in self.counts() {
            while value != 0 {
                let kept = &mut basis[value.trailing_zeros() as usize];
                if *kept == 0 {
                    *kept = value;
                }
                value ^= *kept;
            }
        }
        (0..u128::BITS).filter(|&bit| basis[bit as usize] != 0).collect()
    }
}
