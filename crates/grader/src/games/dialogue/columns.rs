//! Rows that stand upright, each as a column of marks over or under its label.

use super::board::Board;
use super::printed::{Line, Token};

const TAB: usize = 8;

/// Each character that shows, and its place on the screen.
fn placed(line: &Line) -> impl Iterator<Item = (usize, char)> {
    let places = line.text.chars().scan(0, |next, letter| {
        let place = *next;
        *next = if letter == '\t' { (place / TAB + 1) * TAB } else { place + 1 };
        Some((place, letter))
    });
    places.filter(|(_, letter)| !letter.is_whitespace())
}

/// Where the labels of `A B C` or `1 2 3` stand.
fn labels(line: &Line) -> Option<Vec<usize>> {
    let is_a_sign = |token: &&Token| matches!(token, Token::Sign(_));
    let (places, labels): (Vec<_>, Vec<_>) =
        placed(line).filter(|(_, letter)| letter.is_alphanumeric()).unzip();
    let counts_up = labels.windows(2).all(|pair| pair[0] as u32 + 1 == pair[1] as u32);
    let stand_apart = line.tokens.iter().filter(|token| !is_a_sign(token)).count() == labels.len();
    (labels.len() > 1 && "01Aa".contains(labels[0]) && counts_up && stand_apart).then_some(places)
}

pub fn columns(lines: &[Line], mark: char, hang_down: bool) -> Vec<Board> {
    let is_a_picture = |line: &&Line| {
        let is_drawn = |token: &Token| matches!(token, Token::Sign(_)) || token.marks(mark) > 0;
        line.tokens.iter().all(is_drawn)
    };
    let board = |(at, line): (usize, &Line)| {
        let labels = labels(line)?;
        let picture = match hang_down {
            true => Vec::from_iter(lines[at + 1..].iter().take_while(is_a_picture)),
            false => Vec::from_iter(lines[..at].iter().rev().take_while(is_a_picture)),
        };
        let mut rows = vec![0; labels.len()];
        for (place, _) in picture.iter().copied().flat_map(placed).filter(|found| found.1 == mark) {
            rows[(0..labels.len()).min_by_key(|&row| labels[row].abs_diff(place))?] += 1;
        }
        // Labels alone may be a menu, so an empty board is not read.
        let last = if hang_down { at + picture.len() } else { at };
        rows.iter().any(|&sticks| sticks > 0).then(|| Board::whole(rows, last))
    };
    lines.iter().enumerate().filter_map(board).collect()
}
