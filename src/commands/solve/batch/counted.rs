//! `--counted`: each position starts a line with its number of rows, and ends one with its last.

use super::answers::Answers;
use crate::io::exit::Result;
use marienbad_core::Position;
use std::mem::swap;

#[derive(Default)]
pub struct Counted {
    /// The line and the count of the position that is being read, and its rows so far.
    pub open: Option<(u64, u64)>,
    rows: Vec<u64>,
    /// Whether some of them stood beside the count.
    has_rows_beside: bool,
}

impl Counted {
    /// Takes in the numbers that have been read from a line.
    pub fn read(&mut self, line: u64, answers: &mut Answers) -> Result<()> {
        let (first, found) = (answers.question.rows[0], answers.question.rows.len() as u64);
        // After a line that is short, one that is a whole position is not the rest of it.
        let is_whole = first == found - 1 && first > 0;
        let is_too_long = |(_, count)| self.rows.len() as u64 + found > count;
        if self.has_rows_beside && (is_whole || self.open.is_some_and(is_too_long)) {
            self.close(answers)?;
        }
        if self.open.is_some() {
            self.rows.extend(&answers.question.rows);
        } else if first > Position::MAX_ROWS as u64 {
            let most = Position::MAX_ROWS;
            answers
                .refuse(line, &format!("The count is {first}, and the limit is {most} rows."))?;
        } else {
            answers.question.rows[1..].clone_into(&mut self.rows);
            (self.open, self.has_rows_beside) = (Some((line, first)), found > 1);
        }
        let is_full = self.open.is_some_and(|(_, count)| self.rows.len() as u64 >= count);
        if is_full { self.close(answers) } else { Ok(()) }
    }

    /// Answers the position that is being read, if it has as many rows as it should.
    pub fn close(&mut self, answers: &mut Answers) -> Result<()> {
        let Some((line, count)) = self.open.take() else { return Ok(()) };
        swap(&mut self.rows, &mut answers.question.rows);
        answers.question.echo(|rows| rows.iter().map(u64::to_string).collect());
        match answers.question.rows.len() {
            found if found as u64 == count => answers.solve(line)?,
            1 => answers.refuse(line, &format!("The count is {count}, but 1 row follows it."))?,
            found => answers
                .refuse(line, &format!("The count is {count}, but {found} rows follow it."))?,
        }
        swap(&mut self.rows, &mut answers.question.rows);
        Ok(())
    }
}
