//! What Marienbad's own screens share: settings, selection, hints, reasons, the course,
//! practice and the words.
//!
//! **This crate is unstable.** Any release may change any part of it. For your own program, use
//! `marienbad-core`.
//!
//! A front end hands a [`Session`] an [`Action`], and draws the [`View`] that comes back.
//!
//! ```
//! use marienbad_coach::{Action, Session, Wait};
//! use marienbad_core::{Game, Opponent, Preset, Solver};
//!
//! let game = Game::new(Preset::Classroom.position(), Opponent::Perfect);
//! let mut session = Session::play(game, Solver::new());
//! assert_eq!(session.act(Action::Play("3 3".into())).waits_for, Wait::Computer);
//! assert_eq!(session.act(Action::Advance).lead, "Your move.");
//! ```

mod course;
mod hint;
pub mod live;
mod marks;
mod narrator;
pub mod page;
mod practice;
mod progress;
mod reasons;
mod refusal;
mod selection;
mod session;
mod settings;
mod setup;
mod starts;
#[cfg(test)]
mod tests;
mod typed;
mod words;

pub use marks::{Marks, Style};
pub use narrator::Narrator;
pub use practice::Practice;
pub use practice::worksheet::Worksheet;
pub use progress::{MapEntry, Progress};
pub use reasons::{Terms, Why};
pub use refusal::{Field, Refusal};
pub use selection::{Selection, Step};
pub use session::{
    About, Action, Change, Deed, Errand, GameView, LessonView, Notice, Offer, QuestionView,
    Session, View, Wait, Want,
};
pub use settings::Settings;
pub use setup::Setup;
pub use typed::{as_typed, example_move, move_form, read_move};
pub use words::{Name, brief, capital, only_splits, spaced};
