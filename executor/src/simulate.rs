//! `simulate`: playing a level from an input file, with no window, as fast as it will go.

use crate::{output::Output, overrides::Override, report, trace, working_directory::WorkingDirectory, Failure};
use fyrox::core::log::Log;
use fyrox_tether::{
    internal::{self, Replay},
    Simulation, Tether,
};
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
    /// The level to play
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
}

fn parse_rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| RATES.contains(rate)).ok_or("give a number from 10 to 2000")
}

pub fn run(options: Options) -> Result<(), Failure> {
    Log::enable_writing_to_stdout(false);
    if let Some(trace) = &options.trace {
        Output::Trace.check(trace, &[Some(&options.scene), Some(&options.input)])?;
    }
    let directory = WorkingDirectory::current()?;
    let mut simulation = Simulation::open(Tether::new(), directory.enter_project_of(&options.scene)?)?;
    for setting in &options.overrides {
        let failure = |cause| Failure::Other(format!("--set {}.{}: {cause}", setting.what, setting.field));
        setting.apply(&mut simulation).map_err(failure)?;
    }
    let buttons = internal::inspect(&simulation).buttons(simulation.graph());
    let replay = Replay::open(&directory.resolve(&options.input), &buttons)?;
    let dt = 1.0 / options.rate;
    let ticks = replay.ticks_at(dt);
    internal::replay(simulation.tether(), replay);

    let outcome = match &options.trace {
        Some(path) => {
            File::create(directory.resolve(path)).and_then(|file| play(&mut simulation, ticks, options.rate, file))
        }
        None => play(&mut simulation, ticks, options.rate, io::stdout().lock()),
    };
    for problem in simulation.director().problems() {
        report(format_args!("warning: {}: {problem}", options.scene.display()));
    }
    match outcome {
        // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let place = options.trace.map_or("The trace".into(), |path| path.display().to_string());
            Err(trace::unwritable(&place, error))
        }
        _ => Ok(()),
    }
}

fn play(simulation: &mut Simulation, ticks: u64, rate: f32, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for tick in 1..=ticks {
        simulation.step(1.0 / rate);
        trace::write_line(tick as f64 / f64::from(rate), &simulation.snapshot(), &mut out)?;
    }
    out.flush()
}
