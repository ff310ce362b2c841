//! The op `ui.page`, which only our own page uses. `web/src/types.js` is generated from its types.
//!
//! Nothing is kept between two requests: the page sends the session's memo back with each action.
//! A number that may pass 2^53 travels as text, so the page cannot round it.

mod analysis;
mod board;
mod layout;
mod menus;
pub mod room;
mod screen;
#[cfg(test)]
mod tests;
mod working;

use crate::practice::worksheet::Worksheet;
use crate::progress::Progress;
use crate::refusal::{Field, Refusal};
use crate::selection::{Selection, Step};
use crate::session::{Action, Keys, Memo, Place, Seat, Session};
use crate::settings::Settings;
use crate::typed::read_move;
use analysis::Analysis;
use board::Choice;
use marienbad_core::text::quote;
use marienbad_core::{Engine, Opponent, SavedGame, Solver};
use menus::{Home, Options, Sheet};
pub use screen::Screen;
use serde::{Deserialize, Serialize};
use std::fmt;
use working::Working;

pub(crate) const MOST_MOVES: usize = 2_000;
const MOST_ROWS: usize = 10_000;
/// In bytes. The address holds them, so that a reload does not lose them.
const MOST_COMMENTS: usize = 100_000;

#[derive(Deserialize)]
struct Envelope {
    ui: Request,
    /// What the browser has stored.
    #[serde(default)]
    progress: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Request {
    Home(()),
    Options(()),
    File(String),
    Link(Place, Box<Keys>),
    /// A friend's link, and what this browser knows of its game.
    Friend(Box<Keys>, Box<Seat>),
    Act(Box<Memo>, Action),
    /// The choice that a step leads to, from a typed move or from none.
    Step(Box<Memo>, Option<String>, Step),
    /// The sticks that a typed move names, if it is legal.
    Typed(Box<Memo>, String),
    Why(Box<Memo>),
    Setup(Box<Memo>),
    Analyse(Box<Memo>),
    /// With the number of questions.
    Worksheet(Box<Keys>, String),
}

/// An object with one key: that of the request, or `error`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Answer {
    Home(Home),
    Options(Options),
    File(Box<Screen>),
    Link(Box<Screen>),
    Friend(Box<Screen>),
    Act(Box<Screen>),
    Step(Option<Choice>),
    Typed(Option<Choice>),
    Why(Working),
    Setup(Option<Settings>),
    Analyse(Box<Analysis>),
    Worksheet(Sheet),
    Error { code: &'static str, message: String, field: Option<Field> },
}

/// The reply to a request. It displays as JSON.
pub struct Reply {
    json: Box<dyn fmt::Display + Send>,
    /// For a failure, `bad_request` or `too_large`.
    pub error_code: Option<&'static str>,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.json.fmt(f)
    }
}

enum Failure {
    Refused(Refusal),
    TooLarge,
}

impl<T: Into<Refusal>> From<T> for Failure {
    fn from(cause: T) -> Self {
        Self::Refused(cause.into())
    }
}

impl From<marienbad_core::Reply> for Reply {
    fn from(reply: marienbad_core::Reply) -> Self {
        Self { error_code: reply.error_code(), json: Box::new(reply) }
    }
}

/// Answers one of the page's requests, which start with their op, or else one of the protocol.
pub fn answer(request: &[u8], engine: &mut Engine) -> Reply {
    if !request.starts_with(br#"{"op":"ui."#) {
        return engine.answer(request).into();
    }
    answer_own(request, engine.solver_mut())
}

/// Answers one of the page's requests.
pub fn answer_own(request: &[u8], solver: &mut Solver) -> Reply {
    let answer = serde_json::from_slice(request)
        .map_err(|cause| {
            Refusal::new(format!("The request cannot be read: {}", quote(&cause.to_string())))
                .into()
        })
        .and_then(|envelope| perform(envelope, solver));
    let answer = answer.unwrap_or_else(|failure| match failure {
        Failure::Refused(refusal) => Answer::Error {
            code: "bad_request",
            message: refusal.to_string(),
            field: refusal.field,
        },
        Failure::TooLarge => Answer::Error {
            code: "too_large",
            message: format!(
                "The page holds games of up to {MOST_ROWS} rows and {MOST_MOVES} moves, with {MOST_COMMENTS} bytes of comments."
            ),
            field: Some(Field::Rows),
        },
    });
    Reply {
        json: Box::new(serde_json::to_string(&answer).expect("an answer is an object")),
        error_code: if let Answer::Error { code, .. } = answer { Some(code) } else { None },
    }
}

