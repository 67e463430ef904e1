//! The Fyrox editor with Tether. Run it in the project's folder, with any scenes to open as arguments.

use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::{path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    let mut scenes: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if scenes.is_empty() {
        scenes.push("data/scene.rgs".into());
    }
    if let Some(missing) = scenes.iter().find(|scene| !scene.is_file()) {
        eprintln!(
            "error: {} does not exist. Run the editor in the project's folder, and name scenes from there.",
            missing.display()
        );
        return ExitCode::FAILURE;
    }
    let Ok(event_loop) = EventLoop::new() else {
        eprintln!("error: No window can be opened. Set DISPLAY or WAYLAND_DISPLAY.");
        return ExitCode::FAILURE;
    };
    let startup = StartupData { working_directory: PathBuf::new(), scenes, named_objects: false };
    let mut editor = Editor::new(Some(startup));
    fyrox_tether_editor::install(&mut editor, fyrox_tether::Tether::new());
    editor.run(event_loop);
    ExitCode::SUCCESS
}
