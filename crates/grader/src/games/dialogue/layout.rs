//! The ways in which a board is drawn. None knows a word of any language: each is made from a line
//! that the program printed, and is believed only once it has followed our moves.

use super::bare::{Margins, bare};
use super::board::Board;
use super::columns::columns;
use super::labelled::Labelled;
use super::printed::{Line, Printed, Shape, Token};
use std::collections::BTreeSet;

/// So many numbers may stand before a list, as in `Turn 4: h1=3 h2=5`, and one after it.
const MOST_NUMBERS_BEFORE: usize = 2;
/// A line with more kinds of sign is no row of marks.
const MOST_SIGNS: usize = 6;
/// How far into a line we look for a first label, in tokens, and for a count, in numbers.
const FURTHEST_LABEL: usize = 60;
const FURTHEST_COUNT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Layout {
    /// `(3) | | |`, `Pile A: 4`.
    Labelled(Labelled),
    /// `Piles: [1, 3, 5]`. With a step of 2 the numbers between are labels.
    Listed { shape: Shape, step: usize, before: usize, after: usize },
    /// Marks that stand over a line such as `A B C`, or hang from it.
    Columns { mark: char, hang_down: bool },
    /// Lines of marks and nothing else, on every line or every other one.
    Bare { mark: char, step: usize, margins: Option<Margins> },
    /// One row, as the number at this place in a sentence.
    Counted { shape: Shape, place: usize },
    /// One row, as a line of marks.
    Stroke { shape: Shape, mark: char },
}

impl Layout {
    /// Every way in which some of this could be a board.
    pub fn candidates(printed: &Printed) -> BTreeSet<Self> {
        let mut found = BTreeSet::new();
        for line in &printed.lines {
            let (shape, mut marks) = (line.shape, marks_in(line));
            if marks.len() > MOST_SIGNS {
                marks.clear();
            }
            for at in 0..line.tokens.len().min(FURTHEST_LABEL) {
                found.extend(Labelled::candidates(line, at, &marks).map(Self::Labelled));
            }
            let numbers = line.numbers().count();
            found.extend(
                (0..numbers.min(FURTHEST_COUNT)).map(|place| Self::Counted { shape, place }),
            );
            for before in 0..numbers.min(MOST_NUMBERS_BEFORE + 1) {
                for (step, after) in [(1, 0), (1, 1), (2, 0), (2, 1)] {
                    found.insert(Self::Listed { shape: line.list_shape, step, before, after });
                }
            }
            found.extend(marks.iter().map(|&mark| Self::Stroke { shape, mark }));
            for &mark in marks.iter().filter(|_| !line.is_prose) {
                found.extend([false, true].map(|hang_down| Self::Columns { mark, hang_down }));
                for margins in Margins::all().map(Some).chain([None]) {
                    found.extend([1, 2].map(|step| Self::Bare { mark, step, margins }));
                }
            }
        }
        found
    }

    /// `height` is the number of rows, once that is known.
    pub fn boards(&self, printed: &Printed, height: Option<usize>) -> Vec<Board> {
        let one_to_a_line = |rows: &dyn Fn(&Line) -> Option<Vec<i64>>| {
            let lines = printed.lines.iter().enumerate();
            lines.filter_map(|(at, line)| Some(Board::whole(rows(line)?, at))).collect()
        };
        match *self {
            Self::Labelled(ref labelled) => labelled.boards(&printed.lines),
            Self::Listed { shape, step, before, after } => one_to_a_line(&|line| {
                (line.list_shape == shape).then(|| listed(line, step, before, after))?
            }),
            Self::Columns { mark, hang_down } => columns(&printed.lines, mark, hang_down),
            Self::Bare { mark, step, margins } => bare(printed, mark, step, margins, height),
            Self::Counted { shape, place } => one_to_a_line(&|line| {
                (line.shape == shape).then(|| Some(vec![line.numbers().nth(place)?]))?
            }),
            Self::Stroke { shape, mark } => {
                one_to_a_line(&|line| (line.shape == shape).then(|| vec![line.marks(mark)]))
            }
        }
    }

    pub const fn has_one_row(&self) -> bool {
        matches!(self, Self::Counted { .. } | Self::Stroke { .. })
    }

    /// The lines that it reads, if it is tied to one sentence.
    pub const fn sentence(&self) -> Option<Shape> {
        match *self {
            Self::Labelled(_) | Self::Columns { .. } | Self::Bare { .. } => None,
            Self::Listed { shape, .. }
            | Self::Counted { shape, .. }
            | Self::Stroke { shape, .. } => Some(shape),
        }
    }

    pub const fn name(&self) -> &'static str {
        match self {
            Self::Labelled(_) => "labelled rows",
            Self::Listed { .. } => "numbers on a line",
            Self::Columns { .. } => "columns of marks",
            Self::Bare { .. } => "rows of marks with no label",
            Self::Counted { .. } => "a number in a sentence",
            Self::Stroke { .. } => "a line of marks",
        }
    }
}

/// What could be a stick in this line: what comes twice running, or any sign outside prose.
fn marks_in(line: &Line) -> BTreeSet<char> {
    let repeated = |at: usize| line.tokens.get(at).and_then(Token::repeated);
    let mark = |at: usize| {
        let (mark, count) = repeated(at)?;
        let is_a_run = count > 1 || repeated(at + 1).is_some_and(|next| next.0 == mark);
        (is_a_run || !(line.is_prose || mark.is_alphanumeric())).then_some(mark)
    };
    (0..line.tokens.len()).filter_map(mark).collect()
}

/// The numbers of a list. They are all parted alike, so `1, 2 or 3` is none, and no number beside
/// them is parted so, or it would belong to them.
fn listed(line: &Line, step: usize, before: usize, after: usize) -> Option<Vec<i64>> {
    let places =
        Vec::from_iter((0..line.tokens.len()).filter(|&at| line.tokens[at].number().is_some()));
    let partings =
        Vec::from_iter(places.windows(2).map(|pair| Shape::of(&line.tokens[pair[0] + 1..pair[1]])));
    let numbers = Vec::from_iter(line.numbers());
    let end = numbers.len().checked_sub(after).filter(|&end| end > before)?;
    let (numbers, inner) = (&numbers[before..end], &partings[before..end - 1]);
    let is_a_list = if step == 1 {
        let outer =
            before.checked_sub(1).into_iter().chain([end - 1]).filter_map(|at| partings.get(at));
        inner.iter().all(|parting| *parting == inner[0])
            && !outer.into_iter().any(|parting| inner.contains(parting))
    } else {
        let labels = numbers.iter().step_by(step).copied();
        numbers.len().is_multiple_of(step)
            && (0..=1).contains(&numbers[0])
            && labels.eq((numbers[0]..).take(numbers.len() / step))
            && inner.first() != inner.get(1)
    };
    is_a_list.then(|| numbers.iter().copied().skip(step - 1).step_by(step).collect())
}
