//! Rules as people type them, and their canonical names.

use super::{Kind, Rule};
use crate::text::{ParseError, quote};
use std::{fmt, str::FromStr};

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.trim().eq_ignore_ascii_case("nim") {
            return Ok(Self::NIM);
        }
        Err(ParseError::new(format!("{} is not a rule. Try nim.", quote(text))))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Nim => f.write_str("nim"),
        }
    }
}
