//! Each rule in a sentence.

use super::{Kind, Repeating, Rule, Set};
use crate::text::{Joint, Phrase, any_of, phrase};

impl Rule {
    /// The rule in words, for a player.
    pub fn describe(&self) -> Phrase {
        let one_of = |counts: Phrase| phrase!(rule_one_of, counts);
        match &self.0 {
            Kind::Nim => phrase!(rule_nim),
            Kind::Max(1) | Kind::Powers(1) => phrase!(rule_one),
            &Kind::Max(most) => phrase!(rule_up_to, most),
            Kind::Subtract(counts) if counts[..] == [1] => phrase!(rule_one),
            Kind::Subtract(counts) => one_of(any_of(counts.iter().copied())),
            Kind::Ranges(set) => one_of(numbers_of(set)),
            Kind::AllBut(set) => phrase!(rule_all_but, counts = numbers_of(&set.complement())),
            Kind::Squares => phrase!(rule_squares),
            Kind::Primes => phrase!(rule_primes),
            Kind::FibonacciNumbers => phrase!(rule_fibonacci),
            &Kind::Powers(base) => {
                let first = Phrase::list(Joint::Commas, (0..3).filter_map(|n| base.checked_pow(n)));
                phrase!(rule_powers, first, base)
            }
            Kind::Half => phrase!(rule_half),
            Kind::Divisors => phrase!(rule_divisors),
            Kind::Adjacent => phrase!(rule_adjacent),
            Kind::Lasker => phrase!(rule_lasker),
            Kind::Grundy => phrase!(rule_grundy),
            Kind::Octal(code) => sentence(ways_of(&code.digits), code.digits[0] != 0),
            Kind::Repeating(code) => {
                sentence([ways_of(&code.head), repeated_ways(code)].concat(), code.head[0] != 0)
            }
            Kind::Typed(typed) => {
                let condition = typed.text().replace("&&", " && ").replace("||", " || ");
                phrase!(rule_typed, condition)
            }
        }
    }
}

fn numbers_of(set: &Set) -> Phrase {
    any_of(set.runs(3).map(|(first, last)| match last {
        Some(last) => phrase!(from_to, first, last),
        None => first.into(),
    }))
}

/// So many sticks, and where an octal digit lets them be taken from.
fn way(counts: Phrase, digit: u8) -> Phrase {
    match digit {
        1 => phrase!(digit_1, counts),
        2 => phrase!(digit_2, counts),
        3 => phrase!(digit_3, counts),
        4 => phrase!(digit_4, counts),
        5 => phrase!(digit_5, counts),
        6 => phrase!(digit_6, counts),
        _ => phrase!(digit_7, counts),
    }
}

fn ways_of(digits: &[u8]) -> Vec<Phrase> {
    let counts_with = |digit| (1..digits.len()).filter(move |&count| digits[count] == digit);
    (1..digits.len())
        .filter(|&count| digits[count] != 0 && counts_with(digits[count]).next() == Some(count))
        .map(|count| way(any_of(counts_with(digits[count])), digits[count]))
        .collect()
}

fn repeated_ways(code: &Repeating) -> Vec<Phrase> {
    let counts = |first: usize| match code.cycle.len() {
        1 => phrase!(or_more, first),
        step => {
            let first = Phrase::list(Joint::Commas, [first, first + step, first + 2 * step]);
            phrase!(and_so_on, first)
        }
    };
    let used = (code.head.len()..).zip(&code.cycle).filter(|(_, digit)| **digit != 0);
    used.map(|(first, &digit)| way(counts(first), digit)).collect()
}

fn sentence(ways: Vec<Phrase>, splits: bool) -> Phrase {
    let ways = ways.into_iter().reduce(|ways, way| phrase!(or_take, ways, way));
    match (ways, splits) {
        (None, false) => phrase!(rule_without_moves),
        (None, true) => phrase!(rule_split),
        (Some(ways), false) => phrase!(rule_take, ways),
        (Some(ways), true) => phrase!(rule_take_or_split, ways),
    }
}
