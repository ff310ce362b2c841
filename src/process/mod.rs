//! Running a program that may misbehave in any way, for the grader.

mod family;
mod output;
mod pipes;
mod supervisor;
#[cfg(unix)]
mod terminal;

use crate::io::exit::shown;
use marienbad_grader::{Error, Process, Program, Result, Wiring};
use pipes::Piped;
use std::ffi::OsString;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
pub use supervisor::Supervisor;

/// How to start one program.
pub struct Launcher<'a> {
    pub command: &'a [OsString],
    pub folder: Option<&'a Path>,
    pub supervisor: &'a Supervisor,
}

impl Program for Launcher<'_> {
    fn start(&self, wiring: Wiring) -> Result<Box<dyn Process + '_>> {
        self.supervisor.check()?;
        self.spawn(wiring).map_err(|cause| {
            Error::CannotRun(format!("Cannot run {}: {cause}", shown(self.command[0].as_ref())))
        })
    }
}

impl Launcher<'_> {
    /// A path such as `./nim` is looked for in the folder, and then where we are.
    fn program(&self) -> io::Result<PathBuf> {
        let typed = Path::new(&self.command[0]);
        // The standard library would look only for an `.exe`, where a shell finds a `.cmd` too.
        #[cfg(windows)]
        {
            let here = std::env::current_dir()?;
            let own = self.folder.map_or(here.clone(), |folder| here.join(folder));
            let find = |name: &Path, folder: &Path| {
                which::which_in(name, std::env::var_os("PATH"), folder)
            };
            if let Ok(found) = find(typed, &own)
                .or_else(|_| find(&own.join(typed), &own))
                .or_else(|_| find(typed, &here))
            {
                return Ok(found);
            }
        }
        match self.folder {
            Some(folder) if typed.components().count() > 1 => {
                let own = folder.join(typed);
                path::absolute(if own.exists() || !typed.exists() { &own } else { typed })
            }
            _ => Ok(typed.into()),
        }
    }

    fn spawn(&self, wiring: Wiring) -> io::Result<Box<dyn Process + '_>> {
        let mut command = Command::new(self.program()?);
        command.args(&self.command[1..]).envs(locale());
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        Ok(match wiring {
            Wiring::Pipes => Box::new(Piped::spawn(command, false, self.supervisor)?),
            #[cfg(unix)]
            Wiring::Terminal => Box::new(terminal::OnATerminal::spawn(
                command.env("TERM", "dumb"),
                self.supervisor,
            )?),
            // Windows's pseudo-console redraws a screen instead of passing the output on.
            #[cfg(not(unix))]
            Wiring::Terminal => Box::new(Piped::spawn(command, true, self.supervisor)?),
        })
    }
}

/// Without a UTF-8 locale, as in a container or under cron, Java cannot find its classes in a
/// folder named `José`.
fn locale() -> Option<(&'static str, &'static str)> {
    let set = |name| Some((name, std::env::var(name).ok().filter(|value| !value.is_empty())?));
    let in_force = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    match in_force {
        _ if !cfg!(target_os = "linux") => None,
        Some((_, value)) if value != "C" && value != "POSIX" => None,
        Some(("LC_ALL", _)) => Some(("LC_ALL", "C.UTF-8")),
        _ => Some(("LC_CTYPE", "C.UTF-8")),
    }
}
