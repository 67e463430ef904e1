//! The executor as a designer's scripts call it.

mod bad_files;
mod outputs;
mod saves;
mod shipped;
mod simulate;
#[cfg(target_os = "linux")]
mod window;

use serde_json::Value;
use std::process::Command;
use tests::{Project, Vec3};

const FREE: &str = "data/levels/free.rgs";
const GROUNDED: &str = "data/levels/grounded.rgs";

/// What a run of the executor left.
struct Outcome {
    status: Option<i32>,
    /// Standard output.
    output: String,
    /// Standard error.
    messages: String,
}

fn executor(project: &Project) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_executor"));
    command.current_dir(project.path("")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn finish(command: &mut Command) -> Outcome {
    let done = command.output().unwrap();
    Outcome {
        status: done.status.code(),
        output: String::from_utf8(done.stdout).unwrap(),
        messages: String::from_utf8(done.stderr).unwrap(),
    }
}

fn run(project: &Project, arguments: &[&str]) -> Outcome {
    finish(executor(project).args(arguments))
}

fn simulate(project: &Project, scene: &str, input: impl AsRef<[u8]>, more: &[&str]) -> Outcome {
    project.write("input.ron", input);
    finish(executor(project).args(["simulate", scene, "--input", "input.ron"]).args(more))
}

impl Outcome {
    /// One value for each tick. The run must have succeeded with no message.
    #[track_caller]
    fn trace(&self) -> Vec<Value> {
        assert_eq!((self.status, self.messages.as_str()), (Some(0), ""));
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, words: &[&str]) {
        let says_why = words.iter().all(|word| self.messages.contains(word));
        assert!(self.status == Some(status) && says_why, "{words:?}: {:?} {}", self.status, self.messages);
        assert_eq!(self.output, "");
    }
}

/// Where the player's actor is, in one tick of a trace.
#[track_caller]
fn actor_position(tick: &Value) -> Vec3 {
    vector(&tick["actor"]["position"])
}

#[track_caller]
fn vector(value: &Value) -> Vec3 {
    Vec3::from_fn(|axis, _| value[axis].as_f64().unwrap() as f32)
}
