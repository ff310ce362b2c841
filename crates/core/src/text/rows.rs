//! One line of rows, as it comes from an editor, a spreadsheet or a contest.

use super::comment::without_comment;
use super::{ParseError, is_digits, is_padding, parse_number, phrase, quote, refuse, too_large};

/// The most rows that a position read from text may have.
pub(crate) const MAX_ROWS: usize = 10_000_000;

/// Reads rows such as `1 3 5 7`, `1,3,5,7` or `[1; 3; 5; 7]`. There must be at least one.
///
/// A comma that may not be a separator, as in `1,000` or `1,5;3`, is refused.
pub fn parse_rows(text: &str) -> Result<Vec<u64>, ParseError> {
    let mut rows = Vec::new();
    parse_rows_into(text, &mut rows)?;
    if rows.is_empty() {
        return refuse!(no_rows);
    }
    Ok(rows)
}

/// Reads rows as a person types them, who may also write `10^12` or `1e12`. A file's `1E+12` may
/// have been rounded by a spreadsheet, so [`parse_rows`] takes neither.
pub fn parse_typed_rows(text: &str) -> Result<Vec<u64>, ParseError> {
    let mut written_out = String::new();
    for piece in text.split_inclusive([' ', ',', ';']) {
        let field = piece.trim_end_matches([' ', ',', ';']);
        let parts = field.split_once(['^', 'e', 'E']);
        let Some((base, exponent)) = parts.filter(|&(a, b)| is_digits(a) && is_digits(b)) else {
            written_out += piece;
            continue;
        };
        let power = base.parse::<u64>().ok().zip(exponent.parse().ok());
        let number = power.and_then(|(base, exponent)| match field.contains('^') {
            true => base.checked_pow(exponent),
            false => base.checked_mul(10u64.checked_pow(exponent)?),
        });
        let number = number.ok_or_else(|| too_large(field))?;
        written_out += &format!("{number}{}", &piece[field.len()..]);
    }
    parse_rows(&written_out)
}

/// Replaces `rows` with those on one line of a file, as [`parse_rows`] reads them. A line of only
/// separators or a `#` comment has none.
pub fn parse_rows_into(line: &str, rows: &mut Vec<u64>) -> Result<(), ParseError> {
    rows.clear();
    parse_any(without_comment(line), rows)
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '«' | '»')
}

/// Whether this always ends a field. A comma is judged by what stands around it.
fn is_separator(c: char) -> bool {
    is_padding(c) || is_quote(c) || matches!(c, ';' | '|' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// The stretches between separators, each with the text between it and the one before.
fn runs(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (gap, from) = rest.split_at(rest.find(|c| !is_separator(c) && c != ',')?);
        let run = from.split(is_separator).next()?.trim_end_matches(',');
        rest = &from[run.len()..];
        Some((gap, run))
    })
}

fn parse_any(line: &str, rows: &mut Vec<u64>) -> Result<(), ParseError> {
    if let Some(cell) = cell_of_thousands(line) {
        return Err(ambiguous(cell));
    }
    let alone = runs(line).nth(1).is_none();
    let has_columns = runs(line).skip(1).any(|(gap, _)| gap.contains([';', '\t']));
    let mut previous = "";
    for (gap, run) in runs(line) {
        if run.contains(',')
            && run.split(',').all(|field| field.is_empty() || parse_number(field).is_ok())
        {
            let quoted = gap.ends_with(is_quote);
            let decimal = run.matches(',').count() == 1 && (has_columns || (quoted && !alone));
            if decimal || (is_grouped(run, |c| c == ',') && (quoted || !alone)) {
                return Err(ambiguous(run));
            }
        }
        let mut gap = gap;
        for field in run.split(',') {
            if !field.is_empty() {
                let number = parse_number(field)?;
                if continues_number(previous, gap, field) {
                    return Err(ambiguous(&format!("{previous}{gap}{field}")));
                }
                if rows.len() == MAX_ROWS {
                    return refuse!(too_many_rows, most = MAX_ROWS);
                }
                rows.push(number);
            }
            (previous, gap) = (field, ",");
        }
    }
    Ok(())
}

/// A cell such as `1 200`. With a plain space that is two rows, unless other cells stand beside it.
fn cell_of_thousands(line: &str) -> Option<&str> {
    const NO_BREAK: [char; 4] = ['\u{a0}', '\u{202f}', '\u{2009}', '\u{2007}'];
    let cells = || {
        let cells = line.split([',', ';', '\t', '|']).map(|cell| cell.trim_matches(is_separator));
        cells.filter(|cell| !cell.is_empty())
    };
    let is_thousands = |text: &str, is_mark: &dyn Fn(char) -> bool| {
        text.contains(is_mark) && is_grouped(text, is_mark)
    };
    let spaced = cells().find(|cell| is_thousands(cell, &char::is_whitespace));
    spaced.filter(|_| cells().nth(1).is_some()).or_else(|| {
        let mut words = cells().flat_map(|cell| cell.split(' '));
        words.find(|word| is_thousands(word, &|c| NO_BREAK.contains(&c)))
    })
}

/// Whether this is written as thousands are: `12,345,678`.
fn is_grouped(run: &str, is_mark: impl Fn(char) -> bool) -> bool {
    let mut groups = run.split('.').next().unwrap_or_default().split(is_mark);
    groups.next().is_some_and(is_first_group)
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

fn is_first_group(field: &str) -> bool {
    is_digits(field) && field.len() <= 3 && !field.starts_with('0')
}

/// Whether `field` can only be meant as more digits of `previous`: `1,000`, `1 050`, `1'234`.
fn continues_number(previous: &str, gap: &str, field: &str) -> bool {
    let digits = field.split('.').next().unwrap_or_default();
    match gap {
        "'" | "’" => !previous.is_empty(),
        "," | " " | "\u{a0}" | "\u{202f}" | "\u{2009}" => {
            is_first_group(previous) && digits.len() == 3 && digits.starts_with('0')
        }
        _ => false,
    }
}

fn ambiguous(text: &str) -> ParseError {
    let way_out = match text.contains(',') {
        true => phrase!(drop_the_comma),
        false if text.contains(char::is_whitespace) => phrase!(drop_the_space),
        false => phrase!(drop_the_mark),
    };
    let text = quote(text);
    ParseError(phrase!(one_or_several, text).then(way_out))
}
