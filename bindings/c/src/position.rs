//! Positions, moves and their solutions.

use crate::effort::{marienbad_effort, within};
use crate::status::{Error, given, guarded, marienbad_status, parsed};
use marienbad_core::{LegalMove, Move, Outcome, Position};
use std::ffi::c_char;
use std::ptr::NonNull;

const MOST_ROWS: usize = Position::MAX_ROWS;

/// The `at` of a move that takes from the right end of its row.
pub const MARIENBAD_RIGHT_END: u64 = u64::MAX;

/// Rows, with their rule and ending.
pub struct marienbad_position(pub(crate) Position);

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct marienbad_move {
    pub row: usize,
    /// 0 for a pure split.
    pub take: u64,
    /// How many sticks stay on the left, or `MARIENBAD_RIGHT_END`.
    pub at: u64,
}

impl From<LegalMove> for marienbad_move {
    fn from(legal: LegalMove) -> Self {
        Self { row: legal.row(), take: legal.take(), at: legal.at().unwrap_or(MARIENBAD_RIGHT_END) }
    }
}

impl From<marienbad_move> for Move {
    fn from(marienbad_move { row, take, at }: marienbad_move) -> Self {
        if at == MARIENBAD_RIGHT_END { Self::new(row, take) } else { Self::new(row, take).at(at) }
    }
}

/// What best play brings the player to move.
#[repr(C)]
pub enum marienbad_outcome {
    MARIENBAD_UNKNOWN = 0,
    MARIENBAD_WIN = 1,
    MARIENBAD_LOSS = 2,
}

#[repr(C)]
pub struct marienbad_solution {
    pub outcome: marienbad_outcome,
    /// How many winning moves were written.
    pub move_count: usize,
    /// Whether there may be others.
    pub more_moves: bool,
}

/// Makes a position, which you free. `rule` is such as "nim" or "0.77", and `last_stick` is
/// "wins" or "loses".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn marienbad_position_new(
    rows: *const u64,
    row_count: usize,
    rule: *const c_char,
    last_stick: *const c_char,
    position: *mut *mut marienbad_position,
) -> marienbad_status {
    guarded(|| {
        let (rows, out) = (
            given(NonNull::new(rows.cast_mut()), "rows")?,
            given(NonNull::new(position), "position")?,
        );
        if row_count > MOST_ROWS {
            return Err(Error(
                marienbad_status::MARIENBAD_BAD_ARGUMENT,
                format!("A position has at most {MOST_ROWS} rows."),
            ));
        }
        // SAFETY: nothing is null, and the caller vouches for the rest.
        unsafe {
            let made = Position::new(
                std::slice::from_raw_parts(rows.as_ptr(), row_count),
                parsed(rule, "rule")?,
                parsed(last_stick, "last_stick")?,
            );
            out.write(Box::into_raw(Box::new(marienbad_position(made))));
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn marienbad_position_free(position: Option<Box<marienbad_position>>) {
    drop(position);
}

/// Lends the rows, until the position is next changed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn marienbad_position_rows(
    position: Option<&marienbad_position>,
    rows: *mut *const u64,
    row_count: *mut usize,
) -> marienbad_status {
    guarded(|| {
        let lent = given(position, "position")?.0.rows();
        let (rows, row_count) =
            (given(NonNull::new(rows), "rows")?, given(NonNull::new(row_count), "row_count")?);
        // SAFETY: nothing is null, and the caller vouches for the rest.
        unsafe {
            rows.write(lent.as_ptr());
            row_count.write(lent.len());
        }
        Ok(())
    })
}

/// Plays a move. The right part of a split becomes the next row.
#[unsafe(no_mangle)]
pub extern "C" fn marienbad_position_play(
    position: Option<&mut marienbad_position>,
    wanted: marienbad_move,
) -> marienbad_status {
    guarded(|| {
        let position = &mut given(position, "position")?.0;
        position.validate()?;
        Ok(position.play(wanted).map(drop)?)
    })
}

/// Solves a position, and writes up to `capacity` winning moves, ordered by row. Without an
/// effort, the thread keeps the tables that this computes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn marienbad_solve(
    position: Option<&marienbad_position>,
    effort: Option<&marienbad_effort>,
    moves: *mut marienbad_move,
    capacity: usize,
    solution: *mut marienbad_solution,
) -> marienbad_status {
    guarded(|| {
        let (moves, out) =
            (given(NonNull::new(moves), "moves")?, given(NonNull::new(solution), "solution")?);
        let position = &given(position, "position")?.0;
        let solved = within(effort, |solver| solver.solve(position))?;
        if let Some(error) = solved.rule_error() {
            return Err(error.clone().into());
        }
        let (mut wins, mut move_count) = (solved.winning_moves(), 0);
        for win in wins.by_ref().take(capacity) {
            // SAFETY: the caller vouches for `capacity` places.
            unsafe { moves.add(move_count).write(win.into()) };
            move_count += 1;
        }
        let outcome = match solved.outcome() {
            Outcome::Win => marienbad_outcome::MARIENBAD_WIN,
            Outcome::Loss => marienbad_outcome::MARIENBAD_LOSS,
            _ => marienbad_outcome::MARIENBAD_UNKNOWN,
        };
        // SAFETY: it is not null, and the caller vouches for the rest.
        unsafe {
            out.write(marienbad_solution { outcome, move_count, more_moves: wins.may_be_more() })
        };
        Ok(())
    })
}
