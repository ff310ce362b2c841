//! How many threads pay, by the clock. No value, and no budget, depends on it.
//!
//! Most steps use the number that has been fastest. Now and then one tries half or twice as many,
//! and each time that loses, the next try is further off. But fewer are tried at once after a step
//! that is slower than they were, for the machine may have become busy.

use std::time::{Duration, Instant};

/// A step with less work is over before another thread has started.
const LEAST_SHARED_WORK: u64 = 1 << 22;
/// A losing try may take twice as long as a step, so this keeps its cost to about 1%.
const MOST_STEPS_BETWEEN_TRIES: u32 = 64;
/// More threads must be this much faster, to be worth the cores that they take.
const GAIN: f64 = 1.05;

#[derive(Debug, Default)]
pub(super) struct Pace {
    /// The number of threads that has been fastest, with its latest seconds for a unit of work.
    best: Option<(usize, f64)>,
    /// The seconds that half as many took, when they were last tried.
    with_fewer: Option<f64>,
    steps_between_tries: u32,
    steps_to_try: u32,
    tries_fewer: bool,
}

impl Pace {
    /// Runs a step with this much work on some of these threads. It says whether it did it all.
    pub fn run(&mut self, most: usize, work: u64, step: impl FnOnce(usize) -> bool) {
        let clock = (most > 1 && work >= LEAST_SHARED_WORK).then(Instant::now);
        let threads = clock.map_or(1, |_| self.threads(most));
        if step(threads)
            && let Some(begun) = clock
        {
            self.record(threads, work, begun.elapsed());
        }
    }

    /// The threads for the next step, out of at least two.
    fn threads(&self, most: usize) -> usize {
        match self.best {
            None => most,
            Some((best, _)) if self.steps_to_try > 0 => best.min(most),
            Some((best, _)) if best >= most || (best > 1 && self.tries_fewer) => best.min(most) / 2,
            Some((best, _)) => (2 * best).min(most),
        }
    }

    fn record(&mut self, threads: usize, work: u64, time: Duration) {
        let seconds = time.as_secs_f64() / work as f64;
        let Some((best, best_seconds)) = self.best.filter(|&(best, _)| best != threads) else {
            self.best = Some((threads, seconds));
            self.steps_to_try = self.steps_to_try.saturating_sub(1);
            if self.with_fewer.is_some_and(|fewer| fewer < seconds) {
                (self.steps_to_try, self.tries_fewer) = (0, true);
            }
            return;
        };
        let handicap = if threads > best { GAIN } else { 1.0 / GAIN };
        if seconds * handicap < best_seconds {
            self.best = Some((threads, seconds));
            self.with_fewer = (threads > best).then_some(best_seconds);
            self.steps_between_tries = 2;
        } else {
            self.with_fewer = (threads < best).then_some(seconds).or(self.with_fewer);
            self.steps_between_tries =
                (4 * self.steps_between_tries).clamp(8, MOST_STEPS_BETWEEN_TRIES);
            self.tries_fewer = !self.tries_fewer;
        }
        self.steps_to_try = self.steps_between_tries;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time of some steps, of which each takes so long on 1, 2, 4 and 8 threads.
    fn total(pace: &mut Pace, steps: usize, seconds: [f64; 4]) -> f64 {
        let step = |_| {
            let threads = pace.threads(8);
            let seconds = seconds[threads.ilog2() as usize];
            pace.record(threads, 1, Duration::from_secs_f64(seconds));
            seconds
        };
        (0..steps).map(step).sum()
    }

    #[test]
    fn the_threads_follow_what_pays_as_the_machine_changes() {
        let pace = &mut Pace::default();
        assert!(total(pace, 500, [1.0, 1.5, 2.0, 3.0]) < 500.0 * 1.05);
        assert!(total(pace, 500, [1.0, 0.6, 0.4, 0.5]) < 500.0 * 0.5);
        assert_eq!(pace.best.map(|(threads, _)| threads), Some(4));
        total(pace, 500, [1.0, 1.0, 1.0, 1.0]);
        assert_eq!(pace.best.map(|(threads, _)| threads), Some(1));
    }

    #[test]
    fn threads_step_aside_at_once_when_the_machine_becomes_busy() {
        let pace = &mut Pace::default();
        total(pace, 100, [1.0, 0.6, 0.9, 0.9]);
        assert!(total(pace, 40, [1.0, 2.0, 2.0, 2.0]) < 40.0 * 1.15);
    }
}
