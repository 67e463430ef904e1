//! `check`: listing set-up mistakes without playing.

use super::{opening::without_panic_reports, report, working_directory::WorkingDirectory, CommandLine, Failure};
use crate::{
    base::{Problem, Severity},
    engine::tether,
    files::{
        import,
        scene_file::{self, Loaders, Opened},
    },
    inspect::SceneInspector,
};
use fyrox::core::log::Log;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The scenes and prefabs to check
    #[arg(required = true, value_name = "SCENE")]
    scenes: Vec<PathBuf>,
}

pub fn run(options: Options, game: &CommandLine) -> Result<(), Failure> {
    Log::enable_writing_to_stdout(false);
    let directory = WorkingDirectory::current()?;
    let mut errors = 0;
    for scene in &options.scenes {
        match problems_in(scene, &directory, game) {
            Ok(problems) => {
                for problem in &problems {
                    report_problem(scene, problem);
                }
                errors += problems.iter().filter(|problem| problem.severity == Severity::Error).count();
            }
            Err(failure) => {
                report(format_args!("error: {failure}"));
                errors += 1;
            }
        }
    }
    Failure::if_any(errors)
}

fn problems_in(scene: &Path, directory: &WorkingDirectory, game: &CommandLine) -> Result<Vec<Problem>, Failure> {
    let path = directory.enter_project_of(scene)?;
    let engine = game.headless().engine;
    // Leniently, so that a script that failed to load is one more problem, and does not hide the rest.
    let loaders = Loaders::of(&engine);
    let Opened { scene, dropped_scripts, problems } =
        without_panic_reports(|| scene_file::open_leniently(&loaders, &path))?;
    let scene_inspector = SceneInspector::new(tether(&engine).registry(), &scene.graph);
    let of_models = import::problems(&engine.resource_manager);
    Ok([dropped_scripts, problems, of_models, scene_inspector.problems(&scene.graph)].concat())
}

fn report_problem(scene: &Path, problem: &Problem) {
    let level = if problem.severity == Severity::Error { "error" } else { "warning" };
    report(format_args!("{level}: {}: {problem}", scene.display()));
}
