//! Rows that each have a label: `(3) | | |`, `Pile A: 4`.

use super::board::Board;
use super::printed::{Line, Token};
use std::collections::{BTreeMap, BTreeSet};

const MOST_ROWS: i64 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Labelled {
    /// Whether a row may begin anywhere in a line.
    is_inline: bool,
    mark: Option<char>,
    /// Whether a row that has no mark may be a number, as a long one often is.
    has_numbers: bool,
    lead: Vec<Token>,
    /// What closes the label.
    sign: Option<char>,
    /// The label of row 1, or `None` for `A`.
    pub first: Option<i64>,
}

impl Labelled {
    /// Those whose label is this token.
    pub fn candidates(
        line: &Line,
        at: usize,
        marks: &BTreeSet<char>,
    ) -> impl Iterator<Item = Self> {
        let (before, label) = (&line.tokens[..at], &line.tokens[at]);
        let firsts = [Some(0), Some(1), None].into_iter();
        let firsts = firsts
            .filter(move |&first| row_of(label, first).is_some_and(|row| (0..10).contains(&row)));
        let sizes = marks.iter().flat_map(|&mark| [(Some(mark), false), (Some(mark), true)]);
        let forms = sizes.chain([(None, true)]).flat_map(|size| [(size, false), (size, true)]);
        forms.flat_map(move |((mark, has_numbers), is_inline)| {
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
            firsts.map(move |first| Self {
                is_inline,
                mark,
                has_numbers,
                lead: lead.into(),
                sign,
                first,
            })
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
        match (self.mark.map(marks), after.iter().find_map(Token::number)) {
            (Some(marks @ 1..), _) => Some(marks),
            (_, Some(number)) => self.has_numbers.then_some(number),
            (marks, None) => marks.filter(|_| !after.iter().any(Token::is_prose)),
        }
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
    pub fn boards(&self, lines: &[Line]) -> Vec<Board> {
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
