//! The stages. Each uses only words that it or an earlier one has taught, and a test holds it to that.

use super::stage::Kind::{self, Final, Game, Move};
use super::stage::{Scene, Stage, Task};
use crate::marks::Style;
use fastrand::Rng;
use marienbad_core::Ending::{LastStickLoses, LastStickWins};
use marienbad_core::First::{Computer, You};
use marienbad_core::working::Idea::{
    self, Breaking, Copying, Groups, LastLongRow, OneRow, OneTwoThree, Values,
};
use marienbad_locales::{Message, say};

pub(crate) static STAGES: [Stage; 10] = [
    Stage {
        id: "twenty-one",
        words: say!(stage_twenty_one),
        most: Some(3),
        ending: LastStickLoses,
        aid: Some(Style::Targets),
        scenes: &[
            scene(&[5], Some((0, 1)), None, say!(twenty_one_scene_1)),
            scene(&[4], Some((0, 3)), None, say!(twenty_one_scene_2)),
            scene(&[21], None, Some(Style::Targets), say!(twenty_one_scene_3)),
        ],
        tasks: &[
            task(Game(You), &[OneRow], |rng| vec![rng.u64(6..=8)]),
            task(Game(You), &[OneRow], |rng| vec![rng.u64(10..=16)]),
            task(Game(Computer), &[OneRow], |_| vec![21]),
        ],
        emblem: &[21],
    },
    Stage {
        id: "two-rows",
        words: say!(stage_two_rows),
        most: None,
        ending: LastStickWins,
        aid: None,
        scenes: &[
            scene(&[4, 4], Some((1, 3)), None, say!(two_rows_scene_1)),
            scene(&[4, 1], Some((0, 3)), None, say!(two_rows_scene_2)),
        ],
        tasks: &[
            task(Game(You), &[Copying], |rng| rows(rng, 2, 2, 4)),
            task(Game(You), &[Copying], |rng| rows(rng, 2, 3, 6)),
            task(Game(You), &[Copying], |rng| rows(rng, 2, 3, 7)),
        ],
        emblem: &[4, 4],
    },
    Stage {
        id: "single-sticks",
        words: say!(stage_single_sticks),
        most: None,
        ending: LastStickWins,
        aid: None,
        scenes: &[
            scene(&[1, 1, 1, 1], None, None, say!(single_sticks_scene_1)),
            scene(&[1, 1, 1, 4], Some((3, 3)), None, say!(single_sticks_scene_2)),
        ],
        tasks: &[
            task(Move, &[LastLongRow], |rng| singles_and_a_row(rng, 2)),
            task(Move, &[LastLongRow], |rng| singles_and_a_row(rng, 3)),
            task(Move, &[LastLongRow], two_to_four_singles_and_a_row),
        ],
        emblem: &[1, 1, 1, 1],
    },
    Stage {
        id: "small-shapes",
        words: say!(stage_small_shapes),
        most: None,
        ending: LastStickWins,
        aid: None,
        scenes: &[
            scene(&[1, 2, 3], Some((2, 1)), None, say!(small_shapes_scene_1)),
            scene(&[1, 2, 2], Some((0, 1)), None, say!(small_shapes_scene_2)),
            scene(&[1, 2, 6], Some((2, 3)), None, say!(small_shapes_scene_3)),
        ],
        tasks: &[
            task(Move, &[OneTwoThree], one_two_three_and_more),
            task(Move, &[OneTwoThree], one_two_three_and_more),
            task(Game(You), &[OneTwoThree], one_two_three_and_more),
        ],
        emblem: &[1, 4, 5],
    },
    Stage {
        id: "groups",
        words: say!(stage_groups),
        most: None,
        ending: LastStickWins,
        aid: Some(Style::Groups),
        scenes: &[
            scene(&[2, 5, 7], None, Some(Style::Groups), say!(groups_scene_1)),
            scene(&[2, 5, 7], None, Some(Style::Groups), say!(groups_scene_2)),
            scene(&[2, 5, 6], Some((1, 1)), Some(Style::Groups), say!(groups_scene_3)),
            scene(&[5, 4, 5], Some((1, 4)), Some(Style::Groups), say!(groups_scene_4)),
        ],
        tasks: &[
            task(Move, &[Groups], |rng| rows(rng, 3, 1, 7)),
            task(Move, &[Groups], |rng| rows(rng, 3, 1, 7)),
            task(Move, &[Groups], |rng| rows(rng, 3, 1, 7)),
        ],
        emblem: &[1, 2, 3],
    },
    Stage {
        id: "breaking",
        words: say!(stage_breaking),
        most: None,
        ending: LastStickWins,
        aid: Some(Style::Groups),
        scenes: &[
            scene(&[2, 4, 5], None, Some(Style::Groups), say!(breaking_scene_1)),
            scene(&[2, 4, 5], Some((0, 1)), Some(Style::Groups), say!(breaking_scene_2)),
            scene(&[1, 4, 5], None, Some(Style::Groups), say!(breaking_scene_3)),
        ],
        tasks: &[
            task(Move, &[Breaking], |rng| rows(rng, 3, 1, 7)),
            task(Move, &[Breaking], |rng| rows(rng, 3, 1, 7)),
            task(Game(You), &[Breaking], |rng| rows(rng, 3, 1, 7)),
        ],
        emblem: &[3, 5, 6],
    },
    Stage {
        id: "binary",
        words: say!(stage_binary),
        most: None,
        ending: LastStickWins,
        aid: Some(Style::Digits),
        scenes: &[
            scene(&[3, 5, 6], None, Some(Style::Groups), say!(binary_scene_1)),
            scene(&[3, 5, 6], None, Some(Style::Digits), say!(binary_scene_2)),
            scene(&[3, 9, 12], None, Some(Style::Digits), say!(binary_scene_3)),
            scene(&[3, 9, 12], Some((2, 2)), Some(Style::Digits), say!(binary_scene_4)),
        ],
        tasks: &[
            task(Move, &[Groups], with_a_long_row),
            task(Move, &[Breaking], with_a_long_row),
            task(Move, &[Groups, Breaking], with_a_long_row),
        ],
        emblem: &[3, 9, 10],
    },
    Stage {
        id: "misere",
        words: say!(stage_misere),
        most: None,
        ending: LastStickLoses,
        aid: Some(Style::Groups),
        scenes: &[
            scene(&[1, 1, 1], None, None, say!(misere_scene_1)),
            scene(&[1, 1, 4], Some((2, 3)), None, say!(misere_scene_2)),
            scene(&[2, 5, 6], Some((1, 1)), Some(Style::Groups), say!(misere_scene_3)),
        ],
        tasks: &[
            task(Move, &[LastLongRow], |rng| singles_and_a_row(rng, 2)),
            task(Move, &[LastLongRow], |rng| singles_and_a_row(rng, 3)),
            task(Game(You), &[Groups, Breaking], |rng| rows(rng, 3, 2, 5)),
        ],
        emblem: &[1, 1, 1],
    },
    Stage {
        id: "values",
        words: say!(stage_values),
        most: Some(3),
        ending: LastStickWins,
        aid: Some(Style::Values),
        scenes: &[
            scene(&[4], Some((0, 1)), None, say!(values_scene_1)),
            scene(&[4, 5, 7, 10], None, Some(Style::Values), say!(values_scene_2)),
            scene(&[2, 3, 4, 5], None, Some(Style::Values), say!(values_scene_3)),
            scene(&[5, 11], Some((1, 2)), Some(Style::Values), say!(values_scene_4)),
        ],
        tasks: &[
            task(Move, &[Values], |rng| rows(rng, 2, 2, 11)),
            task(Move, &[Values], |rng| rows(rng, 2, 2, 11)),
            task(Move, &[Values], |rng| rows(rng, 3, 2, 11)),
        ],
        emblem: &[5, 6, 7],
    },
    Stage {
        id: "final",
        words: say!(stage_final),
        most: None,
        ending: LastStickWins,
        aid: Some(Style::Groups),
        scenes: &[scene(&[3, 4, 6], None, Some(Style::Groups), say!(final_scene_1))],
        tasks: &[task(Final, &[Groups, Breaking], |rng| rows(rng, 4, 1, 7))],
        emblem: &[1, 3, 5, 7],
    },
];

