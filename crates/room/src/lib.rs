//! What goes on in a room: a [`Match`] between two friends, and a teacher's [`Lesson`]. Each says
//! who sits where, what each may do, and what each sees.
//!
//! **This crate is unstable.** But the server stores those two as their JSON, so every later
//! release must read their fields.

mod attendance;
mod board;
mod friends;
mod game;
pub mod lesson;
mod sight;
mod start;

pub use attendance::{Attendance, is_same_secret};
pub use board::{Board, Glance, Occupant, State};
pub use friends::Match;
pub use lesson::Lesson;
pub use sight::Sight;
pub use start::teachers_start;
