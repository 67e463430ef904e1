use crate::*;
use fyrox::{
    core::reflect::Reflect,
    gui::{
        dropdown_list::DropdownListMessage,
        inspector::{Inspector, InspectorContext, InspectorContextArgs},
        message::{MouseButton, OsEvent},
        numeric::{NumericUpDown, NumericUpDownMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    plugins::inspector::{EditorEnvironment, InspectorPlugin},
    Mode,
};
use std::{
    cell::RefCell,
    rc::Rc,
    sync::{
        atomic::{AtomicBool, Ordering},
        Arc,
    },
};

fn threshold(graph: &Graph) -> f32 {
    *graph.linear_iter().find_map(|node| node.try_get_script::<FreeOrbit>()).unwrap().angle_threshold
}

impl Session {
    fn with_a_ship() -> Self {
        let mut session = Self::default();
        session.send(Message::NewScene).choose("Free Player");
        session
    }

    fn type_threshold(&mut self, degrees: f32) -> &mut Self {
        self.then(move |editor| {
            let mut inspectors =
                widgets(editor, "FreeOrbit Camera").filter_map(|it| ui(editor)[it].cast::<Inspector>());
            let field = inspectors.next().unwrap().context().find_property_editor("angle_threshold").unwrap();
            let is_number = |it: &UiNode| it.cast::<NumericUpDown<f32>>().is_some();
            let (number, _) = ui(editor).find(field.property_editor, &mut |it| is_number(it)).unwrap();
            ui(editor).send(number, NumericUpDownMessage::Value(degrees));
        })
    }

    /// Presses Play, or else Build while the game runs.
    #[cfg(unix)]
    fn build_then_play(&mut self, play_after_build: bool) -> &mut Self {
        self.send(Message::SwitchToBuildMode { play_after_build });
        self.until("the build to end", |editor| matches!(editor.mode, Mode::Play { .. }))
    }

    fn expect_threshold(&mut self, degrees: f32) -> &mut Self {
        self.then(move |editor| assert_eq!(threshold(graph(editor)), degrees))
    }
}

fn inspect(script: &dyn Reflect, editor: &mut Editor) -> InspectorContext {
    let environment = EditorEnvironment {
        resource_manager: editor.engine.resource_manager.clone(),
        serialization_context: editor.engine.serialization_context.clone(),
        dyn_type_constructors: editor.engine.dyn_type_constructors.clone(),
        available_animations: Vec::new(),
        sender: editor.message_sender.clone(),
        icon_request_sender: editor.asset_browser.preview_sender.clone(),
        style: None,
    };
    InspectorContext::from_object(InspectorContextArgs {
        object: script,
        ctx: &mut editor.engine.user_interfaces.first_mut().build_ctx(),
        definition_container: editor.property_editors.clone(),
        environment: Some(Arc::new(environment)),
        layer_index: 0,
        generate_property_string_values: false,
        filter: Default::default(),
        name_column_width: 150.0,
        base_path: String::new(),
        has_parent_object: false,
    })
}

#[test]
fn every_field_of_every_script_has_an_inspector_editor() {
    let check = |editor: &mut Editor| {
        for node in every_script::scene().graph.linear_iter().filter(|node| node.has_scripts_assigned()) {
            let script = node.script(0).unwrap();
            assert_eq!(inspect(script, editor).entries.len(), every_script::values(script).len(), "{}", node.name());
            assert!(!shows(editor, "Editor Is Missing") && !shows(editor, "Unable to create"), "{}", node.name());
        }
    };
    Session::default().then(check).run(&Project::enter());
}

#[test]
fn the_panel_shows_units_and_its_edits_are_undone_and_redone() {
    let mut session = Session::with_a_ship();
    session.then(|editor| assert!(shows(editor, "Angle Threshold (°)") && shows(editor, "Top Speed (m/s)")));
    session.type_threshold(40.0).type_threshold(30.0).expect_threshold(30.0);
    session.press("Undo").expect_threshold(40.0).press("Undo").expect_threshold(60.0);
    session.press("Redo").expect_threshold(40.0).press("Redo").expect_threshold(30.0).run(&Project::enter());
}

#[test]
fn an_undo_in_the_stock_inspector_can_be_redone() {
    let mut session = Session::with_a_ship();
    session.select("FreeOrbit Camera");
    for (shown, typed) in [(60.0, 40.0f32), (40.0, 30.0)] {
        session.then(move |editor| {
            let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
            let shows_it = |it: &UiNode| it.cast::<NumericUpDown<f32>>().is_some_and(|it| *it.value == shown);
            let (number, _) = ui(editor).find(inspector, &mut |it| shows_it(it)).unwrap();
            ui(editor).send(number, NumericUpDownMessage::Value(typed));
        });
    }
    session.press("Undo").expect_threshold(40.0).press("Undo").expect_threshold(60.0);
    session.press("Redo").expect_threshold(40.0).press("Redo").expect_threshold(30.0).run(&Project::enter());
}

#[test]
fn the_panel_chooses_the_active_mode() {
    let project = Project::enter();
    let mut session = Session::with_a_ship();
    session.choose("HardOffset Camera").send(Message::UndoCurrentSceneCommand).send(Message::RedoCurrentSceneCommand);
    session.select("Player");
    session.then(|editor| ui(editor).send(widget(editor, "Active camera"), DropdownListMessage::Selection(Some(1))));
    session.save("data/ship.rgs").run(&project);
    let mut game = Simulation::open(Tether::new(), "data/ship.rgs").unwrap();
    game.step(1.0 / 60.0);
    assert_eq!(game.snapshot().camera.unwrap().mode, "FreeOrbit");
}

#[test]
fn a_preview_never_changes_the_saved_scene() {
    let project = Project::enter();
    let mut session = Session::with_a_ship();
    session.save("data/before.rgs").press("Preview").then(|editor| {
        let picture = widget(editor, "Preview Picture");
        ui(editor).post(picture, WidgetMessage::MouseDown { pos: Vec2::zeros(), button: MouseButton::Left });
        ui(editor).post(picture, WidgetMessage::MouseMove { pos: Vec2::y() * -150.0, state: Default::default() });
    });
    session.then(|editor| assert!(shows(editor, "Angle 60°, threshold 60°"))).save("data/after.rgs").run(&project);
    assert!(project.read("data/before.rgs") == project.read("data/after.rgs"));
}

#[test]
fn the_preview_takes_turns_with_the_editors_own() {
    let mut session = Session::with_a_ship();
    for _ in 0..3 {
        session.press("Preview").select("Camera").select("Player").select("Camera").select("Sun").select("Player");
    }
    session.then(|editor| assert!(shows(editor, "threshold 60°") && widgets(editor, "Problem").count() == 0));
    session.choose("Zone").send(Message::UndoCurrentSceneCommand).run(&Project::enter());
}

#[test]
fn a_click_on_a_problem_selects_its_node() {
    let mut session = Session::with_a_ship();
    session.choose("Zone").then(|editor| {
        let scene = game_scene(editor).scene;
        let graph = &mut editor.engine.scenes[scene].graph;
        let player = graph.find_by_name_from_root("Player").unwrap().0;
        graph[player].set_uniform_scale(2.0);
    });
    session.send(Message::ForceSync).press("Problem");
    session.then(|editor| assert_eq!(selected(editor), Some("Player"))).run(&Project::enter());
}

#[test]
fn a_scene_that_lost_a_script_is_reported_and_backed_up_before_any_save() {
    const LEVEL: &str = "data/levels/free.rgs";
    let project = Project::enter();
    let damaged = project.read(LEVEL).replace("f198fdb8-1919", "00000000-1919");
    project.write(LEVEL, &damaged);
    Session::default().open(LEVEL).then(|editor| assert!(shows(editor, "failed to load"))).save(LEVEL).run(&project);
    assert!(project.read("data/levels/free.rgs.backup") == damaged);
}

/// The editor starts a stand-in process, and the game runs here, where the test can look into it.
#[cfg(unix)]
#[test]
fn edits_and_undos_reach_a_running_game_and_stay_after_stop() {
    let project = Project::enter();
    let (game, readers) = (Rc::new(RefCell::new(None)), Rc::new(RefCell::new(None::<Arc<AtomicBool>>)));
    let expect_in_game = |degrees: f32| {
        let game: Rc<RefCell<Option<Simulation>>> = game.clone();
        move |_: &mut Editor| {
            let mut game = game.borrow_mut();
            let game = game.as_mut().unwrap();
            (0..30).for_each(|_| game.step(1.0 / 60.0));
            assert_eq!(threshold(game.graph()), degrees);
        }
    };
    let mut session = Session::with_a_ship();
    session.save("data/ship.rgs").then(|editor| {
        let profile = &mut editor.settings.build.profiles[0];
        (profile.run_command.command, profile.run_command.args) = ("true".into(), Vec::new());
        profile.build_commands = vec![profile.run_command.clone()];
        (profile.run_command.command, profile.run_command.args) =
            ("sh".into(), vec!["-c".into(), "exec sleep 600".into()]);
    });
    let (started, flag) = (game.clone(), readers.clone());
    session.build_then_play(true).then(move |editor| {
        let Mode::Play { active, .. } = &editor.mode else { unreachable!() };
        let mut game = Simulation::open(Tether::new(), "data/ship.rgs").unwrap();
        internal::listen(
            game.tether(),
            internal::live::Receiver::new(std::env::var_os(internal::live::VARIABLE).unwrap().into()),
        );
        (*started.borrow_mut(), *flag.borrow_mut()) = (Some(game), Some(active.clone()));
    });
    session.type_threshold(25.0).then(expect_in_game(25.0)).press("Undo").then(expect_in_game(60.0));
    let expect_output_read = |is_read: bool| {
        let readers = readers.clone();
        move |_: &mut Editor| assert_eq!(readers.borrow().as_ref().unwrap().load(Ordering::SeqCst), is_read)
    };
    session.type_threshold(30.0).build_then_play(false).then(expect_in_game(30.0)).then(expect_output_read(true));
    session.type_threshold(35.0).then(expect_in_game(35.0)).send(Message::SwitchToEditMode).expect_threshold(35.0);
    session.then(expect_output_read(false)).run(&project);
}

#[test]
fn hovering_over_a_setting_shows_its_meaning() {
    let mut session = Session::with_a_ship();
    session.then(|editor| {
        let ui = editor.engine.user_interfaces.first_mut();
        let label = ui.nodes().iter().find(|it| it.is_globally_visible() && says(it, "Angle Threshold (°)"));
        let position = label.unwrap().screen_bounds().center();
        ui.process_os_event(&OsEvent::CursorMoved { position });
    });
    session.until("the tooltip", |editor| ui(editor).active_tooltip().is_some_and(|it| it.shown));
    session.then(|editor| {
        let tooltip = ui(editor).active_tooltip().unwrap().tooltip.handle();
        let meaning = "between actor and camera, seen from the look-at point, in degrees";
        assert!(ui(editor).find(tooltip, &mut |it| it.is_globally_visible() && says(it, meaning)).is_some());
    });
    session.run(&Project::enter());
}
