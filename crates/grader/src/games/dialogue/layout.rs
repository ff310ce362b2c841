//! The ways in which a board is drawn. None knows a word of any language: each is made from a line
//! that the program printed, and is believed only once it has followed our moves.

use super::printed::{Line, Printed, Shape, Token};
use std::collections::{BTreeMap, BTreeSet};

const MOST_ROWS: i64 = 200;
/// A bare board is looked for with up to so many other lines after it.
const WIDEST_MARGIN: usize = 5;
/// So many numbers may stand before a list, as in `Turn 4: h1=3 h2=5`, and one after it.
const MOST_NUMBERS_BEFORE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Layout {
    /// `(3) | | |`, `Pile A: 4`.
    Labelled(Labelled),
    /// `Piles: [1, 3, 5]`. With a step of 2 the numbers between are labels.
    Listed { shape: Shape, step: usize, before: usize, after: usize },
    /// Lines of marks and nothing else, on every line or every other one.
    Bare { mark: char, step: usize, margins: Option<Margins> },
    /// One row, as the number at this place in a sentence.
    Counted { shape: Shape, place: usize },
    /// One row, as a line of marks.
    Stroke { shape: Shape, mark: char },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Labelled {
    /// Whether a row may begin anywhere in a line.
    is_inline: bool,
    /// Without one, or on a line that has none of it, a row's size is a number.
    mark: Option<char>,
    lead: Vec<Token>,
    /// What closes the label.
    sign: Option<char>,
    /// The label of row 1, or `None` for `A`.
    pub first: Option<i64>,
}

/// Where an empty row is an empty line, only the distance to what follows tells where a board is.
/// Without margins, empty rows are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Margins {
    before_text: usize,
    between_boards: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub rows: Vec<i64>,
    /// How many of them were drawn.
    pub drawn: usize,
    /// The index of its last line.
    pub line: usize,
}

impl Board {
    fn whole(rows: Vec<i64>, line: usize) -> Self {
        Self { drawn: rows.len(), rows, line }
    }
}

