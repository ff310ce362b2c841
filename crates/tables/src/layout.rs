//! What the flags and the first lines of a file say of the rest.

use super::bare::Bare;
use super::cells::{Kind, delimiter_of, split, trimmed};
use super::head::{Head, header_over, is_words, names_of};
use super::header::Header;
use super::shape::Shape;
use super::source::{Source, sample};
use super::table::Table;
use super::{OrBad, Question, Reading, one_of, reading};
use marienbad_core::text::quote;
use marienbad_core::{Ending, Mention};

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

pub enum Layout {
    Bare(Bare),
    Table(Box<Table>),
}

impl Layout {
    /// Reads up to the first position.
    pub fn read(source: &mut Source, options: &Options, question: &mut Question) -> OrBad<Self> {
        let Options { columns, bare, numbered, counted, skip } = options;
        let is_open = !(*bare || *numbered || *counted);
        // Whoever skips a line of numbers has taken away the header or the count.
        let (skip, mut may_skip) = (skip.unwrap_or(0), is_open);
        for _ in 0..skip {
            let Some((_, line)) = source.next_line()? else { break };
            may_skip = is_open && line.is_ok_and(|line| is_words(sample(&line)));
        }
        let is_a_header =
            |line: &str, data: &str| header_over(line, data, columns).filter(|_| is_open);
        let mut head = Head::read(source, columns, |line| !bare && is_words(line), is_a_header)?;
        for (place, (number, title)) in head.titles() {
            heed(*number, title, &format!("--skip {}", skip + place), question)?;
            question.notes.push(format!("line {number}: skipped as a title: {}", quote(title)));
        }
        let first = source.held.front().map_or(0, |line| line.0);
        let mut shape = Shape::new(first, skip.saturating_add(head.above.len() as u64), may_skip);
        let words = head.titles().last().map(|(_, (_, title))| names_of(title, b' ').len());
        shape.title = words.filter(|&words| words > 1 && delimiter_of(&[&head.data]) == b' ');
        let mut unless_numbered = None;
        if head.header.is_none() && may_skip {
            (head.header, unless_numbered) =
                header_of_numbers(&head.data, source, &shape, columns)?;
        }
        let chosen =
            (!columns.is_empty()).then(|| Header::new(Vec::new(), delimiter_of(&[&head.data])));
        Ok(match head.header.or(chosen) {
            Some(header) => {
                let mut table = Table::new(header, &head.data, columns, question)?;
                table.numbering = unless_numbered.map(|readings| (0, readings));
                Self::Table(table.into())
            }
            None => Self::Bare(Bare { shape: is_open.then_some(shape), is_numbered: *numbered }),
        })
    }
}

/// Words are not passed over if they name another game.
pub fn heed(number: u64, words: &str, to_drop_them: &str, question: &Question) -> OrBad<()> {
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
) -> OrBad<(Option<Header>, Option<Vec<Reading>>)> {
    let delimiter = delimiter_of(&[line]);
    let mut cells = split(line, delimiter);
    let numbers = Vec::from_iter(cells.iter().filter_map(|cell| trimmed(cell).parse::<f64>().ok()));
    let counts_from = |first| numbers.iter().zip(first..).all(|(&it, next)| it == f64::from(next));
    let both = |meaning, flag| vec![shape.without_the_first(meaning, flag), shape.bare()];
    let with_labels = both("is a header, and the others start with a label", "--numbered");
    // pandas prints `0 1 2` indented, above its labels.
    if delimiter == b' ' && line.starts_with(' ') && counts_from(0) {
        cells.insert(0, String::new());
    }
    let is_named = chosen.iter().any(|name| cells.contains(name));
    let is_header = match Kind::of(cells.first().map_or("", |corner| corner)) {
        _ if numbers.is_empty() => false,
        Kind::Empty => match second_line(source, delimiter)? {
            Some(second) if delimiter == b' ' => second.len() == cells.len(),
            Some(second) => Kind::of(&second[0]) != Kind::Empty,
            None => delimiter != b' ' && counts_from(0),
        },
        _ if numbers.len() < 2 || delimiter == b' ' => false,
        Kind::Numbers if counts_from(0) && chosen.contains(&"0".into()) => true,
        Kind::Numbers if counts_from(0) => {
            one_of(&both("numbers the columns", "--bare")).map(|()| false)?
        }
        // `Round,1,2`.
        Kind::Text if counts_from(0) || counts_from(1) => {
            let has_labels =
                second_line(source, delimiter)?.is_some_and(|it| Kind::of(&it[0]) == Kind::Numbers);
            one_of(if has_labels && chosen.is_empty() { &with_labels } else { &[] })
                .map(|()| false)?
        }
        _ => false,
    };
    source.held.drain(..usize::from(is_header));
    let unless_numbered = (is_header && !counts_from(0) && !is_named).then_some(with_labels);
    Ok((is_header.then(|| Header::new(cells, delimiter)), unless_numbered))
}

/// The cells of the line after the one that is held. It is then held too.
fn second_line(source: &mut Source, delimiter: u8) -> OrBad<Option<Vec<String>>> {
    let (first, second) = (source.held.pop_front(), source.next_line()?);
    source.held.extend(first.into_iter().chain(second));
    Ok(source.held.get(1).map(|line| split(line.1.as_deref().map_or("?", sample), delimiter)))
}
