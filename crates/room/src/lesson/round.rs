//! A round: one start, and a game for each pair.

use super::PupilId;
use crate::board::{Glance, State};
use crate::game;
use crate::start::in_words;
use marienbad_coach::{EarlyEnd, GameLink, Refusal, Settings, Side};
use marienbad_core::{Position, Solver, Verdict};
use marienbad_embed::with_solver;
use marienbad_locales::Message;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    /// As the teacher chose it, and with its rows drawn if those were random.
    pub chosen: Settings,
    pub start: Settings,
    pub games: Vec<Pairing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// Who moves first, and who second. `None` is the computer.
    pub pupils: [Option<PupilId>; 2],
    pub moves: String,
    pub early_end: Option<EarlyEnd>,
    #[serde(skip)]
    pub glance: Arc<Glance>,
    /// For each move, once the game is over: the position before it, and its verdict. Sooner, the
    /// standings on the projector would tell a player who is winning.
    #[serde(skip)]
    pub verdicts: Arc<[(Position, Verdict)]>,
}

impl Pairing {
    fn replay(&mut self, start: &Settings, solver: &mut Solver) -> Result<(), Refusal> {
        let mut game = game::replay(start, &self.moves)?;
        self.glance = Glance::of(&game, self.early_end);
        if self.is_over() {
            let review = with_solver(&mut game, solver, |game| game.review());
            let mut position = game.start().clone();
            let verdicts = review.moves().iter().map(|judged| {
                let before = position.clone();
                position.play(judged.played()).map(|_| (before, judged.verdict()))
            });
            self.verdicts = verdicts.collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.glance.state.is_over()
    }

    pub fn computer(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pupils[side as usize].is_none())
    }

    pub fn waits_for_the_computer(&self) -> bool {
        self.computer().is_some_and(|side| self.glance.state == State::ToMove(side))
    }

    /// No two positions of a pupil's lesson have the same.
    pub fn turn(&self, round: usize) -> u32 {
        (round * (GameLink::MOST_MOVES + 1) + self.glance.moves) as u32
    }
}

impl Round {
    pub fn replay(&mut self, solver: &mut Solver) -> Result<(), Refusal> {
        self.games.iter_mut().try_for_each(|game| game.replay(&self.start, solver))
    }

    pub fn is_running(&self) -> bool {
        !self.games.iter().all(Pairing::is_over)
    }

    /// The index of a pupil's game, and their side in it.
    pub fn seat_of(&self, id: PupilId) -> Option<(usize, Side)> {
        let side = |game: &Pairing| {
            Side::BOTH.into_iter().find(|&it| game.pupils[it as usize] == Some(id))
        };
        self.games.iter().enumerate().find_map(|(index, game)| Some((index, side(game)?)))
    }

    pub fn end(&mut self, index: usize, end: EarlyEnd, solver: &mut Solver) -> Result<(), Refusal> {
        let game = &mut self.games[index];
        if game.is_over() {
            return Ok(());
        }
        game.early_end = Some(end);
        game.replay(&self.start, solver)
    }

    pub fn stop(&mut self, solver: &mut Solver) -> Result<(), Refusal> {
        (0..self.games.len()).try_for_each(|index| self.end(index, EarlyEnd::Stopped, solver))
    }

    pub fn forfeit(&mut self, id: PupilId, solver: &mut Solver) -> Result<(), Refusal> {
        self.seat_of(id)
            .map_or(Ok(()), |(index, side)| self.end(index, EarlyEnd::Removed(side), solver))
    }

    /// Unless the other has a game of their own.
    pub fn reseat(&mut self, from: PupilId, to: PupilId) {
        if let (Some((index, side)), None) = (self.seat_of(from), self.seat_of(to)) {
            self.games[index].pupils[side as usize] = Some(to);
        }
    }

    pub fn play(
        &mut self,
        index: usize,
        by: Side,
        typed: &str,
        solver: &mut Solver,
    ) -> Result<(), Refusal> {
        let game = &mut self.games[index];
        game.moves = game::after(&self.start, &game.moves, by, typed)?;
        game.replay(&self.start, solver)
    }

    pub fn start_in_words(&self) -> Message {
        game::replay(&self.start, "").map_or(Message::EMPTY, |game| in_words(game.start()))
    }
}
