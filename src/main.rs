//! The `marienbad` command.

mod board;
mod commands;
mod console;
mod io;
mod process;
mod server;

use std::process::ExitCode;

fn main() -> ExitCode {
    // A write past the limit on a file's size then fails as one to a full disk does.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    // So that Ctrl-C always ends with our own exit code.
    #[cfg(windows)]
    let _ = io::signals::before_dying(|| {});
    io::exit::report(commands::Cli::read().run())
}
