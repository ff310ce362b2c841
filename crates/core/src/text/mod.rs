//! Reading what people type, quoting it back safely, and what the library says to them.

mod comment;
mod phrase;
mod rows;

pub use phrase::{Joint, Phrase};
pub(crate) use phrase::{english, phrase};
pub(crate) use rows::MAX_ROWS;
pub use rows::{parse_rows, parse_rows_into, parse_typed_rows};

/// Text that could not be read. The message names the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) Phrase);

impl From<ParseError> for Phrase {
    fn from(error: ParseError) -> Self {
        error.0
    }
}

/// `refuse!(id, text)` is a [`ParseError`], as a result.
macro_rules! refuse {
    ($($phrase:tt)*) => {
        Err($crate::text::ParseError($crate::text::phrase!($($phrase)*)))
    };
}
pub(crate) use refuse;

/// Someone's text as it may stand in a message: in quotes, cut short, and with anything
/// that a terminal would obey written as an escape.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    let mut characters = text.chars();
    let shown = escape(&characters.by_ref().take(SHOWN).collect::<String>());
    format!("\"{shown}{}\"", if characters.next().is_some() { "..." } else { "" })
}

/// Text that may be very long, such as a rule's name, as it may stand in a message without quotes.
pub fn brief(text: &str) -> String {
    let quoted = quote(text);
    quoted[1..quoted.len() - 1].into()
}

/// Someone's text with control codes and invisible characters written as escapes.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// Reads a whole number that is not negative. `3.0` is 3. What may have been rounded, or may
/// mean two things, is refused.
pub fn parse_number(field: &str) -> Result<u64, ParseError> {
    let unsigned = field.strip_prefix(['+', '-', '\u{2212}']).unwrap_or(field);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let text = || quote(field);
    if !is_digits(whole) || !is_digits(fraction) {
        return match unrounded(field) {
            Some(number) => Ok(number),
            None if unsigned.contains(['e', 'E']) && unsigned.parse::<f64>().is_ok() => {
                refuse!(number_rounded, text = text())
            }
            None => refuse!(not_a_number, text = text()),
        };
    }
    if field.starts_with(['-', '\u{2212}']) {
        return refuse!(number_negative, text = text());
    }
    if fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
        let (text, digits) = (text(), [whole, fraction].concat());
        return refuse!(number_with_a_point, text, digits);
    }
    if fraction.bytes().any(|digit| digit != b'0') {
        return refuse!(number_not_whole, text = text());
    }
    whole.parse().map_err(|_| too_large(field))
}

fn too_large(field: &str) -> ParseError {
    let (text, most) = (quote(field), u64::MAX);
    ParseError(phrase!(number_too_large, text, most))
}

/// A whole number with an exponent that hides no digit, as NumPy writes 12: `1.2000e+01`. R's
/// `1e+05` hides none either, as programs that round do so from a million on.
fn unrounded(field: &str) -> Option<u64> {
    let (mantissa, exponent) = field.split_once(['e', 'E'])?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if (whole.len(), fraction, exponent) == (1, "", "+05") && field.contains('e') {
        return Some(whole.parse::<u64>().ok()? * 100_000);
    }
    let (shifted, zeros) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let digits = [whole, shifted].concat();
    // A float holds 15 digits for certain.
    let is_exact =
        is_digits(&digits) && digits.len() <= 15 && zeros.bytes().all(|digit| digit == b'0');
    digits.parse().ok().filter(|_| is_exact)
}

/// Whether a character only pads text: white space, with or without a width, or the mark with which
/// DOS ends a file. Files that were joined, or read without a decoder, have a BOM among these.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a')
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn sticks(count: u64) -> Phrase {
    if count == 1 { phrase!(just_one_stick) } else { phrase!(several_sticks, count) }
}

/// `1 3 5 7`.
pub fn spaced(rows: &[impl ToString]) -> String {
    rows.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// `1, 2 or 3`.
pub(crate) fn any_of(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    Phrase::list(Joint::Or, items)
}

/// In JSON, this type is the text that it displays and parses from.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
