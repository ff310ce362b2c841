//! Lines that hold rows and nothing else.

use super::cells::{Kind, delimiter_of, split};
use super::digits::read_plain;
use super::shape::Shape;
use super::source::sample;
use super::{CHOOSE_COLUMNS, OrBad, Question, Read, one_of};
use marienbad_core::text::parse_rows_into;
use std::borrow::Cow;

pub struct Bare {
    /// There is none if a flag has said how the file is read.
    pub shape: Option<Shape>,
    pub is_numbered: bool,
}

impl Bare {
    /// Whether these lines can show no other reading: they are digits with one kind of gap.
    pub fn are_dull(&self, lines: &[u8]) -> bool {
        let is_a_gap = |byte: u8| !byte.is_ascii_digit() & (byte != b'\n') & (byte != b'\r');
        let gap = lines.iter().find(|byte| b" ,;\t".contains(byte)).map_or(b' ', |&gap| gap);
        let is_even = || lines.iter().fold(true, |all, &it| all & (!is_a_gap(it) | (it == gap)));
        self.shape.as_ref().is_none_or(|shape| shape.is_settled() && is_even())
    }

    pub fn read(&mut self, number: u64, line: &str, question: &mut Question) -> OrBad<Read> {
        let (label, list) = line.split_at(line.len() - after_a_number(line).unwrap_or(line).len());
        let rows = &mut question.rows;
        let is_spaced = list.contains(',') && list.split(',').skip(1).all(|it| it.starts_with(' '));
        let tight = if is_spaced { list.replace(", ", ",").into() } else { Cow::from(list) };
        let is_plain = read_plain(tight.as_bytes(), rows) == Some(tight.len());
        if !is_plain && let Err(cause) = parse_rows_into(list, rows) {
            self.shape.iter_mut().for_each(|shape| shape.follow(&[]));
            // Where words stand among numbers, they may be a column of their own.
            let cells = split(sample(line), delimiter_of(&[line]));
            let has_a_label = cells.len() > 1 && cells.iter().any(|it| Kind::of(it) == Kind::Text);
            question.echo(|_| split(line, delimiter_of(&[line])));
            return Ok(Err(if has_a_label {
                format!("{cause} {CHOOSE_COLUMNS}")
            } else {
                cause.to_string()
            }));
        }
        if let Some(shape) = &mut self.shape {
            if !is_plain {
                one_of(&shape.readings_of(number, list))?;
            }
            if !rows.is_empty() {
                shape.follow(rows);
            }
        }
        question.echo(|rows| cells_of(label, list, rows));
        match question.rows.len() {
            1.. if !self.is_numbered || !label.is_empty() => {}
            0 => return Ok(Ok(false)),
            1 => return Ok(Err("The line has only its label.".into())),
            _ => _ = question.rows.remove(0),
        }
        Ok(Ok(true))
    }
}

/// What follows the `1)`, `(1)`, `[1]`, `1.` or `1:` on a line of a numbered list.
fn after_a_number(line: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (opening, rest) = line.split_at(line.find(is_digit)?);
    let ends: &[&str] = match opening.trim_start() {
        "" => &[")", ". ", ".\t", ": ", ":\t"],
        "(" if !rest.contains('(') => &[")"],
        "[" if !rest.contains('[') => &["]"],
        _ => &[],
    };
    let list = ends.iter().find_map(|end| rest.trim_start_matches(is_digit).strip_prefix(end))?;
    list.split('#').next()?.contains(is_digit).then_some(list)
}

/// An empty cell keeps its place.
fn cells_of(label: &str, list: &str, rows: &[u64]) -> Vec<String> {
    let list = list.split('#').next().unwrap_or_default().trim_end();
    let cells = match delimiter_of(&[list]) {
        delimiter if delimiter != b' ' && !list.contains(['[', '(', '{']) => split(list, delimiter),
        _ => rows.iter().map(u64::to_string).collect(),
    };
    label.split_whitespace().map(String::from).chain(cells).collect()
}
