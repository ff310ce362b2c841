//! Why something that a player asked for cannot be done.

use marienbad_core::text::Phrase;
use marienbad_locales::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The cause, and the way out.
    pub message: Message,
    /// The field of a form that is at fault.
    pub field: Option<Field>,
}

/// A field of the form for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Rows,
    Rule,
    Ending,
    First,
    Opponent,
}

impl Field {
    /// Lays a refusal at the door of this field.
    pub fn refuse(self, cause: impl Into<Refusal>) -> Refusal {
        Refusal { field: Some(self), ..cause.into() }
    }
}

/// From a message, or from one of the core's errors.
impl<T: Into<Phrase>> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self { message: Message::of(cause), field: None }
    }
}
