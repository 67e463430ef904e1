use crate::{output::Output, say, trace, Failure, Workplace};
use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::{executor::Executor, GraphicsContextParams},
    event_loop::EventLoop,
    gui::message::KeyCode,
    window::WindowAttributes,
};
use fyrox_tether::{
    internal::{self, scene_file, Recorder, Replay, SceneInspector},
    Tether,
};
use std::{
    fs::File,
    io::LineWriter,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Options {
    /// The level to play
    #[arg(short, long, value_name = "SCENE", default_value = "data/scene.rgs")]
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

pub fn run(options: Options) -> Result<(), Failure> {
    Log::set_log_info(false);
    route_log_to_stderr();
    let scene = Some(options.override_scene.as_path());
    let replay = options.replay.as_deref();
    if let Some(record) = &options.record {
        Output::Recording.check(record, &[scene, replay])?;
    }
    if let Some(trace) = &options.trace {
        Output::Trace.check(trace, &[scene, replay, options.record.as_deref()])?;
    }
    let workplace = Workplace::here()?;
    let path = workplace.enter_project_of(&options.override_scene)?;

    // A bad file is the more useful complaint, so a missing display waits for its turn.
    let (event_loop, no_display) = EventLoop::new().map_or_else(|error| (None, Some(error)), |it| (Some(it), None));
    let window_attributes =
        WindowAttributes::default().with_title("Tether").with_inner_size(LogicalSize::new(1280, 720));
    let mut executor =
        Executor::from_params(event_loop, GraphicsContextParams { window_attributes, ..Default::default() });
    // It would watch the whole project, build folder and all.
    executor.set_resource_hot_reloading_enabled(false);
    Tether::new().with_gizmo_key(KeyCode::F3).install(&mut executor);

    let scene = scene_file::open(&executor, &path)?;
    if let Some(replay) = options.replay {
        let buttons =
            SceneInspector::new(internal::registry(internal::tether(&executor)), &scene.graph).buttons(&scene.graph);
        internal::replay(internal::tether_mut(&mut executor), Replay::open(&workplace.path(&replay), &buttons)?);
    }
    if no_display.is_some() {
        return Err(Failure::Other(
            "No window can be opened. Set DISPLAY or WAYLAND_DISPLAY, or use `simulate`, which needs none".into(),
        ));
    }
    if let Some(record) = options.record {
        internal::record(internal::tether_mut(&mut executor), Recorder::create(&workplace.path(&record))?);
    }
    if let Some(trace) = options.trace {
        let observer = tracer(&workplace.path(&trace), executor.desired_update_rate())?;
        internal::observe(internal::tether_mut(&mut executor), observer);
    }
    executor.scenes.add(scene);
    explain_missing_graphics();
    executor.run();
    Ok(())
}

fn tracer(path: &Path, rate: f32) -> Result<internal::Observer, Failure> {
    let name = path.display().to_string();
    let fault = move |error| trace::unwritable(&name, error);
    let (mut file, mut tick) = (Some(LineWriter::new(File::create(path).map_err(&fault)?)), 0.0);
    Ok(Box::new(move |snapshot| {
        tick += 1.0;
        if let Some(Err(error)) = file.as_mut().map(|file| trace::write_line(tick / f64::from(rate), snapshot, file)) {
            say(format_args!("warning: {}", fault(error)));
            file = None;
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
            say(format_args!("warning: {}", message.content.trim_end()));
        }
    });
}

/// Fyrox panics when it finds no OpenGL.
fn explain_missing_graphics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.to_string().contains("Unable to initialize graphics context") {
            return usual(panic);
        }
        say(format_args!("error: OpenGL 3.3 cannot be started. Install a graphics driver, or Mesa's software one."));
        std::process::exit(1);
    }));
}
