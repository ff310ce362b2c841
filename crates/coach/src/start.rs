//! What a new game is made from, whether a command line, a link or a form has asked for it.

use crate::draw::winnable_start;
use crate::refusal::{Field, Refusal};
use marienbad_core::text::parse_typed_rows;
use marienbad_core::{Ending, First, Game, Opponent, ParseError, Position, Preset, Rule, Solver};
use marienbad_locales::say;
use std::str::FromStr;

/// It parses from numbers, the name of a preset, or `random`. `21` is one row.
#[derive(Clone, Debug, PartialEq)]
pub enum Rows {
    Given(Vec<u64>),
    /// It brings its rule and its ending, where they are not given.
    Preset(Preset),
    /// Small rows, from which the person can win.
    Random,
}

impl Rows {
    pub const RANDOM: &str = "random";
}

impl FromStr for Rows {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match parse_typed_rows(text) {
            Ok(rows) => Ok(Self::Given(rows)),
            Err(_) if text.trim().eq_ignore_ascii_case(Self::RANDOM) => Ok(Self::Random),
            Err(cause) => text.parse().map(Self::Preset).or(Err(cause)),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Start {
    /// Without any, it is the classic game.
    pub rows: Option<Rows>,
    pub rule: Option<Rule>,
    pub ending: Option<Ending>,
    pub opponent: Opponent,
    pub first: First,
    pub seed: u64,
}

impl Start {
    pub fn position(self, solver: &mut Solver) -> Result<Position, Refusal> {
        let plain = |rows| Position::new(rows, Rule::NIM, Ending::default());
        let is_random = self.rows == Some(Rows::Random);
        let usual = match self.rows.unwrap_or(Rows::Preset(Preset::default())) {
            Rows::Given(rows) => plain(rows),
            Rows::Preset(preset) => preset.position(),
            Rows::Random => plain(Vec::new()),
        };
        let rule = self.rule.unwrap_or_else(|| usual.rule().clone());
        let ending = self.ending.unwrap_or(usual.ending());
        if is_random {
            return winnable_start(&rule, ending, self.first == First::You, self.seed, solver);
        }
        Ok(Position::new(usual.into_rows(), rule, ending))
    }

    pub fn game(self, solver: &mut Solver) -> Result<Game, Refusal> {
        let Self { opponent, first, seed, .. } = self;
        if opponent == Opponent::Human && first == First::Computer {
            return Err(Field::First.refuse(say!(no_computer_to_start)));
        }
        let position = self.position(solver)?;
        position.validate().map_err(|cause| Field::Rule.refuse(cause))?;
        Ok(Game::new(position, opponent).with_first(first).with_seed(seed))
    }
}
