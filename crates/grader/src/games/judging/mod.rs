//! Marking a program that is understood. The [`examiner`] plays it. What goes wrong gets a
//! [`verdict`], which is a fault only where it cannot be our misreading, and the [`findings`] add
//! those up.

mod complaint;
mod dice;
pub mod examiner;
mod farewells;
pub mod findings;
mod map;
mod verdict;