fn perform(Envelope { ui, progress }: Envelope, solver: &mut Solver) -> Result<Answer, Failure> {
    // What cannot be read is no reason not to play.
    let stored: Progress = progress.parse().unwrap_or_default();
    let may_store = !Progress::is_newer(&progress);
    let show = |session: &mut Session, place| -> Result<Box<Screen>, Failure> {
        check_size(session)?;
        session.judge();
        Ok(Screen::new(session, place, may_store).into())
    };
    Ok(match ui {
        Request::Home(()) => Answer::Home(Home::new(&stored)),
        Request::Options(()) => Answer::Options(Options::new()),
        Request::File(text) => {
            let game = text.parse::<SavedGame>()?.into_game(Opponent::Perfect);
            let memo = Session::play(game, Solver::new()).memo(Place::Play);
            Answer::File(with_session(&memo, stored, solver, |session| show(session, memo.place))?)
        }
        Request::Link(place, keys) => {
            let memo = Memo::of_link(place, *keys);
            Answer::Link(with_session(&memo, stored, solver, |session| show(session, place))?)
        }
        Request::Friend(keys, seat) => {
            let memo = Memo::of_seat(*keys, *seat);
            Answer::Friend(with_session(&memo, stored, solver, |session| {
                show(session, memo.place)
            })?)
        }
        Request::Act(memo, action) => {
            Answer::Act(with_session(&memo, stored, solver, |session| {
                session.act(action);
                show(session, memo.place)
            })?)
        }
        Request::Step(memo, from, step) => {
            Answer::Step(with_session(&memo, stored, solver, |session| {
                let from = from.and_then(|typed| {
                    Selection::typed(session.view().position, typed.parse().ok()?)
                });
                session.act(Action::Choose(from));
                let view = session.act(Action::Step(step));
                Ok(view.chosen.and_then(|chosen| Choice::new(view.position, chosen)))
            })?)
        }
        Request::Typed(memo, typed) => {
            Answer::Typed(with_session(&memo, stored, solver, |session| {
                let position = session.view().position;
                let chosen = read_move(&typed, position)
                    .ok()
                    .and_then(|wanted| Selection::typed(position, wanted));
                Ok(chosen.and_then(|chosen| Choice::new(position, chosen)))
            })?)
        }
        Request::Why(memo) => Answer::Why(with_session(&memo, stored, solver, |session| {
            Ok(Working::new(session.why()))
        })?),
        Request::Setup(memo) => Answer::Setup(with_session(&memo, stored, solver, |session| {
            Ok(session.setup().map(|setup| setup.settings()))
        })?),
        Request::Analyse(memo) => {
            Answer::Analyse(with_session(&memo, stored, solver, |session| {
                Ok(Analysis::new(session).into())
            })?)
        }
        Request::Worksheet(keys, count) => {
            let count = count.parse().map_err(|_| {
                Refusal::new(format!("{} is not a number of questions.", quote(&count)))
            })?;
            Answer::Worksheet(Sheet::new(&Worksheet::new(keys.practice()?, count, solver)?))
        }
    })
}

/// Lends the solver to the session of a memo.
fn with_session<T>(
    memo: &Memo,
    progress: Progress,
    solver: &mut Solver,
    work: impl FnOnce(&mut Session) -> Result<T, Failure>,
) -> Result<T, Failure> {
    if memo.keys.moves().count() > MOST_MOVES {
        return Err(Failure::TooLarge);
    }
    let mut session = Session::resume(memo, progress, solver)?;
    let result = check_size(&session).and_then(|()| work(&mut session));
    std::mem::swap(session.solver_mut(), solver);
    result
}

fn check_size(session: &Session) -> Result<(), Failure> {
    let is_too_large = session.view().game().map(|view| view.game).is_some_and(|game| {
        let comments: usize = game.comments().iter().map(|comment| comment.len() + 1).sum();
        game.start().rows().len() > MOST_ROWS
            || game.turns().len() > MOST_MOVES
            || comments > MOST_COMMENTS
    });
    if is_too_large { Err(Failure::TooLarge) } else { Ok(()) }
}
