//! `playtest`: exploring a level, and saying what is wrong with it.

use super::{
    opening::{open_scene, warn_of},
    output::Output,
    overrides::Override,
    playtest_files::{self, Entry},
    working_directory::WorkingDirectory,
    CommandLine, Failure,
};
use crate::{
    base::{FileError, Severity},
    engine::tether,
    files::{scene_file::Loaders, write_whole},
    inspect::SceneInspector,
    math::Vec3,
    playtest::{Playtest, PlaytestError, Progress, Report},
};
use fyrox::core::log::Log;
use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    sync::mpsc::{channel, RecvTimeoutError},
    thread,
    time::Duration,
};

#[derive(clap::Args)]
pub struct Options {
    /// The level or the saved game to explore
    scene: PathBuf,
    /// Override one inspector field. WHAT is camera, movement or a node's name
    #[arg(long = "set", value_name = "WHAT.FIELD=VALUE")]
    overrides: Vec<Override>,
    /// Write the findings to this file, as JSON
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write an input file into this folder for all that was found to be possible
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Stop searching after about this many ticks
    #[arg(long, value_name = "TICKS", default_value_t = Playtest::USUAL_LIMIT, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
}

pub fn run(options: Options, game: &CommandLine) -> Result<(), Failure> {
    Log::enable_writing_to_stdout(false);
    if let Some(report) = &options.report {
        Output::Report.check(report, &[Some(&options.scene)])?;
    }
    if let Some(folder) = &options.replays {
        playtest_files::check_folder(folder)?;
    }
    let directory = WorkingDirectory::current()?;
    let path = directory.enter_project_of(&options.scene)?;
    let engine = game.headless().engine;
    let registry = tether(&engine).registry();
    let mut scene = open_scene(&Loaders::of(&engine), &path, &options.scene)?;
    Override::apply_all(&options.overrides, &registry, &mut scene.graph)?;

    // A playtest takes it on trust that, say, the next level is there.
    let problems = SceneInspector::new(registry.clone(), &scene.graph).problems(&scene.graph);
    warn_of(problems.iter().filter(|problem| problem.severity == Severity::Error), &options.scene);

    let mut playtest = Playtest::new(&registry, scene);
    playtest.most_ticks = options.limit;
    let report = run_with_progress(&playtest).map_err(|error| FileError::new(&options.scene, error.to_string()))?;

    let entries = Entry::all_of(&report, options.replays.as_deref());
    // A reader that has seen enough closes the pipe. The files are still wanted.
    print(&report, &entries, &mut io::stdout().lock()).ok();
    if let Some(folder) = &options.replays {
        playtest_files::write_replays(&entries, &directory.resolve(folder))?;
    }
    if let Some(file) = &options.report {
        write_whole(&directory.resolve(file), playtest_files::json(&report, &entries).as_bytes())?;
    }
    Failure::if_any(report.findings.iter().filter(|finding| finding.kind.is_error()).count())
}

fn run_with_progress(playtest: &Playtest) -> Result<Report, PlaytestError> {
    const REDRAW_EVERY: Duration = Duration::from_millis(250);
    const CLEAR_LINE: &str = "\r\x1b[K";

    let progress = &Progress::default();
    thread::scope(|scope| {
        // The sender drops when the playtest returns, which ends the redrawing.
        let (_running, ended) = channel::<()>();
        if io::stderr().is_terminal() {
            scope.spawn(move || {
                while ended.recv_timeout(REDRAW_EVERY) == Err(RecvTimeoutError::Timeout) {
                    write!(io::stderr(), "{CLEAR_LINE}{progress}").ok();
                }
                write!(io::stderr(), "{CLEAR_LINE}").ok();
            });
        }
        playtest.run(progress)
    })
}

fn print(report: &Report, entries: &[Entry], out: &mut impl Write) -> io::Result<()> {
    for entry in entries {
        // A name could hold a line break, or a terminal's control codes.
        let name = entry.name.replace(char::is_control, " ");
        let place = match entry.landing() {
            Some(landing) => format!("from {} to {name} at {}", shown(entry.position), shown(landing)),
            None => format!("{name} at {}", shown(entry.position)),
        };
        writeln!(out, "{}: {place}: {}", entry.kind, entry.message)?;
        if let Some(file) = &entry.file {
            writeln!(out, "    replay: {}", file.display())?;
        }
    }
    for sentence in &report.not_tried {
        writeln!(out, "not tried: {}", sentence.replace(char::is_control, " "))?;
    }
    writeln!(out, "{}", report.summary())
}

/// To a tenth of a metre. Adding zero gets rid of a negative one.
fn shown(point: Vec3) -> String {
    let point = point.map(|part| (part * 10.0).round() / 10.0 + 0.0);
    format!("({:.1}, {:.1}, {:.1})", point.x, point.y, point.z)
}
