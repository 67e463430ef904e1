//! Playing a level in a window, which is what runs when no command is named.

use super::{
    opening::{open_input, warn_of, without_panic_reports},
    output::Output,
    report, trace,
    working_directory::WorkingDirectory,
    CommandLine, Failure,
};
use crate::{
    engine::{tether, tether_mut},
    files::{
        scene_file::{self, Loaders, Opened},
        Recorder,
    },
    frame::Observer,
    inspect::SceneInspector,
};
use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::{executor::Executor, GraphicsContextParams},
    event_loop::EventLoop,
    scene::Scene,
    window::WindowAttributes,
};
use std::{
    fs::File,
    io::LineWriter,
    path::{Path, PathBuf},
};

const FIRST_SCENE: &str = "data/scene.rgs";
const WINDOW_SIZE: LogicalSize<i32> = LogicalSize::new(1280, 720);

#[derive(clap::Args)]
pub struct Options {
    /// The level or the saved game to play
    #[arg(short, long, value_name = "SCENE", default_value = FIRST_SCENE)]
    override_scene: PathBuf,
    /// Write the player's input to this file, for --replay or simulate
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play this input file, then hand over to the player
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Write the same trace as simulate does to this file
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

pub fn run(mut options: Options, game: &CommandLine) -> Result<(), Failure> {
    Log::set_log_info(false);
    route_log_to_stderr();
    if options.override_scene == Path::new(FIRST_SCENE) && !options.override_scene.exists() {
        options.override_scene = exported_scene().unwrap_or(options.override_scene);
    }
    check_outputs(&options)?;
    let directory = WorkingDirectory::current()?;
    let path = directory.enter_project_of(&options.override_scene)?;

    let event_loop = EventLoop::new().ok();
    let has_display = event_loop.is_some();
    let mut executor = build_executor(event_loop, game);
    let Opened { scene, problems, .. } = without_panic_reports(|| scene_file::open(&Loaders::of(&executor), &path))?;
    warn_of(&problems, &options.override_scene);
    if let Some(replay) = options.replay {
        let replay = open_input(&directory.resolve(&replay), &buttons_of(&scene, &executor))?;
        tether_mut(&mut executor).hooks.replay = Some(replay);
    }
    // A bad file is the more useful complaint, so this comes after the files are read. It comes before any is written.
    if !has_display {
        return Err(Failure::Other(
            "No window can be opened. Set DISPLAY or WAYLAND_DISPLAY, or use `simulate`, which needs none".into(),
        ));
    }
    if let Some(record) = options.record {
        let recorder = Recorder::create(&directory.resolve(&record))?;
        tether_mut(&mut executor).hooks.recorder = Some(recorder);
    }
    if let Some(trace) = options.trace {
        let observer = trace_writer(&directory.resolve(&trace), executor.desired_update_rate())?;
        tether_mut(&mut executor).hooks.observer = Some(observer);
    }
    executor.scenes.add(scene);
    explain_missing_graphics();
    executor.run();
    Ok(())
}

/// Export Project puts `data` beside the program, which a player may start from any folder.
fn exported_scene() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name(FIRST_SCENE)).filter(|scene| scene.is_file())
}

fn check_outputs(options: &Options) -> Result<(), Failure> {
    let scene = Some(options.override_scene.as_path());
    let replay = options.replay.as_deref();
    if let Some(record) = &options.record {
        Output::Recording.check(record, &[scene, replay])?;
    }
    if let Some(trace) = &options.trace {
        Output::Trace.check(trace, &[scene, replay, options.record.as_deref()])?;
    }
    Ok(())
}

fn build_executor(event_loop: Option<EventLoop<()>>, game: &CommandLine) -> Executor {
    let window_attributes = WindowAttributes::default().with_title(&game.title).with_inner_size(WINDOW_SIZE);
    let graphics = GraphicsContextParams { window_attributes, ..Default::default() };
    let mut executor = Executor::from_params(event_loop, graphics);
    // It would watch the whole project, build folder and all.
    executor.set_resource_hot_reloading_enabled(false);
    (game.tether)().install(&mut executor);
    game.add_plugins(&mut executor);
    executor
}

/// The buttons that an input file for this scene may hold.
fn buttons_of(scene: &Scene, executor: &Executor) -> Vec<String> {
    SceneInspector::new(tether(executor).registry(), &scene.graph).buttons(&scene.graph)
}

/// Writes a line for each tick. After a failure it warns once and writes no more, and the game goes on.
fn trace_writer(path: &Path, rate: f32) -> Result<Observer, Failure> {
    let name = path.display().to_string();
    let file = File::create(path).map_err(|error| trace::unwritable(&name, error))?;
    // A line at a time, so that a game that is killed still leaves its trace.
    let mut writer = Some(LineWriter::new(file));
    let mut tick = 0.0;
    Ok(Box::new(move |snapshot| {
        tick += 1.0;
        let Some(out) = &mut writer else { return };
        if let Err(error) = trace::write_line(tick / f64::from(rate), snapshot, out) {
            report(format_args!("warning: {}", trace::unwritable(&name, error)));
            writer = None;
        }
    }))
}

/// Fyrox logs to standard output. A machine without sound is normal, so that is not passed on.
fn route_log_to_stderr() {
    let (sender, messages) = std::sync::mpsc::channel();
    Log::enable_writing_to_stdout(false);
    Log::add_listener(sender);
    std::thread::spawn(move || {
        for message in messages.iter().filter(|message| !message.content.contains("audio output device")) {
            report(format_args!("warning: {}", message.content.trim_end()));
        }
    });
}

/// Fyrox panics when it finds no OpenGL.
fn explain_missing_graphics() {
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.to_string().contains("Unable to initialize graphics context") {
            return previous_hook(panic);
        }
        report(format_args!("error: OpenGL 3.3 cannot be started. Install a graphics driver, or Mesa's software one."));
        std::process::exit(1);
    }));
}
