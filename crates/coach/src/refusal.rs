//! Why something that a player asked for cannot be done.

use marienbad_core::{IllegalMove, ParseError, RefusedMove, RuleError};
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

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self { message, field: None }
    }
}

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Self {
        Message::of(error).into()
    }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Field::Rule.refuse(Message::of(error))
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Message::of(illegal).into()
    }
}

impl From<RefusedMove> for Refusal {
    fn from(refused: RefusedMove) -> Self {
        Message::of(refused).into()
    }
}
