//! Confirms the periods that `docs/atlas.md` lists, by trying every move.
//!
//! A row's value is checked against those before it, so a table is right if all of its rows are.
//! Name codes to confirm only those.

use marienbad_core::{Budget, Effort, Rule, Sequence};
use std::time::Instant;

/// Some minutes' worth. Past that, only a sample of the rows is tried.
const MOST_SPLITS: usize = 400_000_000_000;
const SAMPLE: usize = 100;

/// The least value that no move from a row leaves, given the code's digits.
fn by_every_move(digits: &[u32], values: &[u16], row: usize) -> u16 {
    let mut is_left = vec![false; 1 << 16];
    let is_left: &mut [bool; 1 << 16] = is_left.as_mut_slice().try_into().expect("that length");
    for (take, digit) in digits.iter().enumerate().take(row + 1) {
        let rest = row - take;
        if digit & if rest == 0 { 1 } else { 2 } != 0 {
            is_left[usize::from(values[rest])] = true;
        }
        if digit & 4 != 0 && rest > 0 {
            for (small, large) in values[1..=rest / 2].iter().zip(values[..rest].iter().rev()) {
                is_left[usize::from(small ^ large)] = true;
            }
        }
    }
    is_left.iter().take_while(|&&is_left| is_left).count() as u16
}

fn confirm(code: &str, period: usize, preperiod: usize) {
    let digits = Vec::from_iter(code.chars().filter_map(|digit| digit.to_digit(8)));
    // Guy and Smith's bound.
    let rows = 2 * (preperiod + period) + digits.len();
    let (rule, start): (Rule, _) = (code.parse().expect("a code"), Instant::now());
    let mut sequence = Sequence::new(rule);
    sequence.extend_to(rows as u64, &Effort::new(Budget::UNLIMITED)).expect("room");
    let values = (0..=rows).map(|row| sequence.value(row as u64).expect("a value") as u16);
    let values = Vec::from_iter(values);

    let repeats = |by: usize, from: usize| values[from..=rows - by] == values[from + by..];
    assert!(repeats(period, preperiod) && !repeats(period, preperiod - 1), "{code}");
    let mut divisors = (1..period).filter(|&divisor| period.is_multiple_of(divisor));
    assert!(divisors.all(|divisor| !repeats(divisor, preperiod)), "{code}");

    let splitting = digits.iter().filter(|&digit| digit & 4 != 0).count();
    let is_in_reach = rows * rows / 4 * splitting <= MOST_SPLITS;
    let mut rng = fastrand::Rng::with_seed(1);
    let tried = match is_in_reach {
        true => Vec::from_iter(0..=rows),
        false => Vec::from_iter((0..SAMPLE).map(|_| rng.usize(..=rows))),
    };
    for &row in &tried {
        assert_eq!(by_every_move(&digits, &values, row), values[row], "{code}, row {row}");
    }
    let which = if is_in_reach { "all".into() } else { format!("{SAMPLE} of") };
    println!("| {code} | {which} {} rows | {:.0} s |", rows + 1, start.elapsed().as_secs_f64());
}

fn main() {
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with('-')));
    let page = std::fs::read_to_string("docs/atlas.md").expect("the page");
    for line in page.lines().filter(|line| line.starts_with("| `0.")) {
        let cells = Vec::from_iter(line.split('|').map(|cell| cell.replace([' ', '`', ','], "")));
        let number = |column: usize| cells[column].parse().expect("a number");
        if asked.is_empty() || asked.contains(&cells[1]) {
            confirm(&cells[1], number(2), number(3));
        }
    }
}
