//! The menu, played with a gamepad and no window. `tests/command_line/window.rs` has real keys and a real mouse.

use super::PauseMenu;
use fyrox::gui::message::KeyCode;
use fyrox_tether::{
    input::{DeviceEvent, PadButton, PadId, Stick},
    Simulation, Tether, Vec2, Vec3,
};
use tests::{assert_near, assert_over, assert_under, Project};

const PAD: PadId = PadId(0);

struct Game(Simulation);

impl Game {
    fn start(level: &str) -> Self {
        fyrox::core::log::Log::enable_writing_to_stdout(false);
        let mut game = Self(Simulation::builder(Tether::new()).with_plugin(PauseMenu::default()).open(level).unwrap());
        game.run(10);
        game
    }

    fn run(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.0.step(1.0 / 60.0);
        }
        assert_eq!(self.0.errors(), []);
        self
    }

    fn hear(&mut self, event: DeviceEvent) -> &mut Self {
        self.0.tether().hear(event);
        self.run(3)
    }

    fn press(&mut self, button: PadButton) -> &mut Self {
        self.hear(DeviceEvent::PadButton(PAD, button.clone(), 1.0)).hear(DeviceEvent::PadButton(PAD, button, 0.0))
    }

    fn menu(&mut self) -> Option<&super::OpenMenu> {
        self.0.plugin::<PauseMenu>().unwrap().open.as_ref()
    }

    /// Goes down with the stick to the row with this label, and takes it.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let menu = self.menu().expect("the menu is open");
        let row = menu.rows.iter().position(|row| row.label == label).expect("there is such a row");
        for _ in 0..(row + menu.rows.len() - menu.selected) % menu.rows.len() {
            for travel in [-0.7, -1.0, 0.0] {
                self.hear(DeviceEvent::PadStick(PAD, Stick::Left, Vec2::y() * travel));
            }
        }
        self.press(PadButton::FaceBottom)
    }

    fn note(&mut self) -> String {
        self.menu().unwrap().note.clone()
    }

    fn position(&self) -> Vec3 {
        self.0.snapshot().actor.unwrap().body.position
    }
}

#[test]
fn a_pad_pauses_saves_changes_the_level_and_loads() {
    let _project = Project::enter();
    let mut game = Game::start("data/levels/grounded.rgs");
    game.press(PadButton::Start).choose("Load");
    assert_eq!(game.note(), "There is no saved game yet.");
    let start = game.position();
    game.choose("Resume").run(20);
    assert_under((game.position() - start).norm(), 0.01);

    game.hear(DeviceEvent::PadStick(PAD, Stick::Left, Vec2::y())).run(30).press(PadButton::Start);
    let paused_at = game.position();
    assert_over((paused_at - start).norm(), 1.0);
    game.hear(DeviceEvent::PadStick(PAD, Stick::Left, Vec2::zeros())).choose("Save");
    assert_eq!((game.note().as_str(), game.position()), ("The game is saved.", paused_at));

    game.choose("Choose a level").choose("Free").run(10);
    assert_eq!(game.0.snapshot().actor.unwrap().mode, Some("Free"));
    game.press(PadButton::Start).choose("Load").run(30);
    assert!(game.menu().is_none());
    // It was saved in a run, and has braked since.
    assert_near((game.position() - paused_at).norm(), 0.35, 0.1);
}

#[test]
fn a_damaged_saved_game_is_reported_and_the_level_stays() {
    let project = Project::enter();
    let mut game = Game::start("data/levels/grounded.rgs");
    game.press(PadButton::Start).choose("Save");
    project.write(super::SAVED_GAME, "Tether saved game 1 0");
    assert!(game.choose("Load").note().contains("damaged"));
    assert_eq!(game.0.snapshot().actor.unwrap().mode, Some("Grounded"));
}

#[test]
fn a_pad_changes_comfort_and_takes_a_button_from_another_action() {
    let _project = Project::enter();
    let mut game = Game::start("data/levels/grounded.rgs");
    let link = game.0.tether().link();
    game.press(PadButton::Start).choose("Options").choose("Field of view").press(PadButton::DPadRight);
    assert_eq!(*link.comfort().field_of_view, 10.0);

    game.choose("Controls").choose("Jump").press(PadButton::FaceRight);
    assert!(game.note().starts_with("Face Right already works Crouch."));
    assert!(game.press(PadButton::FaceRight).note().starts_with("Face Right already works Match."));
    game.press(PadButton::FaceRight);
    assert_eq!([link.label("jump").unwrap(), link.label("crouch").unwrap()], ["FaceRight", "C"]);

    game.choose("Sprint").hear(DeviceEvent::Key(KeyCode::Escape, true));
    assert_eq!((game.menu().unwrap().page.title(), link.label("sprint").unwrap().as_str()), ("Controls", "Shift"));
}

#[test]
fn start_skips_a_cutscene_and_does_not_open_the_menu_too() {
    let _project = Project::enter();
    let mut game = Game::start("data/scene.rgs");
    assert!(game.press(PadButton::Start).menu().is_none());
    assert!(game.press(PadButton::Start).menu().is_some());
}
