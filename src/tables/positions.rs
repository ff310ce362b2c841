//! The positions in a file: a line of numbers each, or a line of a table.

use super::bare::Bare;
use super::cells::{Kind, delimiter_of, is_blank, split, trimmed};
use super::digits::read_plain;
use super::head::{Head, header_over, is_words};
use super::header::{Header, Role, role_of};
use super::shape::Shape;
use super::source::{Source, sample};
use super::table::Table;
use super::{OrBad, Reading, one_of, reading};
use crate::io::exit::Result;
use marienbad_core::text::quote;
use marienbad_core::{Ending, Mention, Rule};

pub const CHOOSE_COLUMNS: &str = "Choose the columns that hold the rows with --columns.";

#[derive(Debug, clap::Args)]
#[group(id = "reading", requires = "batch")]
pub struct Options {
    /// The columns that hold the rows: their names, or else their numbers from 1
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    columns: Vec<String>,
    /// Drop the first N lines that are not blank
    #[arg(long, value_name = "N", overrides_with = "skip")]
    skip: Option<u64>,
    /// Every line is a position: none is a title, a header or a count
    #[arg(long)]
    bare: bool,
    /// Each line starts with a number that labels it, and is no row
    #[arg(long)]
    numbered: bool,
    /// Each position is its number of rows and then the rows, on one line or across lines
    #[arg(long, conflicts_with_all = ["columns", "bare", "numbered"])]
    pub counted: bool,
}

/// The position that is being read.
#[derive(Clone, Default)]
pub struct Question {
    pub rows: Vec<u64>,
    pub rule: Rule,
    pub ending: Ending,
    /// Whether the command names a rule or an ending.
    pub is_game_stated: bool,
    /// The cells of its line, if they are to be written back.
    pub cells: Option<Vec<String>>,
    /// What the user is still to be told of how the file is read.
    pub notes: Vec<String>,
}

impl Question {
    pub fn echo(&mut self, cells: impl FnOnce(&[u64]) -> Vec<String>) {
        self.cells = self.cells.is_some().then(|| cells(&self.rows));
    }
}

/// Whether a line is a position, or why it is bad.
pub type Read = OrBad<bool>;

enum Layout {
    Bare(Bare),
    Table(Box<Table>),
}

/// Reads line by line, and fails as soon as there is a second reading.
pub struct Positions {
    source: Source,
    layout: Layout,
}

impl Positions {
    /// Reads up to the first position.
    pub fn new(mut source: Source, options: &Options, question: &mut Question) -> Result<Self> {
        let Options { columns, bare, numbered, counted, skip } = options;
        let is_open = !(*bare || *numbered || *counted);
        // Whoever skips a line of numbers has taken away the header or the count.
        let (skip, mut may_skip) = (skip.unwrap_or(0), is_open);
        for _ in 0..skip {
            let Some((_, line)) = source.next()? else { break };
            may_skip = is_open && line.is_ok_and(|line| is_words(sample(&line)));
        }
        let is_a_header =
            |line: &str, data: &str| header_over(line, data, columns).filter(|_| is_open);
        let mut head = Head::read(&mut source, |line| !bare && is_words(line), is_a_header)?;
        for (place, (number, title)) in head.titles() {
            heed(*number, title, &format!("--skip {}", skip + place), question)?;
            question.notes.push(format!("line {number}: skipped as a title: {}", quote(title)));
        }
        let first = source.held.front().map_or(0, |line| line.0);
        let shape = Shape::new(first, skip.saturating_add(head.above.len() as u64), may_skip);
        let mut unless_numbered = None;
        if head.header.is_none() && may_skip {
            (head.header, unless_numbered) =
                header_of_numbers(&head.data, &mut source, &shape, columns)?;
        }
        let chosen =
            (!columns.is_empty()).then(|| Header::new(Vec::new(), delimiter_of(&[&head.data])));
        let layout = match head.header.or(chosen) {
            Some(header) => {
                let mut table = Table::new(header, &head.data, columns, question)?;
                table.numbering = unless_numbered.map(|readings| (0, readings));
                Layout::Table(table.into())
            }
            None => Layout::Bare(Bare { shape: is_open.then_some(shape), is_numbered: *numbered }),
        };
        Ok(Self { source, layout })
    }

