//! The positions in a file: a line of numbers each, or a line of a table.

use super::bare::Bare;
use super::cells::{delimiter_of, is_blank, split};
use super::digits::read_plain;
use super::head::is_words;
use super::header::{Role, role_of};
use super::layout::{Layout, Options, heed};
use super::source::{Source, sample};
use super::{OrBad, Question, Read, one_of, reading};
use marienbad_core::text::quote;

/// Reads line by line, and fails as soon as there is a second reading.
pub struct Positions {
    source: Source,
    layout: Layout,
}

impl Positions {
    pub fn new(mut source: Source, options: &Options, question: &mut Question) -> OrBad<Self> {
        Ok(Self { layout: Layout::read(&mut source, options, question)?, source })
    }

    /// Those of the header, if there is one.
    pub fn names(&self) -> &[String] {
        if let Layout::Table(table) = &self.layout { &table.columns.header.names } else { &[] }
    }

    /// Reads to the end, only to see that there is one reading.
    #[inline(never)]
    pub fn judge(mut self, mut question: Question) -> OrBad<()> {
        // A flag has left only one.
        if matches!(self.layout, Layout::Bare(Bare { shape: None, .. })) {
            return Ok(());
        }
        let mut has_arrived = true;
        while self.next(&mut question, || has_arrived = true)?.is_some() {
            question.notes.clear();
            if self.source.held.is_empty() && std::mem::take(&mut has_arrived) {
                self.source.pass_over(|lines| match &self.layout {
                    Layout::Bare(bare) => bare.are_dull(lines),
                    Layout::Table(table) => table.are_dull(lines),
                });
            }
        }
        Ok(())
    }

    /// The next line, with its number. `before_waiting` runs before a read that may block.
    #[inline(always)]
    pub fn next(
        &mut self,
        question: &mut Question,
        before_waiting: impl FnMut(),
    ) -> OrBad<Option<(u64, Read)>> {
        let (is_fast, rows) =
            (self.source.held.is_empty() && question.cells.is_none(), &mut question.rows);
        let number = match &mut self.layout {
            Layout::Table(table) if is_fast => self.source.take(|text| table.read_fast(text, rows)),
            Layout::Bare(Bare { shape, is_numbered: false }) if is_fast => {
                let shape = shape.as_mut().filter(|shape| !shape.is_settled());
                let number = self.source.take(|text| read_plain(text, rows));
                number.inspect(|_| shape.into_iter().for_each(|shape| shape.follow(rows)))
            }
            _ => None,
        };
        match number {
            Some(number) => Ok(Some((number, Ok(true)))),
            None => self.read_slowly(question, before_waiting),
        }
    }

    #[inline(never)]
    fn read_slowly(
        &mut self,
        question: &mut Question,
        before_waiting: impl FnMut(),
    ) -> OrBad<Option<(u64, Read)>> {
        let Some(mut line) = self.source.next_or_blank(before_waiting)? else {
            let Layout::Bare(Bare { shape: Some(shape), .. }) = &self.layout else {
                return Ok(None);
            };
            return one_of(&shape.readings()).map(|()| None);
        };
        if let Layout::Table(table) = &self.layout {
            line = self.source.close_quotes(line, table.columns.header.delimiter)?;
        }
        let (number, line) = match line {
            (number, Ok(line)) if !is_blank(&line) => (number, line),
            (number, line) => return Ok(Some((number, line.map(|_| false)))),
        };
        let (read, is_open) = match &mut self.layout {
            Layout::Table(table) => {
                (table.read(number, &line, question)?, !table.columns.header.names.is_empty())
            }
            Layout::Bare(bare) => (bare.read(number, &line, question)?, bare.shape.is_some()),
        };
        if read.is_err() && is_open {
            look_at_a_bad_line(number, sample(&line), self.names().is_empty(), question)?;
        }
        Ok(Some((number, read)))
    }
}

/// Its words may say what the later lines mean.
fn look_at_a_bad_line(number: u64, line: &str, is_bare: bool, question: &Question) -> OrBad<()> {
    const DROP: &str = "put a # before it";
    if is_bare && line.starts_with(char::is_alphabetic) {
        heed(number, line, DROP, question)?;
    }
    let delimiter = delimiter_of(&[line]);
    if delimiter != b' '
        && is_words(line)
        && split(line, delimiter).iter().any(|name| role_of(name) != Role::Open)
    {
        let choice = "drop the lines above it with --skip, or start a new file there";
        let header = reading(format!("Line {number}, {}, is a header", quote(line)), choice);
        one_of(&[header, reading("It is none", DROP)])?;
    }
    Ok(())
}
