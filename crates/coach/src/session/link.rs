//! What the page's address holds. People keep links, so every later release must read these keys.

use crate::practice::PracticeLink;
use crate::refusal::Refusal;
use crate::settings::{Settings, given};
use marienbad_core::text::quote;
use marienbad_core::{First, Game, Move, Opponent, Solver};
use marienbad_locales::say;
use serde::{Deserialize, Serialize};

const FRIEND_VERSION: &str = "1";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "view", content = "keys")]
pub enum Link {
    Play(GameLink),
    Analyse(GameLink),
    Friend(GameLink),
    Practice(PracticeLink),
    Learn { stage: String, seed: String },
    Live { code: String },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct GameLink {
    #[serde(flatten)]
    pub settings: Settings,
    /// Both players' moves, with commas between them.
    pub moves: String,
    /// How many of the last have been taken back.
    pub undone: String,
    /// Those of the file that the game came from, a line each.
    pub comments: String,
    /// The version of a link to a friend, who may have another release.
    pub v: String,
}

impl GameLink {
    /// Each request replays them.
    pub const MOST_MOVES: usize = 2_000;

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        moves_in(&self.moves)
    }

    pub fn of(game: &Game) -> Self {
        let turns = game.turns().iter().chain(game.undone());
        let undone = Some(game.undone().len()).filter(|&count| count > 0);
        Self {
            settings: Settings::of(game),
            moves: Vec::from_iter(turns.map(|&turn| Move::from(turn).to_string())).join(","),
            undone: undone.map(|count| count.to_string()).unwrap_or_default(),
            comments: game.comments().join("\n"),
            v: String::new(),
        }
    }

    /// Of the settings, an analysis has only its start.
    pub(super) fn into_analysis(self) -> Self {
        let Settings { rows, rule, last_stick, .. } = self.settings;
        let rows = if rows.is_empty() { Settings::simplest().rows } else { rows };
        let settings = Settings { rows, rule, last_stick, ..Settings::default() };
        Self { settings, moves: self.moves, undone: self.undone, ..Self::default() }
    }

    pub(super) fn for_a_friend(self) -> Self {
        let settings = Settings { opponent: String::new(), first: String::new(), ..self.settings };
        Self { settings, moves: self.moves, v: FRIEND_VERSION.into(), ..Self::default() }
    }

    pub(super) fn friends_game(self, solver: &mut Solver) -> Result<Game, Refusal> {
        if !["", FRIEND_VERSION].contains(&&*self.v) {
            return Err(say!(link_is_newer).into());
        }
        self.for_a_friend().game_of_two(solver)
    }

    pub(super) fn game_of_two(self, solver: &mut Solver) -> Result<Game, Refusal> {
        Self { settings: self.settings.between_people(), ..self }.game(solver)
    }

    pub(super) fn game(&self, solver: &mut Solver) -> Result<Game, Refusal> {
        let mut start = self.settings.start()?;
        // A saved game of two people may name a side that moves first, and so may its link.
        if start.opponent == Opponent::Human {
            start.first = First::You;
        }
        let mut game = start.game(solver)?.with_comments(&self.comments);
        game.replay(&parse_moves(&self.moves)?)?;
        let undone = given(&self.undone).ok().map(Option::unwrap_or_default);
        let kept = undone.and_then(|undone| game.turns().len().checked_sub(undone));
        game.go_to(kept.ok_or_else(|| say!(not_a_number_to_undo, text = quote(&self.undone)))?);
        Ok(game)
    }
}

pub(super) fn moves_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').filter(move |_| !text.is_empty())
}

pub(super) fn parse_moves(text: &str) -> Result<Vec<Move>, Refusal> {
    let parse = |(number, text): (usize, &str)| {
        text.parse::<Move>().map_err(|cause| say!(at_move, number, cause).into())
    };
    (1..).zip(moves_in(text)).map(parse).collect()
}
