//! `simulate`: playing a level from an input file, with no window, as fast as it will go.

use super::{
    opening::{open_input, open_scene, warn_of},
    output::Output,
    overrides::Override,
    report, trace,
    working_directory::WorkingDirectory,
    CommandLine, Failure,
};
use crate::{internal, simulation::Simulation};
use fyrox::core::log::Log;
use std::{
    fs::File,
    io::{self, BufWriter, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

/// The tick rates that `--rate` takes, in hertz. Its help and its error quote them.
const RATES: RangeInclusive<f32> = 10.0..=2000.0;

#[derive(clap::Args)]
pub struct Options {
    /// The level or the saved game to play
    scene: PathBuf,
    /// A RON list of steps that stands in for the player's devices
    #[arg(long, value_name = "FILE")]
    input: PathBuf,
    /// Where to write the trace, one JSON line a tick [default: standard output]
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Ticks a second, from 10 to 2000
    #[arg(long, value_name = "HZ", default_value = "60", value_parser = parse_rate)]
    rate: f32,
    /// Override one inspector field. WHAT is camera, movement or a node's name
    #[arg(long = "set", value_name = "WHAT.FIELD=VALUE")]
    overrides: Vec<Override>,
    /// Write a saved game to this file after the last tick
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn parse_rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| RATES.contains(rate)).ok_or("give a number from 10 to 2000")
}

pub fn run(options: Options, game: &CommandLine) -> Result<(), Failure> {
    Log::enable_writing_to_stdout(false);
    if let Some(trace) = &options.trace {
        Output::Trace.check(trace, &[Some(&options.scene), Some(&options.input)])?;
    }
    if let Some(save) = &options.save {
        Output::SavedGame.check(save, &[Some(&options.scene), Some(&options.input), options.trace.as_deref()])?;
    }
    let directory = WorkingDirectory::current()?;
    let path = directory.enter_project_of(&options.scene)?;
    let mut simulation = game.headless().play_from(|loaders| open_scene(loaders, &path, &options.scene))?;
    Override::apply_all(&options.overrides, &simulation.tether().registry(), simulation.graph_mut())?;
    let buttons = internal::inspect(&simulation).buttons(simulation.graph());
    let replay = open_input(&directory.resolve(&options.input), &buttons)?;
    let dt = 1.0 / options.rate;
    let ticks = replay.ticks_at(dt);
    simulation.tether().hooks.replay = Some(replay);

    let mut run = Run { simulation, rate: options.rate, ticks: 1..=ticks };
    let traced = match &options.trace {
        Some(path) => File::create(directory.resolve(path)).and_then(|file| run.trace(file)),
        None => run.trace(io::stdout().lock()),
    };
    // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
    let traced = traced.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) });
    let saved =
        options.save.as_ref().filter(|_| traced.is_ok()).map(|path| run.finish().save_game(directory.resolve(path)));

    let scene = options.scene.display();
    warn_of(&run.simulation.director().problems(), &options.scene);
    let errors = run.simulation.errors();
    for error in &errors {
        report(format_args!("error: {scene}: {error}"));
    }
    let place = options.trace.map_or("The trace".into(), |path| path.display().to_string());
    traced.map_err(|error| trace::unwritable(&place, error))?;
    saved.transpose()?;
    Failure::if_any(errors.len())
}

struct Run {
    simulation: Simulation,
    /// In hertz.
    rate: f32,
    /// The numbers of those still to come.
    ticks: RangeInclusive<u64>,
}

impl Run {
    fn trace(&mut self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        for tick in self.ticks.by_ref() {
            self.simulation.step(1.0 / self.rate);
            trace::write_line(tick as f64 / f64::from(self.rate), &self.simulation.snapshot(), &mut out)?;
        }
        out.flush()
    }

    /// Plays the ticks that nobody has stayed to read.
    fn finish(&mut self) -> &mut Simulation {
        for _ in self.ticks.by_ref() {
            self.simulation.step(1.0 / self.rate);
        }
        &mut self.simulation
    }
}
