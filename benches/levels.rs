//! Seeded matches between neighbouring levels. It fails unless each beats the one below it.

use marienbad_core::{Ending, Opponent, Position, Solver};

const STARTS: u64 = 500;

/// Whether the first of two opponents wins, moving first.
fn first_wins(
    mut position: Position,
    sides: [Opponent; 2],
    rng: &mut fastrand::Rng,
    solver: &mut Solver,
) -> bool {
    let mut moves = 0;
    while let Some(choice) = sides[moves % 2].choose(&position, solver, rng.u64(..)) {
        position.play(choice.chosen()).expect("an opponent's move is legal");
        moves += 1;
    }
    (moves % 2 == 1) == (position.ending() == Ending::LastStickWins)
}

fn main() {
    let levels =
        [Opponent::Simple, Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Perfect];
    println!(
        "| games won | easy against simple | medium against easy | hard against medium | perfect against hard |\n|---|---|---|---|---|"
    );
    for rule in ["nim", "max:3", "kayles"] {
        for ending in [Ending::LastStickWins, Ending::LastStickLoses] {
            print!("| `{rule}`, the last stick {ending} |");
            for pair in levels.windows(2) {
                let (rng, solver) = (&mut fastrand::Rng::with_seed(1), &mut Solver::new());
                let mut won = 0;
                for _ in 0..STARTS {
                    let start = Position::new(
                        [(); 4].map(|()| rng.u64(1..=7)),
                        rule.parse().expect("a rule"),
                        ending,
                    );
                    won += u64::from(first_wins(start.clone(), [pair[1], pair[0]], rng, solver));
                    won += u64::from(!first_wins(start, [pair[0], pair[1]], rng, solver));
                }
                print!(" {}% |", won * 50 / STARTS);
                assert!(won > STARTS, "{} does not beat {}", pair[1], pair[0]);
            }
            println!();
        }
    }
}
