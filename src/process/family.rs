//! A process and all that it starts, which end together.

use marienbad_grader::Exit;
use std::io;
use std::process::Child;

/// On Unix, the child must lead a process group.
pub struct Family {
    child: Child,
    /// Closing it ends the process, and all that that has started.
    #[cfg(windows)]
    job: Option<win32job::Job>,
    exit: Option<Exit>,
}

#[cfg(windows)]
pub fn new_job() -> Result<win32job::Job, win32job::JobError> {
    let mut limits = win32job::ExtendedLimitInfo::new();
    limits.limit_kill_on_job_close();
    win32job::Job::create_with_limit_info(&limits)
}

impl Family {
    pub fn of(child: Child) -> Self {
        Self {
            #[cfg(windows)]
            job: {
                let handle = std::os::windows::io::AsRawHandle::as_raw_handle(&child) as isize;
                new_job().ok().filter(|job| job.assign_process(handle).is_ok())
            },
            child,
            exit: None,
        }
    }

    /// Once the process has ended so have its children, which might hold its output open.
    pub fn exit(&mut self) -> io::Result<Option<Exit>> {
        if self.exit.is_none()
            && let Some(status) = self.child.try_wait()?
        {
            self.exit = Some(Exit { code: status.code(), words: status.to_string() });
            self.kill();
        }
        Ok(self.exit.clone())
    }

    fn kill(&mut self) {
        #[cfg(unix)]
        let group = rustix::process::Pid::from_child(&self.child);
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        #[cfg(windows)]
        drop(self.job.take());
        let _ = self.child.kill().and_then(|()| self.child.wait());
        // Those of its children that we inherited would stay as zombies.
        #[cfg(unix)]
        while let Ok(Some(_)) =
            rustix::process::waitpgid(group, rustix::process::WaitOptions::empty())
        {}
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if self.exit.is_none() {
            self.kill();
        }
    }
}
