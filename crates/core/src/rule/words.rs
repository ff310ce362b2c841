//! Each rule in a sentence.

use super::{Kind, Repeating, Rule, Set};
use crate::text::{Joint, Phrase, any_of, phrase};

impl Rule {
    /// The rule in words, for a player.
    pub fn describe(&self) -> Phrase {
        let just_one = || phrase!(rule_one, "Take 1 stick from one row.");
        let one_of =
            |counts: Phrase| phrase!(rule_one_of, "Take {counts} sticks from one row.", counts);
        match &self.0 {
            Kind::Nim => phrase!(rule_nim, "Take one or more sticks from one row."),
            Kind::Max(1) | Kind::Powers(1) => just_one(),
            &Kind::Max(most) => phrase!(rule_up_to, "Take 1 to {most} sticks from one row.", most),
            Kind::Subtract(counts) if counts[..] == [1] => just_one(),
            Kind::Subtract(counts) => one_of(any_of(counts.iter().copied())),
            Kind::Ranges(set) => one_of(numbers_of(set)),
            Kind::AllBut(set) => {
                let counts = numbers_of(&set.complement());
                phrase!(rule_all_but, "Take any number from one row, but not {counts}.", counts)
            }
            Kind::Squares => {
                phrase!(rule_squares, "Take 1, 4, 9, 16 or another square from one row.")
            }
            Kind::Primes => phrase!(rule_primes, "Take 2, 3, 5, 7 or another prime from one row."),
            Kind::FibonacciNumbers => phrase!(
                rule_fibonacci,
                "Take 1, 2, 3, 5, 8 or another Fibonacci number from one row."
            ),
            &Kind::Powers(base) => {
                let first = Phrase::list(Joint::Commas, (0..3).filter_map(|n| base.checked_pow(n)));
                phrase!(
                    rule_powers,
                    "Take {first} or another power of {base} from one row.",
                    first,
                    base
                )
            }
            Kind::Half => phrase!(rule_half, "Take from 1 stick up to half of one row."),
            Kind::Divisors => {
                phrase!(rule_divisors, "Take a number that divides the row, but not the whole row.")
            }
            Kind::Adjacent => {
                phrase!(rule_adjacent, "Take any run of neighbouring sticks; a gap splits the row.")
            }
            Kind::Lasker => {
                phrase!(rule_lasker, "Take any number from one row, or split a row in two.")
            }
            Kind::Grundy => phrase!(rule_grundy, "Split a row into two of different sizes."),
            Kind::Octal(code) => sentence(ways_of(&code.digits), code.digits[0] != 0),
            Kind::Repeating(code) => {
                sentence([ways_of(&code.head), repeated_ways(code)].concat(), code.head[0] != 0)
            }
            Kind::Typed(typed) => {
                let condition = typed.text().replace("&&", " && ").replace("||", " || ");
                phrase!(rule_typed, "Take k sticks from a row of n, if {condition}.", condition)
            }
        }
    }
}

fn numbers_of(set: &Set) -> Phrase {
    any_of(set.runs(3).map(|(first, last)| match last {
        Some(last) => phrase!(from_to, "{first} to {last}", first, last),
        None => first.into(),
    }))
}

/// So many sticks, and where an octal digit lets them be taken from.
fn way(counts: Phrase, digit: u8) -> Phrase {
    match digit {
        1 => phrase!(digit_1, "{counts} if that is the whole row", counts),
        2 => phrase!(digit_2, "{counts} from the end of a longer row", counts),
        3 => phrase!(digit_3, "{counts} from the end of a row", counts),
        4 => phrase!(digit_4, "{counts} from inside a row, splitting it", counts),
        5 => phrase!(digit_5, "{counts} as a whole row or from inside one", counts),
        6 => phrase!(digit_6, "{counts} from anywhere in a longer row", counts),
        _ => phrase!(digit_7, "{counts} from anywhere in a row", counts),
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
        1 => phrase!(or_more, "{first} or more", first),
        step => {
            let first = Phrase::list(Joint::Commas, [first, first + step, first + 2 * step]);
            phrase!(and_so_on, "{first} and so on", first)
        }
    };
    let used = (code.head.len()..).zip(&code.cycle).filter(|(_, digit)| **digit != 0);
    used.map(|(first, &digit)| way(counts(first), digit)).collect()
}

fn sentence(ways: Vec<Phrase>, splits: bool) -> Phrase {
    let ways =
        ways.into_iter().reduce(|ways, way| phrase!(or_take, "{ways}; or take {way}", ways, way));
    match (ways, splits) {
        (None, false) => phrase!(rule_without_moves, "No move is allowed."),
        (None, true) => phrase!(rule_split, "Split a row in two."),
        (Some(ways), false) => phrase!(rule_take, "Take {ways}.", ways),
        (Some(ways), true) => {
            phrase!(rule_take_or_split, "Take {ways}; or split a row in two.", ways)
        }
    }
}
