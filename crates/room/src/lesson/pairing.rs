//! Who plays whom in a round, and who moves first: a Swiss pairing, as the cheapest perfect matching.

use fastrand::Rng;
use marienbad_coach::Side;
use mwmatching::Matching;
use std::cmp::Reverse;

// What a pair costs. With 100 pupils and 20 rounds, one repeat outweighs all else in a round,
// and one win of difference outweighs all of its clashes.
/// For each time that the two have met.
const REPEAT: i32 = 4_000_000;
/// If one of them would then have had one side three times more than the other side.
const LOPSIDED: i32 = 20_000;
/// Times the square of their difference in wins.
const UNEQUAL: i32 = 51;
/// If both are due the same side.
const CLASH: i32 = 1;

/// A pupil's rounds so far. The computer is one who has had none.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub wins: usize,
    /// The index of each opponent who is among the entrants, or `None` for the computer.
    pub met: Vec<Option<usize>>,
    pub sides: Vec<Side>,
}

impl Entrant {
    /// How many more games they began than not.
    fn lead(&self) -> i32 {
        self.sides.iter().map(|&side| if side == Side::First { 1 } else { -1 }).sum()
    }

    /// Of two, the one with the less of this moves first: who has begun less often, or else who
    /// was second more lately.
    fn claim_to_begin(&self) -> (i32, Vec<bool>) {
        (self.lead(), self.sides.iter().rev().map(|&side| side == Side::First).collect())
    }
}

fn cost(entrants: &[Entrant], one: usize, other: Option<usize>) -> i32 {
    let (one, them) = (&entrants[one], other.map(|other| &entrants[other]));
    let (ours, theirs) = (one.lead(), them.map_or(0, Entrant::lead));
    let is_a_clash = ours * theirs > 0;
    REPEAT * one.met.iter().filter(|&&met| met == other).count() as i32
        + LOPSIDED * i32::from(is_a_clash && ours.abs().min(theirs.abs()) >= 2)
        + UNEQUAL * (one.wins.abs_diff(them.map_or(0, |them| them.wins)) as i32).pow(2)
        + CLASH * i32::from(is_a_clash)
}

/// For each game, the best first, who moves first and who second. An odd entrant gets `None`.
pub fn pair(entrants: &[Entrant], rng: &mut Rng) -> Vec<[Option<usize>; 2]> {
    // Among equally good pairings, this order decides.
    let mut seats = Vec::from_iter((0..entrants.len()).map(Some));
    rng.shuffle(&mut seats);
    seats.extend((entrants.len() % 2 == 1).then_some(None));

    let pairs = (0..seats.len()).flat_map(|other| (0..other).map(move |one| (one, other)));
    let mut edges =
        Vec::from_iter(pairs.filter_map(|(one, other)| {
            Some((one, other, cost(entrants, seats[one]?, seats[other])))
        }));
    // Where every pair has some weight, the heaviest matching leaves no one out.
    let dearest = edges.iter().map(|&(.., cost)| cost).max().unwrap_or(0);
    edges.iter_mut().for_each(|(.., cost)| *cost = dearest + 1 - *cost);
    let mates = Matching::new(edges).solve();

    let games = mates.iter().enumerate().filter(|&(one, &other)| one < other);
    let mut games = Vec::from_iter(games.map(|(one, &other)| [seats[one], seats[other]]));
    let computer = Entrant::default();
    let entrant = |seat: &Option<usize>| seat.map_or(&computer, |index| &entrants[index]);
    for game in &mut games {
        game.sort_by_key(|seat| (entrant(seat).claim_to_begin(), seat.is_none()));
    }
    games.sort_by_key(|game| Reverse(game.iter().map(|seat| entrant(seat).wins).sum::<usize>()));
    games
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cheapest(entrants: &[Entrant], free: &[Option<usize>]) -> i32 {
        let [Some(one), rest @ ..] = free else { return 0 };
        let with = |at: usize| {
            let left = [&rest[..at], &rest[at + 1..]].concat();
            cost(entrants, *one, rest[at]) + cheapest(entrants, &left)
        };
        (0..rest.len()).map(with).min().unwrap()
    }

    /// The first to move wins so many games in ten.
    fn play(entrants: &mut [Entrant], games: &[[Option<usize>; 2]], luck: u8, rng: &mut Rng) {
        for game in games {
            let winner = if rng.u8(..10) < luck { Side::First } else { Side::Second };
            for side in Side::BOTH {
                let Some(index) = game[side as usize] else { continue };
                entrants[index].wins += usize::from(side == winner);
                entrants[index].sides.push(side);
                entrants[index].met.push(game[side.other() as usize]);
            }
        }
    }

    #[test]
    fn no_pairing_is_cheaper_by_exhaustive_search() {
        let rng = &mut Rng::with_seed(26);
        for count in (1..=10).cycle().take(40) {
            let mut entrants = vec![Entrant::default(); count];
            let mut all = Vec::from_iter((0..count).map(Some));
            all.extend((count % 2 == 1).then_some(None));
            for _ in 0..8 {
                let games = pair(&entrants, rng);
                let of_a_game = |game: &[Option<usize>; 2]| match *game {
                    [Some(one), other] | [other, Some(one)] => cost(&entrants, one, other),
                    [None, None] => panic!("the computer plays itself"),
                };
                assert_eq!(games.iter().map(of_a_game).sum::<i32>(), cheapest(&entrants, &all));
                assert!(all.iter().all(|seat| games.concat().contains(seat)));
                play(&mut entrants, &games, 7, rng);
            }
        }
    }

    #[test]
    fn a_class_meets_no_one_twice_and_begins_about_half_of_its_games() {
        let rng = &mut Rng::with_seed(26);
        for (count, rounds, luck) in [(31, 7, 5), (31, 7, 10), (30, 7, 0), (100, 20, 9)] {
            let mut entrants = vec![Entrant::default(); count];
            for _ in 0..rounds {
                let games = pair(&entrants, rng);
                play(&mut entrants, &games, luck, rng);
                assert!(entrants.iter().all(|entrant| entrant.lead().abs() <= 2));
            }
            for Entrant { mut met, .. } in entrants {
                met.sort();
                met.dedup();
                assert_eq!(met.len(), rounds);
            }
        }
    }
}
