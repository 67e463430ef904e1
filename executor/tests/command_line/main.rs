//! The executor as a designer's scripts call it.

mod bad_files;
mod bad_nodes;
mod outputs;
mod playtest;
mod project_files;
mod random_damage;
mod saves;
mod shipped;
mod showcase;
mod simulate;
#[cfg(target_os = "linux")]
mod window;

use fyrox::{core::visitor::Visitor, walkdir::WalkDir};
use serde_json::Value;
use std::{
    collections::BTreeMap,
    io::{read_to_string, Read},
    path::PathBuf,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant, SystemTime},
};
use tests::{Project, Vec3};

const FREE: &str = "data/levels/free.rgs";
const GROUNDED: &str = "data/levels/grounded.rgs";
const REGISTRY: &str = "data/resources.registry";
const STILL: &str = "[(seconds: 0.1)]";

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

/// For a run that might hang, which then has no status.
fn run_or_give_up(project: &Project, arguments: &[&str]) -> Outcome {
    /// Far above what any machine needs. It measures nothing.
    const LONGEST_WAIT: Duration = Duration::from_secs(60);

    fn drain(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<String> {
        thread::spawn(|| read_to_string(pipe.unwrap()).unwrap())
    }
    let mut child = executor(project).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let output = drain(child.stdout.take());
    let messages = drain(child.stderr.take());
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < LONGEST_WAIT {
        thread::sleep(Duration::from_millis(2));
    }
    child.kill().unwrap();
    Outcome { status: child.wait().unwrap().code(), output: output.join().unwrap(), messages: messages.join().unwrap() }
}

/// When each of a project's files was written, but for the input file that [`simulate`] writes.
fn stamps(project: &Project) -> BTreeMap<PathBuf, SystemTime> {
    let entries = WalkDir::new(project.path("")).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file() && entry.file_name() != "input.ron");
    files.map(|file| (file.path().into(), file.metadata().unwrap().modified().unwrap())).collect()
}

/// Runs `check`, `simulate` and play, which stops for want of a window if not before. None may change a file, except
/// that play gives a new one an id, and adds that to the registry.
#[track_caller]
fn run_every_command(project: &Project, scene: &str) -> [Outcome; 3] {
    project.write("input.ron", STILL);
    let before = stamps(project);
    let check = run_or_give_up(project, &["check", scene]);
    let simulate = run_or_give_up(project, &["simulate", scene, "--input", "input.ron"]);
    assert_eq!(stamps(project), before);

    let registry = || std::fs::read_to_string(project.path(REGISTRY)).unwrap_or_default();
    let old_registry = registry();
    let play = run_or_give_up(project, &["-o", scene]);
    assert!(old_registry.lines().all(|entry| registry().contains(entry)));
    let after = stamps(project);
    let has_grown = |file: &PathBuf| file.ends_with(REGISTRY) && registry() != old_registry;
    let is_kept = |file: &PathBuf| after.get(file) == before.get(file) || has_grown(file);
    assert!(before.keys().all(is_kept));
    [check, simulate, play]
}

#[track_caller]
fn assert_refused_by_every_command(project: &Project, scene: &str, words: &[&str]) {
    for outcome in run_every_command(project, scene) {
        outcome.assert_fails(1, words);
        assert!(
            !outcome.messages.contains("panicked") && !outcome.messages.contains("DISPLAY"),
            "{}",
            outcome.messages
        );
    }
}

/// Returns the trace.
#[track_caller]
fn assert_played_with_a_warning(project: &Project, scene: &str, status_of_check: i32, words: &[&str]) -> Vec<Value> {
    let [check, simulate, play] = run_every_command(project, scene);
    check.assert_fails(status_of_check, words);
    play.assert_fails(1, &[words, &["DISPLAY"]].concat());
    simulate.trace_with_warning(words)
}

/// As Export Project writes it.
fn as_binary(text: &[u8]) -> Vec<u8> {
    Visitor::load_from_memory(text).unwrap().save_binary_to_vec().unwrap()
}

fn as_utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Outcome {
    #[track_caller]
    fn trace_with_warning(self, words: &[&str]) -> Vec<Value> {
        let says_why = words.iter().all(|word| self.messages.contains(word));
        assert!(self.messages.starts_with("warning") && says_why, "{words:?}: {}", self.messages);
        Self { messages: String::new(), ..self }.trace()
    }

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
