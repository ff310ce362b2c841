//! What the bindings share beyond the core: hints and census lines, as data.
//!
//! **This crate is unstable.** For your own program, use `marienbad-core`.

pub mod census;
mod hint;

pub use hint::{Hint, hint};
use marienbad_core::text::brief;
use marienbad_core::{Effort, Game, Quotient, Rule, Solver};

/// The rule's quotient, or else why it has none, in English.
pub fn quotient(rule: &Rule, to: u64, effort: &Effort) -> Result<Quotient, String> {
    Quotient::compute(rule, to, effort).ok_or_else(|| {
        format!(
            "Quotients are computed for grundy and for octal codes that end, and {} is neither.",
            brief(&rule.to_string())
        )
    })
}

/// Lends a game a solver, with its tables and its way of being cancelled.
pub fn with_solver<T>(
    game: &mut Game,
    solver: &mut Solver,
    work: impl FnOnce(&mut Game) -> T,
) -> T {
    std::mem::swap(game.solver_mut(), solver);
    let result = work(game);
    std::mem::swap(game.solver_mut(), solver);
    result
}
