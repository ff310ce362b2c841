//! How a command ends: its exit code, and its message if it could not finish.

use crate::output::warn;
use marienbad_core::{ParseError, text::escape};
use std::{fmt::Display, io, path::Path, process::ExitCode};

/// Ordered by rank: of several, the greatest is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    Unknown,
    BadInput,
    Failed,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Failed => 1,
            Self::BadInput => 2,
            Self::Unknown => 3,
        }
    }
}

/// A command stopped early.
#[derive(Debug)]
pub struct Failure {
    status: Status,
    message: String,
}

pub type Result<T = Status> = std::result::Result<T, Failure>;

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self { status: Status::BadInput, message: message.to_string() }
    }

    pub fn unreadable(path: &Path, cause: impl Display) -> Self {
        Self::bad_input(format!("Cannot read {}: {cause}", shown(path)))
    }
}

/// A path as it may stand in a message.
pub fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::bad_input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let closed_pipe = error.kind() == io::ErrorKind::BrokenPipe;
        Self {
            status: if closed_pipe { Status::Done } else { Status::Failed },
            message: error.to_string(),
        }
    }
}

pub fn report(result: Result) -> ExitCode {
    let status = result.unwrap_or_else(|failure| {
        if failure.status != Status::Done {
            warn(format_args!("error: {}", failure.message));
        }
        failure.status
    });
    status.code().into()
}
