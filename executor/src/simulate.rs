use crate::{output::Output, say, trace, Failure, Workplace};
use fyrox::{core::log::Log, graph::SceneGraph};
use fyrox_tether::{
    internal::{self, Replay},
    Simulation, Tether,
};
use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::PathBuf,
    str::FromStr,
};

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
    #[arg(long, value_name = "HZ", default_value = "60", value_parser = rate)]
    rate: f32,
    /// Override one inspector field. WHAT is camera, movement or a node's name
    #[arg(long = "set", value_name = "WHAT.FIELD=VALUE")]
    overrides: Vec<Override>,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| (10.0..=2000.0).contains(rate)).ok_or("give a number from 10 to 2000")
}

#[derive(Clone)]
struct Override {
    what: String,
    field: String,
    value: String,
}

impl FromStr for Override {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('=').and_then(|(place, value)| Some((place.rsplit_once('.')?, value)));
        let ((what, field), value) = parts.ok_or("write it as in camera.angle_threshold=40")?;
        Ok(Self { what: what.into(), field: field.into(), value: value.into() })
    }
}

impl Override {
    fn apply(&self, simulation: &mut Simulation) -> Result<(), String> {
        let (inspector, graph) = (internal::inspect(simulation), simulation.graph());
        let modes =
            inspector.player_actor(graph).map(|actor| inspector.starting_modes(graph, actor)).unwrap_or_default();
        let named = || graph.pair_iter().filter(|(_, node)| node.name() == self.what);
        let nodes: Vec<_> = match self.what.as_str() {
            "movement" => vec![modes.movement.ok_or("the player has no movement mode")?],
            "camera" => vec![modes.camera.ok_or("the player has no camera mode")?],
            // A prefab's root often shares its actor's name.
            _ if named().any(|(_, node)| node.has_scripts_assigned()) => {
                named().filter(|(_, node)| node.has_scripts_assigned()).map(|(node, _)| node).collect()
            }
            _ => named().map(|(node, _)| node).take(1).collect(),
        };
        match nodes[..] {
            [node] => internal::set_field(simulation, node, &self.field, &self.value),
            [] => Err(format!("no node is called \"{}\". Use camera, movement or a node's name", self.what)),
            _ => Err(format!("{} nodes are called \"{}\". Rename the one that you mean", nodes.len(), self.what)),
        }
    }
}

pub fn run(options: Options) -> Result<(), Failure> {
    Log::enable_writing_to_stdout(false);
    if let Some(trace) = &options.trace {
        Output::Trace.check(trace, &[Some(&options.scene), Some(&options.input)])?;
    }
    let workplace = Workplace::here()?;
    let mut simulation = Simulation::open(Tether::new(), workplace.enter_project_of(&options.scene)?)?;
    for it in &options.overrides {
        it.apply(&mut simulation)
            .map_err(|cause| Failure::Other(format!("--set {}.{}: {cause}", it.what, it.field)))?;
    }
    let replay =
        Replay::open(&workplace.path(&options.input), &internal::inspect(&simulation).buttons(simulation.graph()))?;
    let dt = 1.0 / options.rate;
    let ticks = replay.ticks_at(dt);
    internal::replay(simulation.tether(), replay);

    let outcome = match &options.trace {
        Some(path) => {
            File::create(workplace.path(path)).and_then(|file| play(&mut simulation, ticks, options.rate, file))
        }
        None => play(&mut simulation, ticks, options.rate, io::stdout().lock()),
    };
    for problem in simulation.director().problems() {
        say(format_args!("warning: {}: {problem}", options.scene.display()));
    }
    match outcome {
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
