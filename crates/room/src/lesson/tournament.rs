//! A lesson's rounds: starting one, its pupils' moves, and what the teacher sees of it.

use super::pairing::{Entrant, pair};
use super::round::{Pairing, Round};
use super::{Lesson, Moment, PupilId};
use crate::attendance::Attendance;
use crate::board::{Board, Occupant};
use crate::game;
use crate::start::{fixed_start, is_quickly_solved};
use fastrand::Rng;
use marienbad_coach::{EarlyEnd, LiveAction, Name, Nickname, Refusal, Settings, Side};
use marienbad_core::{Move, Opponent, Solver};
use marienbad_locales::{Message, say};

const MOST_ROUNDS: usize = 20;
/// It can be beaten, but not by chance alone.
const COMPUTER: Opponent = Opponent::Medium;

/// The latest round, for the teacher.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub number: usize,
    pub games: usize,
    pub over: usize,
    pub chosen: Settings,
    pub start: Message,
    /// The names of those who have no game in it.
    pub left_out: Vec<String>,
}

impl Lesson {
    pub(super) fn start_a_round(
        &mut self,
        chosen: Settings,
        skips_the_absent: bool,
        now: Moment,
    ) -> Result<(), Refusal> {
        let pupils =
            self.on_the_roll().filter(|pupil| !skips_the_absent || pupil.is_here(now.here));
        let ids = Vec::from_iter(pupils.map(|pupil| pupil.id));
        if self.is_playing() {
            return Err(say!(round_is_running).into());
        }
        if ids.is_empty() {
            return Err(say!(no_one_to_pair).into());
        }
        if self.rounds.len() >= MOST_ROUNDS {
            return Err(say!(rounds_limit, most = MOST_ROUNDS).into());
        }
        let start = fixed_start(&Settings { seed: now.luck.to_string(), ..chosen.clone() })?;
        // The whole class waits while a game is judged.
        if !is_quickly_solved(&start) {
            return Err(say!(start_cannot_be_judged).into());
        }

        let entrants = Vec::from_iter(ids.iter().map(|&id| self.entrant(id, &ids)));
        let games = pair(&entrants, &mut Rng::with_seed(now.luck)).into_iter().map(|seats| {
            Pairing { pupils: seats.map(|seat| Some(ids[seat?])), ..Pairing::default() }
        });
        let mut round =
            Round { chosen, start: Settings::of_position(&start), games: games.collect() };
        round.replay(now.solver)?;
        self.rounds.push(round);
        self.tell_namesakes_apart(now.here);
        (self.is_at_a_stage, self.calls) = (false, self.calls + 1);
        Ok(())
    }

    /// A pupil's games, each with the index of its round and their side.
    pub(super) fn games_of(&self, id: PupilId) -> impl Iterator<Item = (usize, &Pairing, Side)> {
        self.rounds.iter().enumerate().filter_map(move |(round, it)| {
            it.seat_of(id).map(|(index, side)| (round, &it.games[index], side))
        })
    }

    fn entrant(&self, id: PupilId, among: &[PupilId]) -> Entrant {
        let mut entrant = Entrant { wins: self.tally(id).wins, ..Entrant::default() };
        for (_, game, side) in self.games_of(id) {
            entrant.sides.push(side);
            entrant.met.extend(match game.pupils[side.other() as usize] {
                Some(other) => among.iter().position(|&id| id == other).map(Some),
                None => Some(None),
            });
        }
        entrant
    }

    /// The latest round, and the index of a pupil's game in it and their side.
    fn table_of(&mut self, secret: &str) -> Result<(&mut Round, usize, Side), Refusal> {
        let id = self.holder_of(secret).ok_or(say!(not_on_the_roll))?.id;
        let round = self.rounds.last_mut().ok_or(say!(not_in_this_round))?;
        let (index, side) = round.seat_of(id).ok_or(say!(not_in_this_round))?;
        Ok((round, index, side))
    }

    /// A move that comes again, after it was played, changes nothing.
    pub fn tell(
        &mut self,
        secret: &str,
        turn: u32,
        action: &LiveAction,
        solver: &mut Solver,
    ) -> Result<(), Refusal> {
        let number = self.rounds.len();
        let (round, index, side) = self.table_of(secret)?;
        let game = &round.games[index];
        let is_in_time = turn == game.turn(number);
        match action {
            LiveAction::Play(_) if !is_in_time => Ok(()),
            LiveAction::Play(_) if game.is_over() => Err(say!(game_is_over).into()),
            LiveAction::Play(typed) => round.play(index, side, typed, solver),
            LiveAction::Resign if !is_in_time => Err(say!(board_has_changed).into()),
            LiveAction::Resign => round.end(index, EarlyEnd::Resigned(side), solver),
            _ => Err(say!(not_in_a_round).into()),
        }
    }

    /// Makes the computer's move against this pupil, if one is due.
    pub fn let_the_computer_move(&mut self, secret: &str, now: Moment) -> Result<(), Refusal> {
        let (round, index, side) = self.table_of(secret)?;
        if !round.games[index].waits_for_the_computer() {
            return Ok(());
        }
        let game = game::replay(&round.start, &round.games[index].moves)?;
        let Some(choice) = COMPUTER.choose(game.position(), now.solver, now.luck) else {
            return Ok(());
        };
        round.play(index, side.other(), &Move::from(choice.chosen()).to_string(), now.solver)
    }

    pub(super) fn player(&self, seat: Option<PupilId>) -> Name {
        seat.map_or(Name::Computer, |id| Name::Given(Nickname::new(self.name_of(id))))
    }

    pub(super) fn is_here(&self, seat: Option<PupilId>, here: &Attendance) -> bool {
        seat.is_none_or(|id| self.pupil(id).is_some_and(|pupil| pupil.is_here(here)))
    }

    pub fn latest_round(&self) -> Option<RoundSummary> {
        self.rounds.last().map(|round| RoundSummary {
            number: self.rounds.len(),
            games: round.games.len(),
            over: round.games.iter().filter(|game| game.is_over()).count(),
            chosen: round.chosen.clone(),
            start: round.start_in_words(),
            left_out: (self.on_the_roll().filter(|pupil| round.seat_of(pupil.id).is_none()))
                .map(|pupil| pupil.name.clone())
                .collect(),
        })
    }

    /// Those of the latest round.
    pub fn boards(&self, here: &Attendance) -> Vec<Board> {
        let occupant = |seat| {
            Some(Occupant {
                name: self.player(seat),
                is_here: self.is_here(seat, here),
                is_claimed: false,
            })
        };
        let board = |(number, game): (usize, &Pairing)| Board {
            code: number.to_string(),
            occupants: game.pupils.map(occupant),
            glance: game.glance.clone(),
        };
        (1..)
            .zip(self.rounds.last().into_iter().flat_map(|round| &round.games))
            .map(board)
            .collect()
    }
}
