//! The lesson as one pupil sees it.

use super::Lesson;
use super::roll::Pupil;
use super::round::Pairing;
use crate::attendance::Attendance;
use crate::sight::Sight;
use marienbad_coach::{LiveSeat, Name, RoundSeat, Side};
use marienbad_locales::{Message, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub name: String,
    /// It changes whenever the class is sent somewhere.
    pub call: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// For what.
    Wait(Message),
    Play {
        sight: Box<Sight>,
        is_the_computers_turn: bool,
    },
    /// Its id.
    Stage(String),
}

impl Lesson {
    /// Unless the secret is not on the roll. `round` is the number of an earlier one to look back at.
    pub fn desk(&self, secret: &str, round: Option<usize>, here: &Attendance) -> Option<Desk> {
        let pupil = self.holder_of(secret)?;
        let game_in = |number: usize| self.games_of(pupil.id).find(|game| game.0 + 1 == number);
        // While the class plays, an earlier game could show the way.
        let earlier = round.filter(|_| !self.is_playing()).and_then(game_in);
        let game = game_in(self.rounds.len()).map(|latest| earlier.unwrap_or(latest));
        let task = match (self.stage_in_hand(), game) {
            (Some(stage), _) => Task::Stage(stage.id.clone()),
            (None, Some((round, game, side))) => Task::Play {
                sight: self.sight(pupil, round, game, side, here).into(),
                is_the_computers_turn: game.waits_for_the_computer(),
            },
            (None, None) => {
                let why = if self.is_playing() {
                    say!(wait_for_the_next_round)
                } else {
                    say!(wait_to_begin)
                };
                let other = self.absent_namesake(pupil, here);
                Task::Wait(
                    why.then(other.map(|it| say!(ask_for_your_seat, name = it.name.as_str()))),
                )
            }
        };
        let (name, call) = (pupil.name.clone(), format!("{} {}", self.id, self.calls));
        Some(Desk { name, call, task })
    }

    fn sight(
        &self,
        pupil: &Pupil,
        round: usize,
        game: &Pairing,
        side: Side,
        here: &Attendance,
    ) -> Sight {
        let (number, latest) = (round + 1, self.rounds.len());
        let seat = LiveSeat {
            side: Some(side),
            names: game.pupils.map(|seat| Some(seat.map_or("", |id| self.name_of(id)).into())),
            is_here: game.pupils.map(|seat| game.is_over() || self.is_here(seat, here)),
            early_end: game.early_end,
            is_earlier: number < latest,
            round: Some(RoundSeat {
                number,
                computer: game.computer(),
                is_class_playing: self.is_playing(),
            }),
            ..LiveSeat::default()
        };
        let result = |(round, game, side): (usize, &Pairing, Side)| {
            let name =
                |it| if it == side { Name::You } else { self.player(game.pupils[it as usize]) };
            let number = round + 1;
            let result = match game.glance.state.winner() {
                Some(winner) => say!(earlier_round, number, who = name(winner)),
                None => say!(earlier_round_stopped, number),
            };
            (number, result)
        };
        let earlier =
            self.games_of(pupil.id).filter(|game| game.0 + 1 < latest && !self.is_playing());
        Sight {
            turn: game.turn(number),
            number,
            earlier: earlier.map(result).collect(),
            start: self.rounds[round].start.clone(),
            moves: game.moves.clone(),
            seat,
        }
    }
}
