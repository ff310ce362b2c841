//! Leaving no process behind, however the grading ends.

use crate::io::signals;
use marienbad_grader::{Clock, Error, Result};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

/// No wait is longer without a look for Ctrl-C.
pub const TICK: Duration = Duration::from_millis(10);

/// While it lives, Ctrl-C ends the grading in good order. When it goes, so does every process that
/// the programs left.
pub struct Supervisor {
    interrupted: Arc<AtomicBool>,
    /// When it was made, by a clock that never goes back and since 1970.
    made: (Instant, Duration),
    #[cfg(target_os = "linux")]
    _orphans: orphans::Orphans,
}

impl Supervisor {
    pub fn new() -> Result<Self> {
        let interrupted = Arc::<AtomicBool>::default();
        let flag = interrupted.clone();
        signals::stop_by(move || {
            flag.store(true, Relaxed);
            Arc::strong_count(&flag) > 1
        })?;
        // A child that is started before its parent has a job of its own is in ours, which ends
        // with us.
        #[cfg(windows)]
        if let Ok(job) = super::family::new_job()
            && job.assign_current_process().is_ok()
        {
            job.into_handle();
        }
        Ok(Self {
            interrupted,
            made: (
                Instant::now(),
                SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default(),
            ),
            #[cfg(target_os = "linux")]
            _orphans: orphans::Orphans::adopt(),
        })
    }

    pub fn check(&self) -> Result<()> {
        if self.interrupted.load(Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
}

impl Clock for Supervisor {
    fn now(&self) -> Duration {
        self.made.1 + self.made.0.elapsed()
    }

    fn sleep(&self, time: Duration) -> Result<()> {
        let began = Instant::now();
        while let Some(left) = time.checked_sub(began.elapsed()) {
            self.check()?;
            std::thread::sleep(left.min(TICK));
        }
        Ok(())
    }
}

/// A process can leave its group, and so outlive the killing of that. Linux lets us inherit it.
#[cfg(target_os = "linux")]
mod orphans {
    use rustix::process::{self, Pid, Signal, WaitOptions};
    use std::fs;

    pub struct Orphans {
        /// A shell hands these over, as in `marienbad > >(tee log)`.
        earlier_children: Vec<Pid>,
    }

    impl Orphans {
        pub fn adopt() -> Self {
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self { earlier_children: children() }
        }
    }

    impl Drop for Orphans {
        fn drop(&mut self) {
            // The children of one that is killed are inherited in their turn.
            while let Some(orphan) =
                children().into_iter().find(|child| !self.earlier_children.contains(child))
            {
                match process::kill_process(orphan, Signal::KILL) {
                    Ok(()) => drop(process::waitpid(Some(orphan), WaitOptions::empty())),
                    Err(_) => self.earlier_children.push(orphan),
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let lists =
            threads.filter_map(|task| fs::read_to_string(task.path().join("children")).ok());
        let all = Vec::from_iter(lists).join(" ");
        all.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
    }
}