const fn scene(
    rows: &'static [u64],
    lit: Option<(usize, u64)>,
    aid: Option<Style>,
    text: Message,
) -> Scene {
    Scene { rows, lit, aid, text }
}

const fn task(kind: Kind, ideas: &'static [Idea], rows: fn(&mut Rng) -> Vec<u64>) -> Task {
    Task { rows, ideas, kind }
}

fn rows(rng: &mut Rng, count: usize, shortest: u64, longest: u64) -> Vec<u64> {
    (0..count).map(|_| rng.u64(shortest..=longest)).collect()
}

/// Draws with 64 bits, so that a seed gives the same rows in WebAssembly.
fn with_one_more(rng: &mut Rng, mut rows: Vec<u64>, row: u64) -> Vec<u64> {
    rows.insert(rng.u64(0..=rows.len() as u64) as usize, row);
    rows
}

fn singles_and_a_row(rng: &mut Rng, singles: usize) -> Vec<u64> {
    let row = rng.u64(3..=6);
    with_one_more(rng, vec![1; singles], row)
}

fn two_to_four_singles_and_a_row(rng: &mut Rng) -> Vec<u64> {
    let singles = rng.u8(2..=4);
    singles_and_a_row(rng, singles.into())
}

fn one_two_three_and_more(rng: &mut Rng) -> Vec<u64> {
    let mut rows = vec![1, 2, 3];
    rows.remove(rng.u64(0..3) as usize);
    let row = rng.u64(4..=7);
    with_one_more(rng, rows, row)
}

fn with_a_long_row(rng: &mut Rng) -> Vec<u64> {
    let (others, row) = (rows(rng, 2, 2, 12), rng.u64(8..=12));
    with_one_more(rng, others, row)
}
