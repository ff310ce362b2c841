//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::process::{Command, Stdio};
use std::time::Instant;

pub fn marienbad() -> Command {
    Command::new(env!("CARGO_BIN_EXE_marienbad"))
}

/// The seconds that a command takes, with its output thrown away.
pub fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status().expect("the command starts");
    assert!(status.success(), "{command:?} failed");
    start.elapsed().as_secs_f64()
}

/// The best time of each command. They take turns, so that a busy moment hits them alike.
pub fn best_of<const N: usize>(runs: usize, mut commands: [&mut Command; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..runs {
        for (best, command) in best.iter_mut().zip(&mut commands) {
            *best = best.min(seconds(command));
        }
    }
    best
}
