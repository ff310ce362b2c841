//! Which flags would explain a failure. Each is tried on the output before it is named.

use super::asker::{Asked, Reply};
use super::reader::{Choice, Reader};
use crate::host::Result;
use crate::is_won;
use marienbad_core::text::escape;
use marienbad_core::{Position, Solver};
use regex::Regex;
use std::cmp::Reverse;
use std::sync::LazyLock;

/// A number or a lone letter.
static FIELD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(?:[0-9]+|[A-Za-z])\b").expect("a valid pattern"));
/// Patterns are made from so many lines at the end of the output, each with at most so many fields.
const LINES_TRIED: usize = 4;
const FIELDS_TRIED: usize = 6;
const LONGEST_LINE: usize = 200;

/// How many answers are no legal move, and how many miss a win.
type Faults = (usize, usize);

pub fn flags(
    positions: &[Position],
    asked: &[Asked],
    reader: &Reader,
    solver: &mut Solver,
) -> Result<Option<String>> {
    let (illegal, _) = faults(positions, asked, reader, false, solver)?;
    let is_whole = asked.len() == positions.len();
    let Some(last) = asked.last().filter(|_| illegal > 0 && is_whole) else { return Ok(None) };
    let other_count = 1 - reader.first_row;
    let count_flag = format!("--count-from {other_count}");
    let mut tried = Vec::new();
    let recounted = Reader { first_row: other_count, ..reader.clone() };
    tried.push((faults(positions, asked, &recounted, false, solver)?, count_flag.clone()));
    if tried[0].0.0 > 0 {
        let has_one_row = positions.iter().all(|position| position.rows().len() == 1);
        for text in patterns(&last.came_back, has_one_row) {
            let Ok(pattern) = text.parse() else { continue };
            let flag = format!("--answer {}", shell_words::quote(&text));
            let guess = Reader::new(Some(pattern), reader.first_row);
            tried.push((faults(positions, asked, &guess, true, solver)?, flag.clone()));
            let guess = Reader { first_row: other_count, ..guess };
            let flags = format!("{flag} {count_flag}");
            tried.push((faults(positions, asked, &guess, true, solver)?, flags));
        }
    }
    let best = tried.into_iter().min_by_key(|tried| tried.0);
    Ok(match best.map(|(faults, flags)| (faults, escape(&flags))) {
        Some(((0, 0), flags)) => Some(format!("It would pass with:\n  {flags}")),
        Some(((0, _), flags)) => Some(format!("All its moves would be legal with:\n  {flags}")),
        _ => None,
    })
}

fn faults(
    positions: &[Position],
    asked: &[Asked],
    reader: &Reader,
    reads_anew: bool,
    solver: &mut Solver,
) -> Result<Faults> {
    let (mut illegal, mut missed) = (0, 0);
    for (position, asked) in positions.iter().zip(asked) {
        let said = match &asked.reply {
            Reply::Flooded => None,
            _ if reads_anew => {
                match reader.choose(&format!("{}\n", asked.came_back), position, 0) {
                    Choice::One(said) => Some(said),
                    _ => None,
                }
            }
            Reply::Answer(said) => Some(said.clone()),
            _ => None,
        };
        match said.and_then(|said| reader.play(&said, position).ok()) {
            Some(after) => {
                missed += usize::from(is_won(position, solver)? && is_won(&after, solver)?)
            }
            None => illegal += 1,
        }
    }
    Ok((illegal, missed))
}

/// Patterns that take two neighbouring fields of a line for the row and the count, in either order.
fn patterns(text: &str, has_one_row: bool) -> Vec<String> {
    const TAKE: &str = r"(?<take>\d+)";
    let mut patterns = Vec::new();
    let lines = text.lines().rev().filter(|line| line.len() < LONGEST_LINE && FIELD.is_match(line));
    for line in lines.take(LINES_TRIED) {
        let fields = Vec::from_iter(FIELD.find_iter(line).take(FIELDS_TRIED));
        for (index, field) in fields.iter().enumerate() {
            let since = index.checked_sub(1).map_or(0, |before| fields[before].end());
            let before = &line[since..field.start()];
            let word =
                regex::escape(&before[before.trim_end().rfind(' ').map_or(0, |at| at + 1)..]);
            if has_one_row {
                patterns.push(format!("{word}{TAKE}"));
            } else if let Some(next) = fields.get(index + 1) {
                let between = literal(&line[field.end()..next.start()]);
                patterns.push(format!(r"{word}(?<row>\w+){between}{TAKE}"));
                patterns.push(format!(r"{word}{TAKE}{between}(?<row>\w+)"));
            }
        }
    }
    patterns.sort_by_key(|pattern| Reverse(pattern.starts_with(char::is_alphabetic)));
    patterns
}

/// Matches this text, and the same in the singular.
fn literal(text: &str) -> String {
    static PLURAL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\b(stick|stone|match|object|item|token|counter|coin|pearl)e?s?\b")
            .expect("a valid pattern")
    });
    PLURAL.replace_all(&regex::escape(text), r"$1\w*").into()
}
