//! The readings that fit a file of bare numbers.

use super::{Reading, reading};
use marienbad_core::text::quote;

/// What the lines so far have shown.
#[derive(Default)]
pub struct Shape {
    /// The number of the first, and how many above it are not blank.
    first: u64,
    above: u64,
    /// Those that are neither blank nor comments.
    lines: u64,
    /// Whether the first may count the others, and what it is if it is one number.
    may_count: bool,
    cases: Option<u64>,
    /// The lines as `--counted` would read them, from the first and from the second.
    counted: [Option<Counts>; 2],
    /// While the file is a run of consecutive numbers, the first and the last.
    run: Option<(u64, u64)>,
    /// The words of the title, while the lines below it are as wide and count from 1.
    pub title: Option<usize>,
    /// The last line, while all are as wide as a first of `0 1 2`, and whether any broke the order.
    under_numbers: Option<(Vec<u64>, bool)>,
}

/// Positions that each have their count beside their rows, or alone on the line above.
#[derive(Clone, Copy, Default)]
struct Counts {
    positions: u64,
    awaited: u64,
}

impl Counts {
    fn after(self, numbers: &[u64]) -> Option<Self> {
        let found = numbers.len() as u64;
        let one_more = Self { positions: self.positions + 1, awaited: 0 };
        match (self.awaited, numbers) {
            // A bad line may have been meant to fit.
            (_, []) => Some(Self { awaited: 0, ..self }),
            (0, &[count]) => Some(Self { awaited: count, ..self }),
            (0, &[count, ..]) => (count == found - 1).then_some(one_more),
            (awaited, _) => (awaited == found).then_some(one_more),
        }
    }
}

impl Shape {
    pub fn new(first: u64, above: u64, may_count: bool) -> Self {
        Self {
            first,
            above,
            may_count,
            counted: [Some(Counts::default()), None],
            ..Self::default()
        }
    }

    /// Whether a later line of plain numbers can no longer change the readings.
    #[inline(always)]
    pub fn is_settled(&self) -> bool {
        matches!((&self.counted, self.title, &self.under_numbers), ([None, None], None, None))
            && self.cases < Some(self.lines - 1)
    }

    /// Takes in the numbers on a line. A bad one has none.
    pub fn follow(&mut self, numbers: &[u64]) {
        let alone = numbers.first().copied().filter(|_| numbers.len() == 1);
        self.counted = self.counted.map(|counts| counts?.after(numbers));
        let width = numbers.len();
        // R gives its column of labels no name.
        let fits = |&words: &usize| words == width || (self.lines == 0 && words + 1 == width);
        self.title =
            self.title.filter(|it| fits(it) && numbers[0] == self.lines + 1).and(Some(width));
        let last = self.under_numbers.take().filter(|(last, _)| last.len() == width);
        self.under_numbers = last.map(|(last, was)| (numbers.into(), was || *numbers < *last));
        if self.lines == 0 {
            let counts_up = width > 1 && numbers.iter().copied().eq(0..width as u64);
            self.under_numbers = (counts_up && self.may_count).then(|| (numbers.into(), false));
            self.cases = alone.filter(|_| self.may_count);
            self.counted[1] = self.cases.map(|_| Counts::default());
        }
        let (first, last) = self.run.unzip();
        let goes_on = |next: u64| {
            last.is_some_and(|it| it.abs_diff(next) == 1)
                && first.is_some_and(|it| it.abs_diff(next) == self.lines)
        };
        self.run =
            alone.filter(|&it| self.lines == 0 || goes_on(it)).map(|it| (first.unwrap_or(it), it));
        self.lines += 1;
    }

    /// Those of the whole file. It may have counts among its rows, or a header that only spaces
    /// part. A run of numbers, and lines in order, are someone's sweep.
    pub fn readings(&self) -> Vec<Reading> {
        let whole = |counts: Option<Counts>| counts.filter(|counts| counts.awaited == 0);
        let [all, later] = self.counted.map(|counts| whole(counts).map_or(0, |it| it.positions));
        // One count may fit by chance, but hardly two.
        let has_both = later > 1 || (later == 1 && self.cases == Some(1) && self.lines > 2);
        let has_cases = self.lines > 2 && self.cases == Some(self.lines - 1);
        let (cases, counts) = ("counts the positions", "position starts with its number of rows");
        let has_numbers = matches!(self.under_numbers, Some((_, true)));
        let has_words = self.title.is_some() && self.lines > 2;
        let others = [
            (has_both, self.without_the_first(&format!("{cases}, and each {counts}"), "--counted")),
            (has_cases, self.without_the_first(cases, "--bare")),
            (has_numbers, self.without_the_first("numbers the columns", "--bare")),
            (has_words, reading("The title is a header, and labels start the lines", "--numbered")),
            (all > 1, reading(format!("Each {counts}"), "--counted")),
        ];
        let others = others.into_iter().filter(|(fits, _)| *fits && self.run.is_none());
        others.map(|(_, reading)| reading).chain([self.bare()]).collect()
    }

    /// Those of one line, by how its numbers are set apart.
    pub fn readings_of(&self, number: u64, line: &str) -> Vec<Reading> {
        let (meaning, choice) = match Gaps::of(line) {
            Gaps::Even => return Vec::new(),
            Gaps::FirstSetOff => ("starts with a label", "--numbered"),
            Gaps::Lists => ("is not one whole list", "put each position on a line of its own"),
        };
        vec![reading(format!("Line {number}, {}, {meaning}", quote(line)), choice), self.bare()]
    }

    pub fn without_the_first(&self, meaning: &str, flag: &str) -> Reading {
        reading(
            format!("Line {} {meaning}", self.first),
            format!("--skip {} {flag}", self.above + 1),
        )
    }

    pub fn bare(&self) -> Reading {
        let skip = if self.above > 0 { format!("--skip {} ", self.above) } else { String::new() };
        reading("Every line is a position, and every number a row", skip + "--bare")
    }
}

/// How the numbers on a line are set apart.
#[derive(PartialEq)]
pub enum Gaps {
    Even,
    /// `1,"4 5"`.
    FirstSetOff,
    /// `[[4,9],[5,9]]`, `4 9;5 9`, or `[4,9,`, which goes on.
    Lists,
}

impl Gaps {
    pub fn of(line: &str) -> Self {
        const MARKS: [&str; 7] = ["])}", "[({", ";", "|", ",", "\t", "\""];
        let line = line.split('#').next().unwrap_or_default();
        let is_digit = |c: char| c.is_ascii_alphanumeric() || ".+".contains(c);
        let gaps = line.trim_matches(|c| !is_digit(c)).split(is_digit).filter(|it| !it.is_empty());
        // Spaces, and how often a mark stands, tell nothing.
        let mut gaps = gaps.map(|gap| MARKS.map(|marks| gap.contains(|c| marks.contains(c))));
        let [closed, opened] = [0, 1].map(|kind| line.matches(|c| MARKS[kind].contains(c)).count());
        match (gaps.next(), gaps.next()) {
            (Some([true, ..]), _) | (_, Some([true, ..] | [_, true, ..])) => Self::Lists,
            (_, second) if closed != opened || gaps.any(|gap| Some(gap) != second) => Self::Lists,
            (Some(first), Some(second)) if first != second => Self::FirstSetOff,
            _ => Self::Even,
        }
    }
}
