//! Rows of marks with nothing to tell them apart.

use super::board::Board;
use super::printed::{Line, Printed};

/// In lines.
const WIDEST_MARGIN: usize = 5;

/// Where an empty row is an empty line, only the distance to what follows tells where a board is.
/// Without margins, empty rows are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Margins {
    before_text: usize,
    between_boards: usize,
}

impl Margins {
    pub fn all() -> impl Iterator<Item = Self> {
        let after = |before_text| {
            (0..=WIDEST_MARGIN).map(move |between_boards| Self { before_text, between_boards })
        };
        (0..=WIDEST_MARGIN).flat_map(after)
    }
}

pub fn bare(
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
