//! Prints the table in `docs/performance.md`. Arguments pick parts by name.

mod camera;
mod checks;
mod crowd;
mod figures;
mod followers;
mod kinematic;
mod level;
mod opening;
mod playtest;
mod walkers;

use std::time::Instant;
use tests::*;

const DT: f32 = 1.0 / 60.0;
/// Left out of the figures, while crowds land, get up to speed and fill their buffers.
const WARM_UP_TICKS: usize = 30;
const TICKS: usize = 180;
/// What every crowd walks at, in metres a second.
const SPEED: f32 = defaults::TOP_SPEED;
const CROWD: usize = 1000;

/// Tether's figure, and the one that it is set against.
#[derive(Clone, Copy)]
struct Figures {
    ours: f64,
    theirs: f64,
}

impl Figures {
    fn each(self, count: usize) -> Self {
        Self { ours: self.ours / count as f64, theirs: self.theirs / count as f64 }
    }
}

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Every tick of each. They take turns, ten ticks at a time, so a busy machine slows them alike.
fn take_turns<const N: usize>(mut ticks: [&mut dyn FnMut() -> f64; N]) -> [Vec<f64>; N] {
    const TURN: usize = 10;
    let mut times = std::array::from_fn(|_| Vec::new());
    for _ in 0..(WARM_UP_TICKS + TICKS) / TURN {
        for (tick, times) in ticks.iter_mut().zip(&mut times) {
            times.extend((0..TURN).map(|_| tick()));
        }
    }
    times
}

/// The median tick of each.
fn race<const N: usize>(ticks: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    take_turns(ticks).map(|times| median(times[WARM_UP_TICKS..].into()))
}

fn worst(ticks: &[f64]) -> f64 {
    ticks.iter().copied().fold(0.0, f64::max)
}

/// Ticks, and returns the time of each part, in microseconds.
fn timed_step(simulation: &mut Simulation) -> internal::StepCost {
    let start = Instant::now();
    internal::metered_step(simulation, DT, || start.elapsed().as_secs_f64() * 1e6)
}

/// Ticks, and returns the time of Tether's parts.
fn own_time(simulation: &mut Simulation) -> f64 {
    let cost = timed_step(simulation);
    cost.tether + cost.after_step
}

/// Draws a frame midway between two ticks, and returns the time of Tether's part in that. Nothing is rendered.
fn draw_time(simulation: &mut Simulation) -> f64 {
    microseconds(|| simulation.draw(0.5, SCREEN))
}

fn row(work: &str, unit: &str, figures: Figures, against: &str) {
    let Figures { ours, theirs } = figures;
    println!("| {work} | {ours:.2} {unit} | {theirs:.2} {unit}, {against} | {:.2} |", ours / theirs);
}

fn main() {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| Work | Tether | Against | Ratio |\n| --- | --- | --- | --- |");
    let parts: &[(&str, fn())] = &[
        ("ticks", walkers::whole_ticks),
        ("standing", walkers::standing),
        ("layout", walkers::layout),
        ("scaling", walkers::scaling),
        ("near", figures::near),
        ("spread", figures::spread),
        ("wall", followers::round_a_wall),
        ("chase", followers::chase),
        ("rails", level::rails),
        ("clutter", level::clutter),
        ("camera", camera::rigs),
        ("checks", checks::scaling),
        ("playtest", playtest::square),
        ("opening", opening::against_fyrox),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
