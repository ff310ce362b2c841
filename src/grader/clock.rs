//! Many programs seed their random numbers with the time in seconds, and so play the same for
//! a second on end. One that has passed is therefore tried again in other seconds.

use super::process::Launcher;
use crate::io::exit::Result;
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// In how many seconds a program is tried once it is seen to vary.
pub const SECONDS_TRIED: u64 = 8;

/// The C library's clock may be so far behind ours.
const TICK: Duration = Duration::from_millis(10);

/// Whether every clock is in this second.
pub fn is_well_within(second: u64) -> bool {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    now.as_secs() == second && now.saturating_sub(TICK).as_secs() == second
}

pub fn second() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs())
}

/// Waits for a second in which nothing has been asked yet, however long the asking took.
pub fn wait_for_a_new_second(launcher: &Launcher) -> Result<()> {
    let earlier = second();
    while second() == earlier {
        launcher.supervisor.check()?;
        thread::sleep(TICK);
    }
    thread::sleep(TICK);
    Ok(())
}
