//! Small random positions with a wanted outcome.

use crate::refusal::{Field, Refusal};
use fastrand::Rng;
use marienbad_core::text::brief;
use marienbad_core::{Ending, Outcome, Position, Rule, Solver};
use marienbad_locales::say;

/// Under a rule other than Nim, so few sticks are always solved at once.
const MOST_STICKS: u64 = 32;

/// A game with fewer sticks beats no level.
pub const FEWEST_THAT_COUNT: u128 = 8;

/// A random start that the person can win, moving first or second.
pub fn winnable_start(
    rule: &Rule,
    ending: Ending,
    moving_first: bool,
    seed: u64,
    solver: &mut Solver,
) -> Result<Position, Refusal> {
    let wanted = if moving_first { Outcome::Win } else { Outcome::Loss };
    let rng = &mut Rng::with_seed(seed);
    let mut position = random_position(rule, ending, 1, wanted, solver, rng)?;
    while *rule == Rule::NIM && position.sticks() < FEWEST_THAT_COUNT {
        position = random_position(rule, ending, 1, wanted, solver, rng)?;
    }
    if solver.solve(&position).outcome() != wanted {
        let rule = brief(&rule.to_string());
        return Err(Field::Rows.refuse(say!(no_winnable_start, rule)));
    }
    Ok(position)
}

/// It also checks that a typed rule can be played in any row that may be drawn.
pub fn shortest_playable(rule: &Rule) -> Result<u64, Refusal> {
    let longest = Position::new([MOST_STICKS], rule.clone(), Ending::default());
    longest.validate().map_err(|cause| Field::Rule.refuse(cause))?;
    let most = MOST_STICKS / 2;
    (1..=most).find(|&sticks| rule.least_take(sticks, 0).is_some()).ok_or_else(|| {
        Field::Rows.refuse(say!(no_small_move, rule = brief(&rule.to_string()), most))
    })
}

pub fn random_position(
    rule: &Rule,
    ending: Ending,
    level: u32,
    wanted: Outcome,
    solver: &mut Solver,
    rng: &mut Rng,
) -> Result<Position, Refusal> {
    let longest = shortest_playable(rule)? + 4 + 2 * u64::from(level);
    // After so many tries, the wanted outcome cannot be had.
    let mut tries = 0..500;
    loop {
        let mut rows: Vec<u64> =
            (0..3 + (level + 1) / 5).map(|_| rng.u64(1..=longest.min(31))).collect();
        while *rule != Rule::NIM && rows.iter().sum::<u64>() > MOST_STICKS {
            rows.pop();
        }
        let (position, is_last) =
            (Position::new(rows, rule.clone(), ending), tries.next().is_none());
        if !position.is_over() && (is_last || solver.solve(&position).outcome() == wanted) {
            return Ok(position);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{ENDINGS, Exhaustive};

    #[test]
    fn a_random_start_is_winnable_for_the_person() {
        for (rule, ending) in Rule::examples()
            .into_iter()
            .flat_map(|rule| ENDINGS.map(|ending| (rule.clone(), ending)))
        {
            for first in [true, false] {
                let start = winnable_start(&rule, ending, first, 3, &mut Solver::new()).unwrap();
                assert_eq!(Exhaustive::default().is_won(&start), first, "{start:?}");
            }
        }
    }
}
