//! The real window on a virtual screen, with real key and mouse events. `scripts/test` installs what it needs.

use crate::*;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    time::Duration,
};
use tests::{assert_near, assert_over, Patience};

/// By place: X's codes for the keys where a US keyboard has W, C, J and Space.
const W: &str = "25";
const C: &str = "54";
const J: &str = "44";
const SPACE: &str = "65";

/// A process that is killed when this is dropped, even by a failing test.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        let child = command.stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}. Run scripts/test, which installs it.")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

struct Screen {
    display: String,
    _window_manager: Running,
    _server: Running,
}

impl Screen {
    fn start() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "480x320x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Running::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let _window_manager = Running::start(Command::new("openbox").env("DISPLAY", &display).stdout(Stdio::null()));
        Self { display, _window_manager, _server: server }
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        assert!(Command::new(program).env("DISPLAY", &self.display).args(arguments).status().unwrap().success());
    }
}

/// The running game, as its files show it. Software rendering is slow and uneven, so every wait is in the game's time.
struct Progress<'a>(&'a Project);

impl Progress<'_> {
    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.0.path(file)).unwrap_or_default()
    }

    #[track_caller]
    fn wait(&self, awaited: &str, is_done: impl Fn() -> bool) {
        let patience = Patience::start();
        while !is_done() {
            patience.check(awaited);
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    #[track_caller]
    fn wait_ticks(&self, count: usize) {
        let ticks = || self.read("played.jsonl").lines().count();
        let end = ticks() + count;
        self.wait("the game to run on", || ticks() >= end);
    }

    /// `prod` is repeated, each time after the recording has had time to show it.
    #[track_caller]
    fn prod_until_recorded(&self, words: &str, prod: impl Fn()) {
        self.wait(words, || {
            prod();
            self.wait_ticks(30);
            self.read("played.ron").contains(words)
        });
    }

    #[track_caller]
    fn wait_until_recorded(&self, words: &str) {
        self.wait(words, || self.read("played.ron").contains(words));
    }
}

/// Plays on a keyboard layout, is killed, and returns the trace of its recording, which must match the game's own.
fn play(scene: &str, layout: &str) -> Vec<Value> {
    let project = Project::copy();
    let screen = Screen::start();
    screen.run("xdotool", &["key", "shift"]);
    screen.run("setxkbmap", &[layout]);
    let arguments = ["-o", scene, "--record", "played.ron", "--trace", "played.jsonl"];
    let game = Running::start(executor(&project).env("DISPLAY", &screen.display).args(arguments));
    let progress = Progress(&project);
    progress.wait_until_recorded("seconds");
    progress.prod_until_recorded("look_delta", || {
        screen.run("xdotool", &["mousemove", "240", "200", "click", "1"]);
        progress.wait_ticks(15);
        screen.run("xdotool", &["mousemove_relative", "40", "0"]);
    });
    screen.run("xdotool", &["keydown", W]);
    progress.wait_until_recorded("move:(0.0,1.0)");
    screen.run("xdotool", &["key", "--delay", "0", SPACE]);
    progress.wait_until_recorded("jump");
    progress.wait_ticks(30);
    screen.run("xdotool", &["keyup", W, "key", C]);
    progress.wait_until_recorded("crouch");
    drop(game);

    let live = project.read("played.jsonl");
    let replayed = run(&project, &["simulate", scene, "--input", "played.ron"]);
    let live_ticks = live.lines().count();
    let replayed_ticks = replayed.output.lines().count();
    assert!(replayed_ticks + 60 > live_ticks, "more than a second was lost: {:?}", [live_ticks, replayed_ticks]);
    // The kill may have cut the last line short.
    for (live, replayed) in live.lines().zip(replayed.output.lines()).take(live_ticks - 1) {
        assert_eq!(live, replayed);
    }
    replayed.trace()
}

#[test]
fn real_keys_and_mouse_fly_and_walk_on_any_layout_and_the_recording_replays_exactly() {
    for (scene, layout) in [(FREE, "fr"), (GROUNDED, "ru")] {
        let trace = play(scene, layout);
        let last = trace.last().unwrap();
        let view = vector(&last["camera"]["forward"]).xz();
        let travel = actor_position(last).xz();
        assert_over(-view.x, 0.05);
        assert_over(travel.norm(), 1.0);
        assert_near(travel.angle(&view).to_degrees(), 0.0, 5.0);
        assert_eq!(trace.iter().any(|tick| tick["actor"]["gait"] == "Jump"), scene == GROUNDED);
    }
}

#[test]
fn a_key_that_is_rebound_in_the_menu_and_a_saved_game_are_there_in_the_next_run() {
    let project = Project::copy();
    let screen = Screen::start();
    let progress = Progress(&project);
    let start = || {
        std::fs::remove_file(project.path("played.jsonl")).ok();
        let arguments = ["-o", GROUNDED, "--trace", "played.jsonl"];
        let game = Running::start(executor(&project).env("DISPLAY", &screen.display).args(arguments));
        progress.wait_ticks(30);
        screen.run("xdotool", &["mousemove", "2", "2"]);
        game
    };
    let press = |keys: &str| screen.run("xdotool", &["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    // The last line may not be whole yet.
    let latest =
        || -> Value { serde_json::from_str(progress.read("played.jsonl").lines().nth_back(1).unwrap()).unwrap() };

    let mut game = start();
    let origin = actor_position(&latest());
    screen.run("xdotool", &["keydown", W]);
    progress.wait("a walk", || (actor_position(&latest()) - origin).norm() > 1.0);
    screen.run("xdotool", &["keyup", W]);
    progress.wait("a stop", || latest()["actor"]["gait"] == "Idle");
    let saved_at = actor_position(&latest());
    // Options, Controls, and up from the top to Jump.
    press(&format!("Escape Down Down Return Return {}Return", "Up ".repeat(13)));
    progress.wait("the new key to be kept", || {
        press(J);
        progress.read("saved/preferences.ron").contains("KeyJ")
    });
    press("Escape Escape Down Return");
    progress.wait("the saved game", || project.path("saved/game.sav").exists());
    press("Down Down Return");
    let patience = Patience::start();
    while game.0.try_wait().unwrap().is_none() {
        patience.check("the game to quit");
        std::thread::sleep(Duration::from_millis(50));
    }

    let _game = start();
    press("Escape Up Up Return");
    progress.wait("the loaded game", || (actor_position(&latest()) - saved_at).norm() < 0.01);
    press(J);
    progress.wait("a jump", || progress.read("played.jsonl").contains("Jump"));
}
