//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::process::{Command, Stdio};
use std::time::Instant;

pub fn marienbad() -> Command {
    Command::new(env!("CARGO_BIN_EXE_marienbad"))
}

/// The seconds that the fastest of some runs took, with the output thrown away.
pub fn best_of(runs: usize, command: &mut Command) -> f64 {
    let time = |_| {
        let start = Instant::now();
        let status = command.stdout(Stdio::null()).status().expect("the command starts");
        assert!(status.success(), "{command:?} failed");
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}
