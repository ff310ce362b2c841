//! Proving that a table of values repeats for ever.

use super::fast::Cpu;
use crate::rule::{PeriodTheorem, Rule};
use num_integer::lcm;

/// A proved period: from the preperiod on, `value(n + length) = value(n) + saltus`. Both the
/// length and the preperiod are the least that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    pub(crate) length: u128,
    pub(crate) preperiod: u64,
    pub(crate) saltus: u64,
}

impl Period {
    /// The number of rows after which the values repeat.
    pub const fn length(&self) -> u128 {
        self.length
    }

    /// The first row from which they do.
    pub const fn preperiod(&self) -> u64 {
        self.preperiod
    }

    /// How much the values rise in each period.
    pub const fn saltus(&self) -> u64 {
        self.saltus
    }
}

/// How many of the last values must have occurred before, from row 1 or later, to prove a
/// period. `docs/theory.md` derives each from its theorem.
fn window(theorem: PeriodTheorem, rows: usize) -> Option<usize> {
    match theorem {
        PeriodTheorem::LooksBack(values) => usize::try_from(values).ok(),
        PeriodTheorem::GuySmith(digits) | PeriodTheorem::WholeRows { digits, .. } => {
            Some((rows + digits).div_ceil(2))
        }
        PeriodTheorem::ThreeParts(digits) => Some((2 * rows + digits).div_ceil(3)),
        PeriodTheorem::UnequalSplits => Some(rows - rows / 3),
        PeriodTheorem::Rises(barred) => usize::try_from(barred.checked_mul(2)?.max(1)).ok(),
    }
}

/// The period that these values prove, if any. It takes linear time.
pub(super) fn prove<T: Copy + Eq + Into<u64>>(rule: &Rule, values: &[T]) -> Option<Period> {
    let theorem = rule.facts().period_theorem?;
    let window = window(theorem, values.len()).filter(|&window| window < values.len())?;
    let alike = match theorem {
        PeriodTheorem::Rises(_) => Alike::Rises,
        _ if has_occurred(Cpu::default(), &values[1..], window) => Alike::Values,
        _ => return None,
    };
    let repeat = Repeat::of_length(values, alike.nearest_repeat(values, window)?)?;
    if let PeriodTheorem::WholeRows { digits, cycle } = theorem
        && values.len() < 2 * (repeat.preperiod.max(1) + lcm(repeat.length, cycle)) + digits
    {
        return None;
    }
    Some(repeat.proved())
}

/// From the preperiod to the end of a table, `value(n + length) = value(n) + saltus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Repeat {
    pub length: usize,
    pub preperiod: usize,
    pub saltus: u64,
}

impl Repeat {
    /// With the least preperiod. There is none if the values fall.
    pub fn of_length<T: Copy + Into<u64>>(values: &[T], length: usize) -> Option<Self> {
        let (value, last) = (|row: usize| values[row].into(), values.len() - 1);
        let saltus = value(last).checked_sub(value(last - length))?;
        let misfit = (0..=last - length).rfind(|&row| value(row) + saltus != value(row + length));
        Some(Self { length, preperiod: misfit.map_or(0, |row| row + 1), saltus })
    }

    /// For one that is known to go on for ever.
    pub const fn proved(self) -> Period {
        Period {
            length: self.length as u128,
            preperiod: self.preperiod as u64,
            saltus: self.saltus,
        }
    }
}

/// What two stretches of rows must have in common.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alike {
    Values,
    /// Each value less the one before it.
    Rises,
}

impl Alike {
    /// How far back the last `window` rows were last so, from row 1 or later, by a rolling hash
    /// (Karp and Rabin). A matching hash is only a reason to compare.
    pub fn nearest_repeat<T: Copy + Into<u64>>(self, values: &[T], window: usize) -> Option<usize> {
        const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
        let before = |row: usize| if self == Self::Rises { values[row - 1].into() } else { 0 };
        let item = |row: usize| values[row].into().wrapping_sub(before(row));
        let last = values.len() - window;
        let (wanted, weight) = (last..values.len()).rfold((0u64, 1u64), |(hash, weight), row| {
            (hash.wrapping_mul(BASE).wrapping_add(item(row)), weight.wrapping_mul(BASE))
        });
        let mut hash = wanted;
        let start = (1..last).rfind(|&start| {
            let change = item(start).wrapping_sub(weight.wrapping_mul(item(start + window)));
            hash = hash.wrapping_mul(BASE).wrapping_add(change);
            hash == wanted && (0..window).all(|at| item(start + at) == item(last + at))
        })?;
        Some(last - start)
    }
}

/// A quick test that spares most tables the hash: false if the very last values have not occurred
/// before, where a repeat of the window would end.
fn has_occurred<T: Copy + Eq>(cpu: Cpu, values: &[T], window: usize) -> bool {
    const ENDING: usize = 64;
    /// Where there are few values, an ending often comes by chance. So a longer one is compared
    /// too, while that takes no more than linear time.
    const LONG_ENDING: usize = 4096;
    /// Places are sifted this many at a time, in vectors, by this many of their values.
    const PLACES: usize = 64;
    const SIFTED_BY: [usize; 8] = [0, 9, 17, 28, 37, 44, 55, 63];
    let Some(ending) = values.last_chunk::<ENDING>().filter(|_| window >= ENDING) else {
        return true;
    };
    let (long_ending, mut compared) = (&values[values.len() - window.min(LONG_ENDING)..], 0);
    let mut may_end_at = |end: usize| {
        compared += LONG_ENDING;
        compared > 16 * values.len() || values[..end].ends_with(long_ending)
    };
    let may_match = |whole: &[T; PLACES + ENDING - 1]| {
        let fits =
            |place| SIFTED_BY.iter().fold(true, |all, &at| all & (whole[place + at] == ending[at]));
        (0..PLACES).fold(false, |any, place: usize| any | fits(place))
    };
    cpu.enabled(
        #[inline(always)]
        || {
            for start in (window - ENDING..values.len() - 1).step_by(PLACES) {
                let stretch = &values[start..(values.len() - 1).min(start + PLACES + ENDING - 1)];
                let mut places = (start + ENDING..).zip(stretch.windows(ENDING));
                if stretch.try_into().map_or(true, may_match)
                    && places.any(|(end, values)| values == ending && may_end_at(end))
                {
                    return true;
                }
            }
            false
        },
    )
}

#[test]
fn the_quick_test_passes_every_table_whose_window_has_occurred() {
    let (mut rng, mut verdicts) = (fastrand::Rng::with_seed(1), [[0; 2]; 2]);
    for _ in 0..300 {
        // A period, broken in a few places.
        let (rows, length) = (rng.usize(200..20_000), 1 + rng.usize(..8).pow(4));
        let pattern = Vec::from_iter((0..length).map(|_| rng.u8(..3)));
        let mut values = Vec::from_iter((0..rows).map(|row| pattern[row % length]));
        (0..rng.usize(..3)).for_each(|_| values[rng.usize(..rows)] = 3);
        let window = rng.usize(1..rows);
        let has = values[..rows - 1].windows(window).any(|earlier| values.ends_with(earlier));
        for cpu in Cpu::all() {
            verdicts[usize::from(has)][usize::from(has_occurred(cpu, &values, window))] += 1;
        }
    }
    assert!(verdicts[1][0] == 0 && verdicts[1][1] > 50 && verdicts[0][0] > 50, "{verdicts:?}");
}
