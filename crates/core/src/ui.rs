//! What Marienbad's own front ends share: the coach, and the handling of people's text.
//!
//! This module is not a public interface. It may change in any release.

pub use crate::coach::{Feedback, Hint, Practice, Question, Selection, hint};
pub use crate::game::settings::Settings;
pub use crate::game::words::Narrator;
pub use crate::protocol::oversized_request;
pub use crate::text::{
    Unreadable, decode_file, escape, parse_number, parse_rows, parse_rows_into, quote, spaced,
};
