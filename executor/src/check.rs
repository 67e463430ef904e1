//! `check`: listing set-up mistakes without playing.

use crate::{report, working_directory::WorkingDirectory, Failure};
use fyrox::core::log::Log;
use fyrox_tether::{
    internal::{self, scene_file, SceneInspector},
    Problem, Severity, Tether,
};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The scenes and prefabs to check
    #[arg(required = true, value_name = "SCENE")]
    scenes: Vec<PathBuf>,
}

pub fn run(options: Options) -> Result<(), Failure> {
    Log::enable_writing_to_stdout(false);
    let directory = WorkingDirectory::current()?;
    let mut errors = 0;
    for scene in &options.scenes {
        match problems_in(scene, &directory) {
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
    match errors {
        0 => Ok(()),
        1 => Err(Failure::Other("1 error was found".into())),
        _ => Err(Failure::Other(format!("{errors} errors were found"))),
    }
}

fn problems_in(scene: &Path, directory: &WorkingDirectory) -> Result<Vec<Problem>, Failure> {
    let path = directory.enter_project_of(scene)?;
    let engine = internal::headless_engine(Tether::new());
    // Leniently, so that a script that failed to load is one more problem, and does not hide the rest.
    let (scene, mut problems) = scene_file::open_leniently(&engine, &path)?;
    let scene_inspector = SceneInspector::new(internal::registry(internal::tether(&engine)), &scene.graph);
    problems.extend(scene_inspector.problems(&scene.graph));
    Ok(problems)
}

fn report_problem(scene: &Path, problem: &Problem) {
    let level = if problem.severity == Severity::Error { "error" } else { "warning" };
    report(format_args!("{level}: {}: {problem}", scene.display()));
}
