//! The demo game: Tether's command line, with a pause menu. It uses only Tether's public API.

mod menu;

use fyrox::gui::message::KeyCode;
use fyrox_tether::{CommandLine, Tether};
use std::process::ExitCode;

fn main() -> ExitCode {
    CommandLine::new(|| Tether::new().with_gizmo_key(KeyCode::F3)).with_plugin(menu::PauseMenu::default).run()
}
