use crate::{say, Failure, Workplace};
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
    let workplace = Workplace::here()?;
    let mut errors = 0;
    for scene in &options.scenes {
        match problems_in(scene, &workplace) {
            Ok(problems) => {
                problems.iter().for_each(|problem| report(scene, problem));
                errors += problems.iter().filter(|problem| problem.severity == Severity::Error).count();
            }
            Err(failure) => {
                say(format_args!("error: {failure}"));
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

fn problems_in(scene: &Path, workplace: &Workplace) -> Result<Vec<Problem>, Failure> {
    let path = workplace.enter_project_of(scene)?;
    let engine = internal::headless_engine(Tether::new());
    let (scene, mut problems) = scene_file::open_leniently(&engine, &path)?;
    problems.extend(
        SceneInspector::new(internal::registry(internal::tether(&engine)), &scene.graph).problems(&scene.graph),
    );
    Ok(problems)
}

fn report(scene: &Path, problem: &Problem) {
    let level = if problem.severity == Severity::Error { "error" } else { "warning" };
    say(format_args!("{level}: {}: {problem}", scene.display()));
}
