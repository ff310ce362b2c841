//! What is said of a command line that cannot be read.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use marienbad_core::text::brief;
use std::error::Error;

pub fn reworded(error: clap::Error) -> clap::Error {
    let ours = match error.kind() {
        ErrorKind::ValueValidation => bad_value(&error),
        _ => None,
    };
    match ours {
        Some(message) => clap::Error::raw(error.kind(), message + "\n"),
        None => quoting_briefly(error),
    }
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<&str> {
    if let ContextValue::String(text) = error.get(kind)? { Some(text) } else { None }
}

/// Where the cause starts with the value, clap's own "invalid value" would say it twice.
fn bad_value(error: &clap::Error) -> Option<String> {
    let option = context(error, ContextKind::InvalidArg)?.split(' ').next()?;
    let (value, cause) = (context(error, ContextKind::InvalidValue)?, error.source()?.to_string());
    let names_it = cause.starts_with('"') || cause.split(' ').next() == Some(value);
    names_it.then(|| format!("{option}: {cause}"))
}

/// clap repeats a whole argument, which may be a set of thousands of numbers.
fn quoting_briefly(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind).cloned() {
            if brief(&text) != text {
                error.remove(ContextKind::Suggested);
            }
            error.insert(kind, ContextValue::String(brief(&text)));
        }
    }
    error
}
