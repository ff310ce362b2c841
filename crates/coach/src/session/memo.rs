//! A session as data, for a front end that keeps no session between two actions.

use super::lesson::{Bookmark, Lesson};
use super::play::Play;
use super::quiz::Quiz;
use super::seat::{Seat, moves_in};
use super::{Activity, Session};
use crate::course::STAGES;
use crate::practice::Practice;
use crate::progress::Progress;
use crate::refusal::Refusal;
use crate::settings::{Settings, given};
use marienbad_core::text::{parse_number, quote};
use marienbad_core::{Game, Move, Solver};
use serde::{Deserialize, Serialize};

const FRIEND_VERSION: &str = "1";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    #[default]
    Play,
    Practice,
    Learn,
    /// A game between two people, which the page shows with its analysis.
    Analyse,
    /// With a friend on another device: by link, or in a room.
    Friend,
    Live,
}

/// The keys of a link. People keep links, so every later release must read these.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Keys {
    #[serde(flatten)]
    pub settings: Settings,
    /// Both players' moves, with commas between them.
    pub moves: String,
    /// How many of the last have been taken back.
    pub undone: String,
    /// Those of the file that the game came from, a line each.
    pub comments: String,
    /// The place in practice.
    pub progress: String,
    /// The id of a stage of the course.
    pub stage: String,
    /// That of a live game.
    pub code: String,
    /// The version of a link to a friend, who may have another release.
    pub v: String,
}

/// A link, and what is too fleeting for one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Memo {
    pub place: Place,
    pub keys: Keys,
    hints_given: usize,
    is_judging: bool,
    viewed: Option<usize>,
    /// The answer to the question: a move, or `none`.
    answer: Option<String>,
    is_given_away: bool,
    is_why_open: bool,
    lesson: Option<Bookmark>,
    seat: Option<Seat>,
}

impl Memo {
    pub fn of_link(place: Place, keys: Keys) -> Self {
        Self { place, keys, ..Self::default() }
    }

    pub fn of_seat(keys: Keys, seat: Seat) -> Self {
        let place = if seat.live.is_some() { Place::Live } else { Place::Friend };
        Self { seat: Some(seat), ..Self::of_link(place, keys) }
    }
}

impl Keys {
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        moves_in(&self.moves)
    }

    fn of_game(game: &Game) -> Self {
        let turns = game.turns().iter().chain(game.undone());
        Self {
            settings: Settings::of(game),
            moves: Vec::from_iter(turns.map(|&turn| Move::from(turn).to_string())).join(","),
            comments: game.comments().join("\n"),
            undone: match game.undone().len() {
                0 => String::new(),
                count => count.to_string(),
            },
            ..Self::default()
        }
    }

    fn of_practice(practice: &Practice) -> Self {
        let settings = Settings {
            rule: practice.rule().to_string(),
            last_stick: practice.ending().map(|ending| ending.to_string()).unwrap_or_default(),
            seed: practice.seed().to_string(),
            ..Settings::default()
        };
        Self { settings, progress: practice.progress(), ..Self::default() }
    }

    fn game(&self, solver: &mut Solver) -> Result<Game, Refusal> {
        if !self.progress.is_empty() {
            return Err(Refusal::new("A game has no progress."));
        }
        let mut game = self.settings.game(solver)?.with_comments(&self.comments);
        game.replay(&self.parsed_moves()?)?;
        let undone = given(&self.undone).ok().map(Option::unwrap_or_default);
        let kept = undone.and_then(|undone| game.turns().len().checked_sub(undone));
        game.go_to(kept.ok_or_else(|| {
            Refusal::new(format!("{} is not a number of moves to undo.", quote(&self.undone)))
        })?);
        Ok(game)
    }

    fn parsed_moves(&self) -> Result<Vec<Move>, Refusal> {
        let numbered = (1..).zip(self.moves()).map(|(number, text)| {
            text.parse().map_err(|cause| Refusal::new(format!("move {number}: {cause}")))
        });
        numbered.collect()
    }

    /// Of the settings, an analysis has only its start.
    fn into_analysis(self) -> Self {
        let Settings { rows, rule, last_stick, .. } = self.settings;
        let settings = Settings { rows, rule, last_stick, ..Settings::default() };
        Self { settings, moves: self.moves, undone: self.undone, ..Self::default() }
    }

    fn analysis(&self, solver: &mut Solver) -> Result<Game, Refusal> {
        let mut keys = self.clone().into_analysis();
        keys.settings.opponent = "human".into();
        if keys.settings.rows.is_empty() {
            keys.settings.rows = "3 4 5".into();
        }
        keys.game(solver)
    }

    fn into_friends(self) -> Self {
        let settings = Settings { opponent: String::new(), first: String::new(), ..self.settings };
        Self { settings, moves: self.moves, v: FRIEND_VERSION.into(), ..Self::default() }
    }

    fn friends_game(&self, solver: &mut Solver) -> Result<Game, Refusal> {
        if !["", FRIEND_VERSION].contains(&&*self.v) {
            return Err(Refusal::new("It was made by a newer release."));
        }
        let mut keys = self.clone().into_friends();
        keys.settings.opponent = "human".into();
        keys.game(solver)
    }

    fn stage(&self) -> Result<usize, Refusal> {
        let index = STAGES.iter().position(|stage| stage.id == self.stage);
        index.ok_or_else(|| {
            Refusal::new(format!("{} is not a stage of the course.", quote(&self.stage)))
        })
    }

    pub fn practice(&self) -> Result<Practice, Refusal> {
        let Settings { rule, last_stick, seed, .. } = &self.settings;
        Practice::new(given(rule)?.unwrap_or_default(), given(last_stick)?, parse_number(seed)?)?
            .resumed(&self.progress)
    }
}

