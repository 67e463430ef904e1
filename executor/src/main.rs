//! Plays, checks and simulates levels.

mod check;
mod output;
mod overrides;
mod play;
mod simulate;
mod trace;
mod working_directory;

use clap::{Parser, Subcommand};
use fyrox_tether::FileError;
use std::{
    io::{self, Write},
    process::ExitCode,
};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(flatten)]
    play: play::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List set-up mistakes, with no window
    Check(check::Options),
    /// Play a level from an input file, with no window, and write a trace
    Simulate(simulate::Options),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    /// A message without its last full stop.
    #[error("{0}.")]
    Other(String),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        None => play::run(arguments.play),
        Some(Command::Check(options)) => check::run(options),
        Some(Command::Simulate(options)) => simulate::run(options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            report(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, this does not panic on a closed pipe.
fn report(message: std::fmt::Arguments) {
    writeln!(io::stderr(), "{message}").ok();
}