    /// Those of the header, if there is one.
    pub fn names(&self) -> &[String] {
        if let Layout::Table(table) = &self.layout { &table.columns.header.names } else { &[] }
    }

    /// Reads to the end, only to see that there is one reading.
    #[inline(never)]
    pub fn judge(mut self, mut question: Question) -> Result<()> {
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
    ) -> Result<Option<(u64, Read)>> {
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
    ) -> Result<Option<(u64, Read)>> {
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
fn look_at_a_bad_line(number: u64, line: &str, is_bare: bool, question: &Question) -> Result<()> {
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

/// Words are not passed over if they name another game.
fn heed(number: u64, words: &str, to_drop_them: &str, question: &Question) -> Result<()> {
    let named = Mention::other_than(words, &question.rule, question.ending);
    let flags = Vec::from_iter(named.iter().map(|mention| match mention {
        Mention::Rule(rule) => format!("--rule {}", shell_words::quote(&rule.to_string())),
        Mention::SomeRule => "--rule RULE".into(),
        Mention::Ending(Ending::LastStickLoses) => "--misere".into(),
        Mention::Ending(ending) => format!("--last-stick {ending}"),
    }));
    let game = reading(format!("Line {number}, {}, names the game", quote(words)), flags.join(" "));
    if named.is_empty() {
        Ok(())
    } else {
        one_of(&[game, reading("It is only a title", to_drop_them)])
    }
}

/// A first line with numbers in it, if it is a header. If it is one only while the later lines are
/// numbered from 0, there are also the readings that fit once they are not.
fn header_of_numbers(
    line: &str,
    source: &mut Source,
    shape: &Shape,
    chosen: &[String],
) -> Result<(Option<Header>, Option<Vec<Reading>>)> {
    let delimiter = delimiter_of(&[line]);
    let cells = split(line, delimiter);
    let numbers = Vec::from_iter(cells.iter().filter_map(|cell| trimmed(cell).parse::<f64>().ok()));
    let counts_from = |first| numbers.iter().zip(first..).all(|(&it, next)| it == f64::from(next));
    let both = |meaning, flag| vec![shape.without_the_first(meaning, flag), shape.bare()];
    let with_labels = both("is a header, and the others start with a label", "--numbered");
    let corner = cells.first().map_or("0", |cell| trimmed(cell));
    if corner.is_empty() && !numbers.is_empty() {
        let (first, second) = (source.held.pop_front(), source.next()?);
        let starts_filled =
            |line: &str| Kind::of(&split(sample(line), delimiter)[0]) != Kind::Empty;
        let is_alone = second.iter().any(|line| line.1.as_deref().is_ok_and(starts_filled));
        source.held.extend(first.filter(|_| !is_alone).into_iter().chain(second));
        let is_sure = counts_from(0) || chosen.iter().any(|name| cells.contains(name));
        return Ok((
            is_alone.then(|| Header::new(cells, delimiter)),
            (is_alone && !is_sure).then_some(with_labels),
        ));
    }
    // `Round,1,2` may be a header too, and pandas prints `0 1 2` indented, above its labels.
    let has_a_corner = corner.chars().all(char::is_alphabetic) && Kind::of(corner) == Kind::Text;
    match delimiter {
        _ if numbers.len() < 2 || !(counts_from(0) || (has_a_corner && counts_from(1))) => {}
        _ if has_a_corner || (delimiter == b' ' && line.starts_with(' ')) => one_of(&with_labels)?,
        b' ' => {}
        _ => one_of(&both("numbers the columns", "--bare"))?,
    }
    Ok((None, None))
}
