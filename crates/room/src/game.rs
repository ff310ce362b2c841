//! A live game, which is kept as text: its start, and its moves as in a link.

use marienbad_coach::{GameLink, Refusal, Settings, Side, read_move};
use marienbad_core::{Game, Solver};
use marienbad_locales::say;

pub fn link(start: &Settings, moves: &str) -> GameLink {
    GameLink { settings: start.clone(), moves: moves.into(), ..GameLink::default() }
}

pub fn replay(start: &Settings, moves: &str) -> Result<Game, Refusal> {
    link(start, moves).friends_game(&mut Solver::new())
}

/// The moves, with one more.
pub fn after(start: &Settings, moves: &str, by: Side, typed: &str) -> Result<String, Refusal> {
    let mut game = replay(start, moves)?;
    if Side::to_move(&game) != by {
        return Err(say!(not_your_move).into());
    }
    if game.turns().len() >= GameLink::MOST_MOVES {
        return Err(say!(live_moves_limit, most = GameLink::MOST_MOVES).into());
    }
    game.begin();
    game.play(read_move(typed, game.position())?)?;
    Ok(GameLink::of(&game).moves)
}
