//! Whether a hunt or the workers are faster, by the clock. No value, and no budget, depends on it.
//!
//! A hunt does less work, but the workers share all of theirs among threads, and lose nothing by a
//! doubt. So the way that has been faster takes the steps. Now and then the other tries one, and
//! each time that loses, the next try is further off.

use std::time::Duration;

/// The leader runs for this many times as long as the other's last step took.
const LEAST_PATIENCE: u32 = 2;
const MOST_PATIENCE: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Hunt,
    Workers,
}

#[derive(Debug)]
pub(super) struct Race {
    leader: Way,
    /// For each way, the seconds for a unit of work in its last two steps. The better one counts,
    /// since any step may have been held up.
    seconds: [[f64; 2]; 2],
    patience: u32,
    until_next_try: Duration,
}

impl Default for Race {
    /// It begins with a try of the hunt.
    fn default() -> Self {
        Self {
            leader: Way::Workers,
            seconds: [[f64::INFINITY; 2]; 2],
            patience: LEAST_PATIENCE,
            until_next_try: Duration::ZERO,
        }
    }
}

impl Race {
    pub fn is_turn_of(&self, way: Way) -> bool {
        (way == self.leader) != self.until_next_try.is_zero()
    }

    pub fn record(&mut self, way: Way, work: u64, time: Duration) {
        let last_two = &mut self.seconds[way as usize];
        *last_two = [last_two[1], time.as_secs_f64() / work.max(1) as f64];
        let [hunt, workers] = self.seconds.map(|[earlier, later]| earlier.min(later));
        let faster = if hunt <= workers { Way::Hunt } else { Way::Workers };
        if faster == self.leader && way == self.leader {
            self.until_next_try = self.until_next_try.saturating_sub(time);
            return;
        }
        self.patience = match faster == self.leader {
            true => (4 * self.patience).min(MOST_PATIENCE),
            false => LEAST_PATIENCE,
        };
        (self.leader, self.until_next_try) = (faster, time * self.patience);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time of 2,000 units of work, of which a hunt does four in a step and the workers one.
    fn total(race: &mut Race, seconds: [f64; 2]) -> f64 {
        let (mut done, mut total) = (0, 0.0);
        while done < 2000 {
            let (way, work) =
                if race.is_turn_of(Way::Hunt) { (Way::Hunt, 4) } else { (Way::Workers, 1) };
            let time = work as f64 * seconds[way as usize];
            race.record(way, work, Duration::from_secs_f64(time));
            (done, total) = (done + work, total + time);
        }
        total
    }

    #[test]
    fn the_faster_way_takes_nearly_all_steps_as_the_game_changes() {
        let race = &mut Race::default();
        assert!(total(race, [1.0, 3.0]) < 2000.0 * 1.03);
        assert!(total(race, [10.0, 3.0]) < 6000.0 * 1.05);
        total(race, [1.0, 3.0]);
        assert!(total(race, [1.0, 3.0]) < 2000.0 * 1.03);
    }
}
