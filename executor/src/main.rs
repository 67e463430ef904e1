//! Plays, checks and simulates levels.

mod check;
mod output;
mod play;
mod simulate;
mod trace;

use clap::{Parser, Subcommand};
use fyrox_tether::{internal::scene_file, FileError};
use std::{
    io,
    path::{Path, PathBuf},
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
            say(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this does not panic on a closed pipe.
fn say(message: std::fmt::Arguments) {
    io::Write::write_fmt(&mut io::stderr(), format_args!("{message}\n")).ok();
}

/// Fyrox finds resources from the working directory, so commands move into the scene's project.
/// This keeps the paths that the user gave meaning what they meant.
struct Workplace {
    started_in: PathBuf,
}

impl Workplace {
    fn here() -> Result<Self, Failure> {
        let started_in = std::env::current_dir();
        let lost = |error| {
            Failure::Other(format!("The working directory cannot be used: {error}. Change to the project's folder"))
        };
        Ok(Self { started_in: started_in.map_err(lost)? })
    }

    /// Returns the scene's path as seen from there.
    fn enter_project_of(&self, scene: &Path) -> Result<PathBuf, Failure> {
        let enter = |folder: &Path| {
            std::env::set_current_dir(folder)
                .map_err(|error| Failure::Other(format!("{} cannot be entered: {error}", folder.display())))
        };
        enter(&self.started_in)?;
        if let Some(project) = scene_file::project_of(scene) {
            enter(&project)?;
        }
        Ok(self.path(scene))
    }

    fn path(&self, given: &Path) -> PathBuf {
        let has_moved = std::env::current_dir().is_ok_and(|now| now != self.started_in);
        if has_moved {
            self.started_in.join(given)
        } else {
            given.into()
        }
    }
}
