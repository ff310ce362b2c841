//! The games that a player chooses from by their looks.

use crate::selection::Selection;
use crate::settings::Settings;
use crate::start::Rows;
use marienbad_core::{Ending, Position, Preset, Rule};
use marienbad_locales::{Message, say};

/// A game, with a picture and a sentence.
#[derive(Clone, Debug)]
pub struct Exhibit {
    pub name: Message,
    pub sentence: Message,
    pub settings: Settings,
    /// The rows of its picture, and a move that is typical of it.
    pub rows: Vec<u64>,
    pub example: Selection,
}

/// The simplest come first.
pub fn gallery() -> Vec<Exhibit> {
    let exhibit = |words: Message, start: Position, (row, left, take)| Exhibit {
        sentence: say!(game_sentence, game = words.clone()),
        name: words,
        settings: Settings::of_position(&start),
        rows: start.into_rows(),
        example: Selection { row, left, take },
    };
    let under = |rule: &str, rows: &[u64]| {
        Position::new(rows, rule.parse().unwrap_or(Rule::NIM), Ending::LastStickWins)
    };
    let mut random = exhibit(say!(game_random), under("nim", &[6, 2, 4]), (0, 6, 0));
    random.settings.rows = Rows::RANDOM.into();
    vec![
        exhibit(say!(game_nim), under("nim", &[3, 4, 5]), (2, 2, 3)),
        random,
        exhibit(say!(game_marienbad), Preset::Marienbad.position(), (3, 4, 3)),
        exhibit(say!(game_twenty_one), Preset::TwentyOne.position(), (0, 18, 3)),
        exhibit(say!(game_kayles), under("kayles", &[9]), (0, 3, 2)),
        exhibit(say!(game_grundy), under("grundy", &[9]), (0, 2, 0)),
        exhibit(say!(game_classroom), Preset::Classroom.position(), (1, 1, 2)),
        exhibit(say!(game_pearls), Preset::Pearls.position(), (0, 1, 2)),
        exhibit(say!(game_marbles), Preset::Marbles.position(), (0, 60, 40)),
        exhibit(say!(game_lasker), under("lasker", &[4, 7]), (1, 3, 0)),
        exhibit(say!(game_squares), under("squares", &[19]), (0, 15, 4)),
    ]
}
