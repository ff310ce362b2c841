//! What the tests of the core and of the coach share: rules to try, and plain exhaustive search.
//! That is the definition of the right answer, which the tests hold every faster method to.

use fastrand::Rng;
use marienbad_core::{Ending, LegalMove, Outcome, Position, Rule};
use std::collections::HashMap;

pub const ENDINGS: [Ending; 2] = [Ending::LastStickWins, Ending::LastStickLoses];

/// Serves one rule and one ending.
#[derive(Default)]
pub struct Exhaustive(HashMap<Vec<u64>, (Outcome, u32)>);

impl Exhaustive {
    /// The outcome and the moves to the end.
    pub fn solve(&mut self, position: &Position) -> (Outcome, u32) {
        let mut key: Vec<u64> = position.rows().iter().copied().filter(|&row| row > 0).collect();
        key.sort_unstable();
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let replies: Vec<_> =
            position.legal_moves().map(|m| self.solve(&after(position, m))).collect();
        let quickest_win =
            replies.iter().filter(|reply| reply.0 == Outcome::Loss).map(|reply| reply.1).min();
        let answer = match (quickest_win, replies.iter().map(|reply| reply.1).max()) {
            (Some(moves), _) => (Outcome::Win, moves + 1),
            (None, Some(moves)) => (Outcome::Loss, moves + 1),
            (None, None) if position.ending() == Ending::LastStickWins => (Outcome::Loss, 0),
            (None, None) => (Outcome::Win, 0),
        };
        self.0.insert(key, answer);
        answer
    }

    pub fn is_won(&mut self, position: &Position) -> bool {
        self.solve(position).0 == Outcome::Win
    }

    pub fn winning_moves(&mut self, position: &Position) -> Vec<LegalMove> {
        position
            .legal_moves()
            .filter(|&m| self.solve(&after(position, m)).0 == Outcome::Loss)
            .collect()
    }
}

fn after(position: &Position, played: LegalMove) -> Position {
    let mut next = position.clone();
    next.play(played).unwrap();
    next
}

/// Every position of up to `sticks` sticks, the order of the rows aside.
pub fn partitions(sticks: u64) -> Vec<Vec<u64>> {
    let mut all = vec![vec![]];
    let mut next = 0;
    while let Some(rows) = all.get(next).cloned() {
        let room = sticks - rows.iter().sum::<u64>();
        all.extend(
            (1..=room.min(rows.last().copied().unwrap_or(room)))
                .map(|row| [&rows[..], &[row]].concat()),
        );
        next += 1;
    }
    all
}

/// Every named rule, then seeded random rules of each family.
pub fn rules(random: usize) -> Vec<Rule> {
    let mut rng = Rng::with_seed(1);
    let mut names: Vec<String> =
        ["max:1", "subtract:2", "0.0", "4.0", "0.303", "0.1"].map(String::from).into();
    names.extend(["powers:1", "powers:3", "powers:4", "subtract:3-3", "0.[1]"].map(String::from));
    for index in 0..random {
        let digits: String = (0..rng.u8(1..=4)).map(|_| rng.digit(8)).collect();
        names.push(format!("{}.{digits}", if rng.u8(..4) == 0 { 4 } else { 0 }));
        let counts: String = (0..rng.u8(1..=4)).map(|_| format!("{},", rng.u8(1..=9))).collect();
        names.push(format!("subtract:{counts}"));
        let (least, cut) = (rng.u8(1..=6), rng.usize(..digits.len()));
        names.push(match index % 5 {
            0 => format!("subtract:{least}-{}", least + rng.u8(..6)),
            1 => format!("subtract:{counts}{least}-{}", least + rng.u8(..6)),
            2 => format!("all-but:{counts}"),
            3 => format!("{}.{}[{}]", 4 * rng.u8(..2), &digits[..cut], &digits[cut..]),
            _ => sound_typed_rule(&mut rng).to_string(),
        });
    }
    Rule::examples().into_iter().chain(names.iter().map(|name| name.parse().unwrap())).collect()
}

fn number(rng: &mut Rng, depth: u32) -> String {
    let mut part = || number(&mut rng.fork(), depth.saturating_sub(1));
    let (a, b) = if depth == 0 { Default::default() } else { (part(), part()) };
    match rng.u8(..if depth == 0 { 6 } else { 14 }) {
        0 | 1 => "n".into(),
        2 | 3 => "k".into(),
        4 => rng.u8(..8).to_string(),
        5 => {
            rng.choice([2, 300, 4095, 1 << 23, 1 << 40, 1u128 << 52, 1 << 120]).unwrap().to_string()
        }
        6 => format!("gcd({a},{b})"),
        7 => format!("-{a}"),
        _ => format!("({a}{}{b})", rng.choice(["+", "-", "*", "/", "%", "%"]).unwrap()),
    }
}

/// The condition of a typed rule.
pub fn condition(rng: &mut Rng, depth: u32) -> String {
    match rng.u8(..if depth == 0 { 1 } else { 5 }) {
        0 | 1 => {
            let comparison = rng.choice(["<", "<=", ">", ">=", "==", "!="]).unwrap();
            format!("{}{comparison}{}", number(rng, 2), number(rng, 1))
        }
        2 => format!("!({})", condition(rng, depth - 1)),
        3 => format!("({})&&({})", condition(rng, depth - 1), condition(rng, depth - 1)),
        _ => format!("{}||{}", condition(rng, depth - 1), condition(rng, depth - 1)),
    }
}

/// A random rule that does not fail in small rows, and allows some takes but not all.
fn sound_typed_rule(rng: &mut Rng) -> Rule {
    loop {
        let rule: Rule = format!("take:{}", condition(rng, 2)).parse().unwrap();
        let of = |rows: Vec<u64>| Position::new(rows, rule.clone(), Ending::default());
        let takes = of((1..=12).collect()).legal_moves().count();
        if (10..70).contains(&takes) && of(vec![1500]).validate().is_ok() {
            return rule;
        }
    }
}