impl Layout {
    /// Every way in which some of this could be a board.
    pub fn candidates(printed: &Printed) -> BTreeSet<Self> {
        let mut found = BTreeSet::new();
        for line in &printed.lines {
            let (shape, marks) = (line.shape, marks_in(line));
            for at in 0..line.tokens.len() {
                found.extend(Labelled::candidates(line, at, &marks).map(Self::Labelled));
            }
            let numbers = line.numbers().count();
            found.extend((0..numbers).map(|place| Self::Counted { shape, place }));
            for before in 0..numbers.min(MOST_NUMBERS_BEFORE + 1) {
                for (step, after) in [(1, 0), (1, 1), (2, 0), (2, 1)] {
                    found.insert(Self::Listed { shape: line.list_shape, step, before, after });
                }
            }
            found.extend(marks.iter().map(|&mark| Self::Stroke { shape, mark }));
            for &mark in marks.iter().filter(|_| !line.is_prose) {
                let margins = (0..=WIDEST_MARGIN).flat_map(|before_text| {
                    (0..=WIDEST_MARGIN)
                        .map(move |between_boards| Some(Margins { before_text, between_boards }))
                });
                for margins in margins.chain([None]) {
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

    /// Its name, and the lines that it reads if it is tied to some.
    pub const fn kind(&self) -> (&'static str, Option<Shape>) {
        let shape = match *self {
            Self::Labelled(_) | Self::Bare { .. } => None,
            Self::Listed { shape, .. }
            | Self::Counted { shape, .. }
            | Self::Stroke { shape, .. } => Some(shape),
        };
        (self.name(), shape)
    }

    pub const fn name(&self) -> &'static str {
        match self {
            Self::Labelled(_) => "labelled rows",
            Self::Listed { .. } => "numbers on a line",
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

impl Labelled {
    /// Those whose label is this token.
    fn candidates(line: &Line, at: usize, marks: &BTreeSet<char>) -> impl Iterator<Item = Self> {
        let (before, label) = (&line.tokens[..at], &line.tokens[at]);
        let firsts = [Some(0), Some(1), None].into_iter();
        let firsts = firsts
            .filter(move |&first| row_of(label, first).is_some_and(|row| (0..10).contains(&row)));
        let marks = marks.iter().copied().map(Some).chain([None]);
        let forms = marks.flat_map(|mark| [(mark, false), (mark, true)]);
        forms.flat_map(move |(mark, is_inline)| {
            let lead = match is_inline {
                true => &before[at.saturating_sub(1)..],
                false => &before[leading_marks(before, mark)..],
            };
            let sign = match line.tokens.get(at + 1) {
                Some(&Token::Sign(sign)) if Some(sign) != mark => Some(sign),
                _ => None,
            };
            let is_fixed = lead.iter().all(|token| token.number().is_none());
            let firsts = firsts.clone().filter(move |_| is_fixed && !(is_inline && at == 0));
            firsts.map(move |first| Self { is_inline, mark, lead: lead.into(), sign, first })
        })
    }

    /// The row whose lead begins here, and where its label ends.
    fn label(&self, tokens: &[Token], at: usize) -> Option<(i64, usize)> {
        let (label, rest) = tokens[at..].strip_prefix(&self.lead[..])?.split_first()?;
        let is_closed = self.sign.is_none_or(|sign| rest.first() == Some(&Token::Sign(sign)));
        let end = tokens.len() - rest.len() + usize::from(self.sign.is_some());
        Some((row_of(label, self.first).filter(|_| is_closed)?, end))
    }

    fn size(&self, marks_before: &[Token], after: &[Token]) -> Option<i64> {
        let marks = |mark| marks_before.iter().chain(after).map(|token| token.marks(mark)).sum();
        let is_empty = self.mark.is_some() && !after.iter().any(Token::is_prose);
        (self.mark.map(marks).filter(|&marks| marks > 0))
            .or_else(|| after.iter().find_map(Token::number))
            .or(is_empty.then_some(0))
    }

    /// Each row in a line, and its size.
    fn rows(&self, tokens: &[Token]) -> Vec<(i64, i64)> {
        if !self.is_inline {
            let start = leading_marks(tokens, self.mark);
            let row = |(row, end): (i64, usize)| {
                Some((row, self.size(&tokens[..start], &tokens[end..])?))
            };
            return self.label(tokens, start).and_then(row).into_iter().collect();
        }
        let labels = (0..tokens.len()).filter_map(|at| Some((at, self.label(tokens, at)?)));
        let labels = Vec::from_iter(labels);
        let next_starts = labels.iter().skip(1).map(|label| label.0).chain([tokens.len()]);
        let row = |(&(_, (row, end)), next): (&(usize, (i64, usize)), usize)| {
            Some((row, self.size(&[], tokens.get(end..next)?)?))
        };
        labels.iter().zip(next_starts).filter_map(row).collect()
    }

    /// A board ends at a line of prose or where a label comes again, so its rows may stand in any
    /// order.
    fn boards(&self, lines: &[Line]) -> Vec<Board> {
        let mut drawn: Vec<(BTreeMap<i64, i64>, usize)> = Vec::new();
        let mut is_open = false;
        for (at, line) in lines.iter().enumerate() {
            let rows = self.rows(&line.tokens);
            let is_labelled = self.label(&line.tokens, 0).is_some();
            is_open &= !rows.is_empty() || !line.is_prose || is_labelled;
            for (row, size) in rows {
                match drawn.last_mut() {
                    Some((board, end)) if is_open && !board.contains_key(&row) => {
                        board.insert(row, size);
                        *end = at;
                    }
                    _ => drawn.push(([(row, size)].into(), at)),
                }
                is_open = true;
            }
        }
        let board = |(sizes, line): (BTreeMap<i64, i64>, usize)| {
            let last = sizes.keys().copied().max().unwrap_or(0);
            let rows = (0..=last).map(|row| sizes.get(&row).copied().unwrap_or(0)).collect();
            Board { rows, drawn: sizes.len(), line }
        };
        drawn.into_iter().filter(|(sizes, _)| !sizes.contains_key(&-1)).map(board).collect()
    }
}

/// A label may stand after its marks, if those could not be a label themselves.
fn leading_marks(tokens: &[Token], mark: Option<char>) -> usize {
    tokens.iter().take_while(|&token| Some(token) == mark.map(Token::Sign).as_ref()).count()
}

/// From 0. A row just before the first is read too, since it shows that `first` is wrong.
fn row_of(label: &Token, first: Option<i64>) -> Option<i64> {
    let row = match (label, first) {
        (Token::Number(number), Some(first)) => number.saturating_sub(first),
        (Token::Word(word), None) if word.len() == 1 => {
            i64::from(word.as_bytes()[0].to_ascii_lowercase() - b'a')
        }
        _ => return None,
    };
    (-1..MOST_ROWS).contains(&row).then_some(row)
}

fn bare(
    printed: &Printed,
    mark: char,
    step: usize,
    margins: Option<Margins>,
    height: Option<usize>,
) -> Vec<Board> {
    let prompt = (!printed.text.ends_with('\n')).then(|| printed.lines.len().saturating_sub(1));
    let size = |(at, line): (usize, &Line)| {
        let size = line.marks(mark);
        let is_bare = !line.is_prose && line.numbers().all(|number| number == size);
        (is_bare && Some(at) != prompt).then_some(size)
    };
    let sizes = Vec::from_iter(printed.lines.iter().enumerate().map(size));
    let has_marks = |at: usize| sizes.get(at).copied().flatten().is_some_and(|size| size > 0);
    let board = |first: usize, height: usize| {
        let rows = (0..height).map(|row| sizes[first + row * step].unwrap_or(0));
        Board::whole(rows.collect(), first + (height - 1) * step)
    };
    let firsts =
        (0..sizes.len()).filter(|&at| has_marks(at) && !(at >= step && has_marks(at - step)));
    let mut blocks =
        firsts.map(|at| (at, (at..).step_by(step).take_while(|&at| has_marks(at)).count()));
    let Some(margins) = margins else {
        return blocks.map(|(first, height)| board(first, height)).collect();
    };
    let Some(height) = height.or(blocks.next_back().map(|block| block.1)) else {
        return Vec::new();
    };
    let (span, mut boards, mut start) = ((height - 1) * step + 1, Vec::new(), 0);
    // Each stretch between two lines of text is cut into boards from its end.
    for stretch in sizes.split(Option::is_none) {
        let (mut end, mut margin) = (start + stretch.len(), margins.before_text);
        let mut found = Vec::new();
        while let Some(first) = end.checked_sub(margin + span).filter(|&first| first >= start) {
            let is_a_row = |at: usize| at < first + span && (at - first).is_multiple_of(step);
            let is_out_of_line = (first..end).any(|at| has_marks(at) && !is_a_row(at));
            if is_out_of_line || !(start..end).any(has_marks) {
                break;
            }
            found.push(board(first, height));
            (end, margin) = (first, margins.between_boards);
        }
        boards.extend(found.into_iter().rev());
        start += stretch.len() + 1;
    }
    boards
}
