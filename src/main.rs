//! The `marienbad` command.

mod args;
mod board;
mod commands;
mod console;
mod exit;
mod files;
mod grader;
mod lines;
mod long_run;
mod output;
mod saved;
mod server;
mod watch;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    exit::report(commands::Cli::parse().run())
}
