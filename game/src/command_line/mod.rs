//! The executor's command line, as a library call.

mod check;
mod opening;
mod output;
mod overrides;
mod play;
mod playtest;
mod playtest_files;
mod simulate;
mod trace;
mod working_directory;

use crate::{
    base::FileError,
    files::project::{guard_files, Access},
    plugin::Tether,
    simulation::{Simulation, SimulationBuilder},
};
use clap::{Parser, Subcommand};
use fyrox::{engine::Engine, plugin::Plugin};
use std::{
    io::{self, Write},
    process::ExitCode,
};

/// Plays, checks, simulates and playtests levels, with a game's own plugins, scripts and modes. It needs the `command-line`
/// feature, and is the whole of an executor's `main`.
///
/// ```no_run
/// # use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
/// # #[derive(Debug, Default, Reflect, Visit)]
/// # #[reflect(non_cloneable)]
/// # struct Game;
/// # impl fyrox::plugin::Plugin for Game {}
/// use fyrox_tether::{CommandLine, Tether};
///
/// fn main() -> std::process::ExitCode {
///     CommandLine::new(Tether::new).with_title("My game").with_plugin(Game::default).run()
/// }
/// ```
///
/// It opens the scene itself, so a plugin's `init` should load one only if there is none yet.
#[must_use]
pub struct CommandLine {
    tether: Box<dyn Fn() -> Tether>,
    plugins: Vec<AddPlugin>,
    title: String,
}

type AddPlugin = Box<dyn Fn(&mut Engine)>;

impl CommandLine {
    /// `tether` makes the plugin. It is a function, because `check` gives each scene an engine of its own.
    pub fn new(tether: impl Fn() -> Tether + 'static) -> Self {
        Self { tether: Box::new(tether), plugins: Vec::new(), title: "Tether".into() }
    }

    /// Adds one of the game's plugins, after Tether and those before it.
    pub fn with_plugin<P: Plugin>(mut self, plugin: impl Fn() -> P + 'static) -> Self {
        self.plugins.push(Box::new(move |engine| engine.add_plugin(plugin())));
        self
    }

    /// Names the window.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Does what the program's arguments say, and reports any failure on standard error.
    pub fn run(self) -> ExitCode {
        let arguments = Arguments::parse();
        let outcome = match arguments.command {
            None => play::run(arguments.play, &self),
            Some(Command::Check(options)) => check::run(options, &self),
            Some(Command::Simulate(options)) => simulate::run(options, &self),
            Some(Command::Playtest(options)) => playtest::run(options, &self),
        };
        match outcome {
            Ok(()) => ExitCode::SUCCESS,
            Err(failure) => {
                report(format_args!("error: {failure}"));
                ExitCode::FAILURE
            }
        }
    }

    fn add_plugins(&self, engine: &mut Engine) {
        for add in &self.plugins {
            add(engine);
        }
    }

    /// The game, with no window and no scene yet. It changes no file of the project.
    fn headless(&self) -> SimulationBuilder {
        let mut builder = Simulation::builder((self.tether)());
        guard_files(&builder.engine.resource_manager, Access::ReadOnly);
        self.add_plugins(&mut builder.engine);
        builder
    }
}

#[derive(Parser)]
#[command(name = "executor", version, about = "Plays, checks, simulates and playtests Tether levels")]
#[command(args_conflicts_with_subcommands = true)]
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
    /// Explore a level with its player, and list where it gets stuck or its camera suffers
    Playtest(playtest::Options),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    /// A message without its last full stop.
    #[error("{0}.")]
    Other(String),
}

impl Failure {
    /// For a command that has listed its errors already.
    fn if_any(errors: usize) -> Result<(), Self> {
        match errors {
            0 => Ok(()),
            1 => Err(Self::Other("1 error was found".into())),
            _ => Err(Self::Other(format!("{errors} errors were found"))),
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, this does not panic on a closed pipe.
fn report(message: std::fmt::Arguments) {
    writeln!(io::stderr(), "{message}").ok();
}