impl Session {
    /// The session takes the solver, unless it is refused.
    pub(crate) fn resume(
        memo: &Memo,
        progress: Progress,
        solver: &mut Solver,
    ) -> Result<Self, Refusal> {
        let Memo { place, keys, .. } = memo;
        let activity = match (place, &memo.lesson) {
            (Place::Play | Place::Analyse, _) => {
                let game =
                    if *place == Place::Play { keys.game(solver)? } else { keys.analysis(solver)? };
                let mut play = Play::new(game);
                play.is_judging = memo.is_judging;
                play.look(memo.viewed);
                Activity::Play(play.into())
            }
            (Place::Friend | Place::Live, _) => {
                let mut play =
                    Play::seated(keys.friends_game(solver)?, memo.seat.clone().unwrap_or_default());
                play.look(memo.viewed);
                Activity::Play(play.into())
            }
            (Place::Practice, _) => {
                let mut quiz = Quiz::new(keys.practice()?, solver)?;
                quiz.is_given_away = memo.is_given_away;
                if let Some(answer) = &memo.answer {
                    quiz.answer((answer != "none").then(|| answer.parse()).transpose()?, solver)?;
                }
                Activity::Quiz(quiz.into())
            }
            (Place::Learn, None) => Activity::lesson(
                keys.stage()?,
                Some(&progress),
                parse_number(&keys.settings.seed)?,
                solver,
            )?,
            (Place::Learn, Some(at)) => {
                let seed = parse_number(&keys.settings.seed)?;
                Activity::Lesson(
                    Lesson::new(at.clone(), seed, &keys.parsed_moves()?, solver)?.into(),
                )
            }
        };
        let mut session = Self::new(activity, Some(progress), std::mem::take(solver));
        session.choosing.hints_given = memo.hints_given;
        session.is_why_open = memo.is_why_open;
        Ok(session)
    }

    /// `place` is where the session was resumed, which tells an analysis from a game.
    pub(crate) fn memo(&self, place: Place) -> Memo {
        let memo = match &self.activity {
            Activity::Play(play) if play.seat.is_some() => Memo {
                viewed: play.viewed(),
                ..Memo::of_seat(
                    Keys::of_game(&play.game).into_friends(),
                    play.seat.clone().unwrap_or_default(),
                )
            },
            Activity::Play(play) => {
                let (place, keys) = self.link(place);
                Memo {
                    is_judging: play.is_judging,
                    viewed: play.viewed(),
                    ..Memo::of_link(place, keys)
                }
            }
            Activity::Quiz(quiz) => Memo {
                answer: quiz.answered.as_ref().map(|answered| {
                    answered.answer.map_or("none".into(), |answer| answer.to_string())
                }),
                is_given_away: quiz.is_given_away,
                ..Memo::of_link(Place::Practice, Keys::of_practice(&quiz.before))
            },
            Activity::Lesson(lesson) => {
                let settings = Settings { seed: lesson.seed.to_string(), ..Settings::default() };
                let keys = Keys { settings, ..Keys::of_game(&lesson.game) };
                Memo { lesson: Some(lesson.at.clone()), ..Memo::of_link(Place::Learn, keys) }
            }
        };
        Memo { hints_given: self.choosing.hints_given, is_why_open: self.is_why_open, ..memo }
    }

    /// What to go on from after a reload. An answer that has been judged counts.
    pub(crate) fn link(&self, place: Place) -> (Place, Keys) {
        match &self.activity {
            Activity::Play(play) if place == Place::Analyse => {
                (place, Keys::of_game(&play.game).into_analysis())
            }
            Activity::Play(play) => match play.seat.as_ref().map(|seat| &seat.live) {
                None => (Place::Play, Keys::of_game(&play.game)),
                Some(None) => (Place::Friend, Keys::of_game(&play.game).into_friends()),
                Some(Some(live)) => {
                    (Place::Live, Keys { code: live.code.clone(), ..Keys::default() })
                }
            },
            Activity::Quiz(quiz) => (Place::Practice, Keys::of_practice(&quiz.resumed())),
            Activity::Lesson(lesson) => {
                (Place::Learn, Keys { stage: lesson.stage().id.into(), ..Keys::default() })
            }
        }
    }
}
