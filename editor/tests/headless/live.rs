//! Live tuning. The editor starts a stand-in process, and the game runs here, where the test can look into it.

use crate::{controls::Form, panel::threshold, *};
use fyrox_tether::internal::live;
use fyroxed_base::Mode;
use std::{
    cell::RefCell,
    rc::Rc,
    sync::{
        atomic::{AtomicBool, Ordering},
        Arc,
    },
};

struct RunningGame {
    simulation: Simulation,
    /// Whether the editor's threads still read the stand-in's output.
    is_output_read: Arc<AtomicBool>,
}

/// Empty until Play is pressed.
type SharedGame = Rc<RefCell<Option<RunningGame>>>;

impl Session {
    /// Presses Play, and then starts the game as that would have.
    fn play(&mut self, scene: &'static str, game: &SharedGame) -> &mut Self {
        let game = game.clone();
        self.send(Message::SwitchToBuildMode { play_after_build: true }).wait_for_build().then(move |editor| {
            let Mode::Play { active, .. } = &editor.mode else { unreachable!() };
            let mut simulation = Simulation::open(Tether::new(), scene).unwrap();
            let edits = live::Receiver::new(std::env::var_os(live::VARIABLE).unwrap().into());
            internal::listen(simulation.tether(), edits);
            *game.borrow_mut() = Some(RunningGame { simulation, is_output_read: active.clone() });
        })
    }

    /// Presses Build while the game runs.
    fn build(&mut self) -> &mut Self {
        self.send(Message::SwitchToBuildMode { play_after_build: false }).wait_for_build()
    }

    fn wait_for_build(&mut self) -> &mut Self {
        self.until("the build to end", |editor| matches!(editor.mode, Mode::Play { .. }))
    }

    fn expect_threshold_in(&mut self, game: &SharedGame, degrees: f32) -> &mut Self {
        let game = game.clone();
        self.then(move |_| {
            let mut game = game.borrow_mut();
            let simulation = &mut game.as_mut().unwrap().simulation;
            for _ in 0..30 {
                simulation.step(DT);
            }
            assert_eq!(threshold(simulation.graph()), degrees);
        })
    }
}

fn is_output_read(game: &SharedGame) -> bool {
    game.borrow().as_ref().unwrap().is_output_read.load(Ordering::SeqCst)
}

/// Makes a build succeed at once, and Play start a process that only waits.
fn use_stand_in_commands(editor: &mut Editor) {
    let profile = &mut editor.settings.build.profiles[0];
    let mut build_command = profile.run_command.clone();
    build_command.command = "true".into();
    build_command.args = Vec::new();
    profile.build_commands = vec![build_command];
    profile.run_command.command = "sh".into();
    profile.run_command.args = vec!["-c".into(), "exec sleep 600".into()];
}

#[test]
fn edits_and_undos_reach_a_running_game_and_stay_after_stop() {
    const SCENE: &str = "data/ship.rgs";
    let project = Project::enter();
    let game = SharedGame::default();
    let expect_output_read = |expected: bool| {
        let game = game.clone();
        move |_: &mut Editor| assert_eq!(is_output_read(&game), expected)
    };

    let mut session = Session::with_a_ship();
    session.save(SCENE).then(use_stand_in_commands).play(SCENE, &game);
    session.type_threshold(25.0).expect_threshold_in(&game, 25.0);
    session.press("Undo").expect_threshold_in(&game, 60.0);
    session.type_threshold(30.0).build().expect_threshold_in(&game, 30.0).then(expect_output_read(true));
    session.press("Tunables").pick("Input, in Controller").expect_line(Form::Panel, "Dead Zone").then(|editor| {
        assert!(ui(editor).find_up(Form::Panel.root(editor), &mut |widget| !widget.enabled()).is_none());
    });
    session.press("Tunables").pick("Camera, in Free Player");
    session.type_threshold(35.0).expect_threshold_in(&game, 35.0);
    session.send(Message::SwitchToEditMode).expect_threshold(35.0).then(expect_output_read(false));
    session.run(&project);
}
